"""Reads measured outcomes from CSV, a workbook or JSON lines."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from parity.errors import ParityError
from parity.model.comparison import Attempt
from parity.tables.plain import read_lines, read_text

_REQUIRED = ("task", "arm", "outcome")
_OUTCOMES: dict[str, Literal["pass", "fail", "error"]] = {
    **dict.fromkeys(("pass", "passed"), "pass"),
    **dict.fromkeys(("fail", "failed"), "fail"),
    **dict.fromkeys(("error", "errored"), "error"),
}
_NOT_REPORTED = ("", "-", "n/a", "na", "#n/a", "null", "none", "nan")


def read_attempts(file: Path, shown_as: str) -> list[Attempt]:
    try:
        return _attempts(list(_records(file)))
    except ParityError as error:
        error.file = error.file or shown_as
        raise


def _error(line: int, message: str, hint: str) -> ParityError:
    return ParityError(message, line=line, hint=hint)


def _records(file: Path) -> Iterator[tuple[int, dict[str, str]]]:
    text = "" if file.suffix.lower() == ".xlsx" else read_text(file)
    if text.lstrip().startswith("{") or file.suffix.lower() in (".jsonl", ".ndjson"):
        lines = enumerate(text.split("\n"), 1)
        yield from ((number, _json_record(number, line)) for number, line in lines if line.strip())
        return
    for grid in read_lines(file):
        for at, header in enumerate(grid):
            names = [cell.lower() for cell in header.cells]
            if set(_REQUIRED) <= set(names):
                for line in (line for line in grid[at + 1 :] if line.cells != header.cells):
                    if any(line.cells[len(names) :]):
                        hint = "quote the cell that contains the separator"
                        raise _error(line.number, "this line has more cells than the header", hint)
                    yield line.number, dict(zip(names, line.cells, strict=False))
                return
    raise _error(1, "no header has the columns task, arm and outcome", "give the columns these names")


def _json_record(number: int, line: str) -> dict[str, str]:
    hint = "write one object on each line"
    try:
        record = json.loads(line)
    except ValueError as error:
        raise _error(number, f"not valid JSON: {getattr(error, 'msg', error)}", hint) from None
    if not isinstance(record, dict):
        raise _error(number, "this line is not a JSON object", hint)
    return {key.strip().lower(): "" if value is None else str(value).strip() for key, value in record.items()}


def _attempts(records: list[tuple[int, dict[str, str]]]) -> list[Attempt]:
    if not records:
        raise _error(1, "the file has no attempts", "add a line for each task and arm")
    numbers = [record.get(name, "") for _, record in records for name in ("seconds", "cost")]
    decimal_comma = any(re.search(r",(?:\d{1,2}|\d{4,})\b|\b0,|\.\d{3},", text) for text in numbers)
    attempts = []
    lines: dict[tuple[str, str], int] = {}
    families: dict[str, str] = {}
    arms: dict[str, str] = {}
    for line, record in records:
        task, arm, outcome = (record.get(name, "") for name in _REQUIRED)
        family = record.get("family", "")
        if not task or not arm:
            raise _error(line, f"the {'arm' if task else 'task'} is blank", "fill it in, or delete the line")
        if outcome.lower() not in _OUTCOMES:
            raise _error(line, f"the outcome {outcome!r} is unknown", "write pass, fail or error")
        arm = arms.setdefault(arm.lower(), arm)
        if (first := lines.setdefault((task, arm), line)) != line:
            hint = "keep one, or give repeats their own task ids and one family"
            raise _error(line, f"{arm} attempted {task} on line {first} already", hint)
        if family and families.setdefault(task, family) != family:
            raise _error(line, f"{task} is in the families {families[task]!r} and {family!r}", "choose one")
        seconds, cost = (_number(line, name, record.get(name, ""), decimal_comma) for name in ("seconds", "cost"))
        attempts.append(Attempt(task, arm, _OUTCOMES[outcome.lower()], seconds, cost, record.get("reason", ""), family))
    return attempts


def _number(line: int, name: str, text: str, decimal_comma: bool) -> float | None:
    if text.lower() in _NOT_REPORTED:
        return None
    plain = re.sub(r"[\s'$€£]", "", text)
    if decimal_comma and "," in plain:
        plain = plain.replace(".", "").replace(",", ".")
    elif re.fullmatch(r"\d{1,3}(?:,\d{3})+\.\d+", plain):
        plain = plain.replace(",", "")
    if not re.fullmatch(r"\+?(?:\d{1,15}\.?\d*|\.\d+)(?:[eE][+-]?\d\d?)?", plain):
        hint = "write a plain number, not below zero and without grouping, such as 1234.5"
        raise _error(line, f"{name} is {text!r}, which is not clearly a number", hint)
    return float(plain)
