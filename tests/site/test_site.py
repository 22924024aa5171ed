import csv
import io
import subprocess
import sys
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.pages import links, read, rendered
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
    starred.run("exclude", "acme", HOSTILE, "--reason", HOSTILE)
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
def test_mkdocs_builds_it_strictly_and_keeps_text_as_text(hostile):
    hostile.write(
        "mkdocs.yml",
        "site_name: T\ndocs_dir: site\nsite_dir: out\nexclude_docs: /index.html\nvalidation:\n  anchors: warn\n",
    )
    done = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--strict"], cwd=hostile.root, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    for name in ("rows/odd", "peers/acme", "coverage"):
        assert_only_text(rendered(hostile.root / "out" / name / "index.html"))


def test_the_pages_carry_the_evidence_and_what_was_not_read(starred, docs):
    starred.run("build")
    site = starred.root / "site"
    sentence = "Jobs%20run%20on%20a%20timetable%20that%20you%20choose."
    assert f"{docs.url}/docs/jobs.md#:~:text={sentence}" in links(site / "rows/timetable.md")
    for words in ("4 pages", "“receipt”", "1 match", "each payment", "for billing"):
        assert words in read(site / "rows/receipts.md")
    assert "ahead on 1, level on 1 and behind on 0" in read(site / "peers/acme.html")

    del docs.pages["/docs/help.md"]
    starred.run("read", "acme", status=1)
    starred.run("build")
    assert "✕" not in starred.text("site/index.md")
    for words in ("unread: 1 page", "Read the rest", "parity settle acme"):
        assert words in read(site / "coverage.html")
    for words in ("not found: HTTP 404", "one side is not known", "Not found", "Not checked"):
        assert words in read(site / "peers/acme.html")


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
