"""Reads and edits the list-table directive of reST and MyST: a list of rows, each a list of cells."""

import re
from abc import abstractmethod
from collections.abc import Iterator

from parity.tables.syntaxes.interface import Grid, GridCell, Line, Syntax
from parity.tables.syntaxes.markdown import MarkdownTable
from parity.tables.syntaxes.markdown_blocks import blocks_of
from parity.tables.syntaxes.source import Span, TextEdit

_BULLET = re.compile(r"\s*[*+-](?!\S)")


class BulletLists(Syntax):
    @abstractmethod
    def blocks(self) -> list[range]:
        """The lines of each directive, from the one that opens it."""

    def tables(self) -> Iterator[list[list[GridCell]]]:
        for block in self.blocks():
            yield [[self.cell(*spans) for spans in row] for row in self._rows(block)]

    def _rows(self, block: range) -> list[list[list[Span]]]:
        """The first bullet sets the column of the rows' bullets, and a row's next bullet that of its cells'."""
        rows: list[list[list[Span]]] = []
        row_column = cell_column = 0
        for at in block[1:]:
            line, offset = self.source.lines[at], self.source.starts[at]
            bullet = _BULLET.match(line)
            if bullet and row_column in (0, bullet.end()):
                rows.append([])
                row_column, cell_column, bullet = bullet.end(), 0, _BULLET.match(line, bullet.end())
            if bullet and cell_column in (0, bullet.end()):
                cell_column = bullet.end()
                rows[-1].append([Span(offset + cell_column, offset + len(line))])
            elif rows and rows[-1] and line.strip():
                rows[-1][-1].append(Span(offset, offset + len(line)))
        return rows

    def put(self, cell: GridCell, raw: str) -> list[TextEdit] | None:
        # A bare bullet needs a space after it.
        bare = len(cell.spans) == 1 and cell.spans[0].start == cell.spans[0].end
        return super().put(cell, f" {raw}" if bare else raw)


class MystListTable(BulletLists, MarkdownTable):
    def blocks(self) -> list[range]:
        return blocks_of(self.source).list_tables

    def is_shifted(self, line: Line, grid: Grid) -> bool:
        return False
