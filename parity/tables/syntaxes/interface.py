"""What a syntax for tables provides: its grids, and the way to write in one of their cells."""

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
    """`spans` are its place on each of its lines, with the padding; `raw` is what they hold, without.

    `room` is its width, where the syntax fixes that. A `merged` cell covers other rows or columns too.
    """

    line: int
    raw: str = ""
    words: CellText = CellText()  # noqa: RUF009 (frozen)
    spans: tuple[Span, ...] = ()
    room: int = 0
    merged: bool = False

    @property
    def text(self) -> str:
        return self.words.text


Line = Sequence[GridCell]


@dataclass(frozen=True)
class Grid:
    syntax: "Syntax"
    lines: Sequence[Line]


def width(text: str) -> int:
    """In the columns of an editor."""
    if text.isascii():
        return len(text)
    return sum(1 + (east_asian_width(character) in "WF") - bool(combining(character)) for character in text)


class Syntax(ABC):
    """Bound to one file, whose definitions its links and footnotes need."""

    # Files that it cannot occur in.
    never_in: ClassVar[tuple[str, ...]] = ()

    def __init__(self, source: SourceFile) -> None:
        self.source = source
        self._seen: dict[str, CellText] = {}

    @abstractmethod
    def tables(self) -> Iterator[list[list[GridCell]]]: ...

    @abstractmethod
    def render(self, raw: str) -> CellText: ...

    @abstractmethod
    def escape(self, text: str) -> str:
        """Markup that shows this text, and does nothing else."""

    def link(self, raw: str, url: str) -> str | None:
        """Markup that links `raw` to an address that is safe to write, if there is any."""
        return None

    def unlinked(self, raw: str) -> str:
        """Undoes `link`."""
        return raw

    def footnotes(self, raw: str) -> list[str]:
        """The text of those that a cell points at."""
        return []

    def words(self, raw: str) -> CellText:
        if raw not in self._seen:
            self._seen[raw] = self.render(" ".join(raw.split()))
        return self._seen[raw]

    def cell(self, *spans: Span, room: int = 0, merged: bool = False) -> GridCell:
        line = self.source.line_at(spans[0].start)
        if sum(end - start for start, end in spans) > LONGEST_CELL:
            raise too_long(self.source, line)
        raw = "\n".join(self.source.text[start:end].strip() for start, end in spans).rstrip("\n")
        return GridCell(line, raw, self.words(raw), spans, room, merged)

    def put(self, cell: GridCell, raw: str) -> list[TextEdit] | None:
        """The edits that make the cell hold `raw` inside its padding, or None if it has no room."""
        lines = raw.split("\n", len(cell.spans) - 1)
        edits = []
        for span, content in zip(cell.spans, [*lines, *[""] * len(cell.spans)], strict=False):
            old = self.source.text[span.start : span.end]
            new = _padded(old, content, cell.room)
            if cell.room and width(new) > cell.room:
                return None
            if new != old:
                edits.append(TextEdit(span, new))
        return edits if cell.spans and not cell.merged else None


def _padded(old: str, content: str, room: int) -> str:
    held = old.strip()
    if held == content:
        return old
    if not held:
        gap = " " * bool(old)
        return gap + content + " " * max(len(gap) * (not room), width(old) - width(content) - len(gap))
    before, _, after = old.partition(held)
    if not content:
        return before + " " * width(held) * bool(before or after) + after
    return before + content + (" " * (width(old) - width(before + content)) if room else after)


def too_long(source: SourceFile, line: int = 0) -> ParityError:
    return ParityError("a cell holds over a megabyte of text", file=source.name, line=line, hint="shorten that cell")
