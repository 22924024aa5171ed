"""The syntaxes in which a table can be written. Each implements `interface.Syntax`."""

from parity.tables.syntaxes.delimited import Delimited
from parity.tables.syntaxes.html import HtmlTable
from parity.tables.syntaxes.interface import Grid, Syntax
from parity.tables.syntaxes.markdown import MarkdownTable
from parity.tables.syntaxes.rst import CsvTable, GridTable, ListTable, SimpleTable
from parity.tables.syntaxes.source import SourceFile
from parity.tables.syntaxes.workbook import Workbook

_DOCUMENT_SYNTAXES: tuple[type[Syntax], ...] = (MarkdownTable, HtmlTable, GridTable, SimpleTable, ListTable, CsvTable)
# In these files, a line with commas is prose and not CSV.
_DOCUMENT_SUFFIXES = (".md", ".mdx", ".markdown", ".rst", ".html", ".htm")


def read_grids(source: SourceFile) -> list[Grid]:
    """Every table in the file, in order, without its empty lines."""
    if is_workbook(source):
        return grids_of(source, Workbook)
    kinds = (kind for kind in _DOCUMENT_SYNTAXES if source.suffix not in kind.excluded_suffixes)
    grids = [grid for kind in kinds for grid in grids_of(source, kind)]
    if not grids and source.suffix not in _DOCUMENT_SUFFIXES:
        return grids_of(source, Delimited)
    return sorted(grids, key=lambda grid: grid.lines[0][0].line)


def is_workbook(source: SourceFile) -> bool:
    return source.data[:2] == b"PK" and source.suffix not in (".csv", ".tsv", ".md")


def grids_of(source: SourceFile, kind: type[Syntax]) -> list[Grid]:
    syntax = kind(source)
    tables = ([line for line in table if any(cell.raw for cell in line)] for table in syntax.tables())
    return [Grid(syntax, lines) for lines in tables if lines]
