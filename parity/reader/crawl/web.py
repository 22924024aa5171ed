"""Reads web sources: the indexes, every link that they list, and then whatever else is named in scope."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from parity.documents.links import IndexLinks
from parity.model.peers import Peer
from parity.model.snapshot import Entry
from parity.model.unread import Reason, Unreadable
from parity.progress import Report
from parity.reader import scope, sources
from parity.reader.classify import kinds, left_out
from parity.reader.classify.editions import Editions
from parity.reader.crawl.link_filter import LinkFilter
from parity.reader.crawl.unlisted import UnlistedPages
from parity.reader.crawl.visits import Visitor, with_index
from parity.reader.discover.sitemaps import SitemapSearch
from parity.reader.discover.start import Discovery, StartingPoint
from parity.reader.http.fetch import Fetcher
from parity.reader.options import DEFAULT_CONNECTIONS
from parity.reader.pages.addresses import PageReader
from parity.storage.pending import PendingSnapshot

_log = logging.getLogger(__name__)
# A few posts inside a manual are how a small project announces features, and cost little to read.
_FEW_POSTS, _PAGES_FOR_A_POST = 10, 8


class SourceUnreadable(Exception):
    def __init__(self, source: str, failure: Unreadable) -> None:
        self.source = source
        self.failure = failure


@contextmanager
def naming(source: str) -> Iterator[None]:
    """A failure inside is that of the whole source."""
    try:
        yield
    except Unreadable as failure:
        raise SourceUnreadable(source, failure) from None


class Crawl:
    def __init__(
        self, peer: Peer, addresses: list[str], fetcher: Fetcher, draft: PendingSnapshot, report: Report
    ) -> None:
        self.sources: dict[str, Entry] = {}
        self.entries: dict[str, Entry] = {}
        self._peer, self._addresses, self._fetcher, self._draft, self._report = peer, addresses, fetcher, draft, report
        self._limits = fetcher.options.limits
        self._sites = scope.PeerHosts(peer)
        self._reader = PageReader(fetcher, self._sites, addresses)
        self._sitemaps = SitemapSearch(self._reader, self._sites)
        self.visitor = Visitor(self._reader, draft, peer)
        self.found = UnlistedPages(peer, self._sites, self.entries)
        self._gate = LinkFilter(peer, addresses, self._sites, self.found.scope, self._limits)
        self._editions = Editions(peer, self.entries, draft, addresses)
        # Those whose links are yet to be entered.
        self._indexes: dict[str, IndexLinks] = {}
        self._done = self._total = 0

    async def run(self) -> None:
        try:
            starts = await self._read_sources()
            await self._read_listed()
            self.entries |= {entry.url: entry for entry in self._sitemaps.faults}
            self.found.begin(starts, self._sitemaps, self.visitor.earlier)
            while await self._read_found() or await self._read_editions() or await self._read_few_posts():
                pass
            self.found.end()
        finally:
            await self._fetcher.client.close()

    async def _read_sources(self) -> list[StartingPoint]:
        discovery = Discovery(self._reader, self._sites, self._sitemaps)
        parsed = []
        for source in self._addresses:
            with naming(source):
                parsed.append(scope.parse(source))
        with naming(self._addresses[0]):
            await self._fetcher.guard.trust(parsed)
        return [await self._read_source(source, discovery) for source in self._addresses]

    async def _read_source(self, source: str, discovery: Discovery) -> StartingPoint:
        repairs: set[str] = set()
        with naming(source):
            start = await discovery.start(source, repairs)
        _log.info("%s: its scope is %s, from %s", source, start.scope, start.url)
        final = start.url if start.url != source else ""
        entry = Entry(source, "read", final=final, repairs=tuple(sorted(repairs)), scope=start.scope)
        self.sources[source] = with_index(entry, start.text, self._draft) if start.text else entry
        self._take_index(start.url, start.index, start.text)
        self._gate.chosen.update(start.pages)
        return start

    def _take_index(self, url: str, index: IndexLinks, text: str) -> None:
        self._indexes[url] = index
        if not sources.is_listing(text):
            self._gate.chosen.update(link.url for link in index.links)

    async def _read_listed(self) -> None:
        """Level by level, so that the order of the entries does not depend on which answer came first."""
        parents, depth = list(self._indexes), 0
        while parents:
            depth += 1
            links: dict[str, str] = {}
            for parent in parents:
                links |= self._links_of(parent)
            fresh = {url: by for url, by in links.items() if url not in self.entries}
            wanted = self._enter(fresh, depth)
            await self._read(wanted, as_listed=True)
            self.found.sift(list(fresh))
            parents = [url for url in wanted if url in self._indexes]

    def _links_of(self, parent: str) -> dict[str, str]:
        """An index's links. One that is only hinted at comes with the parent, and counts only if it is alive."""
        index = self._indexes.pop(parent)
        hinted = [url for url in index.hinted if url in self._sites]
        self.found.hint([url for url in hinted if not kinds.is_index_name(url)], parent)
        others = [url for url in (*index.named, *hinted) if kinds.is_index_name(url) and not self._source_at(url)]
        links = {url: "" if url in index.named else parent for url in others if url in self._sites}
        return links | {link.url: "" for link in index.links}

    def _source_at(self, url: str) -> Entry | None:
        return next((source for source in self.sources.values() if url == source.address and source.text), None)

    def _enter(self, links: dict[str, str], depth: int = 0) -> list[str]:
        """Gives each link its entry, with who found it. Says which of them to ask for now."""
        wanted = []
        for url, by in links.items():
            source = None if self._peer.exclusion_for(url) else self._source_at(url)
            entry = Entry(url, "read", text=source.text) if source else self._gate.unasked(url, depth)
            self.entries[url] = replace(entry or Entry(url, "failed"), found=by)
            if not entry and not self._editions.defers(url):
                wanted.append(url)
        return wanted

    async def _read_found(self) -> bool:
        links = self.found.next_wave()
        await self._read(self._enter(links))
        self.found.sift(list(links))
        return bool(links) or self.found.is_waiting

    async def _read_editions(self) -> bool:
        waiting = bool(self._editions)
        if waiting:
            await self._editions.settle_next(self._read)
        return waiting

    async def _read_few_posts(self) -> bool:
        blog = [entry for entry in self.entries.values() if left_out.by_address(entry.url) == "blog"]
        posts = [entry for entry in blog if entry.rule and entry.url not in self._gate.chosen]
        if not posts or len(blog) > min(_FEW_POSTS, self._done / _PAGES_FOR_A_POST):
            return False
        self._gate.chosen.update(post.url for post in posts)
        await self._read([post.url for post in posts])
        for post in posts:
            entry = self.entries.get(post.url)
            if entry and entry.state == "read" and entry.text:
                self.entries[post.url] = replace(entry, text=replace(entry.text, kind="changelog"))
            elif entry:
                self.entries[post.url] = post
        return True

    async def _read(self, urls: list[str], *, as_listed: bool = False) -> None:
        room = max(0, self._limits.pages - self._total)
        for url in urls[room:]:
            self._put(Entry(url, "failed", Reason.PAGE_LIMIT, "more links than limits.pages"))
        await self._visit_all(urls[:room], as_listed)
        self.found.sift(urls)

    def _put(self, entry: Entry) -> None:
        self.entries[entry.url] = replace(entry, found=self.entries[entry.url].found)

    async def _visit_all(self, urls: list[str], as_listed: bool) -> None:
        """A fixed set of workers: a task for every page would cost memory and time."""
        queue = iter(urls)
        self._total += len(urls)

        async def work() -> None:
            for url in queue:
                visit = await self.visitor.visit(url, listed=as_listed or not self.entries[url].found)
                self._put(self._gate.answered(visit.entry, visit.text))
                if visit.index and as_listed:
                    self._take_index(url, visit.index, visit.text)
                self.found.take(visit)
                self._done += 1
                self._report(self._done, self._total)

        try:
            async with asyncio.TaskGroup() as workers:
                # The spare workers take over the connections while the others digest their pages.
                for _ in range(min(len(urls), 2 * (self._fetcher.options.connections or DEFAULT_CONNECTIONS) - 1)):
                    workers.create_task(work())
        except ExceptionGroup as group:
            raise group.exceptions[0] from None
