"""Ranks a peer's pages for a row or a typed query, and picks the sentences to show."""

import re
from collections import defaultdict
from collections.abc import Iterator

from parity import progress
from parity.evidence.corpus import Corpus, text_key
from parity.evidence.hits import Hit, hit
from parity.evidence.terms import Terms, forms, is_letter
from parity.model.addresses import page_key
from parity.model.base import Value
from parity.model.rows import Row
from parity.store.search_index import Matches, SearchIndex
from parity.text.page import Passage
from parity.text.sentences import tidy

_STOP_WORDS = frozenset(
    "a about after all also an and any are as at be before by can do does each every for from has have how i "
    "if in including into is it its may no not of on one only or other own s so such than that the their them "
    "then there these they this to what when where whether which while who with without you your".split()
)
_WORD = re.compile(r"[^\W_]+")
_BEST_PASSAGES = (1, 0.5, 0.25)
# Reciprocal rank fusion. The usual 60 is for long lists; here the first few places matter most.
_FUSION = 2
_WEIGHT = {"page": 1, "changelog": 0.4, "bundle": 0.01}
_SHOWN_CHARACTERS = 420

# For each page, its matching passages with their scores, best first.
_Ranking = dict[str, list[tuple[int, float]]]


class Query(Value, frozen=True):
    """`phrases` are what is asked for, `words` what is meant by it, and `literal` was typed."""

    phrases: tuple[str, ...]
    words: tuple[str, ...]
    literal: str = ""

    @classmethod
    def for_row(cls, row: Row) -> "Query":
        return cls(row.terms, _content_words(row.description))

    @classmethod
    def typed(cls, text: str) -> "Query":
        text = tidy(text).strip('"') or text
        return cls((text,), _content_words(text), text)


def _content_words(text: str) -> tuple[str, ...]:
    words = (word.strip(".,;:!?()[]\"'").removesuffix("'s") for word in tidy(text).lower().split())
    return tuple(dict.fromkeys(word for word in words if word and word not in _STOP_WORDS))[:40]


def _spellings(phrases: tuple[str, ...]) -> list[str]:
    """As written and joined, since peers differ over hyphens."""
    spellings = dict.fromkeys(form for phrase in phrases for form in (phrase, re.sub(r"(?<=\w)[- ](?=\w)", "", phrase)))
    return [form for form in spellings if any(map(str.isalnum, form))]


def refresh_index(corpus: Corpus) -> int:
    """Brings the index in line with the snapshot. Returns how many pages it had to index."""
    index = corpus.archive.index
    firsts = {text_key(text): url for url, text in reversed(corpus.snapshot.pages.items())}
    wanted = {url: key for key, url in reversed(firsts.items())}
    indexed = index.indexed()
    fresh = [url for url, key in wanted.items() if indexed.get(url) != key]
    gone = [url for url, key in indexed.items() if wanted.get(url) != key]
    if fresh or gone:
        pages = ((url, corpus.page(url)) for url in progress.track(fresh, f"{corpus.archive.store.peer}: indexing"))
        index.update(
            gone,
            (
                (url, wanted[url], f"{page.title} {page_key(url).partition('/')[2]}", page)
                for url, page in pages
                if page
            ),
        )
    return len(fresh)


def _ranking(corpus: Corpus, matches: Matches) -> _Ranking:
    pages: _Ranking = defaultdict(list)
    for url, position, score in matches:
        if url in corpus.snapshot.pages:
            pages[url].append((position, score))
    return dict(
        sorted(pages.items(), key=lambda item: -sum(w * s for w, (_, s) in zip(_BEST_PASSAGES, item[1], strict=False)))
    )


def _literal_matches(index: SearchIndex, literal: str) -> Matches:
    """FTS5 sees neither the dashes of `--resume`, nor `+`, nor the words of scripts without spaces."""
    if all(is_letter(character) or character == " " for character in literal):
        return []
    return index.match("passages", _spellings((literal,)) if literal.isascii() else [], literal=literal)


