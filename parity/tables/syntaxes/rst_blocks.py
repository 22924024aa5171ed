"""Finds the tables of a reStructuredText file, and the cells of drawn tables, with docutils."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, takewhile
from typing import Any, NamedTuple

from parity.errors import ParityError
from parity.model.unread import Unreadable
from parity.tables.syntaxes.source import SourceFile

_OPENINGS = {
    "grid": re.compile(r"\s*\+-[-+]*-\+\s*"),
    "simple": re.compile(r"\s*=++(?: ++=++)+\s*"),
    "list": re.compile(r"\s*\.\. (?:list|flat)-table::.*"),
    "csv": re.compile(r"\s*\.\. csv-table::.*"),
}
_MARKER = "ParityTableAt"


class DrawnCell(NamedTuple):
    """`left` and `right` are columns of the screen. `right` is negative if the cell has no right edge."""

    rows: range
    columns: range
    lines: range
    left: int
    right: int


def table_blocks(source: SourceFile, kind: str) -> list[range]:
    """The lines of each table of this kind."""
    return [block for found, block in _shown_tables(source) if found == kind]


@lru_cache(maxsize=2)
def _shown_tables(source: SourceFile) -> list[tuple[str, range]]:
    """docutils reports no reliable lines, so each table becomes a word, to see if that ends up in code or a comment."""
    candidates, lines = list(_candidates(source.lines)), list(source.lines)
    if not candidates:
        return []
    from docutils import nodes

    from parity.documents.formats.rst.parser import parse

    for _, block in candidates:
        lines[block.start : block.stop] = [""] * len(block)
        lines[block.start] = f"{_indent(source.lines[block.start])}{_MARKER}{block.start}"
    try:
        document = parse("\n".join(lines))
    except Unreadable as error:
        raise ParityError(f"it cannot be parsed: {error}", file=source.name, hint="check it with docutils") from None
    hidden = (node for node in document.findall(nodes.Element) if isinstance(node, nodes.literal_block | nodes.comment))
    texts = (node.astext() for node in hidden if not isinstance(node.parent, nodes.system_message))
    starts = {int(start) for text in texts for start in re.findall(rf"{_MARKER}(\d+)", text)}
    return [(kind, block) for kind, block in candidates if block.start not in starts]


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _candidates(lines: list[str]) -> Iterator[tuple[str, range]]:
    at = 0
    while at < len(lines):
        kind = next((kind for kind, opening in _OPENINGS.items() if opening.fullmatch(lines[at])), "")
        end = _end(lines, at, kind) if kind else at + 1
        if end > at + 1:
            yield kind, range(at, end)
        at = end


def _end(lines: list[str], first: int, kind: str) -> int:
    rest, depth = range(first + 1, len(lines)), len(_indent(lines[first]))
    if kind == "simple":
        borders = [at for at in rest if _OPENINGS[kind].fullmatch(lines[at])][:2]
        return next((at for at in borders if at == borders[-1] or not lines[at + 1].strip()), first) + 1
    if kind == "grid":
        inside = takewhile(lambda at: lines[at].lstrip().startswith(("+", "|")), rest)
    else:
        inside = takewhile(lambda at: not lines[at][: depth + 1].strip(), rest)
    return max(inside, default=first) + 1


def drawn_cells(source: SourceFile, block: range, kind: str) -> list[DrawnCell]:
    from docutils.parsers.rst import tableparser
    from docutils.statemachine import StringList
    from docutils.utils import strip_combining_chars

    lines = [source.lines[at].expandtabs().rstrip() for at in block]
    indent = len(_indent(lines[0]))
    text = StringList([strip_combining_chars(line[indent:]) for line in lines])
    parser: Any = tableparser.GridTableParser() if kind == "grid" else tableparser.SimpleTableParser()
    text.pad_double_width(parser.double_width_pad_char)
    try:
        if kind == "grid" and (uneven := [at for at, line in enumerate(text) if len(line) != len(text[0])]):
            raise tableparser.TableMarkupError("its right border is out of line", offset=uneven[0])
        widths, head, body = parser.parse(text)
    except (tableparser.TableMarkupError, AssertionError, LookupError) as error:
        message = f"docutils cannot draw this table: {' '.join(str(error).split()) or 'its borders are out of line'}"
        raise ParityError(message, line=block.start + 1 + getattr(error, "offset", 0)) from None
    if kind == "grid":
        bars = list(accumulate((width + 1 for width in widths), initial=indent))
        lefts, rights = [bar + 1 for bar in bars], bars[1:]
    else:
        lefts, rights = zip(*(match.span() for match in re.finditer("=+", lines[0])), strict=True)  # type: ignore[assignment]
        rights = [*rights[:-1], -2]
    cells = []
    for row, entries in enumerate([*head, *body]):
        column = 0
        for entry in entries:
            if entry:
                down, across, offset, content = entry
                top = block.start + offset
                places = range(row, row + down + 1), range(column, column + across + 1)
                cells.append(DrawnCell(*places, range(top, top + len(content)), lefts[column], rights[column + across]))
            # Only a grid has an empty entry for each position that a merged cell covers.
            column += 1 if kind == "grid" else 1 + entry[1]
    return [cell for cell in cells if cell.lines]


def csv_character(option: str) -> str:
    """The character that an option such as `:delim: U+003B` or `:delim: tab` names."""
    from docutils.parsers.rst.directives import single_char_or_whitespace_or_unicode

    return single_char_or_whitespace_or_unicode(option)
