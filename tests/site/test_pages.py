"""What the pages say, given a matrix."""

import re
from unittest import mock
from urllib.parse import parse_qs, urlsplit

import pytest
from msgspec.structs import replace

from parity.escaping import at_text
from parity.model.matrix import Blocker, Citation, Claim, Excluded, HeadToHead, Source, Unread
from parity.model.peers import Clearing
from parity.model.results import Excerpt, Notice
from parity.model.settings import Settings
from parity.model.verdicts import Statement
from parity.site.pages import evidence
from parity.site.pages.blocks import Link, Paragraph, Styled
from parity.site.pages.labels import KINDS, our_label, peer_label
from parity.site.pages.links import CorrectionLinks, source
from parity.site.render.exports import badge
from parity.site.render.files import site_files
from parity.site.render.markdown import MarkdownWriter
from tests.support.facts import DAY, ROW, Judged, marked, peer
from tests.support.matrices import published, tiled
from tests.support.pages import links, read, rendered, words

GITLAB_FORM = "issue%5Btitle%5D=A%26B&issue%5Bdescription%5D=c%0D%0Ad"


def with_row(matrix, at=0, **fields):
    return replace(matrix, rows=(*matrix.rows[:at], replace(matrix.rows[at], **fields), *matrix.rows[at + 1 :]))


def with_peer(matrix, **fields):
    return replace(matrix, peers=(replace(matrix.peers[0], **fields), *matrix.peers[1:]))


def test_the_html_says_all_that_the_markdown_says(keeper):
    site = keeper.root / "site"
    for path in site.rglob("*.md"):
        twin = site / "index.html" if path.parent.name == "rows" else path.with_suffix(".html")
        # The front pages lay out their table, and rows their headings, in ways of their own.
        parts = {"index": "h1, h2 ~ p, h2 ~ ul li"}.get(path.stem, "p, li, td, h1")
        said, signs = read(twin), "".join(sign for sign, _ in KINDS.values())
        texts = [words(node).lstrip(f"{signs} ") for node in rendered(path).css(parts) if "·" not in node.text()]
        assert [text for text in texts if text not in said] == []
        assert len(texts) > 5


def test_no_page_uses_the_manuals_words_or_shows_a_rows_id(keeper):
    for path in (path for path in (keeper.root / "site").rglob("*") if path.suffix in (".md", ".html")):
        page = rendered(path)
        page.strip_tags(["script", "style", "code"])
        text = re.sub(r"\S+::\S+", "", words(page.body))
        assert not re.findall(r"(?i)\b(?:witness\w*|unsourced|ships|stale|snapshot|verified-restore)\b", text), path


@pytest.mark.parametrize("name", ["index.html", "index.md"])
def test_the_table_has_titles_versions_dates_qualifiers_values_notices_and_claims(matrix, tmp_path, name):
    cell = matrix.rows[1].cells["anvil"]
    cells = {
        "anvil": replace(cell, qualifier="beta"),
        "burrow": replace(cell, value="AES-256"),
        "cairn": replace(cell, notices=(Notice(cell.evidence[0].page, "limit"),)),
    }
    matrix = with_row(matrix, 1, title="Encryption", cells=cells, claim=Claim("ships", "paid"), gap=False)
    table = rendered(published(with_peer(matrix, version="4.2"), tmp_path) / name).css_first("table")
    plain = [[re.sub(r"[^\w -]", "", words(node)).strip() for node in row.iter()] for row in table.css("tr")]
    assert plain[0][2] == "Anvil 42 read 2026-12-25"
    row = next(row for row in plain if row[0].startswith("Encryption"))
    assert row[1:] == ["Yes paid only untested", "Yes in beta", "AES-256", "Yes see notice"]


@pytest.mark.parametrize(
    ("fields", "label"),
    [
        ({}, "✕ Not found"),
        ({"by": "model:m"}, "✕ Not found (model-labelled)"),
        ({"cleared": (Clearing("model:m", DAY),)}, "✕ Not found (alarm cleared)"),
        ({"verdict": "ships", "tried": "It works."}, "✓ Yes (tried)"),
        ({"state": "stale"}, "↻ Out of date"),
        ({"state": "unread"}, "? Not checked (pages unread)"),
        ({"state": "unread", "verdict": "unread"}, "? Undecided"),
        ({"state": "unsourced"}, "✕ No (unverified)"),
        ({"state": "unsourced", "verdict": "ships", "qualifier": "paid"}, "✓ Yes (paid only, unverified)"),
        ({"state": "unsourced", "verdict": "ships", "value": "MIT"}, "MIT (unverified)"),
    ],
)
def test_a_label_says_what_is_known_and_whose_word_it_is(matrix, fields, label):
    assert peer_label(replace(matrix.rows[0].cells["anvil"], **fields)).with_sign == label


