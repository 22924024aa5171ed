"""The wording that the terminal and GitHub share, in the manual's terms. The site's is in marks.py and reasons.py."""

from parity.model.base import counted
from parity.model.comparison import Arm, Paired
from parity.model.matrix import Cell, Matrix, MatrixRow
from parity.model.verdicts import POSITIVE

STAR = "★"
CHANGELOG = "From a changelog, which says what was added and not what is still there."
_SIGNS = {"stale": "⚠", "unsourced": "◌", "unread": "?"}


def cell_label(cell: Cell) -> str:
    """A cell that does not stand never shows the word "no"."""
    if cell.state == "standing":
        details = ", ".join(filter(None, (cell.value, cell.qualifier, "notice" if cell.notices else "")))
        return f"{cell.verdict} ({details})" if details else cell.verdict
    label = f"{_SIGNS[cell.state]} {cell.state}"
    return f"{label} ({cell.value or cell.verdict})" if cell.verdict in POSITIVE else label


def starred(label: str, row: MatrixRow) -> str:
    return f"{label} {STAR}" if row.star else label


def counts(matrix: Matrix) -> list[str]:
    total = matrix.summary
    claimed = f", {total.stars_claimed} claimed without evidence" if total.stars_claimed else ""
    sentences = [
        f"{counted(total.rows, 'row')} against {counted(len(matrix.peers), 'peer')}: "
        f"{total.witnessed} witnessed, {total.absent} absent.",
        f"{counted(total.stars, 'star')}, {total.stars_withheld} withheld{claimed}; {counted(total.gaps, 'gap')}.",
        f"{counted(total.rows_with_unread, 'row')} with an unread cell; "
        f"{counted(total.stale, 'cell')} stale, {total.unsourced} unsourced.",
    ]
    if total.model_labelled:
        sentences.append(f"{counted(total.model_labelled, 'reading')} model-labelled.")
    return sentences


def topic_counts(matrix: Matrix) -> str:
    coverage = matrix.coverage
    return f"Topics: {coverage.with_row} with a row, {coverage.owed} owed one, {coverage.left_out} left out."


ARM_COLUMNS = ("arm", "passed of all", "passed of graded", "median time", "cost")


def arm_cells(arm: Arm) -> list[str]:
    time = (
        "not reported"
        if arm.median_seconds is None
        else f"{arm.median_seconds:g} s ({arm.timed} of {arm.attempts} reported)"
    )
    cost = "not reported" if arm.cost is None else f"{arm.cost:.10g} ({arm.costed} of {arm.attempts} reported)"
    return [arm.arm, f"{arm.passed} of {arm.attempts}", f"{arm.passed} of {arm.graded}", time, cost]


def paired(pair: Paired, unit: str, units: str) -> str:
    if pair.interval is None:
        return f"0 {units}."
    return (
        f"{pair.arm_passed} against {pair.baseline_passed} passes in {counted(pair.valid, unit, units)}; "
        f"{counted(pair.gains, 'gain')}, {counted(pair.regressions, 'regression')}; "
        f"difference {pair.difference:+.4f} (95% interval {pair.interval[0]:+.4f} to {pair.interval[1]:+.4f}); "
        f"exact McNemar p {'< 0.0001' if pair.p < 0.0001 else f'= {pair.p:.4f}'}."
    )
