"""The cells that need a reviewer, and what the reviewer needs for each."""

from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from parity import disk
from parity.actions.context import editing, today
from parity.actions.dossier import Dossier
from parity.actions.saving import with_readings
from parity.evidence import hold, quotes
from parity.evidence.corpus import Corpus
from parity.evidence.hits import Hit, term_hits
from parity.evidence.search import Query, search
from parity.judge.cells import cited_pages, is_edited, judge_cell, unsearchable
from parity.judge.rows import is_contested
from parity.model.base import FORMAT, Value
from parity.model.peers import POSITIVE, Evidence, Reading
from parity.model.results import History, Results
from parity.project.load import Project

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
        self._dossiers = {name: Dossier(project, name) for name in project.peer_ids}
        facts = [dossier.facts() for dossier in self._dossiers.values()]
        due = []
        for name, row in project.rows.items():
            cells = {item.id: judge_cell(name, row, item, project.settings, today()) for item in facts}
            # Witnesses are not run here: a row that names one is taken to have it.
            could_star = bool(row.witness or row.command) and not is_contested(cells.values())
            claimed = all(cell.verdict == "no" for cell in cells.values())
            for other, cell in cells.items():
                if peer in ("", other) and (cell.state != "standing" or cell.unconfirmed):
                    blocked, step = self._obstacle(name, self._dossiers[other], aged=cell.cause == "stale-age")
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

    def _obstacle(self, row: str, dossier: Dossier, *, aged: bool) -> tuple[str, str]:
        read = f"parity read {dossier.id}"
        if not dossier.peer.sources:
            return "the peer has no sources", f"parity add peer {dossier.id} SOURCE"
        if not dossier.corpus or not dossier.corpus.present:
            return "its text is not on disk", read
        blocked = unsearchable(self._project.rows[row], dossier.corpus.snapshot)
        return blocked, read if aged else f"parity search {dossier.id} --row {row}"

    def has_text(self, item: Due) -> bool:
        corpus = self._dossiers[item.peer].corpus
        return bool(corpus and corpus.present)

    def brief(self, item: Due, *, suggest: bool = True) -> Brief:
        brief = Brief(*(getattr(item, name) for name in Due.__struct_fields__))
        dossier, row = self._dossiers[item.peer], self._project.rows[item.row]
        corpus, reading = dossier.corpus, dossier.peer.readings.get(item.row, Reading("unread"))
        if not corpus or not corpus.present:
            return brief
        pages = cited_pages(reading, dossier.results.get(item.row))
        cited = tuple(
            _cited(evidence, page, reading, corpus) for evidence, page in zip(reading.evidence, pages, strict=False)
        )
        unseen = tuple(self.unseen_hits(item)) if reading.verdict == "no" else ()
        hits: list[Hit] = []
        if suggest:
            for lost in (entry for entry in cited if not entry.holds):
                hits += quotes.nearest(corpus, lost.was, hold.cited_urls(Evidence(lost.quote, lost.page), corpus), 1)
                hits += quotes.nearest(corpus, lost.was, corpus.snapshot.pages, 2)
            hits += [hit for hit in unseen if "program" not in hit.labels][:_SUGGESTIONS]
            hits += islice(search(corpus, Query.for_row(row)), 0 if unseen else _SUGGESTIONS)
        distinct = {hit.text: hit for hit in reversed(hits)}
        suggestions = tuple(distinct[text] for text in dict.fromkeys(hit.text for hit in hits))[:_SUGGESTIONS]
        return replace(brief, cited=cited if reading.verdict in POSITIVE else (), hits=unseen, suggestions=suggestions)

    def unseen_hits(self, item: Due) -> list[Hit]:
        """What a `no` would have to answer, whatever the verdict is now."""
        dossier = self._dossiers[item.peer]
        reading = dossier.peer.readings.get(item.row)
        seen = reading.seen if reading and reading.intact else ()
        return [
            hit for key, hit in term_hits(dossier.text(), self._project.rows[item.row].terms).items() if key not in seen
        ]


def _cited(item: Evidence, page: str, reading: Reading, corpus: Corpus) -> Cited:
    library = corpus.library
    old = library.corpus(reading.snapshot) if reading.snapshot in library.ids and not item.sentences else None
    first = quotes.locate(old, item.quote, hold.cited_urls(item, old)) if old else None
    was = " ".join(first.sentences if first else item.sentences) or item.quote
    urls = hold.cited_urls(Evidence(item.quote, page), corpus)
    if place := quotes.locate(corpus, item.quote, urls):
        return Cited(place.page, item.quote, was, " ".join(place.sentences), True)
    return Cited(page, item.quote, was, hold.successor(was, corpus, urls), False)


def reworded(root: Path, name: str, peer: str = "") -> Reworded:
    """Vouches that a row's new description asks the same question. Review dates and reviewers stay."""
    with editing(root) as project:
        row, peers = project.row(name), []
        files: dict[Path, str] = {}
        for other in [peer] if peer else project.peer_ids:
            dossier = Dossier(project, other)
            reading = dossier.peer.readings.get(name)
            result = dossier.results.get(name)
            if not reading or reading.verdict == "unread" or is_edited(reading):
                continue
            if reading.intact and reading.question != row.question:
                files |= with_readings(project, other, {name: replace(reading, question=row.question).signed()})
            elif not reading.intact and result and result.question != row.question:
                # Typed by hand: its result holds the question, and the next one takes the new wording.
                kept = {key: value for key, value in dossier.results.items() if key != name}
                results, history = Results(FORMAT, kept, dossier.recorded.matches), History(FORMAT, dossier.history)
                files |= dossier.shelf.records(results, history, commit_text=dossier.commit_text)
            else:
                continue
            peers.append(other)
        disk.write_all(files)
    return Reworded(name, tuple(peers))