@pytest.mark.parametrize(
    ("witness", "claim", "label"),
    [
        ("failing", Claim("ships"), "Not proven (test fails)"),
        ("witnessed", Claim("no"), "Yes (tested, but listed as no)"),
        ("absent", Claim("unread", note="~"), "Unclear (untested)"),
        ("absent", Claim("unread"), "No claim"),
    ],
)
def test_our_label_weighs_our_claim_against_our_test(matrix, witness, claim, label):
    assert our_label(replace(matrix.rows[0], witness=witness, claim=claim)).text == label


@pytest.mark.parametrize(
    ("witness", "claim", "is_green"),
    [("witnessed", "ships", True), ("absent", "no", True), ("absent", "ships", False), ("failing", "ships", False)],
)
def test_the_badge_is_green_only_if_all_that_we_claim_is_proven(witness, claim, is_green):
    judged = Judged(peer(marked("no")), row=replace(ROW, claim=Statement(claim)), witness=witness)
    assert ("#2f7d47" in badge(judged.matrix)) == is_green


def test_our_test_is_a_link_only_where_the_project_is_on_the_web(matrix, keeper, tmp_path):
    site = published(matrix, tmp_path, source_url="https://example.com/keeper/blob/main/")
    for name in ("index.html", "rows/verified-restore.md"):
        assert "https://example.com/keeper/blob/main/witnesses/test_keeper.py" in links(site / name)
        assert "witnesses/test_keeper.py::" in read(keeper.root / "site" / name)
        assert not [link for link in links(keeper.root / "site" / name) if "test_keeper" in link]


def test_the_paragraphs_of_about_stay_apart(matrix, tmp_path):
    site = published(replace(matrix, about="One\nline.\r\n \r\nTwo."), tmp_path)
    for name in ("index.html", "index.md"):
        assert {"One line.", "Two."} <= set(map(words, rendered(site / name).css("p")))


@pytest.mark.parametrize("name", ["peers/anvil.html", "peers/anvil.md"])
def test_a_peers_page_gives_its_scope_and_all_that_was_left_out(matrix, tmp_path, name):
    site = "https://anvil.example"
    matrix = with_peer(
        matrix,
        sources=(Source(site, "", f"{site}/docs/", f"{site}/sitemap.xml"),),
        ref="v4",
        paths=("docs/",),
        unread=(Unread(f"{site}/api/", "outside", "large-folder", "", 1200),),
        exclusions=(Excluded("*/legal/*", "Not the product.", 2),),
        left_out=(Excluded("", "a translation", 1, "translations", (f"{site}/fr/",)),),
    )
    page = read(published(matrix, tmp_path) / name)
    expected = (
        f"under {site}/docs/, as listed in {site}/sitemap.xml",
        "Branch or tag: v4",
        "Only these paths: docs/",
        "a folder of 1,200 pages",
        "parity settle anvil",
        "Not the product.",
        f"{site}/fr/",
        'rules_off = ["translations"]',
    )
    assert [text for text in expected if text not in page] == []


def test_subjects_that_several_peers_document_come_first(matrix, tmp_path):
    uncovered = {
        peer: (f"https://{peer}.example/audit-log.md", f"https://{peer}.example/faq") for peer in ("anvil", "cairn")
    }
    site = published(replace(matrix, coverage=replace(matrix.coverage, uncovered=uncovered)), tmp_path)
    table = rendered(site / "coverage.html").css("table")[-1]
    assert list(map(words, table.css("td"))) == ["audit log", "Anvil, Cairn"]


