"""A peer's snapshots as pages, parsed when they are first needed."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from parity import progress
from parity.model.base import Value
from parity.model.peers import Peer
from parity.model.snapshot import Snapshot, Text
from parity.store.page_cache import PageCache
from parity.store.search_index import SearchIndex
from parity.store.snapshots import SnapshotStore
from parity.text.page import Page


def text_key(text: Text) -> str:
    return f"{text.hash}.{text.syntax}"


class Archive:
    """All of one peer's snapshots. Its caches lie under `cache_root`, or else in memory."""

    def __init__(self, store: SnapshotStore, peer: Peer, cache_root: Path | None) -> None:
        self.store = store
        self.cache = PageCache(cache_root, store.peer)
        self.index = SearchIndex(cache_root, store.peer)
        self.peer = peer
        self._corpora: dict[str, Corpus] = {}
        self._pages: dict[str, Page | None] = {}

    @cached_property
    def ids(self) -> list[str]:
        return self.store.ids()

    @property
    def newest(self) -> "Corpus | None":
        return self.corpus(self.ids[-1]) if self.ids else None

    def named(self, snapshot: str) -> "Corpus | None":
        return self.corpus(snapshot) if snapshot in self.ids else None

    def corpus(self, snapshot: str) -> "Corpus":
        if snapshot not in self._corpora:
            self._corpora[snapshot] = Corpus(Snapshot(self.store.manifest(snapshot), self.peer), self)
        return self._corpora[snapshot]

    @cached_property
    def _newest_copies(self) -> dict[str, Text]:
        return {text.hash: text for text in self.newest.snapshot.pages.values()} if self.newest else {}

    def on_disk(self, text: Text) -> Text | None:
        """A clone that lacks old text may have read the same text again."""
        copies = (text, self._newest_copies.get(text.hash))
        return next((copy for copy in copies if copy and self.store.has(copy)), None)

    def page(self, text: Text) -> Page | None:
        key = text_key(text)
        if key not in self._pages:
            self._pages[key] = self._load(key, text)
        return self._pages[key]

    def load(self, texts: Iterable[Text]) -> None:
        absent = [text for text in texts if text_key(text) not in self._pages]
        for text in progress.track(absent, f"{self.store.peer}: parsing"):
            self.page(text)

    def source(self, text: Text) -> str | None:
        """The stored text, if it is on disk as it was read."""
        copy = self.on_disk(text)
        return self.store.text(copy) if copy else None

    def share_pages(self, other: "Archive") -> None:
        self._pages = other._pages

    def forget_pages(self) -> None:
        """Frees the parsed pages, so that memory grows with the largest peer and not with their number."""
        self._pages.clear()

    def _load(self, key: str, text: Text) -> Page | None:
        if not self.on_disk(text):
            return None
        passages = self.cache.get(key)
        if passages is None:
            from parity.text.formats import parse

            source = self.source(text)
            if source is None:
                return None
            passages = parse(source, text.syntax)
            self.cache.put(key, passages)
        return Page(passages)


class Corpus(Value, frozen=True, dict=True):
    snapshot: Snapshot
    archive: Archive

    def load(self) -> None:
        """Parses, as one step, the pages that are not at hand."""
        self.archive.load(self.snapshot.pages.values())

    def page(self, url: str) -> Page | None:
        text = self.snapshot.pages.get(url)
        return self.archive.page(text) if text else None

    def __iter__(self) -> Iterator[tuple[str, Page]]:
        """The pages on disk in citing order. Twins that share their text come once."""
        seen = set()
        self.load()
        for url, text in self.snapshot.pages.items():
            if text.hash not in seen and (page := self.archive.page(text)):
                seen.add(text.hash)
                yield url, page

    @cached_property
    def present(self) -> bool:
        """Whether the file of every page is on disk."""
        return all(map(self.archive.on_disk, self.snapshot.pages.values()))

    @cached_property
    def whole(self) -> bool:
        """Whether every page can be had as it was read. Parses them all."""
        if not self.present:
            return False
        self.load()
        return all(map(self.page, self.snapshot.pages))
