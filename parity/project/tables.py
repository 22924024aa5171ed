"""Reads the tables that people keep, as grids of text: Markdown, CSV, TSV and xlsx."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from parity.errors import ParityError
from parity.text.decoding import decode

_RULE = re.compile(r"\s*\|?\s*:?-+:?\s*(?:\|\s*:?-+:?\s*)*\|?\s*")


@dataclass(frozen=True)
class Line:
    number: int
    cells: list[str]


Grid = list[Line]


def read_text(file: Path) -> str:
    try:
        text = decode(file.read_bytes())
    except OSError as error:
        raise ParityError(f"cannot be read: {error.strerror}", file=str(file), hint="check the path") from None
    if text is None:
        raise ParityError("this is not a text file", file=str(file), hint="save it as CSV or xlsx")
    return text


def read_grids(file: Path) -> list[Grid]:
    """Every table in the file, without its empty rows."""
    if file.is_file() and file.read_bytes()[:2] == b"PK" and file.suffix.lower() not in (".csv", ".tsv", ".md"):
        grids = _sheets(file)
    else:
        text = read_text(file)
        grids = _markdown(text) or [_delimited(file, text)]
    tidied = ([Line(line.number, [" ".join(cell.split()) for cell in line.cells]) for line in grid] for grid in grids)
    return [[line for line in grid if any(line.cells)] for grid in tidied]


def _markdown(text: str) -> list[Grid]:
    from parity.text.commonmark import plain_cell

    # Blank out code and comments, keeping the line numbers.
    hidden = re.compile(r"^\s*(```|~~~).*?^\s*\1|<!--.*?-->", re.M | re.S)
    lines = hidden.sub(lambda match: "\n" * match[0].count("\n"), text).split("\n")
    rules = [at for at, line in enumerate(lines) if at and "|" in line and _RULE.fullmatch(line)]
    grids = []
    for rule, following in zip(rules, [*rules[1:], len(lines) + 1], strict=False):
        grid = []
        for at in (rule - 1, *range(rule + 1, following - 1)):
            if "|" in lines[at]:
                cells = re.split(r"(?<!\\)\|", re.sub(r"^\s*\||(?<!\\)\|\s*$", "", lines[at]))
                grid.append(Line(at + 1, [plain_cell(cell) for cell in cells]))
            elif lines[at].strip():
                break
        grids.append(grid)
    return grids


def _delimited(file: Path, text: str) -> Grid:
    declared = re.match(r'"?sep=(.)"?\n', text, re.I)
    body = "\n" + text[declared.end() :] if declared else text
    candidates, fault = [], None
    for delimiter in declared[1] if declared else ",;\t|:":
        reader = csv.reader(io.StringIO(body), delimiter=delimiter, skipinitialspace=delimiter != "\t")
        try:
            candidates.append([Line(reader.line_num, cells) for cells in reader])
        except csv.Error as error:
            fault = ParityError(str(error), file=str(file), line=reader.line_num, hint="look for an unclosed quote")
    if fault and not candidates:
        raise fault
    return max(candidates, key=_evenness)


def _evenness(grid: Grid) -> tuple[int, int]:
    """The right separator gives many lines the same width. csv.Sniffer is misled by a title line."""
    widths = Counter(len(line.cells) for line in grid if len(line.cells) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _sheets(file: Path) -> list[Grid]:
    from openpyxl import load_workbook

    try:
        sheets = load_workbook(io.BytesIO(file.read_bytes()), data_only=True).worksheets
    except Exception:  # openpyxl lets zip, XML and lookup errors through as they come.
        raise ParityError(
            "this is not a readable xlsx workbook", file=str(file), hint="save it as xlsx or CSV"
        ) from None
    return [
        [Line(at, ["" if value is None else str(value) for value in row]) for at, row in enumerate(sheet.values, 1)]
        for sheet in sheets
        if sheet.sheet_state == "visible"
    ]
