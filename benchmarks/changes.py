"""Real changes in the five peers' docs: what reopens a `no`, what raises a notice, and what `gaps` lists."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks import release
from benchmarks.drift import sampled_quotes
from benchmarks.recordings import Program, labels
from tests.support.workspace import PARITY

PAIRS = {
    "claude-code": ("2026-07-10", "2026-08-22"),
    "cursor": ("2026-07-10", "2026-08-22"),
    "codex": ("2026-05-29", "2026-07-09"),
    "hermes": ("2026-06-19", "2026-07-20"),
    "omp": ("2026-06-01", "2026-07-05"),
}
_Case = dict[str, Any]


def marked_then_read(program: Program, peer: str, marks: list[_Case], rows: list[_Case]) -> None:
    """Marks at the older date, and reads the newer."""
    old, new = PAIRS[peer]
    program.read(peer, old)
    program.write_rows(rows)
    program.mark([{"peer": peer} | mark for mark in marks])
    program.read(peer, new)


def _watching(command: list[str], folder: Path) -> str:
    gained = labels("changes/appeared.jsonl")
    absent = [row | {"peer": peer} for row in labels("changes/absent.jsonl") for peer in row["peers"]]
    reopened, proved, alarms, to_read = 0, 0, 0, 0
    for peer in PAIRS:
        program, cases = Program(command, folder / peer), [case for case in gained + absent if case["peer"] == peer]
        marked_then_read(
            program, peer, [{"row": case["row"], "verdict": "no", "note": "Not it."} for case in cases], cases
        )
        queue = {item["row"]: item for item in program.json("review")["queue"]}
        for case in (case for case in cases if case["row"] in queue):
            # Release 1.0 has no leads, so all its hits count.
            item = queue[case["row"]]
            shown = item["leads"][:5] if "leads" in item else item["hits"]
            if "pages" in case:
                reopened += 1
                proved += any(lead["page"] in case["pages"] for lead in shown)
            else:
                alarms += 1
                to_read += len(shown)
    return (
        f"of {len(gained)} gains, {reopened} reopen, {proved} with a proving page at hand; "
        f"of {len(absent)} true `no` cells, {alarms} reopen, with {to_read} passages to read"
    )


def _notices(folder: Path) -> str:
    cases = [case for case in labels("changes/notices.jsonl") if "notice_page" not in case]
    tally: dict[str, list[bool]] = defaultdict(list)
    for peer, (old, _) in PAIRS.items():
        own = [case for case in cases if case["peer"] == peer]
        others = sampled_quotes(peer, old, random.Random(f"notices {peer}"))
        quotes = own + [{"row": f"r{n}", "page": url, "quote": quote} for n, (url, quote) in enumerate(others)]
        program = Program(PARITY, folder / peer)
        marks = [
            {"row": item["row"], "verdict": "ships", "page": item["page"], "quote": item["quote"]} for item in quotes
        ]
        marked_then_read(
            program, peer, marks, [{"row": item["row"], "description": "A row.", "terms": []} for item in quotes]
        )
        for at, row in enumerate(program.json("check")["rows"]):
            cell = row["cells"][peer]
            if at < len(own) or cell["state"] == "standing":
                tally["limited" if at < len(own) else "other"].append(bool(cell["notices"]))
    limited, other = tally["limited"], tally["other"]
    return (
        f"notices: {sum(limited)} of {len(limited)} caught; "
        f"{sum(other)} of {len(other)} other surviving quotes flagged ({sum(other) / len(other):.1%})"
    )


def _gaps(command: list[str], folder: Path) -> str:
    """With the search labels' rows. A page that one of them is labelled as being about does not count as new."""
    rows = labels("search/labels.jsonl")
    labelled = {url for row in rows for cell in row["cells"].values() for url in cell["pages"]}
    new, named = [], []
    for peer, (old, date) in PAIRS.items():
        program = Program(command, folder / peer)
        program.read(peer, old)
        program.read(peer, date)
        program.write_rows(rows)
        listed = {page["page"] for page in program.json("gaps")["uncovered"]}
        added = set(program.json("diff", peer)["added"]) - labelled
        new += [
            case["pages"][0] in listed
            for case in labels("changes/appeared.jsonl")
            if case["peer"] == peer and case["pages"][0] in added
        ]
        held_out = [json.loads(line) for line in Path(__file__).with_name("held_out.jsonl").read_text().splitlines()]
        if peer in ("claude-code", "cursor"):
            program.write_rows(held_out)
            listed = {page["page"] for page in program.json("gaps")["uncovered"]}
            named += [row["cells"][peer]["pages"][0] in listed for row in held_out if peer in row["cells"]]
    return f"lists {sum(new)} of {len(new)} new feature pages, and {sum(named)} of {len(named)} that a row is about"


def run(folder: Path) -> Iterator[str]:
    for name, command in (("release", release.installed()), ("now", PARITY)):
        yield f"{name}: {_watching(command, folder / name / 'watching')}"
        yield f"{name}: gaps {_gaps(command, folder / name / 'gaps')}"
    yield _notices(folder / "notices")
