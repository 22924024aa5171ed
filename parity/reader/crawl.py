"""Reads web sources: the indexes, every link that they list, and then whatever else is named in scope."""

import asyncio
import logging
from collections.abc import Callable

from msgspec.structs import replace

from parity.model.addresses import parts
from parity.model.failures import OTHER_SITE, Reason, Unreadable
from parity.model.left_out import Rule
from parity.model.peers import Peer
from parity.model.snapshot import Entry
from parity.progress import Report
from parity.reader import kinds, left_out, scope, sources
from parity.reader.discovery import Discovery, Start
from parity.reader.editions import Editions
from parity.reader.fetch import Fetcher
from parity.reader.found import Found
from parity.reader.options import DEFAULT_CONNECTIONS
from parity.reader.pages import PageReader
from parity.reader.sitemaps import SitemapSearch
from parity.reader.visits import Visit, Visitor, with_index
from parity.store.draft import Draft
from parity.text.links import Index

_log = logging.getLogger(__name__)
# A few posts inside a manual are how a small project announces features, and cost little to read.
_FEW_POSTS, _PAGES_FOR_A_POST = 10, 8


class SourceUnreadable(Exception):
    def __init__(self, source: str, failure: Unreadable) -> None:
        self.source = source
        self.failure = failure


class Crawl:
    def __init__(self, peer: Peer, addresses: list[str], fetcher: Fetcher, draft: Draft, report: Report) -> None:
        self.sources: dict[str, Entry] = {}
        self.entries: dict[str, Entry] = {}
        self._peer, self._addresses, self._fetcher, self._draft, self._report = peer, addresses, fetcher, draft, report
        self._limits = fetcher.options.limits
        self._sites = scope.Sites(peer)
        self._reader = PageReader(fetcher, self._sites, addresses)
        self._sitemaps = SitemapSearch(self._reader, self._sites)
        previous = draft.previous
        same_scope = previous is not None and previous.format > 1 and previous.include == peer.include
        self.visitor = Visitor(self._reader, draft, revalidate=same_scope)
        self.found = Found(peer, self._sites, self.entries)
        self._editions = Editions(peer, self.entries, draft, addresses)
        self._indexes: dict[str, Index] = {}
        self._cited = peer.cited_pages
        # The pages that an llms.txt lists, and the sources' own. No rule of parity's leaves them out.
        self._chosen: set[str] = set()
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

    async def _read_sources(self) -> list[Start]:
        source, starts, discovery = "", [], Discovery(self._reader, self._sites, self._sitemaps)
        try:
            await self._fetcher.guard.trust([scope.parse(source := address) for address in self._addresses])
            for source in self._addresses:
                repairs: set[str] = set()
                starts.append(start := await discovery.start(source, repairs))
                _log.info("%s: its scope is %s, from %s", source, start.scope, start.url)
                final = start.url if start.url != source else ""
                entry = Entry(source, "read", final=final, repairs=tuple(sorted(repairs)), scope=start.scope)
                self.sources[source] = with_index(entry, start.text, self._draft) if start.text else entry
                self._take_index(start.url, start.index, start.text)
                self._chosen.update(start.pages)
        except Unreadable as failure:
            raise SourceUnreadable(source, failure) from None
        return starts

    def _take_index(self, url: str, index: Index, text: str) -> None:
        self._indexes[url] = index
        if not sources.is_listing(text):
            self._chosen.update(link.url for link in index.links)

    async def _read_listed(self) -> None:
        """Level by level, so that the order of the entries does not depend on which answer came first."""
        parents, depth = list(self._indexes), 0
        while parents:
            depth += 1
            links: dict[str, str] = {}
            for parent in parents:
                links |= self._links_of(parent)
            fresh = {url: by for url, by in links.items() if url not in self.entries}
            await self._read(wanted := self._enter(fresh, depth), as_listed=True)
            self.found.settle(list(fresh))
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
        wanted: list[str] = []
        for url, by in links.items():
            settled = self._settle(url, depth, len(wanted))
            self.entries[url] = replace(settled or Entry(url, "failed"), found=by)
            if not settled and not self._editions.defers(url):
                wanted.append(url)
        return wanted

    def _settle(self, url: str, depth: int, ahead: int) -> Entry | None:
        """The entry for a link that needs no request."""
        if self._peer.exclusion_for(url):
            return Entry(url, "excluded")
        if source := self._source_at(url):
            return Entry(url, "read", text=source.text)
        if not scope.has_web_host(url) and parts(url)[0] not in ("file", "ftp"):
            return Entry(url, "failed", Reason.MALFORMED, "not a valid web address")
        if url not in self._sites:
            if sources.is_in_a_tree(url, self._peer.sources):
                return Entry(url, "read")
            return self._left_out(url, left_out.other_site(url)) or Entry(
                url, "outside", OTHER_SITE, "not on the peer's sites"
            )
        if url not in self._chosen and (entry := self._left_out(url, left_out.by_address(url))):
            return entry
        if depth > self._limits.index_depth:
            return Entry(url, "failed", Reason.DEPTH_LIMIT, "indexes nest deeper than limits.index_depth")
        return self._past_limit(url, ahead)

    def _past_limit(self, url: str, ahead: int) -> Entry | None:
        if self._total + ahead >= self._limits.pages:
            return Entry(url, "failed", Reason.PAGE_LIMIT, "more links than limits.pages")
        return None

    def _left_out(self, url: str, rule: Rule | None) -> Entry | None:
        wanted = (
            url in self._cited or self.found.scope.is_included(url) or rule in map(left_out.by_address, self._addresses)
        )
        return Entry(url, "excluded", rule=rule) if rule and rule not in self._peer.rules_off and not wanted else None

    async def _read_found(self) -> bool:
        links = self.found.next_wave()
        await self._read(self._enter(links))
        self.found.settle(list(links))
        return bool(links) or self.found.is_waiting

    async def _read_editions(self) -> bool:
        waiting = bool(self._editions)
        if waiting:
            await self._editions.settle_next(self._read)
        return waiting

    async def _read_few_posts(self) -> bool:
        blog = [url for url in self.entries if left_out.by_address(url) == "blog"]
        posts = [url for url in blog if self.entries[url].rule and url not in self._chosen]
        if not posts or len(blog) > min(_FEW_POSTS, self._done / _PAGES_FOR_A_POST):
            return False
        before = {url: self.entries[url] for url in posts}
        self._chosen.update(posts)
        await self._read(posts)
        for url in (url for url in posts if url in self.entries):
            entry = self.entries[url]
            is_read = entry.state == "read" and entry.text
            self.entries[url] = (
                replace(entry, text=replace(entry.text, kind="changelog")) if is_read and entry.text else before[url]
            )
        return True

    async def _read(self, urls: list[str], *, as_listed: bool = False) -> None:
        def take(visit: Visit) -> None:
            url = visit.entry.url
            rule = None if url in self._chosen else left_out.by_answer(visit.entry, visit.text)
            self.entries[url] = replace(self._left_out(url, rule) or visit.entry, found=self.entries[url].found)
            if visit.index and as_listed:
                self._take_index(url, visit.index, visit.text)
            self.found.take(visit)

        past = {url: entry for at, url in enumerate(urls) if (entry := self._past_limit(url, at))}
        self.entries |= {url: replace(entry, found=self.entries[url].found) for url, entry in past.items()}
        await self._visit_all([url for url in urls if url not in past], take, as_listed)
        self.found.settle(urls)

    async def _visit_all(self, urls: list[str], take: Callable[[Visit], None], as_listed: bool) -> None:
        """A fixed set of workers: a task for every page would cost memory and time."""
        queue = iter(urls)
        self._total += len(urls)

        async def work() -> None:
            for url in queue:
                take(await self.visitor.visit(url, listed=as_listed or not self.entries[url].found))
                self._done += 1
                self._report(self._done, self._total)

        try:
            async with asyncio.TaskGroup() as workers:
                # The spare workers take over the connections while the others digest their pages.
                for _ in range(min(len(urls), 2 * (self._fetcher.options.connections or DEFAULT_CONNECTIONS) - 1)):
                    workers.create_task(work())
        except ExceptionGroup as group:
            raise group.exceptions[0] from None
