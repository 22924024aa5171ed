"""Plans the edits that make a followed table agree with the evidence, and checks that they do nothing else."""

from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from parity.errors import ParityError
from parity.escaping import printable
from parity.model.verdicts import Statement
from parity.tables.matching import MatchedCell, MatchedTable
from parity.tables.rewrite import CellWriter
from parity.tables.syntaxes.source import SourceFile, TextEdit


@dataclass
class CellChange:
    """`truth` is the verdict to write, if any, and `url` the link. With an `obstacle`, the cell stays as it is."""

    cell: MatchedCell
    truth: Statement | None
    url: str = ""
    obstacle: str = ""
    raw: str = ""  # The new markup, without the link.
    remark: str = ""
    linked: bool | None = False  # None if the syntax allows no link here.
    edits: list[TextEdit] = field(default_factory=list)


def apply_changes(
    table: MatchedTable, changes: list[CellChange], reread: Callable[[SourceFile], MatchedTable]
) -> SourceFile:
    """The file with the changes that are safe. The others get an obstacle."""
    writer = CellWriter(table.table)
    for change in changes:
        _plan(writer, change)
    # A sign can change how its neighbours are read: a row with a tick no longer has values.
    while planned := [change for change in changes if change.edits]:
        after = table.table.source.edited(edit for change in planned for edit in change.edits)
        try:
            misread = _misread_rows(table, planned, reread(after))
        except ParityError:
            misread = set(table.rows.ids.values())
        if not misread:
            return after
        for change in [change for change in planned if change.cell.row in misread] or planned:
            change.edits, change.linked = [], False
            change.obstacle = "its new sign would change the meaning of other cells"
    return table.table.source


def _plan(writer: CellWriter, change: CellChange) -> None:
    parsed = change.cell.parsed
    change.raw, change.remark = parsed.cell.raw, writer.remark(parsed)
    if change.truth:
        change.raw, obstacle = writer.rewritten(parsed, replace(change.truth, value=printable(change.truth.value)))
        edits = None if obstacle else parsed.syntax.put(parsed.cell, change.raw)
        if change.obstacle or not edits:
            unwritable = "the cell is merged, missing or too narrow, or parity cannot write this kind of file"
            change.obstacle = change.obstacle or obstacle or unwritable
            return
        change.edits = edits
    if change.url and (linked := writer.linked(parsed, change.raw, change.url)) != change.raw:
        edits = parsed.syntax.put(parsed.cell, linked) if linked else None
        change.linked = None if edits is None else bool(edits)
        change.edits = edits or change.edits


def _misread_rows(before: MatchedTable, changes: list[CellChange], after: MatchedTable) -> set[str]:
    wanted = {change.cell[:2]: change.truth.verdict for change in changes if change.truth}
    found = {(row, peer): parsed.statement for row, peer, parsed in after.cells()}
    misread = set()
    for row, peer, parsed in before.cells():
        now = found.get((row, peer))
        if not now or (now.verdict != wanted[row, peer] if (row, peer) in wanted else now != parsed.statement):
            misread.add(row)
    return misread
