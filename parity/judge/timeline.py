"""Replays the log, and so knows what the comparison said after each event."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from parity.model.log import (
    AcceptanceLogged,
    CellLogged,
    Kind,
    LogEvent,
    NoticeLogged,
    PeerLogged,
    RemovalLogged,
    ReuseLogged,
    RowLogged,
    StarLogged,
)
from parity.model.results import Event


@dataclass(eq=False)
class Life:
    """One row or peer, from its first event to its removal. It survives a rename, and a reused id starts another.

    `formerly` are its earlier ids, and `reason` is the one that was accepted for its removal. `start` and `end` are
    positions in the log.
    """

    id: str
    name: str = ""
    start: int = 0
    end: int = 0
    removal: RemovalLogged | None = None
    reason: str = ""
    formerly: list[str] = field(default_factory=list)


@dataclass(eq=False)
class PeerLife(Life):
    last: PeerLogged | None = None


@dataclass(eq=False)
class RowLife(Life):
    last: RowLogged | None = None
    star: bool = False
    cells: dict[PeerLife, list[Event]] = field(default_factory=dict)
    notices: dict[PeerLife, NoticeLogged] = field(default_factory=dict)

    def cell(self, peer: PeerLife) -> Event | None:
        return self.cells[peer][-1] if peer in self.cells else None


_Life = TypeVar("_Life", bound=Life)


class Lives(dict[str, _Life]):
    """The rows or the peers that are in the comparison, by id.

    A merge can put one branch's events after the other's rename or removal. So an id that is `freed` keeps its meaning
    until the log says that it was reused.
    """

    def __init__(self) -> None:
        super().__init__()
        self.freed: dict[str, _Life] = {}

    def find(self, name: str) -> _Life | None:
        return self.get(name) or self.freed.get(name)

    def free(self, life: Life) -> None:
        self.freed[life.id] = self.pop(life.id)

    def rename(self, life: _Life, name: str) -> None:
        if life.removal:
            self.freed[name] = life
        else:
            self.free(life)
            life.formerly.append(life.id)
            life.id, self[name] = name, life


def check_key(event: Event) -> tuple[object, ...]:
    """Identifies an event of history.json, whatever its row is called now, and with or without the peer's text."""
    return event.date, event.verdict, event.state, event.snapshot, event.reviewed, event.by


def _blocked(row: RowLife, peer: PeerLife, cell: Event | None) -> bool:
    if cell:
        return (cell.verdict, cell.state) != ("no", "standing")
    return peer.end > row.start


class Timeline:
    """`rows` and `peers` are those that are in the comparison, by id. `removed` are the others, oldest first.

    `subjects` has, for each of the `events`, the row and the peer that it is about.
    """

    def __init__(self, events: Iterable[LogEvent] = ()) -> None:
        self.events: list[LogEvent] = []
        self.subjects: list[tuple[Life, ...]] = []
        self.rows = Lives[RowLife]()
        self.peers = Lives[PeerLife]()
        self.removed: list[Life] = []
        # By peer and row id, and not by life, because history.json keeps the events of a removed row under its id.
        self.copied: dict[str, dict[str, Counter[tuple[object, ...]]]] = {}
        for event in events:
            self.add(event)

    @property
    def first_name(self) -> str:
        """The earliest name of our product."""
        return next((event.ours for event in self.events if isinstance(event, RowLogged)), "")

    def row(self, name: str) -> RowLife:
        return self.rows.find(name) or self.rows.setdefault(name, RowLife(name, name, len(self.events)))

    def peer(self, name: str) -> PeerLife:
        return self.peers.find(name) or self.peers.setdefault(name, PeerLife(name, name))

    def lives(self, kind: Kind) -> Lives[RowLife] | Lives[PeerLife]:
        return self.rows if kind == "row" else self.peers

    def add(self, event: LogEvent) -> None:
        self.events.append(event)
        self.subjects.append(self._apply(event))

    def _apply(self, event: LogEvent) -> tuple[Life, ...]:
        match event:
            case RowLogged():
                row = self.row(event.was or event.row)
                if event.was:
                    for copied in self.copied.values():
                        keys = copied.pop(row.id, ())
                        copied.setdefault(event.row, Counter()).update(keys)
                    self.rows.rename(row, event.row)
                row.name, row.last = event.title, event
                return (row,)
            case PeerLogged():
                peer = self.peer(event.was or event.peer)
                if event.was:
                    self.copied[event.peer] = self.copied.pop(peer.id, {})
                    self.peers.rename(peer, event.peer)
                peer.name, peer.last = event.name, event
                return (peer,)
            case CellLogged():
                row, peer = self.row(event.row), self.peer(event.peer)
                row.name, peer.name = event.title, event.name
                row.cells.setdefault(peer, []).append(event.cell)
                self.copied.setdefault(peer.id, {}).setdefault(row.id, Counter())[check_key(event.cell)] += 1
                return row, peer
            case NoticeLogged():
                row, peer = self.row(event.row), self.peer(event.peer)
                row.notices[peer] = event
                return row, peer
            case StarLogged():
                self.row(event.row).star = event.star == "won"
                return (self.row(event.row),)
            case RemovalLogged():
                if (life := self.lives(event.kind).find(event.id)) and not life.removal:
                    self.lives(event.kind).free(life)
                    life.removal, life.end = event, len(self.events)
                    self.removed.append(life)
                    return (life,)
            case ReuseLogged():
                self.lives(event.kind).freed.pop(event.id, None)
            case AcceptanceLogged():
                if removed := self.removal_accepted_by(event):
                    removed.reason = event.reason
        return ()

    def removed_of(self, kind: str) -> list[Life]:
        return [life for life in self.removed if life.removal and life.removal.kind == kind]

    def removal_accepted_by(self, event: AcceptanceLogged) -> Life | None:
        """The removed row or peer whose loss this is, unless it has another reason already."""
        kind, _, subject = event.loss.partition(" ")
        name = subject.partition(" ")[0]
        if kind in ("witness", "reading") and name not in self.rows:
            kind = "row"
        life = next((life for life in reversed(self.removed_of(kind)) if name in (life.id, *life.formerly)), None)
        return life if life and life.reason in ("", event.reason) else None

    def removed_rivals(self, row: RowLife) -> list[tuple[PeerLife, Event | None]]:
        """The removed peers that stood between this row and a star, each with its last cell."""
        present = {(peer.id, peer.name) for peer in self.peers.values()}
        peers = (life for life in self.removed if isinstance(life, PeerLife) and (life.id, life.name) not in present)
        cells = ((peer, row.cell(peer)) for peer in peers)
        return [(peer, cell) for peer, cell in cells if _blocked(row, peer, cell)]