def test_every_cell_offers_a_correction_that_is_filled_in(matrix, keeper, tmp_path):
    site = published(matrix, tmp_path, corrections="https://github.com/keeper/keeper/issues")
    offered = [link for link in links(site / "index.html") if "/issues/new?" in link]
    assert len(set(offered)) == 5 * 4
    assert offered[5] in links(site / "rows/encryption.md")
    form = parse_qs(urlsplit(offered[5]).query)
    assert form["title"] == ["Correction: Encrypts backups with a key that the user holds. (Anvil)"]
    assert form["body"][0].startswith("Cell: encryption, anvil\r\nIt says: Yes\r\nSource: https://docs.anvil.example/")
    assert "correction" not in read(keeper.root / "site/index.html")


@pytest.mark.parametrize(
    ("setting", "address"),
    [
        ("https://x.example/o/r/issues/", "https://x.example/o/r/issues/new?title=A%26B&body=c%0D%0Ad"),
        ("https://x.example/issues/new?labels=t#x", "https://x.example/issues/new?labels=t&title=A%26B&body=c%0D%0Ad"),
        (
            "https://x.example/-/issues",
            "https://x.example/-/issues/new?issue%5Btitle%5D=A%26B&issue%5Bdescription%5D=c%0D%0Ad",
        ),
        ("https://github.com/o/r.git", "https://github.com/o/r/issues/new?title=A%26B&body=c%0D%0Ad"),
        ("https://codeberg.org/o/r/", "https://codeberg.org/o/r/issues/new?title=A%26B&body=c%0D%0Ad"),
        ("https://gitlab.com/g/s/r", f"https://gitlab.com/g/s/r/-/issues/new?{GITLAB_FORM}"),
        ("https://x.example/g/r/-/work_items", f"https://x.example/g/r/-/work_items/new?{GITLAB_FORM}"),
        ("https://x.example/form?s={title}&d={body}", "https://x.example/form?s=A%26B&d=c%0D%0Ad"),
        ("mailto:docs@x.example", "mailto:docs@x.example?subject=A%26B&body=c%0D%0Ad"),
        ("javascript:alert(1)", ""),
    ],
)
def test_a_correction_takes_the_form_of_its_tracker(setting, address):
    assert CorrectionLinks(setting).address("A&B", ["c", "d"]) == address


@pytest.mark.parametrize(
    ("repository", "page"),
    [
        ("https://github.com/o/r", "https://github.com/o/r/blob/release/2/docs/a.md"),
        ("https://github.com/o/r.git", "https://github.com/o/r/blob/release/2/docs/a.md"),
        ("git@github.com:o/r.git", "https://github.com/o/r/blob/release/2/docs/a.md"),
        ("ssh://git@gitlab.com:22/g/s/r.git", "https://gitlab.com/g/s/r/-/blob/release/2/docs/a.md"),
        ("https://me@bitbucket.org/o/r.git", "https://bitbucket.org/o/r/src/release/2/docs/a.md"),
        ("https://codeberg.org/o/r", "https://codeberg.org/o/r/src/release/2/docs/a.md"),
        ("https://github.com/o/r.wiki.git", "https://github.com/o/r/wiki/a"),
        ("https://tea.example/o/r", "https://tea.example/o/r/src/release/2/docs/a.md"),
        ("https://x.example/storage", "https://x.example/storage/blob/release%2F2/docs/a.md"),
        ("git@x.example:o/r.git", ""),
    ],
)
def test_a_file_of_a_repository_links_to_its_page_on_the_forge(matrix, repository, page):
    peer = replace(matrix.peers[0], sources=(Source("https://tea.example/o/r/src/branch/main/docs", ""),))
    assert source(peer, f"{repository}/blob/release%2F2/docs/a.md").to == page


def test_a_citation_keeps_its_route_though_another_file_was_read(matrix):
    page = "https://x.example/docs/#/jobs"
    peer = replace(matrix.peers[0], answered={page: "https://x.example/docs/jobs.md"})
    assert source(peer, page, "Jobs run").to == f"{page}:~:text=Jobs%20run"


def test_no_file_has_a_name_that_windows_reserves(matrix, tmp_path):
    names = ("aux", "CON", "nul.txt", "aux_.txt", "auxiliary")
    rows = tuple(replace(row, id=name) for row, name in zip(matrix.rows, names, strict=True))
    site = published(replace(matrix, rows=rows, peers=(), coverage=replace(matrix.coverage, topics=())), tmp_path)
    files = {f"rows/{path.name}" for path in (site / "rows").iterdir()}
    assert files == {f"rows/{name}.md" for name in ("aux_", "CON_", "nul_.txt_", "aux_.txt", "auxiliary")}
    assert files <= set(links(site / "index.md"))


