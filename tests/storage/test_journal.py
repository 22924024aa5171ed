"""A write is cut short before each of its steps in turn."""

import errno
import itertools
import json
import os
import shutil
import signal
import sys

import pytest

from parity.errors import ParityError
from parity.model.base import text_hash
from parity.project.load import Project
from parity.storage import disk
from tests.support.templates import prepared_once
from tests.support.workspace import Workspace

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork"),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]
BEFORE = {"a": b"1", "b": b"1", "gone": b"1", "old/kept": b"1", "old/edited": b"1"}


def in_child(action, before_each_change):
    """Runs the action in a fork, since an audit hook cannot be removed. Gives the child's wait status."""
    if child := os.fork():
        return os.waitpid(child, 0)[1]
    sys.addaudithook(lambda event, arguments: event in ("os.rename", "os.remove") and before_each_change())
    status = 1
    try:
        action()
        status = 0
    finally:
        os._exit(status)


def killed(step, action):
    """Runs the action in a child that dies at its nth change to the disk. Returns False if the child finished."""
    steps = itertools.count()
    return os.WIFSIGNALED(in_child(action, lambda: next(steps) == step and os.kill(os.getpid(), signal.SIGKILL)))


def crashes(project, action, folder):
    """Runs the action once, and gives a copy of the project as a kill before each change would have left it."""
    places = (folder / f"{step:03}" for step in itertools.count())
    caches = shutil.ignore_patterns("*.db*")
    assert in_child(action, lambda: shutil.copytree(project.root, next(places), ignore=caches)) == 0
    return [Workspace(place) for place in sorted(folder.iterdir())]


def laid_out(root):
    folder = Workspace(root)
    for name, data in BEFORE.items():
        folder.write(name, data)
    return folder


def contents(folder):
    return {path.relative_to(folder.root).as_posix(): data for path, data in folder.files().items()}


def writer(root, files, moves=()):
    def write():
        with disk.locked(root):
            disk.write_all({root / name: files[name] for name in files}, moves={root / a: root / b for a, b in moves})

    return write


def test_readers_and_the_next_writer_see_all_of_a_killed_write_or_none(tmp_path):
    changes = {"a": b"2", "gone": None, "new": b"\xff", "b": b"2"}
    after, seen = {name: data for name, data in (BEFORE | changes).items() if data}, []
    for step in itertools.count():
        folder = laid_out(tmp_path / str(step))
        if not killed(step, writer(folder.root, changes)):
            break
        left = contents(folder)
        names = [path.name for path in disk.listed(folder.root, folder.root) if path.name[0] != "."]
        read = {name: disk.read(folder.root, folder.root / name) for name in [*names, "old/kept", "old/edited"]}
        assert contents(folder) == left
        writer(folder.root, {})()
        assert contents(folder) == read
        seen.append([BEFORE, after].index(read))
    assert seen == sorted(seen) and set(seen) == {0, 1}


def test_a_folder_moves_together_with_the_edits_inside_it(tmp_path):
    after, seen = {"c": b"1", "b": b"2", "gone": b"1", "new/kept": b"1", "new/edited": b"2"}, set()
    for step in itertools.count():
        folder = laid_out(tmp_path / str(step))
        if not killed(step, writer(folder.root, {"new/edited": "2", "b": "2"}, [("a", "c"), ("old", "new")])):
            break
        writer(folder.root, {})()
        seen.add([BEFORE, after].index(contents(folder)))
    assert seen == {0, 1}


def test_an_edit_made_after_the_kill_is_not_overwritten(tmp_path):
    for step in itertools.count():
        folder = laid_out(tmp_path / str(step))
        assert killed(step, writer(folder.root, {"a": "2", "b": "2"}))
        if folder.text("a") == "2":
            break
    folder.write("b", "mine")
    with pytest.raises(ParityError, match=r"take what you want from \.b\.draft"):
        writer(folder.root, {})()
    (folder.root / ".b.draft").unlink()
    writer(folder.root, {})()
    assert contents(folder) == BEFORE | {"a": b"2", "b": b"mine"}


def test_a_batch_for_two_peers_is_all_or_none(project, tmp_path):
    project.run("add", "row", "a", "--description", "Anything.")
    marks, seen = [{"row": "a", "peer": peer, "verdict": "unread", "note": "Later."} for peer in "pq"], set()
    for peer in "pq":
        project.write(f"peers/{peer}.toml", "")
    for crash in crashes(project, lambda: project.batch(marks), tmp_path / "crashes"):
        left = crash.files()
        notes = [cell["note"] for cell in crash.row("a")["cells"].values()]
        assert crash.files() == left
        crash.run("add", "row", "b", "--description", "Another.")
        assert notes == ["Later." if "Later." in crash.text(f"peers/{peer}.toml") else "" for peer in "pq"]
        seen.add(tuple(notes))
    assert seen == {("", ""), ("Later.", "Later.")}


TABLE = "| | Ours | Acme |{}\n|-|-|-|{}\n| Timetable | ❌ | ❌ |{}\n"
COMMANDS = ["adopt WIDER.md", "sync", "rename row timetable cron", "rename peer acme ace", "remove row timetable"]


@prepared_once
def adopted(starred):
    starred.write("README.md", TABLE.format("", "", ""))
    starred.write("WIDER.md", TABLE.format(" Bolt |", "-|", " ✅ |") + "| Sync | ✅ | ✅ | ✅ |\n")
    starred.run("adopt", "README.md")


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS)
def test_a_killed_command_leaves_all_of_its_work_or_none_even_without_the_cache(adopted, tmp_path, command):
    before, seen = contents(adopted), set()
    for crash in crashes(adopted, lambda: adopted.run(*command.split()), tmp_path / "crashes"):
        shutil.rmtree(crash.root / ".parity")
        writer(crash.root, {})()
        seen.add([before, contents(adopted)].index(contents(crash)))
    assert seen == {0, 1}


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_on_a_full_disk_says_so_and_changes_nothing(adopted, monkeypatch, command):
    before, synced = contents(adopted), itertools.count()

    def fill(descriptor):
        if next(synced):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill)
    assert "No space left" in adopted.run(*command.split(), status=2).err
    assert contents(adopted) == before


def test_a_journal_that_an_older_release_left_is_finished(tmp_path):
    folder = laid_out(tmp_path)
    change = {"before": text_hash(b"1"), "after": text_hash(b"2")}
    folder.write(".parity/journal.json", json.dumps({"moves": {}, "files": {"../a": change, "../b": change}}))
    folder.write("a", "2")
    folder.write(".b.draft", "2")
    writer(folder.root, {"gone": None})()
    assert contents(folder) == {"a": b"2", "b": b"2", "old/kept": b"1", "old/edited": b"1"}


@pytest.mark.parametrize("command", ["rename row timetable cron", "rename peer acme ace"])
def test_check_beside_a_rename_sees_the_state_after_it(starred, monkeypatch, command):
    load, pending = Project.peer, [command]

    def interrupted(project, name):
        if pending:
            starred.run(*pending.pop().split())
        return load(project, name)

    monkeypatch.setattr(Project, "peer", interrupted)
    seen = starred.json("check")
    assert seen == starred.json("check") and seen["findings"] == []
