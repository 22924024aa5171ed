"""The interface of a table syntax: finding the tables in a file, and editing a cell."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar
from unicodedata import combining, east_asian_width

from parity.errors import ParityError
from parity.tables.syntaxes.markup import CellText
from parity.tables.syntaxes.source import SourceFile, Span, TextEdit

LONGEST_CELL = 2**20


@dataclass(frozen=True)
class GridCell:
    line: int
    raw: str = ""  # The markup, without padding.
    content: CellText = CellText()  # noqa: RUF009 (frozen)
    spans: tuple[Span, ...] = ()  # The position on each of its lines, with padding.
    fixed_width: int = 0  # 0 if the syntax allows any width.
    merged: bool = False  # Whether it covers other rows or columns too.

    @property
    def text(self) -> str:
        return self.content.text


Line = Sequence[GridCell]


@dataclass(frozen=True)
class Grid:
    syntax: "Syntax"
    lines: Sequence[Line]


def width(text: str) -> int:
    """The number of columns that the text takes in an editor."""
    if text.isascii():
        return len(text)
    return sum(1 + (east_asian_width(character) in "WF") - bool(combining(character)) for character in text)


class Syntax(ABC):
    """An instance belongs to one file, because links and footnotes are defined elsewhere in that file."""

    excluded_suffixes: ClassVar[tuple[str, ...]] = ()

    def __init__(self, source: SourceFile) -> None:
        self.source = source
        self._rendered: dict[str, CellText] = {}

    @abstractmethod
    def tables(self) -> Iterator[list[list[GridCell]]]: ...

    @abstractmethod
    def render(self, raw: str) -> CellText: ...

    @abstractmethod
    def escape(self, text: str) -> str:
        """Markup that displays this text literally."""

    def link(self, raw: str, url: str) -> str | None:
        """Markup that links `raw` to `url`, which must already be escaped. None if the syntax has no links."""
        return None

    def unlinked(self, raw: str) -> str:
        """Undoes `link`."""
        return raw

    def footnotes(self, raw: str) -> list[str]:
        """The text of each footnote that a cell refers to."""
        return []

    def content_of(self, raw: str) -> CellText:
        if raw not in self._rendered:
            self._rendered[raw] = self.render(" ".join(raw.split()))
        return self._rendered[raw]

    def cell(self, *spans: Span, fixed_width: int = 0, merged: bool = False) -> GridCell:
        line = self.source.line_at(spans[0].start)
        if sum(end - start for start, end in spans) > LONGEST_CELL:
            raise too_long_error(self.source, line)
        raw = "\n".join(self.source.text[start:end].strip() for start, end in spans).rstrip("\n")
        return GridCell(line, raw, self.content_of(raw), spans, fixed_width, merged)

    def put(self, cell: GridCell, raw: str) -> list[TextEdit] | None:
        """The edits that replace the cell's markup and keep its padding. None if it is merged or too narrow."""
        lines = raw.split("\n", len(cell.spans) - 1)
        edits = []
        for span, content in zip(cell.spans, [*lines, *[""] * len(cell.spans)], strict=False):
            old = self.source.text[span.start : span.end]
            new = _padded(old, content, cell.fixed_width)
            if cell.fixed_width and width(new) > cell.fixed_width:
                return None
            if new != old:
                edits.append(TextEdit(span, new))
        return edits if cell.spans and not cell.merged else None


def _padded(old: str, content: str, fixed_width: int) -> str:
    stripped = old.strip()
    if stripped == content:
        return old
    if not stripped:
        gap = " " * bool(old)
        return gap + content + " " * max(len(gap) * (not fixed_width), width(old) - width(content) - len(gap))
    before, _, after = old.partition(stripped)
    if not content:
        return before + " " * width(stripped) * bool(before or after) + after
    return before + content + (" " * (width(old) - width(before + content)) if fixed_width else after)


def too_long_error(source: SourceFile, line: int = 0) -> ParityError:
    return ParityError("a cell holds over a megabyte of text", file=source.name, line=line, hint="shorten that cell")
