"""Adds events to the log until it says what the matrix says."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from msgspec.structs import asdict, replace

from parity.judge.history import cell_event, differs
from parity.judge.timeline import PeerLife, RowLife, Timeline, check_key
from parity.model.log import (
    AcceptanceLogged,
    CellLogged,
    Kind,
    NoticeLogged,
    PeerLogged,
    RemovalLogged,
    ReuseLogged,
    RowLogged,
    StarCause,
    StarLogged,
)
from parity.model.matrix import Cell, Matrix, MatrixPeer, MatrixRow
from parity.model.results import Event
from parity.model.rows import Acceptance
from parity.model.verdicts import Statement

# For each present id, the earlier ones.
FormerIds = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Recorder:
    """Adds to the `timeline` what the person `by` did or found on the `day`."""

    timeline: Timeline
    day: date
    by: str

    def catch_up(self, matrix: Matrix, row_ids: FormerIds, peer_ids: FormerIds) -> None:
        """Causes come before their effects, so that a star's event can refer to those before it."""
        self.follow_ids(row_ids, peer_ids)
        for peer in matrix.peers:
            last = self.timeline.peer(peer.id).last
            if not last or last.name != peer.name:
                self.timeline.add(PeerLogged(self.day, peer.id, peer.name, formerly=peer_ids[peer.id], by=self.by))
        for row in matrix.rows:
            self._row(row, matrix.name, row_ids[row.id])
        for peer in matrix.peers:
            self.copy_checks(peer.id, peer.history)
            self._cells(matrix.rows, peer)
        self._accept(matrix.accepted)
        for row in matrix.rows:
            if row.star != self.timeline.rows[row.id].star:
                self._star(row, matrix.name)

    def follow_ids(self, row_ids: FormerIds, peer_ids: FormerIds) -> None:
        """Records the renames, the removal of whatever has no present id, and the reuse of ids."""
        kinds: dict[Kind, FormerIds] = {"row": row_ids, "peer": peer_ids}
        for kind, present in kinds.items():
            known = self.timeline.lives(kind)
            for name, last in _renames(known, present):
                if name in known:
                    self.remove(kind, name)
                new = replace(last, date=self.day, formerly=present[name], by=self.by)
                self.timeline.add(replace(new, was=getattr(last, kind), **{kind: name}))
            for name in [name for name in known if name not in present]:
                self.remove(kind, name)
            for name in present:
                if name in known.freed and name not in known:
                    self.timeline.add(ReuseLogged(self.day, kind, name))

    def remove(self, kind: Kind, name: str) -> None:
        life = self.timeline.row(name) if kind == "row" else self.timeline.peer(name)
        if isinstance(life, RowLife) and life.star:
            ours = life.last.ours if life.last else ""
            self.timeline.add(StarLogged(self.day, name, "lost", None, title=life.name, ours=ours, by=self.by))
        self.timeline.add(RemovalLogged(self.day, kind, name, life.name, self.by))

    def copy_checks(self, peer: str, events: Iterable[Event]) -> None:
        """Copies from a peer's history.json the events that the log lacks. They may lie between two builds."""
        copied = self.timeline.copied.get(peer, {})
        unmatched = {row: keys.copy() for row, keys in copied.items()}
        for event in events:
            if (keys := unmatched.get(event.row)) and keys[check_key(event)] > 0:
                keys[check_key(event)] -= 1
            elif event.row in self.timeline.rows:
                self._cell(self.timeline.rows[event.row], self.timeline.peer(peer), event)

    def _cell(self, row: RowLife, peer: PeerLife, event: Event) -> None:
        is_edit = event.cause == "stale-description" or not event.reviewed
        self.timeline.add(CellLogged(event.date, row.id, row.name, peer.id, peer.name, event, self.by * is_edit))

    def _row(self, row: MatrixRow, ours: str, formerly: tuple[str, ...]) -> None:
        claim = Statement(**asdict(row.claim)) if row.claim else None
        title, last = row.title.strip() or row.description, self.timeline.row(row.id).last
        now = RowLogged(self.day, row.id, title, row.description, ours, row.witness, claim, "", formerly, self.by)
        if not last or replace(last, date=self.day, was="", by=self.by) != now:
            self.timeline.add(now)

    def _cells(self, rows: Sequence[MatrixRow], peer: MatrixPeer) -> None:
        """Covers what history.json does not: a peer with no snapshot, a reused id, and notices."""
        life, checks = self.timeline.peers[peer.id], {event.row: event for event in peer.history}
        for row in rows:
            cell, known = row.cells[peer.id], self.timeline.rows[row.id]
            logged = known.cell(life) or Event(row.id, date.min, "unread", "unread")
            if not peer.snapshot and differs(cell, logged):
                day = cell.reviewed if cell.reviewed != logged.reviewed else None
                self._cell(known, life, cell_event(row.id, day or self.day, "", cell))
            elif (check := checks.get(row.id)) and check_key(check)[1:] != check_key(logged)[1:]:
                self._cell(known, life, replace(check, date=max(self.day, check.date)))
            self._notices(known, life, cell, peer)

    def _notices(self, row: RowLife, life: PeerLife, cell: Cell, peer: MatrixPeer) -> None:
        blank = NoticeLogged(self.day, row.id, row.name, life.id, life.name)
        last, check = row.notices.get(life, blank), row.cell(life)
        # The clearing of a reopened cell has an event already.
        cleared = cell.cleared[-1] if cell.cleared and not (check and check.cleared_by) else None
        is_read = cleared and (not last.cleared or last.cleared.without_text() != cleared.without_text())
        if cell.notices and [(it.page, it.kind) for it in cell.notices] != [(it.page, it.kind) for it in last.notices]:
            self.timeline.add(replace(blank, date=peer.date or self.day, notices=cell.notices))
        elif cleared and is_read and not cell.notices:
            self.timeline.add(replace(blank, date=cleared.date, cleared=cleared))
        elif last.notices and not cell.notices:
            by = cell.by if cell.reviewed and cell.reviewed >= last.date else ""
            self.timeline.add(replace(blank, by=by))

    def _accept(self, accepted: Iterable[Acceptance]) -> None:
        events = (event for event in self.timeline.events if isinstance(event, AcceptanceLogged))
        logged = Counter(Acceptance(event.loss, event.reason, event.date) for event in events)
        for item in (Counter(accepted) - logged).elements():
            self.timeline.add(AcceptanceLogged(item.date, item.loss, item.reason, self.by))

    def _star(self, row: MatrixRow, ours: str) -> None:
        blocking = {blocker.peer for blocker in row.blockers}
        grounds = tuple(
            StarCause(peer, cell.verdict, cell.state, cell.cause)
            for peer, cell in row.cells.items()
            if row.star or peer in blocking
        )
        title = self.timeline.rows[row.id].name
        change: Literal["won", "lost"] = "won" if row.star else "lost"
        self.timeline.add(StarLogged(self.day, row.id, change, row.witness, grounds, title, ours, self.by))


def _renames(
    known: Mapping[str, RowLife | PeerLife], present: FormerIds
) -> Iterator[tuple[str, RowLogged | PeerLogged]]:
    """Yields each new id with the last event under the old one. The caller records each before it asks for more."""
    waiting = dict(present)
    while renames := {name: last for name in waiting if (last := _renamed_from(name, waiting[name], known))}:
        # If a became b while b became c, b must move first.
        leaving: Collection[str] = {last.row if isinstance(last, RowLogged) else last.peer for last in renames.values()}
        name = next((name for name in renames if name not in leaving), next(iter(renames)))
        del waiting[name]
        yield name, renames[name]


def _renamed_from(
    name: str, formerly: tuple[str, ...], known: Mapping[str, RowLife | PeerLife]
) -> RowLogged | PeerLogged | None:
    """An earlier id counts once: after its rename is logged, it is free for something else."""
    own = known[name].last if name in known else None
    earlier = (old for old in reversed(formerly) if old in known and not (own and old in own.formerly))
    return known[old].last if (old := next(earlier, "")) else None
