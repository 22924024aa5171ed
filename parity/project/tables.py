"""Tables as plain lines of text: Markdown, CSV, TSV and xlsx."""

from dataclasses import dataclass
from pathlib import Path

from parity.tables.source import Source
from parity.tables.syntaxes import grids_of, is_workbook
from parity.tables.syntaxes.delimited import Delimited
from parity.tables.syntaxes.markdown import Markdown
from parity.tables.syntaxes.workbook import Workbook


@dataclass(frozen=True)
class Line:
    number: int
    cells: list[str]


Grid = list[Line]


def read_text(file: Path) -> str:
    return Source.read(file).text


def read_grids(file: Path) -> list[Grid]:
    """Every table in the file, without its empty rows."""
    from parity.text.commonmark import plain_cell

    source = Source.read(file)
    grids = (
        grids_of(source, Workbook) if is_workbook(source) else grids_of(source, Markdown) or grids_of(source, Delimited)
    )
    tables = []
    for grid in grids:
        words = plain_cell if isinstance(grid.syntax, Markdown) else str
        lines = (Line(line[0].line, [" ".join(words(cell.raw).split()) for cell in line]) for line in grid.lines)
        tables.append([line for line in lines if any(line.cells)])
    return tables
