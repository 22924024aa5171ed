"""The pages that no index lists, but that a sitemap or a read page names."""

import logging
from collections.abc import Iterable, Iterator

from parity.documents import formats
from parity.documents.links import page_targets
from parity.model.addresses import origin, page_key, parts
from parity.model.peers import Peer
from parity.model.snapshot import Entry
from parity.model.unread import DEAD, LARGE_FOLDER, Reason
from parity.reader.classify import kinds, left_out
from parity.reader.crawl.frontier import Frontier, is_page, resolved
from parity.reader.crawl.limits import CrawlLimits
from parity.reader.crawl.visits import Visit
from parity.reader.discover.sitemaps import SitemapSearch
from parity.reader.discover.start import StartingPoint
from parity.reader.scope import PeerHosts, Scope

_log = logging.getLogger(__name__)
_NO_PAGE = DEAD | {Reason.NEEDS_LOGIN, Reason.MALFORMED}


class UnlistedPages:
    """Keeps the crawl's `entries` free of dead links, and of `aliases`: other addresses of pages that it has."""

    def __init__(self, peer: Peer, sites: PeerHosts, entries: dict[str, Entry]) -> None:
        self.scope = Scope(peer)
        self.dead: dict[str, Entry] = {}
        self.aliases: list[Entry] = []
        self.other_folders = 0
        self._entries = entries
        self._frontier = Frontier(sites, self.scope)
        self._restraint = CrawlLimits(self.scope)
        self._starts: list[StartingPoint] = []
        self._in_sitemaps: dict[str, str] = {}
        self._earlier: dict[str, Entry] = {}
        # The links of the pages that are not yet sifted, and of all until the scope is known.
        self._links: dict[str, list[str]] = {}
        self._early: dict[str, str] = {}
        self._hashes: set[str] = set()
        self._sifted: set[str] = set()
        # The pages and sitemaps whose links were seen, and whether any page came as "not modified" instead.
        self._downloaded: set[str] = set()
        self._unchanged = False

    def hint(self, urls: Iterable[str], by: str) -> None:
        for url in filter(is_page, urls):
            self._frontier.add(url, by)

    def take(self, visit: Visit) -> None:
        entry = visit.entry
        if visit.links is not None:
            self._downloaded.add(entry.url)
        self._unchanged |= visit.links is None and entry.text is not None
        if entry.text and not visit.index:
            targets = {*page_targets(visit.text), *(visit.links or ())}
            if entry.text.kind == "bundle":
                # Its relative links were relative to the pages that it joins.
                targets = {target for target in targets if "://" in target or target.startswith("/")}
            urls = self._addresses(entry.address, targets)
            self._links[entry.url] = self._frontier.fresh(urls) if self._starts else list(urls)

    def _addresses(self, page: str, targets: set[str]) -> Iterator[str]:
        for start in self._starts:
            if start.routes and page.startswith(start.routes.base):
                return start.routes.files(page, targets)
        return (resolved(page, target) for target in targets)

    def begin(self, starts: list[StartingPoint], sitemaps: SitemapSearch, earlier: dict[str, Entry]) -> None:
        """Once the listed pages are in, which widen the scope."""
        self._starts, self._in_sitemaps, self._earlier = starts, sitemaps.pages, earlier
        listed = [entry.url for entry in self._entries.values() if entry.state != "outside" and not entry.rule]
        pages = [url for url in listed if not kinds.is_index_name(url) and not kinds.is_bundle_name(url)]
        self.scope.add_listed(pages)
        for start in starts:
            self.scope.add(start.scope)
            if start.text:
                self._downloaded.add(start.url)
                self._frontier.know(start.url)
            self._restraint.guard_root(start.scope if pages else "", [*pages, *start.pages])
            if start.routes:
                self._frontier.know(start.routes.app)
            for url in start.pages:
                self._frontier.add(url, start.url)
        self._downloaded.update(sitemaps.texts)
        self.other_folders = sum(
            url not in self.scope and url not in self._frontier for url in filter(is_page, sitemaps.pages)
        )
        for url in self._frontier.fresh(sitemaps.pages, scripts=True):
            self._frontier.add(url, sitemaps.pages[url])
        self._early |= {other: by for url, by in self._early.items() for other in self._under_scope(url)}
        for url in self._frontier.fresh(self._early):
            self._frontier.add(url, self._early[url])

    def _under_scope(self, url: str) -> list[str]:
        """Markdown often gives links from the root of the docs, which is a folder of the site."""
        if url in self.scope:
            return []
        top = parts(url)[2].split("/")[1:2]
        scopes = (start.scope for start in self._starts if top and origin(start.scope) == origin(url))
        return [
            scope + url.removeprefix(f"{origin(url)}/") for scope in scopes if self.scope.has_folder(scope + top[0])
        ]

    @property
    def is_waiting(self) -> bool:
        return bool(self._frontier.waiting())

    def next_wave(self) -> dict[str, str]:
        """The links to follow now, with who named them."""
        if not self.is_waiting:
            for url, by in self._unconfirmed().items():
                self._frontier.add(url, by)
        waiting = self._frontier.waiting()
        plain = {url: by for url, by in waiting.items() if not left_out.by_address(url)}
        now, held = self._restraint.choose(plain, self._in_sitemaps)
        for url in held:
            self._frontier.know(url)
        return {url: waiting[url] for url in sorted((*now, *(waiting.keys() - plain.keys())))}

    def sift(self, urls: list[str]) -> None:
        """Drops the dead and the aliases. In order, so that of two addresses of one page the same is kept each time."""
        for url in (url for url in urls if url in self._entries and url not in self._sifted):
            entry, links = self._entries[url], self._links.pop(url, [])
            if entry.reason or entry.state != "failed":
                self._sifted.add(url)
            if entry.found and self._is_dead(entry):
                del self._entries[url]
                self._frontier.tried(url)
                if not kinds.is_index_name(url):
                    self.dead[page_key(url)] = entry
                _log.info("%s: no entry, as only %s names it and it is no page", url, entry.found)
                continue
            is_alias = entry.found and entry.text and (entry.text.hash in self._hashes or self._moved_to_known(entry))
            for address in (url, entry.address):
                self._frontier.know(address)
            self.dead.pop(page_key(url), None)
            if is_alias:
                self.aliases.append(self._entries.pop(url))
            elif entry.text:
                self._hashes.add(entry.text.hash)
                self._restraint.is_alive(url)
                self._follow(links, url)

    def _follow(self, links: list[str], by: str) -> None:
        for link in links:
            if self._starts:
                self._frontier.add(link, by)
            else:
                self._early[link] = min(by, self._early.get(link, by))

    def _is_dead(self, entry: Entry) -> bool:
        if entry.reason == Reason.NOT_TEXT:
            path = parts(entry.url)[2]
            return not formats.for_file(path) and not formats.is_unconvertible(path) and "PDF" not in entry.detail
        return entry.state == "failed" and entry.reason in _NO_PAGE

    def _moved_to_known(self, entry: Entry) -> bool:
        return page_key(entry.address) != page_key(entry.url) and entry.address in self._frontier

    def _unconfirmed(self) -> dict[str, str]:
        """Earlier pages that a page which was not downloaded may still name. That must not look like their removal."""
        failed = [entry.url for entry in self._entries.values() if entry.state == "failed"]
        lost_index = next((url for url in failed if kinds.is_index_name(url)), "")
        pages = {}
        for url, entry in self._earlier.items():
            # A namer that has left the site takes its pages with it.
            gone = entry.found in self._earlier and entry.found not in self._entries
            unseen = entry.found and not gone and (self._unchanged or entry.found not in self._downloaded)
            if entry.reason in (LARGE_FOLDER, Reason.ENDLESS):
                if unseen and entry.found not in self._downloaded:
                    self._restraint.held.setdefault(url, entry)
            elif (unseen or (lost_index and entry.text)) and url not in self._frontier:
                pages[url] = entry.found or lost_index
        return pages if lost_index else {url: pages[url] for url in self._frontier.fresh(pages, scripts=True)}

    def end(self) -> None:
        self._entries |= self._restraint.held
