"""Records verdicts, if the evidence carries them."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from parity import disk
from parity.actions.context import editing, reviewer, today
from parity.actions.dossier import Dossier
from parity.actions.requests import Request
from parity.actions.saving import with_readings
from parity.actions.search import page_named
from parity.errors import ParityError, suggest
from parity.evidence import quotes
from parity.evidence.corpus import Corpus
from parity.evidence.hits import Hit, matching_pages, term_hits
from parity.evidence.search import Query, search
from parity.judge.cells import judge_cell, lacking, unsearchable
from parity.model.base import Value
from parity.model.matrix import Citation
from parity.model.peers import POSITIVE, VERDICTS, Evidence, Reading
from parity.model.rows import ROWS_FILE, Row
from parity.project.load import Project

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


def mark(root: Path, requests: Sequence[Request], *, source: str = "") -> Marked:
    """All are saved, or none. `source` names the batch file that they came from."""
    with editing(root) as project:
        dossiers: dict[str, Dossier] = {}
        readings: dict[str, dict[str, Reading]] = defaultdict(dict)
        marks = []
        by = reviewer(root) if not all(request.by.strip() for request in requests) else ""
        for request in requests:
            try:
                row = project.row(request.row)
                dossier = dossiers[request.peer] = dossiers.get(request.peer) or Dossier(project, request.peer)
                reading, outcome = _consider(request, row, dossier, request.by.strip() or by, suggestions=not source)
            except ParityError as error:
                if source and not error.file:
                    error.file, error.line = source, request.line
                raise
            marks.append(outcome)
            readings[request.peer][request.row] = reading.signed()
        if any(outcome.refused for outcome in marks):
            return Marked(False, tuple(marks))
        disk.write_all(
            {path: text for peer in readings for path, text in with_readings(project, peer, readings[peer]).items()}
        )
        return Marked(True, _with_warnings(Project(root), marks))


def _consider(request: Request, row: Row, dossier: Dossier, by: str, *, suggestions: bool) -> tuple[Reading, Mark]:
    verdict = next((verdict for verdict in VERDICTS if verdict == request.verdict.strip().lower()), None)
    if not verdict:
        raise ParityError(f"{request.verdict!r} is not a verdict", hint=suggest(request.verdict, VERDICTS))
    if request.quotes and verdict not in POSITIVE:
        raise ParityError(f"`{verdict}` takes no quote", hint="put what you saw in the note")
    reading = Reading(verdict, note=request.note.strip(), reviewed=today(), by=by)
    outcome = Mark(request.row, request.peer, verdict, request.line)
    if verdict == "unread":
        return reading, outcome
    if not dossier.corpus:
        return reading, replace(outcome, refused=f"{dossier.id} has not been read", next=f"parity read {dossier.id}")
    corpus = dossier.text()
    snapshot = corpus.snapshot
    if not snapshot.intact:
        return reading, replace(
            outcome, refused=f"the manifest of {snapshot.id} was edited", next=f"parity read {dossier.id}"
        )
    reading = replace(reading, snapshot=snapshot.id, manifest=snapshot.manifest.digest, question=row.question)
    if verdict == "no":
        return _consider_no(reading, outcome, row, corpus, suggestions)
    return _consider_quotes(reading, outcome, request, corpus, dossier.commit_text)


def _consider_no(reading: Reading, outcome: Mark, row: Row, corpus: Corpus, suggestions: bool) -> tuple[Reading, Mark]:
    if obstacle := unsearchable(row, corpus.snapshot):
        pages = "".join(f"\n  {entry.url} ({entry.reason})" for entry in corpus.snapshot.unread[:20])
        step = f"parity read {outcome.peer}, or parity exclude {outcome.peer} URL --reason TEXT"
        return reading, replace(
            outcome, refused=obstacle + pages, next=f"add terms in {ROWS_FILE}" if corpus.snapshot.complete else step
        )
    if not corpus.whole:
        return reading, replace(outcome, refused="some stored text is not what was read", next="parity check")
    hits = term_hits(corpus, row.terms)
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


def _with_warnings(project: Project, marks: list[Mark]) -> tuple[Mark, ...]:
    facts = {peer: Dossier(project, peer).facts() for peer in {item.peer for item in marks}}
    warned = []
    for item in marks:
        cell = judge_cell(item.row, project.rows[item.row], facts[item.peer], project.settings, today())
        warnings = [f"it is stale already: {cell.reason}; next: parity read {item.peer}"] * (cell.state == "stale")
        warnings += ["it counts toward a star once a person confirms it in parity review"] * cell.unconfirmed
        warned.append(replace(item, warnings=tuple(warnings)))
    return tuple(warned)