def test_the_quote_of_a_no_is_labelled_and_does_not_look_like_a_proof(matrix, tmp_path):
    cells = matrix.rows[0].cells
    denied = replace(cells["cairn"], evidence=(Citation("https://x.example/", "no checks", "It has no checks."),))
    site = published(with_row(matrix, cells=cells | {"cairn": denied}), tmp_path)
    panel = rendered(site / "index.html").css_first('[id="cell:verified-restore:cairn"]')
    assert "to show that it lacks the feature: It has no checks." in words(panel)
    assert panel.css_first("blockquote").attributes == {"class": "other"}


def test_a_command_for_maintainers_is_always_folded_away(keeper):
    for name in ("index.html", "coverage.html", "rows/deduplication.md", "coverage.md"):
        page = rendered(keeper.root / "site" / name)
        assert "parity review cairn" in words(page.body)
        page.strip_tags(["details"])
        assert not re.findall(r"parity (?:review|read|settle|mark|edit)", words(page.body))


def test_a_claimed_star_is_listed_once_as_withheld_or_as_claimed(matrix, tmp_path):
    matrix = with_row(matrix, 0, title="Tested", star=False, star_claimed=True, in_reach=True)
    matrix = with_row(matrix, 1, title="Not tested", star_claimed=True)
    page = read(published(matrix, tmp_path) / "index.md")
    claimed = page.partition("Claimed without evidence")[2].partition("The other products")[0]
    assert ("Not tested" in claimed, "Tested" in claimed) == (True, False)


def test_withheld_stars_with_the_same_cause_give_it_once(matrix, tmp_path):
    large = tiled(matrix, 15, 3)
    blockers = (Blocker("verdict", "p2", "parity review p2"),)
    rows = tuple(replace(row, blockers=blockers) if row.in_reach else row for row in large.rows)
    page = read(published(replace(large, rows=rows), tmp_path) / "coverage.html")
    assert "3 features with the same cause Row 2, Row 7, Row 12" in page
    assert page.count("Next step:") == 1


def test_a_large_front_page_stays_under_3_mb_with_long_ids(matrix):
    large = tiled(matrix, 50, 20)
    rows = tuple(replace(row, id=f"{row.id}-{'long-' * 12}id") for row in large.rows)
    peers = tuple(replace(peer, head_to_head=HeadToHead((), (), (), ())) for peer in large.peers)
    with mock.patch("parity.site.render.html._MAX_INLINE_CELLS", 0):
        files = site_files(replace(large, rows=rows, peers=peers), Settings(), [])
    assert len(files["index.html"].encode()) * 10 < 3_000_000


def test_an_unsafe_address_for_corrections_is_refused(project):
    project.prepend("parity.toml", 'corrections = "javascript:alert(1)"')
    assert "mailto:" in project.run("build", status=2).err


def test_a_text_fragment_joins_one_that_the_address_has():
    assert at_text("https://x.example/#/jobs", "a-b, c") == "https://x.example/#/jobs:~:text=a%2Db%2C%20c"


def test_a_difference_is_marked_by_word_and_without_spaces_by_character():
    was, now = evidence.difference("Jobs run daily. 每天运行", "Jobs never run. 每周运行")
    marked = [(span.style, span.text) for span in was + now if isinstance(span, Styled)]
    assert marked == [("del", "daily"), ("del", "天"), ("ins", "never"), ("ins", "周")]


def test_text_before_a_link_cannot_make_it_a_picture():
    assert "![" not in MarkdownWriter().blocks([Paragraph(["Wow!", Link("x", "https://x.example/")])])


def test_passages_whose_text_is_private_are_counted_by_page():
    (block,) = evidence.passages([Excerpt("https://acme.example/a")] * 2, None)
    assert MarkdownWriter().text(block.text).endswith("(2 passages)")


@pytest.mark.parametrize("fields", [{}, {"drafted": True}, {"leads": 2}])
def test_being_ahead_by_a_no_that_makes_no_star_is_marked(fields):
    files = site_files(Judged(peer(marked("no", **fields))).matrix, Settings(), [])
    assert ["not confirmed" in files[name] for name in ("index.html", "peers/acme.html")] == [bool(fields)] * 2
