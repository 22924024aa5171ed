import csv
import io
import re
import subprocess
import sys
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.pages import links, read, rendered, words
from tests.support.server import Answer
from tests.support.templates import prepared_once

HOSTILE = "=1+1 | <script>alert(1)</script> [x](javascript:alert(1)) *a* `b` \x1b[31m {{ c }} &amp; \\"
SHOWN = HOSTILE.replace("\x1b", "\ufffd")


@prepared_once
def hostile(starred, docs):
    """Hostile text in every place where a peer or a user can put some."""
    docs.pages["/docs/jobs.md"] += f"\n```\n{HOSTILE} receipt\n```\n"
    docs.pages['/docs/a"b)c<d>|.md'] = "# Odd\n\nAn odd address."
    docs.pages["/llms.txt"] += '- [Odd](/docs/a"b\\)c%3Cd%3E|.md)\n- [Bad](javascript:alert(1))\n'
    starred.run("read", "acme")
    name = 'name = "' + HOSTILE.replace("\\", "\\\\").replace("\x1b", "\\u001b") + '"'
    starred.write(
        "parity.toml", f'{name}\n{name.replace("name", "about", 1)}\ncorrections = "https://example.com/issues"'
    )
    starred.prepend("peers/acme.toml", f"{name}\n{name.replace('name', 'version', 1)}")
    starred.run("add", "row", "odd", "--description", HOSTILE, "--category", f"{HOSTILE}!", "--term", HOSTILE)
    starred.run("add", "topic", "odd", "*/help.md", "--left-out", HOSTILE)
    starred.run("exclude", "acme", f"*{HOSTILE}", "--reason", HOSTILE)
    starred.run("mark", "odd", "acme", "part", "--quote", HOSTILE, "--note", HOSTILE, "--by", HOSTILE)
    starred.run("mark", "receipts", "acme", "no", "--note", HOSTILE)
    starred.run("build")


def assert_only_text(page):
    assert SHOWN in " ".join(page.body.text().split())
    assert not [node for node in page.css("script") if "alert" in node.text()]
    assert not [node for node in page.css("[href]") if (node.attributes["href"] or "").startswith("javascript")]


def test_hostile_words_stay_text_on_every_page_in_the_feed_the_exports_and_the_terminal(hostile):
    pages = [path for path in (hostile.root / "site").rglob("*") if path.suffix in (".md", ".html")]
    assert len(pages) == 11
    for path in pages:
        assert_only_text(rendered(path))
    feed = ElementTree.fromstring(hostile.text("site/feed.xml"))
    assert SHOWN in feed.findtext("{*}title")
    assert_only_text(LexborHTMLParser("".join(entry.text for entry in feed.iterfind("{*}entry/{*}content"))))
    header, *lines = csv.reader(io.StringIO(hostile.text("site/matrix.csv")))
    assert header[-1] == lines[-1][1] == f"'{SHOWN}"
    assert "1 star" in ElementTree.fromstring(hostile.text("site/badge.svg")).get("aria-label")
    for command in (["check"], ["search", "acme", "alert"], ["show", "acme", "jobs.md"], ["diff", "acme"]):
        out = hostile.run(*command).out
        assert ("\x1b" in out, "<script>" in out) == (False, True)


def test_the_folder_stands_alone_and_every_link_inside_it_resolves(hostile):
    pages = {
        path.resolve(): rendered(path) for path in (hostile.root / "site").rglob("*") if path.suffix in (".md", ".html")
    }
    internal = [(path, *unquote(link).split("#")) for path in pages for link in links(path) if link[:4] != "http"]
    assert len(internal) > 30
    for path, file, *fragment in internal:
        target = (path.parent / file).resolve() if file else path
        assert target.is_file()
        assert target.is_relative_to(hostile.root / "site")
        for name in fragment:
            assert name in {node.id for node in pages[target].css("[id]")}


@pytest.mark.slow
@pytest.mark.parametrize("folders", [True, False])
def test_mkdocs_builds_it_strictly_as_advised_and_the_feeds_links_arrive(hostile, folders):
    hostile.prepend("parity.toml", 'site = "docs/parity"')
    config = f"site_name: T\nsite_dir: out\nuse_directory_urls: {str(folders).lower()}\nvalidation:\n  anchors: warn\n"
    hostile.write("mkdocs.yml", config)
    (advice,) = hostile.json("build")["warnings"]
    hostile.write("mkdocs.yml", config + advice.rpartition("mkdocs.yml: ")[2])
    assert hostile.json("build")["warnings"] == []
    done = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--strict"], cwd=hostile.root, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    out = hostile.root / "out/parity"
    for name in ("rows/odd", "peers/acme", "coverage"):
        assert_only_text(rendered(out / f"{name}{'/index' * folders}.html"))
    inside = set(re.findall(r'href="(\w+\.html)#([^"]+)"', (out / "feed.xml").read_text()))
    assert ("index.html", "cell:odd:acme") in inside
    assert [link for link in inside if link[1] not in {node.id for node in rendered(out / link[0]).css("[id]")}] == []


