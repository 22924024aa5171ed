"""Rewrites the cells of the followed tables that the evidence contradicts."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import unified_diff
from pathlib import Path

from msgspec.structs import replace

from parity.clock import today
from parity.errors import ParityError
from parity.escaping import at_text, href
from parity.judge.matrix import judge
from parity.judge.rows import why_open
from parity.model.base import Value, counted
from parity.model.matrix import Matrix
from parity.model.outcomes import Outcome, witness_states
from parity.model.peers import peer_file
from parity.model.rows import ROWS_FILE, TABLES_FILE, command_line
from parity.model.verdicts import Statement
from parity.project.facts import inspect
from parity.project.load import Project, editing
from parity.project.toml.edit import TomlEditor, as_saved
from parity.storage import disk
from parity.tables.contradictions import CheckedCell, check_cells, describe
from parity.tables.following import followed_tables, is_in_repository, read_followed, source_of
from parity.tables.matching import MatchedTable
from parity.tables.rewrite import has_own_link
from parity.tables.syncing import CellChange, apply_changes
from parity.tables.syntaxes.source import SourceFile
from parity.witness.background import WitnessOptions, WitnessRun


class RewrittenCell(Value, frozen=True):
    """`peer` is empty for our own cell. `was` and `now` are the cell's markup, and `verdict` is the evidence's.

    For a cell that was left, `reason` says why, and `now` is a suggestion or empty.
    """

    file: str
    line: int
    row: str
    peer: str
    was: str
    now: str
    verdict: str
    reason: str = ""
    needs_review: bool = False  # Whether the reading itself is in doubt.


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
        tables = _tables(project, [])
        matrix, outcomes = _matrix(project, options)
        # The witnesses may have run for minutes, while someone edited the files.
        tables = _tables(project, tables)
        result, rows = SyncResult(dry_run), TomlEditor(project.file(ROWS_FILE))
        files: dict[Path, str | bytes] = {}
        for table in tables:
            changes, after = _sync_table(project, table, check_cells(table, matrix), outcomes, links, result)
            if after.data != table.table.source.data:
                files[root / table.file] = after.data
            for change in (it for it in changes if it.truth and it.edits and not it.cell.peer):
                rows.put("rows", change.cell.row, replace(project.rows[change.cell.row], claim=change.truth))
                files[root / ROWS_FILE] = as_saved(rows.result())
        if files and not dry_run:
            _require_writable(project, [table for table in tables if root / table.file in files])
            disk.write_all(files)
    return result


def _tables(project: Project, earlier: list[MatchedTable]) -> list[MatchedTable]:
    """The followed tables as they are now. Those of `earlier` that have not changed are not parsed again."""
    known, tables = {table.table.source: table for table in earlier}, []
    for name in followed_tables(project):
        source = source_of(project, name)
        if not is_in_repository(project, name):
            raise ParityError("it is outside the repository", file=name, hint="move it inside, and adopt it again")
        tables.append(known.get(source) or read_followed(project, source))
    if not tables:
        raise ParityError("no table is followed yet", hint="parity adopt README.md")
    return tables


def _matrix(project: Project, options: WitnessOptions) -> tuple[Matrix, dict[str, Outcome]]:
    """The same matrix that `check` computes."""
    with WitnessRun(project, options) as running:
        inspected = inspect(project, today(), None, audited=False)
        if inspected.findings:
            problem = inspected.findings[0]
            raise ParityError(f"the evidence has an error: {problem.message}", file=problem.file, hint="parity check")
        outcomes = running.outcomes()
        return judge(inspected.facts, witness_states(outcomes), today()), outcomes


def _require_writable(project: Project, tables: list[MatchedTable]) -> None:
    for table in tables:
        # The file is replaced, not written to, so the system would not object.
        path = project.root / table.file
        if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
            raise ParityError(
                "it is read-only", file=table.file, hint="make it writable, or use --dry-run for the diff"
            )
    now = Project(project.root)
    own = (ROWS_FILE, TABLES_FILE, *map(peer_file, project.peer_ids))
    changed = [name for name in own if now.file(name).text != project.file(name).text]
    if changed := changed or [it.file for it in tables if source_of(project, it.file) != it.table.source]:
        raise ParityError("it changed while sync ran, so nothing was written", file=changed[0], hint="parity sync")


def _sync_table(
    project: Project,
    table: MatchedTable,
    checked: list[CheckedCell],
    outcomes: dict[str, Outcome],
    links: bool,
    result: SyncResult,
) -> tuple[list[CellChange], SourceFile]:
    checked = [item for item in checked if item.contradicted or (links and _evidence_url(item))]
    changes = [
        CellChange(
            it.matched,
            it.truth if it.contradicted else None,
            links * _evidence_url(it),
            _doubt(it) if it.cell else _own_claim(project, it, outcomes),
        )
        for it in checked
    ]
    before, after = table.table.source, apply_changes(table, changes, lambda source: read_followed(project, source))
    for item, change in zip(checked, changes, strict=True):
        if change.truth:
            _record(table.file, item, change, result)
    result.linked += sum(bool(change.linked) for change in changes)
    if new := len(table.rows.new) + len(table.peers.new):
        result.warnings.append(f"{table.file}: {counted(new, 'new heading')} not checked; next: parity adopt")
    if unlinked := sum(change.linked is None for change in changes):
        result.warnings.append(f"{table.file}: the table's syntax does not allow a link in {counted(unlinked, 'cell')}")
    if after is not before:
        lines = unified_diff(before.lines, after.lines, f"a/{table.file}", f"b/{table.file}", n=0, lineterm="")
        result.diff += "".join(f"{line}\n" for line in lines)
    return changes, after


def _record(file: str, item: CheckedCell, change: CellChange, result: SyncResult) -> None:
    assert item.truth is not None
    row, peer, parsed = item.matched
    cell = RewrittenCell(file, parsed.cell.line, row, peer, parsed.cell.raw, change.raw, item.truth.verdict)
    if change.obstacle:
        result.left.append(replace(cell, reason=change.obstacle, needs_review=bool(_doubt(item))))
    else:
        result.rewritten.append(cell)
        result.warnings += (f"{file}:{cell.line}: {warning}" for warning in _warnings(item.truth, change))


def _doubt(item: CheckedCell) -> str:
    """A reading that still needs a reviewer is not published."""
    return why_open(item.cell) if item.cell and item.contradicted else ""


def _own_claim(project: Project, item: CheckedCell, outcomes: dict[str, Outcome]) -> str:
    """A test can fail because of the machine, so only a person takes away a claim of ours."""
    if not item.truth or item.truth.verdict != "no":
        return ""
    row = project.rows[item.matched.row]
    tests = ", ".join(filter(None, (*row.witness, command_line(row.command))))
    detail = outcomes[item.matched.row].detail
    return f"its witness fails ({tests}), and sync never takes away a claim of yours" + f"\n  {detail}" * bool(detail)


def _evidence_url(item: CheckedCell) -> str:
    """A link to the sentence that supports a peer's cell, or "" if a browser could not open it."""
    if not (item.truth and item.cell and item.cell.evidence) or item.matched.parsed.statement.verdict == "unread":
        return ""
    cited = item.cell.evidence[0]
    return href(at_text(cited.address or cited.page, cited.quote))


def _warnings(truth: Statement, change: CellChange) -> Iterator[str]:
    parsed = change.cell.parsed
    if change.remark:
        yield f"the remark {change.remark!r} was kept; check that it still fits {describe(truth)}"
    elif parsed.statement.note or (parsed.cell.content.link and not (change.linked and has_own_link(parsed))):
        yield f"the cell's footnote or link was kept; check that it still fits {describe(truth)}"
    if truth.qualifier:
        yield f"the reading is {describe(truth)}; add a remark if the sign does not say so"
