"""A migration for any change in how text is split: parse a page both ways, and see which sentence became which."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from parity.evidence import quotes
from parity.evidence.addresses import cited_urls
from parity.evidence.corpus import Corpus
from parity.evidence.hits import hits_of
from parity.evidence.terms_1_0 import OldTerms
from parity.migrations.pairing import overlaps, successors
from parity.model.peers import Evidence, Reading
from parity.model.rows import Row
from parity.text.page import Page, Passage
from parity.text.sentences import fingerprint
from parity.text.words import narrow

Parser = Callable[[str, str], list[Passage]]


@dataclass(frozen=True)
class Migrated:
    """`missed` says that the old rules hid something from the reviewer which bears on the row."""

    reading: Reading
    missed: bool = False


def migrate(reading: Reading, row: Row, newest: Corpus, old_parser: Parser) -> Migrated | None:
    """Works from the reviewed text, or else from the newest: a sentence that is in neither no longer matters."""
    reviewed = newest.archive.named(reading.snapshot)
    if reading.verdict == "no" and reading.intact:
        corpus = reviewed if reviewed and reviewed.whole else newest
        return _migrate_seen(reading, row, corpus, old_parser) if corpus.whole else None
    evidence = []
    for item in reading.evidence:
        if not reading.intact:
            evidence.append(_retyped(item, newest, old_parser))
        elif moved := _migrate_quote(item, reviewed, newest, old_parser):
            evidence.append(moved)
        else:
            return None
    return Migrated(replace(reading, evidence=tuple(evidence)))


def _old_page(corpus: Corpus, url: str, old_parser: Parser) -> Page:
    text = corpus.snapshot.pages[url]
    return Page(old_parser(corpus.archive.source(text) or "", text.syntax))


def _migrate_seen(reading: Reading, row: Row, corpus: Corpus, old_parser: Parser) -> Migrated:
    """A hit is seen if the reviewer saw the hits among the old sentences that it is made of."""
    unseen = defaultdict(list)
    terms, seen, missed = OldTerms(reading.searched_terms(row)), set(reading.seen), False
    for key, hit in hits_of(corpus, terms).items():
        if key not in seen:
            unseen[hit.page].append(hit.text)
    for url, sentences in unseen.items():
        old_hits = defaultdict(set)
        for was, now in overlaps(_old_page(corpus, url, old_parser), corpus.page(url) or Page([])):
            if now in sentences and terms.spans(was):
                old_hits[now].add(fingerprint(was))
        for sentence in sentences:
            if not old_hits[sentence]:
                missed = True
            elif old_hits[sentence] <= set(reading.seen):
                seen.add(fingerprint(sentence))
    return Migrated(replace(reading, seen=tuple(sorted(seen))), missed)


def _migrate_quote(item: Evidence, reviewed: Corpus | None, newest: Corpus, old_parser: Parser) -> Evidence | None:
    if reviewed and (urls := [url for url in cited_urls(reviewed.snapshot, item.page) if reviewed.page(url)]):
        corpus = reviewed
    elif newest.whole:
        corpus, urls = newest, [*cited_urls(newest.snapshot, item.page), *_may_hold(newest, item.quote)]
    else:
        return None
    for url in dict.fromkeys(urls):
        page = corpus.page(url) or Page([])
        if page.has(item.prints):
            break
        old = _old_page(corpus, url, old_parser)
        if old.has(item.prints) and (sentences := successors(old, page, item.prints)):
            prints = tuple(map(fingerprint, sentences))
            return replace(item, prints=prints, sentences=sentences if item.sentences else ())
    return item


def _may_hold(corpus: Corpus, quote: str) -> list[str]:
    """Spares the old parser, which is slow, the pages that lack one of the quote's words."""
    words = quotes.words(narrow(quote).replace("_", " "))
    return [url for url, page in corpus if all(word in page.squashed for word in words)]


def _retyped(item: Evidence, newest: Corpus, old_parser: Parser) -> Evidence:
    """A quote typed by hand has no fingerprints. If only the old rules find it, it means what its sentences became."""
    if not newest.archive.last_of_format_1:
        return item
    for corpus in map(newest.archive.corpus, newest.archive.ids):
        urls = cited_urls(corpus.snapshot, item.page)
        if quotes.locate(corpus, item.quote, urls):
            break
        for url in urls if item.page else _may_hold(corpus, item.quote):
            old, page = _old_page(corpus, url, old_parser), corpus.page(url)
            if page and (cited := quotes.on_page(old, item.quote)):
                sentences = successors(old, page, tuple(map(fingerprint, cited)))
                return replace(item, quote=" ".join(sentences) or item.quote)
    return item
