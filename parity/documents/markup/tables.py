"""Turns table rows into text, and repeats a cell in each row that it spans."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from parity.documents import symbols

# Limits on repeated cells, so that a small table cannot grow into a huge text.
_MOST_CARRIED, _LONGEST_CARRIED = 12, 400


class SpanningCell(NamedTuple):
    text: str
    down: int = 1
    across: int = 1


def with_spanning_cells(rows: Iterable[list[SpanningCell]], mark: str = "") -> Iterator[list[str]]:
    """Yields each row's texts, including cells that span down from above. Those are prefixed with `mark`."""
    above: list[tuple[int, SpanningCell]] = []
    for row in rows:
        texts: list[str] = []
        below: list[tuple[int, SpanningCell]] = []
        column, own = 0, row[::-1]
        while above or own:
            if above and (not own or above[0][0] <= column):
                column, cell = above.pop(0)
                texts.append(mark + cell.text[:_LONGEST_CARRIED])
            else:
                cell = own.pop()
                texts.append(cell.text)
            if cell.down > 1 and len(below) < _MOST_CARRIED:
                below.append((column, cell._replace(down=cell.down - 1)))
            column += cell.across
        above = below
        yield texts


def rows(table: LexborHTMLParser | LexborNode) -> list[list[LexborNode]]:
    return [[cell for cell in row.iter() if cell.tag in ("td", "th")] for row in table.css("tr")]


def own_rows(table: LexborNode) -> list[list[LexborNode]]:
    """Without the rows of the tables in its cells."""
    return [cells for row, cells in zip(table.css("tr"), rows(table), strict=True) if _table_of(row) == table.mem_id]


def _table_of(node: LexborNode) -> int:
    while node.tag != "table" and node.parent:
        node = node.parent
    return node.mem_id


def cell(node: LexborNode, text: str) -> SpanningCell:
    # rowspan=0 means all remaining rows. JSX puts the number in braces.
    down, across = ((node.attributes.get(name) or "1").strip("{} ") for name in ("rowspan", "colspan"))
    return SpanningCell(text, _number(down) or 65534, _number(across) or 1)


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 6 else 1


def replace_pictures(tree: LexborHTMLParser) -> None:
    """Replaces icons in cells, and checkboxes in lists, with text."""
    for node in tree.css("td, th"):
        pictures = (inner for inner in node.css("svg, i, img, span, input") if not inner.text().strip())
        described = [name for inner in pictures for name in symbols.names(inner.tag or "", inner.attributes)]
        if shown := symbols.sign(described) or ("" if node.text().strip() else " ".join(described)):
            for image in node.css("img"):
                image.decompose()
            node.insert_child(f" {shown}")
    for box in tree.css("li input[type=checkbox]"):
        box.replace_with("[x] " if "checked" in box.attributes else "[ ] ")
