"""Each change of each cell."""

from collections.abc import Mapping
from datetime import date

from parity.judge.cells import judge_cell
from parity.judge.facts import PeerFacts
from parity.model.results import Event
from parity.model.rows import Row
from parity.model.settings import Settings


def extended(
    events: tuple[Event, ...], rows: Mapping[str, Row], facts: PeerFacts, settings: Settings
) -> tuple[Event, ...]:
    """What is on record, and then any change since."""
    if not facts.snapshot:
        return events
    last, snapshot = {event.row: event for event in events}, facts.snapshot
    for name, row in rows.items():
        # Without ageing, so that the history does not depend on the day it is written.
        cell = judge_cell(name, row, facts, settings, date.min)
        before = last.get(name, Event(name, date.min, "unread", "unread"))
        was = (before.verdict, before.state, before.reviewed, before.by)
        if (cell.verdict, cell.state, cell.reviewed, cell.by) != was and cell.cause != "stale-unverified":
            reviewed = cell.reviewed if cell.reviewed != before.reviewed else None
            day = max(snapshot.date, before.date, reviewed or date.min)
            events += (Event(name, day, cell.verdict, cell.state, snapshot.id, cell.reviewed, cell.by, cell.reason),)
    return events
