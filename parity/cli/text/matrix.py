"""The matrix, findings, gaps and comparisons on a terminal."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from parity.cli.output import Line, StyledText, clipped, columns, some
from parity.escaping import one_line
from parity.model.base import counted
from parity.site.pages.summary import ARM_COLUMNS, arm_cells, cell_label, counts, paired, starred, topic_counts

if TYPE_CHECKING:
    from parity.actions.matrix.build import BuildResult
    from parity.actions.matrix.check import CheckResult
    from parity.actions.matrix.gaps import Gaps
    from parity.judge.ratchet import StarChange
    from parity.model.comparison import Comparison
    from parity.model.findings import Finding
    from parity.model.matrix import MatrixRow
    from parity.project.subjects import Subject

_ROWS = 25
_FINDINGS = 8
_WITNESS_STYLES = {"witnessed": "green", "absent": "dim"}
_CELL_STYLES = {"stale": "yellow", "unsourced": "yellow", "unread": "dim", "ships": "blue", "part": "blue", "no": ""}


def checked(result: "CheckResult", *, everything: bool = False) -> Iterator[Line]:
    matrix = result.matrix
    table: list[list[str | StyledText]] = [["capability", matrix.name, *(peer.id for peer in matrix.peers)]]
    # A long table keeps its stars and its gaps, and then the rows that need work.
    first = sorted(matrix.rows, key=lambda row: (not row.star, not row.in_reach, not row.gap))
    shown = {row.id for row in first[: None if everything else _ROWS]}
    for row in (row for row in matrix.rows if row.id in shown):
        cells = (StyledText(cell_label(cell), _CELL_STYLES[cell.shown]) for cell in row.cells.values())
        name = StyledText(f"{row.id} (gap)" if row.gap else starred(row.id, row), "bold" if row.star else "")
        table.append([name, _our_cell(row), *cells])
    yield from columns(table)
    if len(shown) < len(first):
        yield StyledText(f"and {counted(len(first) - len(shown), 'more row')} (--all lists them)", "dim")
    yield ""
    yield from counts(matrix)
    yield topic_counts(matrix)
    for count in result.tables:
        yield (
            f"{count.file}: of {counted(count.cells, 'cell')}, {count.borne_out:,} borne out, "
            f"{count.contradicted:,} contradicted, {count.without_evidence:,} with no evidence yet, "
            f"{count.unread:,} unread."
        )
    withheld = [f"star withheld: {row.id}: {'; '.join(row.withheld)}" for row in matrix.rows if row.in_reach]
    yield from some(withheld, None if everything else 5, lambda line: [line if everything else clipped(line)[0]])
    yield from _changes(result.changes)
    yield from some(result.findings, None if everything else _FINDINGS, _finding)
    errors = sum(finding.severity == "error" for finding in result.findings)
    tally = f"{counted(errors, 'error')}, {counted(len(result.findings) - errors, 'warning')}"
    yield ""
    yield [
        StyledText("check passed", "green") if result.passed else StyledText("check failed", "red"),
        f" as of {matrix.as_of}: {tally}",
    ]


def _our_cell(row: "MatrixRow") -> StyledText:
    claim = row.claim
    if row.witness != "absent" or not claim:
        return StyledText(row.witness, _WITNESS_STYLES.get(row.witness, "red"))
    said = clipped(claim.value, length=20)[0] or claim.qualifier or claim.verdict
    return StyledText(said if claim.verdict in ("no", "unread") else f"{said}, untested", "dim")


def _changes(changes: Iterable["StarChange"]) -> Iterator[Line]:
    for change in changes:
        yield [
            StyledText(f"star {change.star}: ", "green" if change.star == "won" else "yellow"),
            f"{change.row}: {change.why}",
        ]


def _finding(finding: "Finding") -> Iterator[Line]:
    label = StyledText(f"{finding.severity}[{finding.rule}]", "red" if finding.severity == "error" else "yellow")
    message = "\n  ".join(clipped(one_line(line))[0] for line in finding.message.split("\n"))
    yield ""
    yield [f"{finding.file}:{finding.line}: ", label, f" {message}"]
    yield f"  next: {finding.fix}"


def built(result: "BuildResult") -> Iterator[Line]:
    yield from (f"settled the merge in {file}" for file in result.settled)
    yield from _changes(result.changes)
    yield from some(result.findings, _FINDINGS, _finding, "--json has them all")
    yield from (f"accepted the loss of {loss}" for loss in result.accepted)
    if result.built:
        work = f"wrote {counted(len(result.written), 'file')}, removed {len(result.removed)}"
        total = result.summary
        tally = ", ".join((counted(total.rows, "row"), counted(total.stars, "star"), counted(total.gaps, "gap")))
        work = work if result.written or result.removed else "up to date"
        yield f"{result.site}: {work}; {tally}, as of {result.as_of}"


def comparison(result: "Comparison") -> Iterator[Line]:
    yield from columns([ARM_COLUMNS, *map(arm_cells, result.arms)])
    for pair in result.pairs:
        yield ""
        yield StyledText(one_line(f"{pair.arm} against {pair.baseline}"), "bold")
        yield f"  {one_line(pair.conclusion)}"
        yield f"  both completed: {paired(pair, 'task', 'tasks')}"
        yield f"  duplicates collapsed: {paired(pair.collapsed, 'family', 'families')}"
        excluded = [f"  excluded: {one_line(f'{item.task}: {item.reason}')}" for item in pair.excluded]
        yield from some(excluded, 20, lambda line: [line], "--json has them all")


def gaps(found: "Gaps", *, everything: bool) -> Iterator[Line]:
    def limit(few: int) -> int | None:
        return None if everything else few

    sections = {page.page: f"{page.peer}: {one_line(page.section)}" for page in found.uncovered}

    def subject_lines(subject: "Subject") -> Iterator[Line]:
        tags = ["new"] if subject.new else []
        tags.append(f"at {', '.join(subject.peers)}" if len(subject.peers) > 1 else sections[subject.pages[0]])
        yield [f"  {one_line(subject.title)}", StyledText(f"  ({'; '.join(tags)})", "yellow")]
        yield from some(subject.pages, limit(2), lambda url: [StyledText(f"    {url}", "blue")], "in the command below")
        yield from (StyledText(f"    {command}", "dim") for command in (subject.add_row, subject.leave_out))

    yield StyledText(f"Gaps: {len(found.gaps)}", "bold")
    yield from some(found.gaps, limit(10), lambda row: [f"  {row}"])
    for state, cells in (("Unread", found.unread), ("Stale", found.stale), ("Unsourced", found.unsourced)):
        yield StyledText(f"{state} cells: {len(cells)}", "bold")
        yield from some(cells, limit(4), lambda cell: [f"  {cell.row} at {cell.peer}: {cell.reason}"])
    yield StyledText(f"Topics owed a row: {len(found.owed)}", "bold")
    yield from some(found.owed, limit(4), lambda topic: [f"  {one_line(topic.id)}"])
    yield StyledText(f"Subjects that no row is about: {len(found.subjects)}, on {len(found.uncovered)} pages", "bold")
    yield from some(found.subjects, limit(10), subject_lines)
