"""Rewrites the cells of the followed tables that the evidence contradicts."""

from dataclasses import dataclass, field
from difflib import unified_diff
from pathlib import Path

from msgspec.structs import replace

from parity.clock import today
from parity.errors import ParityError
from parity.escaping import at_text, href, printable
from parity.judge.matrix import judge
from parity.judge.rows import star_obstacle
from parity.model.base import Value, counted
from parity.model.matrix import Matrix
from parity.model.outcomes import witness_states
from parity.model.rows import ROWS_FILE
from parity.project.facts import inspect
from parity.project.load import Project, editing
from parity.project.toml.edit import TomlEditor, as_saved
from parity.storage import disk
from parity.tables.contradictions import CheckedCell, check_cells, describe
from parity.tables.following import is_in_repository, matched_tables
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
    """`left` has the contradicted cells that must be edited by hand. `linked` counts the links written."""

    dry_run: bool
    rewritten: list[RewrittenCell] = field(default_factory=list)
    left: list[RewrittenCell] = field(default_factory=list)
    linked: int = 0
    diff: str = ""
    warnings: list[str] = field(default_factory=list)


def sync(root: Path, options: WitnessOptions, *, links: bool = False, dry_run: bool = False) -> SyncResult:
    with editing(root) as project:
        tables = [_writable(project, table) for table in matched_tables(project)]
        if not tables:
            raise ParityError("no table is followed yet", hint="parity adopt README.md")
        matrix, result = _matrix(project, options), SyncResult(dry_run)
        rows = TomlEditor(project.file(ROWS_FILE))
        files: dict[Path, str | bytes] = {}
        for table in tables:
            checked = check_cells(table, matrix)
            if edits := _edits(table, checked, links, result):
                before, after = table.table.source, table.table.source.edited(edits)
                files[root / table.file] = after.data
                lines = unified_diff(before.lines, after.lines, f"a/{table.file}", f"b/{table.file}", n=0, lineterm="")
                result.diff += "".join(f"{line}\n" for line in lines)
            ours = {item.row for item in result.rewritten if item.file == table.file and not item.peer}
            for item in (item for item in checked if not item.cell and item.matched.row in ours):
                rows.put("rows", item.matched.row, replace(project.rows[item.matched.row], claim=item.truth))
                files[root / ROWS_FILE] = as_saved(rows.result())
        if not dry_run:
            disk.write_all(files)
    return result


def _writable(project: Project, table: MatchedTable | ParityError) -> MatchedTable:
    if isinstance(table, ParityError):
        raise table
    if not is_in_repository(project, table.file):
        raise ParityError("it is outside the repository", file=table.file, hint="move it inside, and adopt it again")
    return table


def _matrix(project: Project, options: WitnessOptions) -> Matrix:
    """The same matrix that `check` computes."""
    with WitnessRun(project, options) as running:
        inspected = inspect(project, today(), None, audited=False)
        if inspected.findings:
            problem = inspected.findings[0]
            raise ParityError(f"the evidence has an error: {problem.message}", file=problem.file, hint="parity check")
        return judge(inspected.facts, witness_states(running.outcomes()), today())


def _edits(table: MatchedTable, checked: list[CheckedCell], links: bool, result: SyncResult) -> list[TextEdit]:
    writer, edits, unlinked = CellWriter(table.table), [], 0
    for item in checked:
        (row, peer, parsed), raw = item.matched, item.matched.parsed.cell.raw
        cell_edits: list[TextEdit] | None = []
        if item.truth and item.contradicted:
            raw = writer.rewritten(parsed, replace(item.truth, value=printable(item.truth.value)))
            cell_edits = parsed.syntax.put(parsed.cell, raw)
            rewrite = RewrittenCell(table.file, parsed.cell.line, row, peer, parsed.cell.raw, raw)
            (result.rewritten if cell_edits else result.left).append(rewrite)
            if not cell_edits:
                continue
            result.warnings += _warnings(item, rewrite, writer.remark(parsed))
        if links and (url := _evidence_url(item)) and (linked := writer.linked(parsed, raw, url)) != raw:
            with_link = parsed.syntax.put(parsed.cell, linked) if linked else None
            result.linked += bool(with_link)
            unlinked += with_link is None
            cell_edits = with_link or cell_edits
        edits += cell_edits or []
    if unlinked:
        result.warnings.append(f"{table.file}: the table's syntax does not allow a link in {counted(unlinked, 'cell')}")
    return edits


def _evidence_url(item: CheckedCell) -> str:
    """A link to the sentence that supports a peer's cell, or "" if a browser could not open it."""
    if not (item.truth and item.cell and item.cell.evidence) or item.matched.parsed.statement.verdict == "unread":
        return ""
    cited = item.cell.evidence[0]
    return href(at_text(cited.address or cited.page, cited.quote))


def _warnings(item: CheckedCell, rewrite: RewrittenCell, remark: str) -> list[str]:
    assert item.truth is not None
    warnings = []
    if remark and remark in item.matched.parsed.syntax.content_of(rewrite.now).text:
        warnings.append(f"the remark {remark!r} was kept; check that it still fits {describe(item.truth)}")
    elif remark:
        warnings.append(f"the remark {remark!r} was removed with the old verdict")
    if item.cell and item.cell.verdict == "no" and (doubt := star_obstacle(item.cell)):
        warnings.append(f"{rewrite.peer}: {doubt}; next: parity review {rewrite.peer}")
    return [f"{rewrite.file}:{rewrite.line}: {warning}" for warning in warnings]
