"""A project that release 1.0 stored keeps every state and star."""

import json
import shutil
import tomllib

import pytest
from msgspec.structs import replace

from parity.compat import rules1
from parity.compat.migrate import MIGRATIONS
from parity.documents.formats import parse
from parity.model.base import TEXT_RULES, digest
from parity.project import saving
from parity.project.load import Project
from parity.project.peer import PeerState
from tests.support.interface import SITES, rich_project
from tests.support.workspace import REPOSITORY, Workspace

WEB_PEERS = ("lantern", "lantern-private", "moss", "moss-private")
STORED = json.loads((REPOSITORY / "tests/formats/1-rich/site/matrix.json").read_text())


def claims(matrix):
    keys = ("verdict", "state", "cause", "reviewed", "by")
    return {
        row["id"]: (row["star"], {peer: [cell[key] for key in keys] for peer, cell in row["cells"].items()})
        for row in matrix["rows"]
    }


def readings(project, peer):
    return tomllib.loads(project.text(f"peers/{peer}.toml"))["readings"]


@pytest.fixture
def stored(tmp_path):
    return Workspace(rich_project(tmp_path / "stored")).commit()


@pytest.fixture(params=["with text", "clone"])
def old(request, stored, tmp_path):
    if request.param == "with text":
        return stored
    clone = stored.clone(tmp_path / "clone")
    assert not list(clone.root.glob("snapshots/*-private/*/pages"))
    return clone


def test_there_is_a_migration_for_each_change_of_the_rules():
    assert len(MIGRATIONS) == TEXT_RULES - 1


def test_the_stored_project_has_stars_stale_cells_and_sentences_that_now_split_otherwise():
    assert (STORED["version"], STORED["summary"]["stars"], STORED["summary"]["stale"]) == ("1.0.0", 1, 4)
    pages = [path.read_text() for path in SITES.glob("first/moss.example/guide/*.md")]
    assert sum(rules1.parse(text) != parse(text) for text in pages) == 3


@pytest.mark.parametrize("flags", [[], ["--audit"]])
def test_it_passes_check_untouched(old, flags):
    before = old.files()
    assert claims(old.json("check", *flags, status=0)) == claims(STORED)
    assert old.files() == before


def test_results_that_are_lost_come_back_the_same(stored):
    for results in stored.root.glob("snapshots/*/results.json"):
        results.unlink()
    assert claims(stored.json("check", status=0)) == claims(STORED)


def test_reading_the_same_docs_again_reopens_nothing_and_the_ratchet_sees_no_loss(old):
    old.run("read", *WEB_PEERS, "--from", SITES / "second")
    old.run("read", "quill", "--from", SITES / "first")
    assert old.json("build", "--base", "HEAD", status=0)["changes"] == []
    matrix = old.json("check", "--audit", "--base", "HEAD", status=0)
    assert claims(matrix) == claims(STORED)
    assert [peer["history"] for peer in matrix["peers"]] == [peer["history"] for peer in STORED["peers"]]
    for peer in ("moss", "moss-private"):
        assert {item.get("rules") for item in readings(old, peer).values() if "signature" in item} == {TEXT_RULES}
    assert "Jobs start on a timetable, which" not in old.text("peers/moss-private.toml")


def test_a_build_moves_forward_what_it_has_the_text_for(stored, tmp_path):
    clone = stored.clone(tmp_path / "clone")
    clone.run("build")
    assert clone.text("peers/moss-private.toml") == stored.text("peers/moss-private.toml")
    before, after = (readings(project, "moss")["timetable"] for project in (stored, clone))
    assert after["evidence"][0]["prints"] != before["evidence"][0]["prints"]
    assert after["evidence"][0]["sentences"] == [
        "Jobs start on a timetable, which is kept in the jobs folder on the server."
    ]
    stored.git("pull", clone.commit().root)
    assert claims(stored.json("check", "--audit", status=0)) == claims(STORED)


@pytest.mark.parametrize(
    ("page", "was", "now", "row"),
    [
        ("jobs", "Jobs start on", "Jobs never start on", "timetable"),
        ("vaults", "Every vault is", "No vault is", "encryption"),
        ("account", "comes by post", "is signed after each backup", "receipts"),
    ],
)
def test_a_real_change_still_reopens_a_reading_whose_sentence_split_otherwise(old, tmp_path, page, was, now, row):
    sites = Workspace(shutil.copytree(SITES / "second", tmp_path / "sites"))
    sites.replace(f"moss.example/guide/{page}.md", was, now)
    old.run("read", "moss", "moss-private", "--from", sites.root)
    after = claims(old.json("check"))
    assert [name for name, claim in claims(STORED).items() if after[name] != claim] == [row]
    assert [after[row][1][peer][1] for peer in ("moss", "moss-private")] == ["stale", "stale"]


def test_an_edited_reading_is_not_signed_anew(stored):
    stored.replace("peers/moss.toml", 'verdict = "part"', 'verdict = "ships"')
    stored.run("read", "moss", "--from", SITES / "second")
    assert "edited-reading" in stored.rules()


