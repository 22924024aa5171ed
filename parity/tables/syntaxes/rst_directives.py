"""The tables that reStructuredText makes from a list or from CSV."""

import re
from collections.abc import Iterator

from parity.tables.syntaxes.delimited import Delimited
from parity.tables.syntaxes.interface import GridCell
from parity.tables.syntaxes.rst_text import RstText
from parity.tables.syntaxes.source import SourceFile, Span, TextEdit


class ListTable(RstText):
    """The list-table directive: a list of rows, each a list of cells."""

    def tables(self) -> Iterator[list[list[GridCell]]]:
        for body in _bodies(self.source, "(?:list|flat)-table"):
            rows: list[list[list[Span]]] = []
            column = 0
            for at in body:
                line, offset = self.source.lines[at], self.source.starts[at]
                bullets = re.match(r"(\s*[*+-]\s+)?(\s*)[*+-](?!\S)", line)
                if bullets and bullets[1] and (not rows or bullets.end() <= column):
                    rows.append([])
                    column = bullets.end()
                if bullets and rows and bullets.end() == column:
                    rows[-1].append([Span(offset + column, offset + len(line))])
                elif rows and rows[-1] and line.strip():
                    rows[-1][-1].append(Span(offset, offset + len(line)))
            yield [[self.cell(*spans) for spans in row] for row in rows]

    def put(self, cell: GridCell, raw: str) -> list[TextEdit] | None:
        # A bare bullet needs a space after it.
        bare = len(cell.spans) == 1 and cell.spans[0].start == cell.spans[0].end
        return super().put(cell, f" {raw}" if bare else raw)


class CsvTable(RstText, Delimited):
    """The csv-table directive, with its data in place."""

    def tables(self) -> Iterator[list[list[GridCell]]]:
        for body in _bodies(self.source, "csv-table"):
            starts, lines = self.source.starts, self.source.lines
            options = {at: match for at in body if (match := re.match(r"\s*:([\w-]+):(?!`)\s*", lines[at]))}
            values = {
                match[1]: Span(starts[at] + match.end(), starts[at] + len(lines[at])) for at, match in options.items()
            }
            data = [at for at in body if at not in options and lines[at].strip()]
            delimiter = self.source.text[slice(*values["delim"])].strip()[:1] if "delim" in values else ","
            header = self.records(values["header"], ",") if "header" in values else []
            if data and delimiter:
                yield header + self.records(Span(starts[data[0]], starts[data[-1]] + len(lines[data[-1]])), delimiter)


def _bodies(source: SourceFile, directive: str) -> Iterator[range]:
    """The lines under each use of a directive."""
    for match in re.finditer(rf"^( *)\.\. {directive}::", source.text, re.M):
        end = first = source.line_at(match.start())
        while end < len(source.lines) and not source.lines[end][: len(match[1]) + 1].strip():
            end += 1
        yield range(first, end)
