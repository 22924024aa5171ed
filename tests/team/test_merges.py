"""Two people, two branches and plain git."""

import shutil
import subprocess
from contextlib import suppress

import pytest
from msgspec.structs import replace

from parity.project.load import Project
from parity.project.toml.edit import TomlEditor
from tests.support.templates import prepared_once
from tests.support.workspace import REPOSITORY, Workspace


@prepared_once
def committed_with_open_rows(starred):
    for row in ("logs", "homes"):
        starred.run("add", "row", row, "--description", f"Keeps {row}.", "--term", "zeppelin")
    starred.run("build")
    starred.commit()


@pytest.fixture
def merge(starred, committed_with_open_rows):
    """Does each side's work on a branch, builds there, and merges. Gives the files that git could not merge."""

    def merged(theirs, ours, *options):
        for work, switch in ((theirs, ["--create", "other"]), (ours, ["main"])):
            starred.git("switch", *switch)
            work()
            starred.run("build")
            starred.commit()
        with suppress(subprocess.CalledProcessError):
            starred.git("merge", "--no-edit", *options, "other")
        return starred.git("diff", "--name-only", "--diff-filter=U").split()

    return merged


def marks(project, row, quote):
    return lambda: project.run("mark", row, "acme", "ships", "--quote", quote)


@pytest.mark.parametrize("style", ["merge", "diff3"])
@pytest.mark.slow
def test_marks_of_different_cells_merge_and_build_resolves_the_rest(starred, merge, style):
    starred.git("config", "merge.conflictStyle", style)
    conflicts = merge(marks(starred, "logs", "They keep a log"), marks(starred, "homes", "a home folder"))
    assert conflicts and "peers/acme.toml" not in conflicts
    assert "next: parity build" in starred.run("check", status=2).err
    starred.run("build")
    assert not any(b"<<<<<<<" in data for data in starred.files().values())
    matrix = starred.commit().json("check", "--audit", "--base", "HEAD^", status=0)
    assert [row["cells"]["acme"]["state"] for row in matrix["rows"]] == ["standing"] * 4
    assert all(row in starred.text("snapshots/acme/history.json") for row in ('"logs"', '"homes"'))


@pytest.mark.slow
def test_rows_that_both_sides_added_are_both_kept(starred, merge):
    def adds(row, quote):
        return lambda: (starred.run("add", "row", row, "--description", f"Has {row}."), marks(starred, row, quote)())

    merge(adds("help", "Write to us"), adds("copies", "Files are copied"))
    starred.run("build")
    rows = {row["id"]: row["cells"]["acme"]["state"] for row in starred.json("check", status=0)["rows"]}
    assert (rows["help"], rows["copies"]) == ("standing", "standing")


def test_a_true_conflict_names_its_cell_and_changes_nothing(starred, merge):
    denies = lambda: starred.run("mark", "logs", "acme", "no", "--note", "Not that kind.")  # noqa: E731
    assert "peers/acme.toml" in merge(marks(starred, "logs", "They keep a log"), denies)
    before = starred.files()
    assert "the cell logs at acme: `no` here, `ships` there" in starred.run("build", status=2).err
    assert "logs" in starred.run("check", status=2).err
    assert starred.files() == before


@pytest.mark.slow
def test_a_reading_that_git_takes_for_another_is_not_dropped(starred, merge):
    def denies(row, note):
        return lambda: starred.run("mark", row, "acme", "no", "--note", note)

    def replaces():
        denies("logs", "No logs.")()
        starred.run("remove", "row", "receipts")
        starred.run("build", "--accept", "Gone.")

    merge(replaces, denies("receipts", "Another note."))
    assert "the cell receipts at acme: `no` here, removed there" in starred.run("build", status=2).err


GAINED = {"files": "# Files\n\nEach answer comes with a signed receipt.\n"}


@pytest.mark.slow
def test_of_two_reads_on_one_day_build_keeps_the_later(starred, merge, reread):
    merge(lambda: reread(help="# Help\n\nWrite to us at any hour.\n"), lambda: reread(**GAINED))
    starred.run("build")
    assert not starred.commit().row("receipts", "--audit")["star"]
    starred.run("check", "--base", "HEAD^")


