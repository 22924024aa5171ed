"""The projects that each release stored keep every state and star. They are named for their format."""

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
from tests.support.interface import FORMATS, SITES
from tests.support.workspace import Workspace

BUILT = ("1-rich", "2-rich", "2-varied", "2-unread", "2-upgraded", "3-drafted")
# For each project, the recordings of the docs that it last read, and the peers that each holds.
LAST_READ = {
    "1-rich": {"second": ("lantern", "lantern-private", "moss", "moss-private"), "first": ("quill",)},
    "2-rich": {"second": ("lantern", "lamp", "moss", "moss-private"), "first": ("quill",)},
    "2-varied": {"varied": ("fern", "fern-private", "reed"), None: ("segge",)},
    "2-upgraded": {"merged": ("wick",)},
    "3-drafted": {None: ("acme", "bolt")},
}
# The outcome of the stored witness, since running pytest for it would be most of a test's time.
REPORT = f"--junit={FORMATS / 'report.xml'}"
with_and_without_text = pytest.mark.parametrize("cloned", [False, True], ids=["with text", "clone"])


def published(name):
    (path,) = (FORMATS / name).glob("**/site/matrix.json")
    return json.loads(path.read_text())


def claims(matrix):
    keys = ("verdict", "state", "cause", "reviewed", "by")
    return {
        row["id"]: (row["star"], {peer: [cell[key] for key in keys] for peer, cell in row["cells"].items()})
        for row in matrix["rows"]
    }


def differences(old, new, path=""):
    """Where the new JSON lacks or changes a value of the old. It may gain keys, and reword parity's prose."""
    if isinstance(old, dict) and isinstance(new, dict):
        keys = old.keys() - {"version", "as_of", "seal", "reason", "withheld", "shortfall", "detail"}
        return [found for key in keys for found in differences(old[key], new.get(key), f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [found for at, item in enumerate(old) for found in differences(item, new[at], f"{path}[{at}]")]
    return [] if old == new else [(path, old, new)]


def readings(project, peer):
    return tomllib.loads(project.text(f"peers/{peer}.toml"))["readings"]


def state_and_leads(project, row, peer):
    cell = project.cell(row, peer, REPORT)
    return cell["state"], [lead["page"].rpartition("/")[2] for lead in cell["leads"]]


@pytest.fixture
def open_stored(tmp_path):
    """Gives a committed copy of a stored project, or a clone of it, which lacks the text that git ignores."""

    def open_stored(name, cloned=False):
        project = Workspace(shutil.copytree(FORMATS / name, tmp_path / "stored")).commit()
        if cloned:
            project = project.clone(tmp_path / "clone")
            assert not list(project.root.glob("snapshots/*-private/*/pages"))
        return project

    return open_stored


@pytest.fixture
def stored(open_stored):
    return open_stored("1-rich")


def test_there_is_a_migration_for_each_change_of_the_rules():
    assert len(MIGRATIONS) == TEXT_RULES - 1


def test_the_stored_project_has_stars_stale_cells_and_sentences_that_now_split_otherwise():
    matrix = published("1-rich")
    assert (matrix["version"], matrix["summary"]["stars"], matrix["summary"]["stale"]) == ("1.0.0", 1, 4)
    pages = [path.read_text() for path in SITES.glob("first/moss.example/guide/*.md")]
    assert sum(rules1.parse(text) != parse(text) for text in pages) == 3


@with_and_without_text
@pytest.mark.parametrize("name", BUILT)
def test_it_passes_check_and_the_audit_untouched(open_stored, name, cloned):
    project = open_stored(name, cloned)
    before = project.files()
    for flags in ([REPORT], [REPORT, "--audit"]):
        assert differences(published(name), project.json("check", *flags, status=0)) == []
    assert project.files() == before


@pytest.mark.slow
def test_its_witnesses_still_run_and_results_that_are_lost_come_back_the_same(stored):
    for results in stored.root.glob("snapshots/*/results.json"):
        results.unlink()
    assert claims(stored.json("check", status=0)) == claims(published("1-rich"))


@pytest.mark.slow
@with_and_without_text
@pytest.mark.parametrize("name", LAST_READ)
def test_reading_the_same_docs_again_reopens_nothing_and_the_ratchet_sees_no_loss(open_stored, name, cloned):
    project, before = open_stored(name, cloned), published(name)
    for recording, peers in LAST_READ[name].items():
        project.run("read", *peers, *(["--from", SITES / recording] if recording else []))
    assert project.json("build", REPORT, "--base", "HEAD", status=0)["changes"] == []
    matrix = project.json("check", REPORT, "--audit", "--base", "HEAD", status=0)
    assert claims(matrix) == claims(before)
    assert differences(*([peer["history"] for peer in item["peers"]] for item in (before, matrix))) == []
    if name == "1-rich":
        for peer in ("moss", "moss-private"):
            signed = [item for item in readings(project, peer).values() if "signature" in item]
            assert {item.get("rules") for item in signed} == {TEXT_RULES}
        assert "Jobs start on a timetable, which" not in project.text("peers/moss-private.toml")


@pytest.mark.slow
def test_a_build_moves_forward_what_it_has_the_text_for(stored, tmp_path):
    clone = stored.clone(tmp_path / "clone")
    clone.run("build", REPORT)
    assert clone.text("peers/moss-private.toml") == stored.text("peers/moss-private.toml")
    before, after = (readings(project, "moss")["timetable"] for project in (stored, clone))
    assert after["evidence"][0]["prints"] != before["evidence"][0]["prints"]
    assert after["evidence"][0]["sentences"] == [
        "Jobs start on a timetable, which is kept in the jobs folder on the server."
    ]
    stored.git("pull", clone.commit().root)
    assert claims(stored.json("check", REPORT, "--audit", status=0)) == claims(published("1-rich"))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "cloned"), [("1-rich", False), ("1-rich", True), ("2-rich", True)])
