"""The output of `parity check`, `build`, `gaps` and `compare`."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from parity.cli.output import Line, StyledText, clipped, columns, limited
from parity.escaping import one_line
from parity.judge.rows import star_obstacle
from parity.model.base import counted
from parity.model.verdicts import POSITIVE
from parity.site.pages.comparison import arm_cells, paired_summary

if TYPE_CHECKING:
    from parity.actions.matrix.build import BuildResult
    from parity.actions.matrix.check import CheckResult
    from parity.actions.matrix.gaps import Gaps
    from parity.judge.ratchet import StarChange
    from parity.model.comparison import Comparison
    from parity.model.findings import Finding
    from parity.model.matrix import Cell, Matrix, MatrixRow
    from parity.project.subjects import Subject

_MAX_ROWS = 25
_MAX_FINDINGS = 8
_SIGNS = {"stale": "⚠", "unsourced": "◌", "unread": "?"}
_WITNESS_STYLES = {"witnessed": "green", "absent": "dim"}
_CELL_STYLES = {"stale": "yellow", "unsourced": "yellow", "unread": "dim", "ships": "blue", "part": "blue", "no": ""}


def check_lines(result: "CheckResult", *, everything: bool = False) -> Iterator[Line]:
    matrix = result.matrix
    table: list[list[str | StyledText]] = [["capability", matrix.name, *(peer.id for peer in matrix.peers)]]
    # If the table is too long, show the stars first, then the withheld stars, then the gaps.
    first = sorted(matrix.rows, key=lambda row: (not row.star, not row.in_reach, not row.gap))
    shown = {row.id for row in first[: None if everything else _MAX_ROWS]}
    for row in (row for row in matrix.rows if row.id in shown):
        cells = (StyledText(cell_label(cell), _CELL_STYLES[cell.verdict_or_state]) for cell in row.cells.values())
        name = StyledText(f"{row.id} (gap)" if row.gap else starred(row.id, row), "bold" if row.star else "")
        table.append([name, _our_cell(row), *cells])
    yield from columns(table)
    if len(shown) < len(first):
        yield StyledText(f"and {counted(len(first) - len(shown), 'more row')} (--all lists them)", "dim")
    yield ""
    yield from totals(matrix)
    topics = matrix.coverage
    if tally := _nonzero(
        {"with a row": topics.with_row, "waiting for a row": topics.owed, "left out": topics.left_out}
    ):
        yield f"Topics: {tally}."
    for count in result.tables:
        others = _nonzero({"with no evidence yet": count.without_evidence, "unread": count.unread})
        yield (
            f"{count.file}: of {counted(count.cells, 'cell')}, {count.borne_out:,} supported by evidence, "
            f"{count.contradicted:,} contradicted{others and ', '}{others}."
        )
    withheld = [f"star withheld: {row.id}: {_why_withheld(row)}" for row in matrix.rows if row.in_reach]
    yield from limited(withheld, None if everything else 5, lambda line: [line if everything else clipped(line)[0]])
    if step := next((it.next for row in matrix.rows if row.in_reach for it in row.blockers), ""):
        yield f"  next: {step}"
    yield from _star_changes(result.changes)
    yield from limited(result.findings, None if everything else _MAX_FINDINGS, _finding)
    errors = sum(finding.severity == "error" for finding in result.findings)
    tally = f"{counted(errors, 'error')}, {counted(len(result.findings) - errors, 'warning')}"
    yield ""
    yield [
        StyledText("check passed", "green") if result.passed else StyledText("check failed", "red"),
        f" as of {matrix.as_of}: {tally}",
    ]


def _why_withheld(row: "MatrixRow") -> str:
    """One clause for each cause, with all the peers that share it."""
    causes: dict[str, list[str]] = {}
    for peer, cell in row.cells.items():
        if cause := _obstacle(cell):
            causes.setdefault(cause, []).append(peer)
    return "; ".join(f"for {', '.join(peers)}, {cause}" for cause, peers in causes.items())


def _obstacle(cell: "Cell") -> str:
    if cell.state != "standing" and cell.needs == "unread-pages":
        return "unread pages prevent a `no`"
    if cell.verdict == "unread":
        return "no verdict is recorded yet"
    if cell.state == "standing":
        return star_obstacle(cell)
    problem = {"stale": "is stale", "unsourced": "has no evidence", "unread": "does not count yet"}[cell.state]
    return f"the `no` {problem} ({cell.reason})"


def totals(matrix: "Matrix") -> Iterator[str]:
    total = matrix.summary
    untested = f", {counted(total.absent, 'has', 'have')} no test yet" if total.absent else ""
    yield (
        f"{counted(total.rows, 'row')} against {counted(len(matrix.peers), 'peer')}: "
        f"{counted(total.witnessed, 'has', 'have')} a passing test{untested}."
    )
    # A claimed star with a passing test is withheld too, and is counted there.
    claimed = sum(row.star_claimed and not row.in_reach for row in matrix.rows)
    not_stars = _nonzero({"withheld": total.stars_withheld, "claimed without evidence": claimed})
    yield f"{counted(total.stars, 'star')}{not_stars and ', '}{not_stars}; {counted(total.gaps, 'gap')}."
    to_review = [
        *([counted(total.stale, "stale cell")] if total.stale else []),
        *([counted(total.unsourced, "unsourced cell")] if total.unsourced else []),
        *([f"{counted(total.rows_with_unread, 'row')} with an unread cell"] if total.rows_with_unread else []),
    ]
    if to_review:
        yield f"To review: {', '.join(to_review)}."
    if total.model_labelled:
        yield f"{counted(total.model_labelled, 'reading')} model-labelled."


def _nonzero(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {label}" for label, count in counts.items() if count)


def starred(label: str, row: "MatrixRow") -> str:
    return f"{label} ★" if row.star else label


def cell_label(cell: "Cell") -> str:
    """Only a standing cell may show the word "no"."""
    if cell.state == "standing":
        details = ", ".join(filter(None, (cell.value, cell.qualifier, "notice" if cell.notices else "")))
        return f"{cell.verdict} ({details})" if details else cell.verdict
    label = f"{_SIGNS[cell.state]} {cell.state}"
    return f"{label} ({cell.value or cell.verdict})" if cell.verdict in POSITIVE else label


def witness_label(row: "MatrixRow") -> str:
    return "no test" if row.witness == "absent" else row.witness


def _our_cell(row: "MatrixRow") -> StyledText:
    claim = row.claim
    if row.witness != "absent" or not claim:
        return StyledText(witness_label(row), _WITNESS_STYLES.get(row.witness, "red"))
    label = clipped(claim.value, length=20)[0] or claim.qualifier or claim.verdict
    return StyledText(label if claim.verdict in ("no", "unread") else f"{label}, untested", "dim")


def _star_changes(changes: Iterable["StarChange"]) -> Iterator[Line]:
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


def build_lines(result: "BuildResult") -> Iterator[Line]:
    yield from (f"resolved the merge conflict in {file}" for file in result.settled)
    yield from _star_changes(result.changes)
    yield from limited(result.findings, _MAX_FINDINGS, _finding, "--json has them all")
    yield from (f"accepted the loss of {loss}" for loss in result.accepted)
    if result.built:
        work = f"wrote {counted(len(result.written), 'file')}, removed {len(result.removed)}"
        total = result.summary
        tally = ", ".join((counted(total.rows, "row"), counted(total.stars, "star"), counted(total.gaps, "gap")))
        work = work if result.written or result.removed else "up to date"
        yield f"{result.site}: {work}; {tally}, as of {result.as_of}"


def compare_lines(result: "Comparison") -> Iterator[Line]:
    yield from columns(
        [("arm", "passed of all", "passed of graded", "median time", "cost"), *map(arm_cells, result.arms)]
    )
    for pair in result.pairs:
        yield ""
        yield StyledText(one_line(f"{pair.arm} against {pair.baseline}"), "bold")
        yield f"  {one_line(pair.conclusion)}"
        yield f"  both completed: {paired_summary(pair, 'task', 'tasks')}"
        yield f"  duplicates collapsed: {paired_summary(pair.collapsed, 'family', 'families')}"
        excluded = [f"  excluded: {one_line(f'{item.task}: {item.reason}')}" for item in pair.excluded]
        yield from limited(excluded, 20, lambda line: [line], "--json has them all")


def gaps_lines(result: "Gaps", *, everything: bool) -> Iterator[Line]:
    def limit(few: int) -> int | None:
        return None if everything else few

    sections = {page.page: f"{page.peer}: {one_line(page.section)}" for page in result.uncovered}

    def subject_lines(subject: "Subject") -> Iterator[Line]:
        tags = ["new"] if subject.new else []
        tags.append(f"at {', '.join(subject.peers)}" if len(subject.peers) > 1 else sections[subject.pages[0]])
        yield [f"  {one_line(subject.title)}", StyledText(f"  ({'; '.join(tags)})", "yellow")]
        yield from limited(
            subject.pages, limit(2), lambda url: [StyledText(f"    {url}", "blue")], "in the command below"
        )
        yield from (StyledText(f"    {command}", "dim") for command in (subject.add_row, subject.leave_out))

    yield StyledText(f"Gaps (a peer has it, and you have no passing test): {len(result.gaps)}", "bold")
    yield from limited(result.gaps, limit(10), lambda row: [f"  {row}"])
    for state, cells in (("Unread", result.unread), ("Stale", result.stale), ("Unsourced", result.unsourced)):
        if cells:
            yield StyledText(f"{state} cells: {len(cells)}", "bold")
            yield from limited(cells, limit(4), lambda cell: [f"  {cell.row} at {cell.peer}: {cell.reason}"])
    if result.owed:
        yield StyledText(f"Topics waiting for a row: {len(result.owed)}", "bold")
        yield from limited(result.owed, limit(4), lambda topic: [f"  {one_line(topic.id)}"])
    offered = sum(len(subject.pages) for subject in result.subjects)
    pages = counted(offered, "page")
    yield StyledText(f"Subjects that no row covers: {len(result.subjects)}, on {pages}", "bold")
    yield from limited(result.subjects, limit(10), subject_lines)
    if general := len(result.uncovered) - offered:
        others = counted(general, "other page names", "other pages name")
        yield StyledText(f"{others} no capability, like a licence or a translation (--json lists them)", "dim")
