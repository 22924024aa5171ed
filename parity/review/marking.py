"""Turns a verdict into a reading if the evidence supports it, and otherwise says why not."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from parity.clock import today
from parity.documents.page import Page
from parity.errors import ParityError
from parity.evidence import known, quotes
from parity.evidence.citations import anchored
from parity.judge.cells import missing_support, why_unsearchable
from parity.model.addresses import is_web
from parity.model.base import TEXT_RULES, Value
from parity.model.leads import CLOSE, Lead, distinct
from parity.model.matrix import Citation
from parity.model.peers import Evidence, Reading
from parity.model.results import Excerpt
from parity.model.rows import Row
from parity.model.verdicts import NEGATIVE, parse_verdict
from parity.project.peer import PeerState
from parity.review.requests import MarkRequest
from parity.search import hits
from parity.search.hits import find_hits
from parity.search.query import Query
from parity.search.terms import Terms
from parity.storage.corpus import Corpus, page_named

_LEADS = 5
_UNMATCHED_PAGES = 3


class MarkOutcome(Value, frozen=True):
    """For a `no`: `hits` are on the row's terms, best first; `leads` are close in meaning, of `close` in all; and
    `unmatched` are the best pages with no hit. `nearest` are the sentences most like a refused quote."""

    row: str
    peer: str
    verdict: str
    line: int = 0
    refused: str = ""
    next: str = ""
    evidence: tuple[Citation, ...] = ()
    nearest: tuple[Lead, ...] = ()
    hits: tuple[Lead, ...] = ()
    leads: tuple[Lead, ...] = ()
    close: int = 0
    unmatched: tuple[Lead, ...] = ()
    warnings: tuple[str, ...] = ()
    qualifier: str = ""
    value: str = ""
    tried: str = ""


@dataclass(frozen=True)
class VerifiedMark:
    reading: Reading
    mark: MarkOutcome


class _Refused(Exception):
    def __init__(self, why: str, step: str, nearest: tuple[Lead, ...] = ()) -> None:
        self.why, self.step, self.nearest = why, step, nearest


def verify(request: MarkRequest, state: PeerState, by: str, *, with_leads: bool) -> VerifiedMark:
    """`with_leads` is off where nobody will read them, as in a batch."""
    reading = replace(_asked(request), reviewed=today(), by=by, rules=TEXT_RULES)
    before = state.peer.readings.get(request.row, Reading("unread"))
    # Another model's word does not make a drafted verdict a person's.
    stays_drafted = before.drafted and reading.by_model and reading.verdict == before.verdict
    reading = replace(reading, drafted=request.drafted or stays_drafted)
    mark = MarkOutcome(
        request.row, request.peer, reading.verdict, request.line, qualifier=reading.qualifier, value=reading.value
    )
    if reading.verdict == "unread":
        return VerifiedMark(reading, mark)
    if reading.tried:
        return _trial(reading, mark, state)
    try:
        corpus = _citable(state)
        row, snapshot = state.project.rows[request.row], corpus.snapshot
        reading = replace(reading, snapshot=snapshot.id, manifest=snapshot.manifest.digest, question=row.question)
        cited = [_cite(quote, page, corpus) for quote, page in request.quotes]
        stored = (item if state.commit_text else replace(item, sentences=()) for item in cited)
        reading = replace(reading, evidence=tuple(stored))
        mark = replace(mark, evidence=tuple(_citation(item, corpus) for item in cited))
        if reading.verdict in NEGATIVE:
            reading, mark = _search(request, state, reading, mark, with_leads)
        if need := missing_support(reading, state.cell(request.row, today()) if reading.verdict == "no" else None):
            raise _Refused(need, _step_for(reading, request))
    except _Refused as refusal:
        mark = replace(mark, refused=refusal.why, next=refusal.step, nearest=refusal.nearest)
    return VerifiedMark(reading, mark)


def _asked(request: MarkRequest) -> Reading:
    value = " ".join(request.value.split())
    verdict, qualifier = parse_verdict(request.verdict, request.qualifier, value)
    if request.quotes and verdict == "unread":
        raise ParityError("`unread` takes no quote", hint="put what you saw in the note")
    tried, link = request.tried.strip(), request.link.strip()
    if request.tried and (request.quotes or verdict == "unread" or not tried):
        hint = "say what you did and saw: parity mark ROW PEER ships --tried TEXT"
        raise ParityError("a trial takes `ships` or `part` and your own words, and no quote", hint=hint)
    if link and not (tried and is_web(link)):
        raise ParityError("a link must be a web address, and goes with a trial", hint="--tried TEXT --link https://...")
    return Reading(verdict, note=request.note.strip(), qualifier=qualifier, value=value, tried=tried, link=link)


def _trial(reading: Reading, mark: MarkOutcome, state: PeerState) -> VerifiedMark:
    """A trial rests on no snapshot."""
    reading = replace(reading, question=state.project.rows[mark.row].question, version=state.peer.version)
    if need := missing_support(reading):
        is_named = reading.by and not reading.by_model
        step = "mark it without --tried" if reading.verdict == "no" else "add --note TEXT" if is_named else "--by NAME"
        mark = replace(mark, refused=need, next=step)
    return VerifiedMark(reading, replace(mark, tried=reading.tried))


def _citable(state: PeerState) -> Corpus:
    if not state.corpus:
        raise _Refused(f"{state.id} has not been read", f"parity read {state.id}")
    corpus = state.text()
    if not corpus.snapshot.intact:
        raise _Refused(f"the manifest of {corpus.snapshot.id} was edited", f"parity read {state.id}")
    return corpus


def _cite(quote: str, page: str, corpus: Corpus) -> Evidence:
    everywhere = list(corpus.snapshot.pages)
    try:
        urls = [page_named(corpus.snapshot, page)] if page else everywhere
    except ParityError as error:
        raise _Refused(error.message, error.hint) from None
    corpus.load()
    place = quotes.locate(corpus, quote, urls)
    if place and (holder := corpus.page(place.page)):
        return anchored(Evidence(quote.strip(), place.page, place.sentences, place.prints), holder)
    elsewhere = quotes.locate(corpus, quote, everywhere) if page else None
    raise _Refused(
        f"the quote is not {f'on {urls[0]}' if page else f'in snapshot {corpus.snapshot.id}'}: {quote}",
        f"it is on {elsewhere.page}" if elsewhere else "quote the peer's words exactly",
        tuple(quotes.nearest(corpus, quote, urls)),
    )


def _citation(item: Evidence, corpus: Corpus) -> Citation:
    return Citation(item.page, item.quote, " ".join(item.sentences), item.page in corpus.snapshot.changelogs)


def _search(
    request: MarkRequest, state: PeerState, reading: Reading, mark: MarkOutcome, with_leads: bool
) -> tuple[Reading, MarkOutcome]:
    """Records the sentences and hits that the docs have now, so that later ones can be seen as new."""
    from parity.search.leads import Leads

    corpus, row = state.text(), state.project.rows[request.row]
    if reading.verdict == "no" and (obstacle := why_unsearchable(row, corpus.snapshot)):
        pages = "".join(f"\n  {entry.url} ({entry.reason})" for entry in corpus.snapshot.unread[:20])
        step = f"parity read {state.id}, or parity exclude {state.id} URL --reason TEXT"
        raise _Refused(obstacle + pages, f"parity suggest {request.row}" if corpus.snapshot.complete else step)
    query = Query.for_row(row)
    leads = Leads(corpus, query)
    if not corpus.whole:
        raise _Refused("some stored text is not what was read", "parity check")
    reading = replace(reading, terms=row.terms, known=known.of(corpus).name, foreign=leads.foreign)
    if reading.verdict == "part":
        return reading, mark
    hits, close = find_hits(corpus, query.matcher), len(leads.close())
    shown = request.shown if request.shown < len(hits) else 0
    mark = replace(mark, hits=tuple(leads.best_first(list(hits.values()))), close=close)
    closest = distinct(islice((lead for lead in leads if lead.closeness >= CLOSE), min(close, 3 * _LEADS)), _LEADS)
    dismissed = tuple(Excerpt(lead.page, text=lead.text if state.commit_text else "") for lead in closest)
    if with_leads:
        hit_pages = {hit.page for hit in hits.values()}
        unmatched = islice((lead for lead in leads.by_page() if lead.page not in hit_pages), _UNMATCHED_PAGES)
        mark = replace(mark, leads=closest, unmatched=tuple(unmatched))
    return replace(reading, seen=tuple(sorted(hits)), shown=shown, leads=close, dismissed=dismissed), mark


def _step_for(reading: Reading, request: MarkRequest) -> str:
    if reading.verdict == "no":
        return "say why none of them is this capability: --note TEXT" if reading.seen else "say why: --note TEXT"
    if reading.evidence and reading.value:
        return "quote the words that name it, or give the value as the peer writes it"
    if reading.evidence:
        return "add --note TEXT"
    return f"parity search {request.peer} --row {request.row}, then add --quote TEXT"


class ExcludedText:
    """The pages that were read and then excluded, while their text is on disk."""

    def __init__(self, state: PeerState) -> None:
        self._state = state

    @cached_property
    def _pages(self) -> dict[str, Page]:
        state = self._state
        if not state.corpus or not state.peer.exclusions:
            return {}
        everything = state.archive.with_peer(replace(state.peer, exclusions=())).corpus(state.corpus.snapshot.id)
        excluded = (url for url in everything.snapshot.pages if url not in state.corpus.snapshot.pages)
        return {url: page for url in excluded if (page := everything.page(url))}

    def pages_with_hits(self, row: Row) -> list[str]:
        terms = Terms(row.terms)
        return [url for url, page in self._pages.items() if any(hits.on_page(page, terms))]
