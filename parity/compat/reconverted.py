"""Migrates a reading at the first read after release 1.0, which may store an unchanged page in another form.

The old form is worked out from the new text. So this needs none of the old text, and hides no real change.
"""

from collections import defaultdict

from msgspec.structs import replace

from parity.compat.resplit import overlaps, successors
from parity.compat.terms import OldTerms
from parity.compat.text import OldAndNewPage, pair_of, was_reviewed_in
from parity.documents.page import Page
from parity.documents.sentences import fingerprint
from parity.evidence import quotes
from parity.model.peers import Evidence, Reading
from parity.model.rows import Row
from parity.storage.corpus import Corpus, cited_urls


def migrate(reading: Reading, row: Row, newest: Corpus) -> Reading:
    corpus = _first_reconverted(reading, newest)
    if not corpus:
        return reading
    if not reading.intact:
        return replace(reading, evidence=tuple(_retyped(item, reading, corpus) for item in reading.evidence))
    moved = replace(reading, evidence=tuple(_quote(item, corpus) for item in reading.evidence))
    if reading.verdict == "no":
        moved = replace(moved, seen=_seen(reading, row, corpus))
    return moved.signed()


def _first_reconverted(reading: Reading, newest: Corpus) -> Corpus | None:
    """The first later snapshot whose text is on disk. Any change after that one is real."""
    archive = newest.archive
    last = archive.last_of_format_1
    if not last or not was_reviewed_in(reading, archive):
        return None
    later = map(archive.corpus, archive.ids[archive.ids.index(last.snapshot.id) + 1 :])
    return next((corpus for corpus in later if corpus.present), None)


def _quote(item: Evidence, corpus: Corpus) -> Evidence:
    for url in cited_urls(corpus.snapshot, item.page):
        pair = pair_of(corpus, url)
        if not pair or pair.page.has(item.prints) or not pair.former.has(item.prints):
            continue
        if sentences := successors(*pair, item.prints):
            prints = tuple(map(fingerprint, sentences))
            return replace(item, prints=prints, sentences=sentences if item.sentences else ())
    return item


def _retyped(item: Evidence, reading: Reading, corpus: Corpus) -> Evidence:
    """A quote typed by hand means the sentence in which it first appeared, which has now become another."""
    for url in () if reading.snapshot else cited_urls(corpus.snapshot, item.page):
        pair = pair_of(corpus, url)
        prints = tuple(map(fingerprint, quotes.on_page(pair.former, item.quote))) if pair else ()
        if pair and prints and not pair.page.has(prints):
            return replace(item, quote=" ".join(successors(*pair, prints)) or item.quote)
    return item


def _origins(corpus: Corpus) -> list[tuple[OldAndNewPage, dict[str, set[str]]]]:
    """For each page, the former sentences that each new one is made of."""

    def of(pair: OldAndNewPage) -> dict[str, set[str]]:
        origins = defaultdict(set)
        for was, now in overlaps(*pair):
            origins[now].add(was)
        return {now: was for now, was in origins.items() if was != {now}}

    pairs = (pair for url in corpus.snapshot.pages if (pair := pair_of(corpus, url)))
    return corpus.remembered("origins", lambda: [(pair, of(pair)) for pair in pairs])


def _seen(reading: Reading, row: Row, corpus: Corpus) -> tuple[str, ...]:
    terms, seen = OldTerms(reading.searched_terms(row)), set(reading.seen)
    for pair, origins in _origins(corpus):
        for now in filter(terms.spans, origins):
            # A row that has the term only in a merged cell repeats the hit of a row above it.
            sources = [was for was in origins[now] if terms.spans(was)] or _holders(pair.former, now, terms)
            if sources and all(fingerprint(was) in reading.seen for was in sources):
                seen.add(fingerprint(now))
    return reading.seen if len(seen) == len(set(reading.seen)) else tuple(sorted(seen))


def _holders(former: Page, row: str, terms: OldTerms) -> list[str]:
    cells = {cell for cell in row.split(" | ") if terms.spans(cell)}
    return [sentence for sentence in former.sentences if cells.intersection(sentence.split(" | "))]
