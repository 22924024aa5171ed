"""Starts the log of a project from release 1.0 or 1.1, out of its last site and its other records."""

import datetime
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from parity.model.base import Value
from parity.model.log import (
    AcceptanceLogged,
    CellLogged,
    LogEvent,
    PeerLogged,
    RemovalLogged,
    RowLogged,
    StarCause,
    StarLogged,
)
from parity.model.outcomes import WitnessState
from parity.model.results import Event
from parity.model.rows import Acceptance, Row
from parity.model.verdicts import Statement

STARS_FILE = "snapshots/stars.jsonl"


class _OldRow(Value, frozen=True):
    id: str
    description: str
    witness: WitnessState
    star: bool
    title: str = ""
    claim: Statement | None = None


class OldPeer(Value, frozen=True):
    id: str
    name: str
    history: tuple[Event, ...] = ()


class OldSite(Value, frozen=True):
    """The keys of matrix.json that the log needs."""

    name: str
    as_of: datetime.date
    rows: tuple[_OldRow, ...] = ()
    peers: tuple[OldPeer, ...] = ()
    accepted: tuple[Acceptance, ...] = ()


def first_events(
    site: OldSite,
    stars: Sequence[StarLogged] | None,
    others: Mapping[str, Sequence[Event]],
    rows: Mapping[str, Row],
    former_peers: Mapping[str, tuple[str, ...]],
) -> list[LogEvent]:
    """`stars` are those of stars.jsonl, which 1.0 lacks. `others` are the histories of peers that were removed.

    `rows` and `former_peers` are by present id. Those releases kept no names, so the last site's are used.
    """
    shown = {row.id: row.title.strip() or row.description for row in site.rows}
    titles = {name: row.heading for name, row in rows.items()} | shown
    # A rename since the last build has changed stars.jsonl, but not the site.
    old_ids = {name: old for name, row in rows.items() for old in row.formerly if old in shown and name not in shown}
    peers = [*site.peers, *(OldPeer(name, name, tuple(events)) for name, events in others.items() if events)]
    if stars is None:
        grounds = tuple(StarCause(peer.id, "no", "standing") for peer in site.peers)
        stars = [StarLogged(site.as_of, row.id, "won", "witnessed", grounds) for row in site.rows if row.star]
    dated: list[LogEvent] = [
        CellLogged(event.date, event.row, titles.get(event.row, event.row), peer.id, peer.name, event)
        for peer in peers
        for event in peer.history
    ]
    stars = [replace(star, row=old_ids.get(star.row, star.row)) for star in stars]
    starred = [replace(star, title=titles.get(star.row, star.row), ours=site.name) for star in stars]
    dated += _removals(site, [*dated, *starred], titles, others)
    dated += [AcceptanceLogged(item.date, item.loss, item.reason) for item in site.accepted]
    dated += starred
    # A removal must follow every event of its row, also on the same day.
    dated.sort(key=lambda event: (event.date, _ends_row(event, titles)))
    ours = (
        RowLogged(site.as_of, row.id, shown[row.id], row.description, site.name, row.witness, row.claim)
        for row in site.rows
    )
    return [
        *(PeerLogged(site.as_of, peer.id, peer.name, formerly=former_peers.get(peer.id, ())) for peer in peers),
        *dated,
        *(replace(event, formerly=rows[event.row].formerly) if event.row in rows else event for event in ours),
    ]


def _ends_row(event: LogEvent, titles: Mapping[str, str]) -> bool:
    if isinstance(event, AcceptanceLogged):
        kind, _, subject = event.loss.partition(" ")
        return kind in ("witness", "reading") and subject.partition(" ")[0] not in titles
    return isinstance(event, RemovalLogged) and event.kind == "row"


def _removals(
    site: OldSite, events: Sequence[LogEvent], titles: Mapping[str, str], others: Mapping[str, Sequence[Event]]
) -> Iterator[RemovalLogged]:
    """They are dated by the acceptance of their loss or, if there is none, by the last site."""
    days = {tuple(item.loss.split()[:2]): item.date for item in site.accepted}
    rows = {event.row: None for event in events if isinstance(event, CellLogged | StarLogged)}
    for row in (row for row in rows if row not in titles):
        last = max(event.date for event in events if isinstance(event, CellLogged | StarLogged) and event.row == row)
        day = days.get(("witness", row)) or days.get(("reading", row), site.as_of)
        yield RemovalLogged(max(day, last), "row", row, row)
    for peer, history in others.items():
        if history:
            yield RemovalLogged(max(days.get(("peer", peer), site.as_of), history[-1].date), "peer", peer, peer)
