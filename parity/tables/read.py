"""Finds the comparison among a file's tables and reads it."""

import itertools
import operator
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from parity.errors import ParityError
from parity.model.ids import free_id
from parity.model.verdicts import Statement
from parity.tables import names
from parity.tables.choice import choose
from parity.tables.hints import TableHints
from parity.tables.layout import Direction, Layout, LayoutRow, name_of
from parity.tables.legend import ambiguous_signs, customary_signs, read_legend
from parity.tables.meaning import Legend, row_meanings, split_cell
from parity.tables.syntaxes import find_tables
from parity.tables.syntaxes.interface import Grid, GridCell, Syntax
from parity.tables.syntaxes.source import SourceFile

_LONGEST_FOOTNOTE = 300


@dataclass(frozen=True)
class ParsedCell:
    """A cell and its verdict. It is `ambiguous` if it is unread because no legend explains it."""

    cell: GridCell
    grid: Grid
    statement: Statement
    ambiguous: bool = False

    @property
    def syntax(self) -> Syntax:
        return self.grid.syntax

    @property
    def sign(self) -> str:
        """What a legend must explain: the symbol that starts the cell, or else all its text."""
        return self.as_typed(split_cell(self.cell.text, {}).sign)

    def as_typed(self, sign: str = "") -> str:
        """`sign`, or else the cell's text, with the emoji variation selector if the file has one."""
        text = sign or self.cell.text
        return f"{text}\ufe0f" if f"{text}\ufe0f" in self.cell.raw else text


@dataclass(frozen=True)
class Product:
    """`heading` also has the part in brackets, which `name` may lack."""

    name: str
    heading: str
    link: str
    line: int


@dataclass(frozen=True)
class Capability:
    """One row of the comparison. `cells` is keyed by the peer's name."""

    title: str
    category: str
    description: str
    terms: tuple[str, ...]
    line: int
    ours: ParsedCell
    cells: dict[str, ParsedCell]


@dataclass(frozen=True)
class ComparisonTable:
    """One comparison, which may be written as several tables. `notes` say what was left out, and why.

    `sections` and `copies` are as in `Followed`. `specific_signs` say more than their verdict, by the table's legend.
    """

    source: SourceFile
    ours: Product
    peers: list[Product]
    rows: list[Capability]
    legend: Legend
    specific_signs: frozenset[str]
    notes: list[str]
    direction: Direction
    lines: list[int]
    sections: list[str]
    copies: list[str]

    @property
    def cells(self) -> Iterator[ParsedCell]:
        for row in self.rows:
            yield from (row.ours, *row.cells.values())


def read_table(source: SourceFile, hints: TableHints, given_legend: Legend) -> ComparisonTable:
    """`given_legend` overrides the table's own legend."""
    found = find_tables(source)
    choice = choose(source, found, hints)
    chosen, notes = choice.layouts, list(choice.notes)
    entries = [(layout, _capabilities_in(layout, hints, notes)) for layout in chosen]
    texts = {cell.text for _, kept in entries for entry in kept for cell in entry.cells.values()}
    signs = {split_cell(text, {}).sign for text in texts}
    used = [layout.grid for layout in chosen]
    stated = read_legend(signs, used, [grid for grid in found.grids if not any(grid is own for own in used)])
    titles = " ".join(entry.title for _, kept in entries for entry in kept)
    legend = customary_signs(signs, titles) | stated.meanings | dict(given_legend)
    ambiguous = ambiguous_signs(signs, legend)
    ours = _product(chosen[0], chosen[0].ours)
    products = {it: _peer_columns(it, lambda name: _is_edition(name, ours, hints), notes) for it in chosen}
    peers, columns = _joined_peers(products)
    rows = []
    for layout, kept in entries:
        heading = names.undecorated(layout.grid.heading) if len(chosen) > 1 else ""
        rows += [_capability(entry, layout, columns[layout], heading, legend, ambiguous) for entry in kept]
        notes += _notes_on(layout)
    if not rows or not peers:
        lack = "capability" if peers else "peer"
        message = "\n  ".join([f"the table has no {lack} that parity can follow", *notes[:10]])
        raise ParityError(message, file=source.name, line=used[0].first_line, hint="--table LINE chooses another table")
    lines = [grid.first_line for grid in used]
    notes = list(dict.fromkeys(notes))
    return ComparisonTable(
        source,
        ours,
        peers,
        rows,
        legend,
        stated.specific,
        notes,
        chosen[0].direction,
        lines,
        choice.sections,
        choice.copies,
    )


def _capabilities_in(layout: Layout, hints: TableHints, notes: list[str]) -> list[LayoutRow]:
    """Leaves out a block of statistics, which is a run of rows of badges or one at the end.

    A single such row among the capabilities, such as "Bundle size", stays and is unread. So does a followed one.
    """
    kept: list[LayoutRow] = []
    for has_badges, group in itertools.groupby(layout.entries, _has_badges):
        run = list(group)
        for entry in run:
            if (
                has_badges
                and (len(run) > 1 or entry is layout.entries[-1])
                and names.key(entry.title) not in hints.rows
            ):
                notes.append(f"line {entry.line}: {entry.title[:60]!r} has badges, and was left out")
            else:
                kept.append(entry)
    return kept


