"""Splits an AsciiDoc document into blocks."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import takewhile

from parity.documents.blocks import aside, code, heading, prose, row
from parity.documents.formats.asciidoc.inline import ATTRIBUTE_ENTRY, Inline
from parity.documents.formats.markdown import commonmark
from parity.documents.markup.tables import SpanningCell, with_spanning_cells
from parity.documents.page import Block

# Delimiters of the blocks whose lines are not read as AsciiDoc. Other delimiters only end a paragraph.
_VERBATIM = re.compile(r"-{4,}+$|\.{4,}+$|/{4,}+$|\+{4,}+$|[|,:!]={3,}+$|```")
_NO_TEXT = re.compile(
    r"(?:={4,}+|\*{4,}+|_{4,}+|--|\+|'{3,}+|<<<|(?:ifn?def|ifeval|endif)::[^\[]*+\[\]|ifeval::.*|(?:toc|include)::.*)$"
)
_ONE_LINE_CONDITION = re.compile(r"ifn?def::[^\[]*+\[(.+)\]$")
_ATTRIBUTES = re.compile(r"\[(?:\[[^\[\]]*+\]|(?:[\w#.%\",{][^\[\]]*+)?)\]$")
_HEADING = re.compile(r"(={1,6}|#{1,6}) ++(\S.*)")
_ITEM = re.compile(r"[ \t]*+(?:[*.]{1,5}|-|\d++\.|<(?:\d++|\.)>) ++(?=\S)|(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION): ")
_TERM = re.compile(r"(?<=[^\s:])(?::{2,4}|;;)(?= |$)")
_TITLE = re.compile(r"\.(?=\.?[^\s.])|(?=(?:image|video|audio)::)")
_STRUCTURE = (_VERBATIM, _NO_TEXT, _ATTRIBUTES)
_SHOWN_ATTRIBUTES = ("description", "navtitle", "subtitle", "summary")
# The specifier before a cell's bar: `2*` repeats it, `2.3+` spans columns and rows, and the rest is style.
_SPECIFIER = re.compile(r"\s(?:(\d{0,3})(?:\.(\d{1,3}))?([+*]))?[<^>]?(?:\.[<^>])?[adehlms]?\Z")
_MOST_REPEATS = 20


class BlockReader:
    """Reads both branches of a condition, since only the build knows which is shown."""

    def __init__(self) -> None:
        self._inline = Inline()
        self._paragraph: list[str] = []
        # The `[...]` lines above the next block.
        self._attributes = ""
        self._is_literal = False

    def blocks(self, lines: list[str]) -> Iterator[Block]:
        rest = (line.rstrip() for line in lines)
        for line in rest:
            if delimiter := _VERBATIM.match(line):
                yield from self._end_paragraph()
                yield from self._verbatim(delimiter[0], list(takewhile(delimiter[0].__ne__, rest)))
            elif not line.startswith("//"):
                condition = _ONE_LINE_CONDITION.match(line)
                yield from self._line(condition[1] if condition else line)
        yield from self._end_paragraph()

    def _line(self, line: str) -> Iterator[Block]:
        if self._paragraph and self._is_literal and line:
            self._paragraph.append(line)
        elif not line or _NO_TEXT.match(line):
            yield from self._end_paragraph()
        elif _ATTRIBUTES.match(line):
            yield from self._end_paragraph()
            self._attributes = (self._attributes + line)[-2000:]
            self._inline.asides += re.findall(r'(?:title|caption)="([^"]*+)"', line)
        elif item := _ITEM.match(line):
            yield from self._end_paragraph()
            self._paragraph.append(line[item.end() :])
        elif self._paragraph and not _TERM.search(line):
            self._paragraph.append(line)
        else:
            yield from self._end_paragraph()
            yield from self._first_line(line)

    def _first_line(self, line: str) -> Iterator[Block]:
        if entry := ATTRIBUTE_ENTRY.match(line):
            self._inline.define(entry[1], entry[2] or "")
            yield prose(self._inline.words(entry[2] or "") if entry[1] in _SHOWN_ATTRIBUTES else "")
        elif title := _HEADING.match(line):
            self._attributes = ""
            yield heading(self._inline.words(title[2].rstrip("= ")), len(title[1]))
        elif caption := _TITLE.match(line):
            yield prose(self._inline.words(re.sub(r"^\w+::", "image:", line[caption.end() :])))
        else:
            is_styled = re.search(r"\[(?:source|listing|literal|,\w)", self._attributes)
            self._is_literal = bool(is_styled) or (line[0] in " \t" and not _TERM.search(line))
            self._paragraph.append(line if self._is_literal else _TERM.sub(":", line, count=1))

    def _end_paragraph(self) -> Iterator[Block]:
        if self._paragraph:
            lines = self._paragraph
            if self._is_literal:
                yield code("\n".join(lines))
            elif "[comment]" not in self._attributes:
                yield prose(self._inline.words(" ".join(line.removesuffix(" +") for line in lines)))
            self._paragraph, self._attributes, self._is_literal = [], "", False
        yield from self._asides()

    def _asides(self) -> Iterator[Block]:
        if self._inline.asides:
            yield aside(self._inline.asides)
            self._inline.asides = []

    def _verbatim(self, delimiter: str, lines: list[str]) -> Iterator[Block]:
        attributes, self._attributes = self._attributes, ""
        if delimiter[1] == "=":
            kept = [line for line in lines if not line.startswith("//")]
            yield from map(row, with_spanning_cells(_table_rows(kept, delimiter, attributes, self._cell)))
        elif delimiter[0] == "+":
            yield from commonmark.blocks("\n".join(lines))
        elif delimiter[0] != "/":
            text = "\n".join(lines)
            yield code(self._inline.expanded(text) if "attributes" in attributes else text)

    def _cell(self, text: str) -> str:
        lines = text.strip().split("\n")
        with_text = (line for line in lines if len(lines) == 1 or not any(sign.match(line) for sign in _STRUCTURE))
        return self._inline.words(" ".join(line.removesuffix(" +") for line in with_text), in_table=True)


def _table_rows(
    lines: list[str], delimiter: str, attributes: str, words: Callable[[str], str]
) -> Iterator[list[SpanningCell]]:
    """The source may have one row or one cell on each line."""
    if delimiter[0] in ",:" or re.search(r"format=.?[ct]sv", attributes):
        separator = "\t" if "tsv" in attributes else ":" if delimiter[0] == ":" else ","
        yield from ([SpanningCell(words(text)) for text in _csv_values(line, separator)] for line in lines)
        return
    chosen = re.search(r'separator="?([^\s",\]])', attributes)
    cells = list(_split_cells("\n".join(lines), chosen[1] if chosen else delimiter[0]))
    columns = _column_count(attributes) or _first_line_width(cells)
    cells_of_row: list[SpanningCell] = []
    # For each later row, the number of columns that cells from above cover.
    taken: dict[int, int] = {}
    number, width = 0, 0
    for cell in cells:
        cells_of_row.append(cell._replace(text=words(cell.text)))
        width += cell.across
        for below in range(number + 1, number + min(cell.down, 100)):
            taken[below] = taken.get(below, 0) + cell.across
        if width >= columns:
            yield cells_of_row
            number += 1
            cells_of_row, width = [], taken.pop(number, 0)
    yield cells_of_row


def _csv_values(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return [line]


def _split_cells(text: str, bar: str) -> Iterator[SpanningCell]:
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


def _column_count(attributes: str) -> int:
    given = re.search(r'cols=(?:"([^"]*+)"|([^,\]]*+))', attributes)
    specifiers = re.split("[,;]", given[1] or given[2] or "") if given else []
    if len(specifiers) == 1 and re.fullmatch(r"\d{1,3}", specifiers[0]):
        return int(specifiers[0])
    return sum(int(times[1]) if (times := re.match(r" *(\d{1,3})\*", item)) else 1 for item in specifiers)


def _first_line_width(cells: list[SpanningCell]) -> int:
    last = next((at for at, cell in enumerate(cells) if "\n" in cell.text), len(cells))
    return sum(cell.across for cell in cells[: last + 1])
