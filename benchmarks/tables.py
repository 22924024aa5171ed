"""A table of 500 rows by 20 peers, adopted, checked and synced, against one of a tenth of the rows."""

import itertools
import random
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import Cost, cost
from tests.support.workspace import PARITY, Workspace

PEERS = [f"peer{number}" for number in range(20)]
_ROUNDS = 3
_STEPS = ("adopt", "check", "sync --links")


def _table(rows: int) -> str:
    """Every peer is said to lack every tenth row."""
    dice = random.Random(0)
    lines = [["Feature", "Ours", *PEERS], ["---"] * (len(PEERS) + 2)]
    for row in range(rows):
        cells = ("❌" if row % 10 == 0 else dice.choice(["✅", "❌", "✅ (beta)", "partial"]) for _ in PEERS)
        lines.append([f"Feature {row}", "✅", *cells])
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _contradict(project: Workspace, rows: int) -> None:
    quotes = {f"feature-{row}": f"It has feature {row} built in." for row in range(0, rows, 10)}
    for peer in PEERS:
        project.write(f"recording/{peer}.example/llms.txt", "# Docs\n\n- [All](/all.md)\n")
        project.write(f"recording/{peer}.example/all.md", "\n\n".join(["# Features", *quotes.values()]))
        project.run("add", "peer", peer, f"https://{peer}.example/llms.txt")
    project.run("read", "--all", "--from", "recording")
    cells = itertools.product(quotes, PEERS)
    project.batch([{"row": row, "peer": peer, "verdict": "ships", "quote": quotes[row]} for row, peer in cells])


def _round(folder: Path, rows: int) -> list[Cost]:
    project = Workspace(folder)
    project.write("README.md", _table(rows))
    adopting = cost([*PARITY, "adopt", "README.md", "--ours", "Ours"], folder)
    _contradict(project, rows)
    syncing = cost([*PARITY, "sync", "--links"], folder)
    assert project.text("README.md").count("#:~:text=") == rows // 10 * len(PEERS)
    return [adopting, cost([*PARITY, "check"], folder), syncing]


def run(folder: Path) -> Iterator[str]:
    rounds = [[_round(folder / f"{rows}-{number}", rows) for rows in (50, 500)] for number in range(_ROUNDS)]
    for at, step in enumerate(_STEPS):
        small, large = (median(sizes[size][at].seconds for sizes in rounds) for size in (0, 1))
        memory = max(sizes[1][at].megabytes for sizes in rounds)
        yield f"{step}: 500 rows {large:.2f} s, {memory:.0f} MB; 50 rows {small:.2f} s; ratio {large / small:.1f}"
