"""Works out which cells of a grid are products, capabilities and categories."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import dropwhile
from typing import Literal

from parity.tables import names
from parity.tables.meaning import split_cell
from parity.tables.syntaxes.interface import Grid, GridCell, Line
from parity.tables.vocabulary import phrase_meaning

_ROLES = {
    "description": "descriptions?|details|summary|explanation|what it (?:is|does|means)|beschreibung"
    "|descripción|descrição|описание|描述|说明|說明|説明|설명",
    "category": "category|group|area|section|kategorie|catégorie|categoría|categoria|категория|分类|类别|カテゴリー?",
    "terms": "terms|keywords",
    "notes": r"(?:[\w/& ]+ )?(?:notes?|comments?|remarks?)|#|no\.|star|winner|totals?|why it matters|references?"
    "|sources?|links?|anmerkung(?:en)?|hinweise?|bemerkung(?:en)?|notas?|remarques?"
    "|примечани[ея]|комментари[йи]|备注|備註|備考|비고",
}
_PRODUCT_LABEL = re.compile(
    r"(?:name|tool|librar(?:y|ie)|lib|project|package|product|crate|gem|framework|app|solution|software|projekt|outil"
    r"|herramienta|ferramenta)s?|инструмент|библиотека|проект|项目|工具|产品|框架|方案|ツール|ライブラリ|도구",
    re.I,
)
# The header is among the first lines, below any titles.
_HEADER_LINES = 12
_PROSE_CHARACTERS = 20
# How a table lists the products. Empty if that is not known.
Direction = Literal["", "columns", "rows"]


@dataclass(frozen=True)
class LayoutRow:
    """One capability. `cells` is keyed by column."""

    title: str
    category: str
    description: str
    terms: str
    line: int
    cells: dict[int, GridCell]


def layouts(grid: Grid, similarity: Callable[[str], int]) -> Iterator["Layout"]:
    """Yields each way to read a grid that finds our name in a heading: products as columns, or as rows."""
    kept = [line for at, line in enumerate(grid.lines) if not at or not grid.syntax.is_shifted(line, grid)]
    width = max(map(len, kept))
    lines: list[Line] = [
        [*line, *[GridCell(line[-1].line)] * (width - len(line))] for line in kept if not _is_rule(line)
    ]
    table = list(dropwhile(lambda line: _is_label(line) and len(lines) > 2 and width > 2, lines))
    products_in_rows = [*table[:1], *(line for line in table[1:] if not _is_label(line))]
    joined: Line = ()
    if _has_subheadings(table):
        products_in_rows[:2], joined = [_joined(table[0], table[1], _capability_name)], (*table[0], *table[1])
        # If ours is in the second line, the first only groups the products.
        if any(similarity(name_of(cell)) for cell in table[0]):
            lines = [*lines[: -len(table)], _joined(table[0], table[1], _product_name), *table[2:]]
    flipped = list(zip(*products_in_rows, strict=True))
    for rows, transposed, depth in ((lines, False, _HEADER_LINES), (flipped, True, 3)):
        scores = [
            (min(score, 3), not cell.merged, -at, score, -column)
            for at, line in enumerate(rows[:depth])
            if (not _is_label(line) or (not at and width == 2)) and not any(map(_has_verdicts, rows[1:at]))
            for column, cell in enumerate(line)
            if (column or not transposed) and not (at and cell.content.badge) and (score := similarity(name_of(cell)))
        ]
        if scores:
            _, _, at, score, column = max(scores)
            layout = Layout(grid, rows[:-at], rows[-at], rows[1 - at :], -column, score, transposed, joined)
            if layout.is_possible:
                yield layout


def _has_subheadings(table: Sequence[Line]) -> bool:
    """Whether the second line goes on with the header: it has no title, and divides a heading of several columns."""
    if len(table) < 3 or (table[1][0].text and table[1][0] is not table[0][0]):
        return False
    upper, lower = table[:2]
    is_divided = (
        lower[at].text and lower[at].text != lower[at - 1].text != "" and upper[at].text in ("", upper[at - 1].text)
        for at in range(2, len(upper))
    )
    return any(is_divided) and not any(_is_verdict(cell.text) for cell in lower)


def _joined(upper: Line, lower: Line, name: Callable[[str, str], str]) -> Line:
    """One header from two lines. Markdown cannot merge cells, so a blank heading continues the one before it."""
    header, group = [], ""
    for top, bottom in zip(upper, lower, strict=True):
        group = name_of(top) or group
        if bottom is top or not bottom.text:
            header.append(top)
        else:
            text = name(group, name_of(bottom)) if group else name_of(bottom)
            header.append(replace(top, merged=False, content=replace(bottom.content, text=text, name=text)))
    return header


def _capability_name(group: str, name: str) -> str:
    return f"{group}: {name}"


def _product_name(group: str, name: str) -> str:
    """ "Free" under "Acme" is "Acme Free", but "Acme" under "Others" is "Acme"."""
    return f"{group} {name}" if names.is_edition_label(name) else name


@dataclass(frozen=True, eq=False)
class Layout:
    """A grid with its products as columns. `transposed` means that the file has them as rows."""

    grid: Grid
    above: Sequence[Line]
    header: Line
    body: Sequence[Line]
    ours: int
    similarity: int
    transposed: bool
    joined: Line  # The cells of a header of two lines.

    @property
    def direction(self) -> Direction:
        return "rows" if self.transposed else "columns"

    @property
    def is_possible(self) -> bool:
        """Verdicts are not the names of products or of capabilities."""
        headings = ([self.header[at].text for at in self.products], [entry.title for entry in self.entries])
        return all(texts and 2 * sum(map(_is_verdict, texts)) <= len(texts) for texts in headings)

    @property
    def prominence(self) -> int:
        """2 if our name is in the first row or column, 1 if it is in a later column, and 0 if in a later row."""
        full = [line for line in self.above if len({id(cell) for cell in line if cell.text}) >= max(2, len(line) - 1)]
        return 2 if not full else int(self.transposed)

    @property
    def looks_like_products(self) -> bool:
        """Whether the headings beside ours are labelled as products, or have links, or ours alone stands out."""
        peers = [self.header[at].content for at in self.products]
        stands_out = self.header[self.ours].content.emphasised and not any(peer.emphasised for peer in peers)
        are_linked = 2 * sum(peer.link.startswith("http") for peer in peers) > len(peers)
        return stands_out or are_linked or bool(_PRODUCT_LABEL.fullmatch(self._text(self.header, "title")))

    def _texts(self, column: int) -> list[str]:
        return [line[column].text for line in self._data_lines]

    @cached_property
    def _data_lines(self) -> list[Line]:
        return [line for line in self.body if not _is_label(line)]

    def _fraction(self, column: int, test: Callable[[str], object]) -> float:
        return sum(bool(test(text)) for text in self._texts(column)) / max(1, len(self._data_lines))

    @cached_property
    def _roles(self) -> dict[int, str]:
        """The role of each column that is not a product."""
        roles = {at: role for at, cell in enumerate(self.header) if at != self.ours and (role := _role(cell))}
        # A product may be called Link or Notes.
        roles = {at: role for at, role in roles.items() if at == 0 or 2 * self._fraction(at, has_sign) <= 1}
        others = [at for at in range(len(self.header)) if at != self.ours and any(self._texts(at))]
        textual = [at for at in others if self._fraction(at, lambda text: has_sign(text) or text.isdecimal()) < 0.5]
        free = [at for at in textual if at not in roles] or textual or others
        # If it is the only column before ours, "Category" or "Description" holds the capability's name.
        named = [at for at in textual if at < self.ours and roles.get(at, "") in ("category", "description")]
        if named and free[0] > self.ours:
            free = named[-1:]
        if len(free) > 1 and free[1] == free[0] + 1 < self.ours and self._is_category_of(free[0], free[1]):
            roles[free.pop(0)] = "category"
        roles |= dict.fromkeys(free[:1], "title")
        unnamed = (at for at, cell in enumerate(self.header) if not name_of(cell) and at not in roles)
        # Left of the names, a column of numbers is a row counter, but a column of verdicts is a product.
        leading = (at for at in others if free and at < min(free[0], self.ours) and at not in (*roles, *textual))
        numbers = (at for at in leading if 2 * self._fraction(at, str.isdecimal) >= 1)
        return roles | dict.fromkeys((*unnamed, *numbers), "notes")

    def _is_category_of(self, first: int, second: int) -> bool:
        return len(set(self._texts(first))) < len(set(self._texts(second))) and all(self._texts(second))

    def _is_remarks(self, column: int, first_product: int) -> bool:
        """Whether a column without signs has long remarks or, left of all products, a label such as a priority."""
        texts = [text for text in self._texts(column) if text]
        if not texts or any(map(has_sign, texts)) or self.transposed or self.header[column].content.link:
            return False
        return sum(map(len, texts)) >= _PROSE_CHARACTERS * len(texts) or (column < first_product and len(texts) > 1)

    @cached_property
    def products(self) -> list[int]:
        """The column of every product except ours."""
        columns = [at for at in range(len(self.header)) if at != self.ours and at not in self._roles]
        with_signs = [at for at in (self.ours, *columns) if 2 * self._fraction(at, has_sign) > 1]
        return [at for at in columns if len(with_signs) < 2 or not self._is_remarks(at, min(with_signs))]

    def _text(self, line: Line, role: str) -> str:
        return next((line[at].content.name for at, known in self._roles.items() if known == role), "")

    @cached_property
    def _rows_and_skipped(self) -> tuple[list[LayoutRow], list[GridCell]]:
        entries, skipped, category = [], [], ""
        unused: list[GridCell] = []  # The line of the current category, until a capability follows it.
        columns = (self.ours, *self.products)
        grouped = bool(self.body) and _is_label(self.body[0])
        for line in self.body:
            title = names.undecorated(self._text(line, "title"))
            first = next((cell for cell in line if cell.text), line[0])
            answers = [line[at] for at in columns if line[at].text and line[at] is not first]
            if all(names.key(name_of(line[at])) == names.key(name_of(self.header[at])) for at in columns):
                category = title if title != names.undecorated(self._text(self.header, "title")) else category
            elif title and answers and not (self.transposed and _role(first) in ("notes", "description")):
                category, unused = names.undecorated(self._text(line, "category")) or category, []
                description, terms = self._text(line, "description"), self._text(line, "terms")
                entries.append(
                    LayoutRow(title, category, description, terms, first.line, {at: line[at] for at in columns})
                )
            elif (
                not self.transposed
                and not answers
                and (grouped or first.merged or first.content.emphasised or not line[-1].spans)
            ):
                skipped += unused
                category, unused = name_of(first), [first]
            elif first.text:
                skipped.append(first)
        return entries, [*skipped, *unused]

    @property
    def entries(self) -> list[LayoutRow]:
        return self._rows_and_skipped[0]

    def left_out(self) -> Iterator[tuple[int, str]]:
        """The line and a description of each part of the grid that is not read as a product or a capability."""
        for cell in self._rows_and_skipped[1]:
            yield cell.line, f"{cell.text[:60]!r} is not a capability"
        for at, cell in enumerate(self.header):
            unused = at not in (self.ours, *self.products) and self._roles.get(at, "notes") == "notes"
            if unused and (any(self._texts(at)) or cell.text):
                kind = "row" if self.transposed else "column"
                yield (
                    cell.line,
                    f"the {kind} {name_of(cell)[:60]!r} is not a product"
                    if cell.text
                    else f"{kind} {at + 1} has no name",
                )
        read = {id(cell) for line in (self.header, self.joined, *self.body) for cell in line}
        for line in self.grid.lines:
            first = next((cell for cell in line if cell.text), None)
            if first and read.isdisjoint(map(id, line)):
                if self.grid.syntax.is_shifted(line, self.grid):
                    yield first.line, f"{first.text[:60]!r} has a stray or unescaped separator that shifts its cells"
                else:
                    yield first.line, f"{first.text[:60]!r} is neither a capability nor a product"
        for line in self.above if self.transposed else ():
            if first := next((cell for cell in line if cell.text), None):
                yield first.line, f"the column {first.text[:60]!r} is not a capability"

    @property
    def peer_cells(self) -> list[GridCell]:
        return [entry.cells[at] for entry in self.entries for at in self.products if entry.cells[at].text]


@lru_cache(maxsize=4096)
def has_sign(text: str) -> bool:
    return bool(split_cell(text, {}).sign)


def name_of(cell: GridCell) -> str:
    return names.undecorated(cell.content.name)


def _is_label(line: Line) -> bool:
    """Whether a line has at most one cell with text, as a title, a category or a remark does."""
    return len({id(cell) for cell in line if cell.text}) <= 1


def _is_rule(line: Line) -> bool:
    return all(re.fullmatch(r":?-+:?|", cell.raw) for cell in line)


def _is_verdict(text: str) -> bool:
    """Words such as "Plugins", "Beta" and "C" are also names."""
    statement = phrase_meaning(text)
    return text in ("-", "–", "—") or bool(statement and not statement.qualifier)


def _has_verdicts(line: Line) -> bool:
    return sum(has_sign(cell.text) for cell in line[1:]) > 1


def _role(heading: GridCell) -> str:
    name = names.without_brackets(heading.content.name).casefold()
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, name)), "")
