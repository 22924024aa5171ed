"""A snapshot's pages as an index to rank, and what each page is about."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from parity.documents import chunks
from parity.documents.page import Page
from parity.model.addresses import page_key
from parity.model.rows import Row
from parity.search.embeddings import Floats
from parity.search.index import ChunkIndex
from parity.search.query import Query
from parity.storage.corpus import Corpus, Selection

_ABOUT = 0.42
# A term in a title settles it, unless it is plainly meant in another sense.
_ABOUT_WITH_A_TERM = 0.25


@dataclass(frozen=True)
class CorpusIndex:
    urls: list[str]
    index: ChunkIndex

    def url(self, chunk: int) -> str:
        return self.urls[int(self.index.owner[chunk])]

    @cached_property
    def _ranges(self) -> dict[str, range]:
        edges = np.searchsorted(self.index.owner, range(len(self.urls) + 1)).tolist()
        return {url: range(edges[number], edges[number + 1]) for number, url in enumerate(self.urls)}

    def of_page(self, url: str) -> range:
        return self._ranges[url]

    def pages(self, corpus: Corpus) -> Iterator[tuple[str, Page]]:
        return ((url, page) for url in self.urls if (page := corpus.page(url)))


def indexed(corpus: Corpus, among: Selection | None = None) -> CorpusIndex:
    def some(selection: Selection) -> CorpusIndex:
        pages = [(url, page, positions) for url, positions in selection if (page := corpus.page(url))]
        return CorpusIndex([url for url, _, _ in pages], ChunkIndex(chunks.chunks(page, at) for _, page, at in pages))

    return _whole(corpus)[0] if among is None else corpus.remembered(among, lambda: some(among))


def openings(corpus: Corpus) -> CorpusIndex:
    """One chunk for each page, which says what the page is about."""
    return _whole(corpus)[1]


def _whole(corpus: Corpus) -> tuple[CorpusIndex, CorpusIndex]:
    def make() -> tuple[CorpusIndex, CorpusIndex]:
        pages = {url: found for url, text in corpus.distinct() if (found := corpus.archive.chunks(text))}
        bodies, starts = (
            ChunkIndex(page.body for page in pages.values()),
            ChunkIndex(page.opening for page in pages.values()),
        )
        return CorpusIndex(list(pages), bodies), CorpusIndex(list(pages), starts)

    return corpus.remembered("index", make)


def page_closeness(corpus: Corpus, query: Query) -> dict[str, float]:
    """How close each page's title and opening words are to the query."""
    pages, docs = openings(corpus), indexed(corpus).index
    scores = pages.index.by_meaning([] if docs.is_foreign else query.words, docs, range(len(pages.index)))
    # That a page is short makes it no more about one of its words.
    return dict(zip(pages.urls, (scores - pages.index.brevity).clip(0).tolist(), strict=True))


def pages_about(corpus: Corpus, row: Row) -> set[str]:
    """Those whose title and opening are close to the row. A term further down a page does not make it so."""
    query, about, by_terms_alone = Query.for_row(row), set(), indexed(corpus).index.is_foreign
    for url, closeness in page_closeness(corpus, query).items():
        if closeness >= _ABOUT:
            about.add(url)
        elif by_terms_alone or closeness >= _ABOUT_WITH_A_TERM:
            page = corpus.page(url)
            if query.matcher.spans(f"{page.title if page else ''} / {page_key(url).rpartition('/')[2]}"):
                about.add(url)
    return about


def subject_vectors(corpus: Corpus) -> dict[str, Floats]:
    """For each page, a unit vector of what it is about, less what all these docs are about."""
    pages = openings(corpus)
    return dict(zip(pages.urls, pages.index.distinctive(), strict=True))
