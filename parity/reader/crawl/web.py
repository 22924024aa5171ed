"""Crawls a peer's web sources, and gives every link a manifest entry. `Crawl.run` shows the steps in order."""

import asyncio
import logging
import re
from collections.abc import Coroutine, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from parity.documents.links import IndexLinks
from parity.model.addresses import page_key
from parity.model.peers import Peer
from parity.model.snapshot import Entry
from parity.model.unread import DEAD, Reason, Unreadable
from parity.progress import Report
from parity.reader import sources
from parity.reader.classify import kinds, left_out
from parity.reader.classify.editions import Editions
from parity.reader.crawl.frontier import UnlistedLinks
from parity.reader.crawl.link_filter import LinkFilter
from parity.reader.crawl.spellings import Likeness, Spellings
from parity.reader.crawl.visits import Visitor, with_index
from parity.reader.discover.sitemaps import SitemapSearch
from parity.reader.discover.start import Discovery, StartingPoint
from parity.reader.http.client import parse_url
from parity.reader.http.fetch import Fetcher
from parity.reader.options import DEFAULT_CONNECTIONS
from parity.reader.pages.page_reader import MAY_BE_MISSING, PageReader
from parity.reader.scope import PeerHosts, Scope
from parity.storage.pending import PendingSnapshot

_log = logging.getLogger(__name__)
_SMALL_BLOG_POSTS, _PAGES_PER_POST = 10, 8
_TEMPLATE = re.compile(r"[{}<>$*\\ ]|/:|\.\.\.")


class SourceUnreadable(Exception):
    def __init__(self, source: str, failure: Unreadable) -> None:
        super().__init__(f"cannot read {source}: {failure.detail} [{failure.reason}]")


@contextmanager
def failing_source(source: str) -> Iterator[None]:
    """Turns a failure inside the block into a failure of the whole source."""
    try:
        yield
    except Unreadable as failure:
        raise SourceUnreadable(source, failure) from None


