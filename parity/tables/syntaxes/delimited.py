"""Reads and edits CSV with any separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from parity.errors import ParityError
from parity.tables.syntaxes.interface import Grid, GridCell, Line, Syntax
from parity.tables.syntaxes.markdown import MarkdownTable
from parity.tables.syntaxes.markup import FOOTNOTE, CellText, plain, tidy
from parity.tables.syntaxes.source import Span, TextEdit

_SEPARATORS = ",;\t|:"


class Delimited(Syntax):
    _separator = ","
    _quote = '"'
    _width = 0

    def tables(self) -> Iterator[list[list[GridCell]]]:
        text = self.source.text
        declared = re.match(r'"?sep=(.)"?\n', text, re.I)
        body = Span(declared.end() if declared else 0, len(text))
        evenness, last_error = {}, None
        for separator in declared[1] if declared else _SEPARATORS:
            try:
                evenness[separator] = _evenness([values for _, values in self._values(body, separator)])
            except ParityError as error:
                last_error = error
        if last_error and not evenness:
            raise last_error
        separator = max(evenness, key=evenness.__getitem__)
        self._width = evenness[separator][1]
        yield self.records(body, separator)

    def is_shifted(self, line: Line, grid: Grid) -> bool:
        header = next((other for other in grid.lines if len(other) > 1), line)
        return any(cell.text for cell in line[max(self._width, len(header)) :])

    def _values(self, body: Span, separator: str) -> Iterator[tuple[int, list[str]]]:
        """Each record, with the line that it begins on."""
        stream = io.StringIO(self.source.text[body.start : body.end])
        reader = csv.reader(stream, delimiter=separator, quotechar=self._quote, skipinitialspace=separator != "\t")
        line = first = self.source.line_at(body.start)
        try:
            for values in reader:
                yield line, values
                line = first + reader.line_num
        except csv.Error as error:
            raise ParityError(str(error), file=self.source.name, line=line, hint="look for an unclosed quote") from None

    def records(self, body: Span, separator: str) -> list[list[GridCell]]:
        """The csv module does not report positions, so a regular expression finds each value's span."""
        self._separator = separator
        padding = "" if separator == "\t" else " *"
        quote = re.escape(self._quote)
        field = re.compile(rf"(?:{padding}{quote}(?:[^{quote}]|{quote}{quote})*+{quote})?[^{re.escape(separator)}\n]*")
        records = []
        for line, values in self._values(body, separator):
            position, cells = max(body.start, self.source.starts[line - 1]), []
            for value in values:
                match = field.match(self.source.text, position, body.end)
                span = Span(*match.span()) if match else Span(position, position)
                cells.append(GridCell(line, value.strip(), self.content_of(value), (span,)))
                position = span.end + 1
            records.append(cells)
        return records

    def render(self, raw: str) -> CellText:
        """Plain text, unless it is clearly the markup of a page that includes the file."""
        if re.search(r"\]\(|\*\*\w|<(?:a|img|br|sup)\b|&#?\w+;", raw):
            return MarkdownTable(self.source).render(raw)
        return plain(FOOTNOTE.sub("", raw))

    def escape(self, text: str) -> str:
        """Quotes text that a spreadsheet would run as a formula."""
        return f"'{tidy(text)}" if text.startswith(("=", "+", "-", "@")) else tidy(text)

    def put(self, cell: GridCell, raw: str) -> list[TextEdit] | None:
        old = "".join(self.source.text[start:end] for start, end in cell.spans).strip()
        quote = old[0] if old != cell.raw and old[0] == old[-1] else '"'
        if old != cell.raw or any(character in raw for character in f'"\n{self._separator}'):
            raw = quote + raw.replace(quote, 2 * quote) + quote
        return super().put(cell, raw)


def _evenness(records: list[list[str]]) -> tuple[int, int]:
    """The right separator gives many lines the same width. csv.Sniffer is misled by a title line."""
    widths = Counter(len(values) for values in records if len(values) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))
