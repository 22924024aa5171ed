"""Checks whether a cited sentence is still in the docs, on its page or on another."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec.structs import replace

from parity.documents.page import Page
from parity.documents.sentences import fingerprint, tidy
from parity.documents.symbols import plain_signs
from parity.evidence import notices, quotes
from parity.model.peers import Evidence, Reading
from parity.model.results import Result
from parity.model.variants import variant_of
from parity.storage.corpus import Corpus, cited_urls

_WORDS_TO_MOVE = 6
# How similar a sentence must be to count as an edit of the cited one. A negation needs less.
_AN_EDIT, _A_NEGATION = 0.85, 0.6
_NEGATION = re.compile(r"\b(?:not|no|never|cannot|unsupported|unavailable)\b|n't\b", re.I)


def anchored(item: Evidence, page: Page) -> Evidence:
    """Adds to a quote the hashes of its heading and of the limits beside it, from which notices are found later."""
    places = notices.places(page, item.prints)
    # As when the quote was found, a sentence beats a heading or a line of code.
    place = next((at for at in places if page.citable[at].kind in ("prose", "row")), places[0])
    return replace(item, context=notices.context(page, place), copies=len(places))


def verify_quote(item: Evidence, reading: Reading, corpus: Corpus) -> Result | None:
    """None if the text that it needs is not on disk."""
    origins = corpus.archive.origins(reading.snapshot)
    located = ((old, quotes.locate(old, item.quote, cited_urls(old.snapshot, item.page))) for old in origins)
    origin, first = next((pair for pair in located if pair[1]), (corpus, None))
    if not reading.intact:
        if not first:
            searched = origins if reading.snapshot in corpus.archive.ids else [corpus]
            readable = all(old.page(url) for old in searched for url in cited_urls(old.snapshot, item.page))
            return Result("quote-not-found") if readable else None
        # A quote typed by hand has no fingerprints: it means the sentence in which it first appeared.
        item = anchored(Evidence(item.quote, first.page, first.sentences, first.prints), _page(origin, first.page))
    cited = cited_urls(corpus.snapshot, item.page)
    if not all(map(corpus.page, cited)):
        return None
    if url := page_with(item, corpus, cited):
        if edit := _edited_beside_a_copy(item, _page(corpus, url)):
            return Result("quote-changed", now=edit)
    elif not corpus.whole:
        return None
    else:
        was = " ".join(first.sentences) if first else item.quote
        now = quotes.locate(corpus, item.quote, cited)
        edit = " ".join(now.sentences) if now else successor(was, corpus, cited)
        url = _moved_to(item, corpus, origins[0], was, edit)
        if not url:
            return Result("quote-changed", now=edit)
    if not first and not _is_within(item, corpus, url):
        return Result("quote-not-found")
    found = notices.notices(_page(corpus, url), url, item)
    return Result("holds", corpus.snapshot.pages[url].date, (url,), notices=tuple(found))


def _page(corpus: Corpus, url: str) -> Page:
    page = corpus.page(url)
    assert page is not None
    return page


def _cited_text(item: Evidence, corpus: Corpus, url: str) -> str:
    return " ".join(_page(corpus, url).prints[key] for key in item.prints)


def _negates(was: str, now: str) -> bool:
    return len(_NEGATION.findall(now)) != len(_NEGATION.findall(was)) and quotes.likeness(was, now) >= _A_NEGATION


def _edited_beside_a_copy(item: Evidence, page: Page) -> str:
    """The edit of the cited sentence, if only a copy elsewhere on the page is as it was."""
    places = notices.places(page, item.prints)
    in_place = any(item.context[:1] == (notices.heading_key(page, at),) for at in places)
    if not item.context or (in_place and len(places) >= item.copies):
        return ""
    was = page.prints[item.prints[0]]
    section = [at for at in range(len(page.citable)) if notices.heading_key(page, at) == item.context[0]]
    everywhere = range(len(page.citable)) if len(places) < item.copies else ()

    def others(scope: Iterable[int]) -> Iterator[str]:
        return (text for at in scope for text in page.citable[at].sentences if fingerprint(text) not in item.prints)

    # If its heading was renamed too, the edit can be anywhere. A copy in another tab counts only if it was negated.
    edits = (text for text in others(section or everywhere) if quotes.likeness(was, text) >= _AN_EDIT)
    return next(chain((text for text in others(everywhere or section) if _negates(was, text)), edits), "")


def successor(sentence: str, corpus: Corpus, urls: list[str]) -> str:
    """The sentence on these pages that seems to replace the given one, if any."""
    return "".join(
        hit.text for hit in quotes.nearest(corpus, sentence, urls, 1) if quotes.likeness(sentence, hit.text) >= 0.5
    )


def page_with(item: Evidence, corpus: Corpus, urls: list[str]) -> str:
    return next((url for url in urls if (page := corpus.page(url)) and item.prints and page.has(item.prints)), "")


def _moved_to(item: Evidence, corpus: Corpus, origin: Corpus, was: str, edit: str) -> str:
    """The page to which the cited sentences moved. If they were edited in place, an older copy does not count."""
    for url, text in corpus.snapshot.pages.items():
        if text.kind == "page" and not _is_other_version(url, item.page, corpus) and page_with(item, corpus, [url]):
            cited = _cited_text(item, corpus, url)
            if len(quotes.words(cited)) < _WORDS_TO_MOVE or _negates(cited, edit):
                return ""
            old = cited_urls(origin.snapshot, url) if edit and quotes.likeness(was, edit) >= _AN_EDIT else []
            if not old or (origin.page(old[0]) and not page_with(item, origin, old)):
                return url
    return ""


def _is_other_version(url: str, cited: str, corpus: Corpus) -> bool:
    """While the cited version of the docs exists, a copy in another version does not count as a move."""
    markers = variant_of(cited).markers
    pages = (other for other, text in corpus.snapshot.pages.items() if not text.secondary)
    return variant_of(url).markers != markers and any(variant_of(other).markers == markers for other in pages)


def _is_within(item: Evidence, corpus: Corpus, url: str) -> bool:
    """Whether the fingerprinted sentences contain the quote. It is the only check left when the old text is gone."""
    # Compare words only, since older text rules may have kept other punctuation.
    texts = item.quote, _cited_text(item, corpus, url)
    quote, whole = ("".join(quotes.words(tidy(plain_signs(text)))) for text in texts)
    return bool(quotes.locate(corpus, item.quote, [url]) or (quote and quote in whole))
