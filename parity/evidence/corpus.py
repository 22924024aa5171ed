"""A peer's snapshots as pages, parsed when they are first needed."""

from collections.abc import Iterator
from functools import cached_property

from parity.model.base import Value
from parity.model.peers import Peer
from parity.model.snapshot import Snapshot, Text
from parity.store.cache import Cache
from parity.store.shelf import Shelf
from parity.text.page import Page


def text_key(text: Text) -> str:
    return f"{text.hash}.{text.syntax}"


class Library:
    def __init__(self, shelf: Shelf, peer: Peer, cache: Cache) -> None:
        self.shelf = shelf
        self.cache = cache
        self.peer = peer
        self._corpora: dict[str, Corpus] = {}
        self._pages: dict[str, Page | None] = {}

    @cached_property
    def ids(self) -> list[str]:
        return self.shelf.ids()

    @property
    def newest(self) -> "Corpus | None":
        return self.corpus(self.ids[-1]) if self.ids else None

    def corpus(self, snapshot: str) -> "Corpus":
        if snapshot not in self._corpora:
            self._corpora[snapshot] = Corpus(Snapshot(self.shelf.manifest(snapshot), self.peer), self)
        return self._corpora[snapshot]

    @cached_property
    def _newest_copies(self) -> dict[str, Text]:
        return {text.hash: text for text in self.newest.snapshot.pages.values()} if self.newest else {}

    def on_disk(self, text: Text) -> Text | None:
        """A clone that lacks old text may have read the same text again."""
        copies = (text, self._newest_copies.get(text.hash))
        return next((copy for copy in copies if copy and self.shelf.has(copy)), None)

    def page(self, text: Text) -> Page | None:
        key = text_key(text)
        if key not in self._pages:
            self._pages[key] = self._load(key, text)
        return self._pages[key]

    def forget_pages(self) -> None:
        """Frees the parsed pages, so that memory grows with the largest peer and not with their number."""
        self._pages.clear()

    def _load(self, key: str, text: Text) -> Page | None:
        copy = self.on_disk(text)
        if not copy:
            return None
        passages = self.cache.parsed(key)
        if passages is None:
            from parity.text.markdown import parse

            source = self.shelf.text(copy)
            if source is None:
                return None
            passages = parse(source, text.syntax)
            self.cache.keep(key, passages)
        return Page(passages)


class Corpus(Value, frozen=True, dict=True):
    snapshot: Snapshot
    library: Library

    def page(self, url: str) -> Page | None:
        text = self.snapshot.pages.get(url)
        return self.library.page(text) if text else None

    def __iter__(self) -> Iterator[tuple[str, Page]]:
        """The pages on disk in citing order. Twins that share their text come once."""
        seen = set()
        for url, text in self.snapshot.pages.items():
            if text.hash not in seen and (page := self.library.page(text)):
                seen.add(text.hash)
                yield url, page

    @cached_property
    def present(self) -> bool:
        """Whether the file of every page is on disk."""
        return all(map(self.library.on_disk, self.snapshot.pages.values()))

    @cached_property
    def whole(self) -> bool:
        """Whether every page can be had as it was read. Parses them all."""
        return self.present and all(map(self.page, self.snapshot.pages))
