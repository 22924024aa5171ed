"""The history page, its feed, and the records behind them."""

import json
import re
import shutil
from datetime import date
from unittest import mock
from xml.etree import ElementTree

import pytest
from selectolax.lexbor import LexborHTMLParser

from parity.judge.timeline import Timeline
from parity.model.log import LOG_FILE, CellLogged
from parity.model.results import Event
from parity.site.pages.blocks import Folded, Heading
from parity.site.pages.history import FEED_ENTRIES, history_entries, history_page
from tests.support.facts import DAY
from tests.support.matrices import published
from tests.support.pages import links, read, rendered
from tests.support.workspace import REPOSITORY, Workspace, day

ATOM = "{http://www.w3.org/2005/Atom}"
GAIN = "# Proof\n\nEach answer is signed, and comes with a receipt of its own.\n"
PAID = "# Jobs\n\nJobs run on a timetable that you choose, on paid plans. They keep a log.\n"


def events(project, kind):
    return [event for event in map(json.loads, project.text(LOG_FILE).splitlines()) if event["event"] == kind]


def star_events(project):
    return [(event["row"], event["star"]) for event in events(project, "star")]


def entries(project):
    """Each entry of the feed as its date, title and text, newest first. The page must have the same."""
    found = valid_entries(project.text("site/feed.xml")).values()
    page, texts = read(project.root / "site/history.html"), []
    for entry in found:
        text = " ".join(LexborHTMLParser(entry.findtext(f"{ATOM}content")).body.text().split())
        assert text in page
        texts.append((entry.findtext(f"{ATOM}updated")[:10], entry.findtext(f"{ATOM}title"), text))
    assert len(texts) == len(rendered(project.root / "site/history.html").css("h3"))
    return texts


def entry(project, words):
    """The date and text of the one entry whose title has these words."""
    ((when, _, text),) = (item for item in entries(project) if words in item[1])
    return when, text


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
    *shared, lost = starred.text(LOG_FILE).splitlines()
    later = lost.replace(day(100), day(101))
    for ours, theirs in ((later, lost), (lost, later)):
        starred.write(LOG_FILE, "\r\n".join([*shared, "<<<<<<< ours", ours, "=======", theirs, ">>>>>>> theirs", ""]))
        assert "site-outdated" in starred.rules("--as-of", day(100))
        starred.run("build", "--as-of", day(100))
        assert starred.text(LOG_FILE).splitlines() == [*shared, lost, later]
    assert entry(starred, "Star lost")[0] == day(100)
    starred.write(LOG_FILE, f"{lost}\nnot JSON\n")
    assert "log.jsonl:2" in starred.run("build", "--as-of", day(100), status=2).err


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_star_won_by_removing_a_rival_says_so_and_the_rivals_past_stays(starred, docs, by_hand):
    starred.run("add", "peer", "rival", f"{docs.url}/llms.txt", "--name", "Rival")
    starred.run("read", "rival")
    starred.run("mark", "receipts", "rival", "ships", "--quote", "A receipt is sent")
    starred.run("build")
    log = starred.text(LOG_FILE)
    (starred.root / "peers/rival.toml").unlink() if by_hand else starred.run("remove", "peer", "rival")
    shutil.rmtree(starred.root / "snapshots/rival")
    starred.run("build", "--accept", "It was shut down.")
    assert starred.text(LOG_FILE).startswith(log)
    assert "A receipt is sent" in entry(starred, "Rival was first checked")[1]
    assert "Reason: It was shut down." in entry(starred, "Rival was removed from")[1]
    caveat = "Its last answer, “Yes”, stood in the way of this star. The reason given: It was shut down."
    assert caveat in entry(starred, "Star won: Signs each answer. (after Rival was removed)")[1]
    assert caveat in read(starred.root / "site/rows/receipts.md")
    for name in ("index.html", "index.md"):
        assert "after the removal of Rival" in rendered(starred.root / "site" / name).css_first("table").text()
    assert starred.rules() == []


@pytest.mark.parametrize("builds_between", [False, True])
def test_a_removed_row_keeps_its_past_and_a_new_row_with_its_id_has_none(built, builds_between):
    built.run("remove", "row", "timetable")
    if builds_between:
        built.run("build", "--accept", "Out of scope.")
    built.run("add", "row", "timetable", "--description", "Prints bus times.", "--term", "bus", "--command", "true")
    built.run("mark", "timetable", "acme", "no")
    built.run("build")
    assert "acme: Yes" in entry(built, "“Runs jobs on a timetable.” was removed")[1]
    assert not [title for _, title, _ in entries(built) if "→" in title]
    assert "Jobs run on a timetable" in entry(built, "acme was first checked")[1]
    assert "✓ Yes" not in read(built.root / "site/peers/acme.md").partition("Every answer")[2]
    assert built.rules() == []


