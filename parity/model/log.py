"""The events of snapshots/log.jsonl. Each has the ids and names of its own day, and is never changed."""

import datetime
from typing import Literal

from msgspec.structs import replace

from parity.model.base import Stored
from parity.model.outcomes import WitnessState
from parity.model.peers import Clearing
from parity.model.results import CellState, Event, Notice
from parity.model.verdicts import Statement, Verdict

LOG_FILE = "snapshots/log.jsonl"
Kind = Literal["row", "peer"]


class _Logged(Stored, frozen=True, tag_field="event"):
    date: datetime.date


class RowLogged(_Logged, frozen=True, tag="row"):
    """A row was added or changed, or our own cell changed. `ours` is our name, and `was` the id before a rename."""

    row: str
    title: str
    description: str
    ours: str
    witness: WitnessState
    claim: Statement | None = None
    was: str = ""
    formerly: tuple[str, ...] = ()
    by: str = ""


class PeerLogged(_Logged, frozen=True, tag="peer"):
    """A peer was added or renamed. `was` is the id before a rename."""

    peer: str
    name: str
    was: str = ""
    formerly: tuple[str, ...] = ()
    by: str = ""


class CellLogged(_Logged, frozen=True, tag="cell"):
    """A peer's cell changed. `by` is who recorded it, if the cause was an edit and not a read or a review."""

    row: str
    title: str
    peer: str
    name: str
    cell: Event
    by: str = ""


class NoticeLogged(_Logged, frozen=True, tag="notice"):
    """The `notices` beside a quote changed. If none is left, `by` confirmed the cell, or a model `cleared` them."""

    row: str
    title: str
    peer: str
    name: str
    notices: tuple[Notice, ...] = ()
    cleared: Clearing | None = None
    by: str = ""


class StarCause(Stored, frozen=True):
    """A peer's cell on the day that it helped to win or lose a star."""

    peer: str
    verdict: Verdict
    state: CellState
    cause: str = ""


class StarLogged(_Logged, frozen=True, tag="star"):
    """A star was won or lost. `grounds` are the cells that caused it. `witness` is None if the row was removed."""

    row: str
    star: Literal["won", "lost"]
    witness: WitnessState | None
    grounds: tuple[StarCause, ...] = ()
    title: str = ""
    ours: str = ""
    by: str = ""


class RemovalLogged(_Logged, frozen=True, tag="removed"):
    """A row or a peer was removed. `name` is its title or name."""

    kind: Kind
    id: str
    name: str
    by: str = ""


class ReuseLogged(_Logged, frozen=True, tag="reused"):
    """An id that a rename or a removal had freed now names another row or peer."""

    kind: Kind
    id: str


class AcceptanceLogged(_Logged, frozen=True, tag="accepted"):
    """A loss was accepted with `parity build --accept`."""

    loss: str
    reason: str
    by: str = ""


LogEvent = (
    RowLogged | PeerLogged | CellLogged | NoticeLogged | StarLogged | RemovalLogged | ReuseLogged | AcceptanceLogged
)


def without_text(event: LogEvent) -> LogEvent:
    """A copy with none of the peer's text but the typed quotes. It counts as the same event."""
    if isinstance(event, CellLogged):
        return replace(event, cell=event.cell.without_text())
    if isinstance(event, NoticeLogged):
        notices = tuple(replace(notice, text="") for notice in event.notices)
        return replace(event, notices=notices, cleared=event.cleared and event.cleared.without_text())
    return event
