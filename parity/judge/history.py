"""Adds events to the history of a peer's cells."""

from collections.abc import Mapping
from datetime import date

from parity.judge.cells import judge_cell, reopened_by
from parity.judge.facts import PeerFacts
from parity.model.matrix import Cell
from parity.model.results import Event, Quoted
from parity.model.rows import Row
from parity.model.settings import Settings
from parity.model.snapshot import Snapshot

_LEADS_KEPT = 3


def with_new_events(
    events: tuple[Event, ...], rows: Mapping[str, Row], facts: PeerFacts, settings: Settings, today: date
) -> tuple[Event, ...]:
    """Returns the recorded events, plus one for each cell that has changed since its last event."""
    if not facts.snapshot:
        return events
    last, snapshot, history = {event.row: event for event in events}, facts.snapshot, list(events)
    for name, row in rows.items():
        # date.min turns off the age limits, so that the passing of time makes no event.
        cell = judge_cell(name, row, facts, settings, date.min)
        before = last.get(name, Event(name, date.min, "unread", "unread"))
        if differs(cell, before) and cell.cause != "stale-unverified":
            day = _day_of_change(cell, before, snapshot)
            # A recording can be older than the last event. Then the change happened when it was read.
            day = day if day and day >= before.date else max(before.date, today)
            history.append(cell_event(name, day, snapshot.id, cell))
    return tuple(history if facts.commit_text else map(Event.without_text, history))


def _day_of_change(cell: Cell, before: Event, snapshot: Snapshot) -> date | None:
    """The date of the review or the read that changed the cell. None if an edit of the user's files changed it."""
    if cell.cause == "stale-description":
        return None
    if cell.reviewed and cell.reviewed != before.reviewed:
        return max(snapshot.date, cell.reviewed)
    is_from_text = cell.state == "stale" or (cell.verdict, cell.state) == ("no", "unread")
    return snapshot.date if is_from_text and snapshot.id != before.snapshot and not cell.tried else None


def differs(cell: Cell, before: Event) -> bool:
    now = (cell.verdict, cell.state, cell.qualifier, cell.value, cell.reviewed, cell.by)
    was = (before.verdict, before.state, before.qualifier, before.value, before.reviewed, before.by)
    quotes = [item.quote for item in before.evidence]
    has_other_quotes = bool(quotes) and quotes != [item.quote for item in cell.evidence]
    return now != was or has_other_quotes or cell.tried != before.tried


def cell_event(row: str, day: date, snapshot: str, cell: Cell) -> Event:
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
