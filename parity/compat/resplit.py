"""A migration for any change in how text is split: parse a page both ways, and pair the sentences."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from msgspec.structs import replace

from parity.compat.terms import OldTerms
from parity.documents.page import Page, Passage
from parity.documents.sentences import fingerprint
from parity.documents.words import narrow
from parity.evidence import quotes
from parity.model.peers import Evidence, Reading
from parity.model.rows import Row
from parity.search.hits import find_hits
from parity.storage.corpus import Corpus, cited_urls

Parser = Callable[[str, str], list[Passage]]


def overlaps(old: Page, new: Page) -> Iterator[tuple[str, str]]:
    """Each old sentence with each new one that has some of its words, in page order."""
    before, after = ([text for passage in page.passages for text in passage.sentences] for page in (old, new))
    for change, a, b, c, d in SequenceMatcher(None, before, after).get_opcodes():
        if change == "equal":
            yield from zip(before[a:b], after[c:d], strict=True)
        elif change == "replace":
            was, now = (
                [(word, text) for text in texts for word in quotes.words(text)] for texts in (before[a:b], after[c:d])
            )
            matcher = SequenceMatcher(None, [word for word, _ in was], [word for word, _ in now], autojunk=False)
            for start, other, size in matcher.get_matching_blocks():
                yield from ((was[start + step][1], now[other + step][1]) for step in range(size))


def successors(old: Page, new: Page, prints: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(now for was, now in overlaps(old, new) if fingerprint(was) in prints))


@dataclass(frozen=True)
class MigratedReading:
    """`missed` is true if the old rules hid a hit from the reviewer."""

    reading: Reading
    missed: bool = False


def migrate(reading: Reading, row: Row, newest: Corpus, old_parser: Parser) -> MigratedReading | None:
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
    return MigratedReading(replace(reading, evidence=tuple(evidence)))


def _old_page(corpus: Corpus, url: str, old_parser: Parser) -> Page:
    text = corpus.snapshot.pages[url]
    return Page(old_parser(corpus.archive.source(text) or "", text.syntax))


def _migrate_seen(reading: Reading, row: Row, corpus: Corpus, old_parser: Parser) -> MigratedReading:
    """A hit is seen if the reviewer saw the hits among the old sentences that it is made of."""
    unseen = defaultdict(list)
    terms, seen, missed = OldTerms(reading.searched_terms(row)), set(reading.seen), False
    for key, hit in find_hits(corpus, terms).items():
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
    return MigratedReading(replace(reading, seen=tuple(sorted(seen))), missed)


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
    """The pages that have all of the quote's words. The old parser is too slow to run on the others."""
    words = quotes.words(narrow(quote).replace("_", " "))
    return [url for url, page in corpus if all(word in page.squashed for word in words)]


def _retyped(item: Evidence, newest: Corpus, old_parser: Parser) -> Evidence:
    """A quote typed by hand has no fingerprints. If only the old rules find it, it means what its sentences became."""
    if not newest.archive.last_of_format(1):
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
