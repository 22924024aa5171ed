"""Ranks the passages that bear on a query, by terms and by meaning together. Every command gets its leads here."""

import re
from collections import defaultdict
from collections.abc import Iterator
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

# A page about the subject has several good chunks, and opens with it.
_BEST_CHUNKS = (0.3, 0.25, 0.2, 0.15, 0.1)
_OPENING = 0.15
# Texts that have nothing to do with each other are about this close.
_UNRELATED = 0.2
_HIT_BONUS = 0.05
_WEIGHT = {"page": 1, "changelog": 0.6, "bundle": 0.6, "copy": 0.6, "notes": 0.6}
_SHOWN_CHARACTERS = 420
_CHUNKS_FOR_SENTENCES = 40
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
    """Iterate for the leads, best first: each page's best, and then the rest. `among` keeps to some sentences."""

    def __init__(self, corpus: Corpus, query: Query, among: Selection | None = None) -> None:
        self._corpus, self._query = corpus, query
        self._docs = indexed(corpus)
        self._chunks: CorpusIndex = self._docs if among is None else indexed(corpus, among)

    @property
    def foreign(self) -> bool:
        """Whether meaning is left out, because the model does not know the docs' language."""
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

    @property
    def has_few_hits(self) -> bool:
        """Whether the terms occur, but seldom enough to mean something. Without meaning, any number does."""
        passages = np.count_nonzero(self._exactness)
        return bool(passages and (passages <= FEW_HITS or self.foreign))

    def close(self) -> list[RankedChunk]:
        """The passages that are close in meaning, closest first."""
        order = np.argsort(-self._closeness, kind="stable")
        return [self._passage(chunk) for chunk in order[: np.count_nonzero(self._closeness >= CLOSE)]]

    def _passage(self, chunk: int) -> RankedChunk:
        return RankedChunk(
            self._chunks.chunk_urls[chunk], self._chunks.index.positions[chunk], float(self._closeness[chunk])
        )

    @cached_property
    def _exactness(self) -> Floats:
        """1 for a chunk with a hit on a term, and 2 for one that has typed signs too, as in --resume or C++."""
        exactness = np.zeros(len(self._chunks.index), np.float32)
        literal = "" if self._query.typed.replace(" ", "").isalnum() else self._query.typed.lower()
        probes = self._query.matcher.probes + ([squash(literal)] if literal else [])
        for url, chunks in self._chunks.chunks_by_url.items():
            page = self._corpus.archive.page_with(self._corpus.snapshot.pages[url], probes)
            if not page:
                continue
            grades = {at: 1 for at, _ in hits.on_page(page, self._query.matcher)}
            if literal:
                grades |= {
                    at: 2 for at in page.positions_with([squash(literal)]) if literal in page.lines[at][1].lower()
                }
            for chunk in chunks:
                if graded := grades.keys() & self._chunks.index.positions[chunk]:
                    exactness[chunk] = max(grades[at] for at in graded)
        return exactness

    @cached_property
    def _scores(self) -> Floats:
        fused = (_scaled(self._by_words) + _scaled(self._closeness, _UNRELATED)) / 2
        bears = (self._by_words > 0) | (self._closeness >= CLOSE)
        # The index finds a term by its words. Only the text can show "auto save" for autosave, or a typed phrase.
        if self._query.typed or not self._docs.index.has_all(self._query.term_words):
            fused, bears = fused + _HIT_BONUS * self._exactness, bears | (self._exactness > 0)
        scores: Floats = np.where(bears, fused, 0)
        return scores

    def _ranked_pages(self) -> list[list[int]]:
        """Each page's chunks, best first."""
        pages = defaultdict(list)
        for chunk in np.argsort(-self._scores, kind="stable")[: np.count_nonzero(self._scores)].tolist():
            pages[self._chunks.chunk_urls[chunk]].append(chunk)
        about = page_closeness(self._corpus, self._query) if self._chunks is self._docs else {}
        most = max(max(about.values(), default=0) - _UNRELATED, 0.1)

        def rank(url: str) -> tuple[bool, float, float]:
            text = self._corpus.snapshot.pages[url]
            score = sum(weight * self._scores[chunk] for weight, chunk in zip(_BEST_CHUNKS, pages[url], strict=False))
            score += _OPENING * max(0, about.get(url, 0) - _UNRELATED) / most
            if not self._query.typed:
                return text.secondary, 0, -score * _WEIGHT[text.kind]
            pages[url].sort(key=lambda chunk: -self._exactness[chunk])
            # Asked for by name, a thing is described in the manual and only mentioned in the changelog.
            return text.secondary, -self._exactness[pages[url][0]] + (0.5 if text.kind == "changelog" else 0), -score

        return [pages[url] for url in sorted(pages, key=rank)]

    def by_page(self) -> Iterator[Lead]:
        """One lead for each page."""
        for chunks in self._ranked_pages():
            if found := next(filter(None, map(self._lead, chunks)), None):
                yield found

    def __iter__(self) -> Iterator[Lead]:
        pages = self._ranked_pages()
        rest = sorted((chunk for chunks in pages for chunk in chunks[1:]), key=lambda chunk: -self._scores[chunk])
        return filter(None, map(self._lead, [*(chunks[0] for chunks in pages), *rest]))

    def sentences(self, limit: int) -> list[Lead]:
        """The single sentences that are closest in meaning, as when the query is a sentence that was lost."""
        best = np.argsort(-self._scores, kind="stable")[: min(_CHUNKS_FOR_SENTENCES, np.count_nonzero(self._scores))]
        lines = [
            (passage.url, *page.lines[at])
            for passage in map(self._passage, best.tolist())
            if not self._corpus.snapshot.pages[passage.url].secondary and (page := self._corpus.page(passage.url))
            for at in passage.positions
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
        """Hits on terms, in the order of the chunks that hold them."""
        order: dict[tuple[str, str], float] = defaultdict(float)
        urls = {hit.page for hit in found} if len(found) > 1 else set()
        for url, page in ((url, page) for url in urls if (page := self._corpus.page(url))):
            for chunk in self._chunks.chunks_by_url.get(url, ()):
                for at in self._chunks.index.positions[chunk]:
                    key = url, page.lines[at][1]
                    order[key] = max(order[key], self._scores[chunk] * _WEIGHT[self._corpus.snapshot.pages[url].kind])
        return sorted(found, key=lambda hit: -order[hit.page, hit.text])

    def _lead(self, chunk: int) -> Lead | None:
        found = self._passage(chunk)
        page = self._corpus.page(found.url)
        assert page is not None
        positions = list(found.positions)
        if self._corpus.snapshot.pages[found.url].secondary:
            # Its chunk may owe its place to a sentence that a page has too.
            positions = [at for at in positions if self._marks(page.lines[at][1])] or positions
            positions = [at for at in positions if page.lines[at][1] not in self._corpus.page_sentences]
        if not positions:
            return None
        at = self._best_sentence(page, positions)
        passage, text = page.lines[at]
        if at + 1 in positions and passage.kind == "prose" and page.lines[at + 1][0] is passage:
            longer = f"{text} {page.lines[at + 1][1]}"
            text = longer if len(longer) <= _SHOWN_CHARACTERS else text
        made = hits.lead(self._corpus, found.url, passage, text, self._marks(text))
        return replace(made, closeness=round(found.closeness, 2))

    def _best_sentence(self, page: Page, positions: list[int]) -> int:
        lines = [page.lines[at] for at in positions]
        closeness = self._closeness_of([sentence for _, sentence in lines])

        def fitness(number: int) -> float:
            passage, sentence = lines[number]
            score = float(closeness[number]) + (0.3 if self._query.matcher.spans(sentence) else 0)
            if self._query.typed and self._query.typed.lower() in sentence.lower():
                score += 0.3
            # A sentence makes a better citation than a heading, a sample or a fragment.
            return score * {"heading": 0.5, "code": 0.6}.get(passage.kind, 1 if len(sentence) >= 40 else 0.8)

        return positions[max(range(len(lines)), key=fitness)]

    def _marks(self, text: str) -> list[Span]:
        """The closest kind of match that the text has."""
        query = self._query
        typed = [match.span() for match in re.finditer(re.escape(query.typed), text, re.I)] if query.typed else []
        if spans := typed or query.matcher.spans(text):
            return spans
        wanted = set(stems(list(query.weights)))
        return [match.span() for match in _WORD.finditer(text) if stem(match[0]) in wanted]