@pytest.mark.parametrize("commit_text", [True, False])
def test_a_no_shows_the_passages_that_were_dismissed_by_whom_and_why(starred, reread, commit_text):
    passage = "Each answer is signed by the person who wrote it."
    reread(files="# Files\n\nFiles are copied one at a time.\n", help=f"# Help\n\n{passage}\n")
    starred.batch([{"row": "receipts", "peer": "acme", "verdict": "no", "note": "That is support.", "by": "Ann"}])
    starred.prepend("parity.toml", f"commit_text = {str(commit_text).lower()}")
    starred.run("build")
    panel = words(rendered(starred.root / "site/index.html").css_first('[id="cell:receipts:acme"]'))
    assert panel.partition("Not found")[2] in read(starred.root / "site/rows/receipts.md")
    for expected in ("“receipt”: 1 passage close in meaning", "Why Ann dismissed them: That is support.", "help.md"):
        assert expected in panel
    assert "no matches" not in panel
    assert [passage in text for text in (panel, starred.text("peers/acme.toml"))] == [commit_text] * 2
    assert starred.rules("--audit") == []


def test_an_adopted_table_shows_what_it_lists_and_claims_no_method(workspace):
    table = "| Feature | Ours | Acme |\n|-|-|-|\n| Sync | ✅ | ❌ |\n| Tags | | ✅ by API |\n| Undo | ✅ | 🦄 |\n"
    workspace.write("README.md", table)
    workspace.run("adopt", "README.md", "--ours", "Ours")
    workspace.run("build")
    site = workspace.root / "site"
    cells = [words(node) for node in rendered(site / "index.html").css("#matrix td")]
    assert cells[:4] == ["Yes untested", "No unverified", "No claim", "Yes by API unverified"]
    assert cells[5] == "Not checked 🦄"
    assert words(rendered(site / "index.html").css_first("main p")).startswith("Nothing here is verified yet")
    for name in ("index.html", "index.md"):
        assert not re.findall("its own tests|counts for|too old|passing test shows|no gaps", read(site / name))
    assert "no passing test of 3 features that others have or may have" in read(site / "coverage.md")
    assert "acme: answers were entered, unverified, for 2 features" in read(site / "history.md").lower()
    assert "first checked" not in read(site / "history.md")


def test_the_columns_are_in_the_order_of_the_adopted_table(workspace):
    workspace.write(
        "README.md", "| Feature | Ours | Zeta | Acme |\n|-|-|-|-|\n| Sync | ✅ | ❌ | ✅ |\n| Undo | ✅ | ❌ | ❌ |\n"
    )
    workspace.run("adopt", "README.md", "--ours", "Ours")
    workspace.run("build")
    for name in ("index.html", "index.md"):
        table = words(rendered(workspace.root / "site" / name).css_first("table"))
        assert re.findall("Zeta|Acme|Yes|No", table)[:5] == ["Zeta", "Acme", "Yes", "No", "Yes"]
    assert "site-outdated" not in workspace.rules()


def test_a_cell_that_was_left_undecided_does_not_say_that_nobody_looked(starred):
    starred.run("mark", "receipts", "acme", "unread", "--note", "Unclear.", "--by", "Ann")
    starred.run("build")
    page = read(starred.root / "site/rows/receipts.md")
    assert ("left this undecided" in page, "by Ann" in page, "Nobody" in page) == (True, True, False)


def test_the_coverage_page_has_stale_cells_unread_pages_and_unexplained_passages(starred, docs, reread):
    passage = "Each answer is signed by the person who wrote it."
    reread(files="# Files\n\nFiles are copied.\n", help=f"# Help\n\n{passage}\n", jobs="# Jobs\n\nJobs are gone.\n")
    starred.run("mark", "receipts", "acme", "no")
    starred.run("build")
    page = read(starred.root / "site/coverage.html")
    assert passage in page.partition("Read those passages")[2]
    assert "quoted sentence has changed" in page.partition("Answers that are out of date")[2]
    del docs.pages["/docs/users.md"]
    starred.run("read", "acme", status=1)
    starred.run("build")
    assert f"{docs.url}/docs/users.md" in links(starred.root / "site/coverage.html")


def test_the_pages_carry_the_evidence_and_what_was_not_read(starred, docs):
    starred.run("build")
    site = starred.root / "site"
    sentence = "Jobs%20run%20on%20a%20timetable%20that%20you%20choose."
    assert f"{docs.url}/docs/jobs.md#:~:text={sentence}" in links(site / "rows/timetable.md")
    for text in ("4 pages", "“receipt”", "1 match", "each payment", "for billing"):
        assert text in read(site / "rows/receipts.md")
    assert "ahead on 1, level on 1 and behind on 0" in read(site / "peers/acme.html")

    del docs.pages["/docs/help.md"]
    starred.run("read", "acme", status=1)
    starred.run("build")
    assert "✕" not in starred.text("site/index.md")
    for text in ("unread: 1 page", "Read the rest", "parity settle acme"):
        assert text in read(site / "coverage.html")
    for text in ("not found: HTTP 404", "one side is not known", "Not found", "Not checked"):
        assert text in read(site / "peers/acme.html")


def test_a_citation_opens_the_address_that_answered(starred, docs):
    docs.pages["/docs/jobs"] = Answer(
        "<html><main><h1>Jobs</h1><p>Jobs run on a timetable that you choose. They keep a log.</p></main></html>",
        headers={"Content-Type": "text/html"},
    )
    del docs.pages["/docs/jobs.md"]
    starred.run("read", "acme")
    starred.run("build")
    for name in ("index.html", "rows/timetable.md"):
        cited = [link for link in links(starred.root / "site" / name) if "/docs/jobs" in link]
        assert {link.partition("#:~:text=Jobs%20run")[0] for link in cited} == {f"{docs.url}/docs/jobs"}
