"""Splits an AsciiDoc table into rows. The source may have one row or one cell on each line."""

import csv
import re
from collections.abc import Callable, Iterator

from parity.documents.markup.tables import SpanningCell

# The specifier before a cell's bar: `2*` repeats it, `2.3+` spans columns and rows, and the rest is style.
_SPECIFIER = re.compile(r"\s(?:(\d{0,3})(?:\.(\d{1,3}))?([+*]))?[<^>]?(?:\.[<^>])?[adehlms]?\Z")
_MOST_REPEATS = 20


def rows(
    lines: list[str], delimiter: str, attributes: str, words: Callable[[str], str]
) -> Iterator[list[SpanningCell]]:
    if delimiter[0] in ",:" or re.search(r"format=.?[ct]sv", attributes):
        separator = "\t" if "tsv" in attributes else ":" if delimiter[0] == ":" else ","
        yield from ([SpanningCell(words(text)) for text in _values(line, separator)] for line in lines)
        return
    chosen = re.search(r'separator="?([^\s",\]])', attributes)
    cells = list(_cells("\n".join(lines), chosen[1] if chosen else delimiter[0]))
    columns = _columns(attributes) or _first_line_width(cells)
    row: list[SpanningCell] = []
    # For each later row, the number of columns that cells from above cover.
    taken: dict[int, int] = {}
    number, width = 0, 0
    for cell in cells:
        row.append(cell._replace(text=words(cell.text)))
        width += cell.across
        for below in range(number + 1, number + min(cell.down, 100)):
            taken[below] = taken.get(below, 0) + cell.across
        if width >= columns:
            yield row
            number += 1
            row, width = [], taken.pop(number, 0)
    yield row


def _values(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return [line]


def _cells(text: str, bar: str) -> Iterator[SpanningCell]:
    pieces = re.split(rf"(?<!\\){re.escape(bar)}", f"\n{text}")
    specifiers = [_SPECIFIER.search(piece, max(0, len(piece) - 16)) for piece in pieces[:-1]]
    for at, piece in enumerate(pieces):
        following = specifiers[at] if at < len(specifiers) else None
        body = piece[: following.start() + 1] if following else piece
        if not at:
            yield from [SpanningCell(body)] if body.strip() else []
            continue
        own = specifiers[at - 1]
        across, down, kind = own.groups() if own else (None, None, None)
        cell = SpanningCell(body.replace(f"\\{bar}", bar))
        if kind == "*":
            yield from [cell] * max(1, min(int(across or 1), _MOST_REPEATS))
        else:
            yield cell._replace(down=int(down or 1), across=max(1, int(across or 1)))


def _columns(attributes: str) -> int:
    given = re.search(r'cols=(?:"([^"]*+)"|([^,\]]*+))', attributes)
    specifiers = re.split("[,;]", given[1] or given[2] or "") if given else []
    if len(specifiers) == 1 and re.fullmatch(r"\d{1,3}", specifiers[0]):
        return int(specifiers[0])
    return sum(int(times[1]) if (times := re.match(r" *(\d{1,3})\*", item)) else 1 for item in specifiers)


def _first_line_width(cells: list[SpanningCell]) -> int:
    last = next((at for at, cell in enumerate(cells) if "\n" in cell.text), len(cells))
    return sum(cell.across for cell in cells[: last + 1])
