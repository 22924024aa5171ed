"""Ranking on the labelled cells, what a bare `no` gets away with, and the order of `doubts`."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median
from typing import Any

from benchmarks import release
from benchmarks.measure import cost
from benchmarks.recordings import PEERS, Program, dates, labels
from tests.support.workspace import PARITY

_TYPED = ("--resume", "AGENTS.md", "hooks", "pre-commit", "sandbox network access", "run tasks on a schedule")
_Rows = list[dict[str, Any]]


def _sets() -> dict[str, _Rows]:
    held_out = Path(__file__).with_name("held_out.jsonl").read_text().splitlines()
    shared = {name: labels(f"search/{name}") for name in ("catalog.jsonl", "labels.jsonl")}
    return shared | {"held_out.jsonl": list(map(json.loads, held_out))}


def _cells(rows: _Rows, *verdicts: str) -> list[tuple[str, str, list[str]]]:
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


def _bare_nos(program: Program, cells: list[tuple[str, str, list[str]]]) -> int:
    """How many would count toward a star. One mark in the batch is refused, so none is saved."""
    marks = [{"row": name, "peer": peer, "verdict": "no"} for name, peer, _ in cells]
    done = program.mark([*marks, marks[0] | {"verdict": "ships"}])
    return sum(not mark["refused"] and not mark.get("close") for mark in done["marks"])


def _doubts(program: Program, has: list[tuple[str, str, list[str]]], lacks: list[tuple[str, str, list[str]]]) -> str:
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


def _speed(folder: Path, rows: _Rows) -> str:
    commands = [["--row", row["id"]] for row in rows] + [[query] for query in _TYPED]
    then, now = (
        median(cost([*program, "search", "claude-code", *words], folder / name).seconds for words in commands)
        for name, program in (("release", release.installed()), ("now", PARITY))
    )
    return f"{len(commands)} warm searches of claude-code: median {now:.2f} s, {now / then:.1f} times the release's"


def run(folder: Path) -> Iterator[str]:
    sets = _sets()
    shared, absent = sets["catalog.jsonl"] + sets["labels.jsonl"], labels("changes/absent.jsonl")
    has = _cells(shared, "ships", "part")
    lacks = _cells(shared, "no") + [(row["row"], peer, []) for row in absent for peer in row["peers"]]
    for name, command in (("release", release.installed()), ("now", PARITY)):
        program = Program(command, folder / name)
        for peer in PEERS:
            program.read(peer, dates(peer)[-1])
        program.write_rows([*(row for rows in sets.values() for row in rows), *absent])
        yield from (f"{name}: {label}, {_ranking(program, rows)}" for label, rows in sets.items())
        yield (
            f"{name}: a `no` without a note counts on {_bare_nos(program, has)} of {len(has)} cells that the peer has, "
            f"and on {_bare_nos(program, lacks)} of {len(lacks)} that it lacks"
        )
    yield _doubts(program, has, lacks)
    yield _speed(folder, sets["labels.jsonl"])
