"""Sentences that tell a visitor why a cell or a star has its state, and what the next step is."""

from collections.abc import Sequence

from parity.judge.rows import is_contested
from parity.model.base import counted
from parity.model.log import StarCause
from parity.model.matrix import Cell, Matrix, MatrixPeer, MatrixRow, Need
from parity.model.peers import is_model
from parity.model.results import Event
from parity.model.verdicts import POSITIVE
from parity.site.pages.blocks import Span, Styled

_CAUSES = {
    "stale-quote": "The quoted sentence has changed or gone from {peer}'s documentation.",
    "stale-no": "The last check of {peer}'s documentation no longer holds, so the answer may have changed.",
    "stale-age": "{peer}'s documentation was read too long ago to count.",
    "stale-review": "The search of {peer}'s documentation was reviewed too long ago to count.",
    "stale-description": "This feature has been described differently since {peer} was checked for it.",
    "stale-unverified": "The answer has not been checked against {peer}'s latest documentation.",
    "quote-not-found": "The words given as its source are not in {peer}'s documentation.",
    "edited-reading": "The answer for {peer} was edited after it was checked.",
    "stale-trial": "Someone tried this in {peer}, but too long ago or in another version.",
}
_STATES = {
    "stale": "The answer for {peer} needs checking again.",
    "unsourced": "An answer was entered for {peer}, but no quote or search backs it.",
    "unread": "Nobody has checked {peer}'s documentation for this yet.",
}
_STANDING = {
    "ships": "{peer}'s documentation says that it has this.",
    "part": "{peer}'s documentation says that it has part of this.",
    "no": "A search of {peer}'s documentation did not find this.",
}
_TESTS = {
    "witnessed": "{ours} has an automated test of this, and it passed.",
    "absent": "{ours} has no test of this.",
    "failing": "{ours}'s test of this fails.",
    "missing": "{ours} names a test of this that could not be found.",
    "flaky": "{ours}'s test of this passes on some runs only.",
    "skipped": "{ours}'s test of this was skipped.",
    "vacuous": "{ours}'s test of this passes even without the feature, so it proves nothing.",
}
# For each thing that the judge says a cell lacks: what that adds to the sentence about its state, and the next step.
_NEEDS: dict[Need, tuple[str, str]] = {
    "source": ("", "Find {peer}'s documentation, and read it."),
    "read": ("", "Read {peer}'s documentation."),
    "unread-pages": (
        "Unread pages keep a search from ruling it out. Still unread: {pages}.",
        "Read the rest of {peer}'s pages, or leave them out with a reason.",
    ),
    "new-read": ("{shortfall}", "Read {peer}'s documentation again."),
    "terms": ("The feature has no search words yet, so no search can rule it out.", "Choose words to search for."),
    "verdict": ("", "Search {peer}'s documentation, and record what it says."),
    "review": ("", "Read what {peer}'s documentation says now, and confirm or change the answer."),
    "note": (
        "But no reviewer has yet explained {passages} on a like subject.",
        "Read those passages of {peer}'s, and say whether they describe this feature.",
    ),
    "person": (
        "But that is an AI model's judgement, which no person has confirmed yet.",
        "Have a person confirm the answer for {peer}.",
    ),
    "confirmation": ("", "Have a person confirm that."),
    "trial": ("", "Try it in {peer} again."),
}
_OBSTACLES = {
    "no-peer": "There is no other product to compare with.",
    "no-test": "A star needs a passing test from {ours}.",
    "test-not-passing": "A star needs a passing test from {ours}.",
    "claims-part": "{ours} claims only part of it.",
    "claims-no": "{ours}'s own answer is no.",
    "values": "The answers name values, and do not say yes or no.",
}