def _ranked_pages(corpus: Corpus, query: Query) -> Iterator[tuple[str, list[int]]]:
    """Addresses, best first, with the positions of their best passages."""
    index = corpus.archive.index
    # A single typed word is the phrase already.
    words = [] if query.words == (query.literal.lower(),) else _spellings(query.words)
    by_literal = _ranking(corpus, _literal_matches(index, query.literal))
    by_phrase = _ranking(corpus, index.match("passages", _spellings(query.phrases)))
    by_words = _ranking(corpus, index.match("passages", words))
    by_section = _ranking(corpus, index.match("sections", _spellings(query.phrases + query.words)))
    scores: dict[str, float] = defaultdict(float)
    # What was typed outranks any number of its parts.
    for weight, ranking in ((30, by_literal), (5 if query.literal else 1, by_phrase), (1, by_words), (1, by_section)):
        for rank, url in enumerate(ranking):
            scores[url] += weight * _WEIGHT[corpus.snapshot.pages[url].kind] / (_FUSION + rank)
    bundles = [url for url in scores if corpus.snapshot.pages[url].kind == "bundle"]
    for url in sorted(scores, key=lambda url: (url in bundles, -scores[url])):
        places = [at for ranking in (by_literal, by_phrase, by_words) for at, _ in ranking.get(url, [])[:4]]
        yield url, places or [at + step for at, _ in by_section[url][:1] for step in range(8)]


def search(corpus: Corpus, query: Query) -> Iterator[Hit]:
    """One hit for each page that matches, best first."""
    refresh_index(corpus)
    marker = _Marker(query)
    for url, places in _ranked_pages(corpus, query):
        if best := _best_hit(corpus, url, places, marker):
            yield best


class _Marker:
    def __init__(self, query: Query) -> None:
        self._literal = re.compile(re.escape(query.literal), re.I) if query.literal else None
        self._phrases = Terms(query.phrases)
        self._words = {form: word for text in query.words for word in _WORD.findall(text) for form in forms(word)}

    def score(self, text: str) -> int:
        words = {self._words[form] for form in self._words.keys() & _WORD.findall(text.lower())}
        score = len(words)
        if self._literal and self._literal.search(text):
            score += 6
        if self._phrases.spans(text):
            score += 4
        return score

    def spans(self, text: str) -> list[tuple[int, int]]:
        """What to show: the closest kind of match that the text has."""
        literal = [match.span() for match in self._literal.finditer(text)] if self._literal else []
        words = (match.span() for match in _WORD.finditer(text) if match[0].lower() in self._words)
        return literal or self._phrases.spans(text) or list(words)


def _best_hit(corpus: Corpus, url: str, places: list[int], marker: _Marker) -> Hit | None:
    options: list[tuple[float, Passage, int]] = []
    for passage in corpus.archive.index.passages(url, list(dict.fromkeys(places))):
        # A sentence makes a better citation than a heading, a sample or a fragment, and a short one than a long one.
        weight = {"heading": 0.5, "code": 0.6}.get(passage.kind, 1)
        for at, sentence in enumerate(passage.sentences):
            fitness = weight * (1 if len(sentence) >= 40 else 0.7)
            options.append((fitness * (1 + marker.score(sentence)) - len(sentence) / 400, passage, at))
    for _, passage, at in sorted(options, key=lambda option: -option[0])[:8]:
        if corpus.snapshot.pages[url].kind == "bundle" and _in_a_page(corpus, passage.sentences[at]):
            continue
        text = passage.sentences[at]
        for following in passage.sentences[at + 1 : at + 2] if passage.kind == "prose" else ():
            text = f"{text} {following}" if len(text) + len(following) < _SHOWN_CHARACTERS else text
        return hit(corpus, url, passage, text, marker.spans(text))
    return None


def _in_a_page(corpus: Corpus, sentence: str) -> bool:
    copies = _ranking(corpus, corpus.archive.index.match("passages", _spellings((sentence,))))
    pages = (corpus.page(url) for url in copies if corpus.snapshot.pages[url].kind != "bundle")
    return any(page and sentence in page.sentences for page in pages)
