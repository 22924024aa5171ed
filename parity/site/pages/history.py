"""What changed and when, for the history page and the feed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby, pairwise

from parity.model.base import Value, counted, digest
from parity.model.matrix import Matrix, MatrixPeer
from parity.model.peers import MODEL_PREFIX
from parity.model.results import Event, StarEvent
from parity.site.pages import evidence, labels, links, reasons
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
    Styled,
    Table,
    Text,
    peer_anchor,
)
from parity.site.pages.labels import CellLabel

# A new peer can have hundreds of first answers. Its own page lists them all.
_MAX_FIRST_ANSWERS = 50


class HistoryEntry(Value, frozen=True):
    """`id` stays the same in later builds. `title` is for the feed, and `heading` for the history page."""

    id: str
    date: date
    title: str
    heading: Text
    blocks: list[Block]


def history_entries(matrix: Matrix, stars: Sequence[StarEvent]) -> list[HistoryEntry]:
    """Newest first. Within a day: the stars, then the answers that changed, then the first answers."""
    history = _History(matrix)
    entries = [
        *(entry for peer in reversed(matrix.peers) for entry in history.first_answers(peer)),
        *(entry for peer in reversed(matrix.peers) for entry in history.changed_answers(peer)),
        *map(history.star, stars),
    ]
    return sorted(entries, key=lambda entry: entry.date)[::-1]


class _History:
    def __init__(self, matrix: Matrix) -> None:
        self._ours = matrix.name
        self._titles = {row.id: labels.title(row) for row in matrix.rows}
        self._peers = {peer.id: peer for peer in matrix.peers}
        self._events: dict[tuple[str, str], list[Event]] = defaultdict(list)
        for peer in matrix.peers:
            for event in peer.history:
                self._events[peer.id, event.row].append(event)
        self._seen: dict[str, int] = defaultdict(int)

    def _id(self, *what: object) -> str:
        """A stable id. It includes a count, since the same thing can happen twice in a day."""
        key = digest(what)
        self._seen[key] += 1
        return f"change-{digest(key, self._seen[key], length=12)}"

    def first_answers(self, peer: MatrixPeer) -> Iterator[HistoryEntry]:
        days = defaultdict(list)
        for row in self._titles:
            for event in self._events[peer.id, row][:1]:
                days[event.date].append(event)
        for day, events in days.items():
            lines: list[list[Text]] = [
                [
                    Link(self._titles[item.row], RowAnchor(item.row, peer.id)),
                    Badge(labels.peer_label(item)),
                    _short_evidence(item, peer),
                ]
                for item in events[:_MAX_FIRST_ANSWERS]
            ]
            blocks: list[Block] = [Table(["Feature", "Answer", "Evidence"], lines)]
            if len(events) > len(lines):
                blocks.append(Paragraph(Link(f"And {len(events) - len(lines):,} more", peer_anchor(peer.id))))
            title = f"{peer.name} was first checked for {counted(len(events), 'feature')}"
            yield HistoryEntry(self._id(peer.id, day), day, title, title, [Folded("The answers", blocks)])

    def changed_answers(self, peer: MatrixPeer) -> Iterator[HistoryEntry]:
        for row, title in self._titles.items():
            for before, event in pairwise(self._events[peer.id, row]):
                if (was := _short_label(before)) != (now := _short_label(event)):
                    step = Paragraph([Styled("strong", peer.name), " ", Badge(was), " → ", Badge(now)])
                    yield HistoryEntry(
                        self._id(peer.id, row, event.date, event.verdict, event.state),
                        event.date,
                        f"{peer.name}: {was.text} → {now.text} · {title}",
                        Link(title, RowAnchor(row, peer.id)),
                        [step, *_explain_change(before, event, peer)],
                    )

    def star(self, event: StarEvent) -> HistoryEntry:
        blocks: list[Block] = []
        if event.witness is None:
            blocks.append(Paragraph("The feature was taken out of the comparison."))
        elif event.star == "won":
            names = [self._peers[item.peer].name if item.peer in self._peers else item.peer for item in event.grounds]
            searched = f"It was not found in the documentation of {reasons.join_names(names)}."
            blocks.append(Paragraph(f"{reasons.explain_witness(event.witness, self._ours)} {searched}"))
            if proof := list(self._star_evidence(event)):
                blocks.append(Folded("The searches", proof))
        else:
            if event.witness != "witnessed":
                blocks.append(Paragraph(reasons.explain_witness(event.witness, self._ours)))
            blocks += self._star_evidence(event)
        name = self._titles.get(event.row, event.row)
        label = CellLabel("star", "Star won") if event.star == "won" else CellLabel("withheld", "Star lost")
        heading = Link(name, RowAnchor(event.row) if event.row in self._titles else "")
        claim = f"only {self._ours} was found to have this."
        meaning = f" · {claim}" if event.star == "won" else f" · it no longer holds that {claim}"
        identity = self._id(event.row, event.date, event.star)
        return HistoryEntry(
            identity, event.date, f"{label.word}: {name}", heading, [Paragraph([Badge(label), meaning]), *blocks]
        )

    def _star_evidence(self, star: StarEvent) -> Iterator[Block]:
        for ground in star.grounds:
            peer = self._peers.get(ground.peer)
            sentence = reasons.explain_state(ground, peer.name if peer else ground.peer)
            if star.star == "lost" and (ground.verdict, ground.state) == ("no", "standing"):
                sentence += " But its review was not finished."
            yield Paragraph(sentence)
            then = [
                event
                for event in self._events[ground.peer, star.row]
                if event.date <= star.date and (event.verdict, event.state) == (ground.verdict, ground.state)
            ]
            if peer and then:
                yield from _event_evidence(then[-1], peer)


def _short_label(event: Event) -> CellLabel:
    """Leaves out details such as "was yes", which the previous label already shows."""
    label = labels.peer_label(event)
    return label if event.state == "standing" else CellLabel(label.kind, label.word)


def _explain_change(before: Event, event: Event, peer: MatrixPeer) -> Iterator[Block]:
    yield Paragraph(reasons.explain_state(event, peer.name))
    yield from _event_evidence(event, peer)
    if event.cleared_by:
        yield Paragraph(f"An AI model cleared the alarm: {event.cleared_by} (model-labelled).", "aside")
    elif event.state == "standing" and event.by:
        labelled = " (model-labelled)" if event.by.strip().lower().startswith(MODEL_PREFIX) else ""
        yield Paragraph(f"Checked by {event.by}{labelled}.", "aside")
    if {item.quote for item in before.evidence} - {item.quote for item in event.evidence}:
        yield Folded("The evidence before", list(evidence.citations(before, peer)))


def _event_evidence(event: Event, peer: MatrixPeer) -> Iterator[Block]:
    yield from evidence.citations(event, peer)
    yield from evidence.trial(event.tried)
    if event.leads:
        passages = [block for lead in event.leads for block in evidence.passage(peer, lead.page, lead.text)]
        yield Folded("What was new, and possibly about this", passages)
    if event.state == "standing":
        yield from evidence.note(event.note)
        if event.terms:
            yield Paragraph(f"Searched for {evidence.terms(event.terms)}.", "aside")


def _short_evidence(event: Event, peer: MatrixPeer) -> Text:
    if event.tried:
        return f"Tried by {event.by}: {event.tried}"
    if event.evidence:
        item = event.evidence[0]
        words = item.sentence or item.quote
        return Link(f"“{words}”", links.source(peer, item.page, words).to)
    return f"Searched for {evidence.terms(event.terms)}. {event.note}".strip() if event.terms else event.note


def history_page(entries: Sequence[HistoryEntry]) -> SitePage:
    intro: list[Span] = ["What changed and when, with the evidence at the time. Follow it by ", Link("feed", FEED), "."]
    blocks: list[Block] = [Paragraph(intro)]
    for day, group in groupby(entries, lambda entry: entry.date):
        blocks.append(Heading(2, str(day)))
        for entry in group:
            blocks += [Heading(3, entry.heading, entry.id), *entry.blocks]
    return SitePage("History", blocks if entries else [*blocks, Paragraph("Nothing has been checked yet.")])
