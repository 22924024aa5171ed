"""Migrates a reading at the first read after an upgrade, which may store an unchanged page in another form.

The old form is worked out from the new text. So this needs none of the old text, and hides no real change.
"""

from msgspec.structs import replace

from parity.compat.resplit import successors
from parity.compat.terms import OldTerms
from parity.compat.text import pair_of, was_reviewed_in
from parity.documents.page import Page
from parity.documents.sentences import fingerprint
from parity.evidence import quotes
from parity.evidence.citations import anchored
from parity.model.peers import Evidence, Reading
from parity.model.rows import Row
from parity.search.terms import Matcher, Terms
from parity.storage.corpus import Corpus, cited_urls

_OLD_FORMATS = (1, 2)


def migrate(reading: Reading, row: Row, newest: Corpus) -> Reading:
    for old_format in _OLD_FORMATS:
        if corpus := _first_reconverted(reading, newest, old_format):
            reading = _migrate(reading, row, corpus, old_format)
    return reading


def _migrate(reading: Reading, row: Row, corpus: Corpus, old_format: int) -> Reading:
    if not reading.intact:
        return replace(
            reading, evidence=tuple(_retyped(item, reading, corpus, old_format) for item in reading.evidence)
        )
    moved = replace(reading, evidence=tuple(_quote(item, corpus, old_format) for item in reading.evidence))
    if reading.verdict == "no":
        moved = replace(moved, seen=_seen(reading, row, corpus, old_format))
    return moved.signed()


def _first_reconverted(reading: Reading, newest: Corpus, old_format: int) -> Corpus | None:
    """The first later snapshot whose text is on disk. Any change after that one is real."""
    archive = newest.archive
    last = archive.last_of_format(old_format)
    if not last or not was_reviewed_in(reading, archive, old_format):
        return None
    later = map(archive.corpus, archive.ids[archive.ids.index(last.snapshot.id) + 1 :])
    return next((corpus for corpus in later if corpus.present), None)


def _quote(item: Evidence, corpus: Corpus, old_format: int) -> Evidence:
    for url in cited_urls(corpus.snapshot, item.page):
        pair = pair_of(corpus, url, old_format)
        if not pair or not item.prints or not pair.former.has(item.prints):
            continue
        # If nothing beside the quote has really changed, its surroundings are recorded anew.
        is_as_reviewed = anchored(item, pair.former) == item
        if not pair.page.has(item.prints) and (sentences := successors(pair.former, pair.page, item.prints)):
            # A reference may have lost words that were quoted.
            is_quotable = old_format == 1 or quotes.on_page(pair.page, item.quote)
            quote = item.quote if is_quotable else " ".join(sentences)
            prints = tuple(map(fingerprint, sentences))
            item = replace(item, quote=quote, prints=prints, sentences=sentences if item.sentences else ())
        return anchored(item, pair.page) if is_as_reviewed and pair.page.has(item.prints) else item
    return item


def _retyped(item: Evidence, reading: Reading, corpus: Corpus, old_format: int) -> Evidence:
    """A quote typed by hand means the sentence in which it first appeared, which has now become another."""
    for url in () if reading.snapshot else cited_urls(corpus.snapshot, item.page):
        pair = pair_of(corpus, url, old_format)
        prints = tuple(map(fingerprint, quotes.on_page(pair.former, item.quote))) if pair else ()
        if pair and prints and not pair.page.has(prints):
            return replace(item, quote=" ".join(successors(pair.former, pair.page, prints)) or item.quote)
    return item


def _seen(reading: Reading, row: Row, corpus: Corpus, old_format: int) -> tuple[str, ...]:
    terms, seen = (OldTerms if old_format == 1 else Terms)(reading.searched_terms(row)), set(reading.seen)
    pages = (url for url, page in corpus if page.positions_with(terms.probes))
    for pair in filter(None, (pair_of(corpus, url, old_format) for url in pages)):
        for now in (now for now, origins in pair.origins.items() if origins != {now} and terms.spans(now)):
            # A row that has the term only in a merged cell repeats the hit of a row above it.
            sources = [was for was in pair.origins[now] if terms.spans(was)] or _holders(pair.former, now, terms)
            if sources and all(fingerprint(was) in reading.seen for was in sources):
                seen.add(fingerprint(now))
    return reading.seen if len(seen) == len(set(reading.seen)) else tuple(sorted(seen))


def _holders(former: Page, row: str, terms: Matcher) -> list[str]:
    cells = {cell for cell in row.split(" | ") if terms.spans(cell)}
    return [sentence for sentence in former.sentences if cells.intersection(sentence.split(" | "))]
