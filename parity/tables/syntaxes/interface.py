"""The interface of a table syntax: finding the tables in a file, and editing a cell."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal
from unicodedata import combining, east_asian_width

from parity.errors import ParityError
from parity.tables.syntaxes.markup import CellText
from parity.tables.syntaxes.source import SourceFile, Span, TextEdit

LONGEST_CELL = 2**20
_HEADING = re.compile(r"#{1,6} +(.+?)[ #]*|<h\d[^>]*>(.+)</h\d>|.*<summary>(.+)</summary>|\*\*([^*]+?):?\*\*:?")
_UNDERLINE = re.compile(r"([=~^\"'`#*.+-])\1{2,}")

Alignment = Literal["", "left", "center"]


@dataclass(frozen=True)
class GridCell:
    line: int
    raw: str = ""  # The markup, without padding.
    content: CellText = CellText()  # noqa: RUF009 (frozen)
    spans: tuple[Span, ...] = ()  # The position on each of its lines, with padding.
    fixed_width: int = 0  # 0 if the syntax allows any width.
    merged: bool = False  # Whether it covers other rows or columns too.
    aligned: Alignment = ""  # Set if it is padded to the width of its column.

    @property
    def text(self) -> str:
        return self.content.text


Line = Sequence[GridCell]


@dataclass(frozen=True)
class Grid:
    syntax: "Syntax"
    lines: Sequence[Line]

    @property
    def first_line(self) -> int:
        return self.lines[0][0].line

    @property
    def last_line(self) -> int:
        return self.lines[-1][-1].line

    @cached_property
    def heading(self) -> str:
        """The nearest heading above the table."""
        above = self.syntax.lines_above(self)
        for at in range(len(above) - 1, -1, -1):
            line = above[at].strip()
            if match := _HEADING.fullmatch(line[:500]):
                return self.syntax.content_of(match[match.lastindex or 0]).name
            if at and _UNDERLINE.fullmatch(line) and above[at - 1].strip():
                return self.syntax.content_of(above[at - 1]).name
        return ""


def width(text: str) -> int:
    """The number of columns that the text takes in an editor."""
    if text.isascii():
        return len(text)
    return sum(1 + (east_asian_width(character) in "WF") - bool(combining(character)) for character in text)


class Syntax(ABC):
    """An instance belongs to one file, because links and footnotes are defined elsewhere in that file.

    `tables` fills two dicts by line. `flaws` has faults in tables that were read, and `unreadable` the other tables.
    """

    excluded_suffixes: ClassVar[tuple[str, ...]] = ()

    def __init__(self, source: SourceFile) -> None:
        self.source = source
        self.flaws: dict[int, str] = {}
        self.unreadable: dict[int, str] = {}
        self._rendered: dict[str, CellText] = {}

    @cached_property
    def visible(self) -> str:
        """The file's text with code and comments replaced by spaces, so that positions do not change."""
        return self.source.text

    @cached_property
    def _shown_lines(self) -> list[str]:
        pairs = zip(self.source.lines, self.visible.split("\n"), strict=True)
        return [line if visible.strip() else "" for line, visible in pairs]

    def lines_above(self, grid: Grid) -> list[str]:
        return self._shown_lines[: grid.first_line - 1] if grid.lines[0][0].spans else []

    def is_shifted(self, line: Line, grid: Grid) -> bool:
        """Whether a stray separator may have moved the line's cells into the wrong columns."""
        return False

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

    def link_pattern(self, raw: str) -> str:
        """A regular expression for what `link` makes of `raw`. Its group is the address."""
        return "(?!)"

    def footnotes(self, raw: str) -> list[str]:
        """The text of each footnote that a cell refers to."""
        return []

    def content_of(self, raw: str) -> CellText:
        if raw not in self._rendered:
            self._rendered[raw] = self.render(" ".join(raw.split()))
        return self._rendered[raw]

    def cell(self, *spans: Span, fixed_width: int = 0, merged: bool = False, aligned: Alignment = "") -> GridCell:
        line = self.source.line_at(spans[0].start)
        if sum(end - start for start, end in spans) > LONGEST_CELL:
            raise too_long_error(self.source, line)
        raw = "\n".join(self.source.text[start:end].strip() for start, end in spans).rstrip("\n")
        return GridCell(line, raw, self.content_of(raw), spans, fixed_width, merged, aligned)

    def put(self, cell: GridCell, raw: str) -> list[TextEdit] | None:
        """The edits that replace the cell's markup and keep its padding. None if it is merged or too narrow."""
        lines = raw.split("\n", len(cell.spans) - 1)
        edits = []
        for span, content in zip(cell.spans, [*lines, *[""] * len(cell.spans)], strict=False):
            old = self.source.text[span.start : span.end]
            new = _padded(old, content, cell)
            if cell.fixed_width and width(new) > cell.fixed_width:
                return None
            if new != old:
                edits.append(TextEdit(span, new))
        return edits if cell.spans and not cell.merged else None


def _padded(old: str, content: str, cell: GridCell) -> str:
    """Keeps the width of a padded cell as far as there is room."""
    stripped = old.strip()
    if stripped == content:
        return old
    before, _, after = old.partition(stripped) if stripped else (old[:1], "", old[1:] or old)
    if not (cell.fixed_width or cell.aligned or not stripped or not content) or (before + after).strip(" "):
        return before + content + after
    room = width(old) - width(content)
    if cell.aligned == "center" and room >= 2:
        return " " * (room // 2) + content + " " * (room - room // 2)
    least = min(1, len(after)) if not cell.fixed_width else 0
    right = max(least, room - len(before)) if before or after or cell.fixed_width else 0
    return " " * min(len(before), max(1, room - right)) + content + " " * right


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with spaces in these spans. Line ends stay."""
    pieces, position = [], 0
    for start, end in sorted(spans):
        start = max(start, position)
        pieces += [text[position:start], re.sub(r"[^\n]", " ", text[start:end])]
        position = max(start, end)
    return "".join([*pieces, text[position:]])


def too_long_error(source: SourceFile, line: int = 0) -> ParityError:
    return ParityError("a cell holds over a megabyte of text", file=source.name, line=line, hint="shorten that cell")
