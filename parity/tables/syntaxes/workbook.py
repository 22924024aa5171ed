"""Reads the visible sheets of an xlsx file. Workbooks are never written."""

import io
from collections.abc import Iterator
from zipfile import ZipFile

from parity.errors import ParityError
from parity.tables.syntaxes.interface import LONGEST_CELL, GridCell, Syntax, too_long_error
from parity.tables.syntaxes.markup import CellText, plain


class Workbook(Syntax):
    def tables(self) -> Iterator[list[list[GridCell]]]:
        try:
            self._refuse_long_cells()
            yield from self._sheets()
        except ParityError:
            raise
        except Exception:  # openpyxl does not wrap zip, XML and lookup errors.
            hint = "save it as xlsx or CSV"
            raise ParityError("this is not a readable xlsx workbook", file=self.source.name, hint=hint) from None

    def _refuse_long_cells(self) -> None:
        """Checks before loading: a few compressed kilobytes can hold a cell that fills the memory."""
        with ZipFile(io.BytesIO(self.source.data)) as archive:
            for name in (name for name in archive.namelist() if name.endswith(".xml")):
                with archive.open(name) as member:
                    while len(block := member.read(LONGEST_CELL)) == LONGEST_CELL:
                        if b"<" not in block:
                            raise too_long_error(self.source)

    def _sheets(self) -> Iterator[list[list[GridCell]]]:
        from openpyxl import load_workbook
        from openpyxl.worksheet._read_only import ReadOnlyWorksheet

        for sheet in load_workbook(io.BytesIO(self.source.data), read_only=True, data_only=True).worksheets:
            if isinstance(sheet, ReadOnlyWorksheet) and sheet.sheet_state == "visible":
                # The declared size includes empty cells that only have a style.
                sheet.reset_dimensions()
                yield [self._cells(at, row) for at, row in enumerate(sheet.iter_rows(values_only=True), 1) if row]

    def _cells(self, line: int, row: tuple[object, ...]) -> list[GridCell]:
        used = max((at for at, value in enumerate(row, 1) if value is not None), default=0)
        values = ("" if value is None else str(value) for value in row[:used])
        return [GridCell(line, value, self.content_of(value)) for value in values]

    def render(self, raw: str) -> CellText:
        return plain(raw)

    def escape(self, text: str) -> str:
        return text
