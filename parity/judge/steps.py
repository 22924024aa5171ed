"""Decides what an undecided cell lacks first, and which command supplies it."""

from msgspec.structs import replace

from parity.judge.facts import PeerFacts
from parity.model.matrix import Cell, Need
from parity.model.rows import Row
from parity.model.verdicts import POSITIVE

_COMMANDS: dict[Need, str] = {
    "source": "parity add peer {peer} SOURCE",
    "read": "parity read {peer}",
    "unread-pages": "parity settle {peer}",
    "new-read": "parity read {peer}",
    "terms": "parity edit row {row} --term WORD",
    "verdict": "parity review {peer}",
    "review": "parity review {peer}",
    "note": "parity review {peer}",
    "person": "parity review {peer}",
    "confirmation": "parity review {peer} --confirm",
    "trial": "parity mark {row} {peer} {verdict} --tried TEXT",
}


def with_next_step(cell: Cell, name: str, row: Row, facts: PeerFacts) -> Cell:
    if cell.is_decided:
        return cell
    need = _first_need(cell, row, facts)
    return replace(cell, needs=need, next=_COMMANDS[need].format(row=name, peer=facts.id, verdict=cell.verdict))


def _first_need(cell: Cell, row: Row, facts: PeerFacts) -> Need:
    """Whatever would make `mark` refuse a verdict comes before the review."""
    if cell.tried:
        return "trial"
    if not facts.peer.sources:
        return "source"
    if not (snapshot := facts.snapshot):
        return "read"
    if cell.verdict not in POSITIVE:
        if not snapshot.complete:
            return "unread-pages" if snapshot.unread and snapshot.intact and snapshot.matches_sources else "new-read"
        if not row.terms:
            return "terms"
    if cell.cause in ("stale-age", "stale-unverified"):
        return "new-read"
    if cell.awaits_person:
        return "confirmation"
    if cell.state in ("unread", "unsourced"):
        return "verdict"
    if cell.state == "stale" or cell.notices:
        return "review"
    return "note" if cell.unanswered else "person"