class Crawl:
    """Owns the entries. Its helpers choose links and fetch pages, but only this class changes an entry.

    An entry's `found` is the page or sitemap that links to it, and is empty if an index lists it. A found link
    moves from `entries` to `dead` if it leads to no page, and to `aliases` if it leads to a page that has an entry.
    """

    def __init__(
        self, peer: Peer, addresses: list[str], fetcher: Fetcher, pending: PendingSnapshot, report: Report
    ) -> None:
        self.sources: dict[str, Entry] = {}
        self.entries: dict[str, Entry] = {}
        self.dead: dict[str, Entry] = {}
        self.aliases: list[Entry] = []
        self._peer, self._addresses, self._fetcher = peer, addresses, fetcher
        self._pending, self._report = pending, report
        self._sites, scope = PeerHosts(peer), Scope(peer)
        self._reader = PageReader(fetcher, self._sites, addresses)
        self._sitemaps = SitemapSearch(self._reader, self._sites)
        self.visitor = Visitor(self._reader, pending, peer)
        self._known = Spellings(self.visitor.earlier, pending, learn="other-spellings" not in peer.rules_off)
        self.unlisted = UnlistedLinks(self._sites, scope, self._known, self.visitor.earlier)
        self._filter = LinkFilter(peer, addresses, self._sites, scope, fetcher.limits)
        self._editions = Editions(peer, self.entries, pending, addresses, self._filter.exempt)
        self._new_indexes: dict[str, IndexLinks] = {}
        self._finished: set[str] = set()
        self._text_keys: dict[str, str] = {}
        self._known_texts: set[str] = set()
        self._done = self._total = 0

    async def run(self) -> None:
        try:
            discovery = Discovery(self._reader, self._sites, self._sitemaps)
            starts = await self._read_sources(discovery)
            await _together([discovery.read_sitemaps(), self._read_listed()])
            self.entries |= {entry.url: entry for entry in self._sitemaps.failures}
            self.unlisted.start(starts, self._sitemaps, self.entries)
            # Each of these steps can find new links, so they repeat until none has work left.
            while await self._read_unlisted() or await self._read_next_edition() or await self._read_small_blog():
                pass
            self.entries |= {entry.url: entry for entry in self.unlisted.frontier.other_spellings()}
            self.entries |= self.unlisted.limits.skipped
        finally:
            await self._fetcher.client.close()

    async def _read_sources(self, discovery: Discovery) -> list[StartingPoint]:
        """Finds the index or first page of each source."""
        parsed = []
        for source in self._addresses:
            with failing_source(source):
                parsed.append(parse_url(source))
        with failing_source(self._addresses[0]):
            await self._fetcher.guard.trust(parsed)
        return [await self._read_source(source, discovery) for source in self._addresses]

    async def _read_source(self, source: str, discovery: Discovery) -> StartingPoint:
        repairs: set[str] = set()
        with failing_source(source):
            start = await discovery.start(source, repairs)
        _log.info("%s: its scope is %s, from %s", source, start.scope, start.url)
        final = start.url if start.url != source else ""
        entry = Entry(source, "read", final=final, repairs=tuple(sorted(repairs)), scope=start.scope)
        self.sources[source] = with_index(entry, start.text, self._pending) if start.text else entry
        self._add_index(start.url, start.index, start.text)
        self._filter.exempt.update(start.pages)
        return start

    def _add_index(self, url: str, index: IndexLinks, text: str) -> None:
        self._new_indexes[url] = index
        # An llms.txt lists the pages that its author chose, while a sitemap lists everything.
        if not sources.is_listing(text):
            self._filter.exempt.update(link.url for link in index.links)

    async def _read_listed(self) -> None:
        """Reads what the indexes list. It goes level by level, so the order of the entries is the same every time."""
        indexes, depth = list(self._new_indexes), 0
        while indexes:
            depth += 1
            links = {url: referrer for index in indexes for url, referrer in self._take_links(index).items()}
            new = {url: referrer for url, referrer in links.items() if url not in self.entries}
            wanted = self._add_entries(new, depth)
            await self._read(wanted, as_listed=True)
            self._finish(list(new))
            indexes = [url for url in wanted if url in self._new_indexes]

    def _take_links(self, index_url: str) -> dict[str, str]:
        """An index's links, each with its `found`. A link that the index only hints at counts as found, not listed."""
        index = self._new_indexes.pop(index_url)
        hinted = [url for url in index.hinted if url in self._sites]
        self.unlisted.add_hints([url for url in hinted if not kinds.is_index_name(url)], index_url)
        others = [url for url in (*index.named, *hinted) if kinds.is_index_name(url) and not self._source_at(url)]
        links = {url: "" if url in index.named else index_url for url in others if url in self._sites}
        return links | {link.url: "" for link in index.links}

    def _source_at(self, url: str) -> Entry | None:
        return next((source for source in self.sources.values() if url == source.address and source.text), None)

    async def _read_unlisted(self) -> bool:
        links = self.unlisted.next_batch(self.entries)
        await self._read(self._add_entries(links))
        self._finish(list(links))
        return bool(links) or self.unlisted.has_waiting

    async def _read_next_edition(self) -> bool:
        if not self._editions.has_waiting:
            return False
        self.entries |= await self._editions.read_next_folder(self._read)
        return True

    async def _read_small_blog(self) -> bool:
        """Reads a blog of a few posts as a changelog. Small projects announce features there, and it costs little."""
        blog = [entry for entry in self.entries.values() if left_out.by_address(entry.url) == "blog"]
        posts = [entry for entry in blog if entry.rule and entry.url not in self._filter.exempt]
        pages = sum(bool(entry.text) for entry in self.entries.values())
        if not posts or len(blog) > min(_SMALL_BLOG_POSTS, pages / _PAGES_PER_POST):
            return False
        self._filter.exempt.update(post.url for post in posts)
        await self._read([post.url for post in posts])
        for post in posts:
            entry = self.entries.get(post.url)
            if entry and entry.state == "read" and entry.text:
                self.entries[post.url] = replace(entry, text=replace(entry.text, kind="changelog"))
            elif entry:
                self.entries[post.url] = post
        return True

    def _add_entries(self, links: dict[str, str], depth: int = 0) -> list[str]:
        """Returns the links to fetch now. Until a link is fetched, its entry is "failed" with no reason."""
        wanted = []
        for url, referrer in links.items():
            source = None if self._peer.exclusion_for(url) else self._source_at(url)
            entry = Entry(url, "read", text=source.text) if source else self._filter.before_fetch(url, depth)
            self.entries[url] = replace(entry or Entry(url, "failed"), found=referrer)
            if not entry and not self._editions.defer(url):
                wanted.append(url)
        return wanted

    def _update_entry(self, entry: Entry) -> None:
        self.entries[entry.url] = replace(entry, found=self.entries[entry.url].found)

    async def _read(self, urls: list[str], *, as_listed: bool = False) -> None:
        room = max(0, self._fetcher.limits.pages - self._total)
        for url in urls[room:]:
            self._update_entry(Entry(url, "failed", Reason.PAGE_LIMIT, "more links than limits.pages"))
        await self._visit_all(urls[:room], as_listed)
        self._finish(urls)

    async def _visit_all(self, urls: list[str], as_listed: bool) -> None:
        """Uses a fixed number of workers, because a task for every page would cost memory and time."""
        queue = iter(urls)
        self._total += len(urls)

        async def work() -> None:
            for url in queue:
                visit = await self.visitor.visit(url, listed=as_listed or not self.entries[url].found)
                self._update_entry(visit.entry)
                self._update_entry(self._filter.after_fetch(self.entries[url], visit.text))
                self._text_keys[url] = visit.text_key
                if visit.index and as_listed:
                    self._add_index(url, visit.index, visit.text)
                self.unlisted.collect_links(visit)
                self._done += 1
                self._report(self._done, self._total)

        # The spare workers keep the connections busy while the others convert their pages.
        workers = 2 * (self._fetcher.options.connections or DEFAULT_CONNECTIONS) - 1
        await _together(work() for _ in range(min(len(urls), workers)))

    def _finish(self, urls: list[str]) -> None:
        """Removes dead links and aliases from the entries, and queues the links of the pages that remain.

        It goes in the order given, so that every read keeps the same one of a page's addresses.
        """
        for url in urls:
            entry = self.entries.get(url)
            if not entry or url in self._finished:
                continue
            if entry.reason or entry.state != "failed":
                self._finished.add(url)
            likeness = self._known.compare(entry) if entry.found else "other"
            if entry.found and _is_dead(entry):
                self._drop_dead(entry)
            else:
                self._keep_once(entry, likeness)

    def _drop_dead(self, entry: Entry) -> None:
        _log.info("%s: dropped, because it is not a page and only %s links to it", entry.url, entry.found)
        del self.entries[entry.url]
        self.unlisted.frontier.drop(entry.url)
        if not kinds.is_index_name(entry.url) and not self._known.has_any(entry.url):
            self.dead[page_key(entry.url)] = entry

    def _keep_once(self, entry: Entry, likeness: Likeness) -> None:
        url, text_key = entry.url, self._text_keys.pop(entry.url, "")
        is_known = text_key in self._known_texts or (
            page_key(entry.address) != page_key(url) and entry.address in self._known
        )
        self._known.add(url, entry.text)
        self._known.add(entry.address, entry.text)
        self.dead.pop(page_key(url), None)
        if likeness == "same" or (entry.found and entry.text and is_known):
            self.aliases.append(self.entries.pop(url))
            self.unlisted.follow_links(url, is_alias=True)
        elif text_key:
            self._known_texts.add(text_key)
            if likeness == "copy" and entry.text:
                self.entries[url] = Entry(
                    url, "read", final=entry.final, found=entry.found, text=replace(entry.text, kind="copy")
                )
            self.unlisted.follow_links(url, is_alias=likeness == "copy")


async def _together(jobs: Iterable[Coroutine[Any, Any, None]]) -> None:
    """If one job fails, stops the others and raises its error."""
    try:
        async with asyncio.TaskGroup() as tasks:
            for job in jobs:
                tasks.create_task(job)
    except ExceptionGroup as group:
        raise group.exceptions[0] from None


def _is_dead(entry: Entry) -> bool:
    """Whether the link leads to no page at all, rather than to a page that could not be read."""
    if entry.reason == Reason.HTTP_ERROR:
        # An example such as /users/{id} is often refused as a bad request.
        return entry.detail == "HTTP 400" and bool(_TEMPLATE.search(entry.url))
    return entry.state == "failed" and entry.reason in (*DEAD, Reason.MALFORMED) and entry.detail != MAY_BE_MISSING
