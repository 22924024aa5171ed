"""The syntaxes in which a table can be written. Each implements `interface.Syntax`."""

from typing import NamedTuple

from parity.tables.syntaxes.delimited import Delimited
from parity.tables.syntaxes.html import HtmlTable
from parity.tables.syntaxes.interface import Grid, Syntax
from parity.tables.syntaxes.lists import MystListTable
from parity.tables.syntaxes.markdown import MarkdownTable
from parity.tables.syntaxes.rst import CsvTable, DrawnTable, ListTable
from parity.tables.syntaxes.source import SourceFile
from parity.tables.syntaxes.workbook import Workbook

_DOCUMENT_SYNTAXES: tuple[type[Syntax], ...] = (
    MarkdownTable,
    MystListTable,
    HtmlTable,
    DrawnTable,
    ListTable,
    CsvTable,
)
# In these files, a line with commas is prose and not CSV.
_DOCUMENT_SUFFIXES = (".md", ".mdx", ".markdown", ".rst", ".html", ".htm")


class FoundTables(NamedTuple):
    """`grids` are in the file's order, without their empty lines. `unreadable` has the other tables' causes by line."""

    grids: list[Grid]
    unreadable: dict[int, str]


def find_tables(source: SourceFile) -> FoundTables:
    if is_workbook(source):
        return FoundTables(grids_of(Workbook(source)), {})
    syntaxes = [kind(source) for kind in _DOCUMENT_SYNTAXES if source.suffix not in kind.excluded_suffixes]
    grids = [grid for syntax in syntaxes for grid in grids_of(syntax)]
    if not grids and source.suffix not in _DOCUMENT_SUFFIXES:
        grids = grids_of(Delimited(source))
    unreadable = sorted(item for syntax in syntaxes for item in syntax.unreadable.items())
    return FoundTables(sorted(grids, key=lambda grid: grid.first_line), dict(unreadable))


def is_workbook(source: SourceFile) -> bool:
    return source.data[:2] == b"PK" and source.suffix not in (".csv", ".tsv", ".md")


def grids_of(syntax: Syntax) -> list[Grid]:
    tables = ([line for line in table if any(cell.raw for cell in line)] for table in syntax.tables())
    return [Grid(syntax, lines) for lines in tables if lines]
