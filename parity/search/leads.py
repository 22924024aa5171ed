"""Ranks the passages that are relevant to a query, by words and by meaning together. All leads come from here."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from parity.documents.chunks import sentence_chunks
from parity.documents.page import Page
from parity.documents.words import squash, stem, stems
from parity.model.leads import CLOSE, FEW_HITS, Lead
from parity.search import hits
from parity.search.corpus_index import CorpusIndex, indexed, page_closeness
from parity.search.embeddings import Floats
from parity.search.index import ChunkIndex
from parity.search.query import Query
from parity.search.terms import Span
from parity.storage.corpus import Corpus, Selection

# A page about the subject has several good chunks and opens with it. So its score sums its best chunks and its opening.
_CHUNK_WEIGHTS = (0.3, 0.25, 0.2, 0.15, 0.1)
_OPENING_WEIGHT = 0.15
# The typical closeness of two unrelated texts.
_UNRELATED = 0.2
_HIT_BONUS = 0.05
_UNNAMED_COST, _LOOKALIKE_WEIGHT = 0.3, 0.5
_KIND_WEIGHTS = {"page": 1, "changelog": 0.6, "bundle": 0.6, "copy": 0.6, "notes": 0.6}
_BOILERPLATE_WEIGHT = 0.3
_SHOWN_CHARACTERS = 420
_CHUNKS_FOR_SENTENCES = 40
# Enough pages to fill a screen of results with one lead each.
_MANY_PAGES = 10
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class RankedChunk:
    """A chunk of a page: the positions of its sentences, and how close it is in meaning."""

    url: str
    positions: tuple[int, ...]
    closeness: float


def _scaled(scores: Floats, floor: float = 0) -> Floats:
    scaled: Floats = ((scores - floor) / max(float(scores.max(initial=0)) - floor, 0.1)).clip(0)
    return scaled


class Leads:
    """Yields the best lead of each page, best first, and then the rest. `among` limits the search to some sentences."""

    def __init__(self, corpus: Corpus, query: Query, among: Selection | None = None) -> None:
        self._corpus, self._query, self._among = corpus, query, among
        self._docs = indexed(corpus)
        self._chunks: CorpusIndex = self._docs if among is None else indexed(corpus, among)

    @property
    def foreign(self) -> bool:
        """Whether only words are compared, because the model does not know the docs' language."""
        return self._docs.index.is_foreign

    @cached_property
    def _by_words(self) -> Floats:
        return self._chunks.index.by_words(self._query.weights)

    @cached_property
    def _closeness(self) -> Floats:
        words = [] if self.foreign else self._query.words
        return self._chunks.index.by_meaning(words, also=np.argsort(-self._by_words)[:200].tolist())

    @property
    def closest(self) -> float:
        return float(self._closeness.max(initial=0))

    def strongest(self, names: Sequence[str], limit: int) -> tuple[float, list[Lead]]:
        """Like `closest`, but lower for a passage that lacks the subject's `names` and the query's words.

        A term counts for less than a name, as it may be one word of it: "DNS", of "DNS over HTTPS". A passage with
        neither a term nor a word may only look alike, since the vectors put "generics" close to "generous".
        Also returns the best passages that have a name, so that the reason for the score can be shown.
        """
        by_name = Leads(self._corpus, Query(self._query.about, tuple(names)), self._among)
        is_named, share = by_name._exactness > 0, self._chunks.index.share_of(self._query.keywords)
        weights = 1 - _UNNAMED_COST * (1 - (is_named + share) / 2)
        scores = self._closeness * np.where((self._exactness > 0) | (share > 0), weights, _LOOKALIKE_WEIGHT)
        best = (chunk for chunk in np.argsort(-scores, kind="stable")[:limit].tolist() if is_named[chunk])
        return float(scores.max(initial=0)), [it for chunk in best if (it := by_name._lead(chunk, show_hit=True))]

    @property
    def has_few_hits(self) -> bool:
        """Whether the terms occur, but rarely enough to be significant. In foreign docs, any number is."""
        passages = np.count_nonzero(self._exactness)
        return bool(passages and (passages <= FEW_HITS or self.foreign))

    def close(self) -> list[RankedChunk]:
        """The passages that are close in meaning, closest first."""
        order = np.argsort(-self._closeness, kind="stable")
        return [self._ranked_chunk(chunk) for chunk in order[: np.count_nonzero(self._closeness >= CLOSE)]]

    def _ranked_chunk(self, chunk: int) -> RankedChunk:
        return RankedChunk(
            self._chunks.chunk_urls[chunk], self._chunks.index.positions[chunk], float(self._closeness[chunk])
        )

    @cached_property
    def _exactness(self) -> Floats:
        """1 for a chunk with a hit on a term, and 2 for one with the typed punctuation too, as in --resume or C++."""
        exactness = np.zeros(len(self._chunks.index), np.float32)
        literal = "" if self._query.typed.replace(" ", "").isalnum() else self._query.typed.lower()
        probes = self._query.matcher.probes + ([squash(literal)] if literal else [])
        for url, chunks in self._chunks.chunks_by_url.items():
            page = self._corpus.archive.page_with(self._corpus.snapshot.pages[url], probes)
            if not page:
                continue
            grades = {at: 1 for at, _ in hits.on_page(page, self._query.matcher)}
            if literal:
                candidates = page.positions_with([squash(literal)])
                grades |= {at: 2 for at in candidates if literal in page.lines[at][1].lower()}
            for chunk in chunks:
                if graded := grades.keys() & self._chunks.index.positions[chunk]:
                    exactness[chunk] = max(grades[at] for at in graded)
        return exactness

    @cached_property
    def _scores(self) -> Floats:
        fused = (_scaled(self._by_words) + _scaled(self._closeness, _UNRELATED)) / 2
        relevant = (self._by_words > 0) | (self._closeness >= CLOSE)
        # The index has only single words. Finding a typed phrase, or "auto save" for autosave, needs the text.
        if self._query.typed or not self._docs.index.has_all(self._query.term_words):
            fused, relevant = fused + _HIT_BONUS * self._exactness, relevant | (self._exactness > 0)
        scores: Floats = np.where(relevant, fused, 0)
        scores[self._chunks.boilerplate] *= _BOILERPLATE_WEIGHT
        return scores

    def _ranked_pages(self) -> list[list[int]]:
        """Each page's chunks, best first."""
        pages = defaultdict(list)
        for chunk in np.argsort(-self._scores, kind="stable")[: np.count_nonzero(self._scores)].tolist():
            pages[self._chunks.chunk_urls[chunk]].append(chunk)
        about = page_closeness(self._corpus, self._query) if self._chunks is self._docs else {}
        spread = max(max(about.values(), default=0) - _UNRELATED, 0.1)

        def rank(url: str) -> tuple[bool, float, float]:
            text = self._corpus.snapshot.pages[url]
            score = sum(weight * self._scores[chunk] for weight, chunk in zip(_CHUNK_WEIGHTS, pages[url], strict=False))
            score += _OPENING_WEIGHT * max(0, about.get(url, 0) - _UNRELATED) / spread
            if not self._query.typed:
                return text.secondary, 0, -score * _KIND_WEIGHTS[text.kind]
            pages[url].sort(key=lambda chunk: -self._exactness[chunk])
            # The manual describes a named thing, and the changelog only mentions it.
            return text.secondary, -self._exactness[pages[url][0]] + (0.5 if text.kind == "changelog" else 0), -score

        return [pages[url] for url in sorted(pages, key=rank)]

    def by_page(self) -> Iterator[Lead]:
        """One lead for each page."""
        for chunks in self._ranked_pages():
            if found := next(filter(None, map(self._lead, chunks)), None):
                yield found

    def spread(self) -> Iterator[Lead]:
        """One lead for each page, and then the other passages, of which those with a hit are first.

        Where few pages match, as when the manual is one README, every passage with a hit comes before any without.
        """
        pages, shown = self._ranked_pages(), set()
        firsts = {chunks[0]: place for place, chunks in enumerate(pages)}
        by_page = len(pages) >= _MANY_PAGES

        def rank(chunk: int) -> tuple[bool, bool, int, float]:
            text = self._corpus.snapshot.pages[self._chunks.chunk_urls[chunk]]
            score = self._exactness[chunk] + self._scores[chunk] * _KIND_WEIGHTS[text.kind]
            return text.secondary, not self._exactness[chunk], firsts.get(chunk, len(pages)), -score

        def ordered() -> Iterator[Lead | None]:
            # Lazily, because finding the hits reads every page that may have one.
            yield from map(self._lead, firsts if by_page else ())
            rest = (chunk for chunks in pages for chunk in (chunks[1:] if by_page else chunks))
            yield from (self._lead(chunk, show_hit=True) for chunk in sorted(rest, key=rank))

        for lead in filter(None, ordered()):
            if (lead.page, lead.text) not in shown:
                shown.add((lead.page, lead.text))
                yield lead

    def __iter__(self) -> Iterator[Lead]:
        pages = self._ranked_pages()
        rest = sorted((chunk for chunks in pages for chunk in chunks[1:]), key=lambda chunk: -self._scores[chunk])
        return filter(None, map(self._lead, [*(chunks[0] for chunks in pages), *rest]))

    def sentences(self, limit: int) -> list[Lead]:
        """The single sentences that are closest in meaning, as when the query is a sentence that was lost."""
        best = np.argsort(-self._scores, kind="stable")[: min(_CHUNKS_FOR_SENTENCES, np.count_nonzero(self._scores))]
        lines = [
            (chunk.url, *page.lines[at])
            for chunk in map(self._ranked_chunk, best.tolist())
            if not self._corpus.snapshot.pages[chunk.url].secondary and (page := self._corpus.page(chunk.url))
            for at in chunk.positions
            if page.lines[at][0].kind != "heading"
        ]
        closeness = self._closeness_of([sentence for _, _, sentence in lines])
        return [
            replace(hits.lead(self._corpus, *lines[at]), closeness=round(float(closeness[at]), 2))
            for at in np.argsort(-closeness, kind="stable")[:limit]
        ]

    def _closeness_of(self, sentences: list[str]) -> Floats:
        return ChunkIndex(sentence_chunks(sentences), self._docs.index).by_meaning(self._query.words)

    def best_first(self, found: list[Lead]) -> list[Lead]:
        """Sorts hits on terms by the scores of their chunks."""
        order: dict[tuple[str, str], float] = defaultdict(float)
        urls = {hit.page for hit in found} if len(found) > 1 else set()
        for url, page in ((url, page) for url in urls if (page := self._corpus.page(url))):
            weight = _KIND_WEIGHTS[self._corpus.snapshot.pages[url].kind]
            for chunk in self._chunks.chunks_by_url.get(url, ()):
                for at in self._chunks.index.positions[chunk]:
                    key = url, page.lines[at][1]
                    order[key] = max(order[key], self._scores[chunk] * weight)
        return sorted(found, key=lambda hit: ("boilerplate" in hit.labels, -order[hit.page, hit.text]))

    def _lead(self, chunk: int, *, show_hit: bool = False) -> Lead | None:
        found = self._ranked_chunk(chunk)
        page = self._corpus.page(found.url)
        assert page is not None
        positions = list(found.positions)
        if self._corpus.snapshot.pages[found.url].secondary:
            # Show the match only if no ordinary page has the same sentence.
            positions = [at for at in positions if self._marks(page.lines[at][1])] or positions
            positions = [at for at in positions if not self._corpus.repeats(found.url, page.lines[at])]
        if not positions:
            return None
        with_hit = [at for at, _ in hits.on_page(page, self._query.matcher, positions)] if show_hit else []
        # A heading is shown above its sentence anyway.
        at = self._best_sentence(page, [at for at in with_hit if page.lines[at][0].kind != "heading"] or positions)
        passage, text = page.lines[at]
        if at + 1 in positions and passage.kind == "prose" and page.lines[at + 1][0] is passage:
            longer = f"{text} {page.lines[at + 1][1]}"
            text = longer if len(longer) <= _SHOWN_CHARACTERS else text
        lead = hits.lead(self._corpus, found.url, passage, text, self._marks(text))
        return replace(lead, closeness=round(found.closeness, 2))

    def _best_sentence(self, page: Page, positions: list[int]) -> int:
        lines = [page.lines[at] for at in positions]
        closeness = self._closeness_of([sentence for _, sentence in lines])

        def score_of(number: int) -> float:
            passage, sentence = lines[number]
            score = float(closeness[number]) + (0.3 if self._query.matcher.spans(sentence) else 0)
            if self._query.typed and self._query.typed.lower() in sentence.lower():
                score += 0.3
            # A sentence makes a better citation than a heading, a sample or a fragment.
            return score * {"heading": 0.5, "code": 0.6}.get(passage.kind, 1 if len(sentence) >= 40 else 0.8)

        return positions[max(range(len(lines)), key=score_of)]

    def _marks(self, text: str) -> list[Span]:
        """What to highlight: the typed text, or else the terms, or else the query's words."""
        query = self._query
        typed = [match.span() for match in re.finditer(re.escape(query.typed), text, re.I)] if query.typed else []
        if spans := typed or query.matcher.spans(text):
            return spans
        wanted = set(stems(list(query.weights)))
        return [match.span() for match in _WORD.finditer(text) if stem(match[0]) in wanted]
