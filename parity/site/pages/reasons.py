"""Sentences that tell a visitor why a cell or a star has its state, and what the next step is."""

from collections.abc import Sequence

from parity.judge.rows import star_obstacle
from parity.model.base import Value, counted
from parity.model.matrix import Cell, Matrix, MatrixPeer, MatrixRow
from parity.model.results import Event, StarCause
from parity.model.verdicts import POSITIVE

_CAUSES = {
    "stale-quote": "The quoted sentence has changed or gone from {peer}'s documentation.",
    "stale-no": "The last search of {peer}'s documentation no longer holds, so the answer may have changed.",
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


class NextStep(Value, frozen=True):
    """`words` are for any visitor, and `command` is for the table's maintainers."""

    words: str
    command: str


def join_names(names: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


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
        return f"Not all of {peer}'s documentation has been read, so a search of it cannot rule this out."
    return _CAUSES.get(cell.cause, _STATES[cell.state]).format(peer=peer)


def explain_cell(cell: Cell, peer: MatrixPeer) -> str:
    sentence = explain_state(cell, peer.name)
    if cell.awaits_person:
        return f"An AI model found nothing in {peer.name}'s new documentation, which no person has confirmed yet."
    if cell.state == "unread" and cell.verdict == "no" and peer.unread:
        return f"{sentence} Still unread: {counted(unread_pages(peer), 'page')}."
    if cell.state == "standing" and cell.unanswered:
        return f"{sentence} But no reviewer has yet explained {counted(cell.unanswered, 'passage')} on a like subject."
    if cell.state == "standing" and cell.unconfirmed:
        return f"{sentence} But that is an AI model's judgement, which no person has confirmed yet."
    return sentence


def unread_pages(peer: MatrixPeer) -> int:
    return sum(item.pages for item in peer.unread)


def next_step(row: str, cell: Cell, peer: MatrixPeer) -> NextStep | None:
    name, review = peer.name, f"parity review {peer.id}"
    if cell.is_decided:
        return None
    if cell.tried:
        return NextStep(f"Try it in {name} again.", f"parity mark {row} {peer.id} {cell.verdict} --tried TEXT")
    if cell.awaits_person:
        return NextStep("Have a person confirm that.", f"{review} --confirm")
    if not peer.sources:
        return NextStep(f"Find {name}'s documentation, and read it.", f"parity add peer {peer.id} SOURCE")
    if not peer.snapshot:
        return NextStep(f"Read {name}'s documentation.", f"parity read {peer.id}")
    if not peer.complete and cell.verdict == "no" and peer.unread:
        return NextStep(
            f"Read the rest of {name}'s pages, or leave them out with a reason.", f"parity settle {peer.id}"
        )
    if (not peer.complete and cell.verdict == "no") or cell.cause in ("stale-age", "stale-unverified"):
        return NextStep(f"Read {name}'s documentation again.", f"parity read {peer.id}")
    if cell.state in ("unread", "unsourced"):
        words = f"Search {name}'s documentation, and record what it says."
        return NextStep(words, f"parity search {peer.id} --row {row}")
    if cell.state == "standing" and cell.unanswered:
        return NextStep(f"Read those passages of {name}'s, and say whether they describe this feature.", review)
    if cell.state == "standing" and cell.unconfirmed:
        return NextStep(f"Have a person confirm the answer for {name}.", review)
    return NextStep(f"Read what {name}'s documentation says now, and confirm or change the answer.", review)


def blocking_cells(row: MatrixRow, matrix: Matrix) -> list[tuple[MatrixPeer, Cell]]:
    """The cells that keep the row from getting a star."""
    return [(peer, row.cells[peer.id]) for peer in matrix.peers if star_obstacle(row.cells[peer.id])]


def who_has(row: MatrixRow, matrix: Matrix) -> str:
    others = [peer for peer in matrix.peers if row.cells[peer.id].verdict in POSITIVE]
    shown = [peer.name for peer in others if row.cells[peer.id].state == "standing"]
    unsure = [peer.name for peer in others if row.cells[peer.id].state != "standing"]
    sentences = [f"It is documented, in whole or part, by {join_names(shown)}."] if shown else []
    if unsure:
        sentences.append(f"It is listed for {join_names(unsure)}, without a current source.")
    return " ".join(sentences)


def explain_row(row: MatrixRow, matrix: Matrix) -> str:
    """Why the row has a star, or why it has none."""
    ours = matrix.name
    if row.star:
        return f"Among the products compared, only {ours} was found to have this. That counts until {row.expires}."
    if row.in_reach:
        return f"The star, for a feature that only {ours} has, is withheld until every other product is checked."
    if others := who_has(row, matrix):
        return f"{'This is a gap' if row.gap else 'It has no star'}. {others}"
    if not matrix.peers:
        return "No star: there is no other product to compare with."
    return f"No star: that needs a passing test from {ours}."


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
    return f"{start} Each tested feature is listed for another product too."
