"""Gives access to a peer's snapshots as pages, each parsed when it is first needed."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from parity import progress
from parity.documents.page import Page, Passage
from parity.errors import ParityError, suggest
from parity.model.addresses import page_key, parts
from parity.model.peers import Peer
from parity.model.snapshot import Snapshot, StoredText
from parity.storage.cache import PageCache, text_key
from parity.storage.parse_worker import ParseWorker
from parity.storage.snapshots import SnapshotStore

# Some sentences of a snapshot: for each page, their positions in order.
Selection = tuple[tuple[str, tuple[int, ...]], ...]
_T = TypeVar("_T")
# How much text stays in memory as parsed pages, which take about eight bytes for each character.
_KEPT_CHARACTERS = 14_000_000


@dataclass(frozen=True)
class MissingText:
    """Why a peer's newest snapshot cannot be searched or cited here, and the command that fixes it."""

    cause: str
    next: str


class _RecentPages:
    """The pages that were used last. Others come from the cache again, so that memory stays bounded."""

    def __init__(self) -> None:
        self._pages: OrderedDict[str, Page] = OrderedDict()
        self._characters = 0

    def get(self, text: StoredText) -> Page | None:
        if page := self._pages.get(key := text_key(text)):
            self._pages.move_to_end(key)
        return page

    def add(self, text: StoredText, page: Page) -> None:
        self._characters += len(page.squashed)
        while self._pages and self._characters > _KEPT_CHARACTERS:
            self._characters -= len(self._pages.popitem(last=False)[1].squashed)
        self._pages[text_key(text)] = page


class Archive:
    """All of one peer's snapshots. With no `cache_root`, parsed pages are cached only in memory."""

    def __init__(self, store: SnapshotStore, peer: Peer, cache_root: Path | None) -> None:
        self.store = store
        self.cache = PageCache(cache_root, store.peer)
        self.peer = peer
        self.helper = ParseWorker(store.root, store.peer)
        self._corpora: dict[str, Corpus] = {}
        self._pages = _RecentPages()

    @cached_property
    def ids(self) -> list[str]:
        return self.store.ids()

    @property
    def newest(self) -> "Corpus | None":
        return self.corpus(self.ids[-1]) if self.ids else None

    @property
    def missing_text(self) -> MissingText | None:
        name = self.store.peer
        command = f"parity read {name}" if self.peer.sources else f"parity add peer {name} SOURCE"
        if not self.newest:
            return MissingText(f"{name} has not been read", command)
        return None if self.newest.present else MissingText(f"the text of {name} is not on disk", command)

    def require_text(self) -> "Corpus":
        """The newest snapshot. Raises an error if its text is not on disk."""
        if missing := self.missing_text:
            raise ParityError(missing.cause, hint=missing.next)
        return self.corpus(self.ids[-1])

    def last_of_format(self, number: int) -> "Corpus | None":
        corpora = map(self.corpus, reversed(self.ids))
        return next((corpus for corpus in corpora if corpus.snapshot.manifest.format == number), None)

    def named(self, snapshot: str) -> "Corpus | None":
        return self.corpus(snapshot) if snapshot in self.ids else None

    def origins(self, snapshot: str) -> "list[Corpus]":
        """Where a reading's quotes may come from: the snapshot that it names, or else any, oldest first."""
        return [self.corpus(name) for name in ([snapshot] if snapshot in self.ids else self.ids)]

    def corpus(self, snapshot: str) -> "Corpus":
        if snapshot not in self._corpora:
            self._corpora[snapshot] = Corpus(Snapshot(self.store.manifest(snapshot), self.peer), self)
        return self._corpora[snapshot]

    def with_peer(self, peer: Peer) -> "Archive":
        """The same snapshots after an edit of the peer's file. Parsed pages are shared."""
        if replace(peer, format=1, readings={}) == replace(self.peer, format=1, readings={}):
            return self
        archive = Archive(self.store, peer, self.cache.root)
        archive._pages = self._pages
        return archive

    @cached_property
    def _newest_copies(self) -> dict[str, StoredText]:
        return {text.hash: text for text in self.newest.snapshot.pages.values()} if self.newest else {}

    def on_disk(self, text: StoredText) -> StoredText | None:
        """The text with a file that exists. A clone may lack the old file, but have read the same text again."""
        if self.store.has(text):
            return text
        copy = self._newest_copies.get(text.hash)
        return replace(text, file=copy.file) if copy and self.store.has(copy) else None

    def source(self, text: StoredText) -> str | None:
        """The stored text, if it is on disk and unchanged."""
        copy = self.on_disk(text)
        return self.store.text(copy) if copy else None

    def page(self, text: StoredText) -> Page | None:
        page = self._pages.get(text)
        if not page and self.on_disk(text) and (page := self.cache.page(text) or self._parse(text)):
            self._pages.add(text, page)
        return page

    def _parse(self, text: StoredText) -> Page | None:
        source = self.source(text)
        return None if source is None else self.cache.add(text, source)

    def is_readable(self, text: StoredText) -> bool:
        """Whether `page` would return a page. If so, the page is now in the cache."""
        return bool(self.on_disk(text) and (text in self.cache or self.page(text)))

    def page_with(self, text: StoredText, probes: Sequence[str]) -> Page | None:
        """Like `page`, but does not decode a cached page whose squashed text has none of the probes."""
        squashed = None if self._pages.get(text) else self.cache.squashed(text)
        return self.page(text) if squashed is None or any(probe in squashed for probe in probes) else None

    @contextmanager
    def parsing_in_background(self, texts: Iterable[StoredText]) -> Iterator[list[StoredText]]:
        """Yields the uncached texts. The worker parses them in order, so the caller should start at the end."""
        uncached = [copy for text in texts if text not in self.cache and (copy := self.on_disk(text))]
        with closing(self.helper):
            for text in uncached if self.cache.root else ():
                self.helper.offer(text, self.store.folder / text.file)
            yield uncached

    def forget_pages(self) -> None:
        """Frees what was parsed, so that memory grows with the largest peer and not with their number."""
        self._pages = _RecentPages()
        for corpus in self._corpora.values():
            corpus._remembered.clear()


