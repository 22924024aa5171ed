"""Which cells of a grid are products, capabilities and headings."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import dropwhile

from parity.tables import names
from parity.tables.meaning import parts
from parity.tables.syntaxes.interface import Grid, GridCell, Line

_ROLES = {
    "description": "descriptions?|details|summary|explanation|what it (?:is|does|means)|beschreibung"
    "|descripción|descrição|описание|描述|说明|說明|説明|설명",
    "category": "category|group|area|section|kategorie|catégorie|categoría|categoria|категория|分类|类别|カテゴリー?",
    "terms": "terms|keywords",
    "notes": r"(?:[\w/& ]+ )?(?:notes?|comments?|remarks?)|#|no\.|star|winner|why it matters|references?"
    "|sources?|links?|anmerkung(?:en)?|hinweise?|bemerkung(?:en)?|notas?|remarques?"
    "|примечани[ея]|комментари[йи]|备注|備註|備考|비고",
}
# A header lies among the first lines, under any titles.
_HEADER_LINES = 12
_PROSE_CHARACTERS = 20


@dataclass(frozen=True)
class LayoutRow:
    """One capability. `cells` are by column."""

    title: str
    category: str
    description: str
    terms: str
    line: int
    cells: dict[int, GridCell]


@lru_cache(maxsize=4096)
def has_sign(text: str) -> bool:
    return bool(parts(text, {}).sign)


def name_of(cell: GridCell) -> str:
    return names.label(cell.words.name)


def layouts(grid: Grid, likeness: Callable[[str], int]) -> Iterator["Layout"]:
    """The ways to read a grid in which a heading is like our name: with products as columns, or as rows."""
    width = max(map(len, grid.lines))
    lines = [[*line, *[GridCell(line[-1].line)] * (width - len(line))] for line in grid.lines]
    titled = list(dropwhile(lambda line: _is_lone(line) and len(lines) > 2 and width > 2, lines))
    turned = list(zip(*titled[:1], *(line for line in titled[1:] if not _is_lone(line)), strict=True))
    for rows, across, depth in ((lines, False, _HEADER_LINES), (turned, True, 3)):
        headers = ((at, line) for at, line in enumerate(rows[:depth]) if not _is_lone(line) or (not at and width == 2))
        scores = [
            (likeness(name_of(cell)), not cell.merged, -at, -column)
            for at, line in headers
            for column, cell in enumerate(line)
            if (column or not across) and not any(_has_verdicts(above) for above in rows[1:at])
        ]
        score, _, at, column = max(scores, default=(0, False, 0, 0))
        if score:
            yield Layout(grid, rows[-at], rows[1 - at :], -column, score, across)


def _is_lone(line: Line) -> bool:
    """A title, a category or a remark."""
    return len({id(cell) for cell in line if cell.text}) <= 1


def _has_verdicts(line: Line) -> bool:
    return sum(has_sign(cell.text) for cell in line[1:]) > 1


def _role(heading: GridCell) -> str:
    name = names.bare(heading.words.name).casefold()
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, name)), "")


@dataclass(frozen=True)
class Layout:
    """A grid with its products as columns. It was turned to make them so if `across`."""

    grid: Grid
    header: Line
    body: Sequence[Line]
    ours: int
    likeness: int
    across: bool

    def _texts(self, column: int) -> list[str]:
        return [line[column].text for line in self._filled]

    @cached_property
    def _filled(self) -> list[Line]:
        return [line for line in self.body if not _is_lone(line)]

    def _share(self, column: int, test: Callable[[str], object]) -> float:
        return sum(bool(test(text)) for text in self._texts(column)) / max(1, len(self._filled))

    @cached_property
    def _roles(self) -> dict[int, str]:
        """The columns that are no products."""
        roles = {at: role for at, cell in enumerate(self.header) if at != self.ours and (role := _role(cell))}
        # A product may be called Link or Notes.
        roles = {at: role for at, role in roles.items() if at == 0 or 2 * self._share(at, has_sign) <= 1}
        others = [at for at in range(len(self.header)) if at != self.ours and any(self._texts(at))]
        worded = [at for at in others if self._share(at, lambda text: has_sign(text) or text.isdecimal()) < 0.5]
        free = [at for at in worded if at not in roles] or worded or others
        # With nothing else before our own column, one called "Category" or "Description" names the capability.
        named = [at for at in worded if at < self.ours and roles.get(at, "") in ("category", "description")]
        if named and free[0] > self.ours:
            free = named[-1:]
        if len(free) > 1 and free[1] == free[0] + 1 < self.ours and self._groups(free[0], free[1]):
            roles[free.pop(0)] = "category"
        roles |= dict.fromkeys(free[:1], "title")
        unnamed = (at for at, cell in enumerate(self.header) if not name_of(cell) and at not in roles)
        # Before the names, a column of numbers counts the rows. One of verdicts is a product.
        leading = (at for at in others if free and at < min(free[0], self.ours) and at not in (*roles, *worded))
        numbers = (at for at in leading if 2 * self._share(at, str.isdecimal) >= 1)
        return roles | dict.fromkeys((*unnamed, *numbers), "notes")

    def _groups(self, first: int, second: int) -> bool:
        return len(set(self._texts(first))) < len(set(self._texts(second))) and all(self._texts(second))

    def _is_prose(self, column: int) -> bool:
        """Remarks under a heading that parity does not know."""
        texts = [text for text in self._texts(column) if text]
        wordy = bool(texts) and sum(map(len, texts)) >= _PROSE_CHARACTERS * len(texts) and not any(map(has_sign, texts))
        return wordy and not self.across and not self.header[column].words.link

    @cached_property
    def products(self) -> list[int]:
        """Every product's column but our own."""
        columns = [at for at in range(len(self.header)) if at != self.ours and at not in self._roles]
        ticked = [at for at in (self.ours, *columns) if 2 * self._share(at, has_sign) > 1]
        return [at for at in columns if len(ticked) < 2 or not self._is_prose(at)]

    def _text(self, line: Line, role: str) -> str:
        return next((line[at].words.name for at, known in self._roles.items() if known == role), "")

    @cached_property
    def _read(self) -> tuple[list[LayoutRow], list[GridCell]]:
        entries, silent, category = [], [], ""
        columns = (self.ours, *self.products)
        grouped = bool(self.body) and _is_lone(self.body[0])
        for line in self.body:
            title = names.label(self._text(line, "title"))
            first = next((cell for cell in line if cell.text), line[0])
            said = [line[at] for at in columns if line[at].text and line[at] is not first]
            if all(names.key(name_of(line[at])) == names.key(name_of(self.header[at])) for at in columns):
                category = title if title != names.label(self._text(self.header, "title")) else category
            elif title and said and not (self.across and _role(first) in ("notes", "description")):
                category = names.label(self._text(line, "category")) or category
                description, terms = self._text(line, "description"), self._text(line, "terms")
                entries.append(
                    LayoutRow(title, category, description, terms, first.line, {at: line[at] for at in columns})
                )
            elif (
                not self.across
                and not said
                and (grouped or first.merged or first.words.emphasised or not line[-1].spans)
            ):
                category = name_of(first)
            elif title or said:
                silent.append(first)
        return entries, silent

    @property
    def entries(self) -> list[LayoutRow]:
        return self._read[0]

    @property
    def passed_over(self) -> list[GridCell]:
        """The first cell of each line that is neither a capability nor a category."""
        return self._read[1]

    @cached_property
    def weight(self) -> int:
        """How much of a comparison it is. A verdict counts for more than a figure."""
        cells = (entry.cells[at].text for entry in self.entries for at in self.products)
        return sum(4 if has_sign(text) else 1 for text in cells if text) + len(self.entries)
