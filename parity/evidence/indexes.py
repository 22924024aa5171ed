"""A snapshot's pages as an index to rank."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from parity.evidence.corpus import Corpus, Selection
from parity.evidence.query import Query
from parity.ranking.index import Index
from parity.text import chunks
from parity.text.page import Page


@dataclass(frozen=True)
class Indexed:
    urls: list[str]
    index: Index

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


def indexed(corpus: Corpus, among: Selection | None = None) -> Indexed:
    def some(selection: Selection) -> Indexed:
        pages = [(url, page, positions) for url, positions in selection if (page := corpus.page(url))]
        return Indexed([url for url, _, _ in pages], Index(chunks.chunks(page, at) for _, page, at in pages))

    return _whole(corpus)[0] if among is None else corpus.remembered(among, lambda: some(among))


def openings(corpus: Corpus) -> Indexed:
    """One chunk for each page, which says what the page is about."""
    return _whole(corpus)[1]


def _whole(corpus: Corpus) -> tuple[Indexed, Indexed]:
    def make() -> tuple[Indexed, Indexed]:
        pages = {url: found for url, text in corpus.distinct() if (found := corpus.archive.chunks(text))}
        bodies, starts = Index(page.body for page in pages.values()), Index(page.opening for page in pages.values())
        return Indexed(list(pages), bodies), Indexed(list(pages), starts)

    return corpus.remembered("index", make)


def page_closeness(corpus: Corpus, query: Query) -> dict[str, float]:
    """How close each page's title and opening words are to the query."""
    pages, docs = openings(corpus), indexed(corpus).index
    scores = pages.index.by_meaning([] if docs.is_foreign else query.words, docs, range(len(pages.index)))
    # That a page is short makes it no more about one of its words.
    return dict(zip(pages.urls, (scores - pages.index.brevity).clip(0).tolist(), strict=True))
