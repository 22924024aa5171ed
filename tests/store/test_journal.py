"""A process is really killed, before each step of a write in turn."""

import errno
import itertools
import os
import shutil
import signal
import sys

import pytest

from parity.errors import ParityError
from parity.storage import disk
from tests.support.workspace import Workspace

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork"),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]
BEFORE = {"a": b"1", "b": b"1", "gone": b"1", "old/kept": b"1", "old/edited": b"1"}


def killed(step, action):
    """Runs the action in a child that dies at its nth change to the disk. False if it got through."""
    if child := os.fork():
        return os.WIFSIGNALED(os.waitpid(child, 0)[1])
    steps = itertools.count()

    def hook(event, arguments):
        if event in ("os.rename", "os.remove") and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(hook)
    try:
        action()
    finally:
        os._exit(0)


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
    for step in itertools.count():
        for peer in "pq":
            project.write(f"peers/{peer}.toml", "")
        if not killed(step, lambda: project.batch(marks)):
            break
        left = project.files()
        notes = [cell["note"] for cell in project.row("a")["cells"].values()]
        assert project.files() == left
        project.run("add", "row", f"r{step}", "--description", "Another.")
        assert notes == ["Later." if "Later." in project.text(f"peers/{peer}.toml") else "" for peer in "pq"]
        seen.add(tuple(notes))
    assert seen == {("", ""), ("Later.", "Later.")}


TABLE = "| | Ours | Acme |{}\n|-|-|-|{}\n| Timetable | ❌ | ❌ |{}\n"
COMMANDS = ["adopt WIDER.md", "sync", "rename row timetable cron", "rename peer acme ace", "remove row timetable"]


@pytest.fixture(params=COMMANDS)
def attempt(request, starred, tmp_path):
    """A command, the files before and after it, and fresh copies of the project to try it in."""
    starred.write("README.md", TABLE.format("", "", ""))
    starred.write("WIDER.md", TABLE.format(" Bolt |", "-|", " ✅ |") + "| Sync | ✅ | ✅ | ✅ |\n")
    starred.run("adopt", "README.md")
    copies = (Workspace(shutil.copytree(starred.root, tmp_path / str(number))) for number in itertools.count())
    (done := next(copies)).run(*request.param.split())
    return request.param.split(), [contents(starred), contents(done)], copies


def test_a_killed_command_leaves_all_of_its_work_or_none(attempt):
    command, states, copies = attempt
    seen = set()
    for step, project in enumerate(copies):
        if not killed(step, lambda: project.run(*command)):  # noqa: B023
            break
        writer(project.root, {})()
        seen.add(states.index(contents(project)))
    assert seen == {0, 1}


def test_a_command_on_a_full_disk_says_so_and_changes_nothing(attempt, monkeypatch):
    command, states, copies = attempt
    project, synced = next(copies), itertools.count()

    def fill(descriptor):
        if next(synced):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill)
    assert "No space left" in project.run(*command, status=2).err
    assert contents(project) == states[0]
