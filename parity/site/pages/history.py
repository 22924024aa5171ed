"""What changed and when, for the history page and the feed. It uses the log's own names, never today's."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from enum import IntEnum
from itertools import groupby

from parity.judge.timeline import Life, Timeline
from parity.model.base import Value, counted, digest
from parity.model.log import (
    AcceptanceLogged,
    CellLogged,
    LogEvent,
    NoticeLogged,
    PeerLogged,
    RemovalLogged,
    RowLogged,
    StarLogged,
)
from parity.model.matrix import Matrix, MatrixPeer
from parity.site.pages import changes, labels, reasons
from parity.site.pages.blocks import (
    FEED,
    Badge,
    Block,
    Folded,
    Heading,
    Link,
    Paragraph,
    RowAnchor,
    SitePage,
    Span,
    Table,
    Text,
)
from parity.site.pages.labels import CellLabel

# One day can have thousands of first answers or confirmations. Each peer's page lists them all.
_MAX_LINES = 50
# The page shows no fewer, so that each entry of the feed has its place there.
FEED_ENTRIES = 100


class HistoryEntry(Value, frozen=True):
    """`id` stays the same in later builds. `title` is for the feed, and `heading` for the history page.

    `is_routine` marks an answer that was unverified or out of date, and was confirmed.
    """

    id: str
    date: date
    title: str
    heading: Text
    blocks: list[Block]
    is_routine: bool = False


class _Rank(IntEnum):
    """Within a day, the highest comes first. But the entries about one subject stay in their order."""

    FIRST_ANSWERS = 1
    ROUTINE = 2
    CHANGE = 3
    REMOVAL = 4
    STAR = 5


class _Group(Value, frozen=True):
    """Like events of one day, which share an entry. Their number follows the `title`."""

    identity: tuple[object, ...]
    date: date
    title: str
    header: tuple[str, ...]


def history_entries(matrix: Matrix, timeline: Timeline) -> list[HistoryEntry]:
    """Newest first."""
    history = _History(matrix)
    for event, lives in zip(timeline.events, timeline.subjects, strict=True):
        history.add(event, lives)
    return history.entries()


class _History:
    """Replays the log. `_then` is the comparison just before the event in hand, and `_lives` say what became of it."""

    def __init__(self, matrix: Matrix) -> None:
        self._peers = {peer.id: peer for peer in matrix.peers}
        self._then = Timeline()
        self._lives: tuple[Life, ...] = ()
        self._entries: list[tuple[_Rank, HistoryEntry]] = []
        self._groups: dict[_Group, list[list[Text]]] = defaultdict(list)
        self._accepted: dict[tuple[date, str, str], dict[str, None]] = defaultdict(dict)
        self._seen: Counter[str] = Counter()
        self._ranks: dict[tuple[object, ...], _Rank] = {}

    def add(self, event: LogEvent, lives: tuple[Life, ...]) -> None:
        """An event that changes nothing, as when two branches recorded the same change, makes no entry."""
        self._lives = lives
        match event:
            case RowLogged():
                self._row(event)
            case PeerLogged():
                self._peer(event)
            case CellLogged():
                self._cell(event)
            case NoticeLogged():
                self._notice(event)
            case StarLogged():
                self._star(event)
            case RemovalLogged():
                self._removal(event)
            case AcceptanceLogged() if not self._then.removal_accepted_by(event):
                self._accepted[event.date, event.reason, event.by][changes.loss(event.loss, self._then)] = None
        self._then.add(event)

    def entries(self) -> list[HistoryEntry]:
        self._lives = ()
        for group, lines in self._groups.items():
            blocks: list[Block] = [Table(group.header, lines[:_MAX_LINES])]
            if lines[_MAX_LINES:]:
                blocks.append(Paragraph(f"And {len(lines) - _MAX_LINES:,} more."))
            title = f"{group.title} {counted(len(lines), 'feature')}"
            self._enter(_Rank.FIRST_ANSWERS, group.date, group.identity, title, [Folded("The answers", blocks)])
        for (day, reason, by), losses in self._accepted.items():
            title, blocks = changes.acceptance(list(losses), reason, by)
            self._enter(_Rank.REMOVAL, day, ("accepted", day, reason), title, blocks)
        ordered = sorted(self._entries, key=lambda item: (item[1].date, item[0]))
        return [entry for _, entry in reversed(ordered)]

    def _enter(
        self, rank: _Rank, day: date, what: tuple[object, ...], title: str, blocks: list[Block], heading: Text = ""
    ) -> None:
        # The id includes a count, since the same thing can happen twice in a day.
        key = digest(what)
        self._seen[key] += 1
        identity = f"change-{digest(key, self._seen[key], length=12)}"
        entry = HistoryEntry(identity, day, title, heading or title, blocks, rank == _Rank.ROUTINE)
        if self._lives:
            subject = (day, *(life.id for life in self._lives))
            rank = self._ranks[subject] = max(rank, self._ranks.get(subject, rank))
        self._entries.append((rank, entry))

    def _link(self, title: str) -> Link:
        """To the event's row or cell under its present id, unless it has been removed since."""
        is_gone = any(life.removal for life in self._lives)
        return Link(title, "" if is_gone else RowAnchor(*(life.id for life in self._lives)))

    def _present_peer(self) -> MatrixPeer | None:
        peer = self._lives[-1]
        return None if peer.removal else self._peers.get(peer.id)

    def _row(self, event: RowLogged) -> None:
        before = self._then.row(event.was or event.row).last
        if not before:
            title = f"{event.ours}'s own answer was first recorded for"
            group = _Group(("ours", event.date), event.date, title, ("Feature", "Answer"))
            self._groups[group].append([self._link(event.title), Badge(labels.our_label(event))])
        elif change := changes.of_row(before, event):
            title, blocks = f"{change[0]} · {event.title}", change[1]
            self._enter(
                _Rank.CHANGE, event.date, ("ours", event.row, event.date), title, blocks, self._link(event.title)
            )

    def _peer(self, event: PeerLogged) -> None:
        before = self._then.peer(event.was or event.peer).last
        if before and before.name != event.name:
            title = f"{before.name} is now called {event.name}"
        elif not before and any(row.last for row in self._then.rows.values()):
            title = f"{event.name} was added to the comparison"
        else:
            return
        blocks = [Paragraph(f"{title}."), *changes.recorded(event.by)]
        self._enter(_Rank.CHANGE, event.date, ("peer", event.peer, event.date), title, blocks)

    def _cell(self, event: CellLogged) -> None:
        cell, peer = event.cell, self._present_peer()
        before = self._then.row(event.row).cell(self._then.peer(event.peer))
        if before and (change := changes.of_cell(before, event, peer)):
            what = (event.peer, event.row, event.date, cell.verdict, cell.state)
            title = f"{change[0]} · {event.title}"
            is_same = labels.answer(before) == labels.answer(cell)
            is_routine = is_same and before.state != "standing" and cell.state == "standing"
            rank = _Rank.ROUTINE if is_routine else _Rank.CHANGE
            self._enter(rank, event.date, what, title, change[1], self._link(event.title))
        elif not before and (cell.verdict != "unread" or cell.reviewed):
            if cell.state == "unsourced":
                identity, title = (event.peer, event.date, "listed"), "answers were entered, unverified, for"
                group = _Group(identity, event.date, f"{event.name}: {title}", ("Feature", "Answer", "Note"))
            else:
                title = f"{event.name} was first checked for"
                group = _Group((event.peer, event.date), event.date, title, ("Feature", "Answer", "Evidence"))
            line = [self._link(event.title), Badge(labels.peer_label(cell)), changes.short_evidence(cell, peer)]
            self._groups[group].append(line)

    def _notice(self, event: NoticeLogged) -> None:
        title, blocks = changes.of_notices(event, self._present_peer())
        what = ("notice", event.peer, event.row, event.date)
        self._enter(_Rank.CHANGE, event.date, what, f"{title} · {event.title}", blocks, self._link(event.title))

    def _star(self, event: StarLogged) -> None:
        if self._then.row(event.row).star == (event.star == "won"):
            return
        label = CellLabel("star", "Star won") if event.star == "won" else CellLabel("withheld", "Star lost")
        caveats, blocks = changes.of_star(event, self._then)
        claim = f"only {event.ours} was found to have this."
        meaning = f" · {claim}" if event.star == "won" else f" · it no longer holds that {claim}"
        title = f"{label.word}: {event.title}{f' ({reasons.join_names(caveats)})' if caveats else ''}"
        blocks = [Paragraph([Badge(label), meaning]), *blocks]
        self._enter(_Rank.STAR, event.date, (event.row, event.date, event.star), title, blocks, self._link(event.title))

    def _removal(self, event: RemovalLogged) -> None:
        if self._lives:
            title = f"{event.name if event.kind == 'peer' else f'“{event.name}”'} was removed from the comparison"
            blocks = [*changes.removal(event, self._lives[0].reason, self._then), *changes.recorded(event.by)]
            self._enter(_Rank.REMOVAL, event.date, ("removed", event.kind, event.id, event.date), title, blocks)


def _in_full(entries: Sequence[HistoryEntry]) -> list[Block]:
    return [block for entry in entries for block in (Heading(3, entry.heading, entry.id), *entry.blocks)]


def _confirmations(entries: Sequence[HistoryEntry]) -> list[Block]:
    blocks = _in_full(entries[:FEED_ENTRIES])
    if more := len(entries[FEED_ENTRIES:]):
        blocks.append(Paragraph(f"And {more:,} more. Each product's page lists every answer on record."))
    return [Folded(f"{len(entries):,} answers were checked, and stayed the same", blocks)] if entries[1:] else blocks


def history_page(entries: Sequence[HistoryEntry]) -> SitePage:
    intro: list[Span] = ["What changed and when, with the evidence at the time. Follow it by ", Link("feed", FEED), "."]
    blocks: list[Block] = [Paragraph(intro)]
    for day, group in groupby(entries, lambda entry: entry.date):
        blocks.append(Heading(2, str(day)))
        for is_routine, run in groupby(group, lambda entry: entry.is_routine):
            blocks += (_confirmations if is_routine else _in_full)(list(run))
    return SitePage("History", blocks if entries else [*blocks, Paragraph("Nothing has been recorded yet.")])
