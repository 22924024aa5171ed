"""The wording that the Markdown, the HTML and the terminal share."""

from collections import defaultdict
from collections.abc import Iterable

from parity.model.base import counted
from parity.model.comparison import Arm, Paired
from parity.model.matrix import Cell, Matrix, MatrixPeer, MatrixRow
from parity.model.peers import POSITIVE

STAR = "★"
LEGEND = {
    f"{STAR} star": "Our witness passed, and every peer's cell is a standing no.",
    "witnessed": "Every test that the row names ran and passed.",
    "absent": "The row names no test, so we claim nothing.",
    "ships": "The peer's docs say so, in a quoted sentence that is still there.",
    "part": "The same, with a note on what is lacking.",
    "no": "Every page in scope was read and searched, and a reviewer answered what came up.",
    "(notice)": "The quote is still there, but something new beside it may limit it.",
    "⚠ stale": "There was a reading, but its text has changed or aged. It counts for nothing until it is reviewed.",
    "◌ unsourced": "Someone typed or imported a verdict, with no evidence.",
    "? unread": "There is no reading, or some of the peer's pages could not be read.",
}
CHANGELOG = "From a changelog, which says what was added and not what is still there."
_SIGNS = {"stale": "⚠", "unsourced": "◌", "unread": "?"}


def cell_label(cell: Cell) -> str:
    """A cell that does not stand never shows the word "no"."""
    if cell.state == "standing":
        return f"{cell.verdict} (notice)" if cell.notices else cell.verdict
    label = f"{_SIGNS[cell.state]} {cell.state}"
    return f"{label} ({cell.verdict})" if cell.verdict in POSITIVE else label


def starred(label: str, row: MatrixRow) -> str:
    return f"{label} {STAR}" if row.star else label


def cell_story(cell: Cell) -> str:
    if cell.state == "standing":
        story = f"It stands until {cell.expires}, unless the docs change first."
        if cell.unconfirmed:
            story += " It awaits a person's confirmation."
        if cell.unanswered:
            story += f" It counts toward no star, as no note answers {counted(cell.unanswered, 'close passage')}."
        if cell.terms_only:
            story += " The docs are not in English, so only the terms are watched."
        return story
    story = f"{cell.reason[0].upper()}{cell.reason[1:]}."
    if cell.verdict != "unread":
        story += f' The recorded verdict, which does not count now, is "{cell.verdict}".'
    return story


def provenance(cell: Cell) -> str:
    if cell.verdict == "unread" and not cell.by:
        return ""
    who = f" by {cell.by}" if cell.by else ""
    if cell.model_labelled:
        who += " (model-labelled)"
    if cell.reviewed:
        review = f"Reviewed on {cell.reviewed}{who}"
    else:
        review = f"No review date is recorded; entered{who or ' by hand'}"
    if cell.snapshot:
        review += f", against snapshot {cell.snapshot}"
    return f"{review}. Text last read on {cell.read}." if cell.read else f"{review}."


def searched(cell: Cell, peer: MatrixPeer) -> str:
    new, quiet = sum(page.new for page in cell.hits), sum(page.quiet for page in cell.hits)
    dismissed = sum(page.count for page in cell.hits) - new - quiet
    hits = f"{counted(dismissed, 'hit')} dismissed" if cell.hits else "no hits"
    if cell.hits_shown:
        hits += f" (the reviewer was shown the best {cell.hits_shown})"
    if quiet:
        hits += f", {quiet} since then on an ambiguous term and not close in meaning"
    if new:
        hits += f", {new} not yet reviewed"
    pages = counted(peer.read, "page")
    if peer.excluded:
        pages += f" ({peer.excluded} more excluded)"
    return f"Searched {pages} for {', '.join(f'“{term}”' for term in cell.terms)}: {hits}."


def watched(cell: Cell) -> list[tuple[str, str, str]]:
    """What is new since the review: for each place, what it is, its page, and its words if they may be published."""
    labels = {"limit": "Notice: a new sentence may limit this", "heading": "Notice: the heading over it has changed"}
    notices = [(labels[notice.kind], notice.page, notice.text) for notice in cell.notices]
    return [*notices, *(("New since the review, and close in meaning", lead.page, lead.text) for lead in cell.leads)]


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


def method(matrix: Matrix) -> list[str]:
    how = matrix.method
    notes = [
        f"Text counts for {how.snapshot_max_days} days after it is read, "
        f"and a no for {how.review_max_days} days after its review."
    ]
    if how.repeat > 1:
        notes.append(
            f"Each pytest witness and command had to pass {how.repeat} repeated runs; "
            "another runner's report counts once."
        )
    if how.strawman:
        notes.append(
            "Each pytest witness also had to fail against a strawman: our code with every function hollowed out."
        )
    if how.require_person:
        notes.append("A model-labelled no counts toward a star only once a person has confirmed it.")
    return notes


def limits(matrix: Matrix) -> list[str]:
    return [
        "A peer's cell is what its documentation said on a date. The product may do more, or less.",
        "A no means that a search of the pages in scope, by terms and by meaning, found nothing that a reviewer took "
        "for the capability. A peer may use other words, or document it elsewhere.",
        "A witness shows that our own test passed. It does not show how well the capability works.",
        f"{matrix.name} chose the rows, the peers and the exclusions.",
    ]


def read_date(peer: MatrixPeer) -> str:
    if not peer.date:
        return "never"
    return f"{peer.date} (from a recording)" if peer.recording else str(peer.date)


def completeness(peer: MatrixPeer) -> str:
    return "complete" if peer.complete else f"incomplete: {peer.shortfall}"


def settling(row: MatrixRow, matrix: Matrix) -> list[str]:
    """What would settle a withheld star."""
    steps = []
    for peer in matrix.peers:
        cell = row.cells[peer.id]
        if not peer.complete:
            steps.append(f"a complete read of {peer.name} (parity read {peer.id})")
        if cell.unconfirmed:
            steps.append(f"a person's confirmation for {peer.name} (parity review {peer.id})")
        elif cell.unanswered:
            steps.append(f"a note on the close passages at {peer.name} (parity review {peer.id})")
        elif not cell.settled and (cell.state != "unread" or cell.verdict == "unread"):
            steps.append(f"a fresh reading of {peer.name} (parity search {peer.id} --row {row.id})")
    return steps


def by_category(rows: Iterable[MatrixRow]) -> dict[str, list[MatrixRow]]:
    """In order of first appearance. The rows without a category come first, under no heading."""
    groups: dict[str, list[MatrixRow]] = defaultdict(list, {"": []})
    for row in rows:
        groups[row.category.strip()].append(row)
    return {category: members for category, members in groups.items() if members}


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