class Corpus:
    """One snapshot's pages."""

    def __init__(self, snapshot: Snapshot, archive: Archive) -> None:
        self.snapshot = snapshot
        self.archive = archive
        self._remembered: dict[Hashable, Any] = {}

    def remembered(self, key: Hashable, make: Callable[[], _T]) -> _T:
        """Computes a value from the pages once, and keeps it until `Archive.forget_pages`."""
        if key not in self._remembered:
            self._remembered[key] = make()
        return cast(_T, self._remembered[key])

    def load(self) -> None:
        """Parses the pages that are not cached, on two cores."""
        if "loaded" not in self._remembered:
            with self.archive.parsing_in_background(self.snapshot.pages.values()) as uncached:
                for text in progress.track(uncached[::-1], f"{self.archive.store.peer}: parsing"):
                    self.archive.page(text)
            self._remembered["loaded"] = True

    def page(self, url: str) -> Page | None:
        text = self.snapshot.pages.get(url)
        return self.archive.page(text) if text else None

    def __iter__(self) -> Iterator[tuple[str, Page]]:
        """The pages on disk in citing order. Of pages with the same text, only the first."""
        return ((url, page) for url, text in self.distinct_texts() if (page := self.archive.page(text)))

    def distinct_texts(self) -> list[tuple[str, StoredText]]:
        self.load()
        firsts: dict[str, tuple[str, StoredText]] = {}
        for url, text in self.snapshot.pages.items():
            firsts.setdefault(text.hash, (url, text))
        return list(firsts.values())

    def repeats(self, url: str, line: tuple[Passage, str]) -> bool:
        """Whether a line of a bundle, a copy, notes or boilerplate only repeats a sentence from a better place."""
        passage, sentence = line
        if self.snapshot.pages[url].secondary:
            return hash(sentence) in self._is_content
        return passage.kind == "boilerplate" and self._is_content.get(hash(sentence), False)

    @property
    def _is_content(self) -> dict[int, bool]:
        """Has each sentence of the ordinary pages, by its hash. It is False for one that is only ever boilerplate."""

        def find() -> dict[int, bool]:
            found: dict[int, bool] = {}
            for page in (page for url, page in self if not self.snapshot.pages[url].secondary):
                for passage, sentence in page.lines:
                    found[hash(sentence)] = passage.kind != "boilerplate" or found.get(hash(sentence), False)
            return found

        return self.remembered("sentences", find)

    @cached_property
    def present(self) -> bool:
        """Whether the file of every page is on disk."""
        return all(map(self.archive.on_disk, self.snapshot.pages.values()))

    @cached_property
    def whole(self) -> bool:
        """Whether the text of every page is available as it was read. Parses all pages."""
        if not self.present:
            return False
        self.load()
        return all(map(self.archive.is_readable, self.snapshot.pages.values()))


def page_named(snapshot: Snapshot, url: str) -> str:
    """Finds the page for an address that a user typed: in any spelling, or only its end."""
    entry = snapshot.entry(url)
    tail = "/" + page_key(url).lstrip("/")
    ending = [] if entry else [item for item in snapshot.entries if f"/{page_key(item.url)}".endswith(tail)]
    if len(ending) > 1:
        hint = f"give more of the address: {', '.join(item.url for item in ending[:5])}"
        raise ParityError(f"{url} matches several pages", hint=hint)
    entry = ending[0] if ending else entry
    if not entry:
        names = (item.url if "://" in url else parts(item.url)[2] for item in snapshot.entries)
        hint = suggest(url, names, "parity search gives the addresses of pages")
        raise ParityError(f"snapshot {snapshot.id} has no page {url}", hint=hint)
    if not entry.text:
        raise ParityError(f"{entry.url} has no text: it is {entry.state} ({entry.reason})", hint="choose another page")
    return entry.url


def cited_urls(snapshot: Snapshot, page: str) -> list[str]:
    """The pages that a piece of evidence may be on: all of them if it names no page, as hand-written evidence may."""
    if not page:
        return list(snapshot.pages)
    entry = snapshot.entry(page)
    return [entry.url] if entry and entry.url in snapshot.pages else []