def test_text_that_the_old_rules_missed_reopens_a_no_and_the_reason_says_so(starred, docs):
    # Rules 1 took the word for struck.
    docs.pages["/docs/help.md"] += "\nEach answer has a ~~~receipt~~~ of its own.\n"
    starred.run("read", "acme")
    state = PeerState(Project(starred.root), "acme")
    snapshot, reading = state.text().snapshot, state.peer.readings["receipts"]
    reading = replace(reading, snapshot=snapshot.id, manifest=snapshot.manifest.digest, rules=1).signed()
    for path, text in saving.with_readings(state, {"receipts": reading}).files.items():
        path.write_text(text)
    starred.run("build")
    (finding,) = starred.json("check", "--audit", status=0)["findings"]
    assert (finding["rule"], "an earlier release of parity missed" in finding["message"]) == ("stale-no", True)


def test_the_old_rules_still_split_real_manuals_as_release_1_0_did(shared):
    folders = ("sites/codex/2026-08-21", "sites/omp/2026-06-01", "manuals/nbdev")
    files = sorted(path for folder in folders for path in (shared / folder).rglob("*.md") if path.is_file())
    pages = [[(item.heading, item.kind, item.sentences) for item in rules1.parse(path.read_text())] for path in files]
    assert digest(pages) == "5e44c0a00881496a"


def test_an_old_no_keeps_its_own_rule_for_terms_and_gains_a_watch_by_meaning(stored, tmp_path):
    sites = Workspace(shutil.copytree(SITES / "second", tmp_path / "sites"))
    till = "The bakery on the corner keeps its bread receipts in a tin by the oven."
    sites.replace("moss.example/guide/account.md", "# Account\n", f"# Account\n\n{till}\n")
    gain = "<p>Identical content is stored only once, however many files have it.</p>"
    sites.replace("lantern.example/docs/plans.html", "</table>", f"</table>{gain}")
    stored.run("read", "moss", "lantern", "--from", sites.root)
    assert stored.cell("receipts", "moss")["state"] == "stale"
    assert "close in meaning" in stored.cell("deduplication", "lantern")["reason"]


def test_a_clone_without_the_old_text_does_not_take_a_gain_as_known(stored, tmp_path):
    clone = stored.clone(tmp_path / "clone")
    sites = Workspace(shutil.copytree(SITES / "second", tmp_path / "sites"))
    gain = "<p>Identical content is stored only once, however many files have it.</p>"
    sites.replace("lantern.example/docs/plans.html", "</table>", f"</table>{gain}")
    clone.run("read", "lantern-private", "--from", sites.root)
    stored.git("pull", clone.commit().root)
    stored.run("read", "lantern-private", "--from", sites.root)
    assert "close in meaning" in stored.cell("deduplication", "lantern-private")["reason"]


def test_an_old_no_is_not_confirmed_unread_over_a_hit_that_the_release_never_showed(starred, reread):
    sentence = "Acme encrypts all of your notes on disk."
    starred.run("add", "row", "secrecy", "--description", "Encrypts data at rest.", "--term", "encryption")
    reread(vault=f"# Vault\n\n{sentence}")
    starred.run("mark", "secrecy", "acme", "no", "--note", "Nothing found.")
    state = PeerState(Project(starred.root), "acme")
    reading = replace(state.peer.readings["secrecy"], seen=(), leads=0, old_terms=True).signed()
    for path, text in saving.with_readings(state, {"secrecy": reading}).files.items():
        path.write_text(text)
    reread(**{name: f"# {name}\n\nPick one of the {name}." for name in ("fonts", "sizes", "colours", "margins")})
    item = next(item for item in starred.json("review")["queue"] if item["row"] == "secrecy")
    assert (item["prompt"], item["hits"][0]["text"], item["leads"][0]["text"]) == (False, sentence, sentence)
    starred.run("review", "--confirm")
    assert starred.cell("secrecy", "acme")["state"] == "stale"


@pytest.mark.parametrize(
    ("was", "now", "stale"),
    [
        ("", "", []),
        ("Mirrors</td>", "Mirrors, retired</td>", ["mirrors", "storage"]),
    ],
)
def test_html_that_is_now_stored_otherwise_reopens_only_what_really_changed(tmp_path, was, now, stale):
    project = Workspace(shutil.copytree(REPOSITORY / "tests/formats/1-html", tmp_path / "project"))
    site = Workspace(shutil.copytree(SITES / "merged", tmp_path / "site"))
    site.replace("wick.example/plans.html", was, now)
    project.run("read", "wick", "--from", site.root)
    rows = project.json("check", "--audit", status=0)["rows"]
    assert [row["id"] for row in rows if row["cells"]["wick"]["state"] != "standing"] == stale
    site.replace("wick.example/plans.html", "Every plan", "No plan")
    project.run("read", "wick", "--from", site.root)
    assert project.cell("mirrors", "wick")["state"] == "stale"
