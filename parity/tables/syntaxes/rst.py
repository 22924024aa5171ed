"""Reads and edits reStructuredText tables."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from html import escape
from itertools import accumulate

from parity.errors import ParityError
from parity.tables.syntaxes.delimited import Delimited
from parity.tables.syntaxes.interface import GridCell, Syntax, width
from parity.tables.syntaxes.lists import BulletLists
from parity.tables.syntaxes.markup import FOOTNOTE, CellText, from_html, tidy, with_signs
from parity.tables.syntaxes.rst_blocks import DrawnCell, csv_character, drawn_cells, table_blocks
from parity.tables.syntaxes.source import SourceFile, Span

_INLINE = re.compile(
    r"\\(?P<escaped>.)|``(?P<code>.+?)``|\*\*?(?P<bold>[^*\s][^*]*)\*\*?|\|(?P<substitution>[^|\s][^|]*)\|(?P<linked>_*)"
    r"|(?::[\w:-]+:)?`(?P<label>[^`<]*?)\s*(?:<(?P<target>[^`]+)>)?`(?P<reference>_*)|(?P<name>\b[^\W_][\w.+-]*?)__?(?!\w)"
    r"|(?P<other>[<>&])"
)
_IMAGE = re.compile(r"\.\. (?:image|figure):: (\S+)(?:.*? :alt: (.*?))?(?: :\w+: .*)?")
_LINE_BLOCK = re.compile(r"(?<!\S)\|(?!\S)")


class _RstSyntax(Syntax):
    """The inline markup that all four kinds of table share."""

    excluded_suffixes = (".md", ".mdx", ".markdown", ".html", ".htm")

    def render(self, raw: str) -> CellText:
        if image := _IMAGE.fullmatch(raw):
            return from_html(f'<img src="{escape(image[1])}" alt="{escape(image[2] or "")}">')
        raw = _LINE_BLOCK.sub("", raw) if raw.startswith("| ") else raw.removeprefix(".. centered::")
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

    def link_pattern(self, raw: str) -> str:
        return rf"`{re.escape(raw)} <([^`]+)>`__"


class DrawnTable(_RstSyntax):
    """A grid table, drawn with +, - and |, or a simple table, drawn with lines of =."""

    def tables(self) -> Iterator[list[list[GridCell]]]:
        for kind in ("grid", "simple"):
            for block in table_blocks(self.source, kind):
                try:
                    yield self._rows(drawn_cells(self.source, block, kind))
                except ParityError as error:
                    self.unreadable[error.line] = error.message

    def _rows(self, drawn: list[DrawnCell]) -> list[list[GridCell]]:
        """Repeats a merged cell in every position that it covers."""
        rows: dict[int, dict[int, GridCell]] = defaultdict(dict)
        for found in drawn:
            spans = [_column_span(self.source, at, found.left, found.right) for at in found.lines]
            merged = len(found.rows) * len(found.columns) > 1
            cell = self.cell(*spans, fixed_width=max(0, found.right - found.left), merged=merged)
            for row in found.rows:
                rows[row].update(dict.fromkeys(found.columns, cell))
        return [[cell for _, cell in sorted(row.items())] for _, row in sorted(rows.items())]


def _column_span(source: SourceFile, at: int, *edges: int) -> Span:
    """The part of a line that lies between two columns of the screen. Tabs count as they do in docutils."""
    line = source.lines[at]
    columns = accumulate(line, lambda column, it: column + (8 - column % 8 if it == "\t" else width(it)), initial=0)
    places = {column: place for place, column in enumerate(columns)}
    return Span(*(source.starts[at] + places.get(edge, places.get(edge + 1, len(line))) for edge in edges))


class ListTable(_RstSyntax, BulletLists):
    def blocks(self) -> list[range]:
        return table_blocks(self.source, "list")


class CsvTable(_RstSyntax, Delimited):
    """The csv-table directive with inline data."""

    def tables(self) -> Iterator[list[list[GridCell]]]:
        for block in table_blocks(self.source, "csv"):
            options, data = self._options_and_data(block)
            values = {name: self.source.text[start:end].strip() for name, (start, end) in options.items()}
            try:
                separator, self._quote = (
                    csv_character(values.get("delim", ",")),
                    csv_character(values.get("quote", '"')),
                )
            except ValueError as error:
                self.unreadable[block[0] + 1] = f"an option of this csv-table is not valid: {error}"
                continue
            if elsewhere := values.get("file") or values.get("url"):
                self.unreadable[block[0] + 1] = f"this table's cells are in {elsewhere}; adopt that file"
            elif data:
                # Before docutils 0.21, the header always had commas.
                header_separator = separator if separator in values.get("header", "") else ","
                header = self.records(options["header"], header_separator) if "header" in options else []
                yield header + self.records(data, separator)

    def _options_and_data(self, block: range) -> tuple[dict[str, Span], Span | None]:
        """An option's value goes on until the next option or a blank line."""
        starts, lines = self.source.starts, self.source.lines
        blank = next((at for at in block if not lines[at].strip()), block.stop)
        options, name = {}, ""
        for at in range(block.start + 1, blank):
            end = starts[at] + len(lines[at])
            if match := re.match(r"\s*:([\w-]+):(?!`)\s*", lines[at]):
                name, options[match[1]] = match[1], Span(starts[at] + match.end(), end)
            elif name:
                options[name] = Span(options[name].start, end)
        data = [at for at in range(blank, block.stop) if lines[at].strip()]
        return options, Span(starts[data[0]], starts[data[-1]] + len(lines[data[-1]])) if data else None
