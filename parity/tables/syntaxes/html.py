"""Reads and edits an HTML <table>, in a page or inside Markdown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html.parser import HTMLParser

from parity.tables.syntaxes.interface import Grid, GridCell, Line
from parity.tables.syntaxes.markdown import MarkdownTable
from parity.tables.syntaxes.source import Span

_END = re.compile(r"<!--.*?-->|`[^`\n]*`|<(/?)table\b", re.I | re.S)
_MOST_COLUMNS = 100


class HtmlTable(MarkdownTable):
    """Extends `MarkdownTable` because a cell may contain Markdown."""

    def tables(self) -> Iterator[list[list[GridCell]]]:
        for opening in re.finditer(r"<table\b", self.visible, re.I):
            # Markdown takes indented rows for code, so the rest is read from the file itself.
            closing = next((tag for tag in _END.finditer(self.source.text, opening.end()) if tag[1] is not None), None)
            # A table that contains another table is only there for layout.
            if not closing or closing[1]:
                text = self.source.text[opening.start() : closing.start() if closing else None]
                yield self._grid(_RowParser(text, opening.start()).rows)

    def _grid(self, rows: list[list["_CellTag"]]) -> list[list[GridCell]]:
        """Repeats a merged cell in every position that it covers."""
        places: list[dict[int, GridCell]] = [{} for _ in rows]
        for at, row in enumerate(rows):
            column = 0
            for tag in row:
                while column in places[at]:
                    column += 1
                cell = self.cell(Span(tag.start, tag.end), merged=tag.columns * tag.rows > 1)
                for line in places[at : at + tag.rows]:
                    line.update(dict.fromkeys(range(column, column + tag.columns), cell))
        return [
            [line.get(column, GridCell(line[max(line)].line)) for column in range(max(line) + 1)]
            for line in places
            if line
        ]

    def link(self, raw: str, url: str) -> str | None:
        return f'<a href="{url.replace("&", "&amp;")}">{raw}</a>'

    def link_pattern(self, raw: str) -> str:
        return rf'<a href="([^"]*)">{re.escape(raw)}</a>'

    def is_shifted(self, line: Line, grid: Grid) -> bool:
        return False


@dataclass
class _CellTag:
    start: int
    columns: int
    rows: int
    end: int = 0


class _RowParser(HTMLParser):
    """Collects the cells of one table. Their end tags are optional in HTML."""

    def __init__(self, text: str, offset: int) -> None:
        super().__init__()
        self.rows: list[list[_CellTag]] = []
        self._starts = [offset, *(offset + match.end() for match in re.finditer("\n", text))]
        self._open: _CellTag | None = None
        self._in_row = False
        self.feed(f"{text}</table>")

    @property
    def _position(self) -> int:
        line, column = self.getpos()
        return self._starts[line - 1] + column

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag)
        if tag in ("td", "th"):
            if not self._in_row:
                self.rows.append([])
            spans = (dict(attrs).get(name) or "" for name in ("colspan", "rowspan"))
            columns, rows = (max(1, int(span[:4])) if span.isdecimal() else 1 for span in spans)
            self._open = _CellTag(
                self._position + len(self.get_starttag_text() or ""), min(columns, _MOST_COLUMNS), rows
            )
            self._in_row = True
            self.rows[-1].append(self._open)

    def handle_endtag(self, tag: str) -> None:
        ends_row = tag in ("tr", "thead", "tbody", "tfoot", "table")
        if self._open and (ends_row or tag in ("td", "th")):
            self._open.end = max(self._open.start, self._position)
            self._open = None
        self._in_row = self._in_row and not ends_row
