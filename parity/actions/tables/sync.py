"""Rewrites the cells of the followed tables that the evidence contradicts."""

from dataclasses import dataclass, field
from difflib import unified_diff
from pathlib import Path

from msgspec.structs import replace

from parity.clock import today
from parity.errors import ParityError
from parity.escaping import at_text, href, printable
from parity.judge.matrix import judge
from parity.judge.rows import obstacle
from parity.model.base import Value, counted
from parity.model.matrix import Matrix
from parity.model.outcomes import witness_states
from parity.model.rows import ROWS_FILE
from parity.project.facts import inspect
from parity.project.load import Project, editing
from parity.project.toml.edit import TomlEditor, as_saved
from parity.storage import disk
from parity.tables.contradictions import CheckedCell, in_words, weigh
from parity.tables.following import held_tables, is_in_repository
from parity.tables.matching import MatchedTable
from parity.tables.rewrite import CellWriter
from parity.tables.syntaxes.source import TextEdit
from parity.witness.background import WitnessOptions, WitnessRun


class RewrittenCell(Value, frozen=True):
    """`peer` is empty for our own cell. `was` and `now` are the cell's markup."""

    file: str
    line: int
    row: str
    peer: str
    was: str
    now: str


@dataclass
class SyncResult:
    """`left` are the contradicted cells that must be edited by hand. `linked` counts the links written."""

    dry_run: bool
    rewritten: list[RewrittenCell] = field(default_factory=list)
    left: list[RewrittenCell] = field(default_factory=list)
    linked: int = 0
    diff: str = ""
    warnings: list[str] = field(default_factory=list)


def sync(root: Path, extra: WitnessOptions, *, links: bool = False, dry_run: bool = False) -> SyncResult:
    with editing(root) as project:
        held = [_writable(project, table) for table in held_tables(project)]
        if not held:
            raise ParityError("no table is followed yet", hint="parity adopt README.md")
        matrix, synced = _matrix(project, extra), SyncResult(dry_run)
        rows = TomlEditor(project.file(ROWS_FILE))
        files: dict[Path, str | bytes] = {}
        for table in held:
            weighed = weigh(table, matrix)
            if edits := _edits(table, weighed, links, synced):
                before, after = table.table.source, table.table.source.edited(edits)
                files[root / table.file] = after.data
                lines = unified_diff(before.lines, after.lines, f"a/{table.file}", f"b/{table.file}", n=0, lineterm="")
                synced.diff += "".join(f"{line}\n" for line in lines)
            ours = {item.row for item in synced.rewritten if item.file == table.file and not item.peer}
            for item in (item for item in weighed if not item.cell and item.placed.row in ours):
                rows.put("rows", item.placed.row, replace(project.rows[item.placed.row], claim=item.truth))
                files[root / ROWS_FILE] = as_saved(rows.result())
        if not dry_run:
            disk.write_all(files)
    return synced


def _writable(project: Project, table: MatchedTable | ParityError) -> MatchedTable:
    if isinstance(table, ParityError):
        raise table
    if not is_in_repository(project, table.file):
        raise ParityError("it lies outside the repository", file=table.file, hint="move it in, and adopt it there")
    return table


def _matrix(project: Project, extra: WitnessOptions) -> Matrix:
    """As `check` judges it."""
    with WitnessRun(project, extra) as running:
        inspected = inspect(project, today(), None, audited=False)
        if inspected.faults:
            fault = inspected.faults[0]
            raise ParityError(f"the evidence is in doubt: {fault.message}", file=fault.file, hint="parity check")
        return judge(inspected.facts, witness_states(running.outcomes()), today())


def _edits(held: MatchedTable, weighed: list[CheckedCell], links: bool, synced: SyncResult) -> list[TextEdit]:
    pen, edits, unlinked = CellWriter(held.table), [], 0
    for item in weighed:
        (row, peer, said), raw = item.placed, item.placed.said.cell.raw
        placed: list[TextEdit] | None = []
        if item.truth and item.contradicted:
            raw = pen.rewritten(said, replace(item.truth, value=printable(item.truth.value)))
            placed = said.syntax.put(said.cell, raw)
            rewrite = RewrittenCell(held.file, said.cell.line, row, peer, said.cell.raw, raw)
            (synced.rewritten if placed else synced.left).append(rewrite)
            if not placed:
                continue
            synced.warnings += _cautions(item, rewrite, pen.remark(said))
        if links and (url := _address(item)) and (linked := pen.linked(said, raw, url)) != raw:
            with_link = said.syntax.put(said.cell, linked) if linked else None
            synced.linked += bool(with_link)
            unlinked += with_link is None
            placed = with_link or placed
        edits += placed or []
    if unlinked:
        synced.warnings.append(f"{held.file}: its syntax has no room for a link in {counted(unlinked, 'cell')}")
    return edits


def _address(item: CheckedCell) -> str:
    """Of the sentence that bears a peer's cell out, if a browser can open it."""
    if not (item.truth and item.cell and item.cell.evidence) or item.placed.said.statement.verdict == "unread":
        return ""
    cited = item.cell.evidence[0]
    return href(at_text(cited.address or cited.page, cited.quote))


def _cautions(item: CheckedCell, rewrite: RewrittenCell, remark: str) -> list[str]:
    assert item.truth is not None
    cautions = []
    if remark and remark in item.placed.said.syntax.words(rewrite.now).text:
        cautions.append(f"the remark {remark!r} was kept; see that it fits {in_words(item.truth)}")
    elif remark:
        cautions.append(f"the remark {remark!r} went with the old verdict")
    if item.cell and item.cell.verdict == "no" and (doubt := obstacle(item.cell)):
        cautions.append(f"{rewrite.peer}: {doubt}; next: parity review {rewrite.peer}")
    return [f"{rewrite.file}:{rewrite.line}: {caution}" for caution in cautions]
