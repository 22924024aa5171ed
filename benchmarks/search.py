"""The speed of a warm search, its ranking on labelled cells, the check of a `no`, and the order of `doubts`."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median
from typing import Any

from benchmarks import release
from benchmarks.measure import cost
from benchmarks.recordings import PEERS, Program, dates, labels
from tests.support.workspace import PARITY

_BASELINE = "1.1"
_TYPED = ("--resume", "AGENTS.md", "hooks", "pre-commit", "sandbox network access", "run tasks on a schedule")
_Rows = list[dict[str, Any]]
# Each cell's row, its peer, and the pages that show the capability.
_Cells = list[tuple[str, str, list[str]]]


def _sets() -> dict[str, _Rows]:
    held_out = Path(__file__).with_name("held_out.jsonl").read_text().splitlines()
    shared = {name: labels(f"search/{name}") for name in ("catalog.jsonl", "labels.jsonl")}
    return shared | {"held_out.jsonl": list(map(json.loads, held_out))}


def _cells(rows: _Rows, *verdicts: str) -> _Cells:
    cells = ((row["id"], peer, cell) for row in rows for peer, cell in row["cells"].items())
    return [(name, peer, cell["pages"]) for name, peer, cell in cells if cell["verdict"] in verdicts]


def _ranking(program: Program, rows: _Rows) -> str:
    ranks = []
    for name, peer, right in _cells(rows, "ships", "part"):
        pages = dict.fromkeys(
            hit["page"].partition("?")[0] for hit in program.json("search", peer, "--row", name)["hits"]
        )
        ranks.append(next((rank for rank, page in enumerate(pages, 1) if page in right), 0))
    mrr = sum(1 / rank for rank in ranks if rank) / len(ranks)
    return f"{len(ranks)} cells: hit@1 {ranks.count(1)}, hit@5 {sum(0 < rank <= 5 for rank in ranks)}, MRR@10 {mrr:.3f}"


def _bare_nos(program: Program, cells: _Cells) -> int:
    """On how many cells a `no` without a note would count toward a star. One invalid mark keeps the batch unsaved."""
    marks = [{"row": name, "peer": peer, "verdict": "no"} for name, peer, _ in cells]
    done = program.mark([*marks, marks[0] | {"verdict": "ships"}])
    return sum(not mark["refused"] and not mark.get("close") for mark in done["marks"])


def _doubts(program: Program, has: _Cells, lacks: _Cells) -> str:
    for peer in PEERS:
        program.type_readings(peer, {name: "no" for name, other, _ in has + lacks if other == peer})
    order = {(item["row"], item["peer"]): rank for rank, item in enumerate(program.json("doubts")["doubts"])}
    wrong, right = ([order.get(cell[:2], len(order)) for cell in cells] for cells in (has, lacks))
    above = mean(1 if one < other else 0.5 if one == other else 0 for one in wrong for other in right)
    return (
        f"doubts, with every cell typed as `no`: a wrong one is above a right one {above:.1%} of the time; it lists "
        f"{sum(rank < len(order) for rank in wrong)} of {len(wrong)} wrong and "
        f"{sum(rank < len(order) for rank in right)} of {len(right)} right"
    )


def _speed(old: Program, new: Program, folder: Path, rows: _Rows) -> str:
    queries = [["--row", row["id"]] for row in rows] + [[query] for query in _TYPED]
    commands = [["search", "claude-code", *query] for query in queries]
    # This also warms the caches. Neither program caches anything for one query.
    same = sum(old.json(*command)["hits"] == new.json(*command)["hits"] for command in commands)
    # In turn, so that a busy moment slows both alike.
    times = [
        [cost([*program, *command], folder / name).seconds for name, program in _programs().items()]
        for command in commands
    ]
    then, now = map(median, zip(*times, strict=True))
    return (
        f"{len(commands)} warm searches of claude-code, {same} with the same results as in {_BASELINE}: "
        f"median {now:.2f} s against {then:.2f} s, ratio {now / then:.2f}"
    )


def _programs() -> dict[str, list[str]]:
    return {_BASELINE: release.installed(_BASELINE), "now": PARITY}


def run(folder: Path) -> Iterator[str]:
    sets = _sets()
    shared, absent = sets["catalog.jsonl"] + sets["labels.jsonl"], labels("changes/absent.jsonl")
    has = _cells(shared, "ships", "part")
    lacks = _cells(shared, "no") + [(row["row"], peer, []) for row in absent for peer in row["peers"]]
    old, new = (Program(command, folder / name) for name, command in _programs().items())
    for program, peers in ((old, ["claude-code"]), (new, PEERS)):
        for peer in peers:
            program.read(peer, dates(peer)[-1])
        program.write_rows([*(row for rows in sets.values() for row in rows), *absent])
    yield _speed(old, new, folder, sets["labels.jsonl"])
    yield from (f"{label}, {_ranking(new, rows)}" for label, rows in sets.items())
    yield (
        f"a `no` without a note counts on {_bare_nos(new, has)} of {len(has)} cells that the peer has, "
        f"and on {_bare_nos(new, lacks)} of {len(lacks)} that it lacks"
    )
    yield _doubts(new, has, lacks)
