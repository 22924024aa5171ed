"""Reads and edits reStructuredText tables. docutils can read them too, but does not report cell positions."""

import re
from collections.abc import Iterator
from functools import cached_property
from html import escape
from itertools import accumulate, groupby, pairwise

from parity.tables.syntaxes.delimited import Delimited
from parity.tables.syntaxes.interface import GridCell, Syntax, width
from parity.tables.syntaxes.markup import FOOTNOTE, CellText, from_html, tidy, with_signs
from parity.tables.syntaxes.source import SourceFile, Span, TextEdit

_INLINE = re.compile(
    r"\\(?P<escaped>.)|``(?P<code>.+?)``|\*\*?(?P<bold>[^*\s][^*]*)\*\*?|\|(?P<substitution>[^|\s][^|]*)\|(?P<linked>_*)"
    r"|(?::[\w:-]+:)?`(?P<label>[^`<]*?)\s*(?:<(?P<target>[^`]+)>)?`(?P<reference>_*)|(?P<name>\b[^\W_][\w.+-]*?)__?(?!\w)"
    r"|(?P<other>[<>&])"
)
_LINK = re.compile(r"`([^`<]+) <[^`]+>`__")
_GRID_BORDER = re.compile(r"\s*\+(?:[-=]++\+)+\s*")
_SIMPLE_BORDER = re.compile(r"\s*=++(?: ++=++)+\s*")


class _RstSyntax(Syntax):
    """The inline markup that all four kinds of table share."""

    excluded_suffixes = (".md", ".mdx", ".markdown", ".html", ".htm")

    def render(self, raw: str) -> CellText:
        return from_html(_INLINE.sub(self._as_html, with_signs(FOOTNOTE.sub("", raw))))

    def _as_html(self, match: re.Match[str]) -> str:
        if match["bold"]:
            return f"<b>{escape(match['bold'])}</b>"
        if match["code"]:
            return f"<code>{escape(match['code'])}</code>"
        if name := match["substitution"]:
            return self._linked(self._substitute(name), name if match["linked"] else "")
        if match["label"] is None and not match["name"]:
            return escape((match["escaped"] or match["other"]).strip())
        label = match["label"] or match["name"] or match["target"] or ""
        if match["target"] and match["reference"]:
            return f'<a href="{escape(match["target"])}">{escape(label)}</a>'
        return self._linked(escape(label), label)

    def _linked(self, html: str, name: str) -> str:
        target = self._definitions.get(f"_{name}:".casefold(), "")
        return f'<a href="{escape(target)}">{html}</a>' if target else html

    def _substitute(self, name: str) -> str:
        kind, _, value = self._definitions.get(f"|{name}|".casefold(), "").partition("::")
        if kind == "unicode":
            codes = re.findall(r"(?i)(?:U\+|0x|\\u|&#x)([\da-f]{2,5})", value.partition(" .. ")[0])
            return "".join(f"&#x{code};" for code in codes)
        if kind in ("replace", "raw"):
            return with_signs(value.strip().removeprefix("html"))
        # It is an image, or is defined in an included file.
        return f'<img alt="{escape(name)}" src="{escape("".join(value.split()[:1]))}">'

    @cached_property
    def _definitions(self) -> dict[str, str]:
        """Targets, substitutions and footnotes."""
        pattern = r"^ *\.\. (_`?[^:\n]+:|\|[^|\n]+\||\[[^\]\n]+\])(.*(?:\n+ +(?![ .]).*)*)"
        found = re.findall(pattern, self.source.text, re.M)
        return {name.replace("`", "").casefold(): tidy(value) for name, value in found}

    def footnotes(self, raw: str) -> list[str]:
        # Skips auto-numbered footnotes, which depend on their order in the whole file.
        marks = (mark.removesuffix("_").casefold() for mark in FOOTNOTE.findall(raw) if mark not in ("[#]_", "[*]_"))
        return [self.content_of(self._definitions[mark]).text for mark in marks if mark in self._definitions]

    def escape(self, text: str) -> str:
        return re.sub(r"[\\`*_|\[\]:@]|^\W|(?<=^\w)[.)](?= )", r"\\\g<0>", tidy(text))

    def link(self, raw: str, url: str) -> str | None:
        """reST cannot nest inline markup."""
        return None if re.search(r"[`*|<\n]", raw) else f"`{raw} <{url}>`__"

    def unlinked(self, raw: str) -> str:
        return _LINK.sub(r"\1", raw)


class GridTable(_RstSyntax):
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
        bars = self._bars_by_corner(lines[0], corners)
        others = [found for at in lines[1:] if (found := self._bars_by_corner(at, corners)).keys() == bars.keys()]
        cells = []
        for left, right in pairwise(bars):
            spans = [Span(line[left] + 1, line[right]) for line in (bars, *others)]
            fixed_width = max(width(self.source.text[start:end]) for start, end in spans)
            cells += [self.cell(*spans, fixed_width=fixed_width, merged=right - left > 1)] * (right - left)
        return cells

    def _bars_by_corner(self, at: int, corners: list[int]) -> dict[int, int]:
        """The position of the bar under each corner. Tries counting first, as editors disagree on emoji widths."""
        offset = self.source.starts[at]
        bars = [offset + match.start() for match in re.finditer(r"\|", self.source.lines[at])]
        if len(bars) == len(corners):
            return dict(enumerate(bars))
        under = _column_spans(self.source, at, [(corner, corner) for corner in corners])
        return {number: span.start for number, span in enumerate(under) if span.start in bars}


class SimpleTable(_RstSyntax):
    """Drawn with lines of =."""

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
        widths = [*(end - start for start, end in edges[:-1]), 0]
        edges[-1] = (edges[-1][0], -2)
        rows: list[list[list[Span]]] = []
        for at in range(top + 1, bottom):
            if self.source.lines[at].strip(" =-"):
                spans = _column_spans(self.source, at, edges)
                if rows and not self.source.text[spans[0].start : spans[0].end].strip():
                    rows[-1].append(spans)
                else:
                    rows.append([spans])
        return [
            [self.cell(*spans, fixed_width=fixed_width) for fixed_width, *spans in zip(widths, *row, strict=True)]
            for row in rows
        ]


def _column_spans(source: SourceFile, at: int, edges: list[tuple[int, int]]) -> list[Span]:
    """The parts of a line that lie between these columns of the screen."""
    line, offset = source.lines[at], source.starts[at]
    places = {column: place for place, column in enumerate(accumulate(map(width, line), initial=0))}
    return [
        Span(*(offset + places.get(column, places.get(column + 1, len(line))) for column in edge)) for edge in edges
    ]


class ListTable(_RstSyntax):
    """The list-table directive: a list of rows, each a list of cells."""

    def tables(self) -> Iterator[list[list[GridCell]]]:
        for body in _directive_bodies(self.source, "(?:list|flat)-table"):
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


class CsvTable(_RstSyntax, Delimited):
    """The csv-table directive with inline data."""

    def tables(self) -> Iterator[list[list[GridCell]]]:
        for body in _directive_bodies(self.source, "csv-table"):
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


def _directive_bodies(source: SourceFile, directive: str) -> Iterator[range]:
    """The lines under each use of a directive."""
    for match in re.finditer(rf"^( *)\.\. {directive}::", source.text, re.M):
        end = first = source.line_at(match.start())
        while end < len(source.lines) and not source.lines[end][: len(match[1]) + 1].strip():
            end += 1
        yield range(first, end)