def join_names(names: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def reviewer(by: str) -> str:
    return f"{by} (model-labelled)" if is_model(by) else by


def explain_witness(witness: str, ours: str) -> str:
    return _TESTS[witness].format(ours=ours)


def explain_state(cell: Cell | Event | StarCause, peer: str) -> str:
    """Uses only the fields that the history also stores."""
    if cell.state == "standing" and not isinstance(cell, StarCause) and cell.tried:
        part = "part of " if cell.verdict == "part" else ""
        return f"{cell.by} tried {peer}, and says that it has {part}this. That is their word, and not a quote."
    if cell.state == "standing":
        return _STANDING[cell.verdict].format(peer=peer)
    if cell.state == "unread" and cell.verdict == "no":
        return f"Not all of {peer}'s documentation has been read."
    if cell.verdict == "unread" and not isinstance(cell, StarCause) and cell.reviewed:
        return f"A reviewer looked at {peer}'s documentation, and left this undecided."
    return _CAUSES.get(cell.cause, _STATES[cell.state]).format(peer=peer)


def explain_cell(cell: Cell, peer: MatrixPeer) -> str:
    if cell.awaits_person:
        return f"An AI model found nothing in {peer.name}'s new documentation, which no person has confirmed yet."
    addition = (_NEEDS[cell.needs][0] if cell.needs else "").format(
        pages=counted(unread_pages(peer), "page") if cell.needs == "unread-pages" else "",
        passages=counted(cell.unanswered, "passage"),
        shortfall=peer.shortfall and f"What was read cannot rule it out: {peer.shortfall}.",
    )
    return f"{explain_state(cell, peer.name)} {addition}".strip()


def unread_pages(peer: MatrixPeer) -> int:
    return sum(item.pages for item in peer.unread)


def next_step(cell: Cell, peer: MatrixPeer) -> list[Span]:
    return [Styled("strong", "Next step:"), " ", _NEEDS[cell.needs][1].format(peer=peer.name)] if cell.needs else []


def blocking_cells(row: MatrixRow, matrix: Matrix) -> list[tuple[MatrixPeer, Cell]]:
    """The cells that keep the row from getting a star."""
    blocking = {blocker.peer for blocker in row.blockers}
    return [(peer, row.cells[peer.id]) for peer in matrix.peers if peer.id in blocking]


def unconfirmed_wins(matrix: Matrix, peer: MatrixPeer) -> int:
    """Counts the rows where we are ahead by a `no` that does not count for a star yet."""
    ahead = set(peer.head_to_head.ahead)
    cells = (row.cells[peer.id] for row in matrix.rows if row.id in ahead)
    return sum(bool(cell.unanswered or cell.unconfirmed) for cell in cells)


def who_has(row: MatrixRow, matrix: Matrix) -> str:
    sentences = ("Documented by {}.", "Seen by a person in {}.", "Listed for {}, without a current source.")
    groups: tuple[list[str], ...] = ([], [], [])
    for peer in matrix.peers:
        if (cell := row.cells[peer.id]).verdict in POSITIVE:
            name = f"{peer.name} (in part)" if cell.verdict == "part" else peer.name
            groups[2 if cell.state != "standing" else bool(cell.tried)].append(name)
    return " ".join(text.format(join_names(names)) for text, names in zip(sentences, groups, strict=True) if names)


def explain_row(row: MatrixRow, matrix: Matrix) -> str:
    """Why the row has a star, or why it has none."""
    ours = matrix.name
    if row.star:
        return f"Among the products compared, only {ours} was found to have this. That counts until {row.expires}."
    if row.in_reach:
        return f"The star, for a feature that only {ours} has, is withheld until every other product is checked."
    if row.gap:
        return f"This is a gap. {who_has(row, matrix)}"
    own = (_OBSTACLES[blocker.cause].format(ours=ours) for blocker in row.blockers if not blocker.peer)
    return " ".join(filter(None, ("It has no star.", *own, who_has(row, matrix))))


def why_no_stars(matrix: Matrix) -> str:
    ours, total = matrix.name, matrix.summary
    start = f"No feature has a star. A star needs a passing test from {ours}, and a search of every other product's"
    start += " documentation that finds nothing."
    if total.stars_withheld:
        waiting = dict.fromkeys(
            peer.name for row in matrix.rows if row.in_reach for peer, _ in blocking_cells(row, matrix)
        )
        withheld = counted(total.stars_withheld, "star is", "stars are")
        return f"{start} {withheld} withheld until the checks of {join_names(list(waiting))} are finished."
    if not total.witnessed:
        return f"{start} No feature has a passing test yet."
    if not matrix.peers:
        return f"{start} There is no other product to compare with yet."
    if all(is_contested(row.cells.values()) for row in matrix.rows if row.witness == "witnessed"):
        return f"{start} Each tested feature is listed for another product too."
    return f"{start} For each tested feature that no other product lists, {ours}'s own answer is not a plain yes."


def why_no_gaps(matrix: Matrix) -> str:
    if unknown := sum(row.possible_gap for row in matrix.rows):
        features = counted(unknown, "feature")
        return f"No gap is known. But {matrix.name} has no passing test of {features} that others have or may have."
    return f"This table has no gaps: {matrix.name} has a passing test of each feature in it that another product has."
