"""The history page, its feed, and the records behind them."""

import json
import re
import shutil
from xml.etree import ElementTree

from parity.project.load import Project
from parity.site import stars
from tests.support.matrices import published
from tests.support.pages import read, rendered
from tests.support.workspace import day

ATOM = "{http://www.w3.org/2005/Atom}"
GAIN = "# Proof\n\nEach answer is signed, and comes with a receipt of its own.\n"
PAID = "# Jobs\n\nJobs run on a timetable that you choose, on paid plans. They keep a log.\n"


def star_events(project):
    return [(event["row"], event["star"]) for event in map(json.loads, project.text(stars.STARS_FILE).splitlines())]


def valid_entries(text):
    """Holds a feed to the MUSTs of RFC 4287, sections 3.3, 4.1.1, 4.1.2 and 4.2.6, and gives its entries by id."""
    feed = ElementTree.fromstring(text)
    entries = feed.findall(f"{ATOM}entry")
    assert (feed.tag, bool(feed.findtext(f"{ATOM}author/{ATOM}name"))) == (f"{ATOM}feed", True)
    for element in (feed, *entries):
        (identity,), (title,), (updated,) = (element.findall(ATOM + tag) for tag in ("id", "title", "updated"))
        assert re.fullmatch(r"urn:uuid:[0-9a-f-]{36}", identity.text)
        assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", updated.text)
        assert title.text
        assert len(element.findall(f"{ATOM}link[@rel='alternate'][@href]")) == 1
    for entry in entries:
        (content,) = entry.findall(f"{ATOM}content")
        assert (content.get("type"), len(content)) == ("html", 0)
    by_id = {entry.findtext(f"{ATOM}id"): entry for entry in entries}
    assert len(by_id) == len(entries)
    return by_id


def test_changes_keep_the_evidence_of_their_time_on_the_page_and_in_the_feed(starred, reread):
    starred.run("build")
    first = valid_entries(starred.text("site/feed.xml"))
    reread(proof=GAIN, jobs=PAID)
    starred.run("build")
    starred.run("mark", "receipts", "acme", "ships", "--quote", "Each answer is signed")
    starred.run("mark", "timetable", "acme", "part", "--quote", "They keep a log", "--note", "Paid only.")
    starred.run("build")
    assert star_events(starred) == [("receipts", "won"), ("receipts", "lost")]
    for name in ("history.html", "history.md"):
        page = read(starred.root / "site" / name)
        expected = (
            "Star won",
            "Star lost",
            "That receipt is for billing.",
            "you choose.",
            "you choose, on paid plans.",
        )
        assert [text for text in expected if text not in page] == []
        assert "comes with a receipt of its own" in page.partition("Star lost")[2].partition("Star won")[0]

    entries = valid_entries(starred.text("site/feed.xml"))
    assert first.keys() < entries.keys()
    titles = [entry.findtext(f"{ATOM}title") for entry in entries.values()]
    assert titles[0] == "Star lost: Signs each answer."
    assert "acme: Out of date → Partly · Runs jobs on a timetable." in titles
    anchors = {f"history.html#{node.id}" for node in rendered(starred.root / "site/history.html").css("h3")}
    assert {entry.find(f"{ATOM}link").get("href") for entry in entries.values()} == anchors

    before = starred.files()
    starred.run("check", "--as-of", day(400))
    shutil.rmtree(starred.root / "site")
    starred.run("build")
    assert starred.files() == before


def test_a_star_that_ages_out_is_lost_and_a_merge_of_the_record_is_settled(starred):
    starred.run("build")
    starred.run("build", "--as-of", day(100))
    assert "read too long ago" in read(starred.root / "site/history.html")
    won, lost = (settled := starred.text(stars.STARS_FILE)).splitlines()
    later = lost.replace(day(100), day(101))
    starred.write(stars.STARS_FILE, "\r\n".join([won, "<<<<<<< ours", later, "=======", lost, ">>>>>>> theirs"]))
    assert "site-outdated" in starred.rules("--as-of", day(100))
    starred.run("build", "--as-of", day(100))
    assert starred.text(stars.STARS_FILE) == settled

    (text,) = stars.renamed(Project(starred.root), {"receipts": "proofs"}, {"acme": "apex"}).values()
    assert text == settled.replace("receipts", "proofs").replace("acme", "apex")
    starred.write(stars.STARS_FILE, f"{won}\nnot JSON\n")
    assert "stars.jsonl:2" in starred.run("build", "--as-of", day(100), status=2).err


def test_turning_commit_text_off_leaves_only_the_typed_quote_in_the_history(starred, reread):
    reread(proof=GAIN, jobs=PAID)
    assert "on paid plans" in starred.text("snapshots/acme/history.json")
    starred.prepend("parity.toml", "commit_text = false")
    starred.run("build")
    for name in ("snapshots/acme/history.json", "site/history.html", "site/feed.xml", "site/matrix.json"):
        text = starred.text(name)
        assert "Jobs run on a timetable" in text
        assert [words for words in ("you choose", "paid plans", "of its own") if words in text] == []


def test_a_project_of_format_1_has_its_history_and_keeps_the_star_that_it_had(keeper):
    assert star_events(keeper) == [("verified-restore", "won")]
    assert "Anvil ✓ Yes → ↻ Out of date" in read(keeper.root / "site/history.html")
    assert valid_entries(keeper.text("site/feed.xml"))


def test_the_feed_uses_the_sites_address_where_it_is_set_and_keeps_its_ids(matrix, tmp_path):
    plain = (published(matrix, tmp_path / "a") / "feed.xml").read_text()
    placed = (published(matrix, tmp_path / "b", site_url="https://keeper.example/compare") / "feed.xml").read_text()
    assert valid_entries(plain).keys() == valid_entries(placed).keys()
    assert all(link.startswith("https://") for link in re.findall(r'href="([^"]*)', placed))
    assert 'href="https://keeper.example/compare/feed.xml"' in placed
