"""The cells that need a reviewer, and what the reviewer needs for each."""

from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from parity import disk
from parity.clock import today
from parity.evidence import quotes
from parity.evidence.addresses import cited_urls
from parity.evidence.corpus import Corpus
from parity.evidence.hits import Hit, unanswered
from parity.evidence.search import Query, search
from parity.evidence.verify import successor
from parity.judge.cells import cited_pages, is_edited, unsearchable
from parity.judge.rows import is_contested
from parity.migrations import migrate
from parity.model.base import Value
from parity.model.peers import POSITIVE, Evidence, Reading
from parity.project.load import Project, editing
from parity.state import coverage, saving
from parity.state.peer import PeerState

_URGENCY = ("stale", "standing", "unsourced", "unread")
_SUGGESTIONS = 5


class Due(Value, frozen=True):
    """`blocked` is what must happen before a reviewer can settle it as `no`."""

    row: str
    peer: str
    verdict: str
    state: str
    reason: str
    blocks_star: bool
    description: str
    note: str
    blocked: str
    next: str


class Cited(Value, frozen=True):
    """`holds` says that the quote is still there, though perhaps in another sentence."""

    page: str
    quote: str
    was: str
    now: str
    holds: bool


class Brief(Due, frozen=True):
    """`hits` are the hits on the row's terms that no reviewer has seen."""

    cited: tuple[Cited, ...] = ()
    hits: tuple[Hit, ...] = ()
    suggestions: tuple[Hit, ...] = ()


class Reworded(Value, frozen=True):
    row: str
    peers: tuple[str, ...]


class Queue:
    def __init__(self, root: Path, peer: str = "") -> None:
        self._project = project = Project(root)
        if peer:
            project.peer(peer)
        self._states = {name: PeerState(project, name) for name in project.peer_ids}
        due = []
        for name, row in project.rows.items():
            cells = {other: state.cell(name, today()) for other, state in self._states.items()}
            # Witnesses are not run here: a row that names one is taken to have it.
            could_star = bool(row.witness or row.command) and not is_contested(cells.values())
            claimed = all(cell.verdict == "no" for cell in cells.values())
            for other, cell in cells.items():
                if peer in ("", other) and not cell.settled:
                    blocked, step = self._obstacle(name, self._states[other], aged=cell.cause == "stale-age")
                    reason = cell.reason or "model-labelled, and awaits a person's confirmation"
                    item = Due(
                        name,
                        other,
                        cell.verdict,
                        cell.state,
                        reason,
                        could_star,
                        row.description,
                        cell.note,
                        blocked,
                        step,
                    )
                    due.append(((not could_star, not claimed, _URGENCY.index(cell.state)), item))
        self.due = [item for _, item in sorted(due, key=lambda pair: pair[0])]

    def _obstacle(self, row: str, state: PeerState, *, aged: bool) -> tuple[str, str]:
        read = f"parity read {state.id}"
        if obstacle := state.lacks_text:
            return obstacle.cause, obstacle.next
        blocked = unsearchable(self._project.rows[row], state.text().snapshot)
        return blocked, read if aged else f"parity search {state.id} --row {row}"

    def has_text(self, item: Due) -> bool:
        return not self._states[item.peer].lacks_text

    def brief(self, item: Due, *, suggest: bool = True) -> Brief:
        brief = Brief(*(getattr(item, name) for name in Due.__struct_fields__))
        state, row = self._states[item.peer], self._project.rows[item.row]
        if state.lacks_text:
            return brief
        corpus, reading = state.text(), state.peer.readings.get(item.row, Reading("unread"))
        pages = cited_pages(reading, state.results.get(item.row))
        cited = tuple(
            _cited(evidence, page, reading, corpus) for evidence, page in zip(reading.evidence, pages, strict=False)
        )
        unseen = tuple(self.unseen_hits(item)) if reading.verdict == "no" else ()
        hits: list[Hit] = []
        if suggest:
            for lost in (entry for entry in cited if not entry.holds):
                hits += quotes.nearest(corpus, lost.was, cited_urls(corpus.snapshot, lost.page), 1)
                hits += quotes.nearest(corpus, lost.was, corpus.snapshot.pages, 2)
            hits += [hit for hit in unseen if "program" not in hit.labels][:_SUGGESTIONS]
            hits += islice(search(corpus, Query.for_row(row)), 0 if unseen else _SUGGESTIONS)
        distinct = {hit.text: hit for hit in reversed(hits)}
        suggestions = tuple(distinct[text] for text in dict.fromkeys(hit.text for hit in hits))[:_SUGGESTIONS]
        return replace(brief, cited=cited if reading.verdict in POSITIVE else (), hits=unseen, suggestions=suggestions)

    def unseen_hits(self, item: Due) -> list[Hit]:
        """What a `no` would have to answer, whatever the verdict is now."""
        state, row = self._states[item.peer], self._project.rows[item.row]
        reading = state.peer.readings.get(item.row)
        migrated = migrate(reading, row, state.text()) if reading else None
        return list(unanswered(state.text(), row, migrated.reading if migrated else reading).values())


def _cited(item: Evidence, page: str, reading: Reading, corpus: Corpus) -> Cited:
    archive = corpus.archive
    old = archive.corpus(reading.snapshot) if reading.snapshot in archive.ids and not item.sentences else None
    first = quotes.locate(old, item.quote, cited_urls(old.snapshot, item.page)) if old else None
    was = " ".join(first.sentences if first else item.sentences) or item.quote
    urls = cited_urls(corpus.snapshot, page)
    if place := quotes.locate(corpus, item.quote, urls):
        return Cited(place.page, item.quote, was, " ".join(place.sentences), True)
    return Cited(page, item.quote, was, successor(was, corpus, urls), False)


def reworded(root: Path, name: str, peer: str = "") -> Reworded:
    """Vouches that a row's new description asks the same question. Review dates and reviewers stay."""
    with editing(root) as project:
        row, peers = project.row(name), []
        files: dict[Path, str] = {}
        for other in [peer] if peer else project.peer_ids:
            state = PeerState(project, other)
            reading = state.peer.readings.get(name)
            result = state.results.get(name)
            if not reading or reading.verdict == "unread" or is_edited(reading):
                continue
            if reading.intact and reading.question != row.question:
                files |= saving.with_readings(state, {name: replace(reading, question=row.question).signed()}).files
            elif not reading.intact and state.corpus and result and result.question != row.question:
                # Typed by hand, so its result holds the question.
                state.results[name] = state.log.reworded(name, result, state.corpus)
                files |= saving.records(state, coverage.recorded(state))
            else:
                continue
            peers.append(other)
        disk.write_all(files)
    return Reworded(name, tuple(peers))
