"""Finds the comparison among a file's tables and reads it."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from parity.model.ids import slug
from parity.model.verdicts import Statement
from parity.tables import names
from parity.tables.choice import TableHints, choose
from parity.tables.layout import Layout, LayoutRow, name_of
from parity.tables.legend import ambiguous_signs, read_legend
from parity.tables.meaning import Legend, row_meanings, split_cell
from parity.tables.syntaxes import read_grids
from parity.tables.syntaxes.interface import GridCell, Syntax
from parity.tables.syntaxes.source import SourceFile

_HEADING = re.compile(r"#{1,6} +(.+?)[ #]*|<h\d[^>]*>(.+)</h\d>|.*<summary>(.+)</summary>|\*\*([^*]+?):?\*\*:?")
_UNDERLINE = re.compile(r"([=~^\"'`#*.+-])\1{2,}")
_LONGEST_FOOTNOTE = 300


@dataclass(frozen=True)
class ParsedCell:
    """A cell and its verdict. It is `ambiguous` if it is unread because no legend explains it."""

    cell: GridCell
    syntax: Syntax
    statement: Statement
    ambiguous: bool = False

    def as_typed(self, sign: str = "") -> str:
        """`sign`, or else the cell's text, with the emoji variation selector if the file has one."""
        text = sign or self.cell.text
        return f"{text}\ufe0f" if f"{text}\ufe0f" in self.cell.raw else text


@dataclass(frozen=True)
class Product:
    name: str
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
    """One comparison, which may be written as several tables. `notes` say what was left out."""

    source: SourceFile
    ours: Product
    peers: list[Product]
    rows: list[Capability]
    legend: Legend
    notes: list[str]

    @property
    def cells(self) -> Iterator[ParsedCell]:
        for row in self.rows:
            yield from (row.ours, *row.cells.values())


def read_table(source: SourceFile, hints: TableHints, given_legend: Legend) -> ComparisonTable:
    """`given_legend` overrides the table's own legend."""
    grids = read_grids(source)
    chosen, notes = choose(source, grids, hints)
    texts = {cell.text for layout in chosen for entry in layout.entries for cell in entry.cells.values()}
    signs = {split_cell(text, {}).sign for text in texts}
    used = [layout.grid for layout in chosen]
    others = [grid for grid in grids if not any(grid is own for own in used)]
    legend = read_legend(signs, used, others) | dict(given_legend)
    ambiguous = ambiguous_signs(signs, legend)
    ours = _product(chosen[0], chosen[0].ours)
    peers: dict[str, Product] = {}
    rows = []
    for layout in chosen:
        columns = {}
        for at, product in _peer_columns(layout, lambda name: _is_edition(name, ours, hints), notes).items():
            columns[at] = peers.setdefault(names.key(product.name), product).name
        heading = _heading_above(layout) if len(chosen) > 1 else ""
        rows += [_capability(entry, layout, columns, heading, legend, ambiguous) for entry in layout.entries]
        notes += [
            f"line {cell.line}: {cell.text[:60]!r} is not a capability, and was left out" for cell in layout.skipped
        ]
    return ComparisonTable(source, ours, list(peers.values()), rows, legend, list(dict.fromkeys(notes)))


def _product(layout: Layout, column: int) -> Product:
    """Drops a bracketed part of the name, unless it is needed to tell two products apart."""
    cell = layout.header[column]
    name = names.without_brackets(name_of(cell))
    alike = [at for at in (layout.ours, *layout.products) if names.without_brackets(name_of(layout.header[at])) == name]
    return Product(name_of(cell) if len(alike) > 1 else name, cell.content.link, cell.line)


def _is_edition(name: str, ours: Product, hints: TableHints) -> bool:
    own_names = (ours.name, *hints.ours[:1])
    return names.key(name) not in hints.peers and any(names.is_edition(name, own) for own in own_names)


def _peer_columns(layout: Layout, is_edition: Callable[[str], bool], notes: list[str]) -> dict[int, Product]:
    peers: dict[int, Product] = {}
    for at in layout.products:
        product = _product(layout, at)
        if is_edition(product.name):
            step = f"if it is a peer, parity add peer {slug(product.name)} SOURCE and adopt again"
            notes.append(f"{product.name!r} was taken as an edition of your own; {step}")
        elif any(names.key(other.name) == names.key(product.name) for other in peers.values()):
            notes.append(f"line {product.line}: {product.name!r} is in the table twice, and only the first was read")
        else:
            peers[at] = product
    return peers


def _capability(
    entry: LayoutRow, layout: Layout, columns: dict[int, str], heading: str, legend: Legend, ambiguous: Collection[str]
) -> Capability:
    cells, syntax = [entry.cells[at] for at in (layout.ours, *columns)], layout.grid.syntax
    parsed = []
    for cell, found in zip(cells, row_meanings([cell.text for cell in cells], legend), strict=True):
        if not found or cell.text[:1] in ambiguous:
            parsed.append(ParsedCell(cell, syntax, Statement("unread", note=cell.text), ambiguous=True))
        elif footnotes := [text for text in syntax.footnotes(cell.raw) if len(text) <= _LONGEST_FOOTNOTE]:
            parsed.append(ParsedCell(cell, syntax, replace(found, note=" ".join([found.note, *footnotes]).strip())))
        else:
            parsed.append(ParsedCell(cell, syntax, found))
    terms = names.split_terms(entry.terms)
    by_peer = dict(zip(columns.values(), parsed[1:], strict=True))
    return Capability(entry.title, entry.category or heading, entry.description, terms, entry.line, parsed[0], by_peer)


def _heading_above(layout: Layout) -> str:
    syntax, first = layout.grid.syntax, layout.grid.lines[0][0]
    above: Sequence[str] = syntax.source.lines[: first.line - 1] if first.spans else ()
    for at in range(len(above) - 1, -1, -1):
        line = above[at].strip()
        if match := _HEADING.fullmatch(line[:500]):
            return names.undecorated(syntax.content_of(match[match.lastindex or 0]).name)
        if at and _UNDERLINE.fullmatch(line) and above[at - 1].strip():
            return names.undecorated(syntax.content_of(above[at - 1]).name)
    return ""
