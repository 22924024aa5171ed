"""Records verdicts, if the evidence carries them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from parity import disk, progress
from parity.clock import today
from parity.errors import ParityError, suggest
from parity.evidence import quotes
from parity.evidence.addresses import page_named
from parity.evidence.corpus import Corpus
from parity.evidence.hits import Hit, matching_pages, unanswered
from parity.evidence.search import Query, search
from parity.git import reviewer
from parity.judge.cells import lacking, unsearchable
from parity.model.base import TEXT_RULES, Value
from parity.model.matrix import Citation
from parity.model.peers import POSITIVE, VERDICTS, Evidence, Reading
from parity.model.rows import ROWS_FILE, Row
from parity.project.load import Project, editing
from parity.project.marks import Request
from parity.state import saving
from parity.state.peer import PeerState

_UNMATCHED_PAGES = 3


class Mark(Value, frozen=True):
    """`hits` are on the row's terms; `unmatched` are the best pages with none; `nearest` are like a refused quote."""

    row: str
    peer: str
    verdict: str
    line: int = 0
    refused: str = ""
    next: str = ""
    evidence: tuple[Citation, ...] = ()
    nearest: tuple[Hit, ...] = ()
    hits: tuple[Hit, ...] = ()
    unmatched: tuple[Hit, ...] = ()
    warnings: tuple[str, ...] = ()


class Marked(Value, frozen=True):
    saved: bool
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class _Verified:
    reading: Reading
    mark: Mark


def mark(root: Path, requests: Sequence[Request], *, source: str = "") -> Marked:
    """All are saved, or none. `source` names the batch file that they came from."""
    with editing(root) as project:
        states = _load(project, requests, source)
        verified = _verify(states, requests, source)
        if any(item.mark.refused for item in verified):
            return Marked(False, tuple(item.mark for item in verified))
        saved = _record(states, verified)
        disk.write_all({path: text for item in saved.values() for path, text in item.files.items()})
    return Marked(True, tuple(_with_warnings(item.mark, saved[item.mark.peer].state) for item in verified))


def _load(project: Project, requests: Sequence[Request], source: str) -> dict[str, PeerState]:
    states = {}
    for request in requests:
        with request.blamed(source):
            project.row(request.row)
            if request.peer not in states:
                states[request.peer] = PeerState(project, request.peer)
    return states


def _verify(states: dict[str, PeerState], requests: Sequence[Request], source: str) -> list[_Verified]:
    verified, by = [], ""
    for request in progress.track(requests, "verifying"):
        state = states[request.peer]
        if not request.by.strip():
            by = by or reviewer(state.project.root)
        with request.blamed(source):
            row = state.project.rows[request.row]
            verified.append(
                _Verified(*_consider(request, row, state, request.by.strip() or by, suggestions=not source))
            )
    return verified


def _record(states: dict[str, PeerState], verified: list[_Verified]) -> dict[str, saving.Saving]:
    readings: dict[str, dict[str, Reading]] = defaultdict(dict)
    for item in verified:
        readings[item.mark.peer][item.mark.row] = item.reading.signed()
    return {peer: saving.with_readings(states[peer], readings[peer]) for peer in readings}


def _consider(request: Request, row: Row, state: PeerState, by: str, *, suggestions: bool) -> tuple[Reading, Mark]:
    verdict = next((verdict for verdict in VERDICTS if verdict == request.verdict.strip().lower()), None)
    if not verdict:
        raise ParityError(f"{request.verdict!r} is not a verdict", hint=suggest(request.verdict, VERDICTS))
    if request.quotes and verdict not in POSITIVE:
        raise ParityError(f"`{verdict}` takes no quote", hint="put what you saw in the note")
    reading = Reading(verdict, note=request.note.strip(), reviewed=today(), by=by)
    outcome = Mark(request.row, request.peer, verdict, request.line)
    if verdict == "unread":
        return reading, outcome
    if not state.corpus:
        return reading, replace(outcome, refused=f"{state.id} has not been read", next=f"parity read {state.id}")
    corpus = state.text()
    snapshot = corpus.snapshot
    if not snapshot.intact:
        return reading, replace(
            outcome, refused=f"the manifest of {snapshot.id} was edited", next=f"parity read {state.id}"
        )
    reading = replace(
        reading, snapshot=snapshot.id, manifest=snapshot.manifest.digest, question=row.question, rules=TEXT_RULES
    )
    if verdict == "no":
        return _consider_no(reading, outcome, row, corpus, suggestions)
    return _consider_quotes(reading, outcome, request, corpus, state.commit_text)


