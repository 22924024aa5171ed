"""Finds a quote exactly. Similar text is only ever suggested."""

import heapq
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import accumulate

from parity.documents.page import Page
from parity.documents.sentences import fingerprint, tidy
from parity.documents.words import is_boundary
from parity.model.leads import Lead, distinct
from parity.search.hits import lead
from parity.storage.corpus import Corpus

_WORD = r"[\u3040-\u30ff\u3400-\u9fff]|\w+"


@dataclass(frozen=True)
class QuoteMatch:
    """The whole sentences that contain a quote."""

    page: str
    sentences: tuple[str, ...]

    @property
    def prints(self) -> tuple[str, ...]:
        return tuple(map(fingerprint, self.sentences))


def words(text: str) -> list[str]:
    return re.findall(_WORD, text.lower())


def _flat(text: str) -> str:
    """A table row copied from the rendered page has tabs where its source has bars."""
    return " ".join(text.replace("|", " ").split()) if "|" in text else text


def _spellings(quote: str) -> list[str]:
    """The quote as typed, as it renders, and without the ends of markup that it cuts through."""
    from parity.documents.formats import parse

    rendered = " ".join(passage.text for passage in parse(quote) if passage.kind != "program")
    trimmed = re.sub(r"\]\([^\s)]*\)?|[*`\[]", "", quote)
    # Struck or commented words vanish when rendered; what is left is no longer what was typed.
    unmarked = re.sub(r"\]\([^)]*\)|</?\w[^>]*>|&#?\w+;|(?m:^\s*(?:\d+[.)]|```.*))", " ", quote)
    typed = set(words(unmarked.replace("_", " ")))
    derived = [text for text in (rendered, trimmed) if typed <= set(words(text.replace("_", " ")))]
    if re.search(r":\w+:`", quote):
        derived.append(" ".join(passage.text for passage in parse(" ".join(quote.split()), "sphinx")))
    return [text for text in dict.fromkeys(_flat(tidy(text)) for text in (quote, *derived)) if words(text)]


def _occurrences(page: Page, spellings: list[str]) -> Iterator[tuple[bool, tuple[str, ...]]]:
    flat = list(map(_flat, page.sentences))
    text = " ".join(flat)
    for spelling in spellings:
        if spelling not in text:
            continue
        ends = list(accumulate(len(sentence) + 1 for sentence in flat))
        kinds = [passage.kind for passage in page.citable for _ in passage.sentences]
        for match in re.finditer(re.escape(spelling), text):
            if is_boundary(text, match.start()) and is_boundary(text, match.end()):
                first = next(number for number, end in enumerate(ends) if end > match.start())
                last = next(number for number in range(first, len(ends)) if ends[number] > match.end())
                yield first == last and kinds[first] in ("prose", "row"), tuple(page.sentences[first : last + 1])


def _best_occurrence(page: Page, spellings: list[str]) -> tuple[str, ...]:
    """Prefers a sentence to a heading or a line of code."""
    first: tuple[str, ...] = ()
    for is_sentence, sentences in _occurrences(page, spellings):
        if is_sentence:
            return sentences
        first = first or sentences
    return first


def on_page(page: Page, quote: str) -> tuple[str, ...]:
    """The whole sentences that hold the quote, if the page has it."""
    return _best_occurrence(page, _spellings(quote))


def locate(corpus: Corpus, quote: str, urls: Iterable[str]) -> QuoteMatch | None:
    """The first of these pages that holds the quote."""
    spellings = _spellings(quote)
    for url in urls:
        if (page := corpus.page(url)) and (sentences := _best_occurrence(page, spellings)):
            return QuoteMatch(url, sentences)
    return None


def likeness(quote: str, sentence: str) -> float:
    """From 0 to 1. It mostly measures how much of the quote the sentence has, since a quote is often only a part."""
    asked, offered = words(quote), words(sentence)[:400]
    shared = sum(block.size for block in SequenceMatcher(None, asked, offered, autojunk=False).get_matching_blocks())
    return 0.8 * shared / len(asked) + 0.2 * shared / len(offered) if shared else 0


def nearest(corpus: Corpus, quote: str, urls: Iterable[str], limit: int = 3) -> list[Lead]:
    wanted = set(words(quote))
    candidates = (
        (url, passage, sentence)
        for url in urls
        if (page := corpus.page(url))
        for passage in page.citable
        for sentence in passage.sentences
    )
    best = heapq.nlargest(60, candidates, key=lambda it: len(wanted.intersection(words(it[2]))) - len(it[2]) / 2000)
    # Letters break ties, and catch a misspelt word.
    best.sort(key=lambda it: -likeness(quote, it[2]) - SequenceMatcher(None, quote[:300], it[2][:300]).ratio() / 4)
    return list(distinct((lead(corpus, *candidate) for candidate in best), limit))
