"""Reads web sources: the indexes, every link that they list, and then the found pages."""

import asyncio
import logging
from collections.abc import Callable

from msgspec.structs import replace

from parity.model.addresses import page_key, parts
from parity.model.failures import DEAD, Reason, Unreadable
from parity.model.peers import Peer
from parity.model.snapshot import Entry
from parity.progress import Report
from parity.reader import discovery, found, kinds, scope
from parity.reader.fetch import Fetcher
from parity.reader.options import DEFAULT_CONNECTIONS
from parity.reader.pages import PageReader
from parity.reader.visits import Visit, Visitor
from parity.store.draft import Draft
from parity.text.links import Index, page_targets
from parity.text.urls import resolve

_log = logging.getLogger(__name__)
_NO_PAGE = DEAD | {Reason.NEEDS_LOGIN, Reason.MALFORMED}


class SourceUnreadable(Exception):
    def __init__(self, source: str, failure: Unreadable) -> None:
        self.source = source
        self.failure = failure


class Crawl:
    def __init__(self, peer: Peer, sources: list[str], fetcher: Fetcher, draft: Draft, report: Report) -> None:
        self.sources: dict[str, Entry] = {}
        self.entries: dict[str, Entry] = {}
        self.dead_links = 0
        self.other_folders = 0
        self._peer = peer
        self._addresses = sources
        self._fetcher = fetcher
        self._draft = draft
        self._report = report
        self._limits = fetcher.options.limits
        self._reader = PageReader(fetcher, sources)
        self.visitor = Visitor(self._reader, draft)
        self._sites = scope.Sites(peer)
        self._named: dict[str, str] = {}
        self._hinted: dict[str, str] = {}
        self._downloaded: set[str] = set()
        self._indexes: dict[str, Index] = {}
        self._within = ""
        self._done = self._total = 0

    async def run(self) -> None:
        try:
            await self._read_sources()
            await self._read_listed()
            await self._read_found()
        finally:
            await self._fetcher.client.close()

    async def _read_sources(self) -> None:
        source = ""
        try:
            await self._fetcher.guard.trust([scope.parse(source := address) for address in self._addresses])
            for source in self._addresses:
                repairs: set[str] = set()
                start = await discovery.find_index(self._reader, source, repairs)
                _log.info("%s: its index is %s, with %d links", source, start.url, len(start.index.links))
                text = self._draft.add(start.url, start.text, "index")
                final = start.url if start.url != source else ""
                self.sources[source] = Entry(source, "read", final=final, repairs=tuple(sorted(repairs)), text=text)
                self._indexes[start.url] = start.index
                self._within = start.within if len(self._addresses) == 1 else ""
                self._sites.add(source)
                self._sites.add(start.url)
        except Unreadable as failure:
            raise SourceUnreadable(source, failure) from None

    async def _read_listed(self) -> None:
        """Level by level, so that the order of the entries does not depend on which answer came first."""
        parents, depth = list(self._indexes), 0
        while parents:
            depth += 1
            links: dict[str, str] = {}
            for parent in parents:
                links |= self._links_of(parent)
            wanted = []
            for url in [url for url in links if url not in self.entries]:
                settled = self._settle(url, depth)
                self.entries[url] = settled or Entry(url, "failed")
                if not settled:
                    wanted.append(url)
            await self._visit_all(wanted, self._take_listed, listed=True)
            for url in wanted:
                if links[url]:
                    self._keep_if_alive(replace(self.entries.pop(url), found=links[url]))
            parents = [url for url in wanted if url in self._indexes]

    def _links_of(self, parent: str) -> dict[str, str]:
        """An index's links. One that is only hinted at comes with the parent, and counts only if it is alive."""
        index = self._indexes.pop(parent)
        hinted = {url: parent for url in index.hinted if url in self._sites}
        self._hinted |= {url: parent for url in hinted if not kinds.is_index_name(url)}
        others = [url for url in (*index.named, *hinted) if kinds.is_index_name(url) and not self._source_at(url)]
        links = {url: "" if url in index.named else parent for url in others if url in self._sites}
        listed = [link.url for link in index.links]
        inside = [url for url in listed if f"{parts(url)[2]}/".startswith(self._within) or kinds.is_index_name(url)]
        self.other_folders += len(listed) - len(inside) if inside else 0
        return links | dict.fromkeys(inside or listed, "")

    def _source_at(self, url: str) -> Entry | None:
        return next((source for source in self.sources.values() if url == source.address), None)

    def _settle(self, url: str, depth: int) -> Entry | None:
        """The entry for a link that needs no request."""
        if self._peer.exclusion_for(url):
            return Entry(url, "excluded")
        if source := self._source_at(url):
            return Entry(url, "read", text=source.text)
        if not scope.has_web_host(url) and parts(url)[0] not in ("file", "ftp"):
            return Entry(url, "failed", Reason.MALFORMED, "not a valid web address")
        if url not in self._sites:
            return Entry(url, "outside", "other-site", "not on the peer's sites")
        if depth > self._limits.index_depth:
            return Entry(url, "failed", Reason.DEPTH_LIMIT, "indexes nest deeper than limits.index_depth")
        if len(self.entries) >= self._limits.pages:
            return Entry(url, "failed", Reason.PAGE_LIMIT, "more links than limits.pages")
        return None

    async def _visit_all(self, urls: list[str], take: Callable[[Visit], None], *, listed: bool) -> None:
        """A fixed set of workers: a task for every page would cost memory and time."""
        queue = iter(urls)
        self._total += len(urls)

        async def work() -> None:
            for url in queue:
                take(await self.visitor.visit(url, listed=listed))
                self._done += 1
                self._report(self._done, self._total)

        try:
            async with asyncio.TaskGroup() as workers:
                # The spare workers take over the connections while the others digest their pages.
                for _ in range(2 * (self._fetcher.options.connections or DEFAULT_CONNECTIONS) - 1):
                    workers.create_task(work())
        except ExceptionGroup as group:
            raise group.exceptions[0] from None

    def _take_listed(self, visit: Visit) -> None:
        entry = self.entries[visit.entry.url] = visit.entry
        if visit.links is not None:
            self._downloaded.add(entry.url)
        if visit.index:
            self._indexes[entry.url] = visit.index
        elif entry.text and entry.text.kind != "bundle":
            for target in (*page_targets(visit.text), *(visit.links or ())):
                url = resolve(entry.address, target)
                self._named[url] = min(entry.url, self._named.get(url, entry.url))

    def _keep_if_alive(self, entry: Entry) -> None:
        if entry.state == "failed" and entry.reason in _NO_PAGE:
            _log.info("%s: no entry, as only %s names it and it is no page", entry.url, entry.found)
            self.dead_links += 1
        else:
            self.entries[entry.url] = entry

    async def _read_found(self) -> None:
        listed = [entry for entry in self.entries.values() if entry.state != "outside"]
        pages = [entry.url for entry in listed if kinds.kind_of(entry.url, "text") in ("page", "changelog")]
        known = [url for entry in (*self.sources.values(), *listed) for url in (entry.url, entry.final) if url]
        folders = found.Folders(pages)
        search = found.SitemapSearch(self._reader, self._sites, set(known))
        for source in self.sources.values():
            await search.around(source.address)
        self._downloaded |= search.read | {source.address for source in self.sources.values()}
        self.entries |= {entry.url: entry for entry in search.faults}
        if not self._within:
            self.other_folders += sum(url not in folders for url in found.new_pages(search.pages, known))
        named = {url: by for url, by in (self._named | search.pages).items() if url in self._sites and url in folders}
        candidates = found.new_pages(self._unconfirmed() | self._hinted | named, known)
        wanted = []
        for url, by in candidates.items():
            settled = self._settle(url, 0)
            self.entries[url] = replace(settled or Entry(url, "failed"), found=by)
            if not settled:
                wanted.append(url)
        taken: dict[str, Entry] = {}
        await self._visit_all(wanted, lambda visit: taken.update({visit.entry.url: visit.entry}), listed=False)
        keys, hashes = set(map(page_key, known)), {entry.text.hash for entry in listed if entry.text}
        for url in candidates:
            entry = self.entries.pop(url)
            entry = replace(taken.get(url, entry), found=entry.found)
            # An old address of a listed page is that page.
            if not (entry.final and page_key(entry.final) in keys) and not (entry.text and entry.text.hash in hashes):
                self._keep_if_alive(entry)

    def _unconfirmed(self) -> dict[str, str]:
        """Earlier pages whose namer was not downloaded this time. A fault must not look like their removal."""
        failed = [entry.url for entry in self.entries.values() if entry.state == "failed"]
        lost_index = next((url for url in failed if kinds.is_index_name(url)), "")
        pages = {}
        for url, entry in self.visitor.earlier.items():
            # A listed namer that has left the index takes its pages with it.
            gone = entry.found in self.visitor.earlier and entry.found not in self.entries
            unseen = entry.found and entry.found not in self._downloaded and not gone
            if entry.text and url in self._sites and (unseen or lost_index):
                pages[url] = entry.found or lost_index
        return pages