def _has_badges(entry: LayoutRow) -> bool:
    cells = [cell for cell in entry.cells.values() if cell.text]
    return 2 * sum(cell.content.badge for cell in cells) >= len(cells)


def _notes_on(layout: Layout) -> list[str]:
    grid = layout.grid
    left_out = [(line, f"{what}, and was left out") for line, what in layout.left_out()]
    flaws = {line: flaw for line, flaw in grid.syntax.flaws.items() if grid.first_line <= line <= grid.last_line}
    flaws |= {cell.line: "a byte in it is not UTF-8" for line in grid.lines for cell in line if "\ufffd" in cell.raw}
    named = {line for line, _ in left_out if line != grid.first_line}
    return [
        f"line {line}: {note}"
        for line, note in sorted([*left_out, *(it for it in flaws.items() if it[0] not in named)])
    ]


def _product(layout: Layout, column: int) -> Product:
    """Drops a bracketed part of the name, unless it is needed to tell two products apart."""
    cell = layout.header[column]
    heading = re.sub(r"(?<=\S) ?\(\d\)$", "", name_of(cell))
    name = names.without_brackets(heading)
    alike = [at for at in (layout.ours, *layout.products) if names.without_brackets(name_of(layout.header[at])) == name]
    return Product(name_of(cell) if len(alike) > 1 else name, heading, cell.content.link, cell.line)


def _joined_peers(products: dict[Layout, dict[int, Product]]) -> tuple[list[Product], dict[Layout, dict[int, str]]]:
    """The peers of all parts, and their names by column. A name without a version is preferred."""

    def versions(layout: Layout) -> int:
        return sum(it.name != names.without_version(it.name) for it in products[layout].values())

    peers: list[Product] = []
    return peers, {layout: _peer_names(products[layout], peers) for layout in sorted(products, key=versions)}


def _peer_names(products: dict[int, Product], peers: list[Product]) -> dict[int, str]:
    """The name of the peer in each column. Adds to `peers` those that no earlier part of the comparison had."""
    columns: dict[int, str] = {}
    tests: tuple[Callable[[str, str], bool], ...] = (
        operator.eq,
        lambda one, other: names.key(one) == names.key(other),
        lambda one, other: one == names.without_version(other) or other == names.without_version(one),
    )
    for is_same, (at, product), peer in itertools.product(tests, products.items(), peers):
        if at not in columns and peer.name not in columns.values() and is_same(peer.name, product.name):
            columns[at] = peer.name
    peers += [product for at, product in products.items() if at not in columns]
    return {at: columns.get(at, product.name) for at, product in products.items()}


def _is_edition(name: str, ours: Product, hints: TableHints) -> bool:
    own_names = (ours.name, *hints.ours[:1])
    is_ours = names.is_edition_label(name) or any(names.is_edition(name, own) for own in own_names)
    return is_ours and names.key(name) not in hints.peers


def _peer_columns(layout: Layout, is_edition: Callable[[str], bool], notes: list[str]) -> dict[int, Product]:
    peers: dict[int, Product] = {}
    for at in layout.products:
        product = _product(layout, at)
        if is_edition(product.name):
            step = f"if it is a peer, parity add peer {free_id((), product.name)} SOURCE and adopt again"
            notes.append(f"{product.name!r} was taken as an edition of your own; {step}")
        elif any(other.name.casefold() == product.name.casefold() for other in peers.values()):
            notes.append(f"line {product.line}: {product.name!r} is in the table twice, and only the first was read")
        else:
            peers[at] = product
    return peers


def _capability(
    entry: LayoutRow, layout: Layout, columns: dict[int, str], heading: str, legend: Legend, ambiguous: Collection[str]
) -> Capability:
    cells, grid = [entry.cells[at] for at in (layout.ours, *columns)], layout.grid
    parsed = []
    for cell, found in zip(cells, row_meanings([cell.text for cell in cells], legend, entry.title), strict=True):
        if not found or cell.text[:1] in ambiguous:
            parsed.append(ParsedCell(cell, grid, Statement("unread", note=cell.text), ambiguous=True))
        elif found == Statement("unread") and any(map(str.isalpha, cell.text)):
            # "Sometimes" gives no verdict, but says more than a question mark.
            parsed.append(ParsedCell(cell, grid, replace(found, note=cell.text)))
        elif footnotes := [text for text in grid.syntax.footnotes(cell.raw) if len(text) <= _LONGEST_FOOTNOTE]:
            parsed.append(ParsedCell(cell, grid, replace(found, note=" ".join([found.note, *footnotes]).strip())))
        else:
            parsed.append(ParsedCell(cell, grid, found))
    terms = names.split_terms(entry.terms)
    by_peer = dict(zip(columns.values(), parsed[1:], strict=True))
    return Capability(entry.title, entry.category or heading, entry.description, terms, entry.line, parsed[0], by_peer)
