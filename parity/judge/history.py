"""Adds events to the history of cells and of stars."""

from collections.abc import Iterable, Mapping
from datetime import date

from msgspec.structs import replace

from parity.judge.cells import judge_cell, reopened_by
from parity.judge.facts import PeerFacts
from parity.judge.rows import star_obstacle
from parity.model.matrix import Cell, Matrix, MatrixRow
from parity.model.results import Event, Quoted, StarCause, StarEvent
from parity.model.rows import Row
from parity.model.settings import Settings

_LEADS_KEPT = 3


def with_new_events(
    events: tuple[Event, ...], rows: Mapping[str, Row], facts: PeerFacts, settings: Settings
) -> tuple[Event, ...]:
    """Returns the recorded events, plus one for each cell that has changed since its last event."""
    if not facts.snapshot:
        return events
    last, snapshot, history = {event.row: event for event in events}, facts.snapshot, list(events)
    for name, row in rows.items():
        # date.min turns off the age limits, so that the history does not depend on today's date.
        cell = judge_cell(name, row, facts, settings, date.min)
        before = last.get(name, Event(name, date.min, "unread", "unread"))
        if _differs(cell, before) and cell.cause != "stale-unverified":
            reviewed = cell.reviewed if cell.reviewed != before.reviewed else None
            history.append(_event(name, max(snapshot.date, before.date, reviewed or date.min), snapshot.id, cell))
    return tuple(history if facts.commit_text else map(_without_text, history))


def _differs(cell: Cell, before: Event) -> bool:
    now = (cell.verdict, cell.state, cell.qualifier, cell.value, cell.reviewed, cell.by)
    was = (before.verdict, before.state, before.qualifier, before.value, before.reviewed, before.by)
    quotes = [item.quote for item in before.evidence]
    has_other_quotes = bool(quotes) and quotes != [item.quote for item in cell.evidence]
    return now != was or has_other_quotes or cell.tried != before.tried


def _event(row: str, day: date, snapshot: str, cell: Cell) -> Event:
    clearing = cell.cleared[-1] if cell.cleared and cell.state == "standing" else None
    return Event(
        row,
        day,
        cell.verdict,
        cell.state,
        snapshot,
        cell.reviewed,
        cell.by,
        cell.reason,
        cause=cell.cause,
        qualifier=cell.qualifier,
        value=cell.value,
        note=cell.note,
        evidence=tuple(Quoted(item.page, item.quote, item.sentence, item.now) for item in cell.evidence),
        terms=cell.terms,
        leads=tuple((clearing.passages if clearing else reopened_by(cell))[:_LEADS_KEPT]),
        cleared_by=clearing.by if clearing else "",
        tried=cell.tried,
    )


def _without_text(event: Event) -> Event:
    """Removes the peer's text, also from an event that was recorded before commit_text was turned off."""
    return replace(
        event,
        evidence=tuple(Quoted(item.page, item.quote) for item in event.evidence),
        leads=tuple(replace(lead, heading="", text="") for lead in event.leads),
    )


def with_new_star_events(events: Iterable[StarEvent], matrix: Matrix) -> list[StarEvent]:
    """Returns the recorded events plus new ones. If two branches recorded one change, the earlier event is kept."""
    history = []
    starred: set[str] = set()
    for event in sorted(events, key=lambda event: event.date):
        if (event.star == "won") != (event.row in starred):
            history.append(event)
            starred ^= {event.row}
    day = max([matrix.as_of, *(event.date for event in history)])
    gone = sorted(starred - {row.id for row in matrix.rows})
    changed = [_star_event(row, day) for row in matrix.rows if row.star != (row.id in starred)]
    return [*history, *changed, *(StarEvent(name, day, "lost", None) for name in gone)]


def _star_event(row: MatrixRow, day: date) -> StarEvent:
    grounds = [
        StarCause(peer, cell.verdict, cell.state, cell.cause)
        for peer, cell in row.cells.items()
        if row.star or star_obstacle(cell)
    ]
    return StarEvent(row.id, day, "won" if row.star else "lost", row.witness, tuple(grounds))
