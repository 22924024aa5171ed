"""The tables that reStructuredText draws. docutils reads them too, but does not say where a cell is."""

import re
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise

from parity.tables.syntaxes.interface import GridCell, width
from parity.tables.syntaxes.rst_text import RstText
from parity.tables.syntaxes.source import SourceFile, Span

_GRID_BORDER = re.compile(r"\s*\+(?:[-=]++\+)+\s*")
_SIMPLE_BORDER = re.compile(r"\s*=++(?: ++=++)+\s*")


class GridTable(RstText):
    """Drawn with +, - and |."""

    def tables(self) -> Iterator[list[list[GridCell]]]:
        lines = self.source.lines
        for drawn, group in groupby(range(len(lines)), lambda at: lines[at].lstrip().startswith(("+-", "+=", "|"))):
            block = list(group)
            if drawn and _GRID_BORDER.fullmatch(lines[block[0]]):
                borders = (lines[at] for at in block if _GRID_BORDER.fullmatch(lines[at]))
                corners = sorted({match.start() for border in borders for match in re.finditer(r"\+", border)})
                rows = groupby(block, lambda at: bool(re.search(r"\+[-=]{2,}\+", lines[at])))
                yield [self._row(list(row), corners) for is_border, row in rows if not is_border]

    def _row(self, lines: list[int], corners: list[int]) -> list[GridCell]:
        walls = self._walls(lines[0], corners)
        others = [found for at in lines[1:] if (found := self._walls(at, corners)).keys() == walls.keys()]
        cells = []
        for left, right in pairwise(walls):
            spans = [Span(line[left] + 1, line[right]) for line in (walls, *others)]
            room = max(width(self.source.text[start:end]) for start, end in spans)
            cells += [self.cell(*spans, room=room, merged=right - left > 1)] * (right - left)
        return cells

    def _walls(self, at: int, corners: list[int]) -> dict[int, int]:
        """The line's bar under each corner. Editors differ over an emoji's width, so counting comes first."""
        offset = self.source.starts[at]
        bars = [offset + match.start() for match in re.finditer(r"\|", self.source.lines[at])]
        if len(bars) == len(corners):
            return dict(enumerate(bars))
        under = _spans(self.source, at, [(corner, corner) for corner in corners])
        return {number: span.start for number, span in enumerate(under) if span.start in bars}


class SimpleTable(RstText):
    """Ruled with rows of =."""

    def tables(self) -> Iterator[list[list[GridCell]]]:
        lines, top = [*self.source.lines, ""], None
        for at, line in enumerate(lines):
            if not _SIMPLE_BORDER.fullmatch(line):
                continue
            if top is None:
                top = at
            elif not lines[at + 1].strip():
                yield self._rows(top, at)
                top = None

    def _rows(self, top: int, bottom: int) -> list[list[GridCell]]:
        edges = [match.span() for match in re.finditer("=+", self.source.lines[top])]
        # The last column has no right edge.
        rooms = [*(end - start for start, end in edges[:-1]), 0]
        edges[-1] = (edges[-1][0], -2)
        rows: list[list[list[Span]]] = []
        for at in range(top + 1, bottom):
            if self.source.lines[at].strip(" =-"):
                spans = _spans(self.source, at, edges)
                if rows and not self.source.text[spans[0].start : spans[0].end].strip():
                    rows[-1].append(spans)
                else:
                    rows.append([spans])
        return [[self.cell(*spans, room=room) for room, *spans in zip(rooms, *row, strict=True)] for row in rows]


def _spans(source: SourceFile, at: int, edges: list[tuple[int, int]]) -> list[Span]:
    """The parts of a line that lie between these columns of the screen."""
    line, offset = source.lines[at], source.starts[at]
    places = {column: place for place, column in enumerate(accumulate(map(width, line), initial=0))}
    return [
        Span(*(offset + places.get(column, places.get(column + 1, len(line))) for column in edge)) for edge in edges
    ]
