import errno
import os
import subprocess
import threading
from pathlib import Path

import pytest

from parity.model.base import FORMAT
from tests.support.workspace import PARITY, day

PAGES = {f"/p{number}.md": f"# Page {number}\n\nThis page is about part {number}.\n" for number in range(20)}


def snapshots(project):
    return sorted(path.parent.name for path in project.root.glob("snapshots/*/*/manifest.json"))


@pytest.mark.slow
def test_a_killed_read_resumes_without_downloading_again(project, serve):
    reached, release = threading.Event(), threading.Event()
    site = serve(PAGES | {"/p12.md": lambda request: reached.set() or (release.wait(60) and PAGES["/p12.md"])}).list()
    project.run("add", "peer", "p", f"{site.url}/llms.txt")
    with subprocess.Popen([*PARITY, "read", "p", "--connections", "1"], cwd=project.root) as reader:
        assert reached.wait(60)
        reader.kill()
    release.set()
    assert snapshots(project) == []
    next(project.root.glob(".parity/reads/p/**/p3.md")).write_text("cut short")
    assert project.json("read", "p", status=0)["peers"]["p"]["resumed"] == 11
    assert [path for path in PAGES if len(site.asked(path)) > 1] == ["/p3.md", "/p12.md"]
    assert project.rules("--audit") == []


@pytest.mark.slow
def test_two_reads_at_once_give_two_whole_snapshots_that_share_their_text(project, serve):
    project.run("add", "peer", "p", f"{serve(PAGES).list().url}/llms.txt")
    readers = [subprocess.Popen([*PARITY, "read", "p"], cwd=project.root, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [reader.wait() for reader in readers] == [0, 0]
    assert snapshots(project) == [day(0), f"{day(0)}.2"]
    assert len(list(project.root.glob("snapshots/p/**/*.md"))) == len(PAGES)
    assert project.rules("--audit") == []


@pytest.mark.slow
def test_marks_at_once_lose_nothing(project):
    project.write("peers/p.toml", "")
    rows = [f"r{number}" for number in range(4)]
    for row in rows:
        project.run("add", "row", row, "--description", "Anything.")
    markers = [
        subprocess.Popen([*PARITY, "mark", row, "p", "unread"], cwd=project.root, stdout=subprocess.DEVNULL)
        for row in rows
    ]
    assert [marker.wait() for marker in markers] == [0] * 4
    assert project.text("peers/p.toml").count("[readings.") == 4


@pytest.mark.parametrize(("owner", "call"), [(Path, "write_bytes"), (os, "fsync")])
def test_a_full_disk_harms_no_earlier_snapshot_and_the_next_run_works(starred, docs, monkeypatch, owner, call):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    docs.pages["/docs/help.md"] += "\nOr ring us.\n"
    before = starred.files()
    with monkeypatch.context() as patch:
        patch.setattr(owner, call, full)
        assert "No space left" in starred.run("read", "acme", status=2).err
    assert starred.files() == before
    starred.run("read", "acme")
    assert starred.rules("--audit") == []


def test_the_cache_is_safe_to_damage(starred):
    expected = starred.json("search", "acme", "timetable")
    for cache in starred.root.glob(".parity/*.db"):
        cache.write_text("rubbish " * 500)
    assert starred.json("search", "acme", "timetable") == expected


def test_a_manifest_holds_none_of_the_peers_words(starred):
    manifest = next(starred.root.glob("snapshots/acme/*/manifest.json")).read_text()
    assert not any(word in manifest for word in ("timetable", "Jobs", "receipt", "Page"))


def test_a_newer_format_is_refused_and_left_alone(starred):
    starred.replace("snapshots/acme/results.json", f'"format": {FORMAT}', '"format": 99')
    before = starred.files()
    assert "upgrade parity" in starred.run("build", status=2).err
    assert starred.files() == before