def test_renames_add_to_the_log_and_old_entries_keep_their_names_and_find_their_cells(built):
    log, before = built.text(LOG_FILE), entries(built)
    built.run("rename", "row", "receipts", "proofs")
    built.run("rename", "row", "timetable", "receipts")
    built.run("rename", "peer", "acme", "apex")
    built.run("edit", "row", "proofs", "--title", "Proofs")
    built.run("build")
    assert built.text(LOG_FILE).startswith(log)
    assert [item[1] for item in entries(built) if item not in before] == ["acme is now called apex"]
    assert set(before) < set(entries(built))
    assert "index.html#cell:proofs:apex" in links(built.root / "site/history.html")
    assert (star_events(built), built.rules()) == ([("receipts", "won")], [])


def test_an_edit_of_a_row_has_its_own_date_and_not_the_snapshots(built):
    built.run("edit", "row", "timetable", "--description", "Runs jobs on a lunar timetable.")
    with mock.patch("parity.project.peer.today", return_value=date.fromisoformat(day(9))):
        built.run("build", "--as-of", day(9))
    assert entry(built, "acme: Yes → Out of date")[0] == entry(built, "Reworded")[0] == day(9)
    assert "Recorded by" in entry(built, "Reworded")[1]


def test_an_alarm_from_an_old_recording_is_not_dated_before_it_was_read(starred, docs):
    for path, text in (docs.pages | {"/docs/jobs.md": PAID}).items():
        starred.write(f"../recording/{docs.url.removeprefix('http://')}{path}", text)
    with mock.patch("parity.review.marking.today", return_value=date.fromisoformat(day(3))):
        starred.run("mark", "timetable", "acme", "ships", "--quote", "Jobs run on a timetable", "--by", "Ann")
    with mock.patch("parity.project.peer.today", return_value=date.fromisoformat(day(9))):
        starred.run("read", "acme", "--from", starred.root.parent / "recording", "--date", day(0))
    starred.run("build", "--as-of", day(9))
    assert entry(starred, "acme: Yes → Out of date")[0] == day(9)


def test_our_own_cell_an_accepted_loss_a_notice_and_a_models_star_are_events(built, reread):
    built.run("edit", "row", "receipts", "--command", "false")
    built.run("build", "--accept", "Being rewritten.")
    assert "test of this fails" in entry(built, "ours: Yes (tested) → Not proven (test fails)")[1]
    assert "Being rewritten." in entry(built, "Withdrawn: The passing test of “Signs each answer.”")[1]
    built.run("edit", "row", "receipts", "--command", "true")
    reread(jobs="# Jobs\n\nJobs run on a **timetable** that you choose. This is deprecated. They keep a log.\n")
    built.run("mark", "receipts", "acme", "no", "--note", "Billing.", "--by", "model:m")
    built.run("build")
    assert "This is deprecated." in entry(built, "acme: a notice appeared")[1]
    assert "AI model" in entry(built, "Star won: Signs each answer. (model-labelled)")[1]
    built.run("mark", "timetable", "acme", "ships", "--quote", "Jobs run on a timetable", "--by", "Ann")
    built.run("build")
    assert "checked again by Ann" in entry(built, "the notice no longer applies")[1]
    assert built.rules() == []


def test_a_corrected_answer_comes_before_those_that_were_only_confirmed(matrix):
    def cell(row, verdict, state):
        return CellLogged(DAY, row, row, "acme", "Acme", Event(row, DAY, verdict, state))

    listed = [cell(row, "ships", "unsourced") for row in "abc"]
    checked = [cell("a", "no", "standing"), cell("b", "ships", "standing"), cell("c", "ships", "standing")]
    found = history_entries(matrix, Timeline([*listed, *checked]))
    assert found[0].title == "Acme: Yes (unverified) → Not found · a"
    folded = [block.summary for block in history_page(found).blocks if isinstance(block, Folded)]
    assert folded[0] == "2 answers were checked, and stayed the same"


def test_changing_a_committed_event_is_a_loss_that_the_site_publishes(built):
    built.replace(LOG_FILE, "for billing", "for nothing")
    assert "lost-history" in built.rules()
    assert [item["rule"] for item in built.json("build", status=1)["findings"]] == ["lost-history"]
    built.commit()
    assert "lost-history" in built.rules("--base", "HEAD^")
    built.run("build", "--base", "HEAD^", "--accept", "It named a customer.")
    assert "It named a customer." in entry(built, "Withdrawn: Earlier entries")[1]
    assert built.rules("--base", "HEAD^") == []


