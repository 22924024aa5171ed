import shutil

import pytest

from tests.support.workspace import Workspace, day


def site(project):
    return {path.relative_to(project.root): data for path, data in project.files().items() if "site" in path.parts}


def test_the_same_inputs_give_the_same_bytes_elsewhere(starred, tmp_path):
    shutil.copytree(starred.root, tmp_path / "other", ignore=shutil.ignore_patterns(".parity"))
    other = Workspace(tmp_path / "other")
    other.write(
        "peers/acme.toml",
        "\ufeff# A comment.\n" + other.text("peers/acme.toml").replace("\n", "\r\n").replace('"no"', '"NO"'),
    )
    starred.run("build")
    other.run("build", folder="witnesses")
    assert site(starred) == site(other)


def test_nothing_is_rewritten_when_only_the_date_would_change(starred):
    starred.run("build")
    assert starred.json("build", "--as-of", day(5))["written"] == []
    starred.replace("peers/acme.toml", "for billing", "for payments")
    written = starred.json("build", "--as-of", day(5))["written"]
    assert "site/rows/receipts.md" in written
    assert not {"site/rows/timetable.md", "site/history.md", "site/feed.xml"} & set(written)


@pytest.mark.slow
def test_only_its_own_files_are_removed(starred):
    starred.run("add", "row", "spare", "--description", "Goes away.")
    starred.run("build")
    starred.write("site/rows/kept.md", starred.text("site/rows/spare.md"))
    starred.replace("witnesses/capabilities.toml", '[rows.spare]\ndescription = "Goes away."', "")
    assert starred.json("build")["removed"] == ["site/rows/spare.md"]
    assert (starred.root / "site/rows/kept.md").exists()
    starred.run("add", "peer", "spare", "https://spare.example/llms.txt")
    starred.run("build")
    (starred.root / "peers/spare.toml").unlink()
    assert starred.json("build", "--accept", "Gone.")["removed"] == ["site/peers/spare.html", "site/peers/spare.md"]


def test_someone_elses_file_is_not_overwritten(starred):
    starred.write("site/index.html", "<p>Made by another tool.</p>")
    before = starred.files()
    assert "will not overwrite" in starred.run("build", status=2).err
    assert starred.files() == before
    starred.prepend("parity.toml", 'site = "docs/parity"')
    starred.run("build")
    assert "Signs each answer." in starred.text("docs/parity/rows/receipts.md")


def test_it_points_out_a_folder_that_git_hides_or_mkdocs_empties(starred):
    starred.write(".gitignore", "/site\n")
    starred.write("mkdocs.yml", "site_name: Ours\n")
    error = starred.commit().run("build").err
    assert "git ignores site/" in error
    assert "MkDocs" in error
    starred.prepend("parity.toml", 'site = "docs/parity"')
    assert "exclude_docs: /parity/index.html" in starred.run("build").err


def test_a_readme_keeps_a_short_table_between_its_markers(starred):
    markers = "<!-- parity:start -->\r\n<!-- parity:end -->\r\n"
    starred.write("README.md", f"# Ours\r\n```\r\n{markers}```\r\n{markers}The end.\r\n")
    starred.run("build")
    readme = starred.text("README.md")
    assert readme.startswith(f"# Ours\r\n```\r\n{markers}```\r\n")
    assert readme.endswith("<!-- parity:end -->\r\nThe end.\r\n")
    assert "[Signs each answer.](site/rows/receipts.md) ★" in readme
    starred.replace("README.md", "[✓ Yes]", "[✕ Not found]")
    assert [finding["file"] for finding in starred.json("check")["findings"]] == ["README.md"]
