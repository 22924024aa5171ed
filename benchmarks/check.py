"""`parity check` in a fresh clone, against the bare pytest run of the same witnesses."""

import json
import random
import re
import shutil
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.measure import Cost, cost, in_turn
from benchmarks.recordings import PEERS, add_and_read, dates, new_project
from parity.project.load import Project
from parity.project.peer import PeerState
from tests.support.workspace import PARITY, Workspace


def build_project(folder: Path, rows: int, peers: int) -> Workspace:
    """Real peers, with half of the cells quoted and half searched. Witnesses that do nothing are the worst case."""
    project, dice, marks, vocabulary = new_project(folder), random.Random(1), [], set()
    for number in range(peers):
        peer = PEERS[number % len(PEERS)]
        name = f"{peer}-{number // len(PEERS)}"
        add_and_read(project, name, peer, dates(peer)[-1])
        for entry in PeerState(Project(folder), name).text().snapshot.unread:
            project.run("exclude", name, entry.url, "--reason", "Not recorded.")
        sentences = [
            (url, text)
            for url, page in PeerState(Project(folder), name).text()
            for text in page.sentences
            if 60 < len(text) < 200 and re.search("[a-z]", text)
        ]
        for row in range(rows):
            url, quote = dice.choice(sentences)
            verdict = (
                {"verdict": "ships", "page": url, "quote": quote}
                if (row + number) % 2
                else {"verdict": "no", "note": "Not it."}
            )
            marks.append({"row": f"r{row}", "peer": name} | verdict)
            vocabulary |= set(re.findall(r"\b[a-z]{5,} [a-z]{5,}\b", quote))
    terms = sorted(vocabulary)
    tables = (
        f'[rows.r{n}]\ndescription = "Row {n}."\nterms = {json.dumps(dice.sample(terms, 3))}\n'
        f'witness = ["witnesses/test_all.py::test_{n}"]\n'
        for n in range(rows)
    )
    project.write("witnesses/capabilities.toml", "".join(tables))
    project.write("witnesses/test_all.py", "".join(f"def test_{n}(): assert {n + 1}\n" for n in range(rows)))
    project.write(".gitignore", "__pycache__\n")
    project.batch(marks)
    return project.commit()


def _fresh(clone: Path, command: list[str]) -> Cost:
    for cache in (".parity", ".pytest_cache", "witnesses/__pycache__"):
        shutil.rmtree(clone / cache, ignore_errors=True)
    return cost(command, clone)


def run(folder: Path) -> Iterator[str]:
    times = []
    for rows, peers in ((48, 5), (480, 10)):
        project = build_project(folder / f"{rows}", rows, peers)
        unbuilt = project.clone(folder / f"{rows}-unbuilt").root
        project.run("build")
        built = project.commit().clone(folder / f"{rows}-built").root
        pytest, parity, never, as_json = in_turn(
            5,
            partial(_fresh, built, [sys.executable, "-m", "pytest", "-q", "witnesses"]),
            partial(_fresh, built, [*PARITY, "check"]),
            partial(_fresh, unbuilt, [*PARITY, "check"]),
            partial(_fresh, unbuilt, [*PARITY, "check", "--json"]),
        )
        times.append(parity.seconds)
        yield (
            f"{rows} rows by {peers} peers: pytest {pytest.seconds:.2f} s, check {parity.seconds:.2f} s, "
            f"ratio {parity.seconds / pytest.seconds:.2f}, {parity.megabytes:.0f} MB; "
            f"never built {never.seconds:.2f} s, {never.megabytes:.0f} MB, with --json {as_json.seconds:.2f} s"
        )
    yield f"20 times the cells took {times[1] / times[0]:.1f} times as long"