@pytest.mark.slow
def test_a_merge_that_keeps_the_earlier_read_brings_no_star_back(starred, merge, reread):
    merge(lambda: reread(help="# Help\n\nWrite to us at any hour.\n"), lambda: reread(**GAINED))
    starred.git("checkout", "other", "--", ".")
    for base in ("HEAD", "HEAD^"):  # Before the merge is committed, and after.
        assert "lost-snapshot" in starred.rules("--base", base)
        assert "lost-snapshot" in starred.run("build", "--accept", "Merged.", status=1).out
        if base == "HEAD":
            starred.commit()
    reread()
    starred.run("build")
    assert not starred.row("receipts")["star"]


@pytest.mark.slow
def test_a_no_that_was_marked_on_older_text_earns_no_star_from_a_merge(starred, merge, reread):
    starred.run("edit", "row", "logs", "--command", "true")
    starred.commit()
    merge(
        lambda: reread(help="# Help\n\nA zeppelin now keeps your logs.\n"),
        lambda: starred.run("mark", "logs", "acme", "no", "--note", "Not that kind."),
    )
    assert not starred.row("logs")["star"]
    starred.run("build")
    assert starred.cell("logs", "acme")["state"] == "stale"


@pytest.mark.parametrize("renamed_here", [True, False])
@pytest.mark.slow
def test_a_read_follows_its_peers_rename(starred, merge, reread, renamed_here):
    work = [lambda: reread(**GAINED), lambda: starred.run("rename", "peer", "acme", "ace")]
    merge(*(work if renamed_here else reversed(work)), "-X", "ours")
    assert "lost-snapshot" in starred.rules() and not starred.row("receipts")["star"]
    starred.run("build")
    assert starred.cell("receipts", "ace", "--audit")["cause"] == "stale-no"
    assert not (starred.root / "snapshots/acme").exists()


def test_the_snapshots_of_another_product_with_a_former_id_stay_where_they_are(starred, serve):
    starred.run("rename", "peer", "acme", "ace")
    starred.run("add", "peer", "acme", serve({"/a.md": "# A\n\nAnother product.\n"}).list().url)
    for command in ("read acme", "read acme", "remove peer acme", "build"):
        starred.run(*command.split())
    assert len(list(starred.root.glob("snapshots/acme/*/manifest.json"))) == 2 and starred.row("receipts")["star"]


@pytest.mark.slow
def test_a_read_is_not_lost_under_an_id_that_another_peer_has_taken(starred, merge, reread, serve):
    def reuses_the_id():
        starred.run("rename", "peer", "acme", "ace")
        starred.run("add", "peer", "acme", serve({"/a.md": "# A\n\nAnother product.\n"}).list().url)
        starred.run("read", "acme")

    merge(lambda: reread(**GAINED), reuses_the_id, "-X", "ours")
    assert "ace: a merge left a later read in snapshots/acme/" in starred.run("build", status=1).out
    assert starred.cell("receipts", "ace")["state"] != "standing"


@pytest.mark.parametrize("row", ["logs", "receipts"])
@pytest.mark.slow
def test_a_mark_follows_its_rows_rename(starred, merge, row):
    merge(marks(starred, row, "They keep a log"), lambda: starred.run("rename", "row", row, "new"))
    starred.run("build")
    cell = starred.cell("new", "acme")
    assert (cell["verdict"], cell["state"]) == ("ships", "standing") and starred.rules() == []


@pytest.mark.slow
def test_a_branch_from_the_first_release_merges_after_the_upgrade(tmp_path):
    project = Workspace(shutil.copytree(REPOSITORY / "tests/formats/1", tmp_path / "project")).commit()
    name, peer = next((name, Project(project.root).peer(name)) for name in Project(project.root).peer_ids)
    row, reading = next(item for item in peer.readings.items() if item[1].intact)
    project.git("switch", "--create", "old")
    editor = TomlEditor(Project(project.root).file(f"peers/{name}.toml"))
    editor.put("readings", row, replace(reading, by="another").signed())
    project.write(f"peers/{name}.toml", editor.result().text)
    project.commit().git("switch", "main")
    project.run("build")
    with pytest.raises(subprocess.CalledProcessError):
        project.commit().git("merge", "old")
    project.run("build")
    assert project.cell(row, name, "--audit")["by"] == "another"
    project.run("check", "--audit")
