"""What reaches a reviewer after a model has read first, and what `factcheck` finds in three real tables.

It uses the model in PARITY_MODEL, or the command in MODEL_COMMAND.
"""

import os
import shutil
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.changes import PAIRS, marked_then_read
from benchmarks.recordings import Program, labels
from parity.model.ids import slug
from tests.support.workspace import PARITY, SHARED

_TABLES = {
    "niquests": ("niquests.md", "niquests"),
    "agenda": ("agenda.md", "Agenda"),
    "litestar": ("litestar.csv", "Litestar"),
}
_VERDICTS = {"yes": "ships", "part": "part", "no": "no"}
_Case = dict[str, Any]


def _model() -> list[str]:
    command = os.environ.get("MODEL_COMMAND")
    return [*(["--model-command", command] if command else []), "--max-calls", "1000"]


def _agent_cases() -> list[_Case]:
    """A case with `pages` is a gain."""
    absent = [row | {"peer": peer} for row in labels("changes/absent.jsonl") for peer in row["peers"]]
    return labels("changes/appeared.jsonl") + absent


def _library_cases() -> list[_Case]:
    """A row has only its title. Cells whose label became `part` are too arguable to count either way."""
    cells = [cell for cell in labels("fields/cells.jsonl") if cell["label_old"] == "no" and cell["label"] != "part"]
    cases = {}
    for case in cells + labels("fields/gains.jsonl"):
        gain = {"pages": case["paths"]} if case.get("label") != "no" else {}
        name = slug(case["row"])
        cases[name, case["peer"]] = {"row": name, "peer": case["peer"], "description": case["row"], "terms": []} | gain
    return list(cases.values())


def _settle(program: Program, peer: str) -> None:
    """The recordings lack the code that some pages include."""
    for page in program.json("read", peer)["peers"][peer]["pages"]:
        if page["state"] in ("failed", "outside"):
            partial = ["--partial"] if page["reason"] == "partial" else []
            program.json("exclude", peer, page["url"], "--reason", "Not recorded.", *partial)


def prepare(folder: Path) -> None:
    """A project for each peer, whose cells were all marked `no` at the older date, and read again at the newer."""
    for peer in PAIRS:
        cases = [case for case in _agent_cases() if case["peer"] == peer]
        marks = [{"row": case["row"], "verdict": "no", "note": "Not it."} for case in cases]
        marked_then_read(Program(PARITY, folder / peer), peer, marks, cases)
    for peer in sorted({case["peer"] for case in _library_cases()}):
        program, docs = Program(PARITY, folder / peer), folder / peer / "docs"
        cases = [case for case in _library_cases() if case["peer"] == peer]
        shutil.copytree(SHARED / "fields" / peer / "old", docs)
        program.json("add", "peer", peer, "docs")
        _settle(program, peer)
        program.write_rows(cases)
        program.json("suggest", "--accept-terms", "--no-model")
        program.mark([{"row": case["row"], "peer": peer, "verdict": "no", "note": "Not it."} for case in cases])
        shutil.rmtree(docs)
        shutil.copytree(SHARED / "fields" / peer / "new", docs)
        _settle(program, peer)


def _count_queue(program: Program, cases: list[_Case]) -> Counter[str]:
    queue, tally = {item["row"]: item for item in program.json("review")["queue"]}, Counter[str]()
    for case in cases:
        item = queue.get(case["row"])
        shown = [source["page"] for source in (item["draft"], *item["leads"][:5]) if source] if item else []
        if "pages" in case:
            proved = any(page.endswith(path) for page in shown for path in case["pages"])
            tally.update(gains=1, reached=bool(item), proved=proved)
        else:
            tally.update(true=1, alarms=bool(item))
    return tally


def _calls(done: dict[str, Any]) -> Counter[str]:
    kinds = ("confirmed", "cleared", "drafted", "dropped", "unchanged", "failed")
    return Counter(
        cells=sum(len(done[kind]) for kind in kinds), calls=done["calls"], distrusted=done["controls"] == "failed"
    )


def watching(folder: Path) -> Iterator[str]:
    for name, cases in (("agents", _agent_cases()), ("libraries", _library_cases())):
        before, after = Counter[str](), Counter[str]()
        for peer in sorted({case["peer"] for case in cases}):
            program, own = Program(PARITY, folder / peer), [case for case in cases if case["peer"] == peer]
            before += _count_queue(program, own)
            after += _calls(program.json("draft", *_model()))
            after += _count_queue(program, own)
        for label, tally in (("no model", before), ("after draft", after)):
            yield (
                f"{name}, {label}: of {tally['gains']} gains, {tally['reached']} reach the reviewer, {tally['proved']} "
                f"with a labelled proving page; so do {tally['alarms']} of {tally['true']} true `no` cells"
            )
        yield f"{name}: {after['calls']} calls for {after['cells']} cells; {after['distrusted']} failed the controls"


def tables(folder: Path) -> Iterator[str]:
    tally = Counter[str]()
    for field, (file, ours) in _TABLES.items():
        cells = [cell for cell in labels("fields/cells.jsonl") if cell["field"] == field]
        peers = sorted({cell["peer"] for cell in cells})
        program = Program(PARITY, folder / field)
        shutil.copy(SHARED / "tables/real" / file, folder / field)
        sources = [f"--source={peer}={SHARED / 'fields' / peer / 'new'}" for peer in peers]
        found = program.json("factcheck", file, "--ours", ours, *sources, "--keep", *_model())
        wrong = {(cell["row"], cell["peer"]) for cell in found["wrong"]}
        # A `no` can be recorded only once no page is unread.
        for peer in peers:
            _settle(program, peer)
        done = program.json("draft", *_model())
        rows = {row["id"]: row["cells"] for row in program.json("check")["rows"]}
        tally.update(calls=found["calls"] + done["calls"], cells=len(rows) * len(peers))
        for cell in cells:
            key, is_right = (slug(cell["row"]), cell["peer"]), cell["table"] == cell["label"]
            if is_right:
                judged = rows[key[0]][key[1]]
                stands = judged["state"] == "standing" and judged["verdict"] == _VERDICTS[cell["label"]]
                tally.update(right=1, evidence=stands, sure_right=cell["sure"], accused=cell["sure"] and key in wrong)
            elif cell["table"] == "no":
                kind = "sure" if cell["sure"] else "arguable"
                tally.update({kind: 1, f"{kind} named": key in wrong})
    yield (
        f"factcheck names {tally['sure named']} of {tally['sure']} surely wrong `no` cells, {tally['arguable named']} "
        f"of {tally['arguable']} arguably wrong ones, and {tally['accused']} of {tally['sure_right']} surely right ones"
    )
    yield f"{tally['evidence']} of {tally['right']} right cells get their evidence with no keystroke"
    yield f"tables: {tally['calls']} calls for {tally['cells']} cells"


def run(folder: Path) -> Iterator[str]:
    if not (os.environ.get("PARITY_MODEL") or os.environ.get("MODEL_COMMAND")):
        yield "skipped: set PARITY_MODEL or MODEL_COMMAND"
        return
    prepare(folder)
    yield from watching(folder)
    yield from tables(folder)
