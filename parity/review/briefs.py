"""The quotes, leads and hits that a reviewer is shown for one cell."""

from itertools import chain, islice

from parity.evidence import quotes
from parity.evidence.citations import successor, verify_quote
from parity.evidence.respelling import respelt
from parity.evidence.watch import Watch
from parity.judge.cells import cited_pages, reopened_by
from parity.model.base import Value
from parity.model.leads import Lead, distinct
from parity.model.matrix import Cell
from parity.model.peers import Evidence, Reading
from parity.project.peer import PeerState
from parity.search import hits
from parity.search.leads import Leads
from parity.search.query import Query
from parity.storage.corpus import Corpus, Selection, cited_urls

_LEADS = 9
_FIRST_HITS = 2
# Once a cell is reopened, a passage a little below the threshold is worth a look too.
_NEARLY_CLOSE = 0.3


class CitedQuote(Value, frozen=True):
    """`was` and `now` are its sentence. `holds` is true if the quote is still there, perhaps in another sentence."""

    page: str
    quote: str
    was: str
    now: str
    holds: bool


def cited(state: PeerState, row: str) -> tuple[CitedQuote, ...]:
    reading = state.peer.readings.get(row, Reading("unread"))
    pages = cited_pages(reading, state.results.get(row))
    return tuple(_cited(item, page, reading, state.text()) for item, page in zip(reading.evidence, pages, strict=False))


def _cited(item: Evidence, page: str, reading: Reading, corpus: Corpus) -> CitedQuote:
    old = None if item.sentences else corpus.archive.named(reading.snapshot)
    first = quotes.locate(old, item.quote, cited_urls(old.snapshot, item.page)) if old else None
    was = " ".join(first.sentences if first else item.sentences) or item.quote
    urls = cited_urls(corpus.snapshot, page)
    place = quotes.locate(corpus, item.quote, urls)
    if not place:
        return CitedQuote(page, item.quote, was, successor(was, corpus, urls), False)
    # The quote may survive only in a copy, beside an edit of the sentence that was cited.
    if place.prints == item.prints and (result := verify_quote(item, reading, corpus)) and result.now:
        return CitedQuote(place.page, item.quote, was, result.now, False)
    return CitedQuote(place.page, item.quote, was, " ".join(place.sentences), True)


def unseen_hits(state: PeerState, row: str) -> list[Lead]:
    """The hits that a `no` would have to answer now, best first."""
    watch, query = state.watch(row), Query.for_row(state.project.rows[row])
    if watch and watch.reading.verdict == "no":
        result = state.results.get(row)
        found = watch.reopening(result.meaning if result else None) | watch.never_shown
    else:
        found = hits.find_hits(state.text(), query.matcher)
    return Leads(state.text(), query).best_first(list(found.values()))


def has_close_leads(state: PeerState, row: str) -> bool:
    return bool(Leads(state.text(), Query.for_row(state.project.rows[row])).close())


def leads(state: PeerState, row: str, cell: Cell, quoted: tuple[CitedQuote, ...]) -> tuple[Lead, ...]:
    """Best first. For a cell that was reopened, only what is new."""
    corpus, watch = state.text(), state.watch(row)
    if (cell.prompt and not (watch and watch.has_more_to_answer)) or cell.cause == "stale-age":
        return ()
    if cell.notices:
        return _notices(state, row)
    if watch and (reopened_by(cell) if cell.news else cell.cause == "stale-no" and not cell.prompt):
        return _hits_first(state, watch, row, new_leads(state, watch, row))
    lost = [item for item in quoted if cell.cause in ("stale-quote", "quote-not-found") and item.now != item.was]
    found = chain(
        *(_replacements(item, corpus) for item in lost), Leads(corpus, Query.for_row(state.project.rows[row])).spread()
    )
    return distinct(islice(found, 2 * _LEADS), _LEADS)


def new_leads(state: PeerState, watch: Watch, row: str) -> tuple[Lead, ...]:
    result = state.results.get(row) if watch.corpus is state.corpus else None
    reopening = list(watch.reopening(result.meaning if result else None).values())
    ranked = Leads(watch.corpus, Query.for_lack(watch.row, watch.reading), _with_hits(watch, reopening))
    best = (
        lead
        for lead in islice(ranked, 3 * _LEADS)
        if lead.closeness >= _NEARLY_CLOSE or any(hit.text in lead.text for hit in reopening)
    )
    found = list(islice(best, _LEADS))
    return distinct([*found, *(hit for hit in reopening if not any(hit.text in lead.text for lead in found))], _LEADS)


def _hits_first(state: PeerState, watch: Watch, row: str, found: tuple[Lead, ...]) -> tuple[Lead, ...]:
    """The reason names the new hits, so the best of them lead. The proof may still be in other words, and follows."""
    result = state.results.get(row)
    reopening = watch.reopening(result.meaning if result else None).values()
    with_hit = [lead for lead in found if any(hit.text in lead.text for hit in reopening)]
    missing = [hit for hit in reopening if not any(hit.text in lead.text for lead in with_hit)]
    if len(with_hit) < _FIRST_HITS and missing:
        with_hit += Leads(watch.corpus, Query.for_row(watch.row)).best_first(missing)
    return distinct([*with_hit[:_FIRST_HITS], *found], _LEADS)


def _with_hits(watch: Watch, reopening: list[Lead]) -> Selection:
    """The new sentences, and old ones that only a new term hits."""
    selection = {url: set(positions) for url, positions in watch.new or ()}
    for hit in reopening:
        lines = page.lines if (page := watch.corpus.page(hit.page)) else []
        places = (at for at, (passage, text) in enumerate(lines) if text == hit.text and passage.heading == hit.heading)
        selection.setdefault(hit.page, set()).update(places)
    return tuple((url, tuple(sorted(positions))) for url, positions in selection.items())


def _notices(state: PeerState, row: str) -> tuple[Lead, ...]:
    """Found again in the text, because without commit_text the result does not hold their words."""
    reading, corpus, found = state.peer.readings[row], state.text(), []
    results = (verify_quote(respelt(item, reading, corpus), reading, corpus) for item in reading.evidence)
    for result in filter(None, results):
        for notice in result.notices:
            lines = page.lines if (page := corpus.page(notice.page)) else []
            passage = next(passage for passage, text in lines if notice.text in (text, passage.heading))
            found.append(hits.lead(corpus, notice.page, passage, notice.text.rpartition(" > ")[2]))
    return distinct(found, _LEADS)


def _replacements(item: CitedQuote, corpus: Corpus) -> list[Lead]:
    """What a lost sentence may have become: its edit, and the closest by meaning on any page."""
    edit = quotes.nearest(corpus, item.now, cited_urls(corpus.snapshot, item.page), 1) if item.now else []
    return [*edit, *Leads(corpus, Query(item.was)).sentences(4)]