@pytest.mark.parametrize("name", ["1-rich", "2-rich"])
def test_an_old_history_is_carried_over_whole_and_the_feed_repeats_nothing(tmp_path, name):
    formats = REPOSITORY / "tests/formats"
    project = Workspace(shutil.copytree(formats / name, tmp_path / "project"))
    old = json.loads(project.text("site/matrix.json"))
    feed = valid_entries(project.text("site/feed.xml")) if name == "2-rich" else {}
    (project.root / "peers/quill.toml").unlink()
    shutil.rmtree(project.root / "snapshots/quill")
    project.run("build", f"--junit={formats / 'report.xml'}", "--accept", "Gone.")
    logged = [(event["peer"], event["cell"]) for event in events(project, "cell")]
    stored = [(peer["id"], event) for peer in old["peers"] for event in peer["history"]]
    assert len(logged) == len(stored) > 20
    assert [item for item in stored if item not in logged] == []
    assert star_events(project)[0] == ("receipts", "won")
    assert feed.keys() <= valid_entries(project.text("site/feed.xml")).keys()


def test_turning_commit_text_off_leaves_only_the_typed_quote_in_the_history(starred, reread):
    reread(proof=GAIN, jobs=PAID)
    starred.run("build")
    assert "on paid plans" in starred.commit().text(LOG_FILE)
    starred.prepend("parity.toml", "commit_text = false")
    starred.run("build")
    for name in ("snapshots/acme/history.json", LOG_FILE, "site/history.html", "site/feed.xml", "site/matrix.json"):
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


@pytest.mark.parametrize("kind", ["row", "peer"])
@pytest.mark.parametrize("change", ["rename", "remove"])
def test_a_merge_that_puts_an_event_after_a_rename_or_removal_invents_no_removal(built, kind, change):
    base = built.text(LOG_FILE)
    built.run("mark", "timetable", "acme", "part", "--quote", "They keep a log", "--note", "Only logs.")
    built.run("edit", "row", "timetable", "--title", "Timer")
    built.run("build")
    other_branch = built.text(LOG_FILE).removeprefix(base)
    built.run(change, kind, "timetable" if kind == "row" else "acme", *["other"] * (change == "rename"))
    built.run("build", "--accept", "Not needed.")
    this_branch = built.text(LOG_FILE).removeprefix(base + other_branch)
    built.write(LOG_FILE, base + this_branch + other_branch)
    built.run("build")
    removals = [text for _, title, text in entries(built) if "was removed" in title]
    assert ["Not needed." in text for text in removals] == [True] * (change == "remove")
    assert "Only logs." in entry(built, "Yes → Partly")[1]


def test_a_peer_that_is_renamed_and_removed_between_builds_keeps_the_reason(built):
    built.run("rename", "peer", "acme", "apex")
    built.run("remove", "peer", "apex")
    built.run("build", "--accept", "It was shut down.")
    assert "Reason: It was shut down." in entry(built, "was removed from")[1]


def test_the_entries_of_one_cell_on_one_day_are_newest_first(matrix):
    states = ("standing", "stale", "standing")
    log = [CellLogged(DAY, "a", "a", "acme", "Acme", Event("a", DAY, "ships", state)) for state in states]
    titles = [found.title for found in history_entries(matrix, Timeline(log))]
    assert titles[:2] == ["Acme: Out of date → Yes · a", "Acme: Yes → Out of date · a"]


def test_a_day_of_many_confirmations_is_shortened_but_has_every_entry_of_the_feed(matrix):
    rows, states = [f"r{at}" for at in range(FEED_ENTRIES + 7)], ("unsourced", "standing")
    log = [CellLogged(DAY, row, row, "acme", "Acme", Event(row, DAY, "ships", it)) for it in states for row in rows]
    found = history_entries(matrix, Timeline(log))
    *shown, more = next(block for block in history_page(found).blocks if isinstance(block, Folded)).blocks
    assert [it.anchor for it in shown if isinstance(it, Heading)] == [it.id for it in found[:FEED_ENTRIES]]
    assert more.text.startswith("And 7 more.")


def test_an_upgrade_with_the_site_deleted_still_labels_a_models_star(tmp_path):
    project = Workspace(shutil.copytree(REPOSITORY / "tests/formats/2-varied", tmp_path / "project"))
    shutil.rmtree(project.root / "site")
    project.run("build")
    won = [title for _, title, _ in entries(project) if title.startswith("Star won")]
    assert [title.endswith("(model-labelled)") for title in won] == [True, True]


def test_a_no_that_replaced_a_yes_shows_the_earlier_proof(built):
    built.run("mark", "timetable", "acme", "no", "--note", "That is another kind of job.")
    built.run("build")
    for name in ("index.html", "rows/timetable.md"):
        assert "was “yes”. It rested on: Jobs run on a timetable" in read(built.root / "site" / name)