def _consider_no(reading: Reading, outcome: Mark, row: Row, corpus: Corpus, suggestions: bool) -> tuple[Reading, Mark]:
    if obstacle := unsearchable(row, corpus.snapshot):
        pages = "".join(f"\n  {entry.url} ({entry.reason})" for entry in corpus.snapshot.unread[:20])
        step = f"parity read {outcome.peer}, or parity exclude {outcome.peer} URL --reason TEXT"
        return reading, replace(
            outcome, refused=obstacle + pages, next=f"add terms in {ROWS_FILE}" if corpus.snapshot.complete else step
        )
    if not corpus.whole:
        return reading, replace(outcome, refused="some stored text is not what was read", next="parity check")
    hits = unanswered(corpus, row)
    outcome = replace(outcome, hits=tuple(hits.values()))
    if suggestions:
        matching = set(matching_pages(corpus, row.terms))
        others = (hit for hit in search(corpus, Query.for_row(row)) if hit.page not in matching)
        outcome = replace(outcome, unmatched=tuple(islice(others, _UNMATCHED_PAGES)))
    if need := lacking(reading, len(hits)):
        outcome = replace(outcome, refused=need, next="say why none of them is this capability: --note TEXT")
    return replace(reading, terms=row.terms, seen=tuple(sorted(hits))), outcome


def _consider_quotes(
    reading: Reading, outcome: Mark, request: Request, corpus: Corpus, commit_text: bool
) -> tuple[Reading, Mark]:
    everywhere = list(corpus.snapshot.pages)
    for quote, page in request.quotes:
        try:
            urls = [page_named(corpus.snapshot, page)] if page else everywhere
        except ParityError as error:
            return reading, replace(outcome, refused=error.message, next=error.hint)
        place = quotes.locate(corpus, quote, urls)
        if not place:
            elsewhere = quotes.locate(corpus, quote, everywhere) if page else None
            return reading, replace(
                outcome,
                refused=f"the quote is not {f'on {urls[0]}' if page else f'in snapshot {corpus.snapshot.id}'}: {quote}",
                next=f"it is on {elsewhere.page}" if elsewhere else "quote the peer's words exactly",
                nearest=tuple(quotes.nearest(corpus, quote, urls)),
            )
        item = Evidence(quote.strip(), place.page, place.sentences if commit_text else (), place.prints)
        reading = replace(reading, evidence=(*reading.evidence, item))
        outcome = replace(
            outcome, evidence=(*outcome.evidence, Citation(place.page, item.quote, " ".join(place.sentences)))
        )
    if need := lacking(reading, 0):
        step = (
            "add --note TEXT"
            if reading.evidence
            else f"parity search {outcome.peer} --row {outcome.row}, then add --quote TEXT"
        )
        outcome = replace(outcome, refused=need, next=step)
    return reading, outcome


def _with_warnings(mark: Mark, state: PeerState) -> Mark:
    cell, warnings = state.cell(mark.row, today()), []
    if cell.state == "stale":
        warnings.append(f"it is stale already: {cell.reason}; next: parity read {mark.peer}")
    if cell.unconfirmed:
        warnings.append("it counts toward a star once a person confirms it in parity review")
    return replace(mark, warnings=tuple(warnings))