def test_real_changes_still_reopen_their_readings_and_no_others(open_stored, tmp_path, name, cloned):
    """The three sentences are those that the text rules of format 1 split otherwise."""
    project, sites = open_stored(name, cloned), Workspace(shutil.copytree(SITES / "second", tmp_path / "sites"))
    sites.replace("moss.example/guide/jobs.md", "Jobs start on", "Jobs never start on")
    sites.replace("moss.example/guide/vaults.md", "Every vault is", "No vault is")
    sites.replace("moss.example/guide/account.md", "comes by post", "is signed after each backup")
    project.run("read", "moss", "moss-private", "--from", sites.root)
    after = claims(project.json("check", REPORT))
    changed = {row for row, claim in claims(published(name)).items() if after[row] != claim}
    assert changed == {"timetable", "encryption", "receipts"}
    assert {after[row][1][peer][1] for row in changed for peer in ("moss", "moss-private")} == {"stale"}


def test_an_edited_reading_is_not_signed_anew(stored):
    stored.replace("peers/moss.toml", 'verdict = "part"', 'verdict = "ships"')
    stored.run("read", "moss", "--from", SITES / "second")
    assert "edited-reading" in stored.rules(REPORT)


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
    assert (finding["rule"], "earlier release" in finding["message"]) == ("stale-no", True)


def test_the_old_rules_still_split_real_manuals_as_release_1_0_did(shared):
    folders = ("sites/codex/2026-08-21", "sites/omp/2026-06-01", "manuals/nbdev")
    files = sorted(path for folder in folders for path in (shared / folder).rglob("*.md") if path.is_file())
    pages = [[(item.heading, item.kind, item.sentences) for item in rules1.parse(path.read_text())] for path in files]
    assert digest(pages) == "5e44c0a00881496a"


@pytest.mark.slow
def test_an_old_no_keeps_its_own_rule_for_terms_and_gains_a_watch_by_meaning(stored, tmp_path):
    sites = Workspace(shutil.copytree(SITES / "second", tmp_path / "sites"))
    till = "The bakery on the corner keeps its bread receipts in a tin by the oven."
    sites.replace("moss.example/guide/account.md", "# Account\n", f"# Account\n\n{till}\n")
    gain = "<p>Identical content is stored only once, however many files have it.</p>"
    sites.replace("lantern.example/docs/plans.html", "</table>", f"</table>{gain}")
    stored.run("read", "moss", "lantern", "--from", sites.root)
    assert stored.cell("receipts", "moss", REPORT)["state"] == "stale"
    assert state_and_leads(stored, "deduplication", "lantern") == ("stale", ["plans.html"])


@pytest.mark.slow
def test_a_clone_without_the_old_text_does_not_take_a_gain_as_known(stored, tmp_path):
    clone = stored.clone(tmp_path / "clone")
    sites = Workspace(shutil.copytree(SITES / "second", tmp_path / "sites"))
    gain = "<p>Identical content is stored only once, however many files have it.</p>"
    sites.replace("lantern.example/docs/plans.html", "</table>", f"</table>{gain}")
    clone.run("read", "lantern-private", "--from", sites.root)
    stored.git("pull", clone.commit().root)
    stored.run("read", "lantern-private", "--from", sites.root)
    assert state_and_leads(stored, "deduplication", "lantern-private") == ("stale", ["plans.html"])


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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("was", "now", "stale"),
    [
        ("", "", []),
        ("Mirrors</td>", "Mirrors, retired</td>", ["mirrors", "storage"]),
    ],
)
def test_html_that_is_now_stored_otherwise_reopens_only_what_really_changed(tmp_path, was, now, stale):
    project = Workspace(shutil.copytree(FORMATS / "1-html", tmp_path / "project"))
    site = Workspace(shutil.copytree(SITES / "merged", tmp_path / "site"))
    site.replace("wick.example/plans.html", was, now)
    project.run("read", "wick", "--from", site.root)
    rows = project.json("check", "--audit", status=0)["rows"]
    assert [row["id"] for row in rows if row["cells"]["wick"]["state"] != "standing"] == stale
    site.replace("wick.example/plans.html", "Every plan", "No plan")
    project.run("read", "wick", "--from", site.root)
    assert project.cell("mirrors", "wick")["state"] == "stale"


def test_a_stored_draft_clearing_and_trial_still_count(open_stored):
    project = open_stored("3-drafted")
    assert [project.cell(row, "acme")["basis"] for row in ("receipts", "dark-mode")] == ["cleared", "trial"]
    (waiting,) = project.json("review", "--changed")["queue"]
    assert (waiting["row"], waiting["peer"], waiting["draft"]["verdict"]) == ("receipts", "bolt", "ships")
