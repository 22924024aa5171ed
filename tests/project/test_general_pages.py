import pytest

from parity.project.general_pages import general_pages

REPOSITORY = "https://github.com/acme/tool/blob/main/"


@pytest.mark.parametrize(
    ("path", "title", "general"),
    [
        ("SECURITY.md", "Security Policy", True),
        ("license.txt", "", True),
        ("docs/legal.md", "The MIT License", True),
        ("README.zh-CN.md", "工具", True),
        ("docs/zh-cn/README.md", "", True),
        ("docs/fr/jobs.md", "Tâches", True),
        ("README.md", "Tool", True),
        ("docs/quickstart.md", "Start here", True),
        ("docs/v2.md", "Migrating to 2.0", True),
        ("docs/index.rst", "Welcome", True),
        (".github/RELEASING.md", "Releasing", True),
        ("docs/security.md", "Security", False),
        ("docs/license-keys.md", "License keys", False),
        ("docs/migrations.md", "Migrations", False),
        ("docs/sandbox/overview.md", "Overview", False),
        ("docs/no-code/flows.md", "Flows", False),
        ("docs/http2.md", "HTTP/2 support", False),
    ],
)
def test_a_page_about_the_project_or_a_translation_names_no_capability(path, title, general):
    pages = {"docs/jobs.md": "Jobs", "examples/cron.md": "Cron", path: title}
    found = general_pages({REPOSITORY + name: text for name, text in pages.items()})
    assert found == ({REPOSITORY + path} if general else set())


def test_gaps_offers_no_menu_and_names_a_page_without_a_title_by_its_address(starred, reread):
    menu = "# Anleitungen\n\n" + "".join(f"- Kapitel {name}\n" for name in "ABCDE")
    reread(
        anleitungen=menu, kites="".join(f"## Step {step}\n\nPull string {step} of the kite.\n\n" for step in range(4))
    )
    titles = {subject["title"] for subject in starred.json("gaps")["subjects"]}
    assert titles & {"Anleitungen", "kites", "Step 3"} == {"kites"}


def test_gaps_offers_no_row_for_them_and_says_so(starred, reread):
    reread(security="# Security Policy\n\nReport a hole by mail.", kites="# Kites\n\nIt flies kites.")
    titles = {subject["title"] for subject in starred.json("gaps")["subjects"]}
    assert ("Kites" in titles, "Security Policy" in titles) == (True, False)
    assert "no capability" in starred.run("gaps").out
