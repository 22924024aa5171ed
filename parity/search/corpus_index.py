"""Builds and caches the search index of a snapshot, and finds what each page is about."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

import msgspec

from parity.documents.chunks import PageChunks, boilerplate_chunks, page_chunks
from parity.documents.words import STEMMER_VERSION
from parity.model.addresses import page_key
from parity.model.rows import Row
from parity.model.snapshot import StoredText
from parity.search.embeddings import Floats
from parity.search.index import ChunkIndex, JoinedChunks, SavedIndex
from parity.search.query import Query
from parity.storage.cache import cached_file, text_key
from parity.storage.corpus import Corpus, Selection

# The closeness from which a page is about a row.
_ABOUT = 0.42
# The same for a page with a term in its title. Below it, the term is clearly meant in another sense.
_ABOUT_WITH_TERM = 0.25


class CorpusIndex:
    """An index of chunks, with the page that each chunk is on.

    `counts` has the number of chunks of each page, and `boilerplate` the numbers of the chunks that are boilerplate.
    """

    def __init__(self, counts: dict[str, int], boilerplate: list[int], index: ChunkIndex) -> None:
        self.counts, self.boilerplate, self.index = counts, boilerplate, index
        edges = pairwise(accumulate(counts.values(), initial=0))
        self.chunks_by_url = {url: range(*pair) for url, pair in zip(counts, edges, strict=True)}
        self.chunk_urls = [url for url, count in counts.items() for _ in range(count)]


class _SavedIndexes(msgspec.Struct):
    counts: dict[str, int]
    bodies: SavedIndex
    openings: SavedIndex
    boilerplate: list[int]


def indexed(corpus: Corpus, among: Selection | None = None) -> CorpusIndex:
    """The index of a whole snapshot, or of some of its sentences."""
    docs = _indexes(corpus)[0]
    if among is None:
        return docs
    pages = ((url, page_chunks(page, positions)) for url, positions in among if (page := corpus.page(url)))
    return corpus.remembered(among, lambda: _index_pages(pages, docs.index))


def _index_pages(pages: Iterable[tuple[str, PageChunks]], docs: ChunkIndex | None = None) -> CorpusIndex:
    """A sentence of boilerplate counts once, on the first page that has it."""
    counts, joined = {}, JoinedChunks()
    seen: set[str] = set()
    boilerplate: list[int] = []
    for url, chunks in pages:
        extra = boilerplate_chunks({text: at for text, at in chunks.boilerplate.items() if text not in seen})
        seen.update(chunks.boilerplate)
        body = joined.add(chunks.body)
        boilerplate += joined.add(extra)
        counts[url] = len(body) + len(extra.sizes)
    return CorpusIndex(counts, boilerplate, ChunkIndex(joined.chunks(), docs))


def _indexes(corpus: Corpus) -> tuple[CorpusIndex, ChunkIndex]:
    """The index of the pages' text, and that of their openings, which has one chunk for each page."""
    return corpus.remembered("indexes", lambda: _load(corpus))


def _load(corpus: Corpus) -> tuple[CorpusIndex, ChunkIndex]:
    archive = corpus.archive
    texts = {url: text for url, text in corpus.distinct_texts() if archive.is_readable(text)}
    # An index is large, and older snapshots are seldom searched. So only the newest one's is cached.
    if not archive.cache.root or corpus.snapshot.id not in archive.ids[-1:]:
        return _build(corpus, texts)

    def build_to_save() -> _SavedIndexes:
        docs, openings = _build(corpus, texts)
        return _SavedIndexes(docs.counts, docs.index.saved(), openings.saved(), docs.boilerplate)

    # The model is no input of its own: each version of parity pins one.
    inputs = STEMMER_VERSION, [(url, text_key(text)) for url, text in texts.items()]
    saved = cached_file(archive.cache.root, f"index-{archive.store.peer}.bin", inputs, _SavedIndexes, build_to_save)
    bodies = ChunkIndex.restored(saved.bodies)
    return CorpusIndex(saved.counts, saved.boilerplate, bodies), ChunkIndex.restored(saved.openings, bodies)


def _build(corpus: Corpus, texts: dict[str, StoredText]) -> tuple[CorpusIndex, ChunkIndex]:
    openings = JoinedChunks()

    def pages() -> Iterator[tuple[str, PageChunks]]:
        """One at a time, because together they are larger than the index."""
        for url, text in texts.items():
            if chunks := corpus.archive.cache.chunks(text):
                openings.add(chunks.opening)
                yield url, chunks

    docs = _index_pages(pages())
    return docs, ChunkIndex(openings.chunks(), docs.index)


def page_closeness(corpus: Corpus, query: Query) -> dict[str, float]:
    """How close each page's title and opening words are to the query."""
    docs, openings = _indexes(corpus)
    scores = openings.by_meaning([] if docs.index.is_foreign else query.words, also=range(len(openings)))
    # A short opening does not make a page more relevant, so the bonus is taken back.
    return dict(zip(docs.counts, (scores - openings.brevity_bonus).clip(0).tolist(), strict=True))


def pages_about(corpus: Corpus, row: Row) -> set[str]:
    """The pages whose title and opening are close to the row. A term further down a page does not count."""
    query, about, is_foreign = Query.for_row(row), set(), indexed(corpus).index.is_foreign
    for url, closeness in page_closeness(corpus, query).items():
        if closeness >= _ABOUT:
            about.add(url)
        elif is_foreign or closeness >= _ABOUT_WITH_TERM:
            page = corpus.page(url)
            if query.matcher.spans(f"{page.title if page else ''} / {page_key(url).rpartition('/')[2]}"):
                about.add(url)
    return about


def subject_vectors(corpus: Corpus) -> dict[str, Floats]:
    """For each page, a unit vector of its subject, minus the general subject of the docs."""
    docs, openings = _indexes(corpus)
    return dict(zip(docs.counts, openings.centred_vectors(), strict=True))
