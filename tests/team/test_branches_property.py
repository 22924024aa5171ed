"""Two branches each do random work, and are merged in either direction. Set MERGES=200 to try more seeds."""

import os
import random
import subprocess
from contextlib import suppress
from dataclasses import dataclass, field

import pytest

from parity.project.load import Project
from parity.storage.snapshots import SnapshotStore
from tests.support.models import KEY, Endpoint
from tests.support.templates import prepared_once

SEEDS = range(int(os.environ.get("MERGES", 4)))
TERMS = {"timetable": "cron", "receipts": "receipt", "airships": "zeppelin", "kites": "kite"}
pytestmark = pytest.mark.slow


@prepared_once
def two_peers(starred, docs):
    """Stars for `receipts` and `airships`, and an open cell for `kites`."""
    starred.run("add", "peer", "bolt", f"{docs.url}/llms.txt")
    starred.run("read", "bolt")
    for row in ("airships", "kites"):
        starred.run("add", "row", row, "--description", f"Flies {row}.", "--term", TERMS[row], "--command", "true")
    cells = [("receipts", "bolt"), ("airships", "acme"), ("airships", "bolt"), ("kites", "bolt")]
    starred.batch({"row": row, "peer": peer, "verdict": "no", "note": "Not it."} for row, peer in cells)
    starred.run("build")
    starred.commit()


def origin(name):
    """A rename only adds a suffix, so the first id of a row or peer can be told from any later one."""
    return name.partition("-")[0]


@dataclass
class Branch:
    """The work of one person. What they do depends on what their branch has so far."""

    name: str
    project: object
    docs: object
    dice: random.Random
    done: list = field(default_factory=list)

    def run(self, *arguments):
        # A refusal, such as of a `no` with an incomplete snapshot, is part of the work.
        assert self.project.run(*arguments, status=None).status < 2, arguments
        self.done.append(" ".join(arguments))

    def work(self):
        for _ in range(self.dice.randint(1, 4)):
            files = Project(self.project.root)
            row, peer = self.dice.choice(list(files.rows)), self.dice.choice(files.peer_ids)
            action = self.dice.choice("read read read mark mark draft rename rename remove build".split())
            getattr(self, action)(row, peer, files)
        if self.dice.random() < 0.7:
            self.build()

    def read(self, row, peer, files):
        self.docs.pages["/docs/help.md"] += f"\nThere is a {TERMS[origin(row)]} for {self.dice.random()} users.\n"
        self.run("read", peer)

    def mark(self, row, peer, files):
        verdict = self.dice.choice([["no"], ["no"], ["ships", "--quote", "They keep a log"]])
        self.run("mark", row, peer, *verdict, "--note", f"Seen on {self.name}.")

    def draft(self, row, peer, files):
        self.run("draft", peer, "--model", "reader")

    def rename(self, row, peer, files):
        kind, old = self.dice.choice([("row", row), ("peer", peer)])
        self.run("rename", kind, old, f"{old}-{self.name}")

    def remove(self, row, peer, files):
        if len(files.peer_ids) > 1 and self.dice.random() < 0.5:
            self.run("remove", "peer", peer)
        elif len(files.rows) > 1:
            self.run("remove", "row", row)

    def build(self, *_):
        self.run("build", "--accept", f"Removed on {self.name}.")


@dataclass
class Evidence:
    """What a working tree holds, by the first ids of its rows and peers."""

    readings: dict
    reads: dict
    rows: set

    @classmethod
    def of(cls, root):
        project, readings, reads = Project(root), {}, {}
        for peer in project.peer_ids:
            for row, reading in project.peer(peer).readings.items():
                readings.setdefault((origin(row), origin(peer)), set()).add(reading)
        for folder in (path for path in root.glob("snapshots/*") if path.is_dir()):
            store = SnapshotStore(root, folder.name)
            reads |= {(origin(folder.name), store.manifest(name).cost.ended): name for name in store.ids()}
        return cls(readings, reads, set(project.rows))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_merge_loses_no_evidence_and_makes_no_star(two_peers, docs, serve, monkeypatch, seed):
    project, dice = two_peers, random.Random(seed)
    monkeypatch.setenv("OPENAI_BASE_URL", Endpoint(serve()).url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    base, sides, story = Evidence.of(project.root), [], []
    for name in ("one", "two"):
        project.git("switch", "--create", name, "main")
        branch = Branch(name, project, docs, dice)
        branch.work()
        sides.append(Evidence.of(project.commit().root))
        story.append(branch.done)
    print(story)
    for ours, theirs in (("one", "two"), ("two", "one")):
        project.git("switch", "--discard-changes", "--detach", ours)
        with suppress(subprocess.CalledProcessError):
            project.git("merge", "--no-commit", theirs)
        assert_no_false_star(project, sides)
        built = project.run("build", "--accept", "Merged.", "--json", status=None)
        if built.status == 2:
            assert "both sides" in built.json["error"]["message"]
            same_cell = any(all(changed(base, side, cell) for side in sides) for cell in cells_of(base, *sides))
            assert same_cell or base.rows - sides[0].rows - sides[1].rows  # Or both renamed or removed one row.
        else:
            assert_nothing_lost(project, base, sides, built.json["findings"])
            assert_no_false_star(project, sides)
            assert "history" not in built.json["accepted"]
        if built.status == 0:
            assert not [item for item in project.json("check", "--audit")["findings"] if item["severity"] == "error"]
        project.git("reset", "--hard")
        project.git("clean", "--force", "-d")


def cells_of(*trees):
    return {cell for tree in trees for cell in tree.readings}


def changed(base, side, cell):
    return base.readings.get(cell) != side.readings.get(cell)


def assert_nothing_lost(project, base, sides, findings):
    merged, peers = Evidence.of(project.root), set(map(origin, Project(project.root).peer_ids))
    for cell in cells_of(*sides):
        # A side's own change wins, also if it is a removal.
        changes = [side.readings.get(cell, set()) for side in sides if changed(base, side, cell)]
        expected = set().union(*changes) if changes else base.readings[cell]
        assert expected <= merged.readings.get(cell, set()), cell
    reported = {origin(item["message"].partition(":")[0]) for item in findings if item["rule"] == "lost-snapshot"}
    for peer in peers:
        for (_, ended), name in (item for side in sides for item in side.reads.items() if item[0][0] == peer):
            # Of two reads with one id, only the later can stay.
            kept = [time for (other, time), same in merged.reads.items() if (other, same) == (peer, name)]
            assert max(kept, default=0) >= ended or peer in reported, (peer, name)


def assert_no_false_star(project, sides):
    """A star must rest, for every peer, on the latest read of either side."""
    checked = project.json("check")
    if not any(row["star"] for row in checked.get("rows", ())):
        return
    for peer in checked["peers"]:
        latest = max(ended for side in sides for name, ended in side.reads if name == origin(peer["id"]))
        store = SnapshotStore(project.root, peer["id"])
        assert store.manifest(peer["snapshot"]).cost.ended == latest
        text = "".join(store.text(page) for page in store.manifest(peer["snapshot"]).texts)
        for row in (row for row in checked["rows"] if row["star"]):
            cell = row["cells"][peer["id"]]
            added = text.count(f"There is a {TERMS[origin(row['id'])]} ")
            assert not added or cell["cleared"] or cell["note"].startswith("Seen on")
