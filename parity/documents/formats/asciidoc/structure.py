"""Splits an AsciiDoc document into blocks."""

import re
from collections.abc import Iterator
from itertools import takewhile

from parity.documents.blocks import aside, code, heading, prose, row
from parity.documents.formats.asciidoc import tables
from parity.documents.formats.asciidoc.inline import ATTRIBUTE_ENTRY, Inline
from parity.documents.formats.markdown import commonmark
from parity.documents.markup.tables import with_spanning_cells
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
            yield from map(row, with_spanning_cells(tables.rows(kept, delimiter, attributes, self._cell)))
        elif delimiter[0] == "+":
            yield from commonmark.blocks("\n".join(lines))
        elif delimiter[0] != "/":
            text = "\n".join(lines)
            yield code(self._inline.expanded(text) if "attributes" in attributes else text)

    def _cell(self, text: str) -> str:
        lines = text.strip().split("\n")
        with_text = (line for line in lines if len(lines) == 1 or not any(sign.match(line) for sign in _STRUCTURE))
        return self._inline.words(" ".join(line.removesuffix(" +") for line in with_text), in_table=True)
