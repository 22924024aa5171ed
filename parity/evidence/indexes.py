"""A snapshot's pages as an index to rank."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from parity.evidence.corpus import Corpus
from parity.evidence.known import Selection
from parity.model.addresses import page_key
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
    def whole() -> Indexed:
        corpus.load(chunked=True)
        urls = [url for url, _ in corpus]
        return Indexed(urls, Index(corpus.archive.chunks(corpus.snapshot.pages[url]) for url in urls))

    def some(selection: Selection) -> Indexed:
        pages = [(url, page, positions) for url, positions in selection if (page := corpus.page(url))]
        return Indexed([url for url, _, _ in pages], Index(chunks.chunks(page, at) for _, page, at in pages))

    return corpus.remembered("index", whole) if among is None else corpus.remembered(among, lambda: some(among))


def openings(corpus: Corpus) -> Indexed:
    """One chunk for each page, which says what the page is about."""

    def make() -> Indexed:
        pages = dict(corpus)
        names = {url: page_key(url).rpartition("/")[2] for url in pages}
        return Indexed(list(pages), Index(chunks.opening(page, names[url]) for url, page in pages.items()))

    return corpus.remembered("openings", make)
