import csv
import io
import subprocess
import sys
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

HOSTILE = "=1+1 | <script>alert(1)</script> [x](javascript:alert(1)) *a* `b` \x1b[31m {{ c }} &amp; \\"
SHOWN = HOSTILE.replace("\x1b", "\ufffd")


@pytest.fixture
def hostile(starred, docs):
    """Hostile text in every place where a peer or a user can put some."""
    docs.pages["/docs/jobs.md"] += f"\n```\n{HOSTILE} receipt\n```\n"
    docs.pages['/docs/a"b)c<d>|.md'] = "# Odd\n\nAn odd address."
    docs.pages["/llms.txt"] += '- [Odd](/docs/a"b\\)c%3Cd%3E|.md)\n- [Bad](javascript:alert(1))\n'
    starred.run("read", "acme")
    name = 'name = "' + HOSTILE.replace("\\", "\\\\").replace("\x1b", "\\u001b") + '"'
    starred.write("parity.toml", name)
    starred.prepend("peers/acme.toml", name)
    starred.run("add", "row", "odd", "--description", HOSTILE, "--category", HOSTILE, "--term", HOSTILE)
    starred.run("add", "topic", "odd", "*/help.md", "--left-out", HOSTILE)
    starred.run("exclude", "acme", HOSTILE, "--reason", HOSTILE)
    starred.run("mark", "odd", "acme", "part", "--quote", HOSTILE, "--note", HOSTILE, "--by", HOSTILE)
    starred.run("mark", "receipts", "acme", "no", "--note", HOSTILE)
    starred.run("build")
    return starred


def rendered(path):
    text = path.read_text()
    return LexborHTMLParser(MarkdownIt("commonmark").enable("table").render(text) if path.suffix == ".md" else text)


def assert_only_text(page):
    assert SHOWN in " ".join(page.body.text().split())
    assert not [node for node in page.css("script") if "alert" in node.text()]
    assert not [
        node for node in page.css("[href]") if "javascript" in (node.attributes["href"] or "").partition("#")[0]
    ]


@pytest.mark.parametrize(
    "name", ["index.md", "index.html", "coverage.md", "rows/odd.md", "rows/receipts.md", "peers/acme.md"]
)
def test_hostile_words_stay_text_on_every_page(hostile, name):
    assert_only_text(rendered(hostile.root / "site" / name))


def test_hostile_words_stay_text_in_the_exports_and_the_terminal(hostile):
    header, *lines = csv.reader(io.StringIO(hostile.text("site/matrix.csv")))
    assert header[-1] == lines[-1][1] == f"'{SHOWN}"
    assert "1 star" in ElementTree.fromstring(hostile.text("site/badge.svg")).get("aria-label")
    for command in (["check"], ["search", "acme", "alert"], ["show", "acme", "jobs.md"], ["diff", "acme"]):
        out = hostile.run(*command).out
        assert ("\x1b" in out, "<script>" in out) == (False, True)


def test_every_internal_link_resolves(hostile):
    pages = {
        path.resolve(): rendered(path) for path in (hostile.root / "site").rglob("*") if path.suffix in (".md", ".html")
    }
    links = [(path, node.attributes["href"]) for path, page in pages.items() for node in page.css("a[href]")]
    internal = [(path, *unquote(link).split("#")) for path, link in links if not link.startswith("http")]
    assert len(internal) > 30
    for path, file, *fragment in internal:
        target = (path.parent / file).resolve() if file else path
        assert target.is_file()
        for name in fragment:
            names = {node.id for node in pages[target].css("[id]")} | {
                node.text().lower() for node in pages[target].css("h2")
            }
            assert name in names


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


def test_the_pages_carry_the_evidence_and_its_history(starred, docs):
    starred.run("build")
    assert f"({docs.url}/docs/jobs.md#:~:text=Jobs%20run%20on%20a%20timetable)" in starred.text(
        "site/rows/timetable.md"
    )
    page = starred.text("site/rows/receipts.md")
    assert all(
        words in page for words in ("Searched 4 pages for “receipt”: 1 hit dismissed", "each payment", "for billing")
    )
    assert "ahead on 1, level on 1 and behind on 0" in starred.text("site/peers/acme.md")

    del docs.pages["/docs/help.md"]
    starred.run("read", "acme", status=1)
    starred.run("build")
    assert "[no]" not in starred.text("site/index.md")
    assert "1 page not read" in starred.text("site/index.md").partition("### Withheld")[2]
    assert "a complete read of acme" in starred.text("site/coverage.md")
    peer = starred.text("site/peers/acme.md")
    assert all(
        words in peer for words in ("not-found: HTTP 404", "one side is not known: [receipts]", "| no |", "| unread |")
    )
