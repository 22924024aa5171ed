"""Finds the scope of a manual, and the index or page that a read starts from, given any address in it."""

import logging
import re
from dataclasses import dataclass, field, replace

from parity.documents import formats
from parity.documents.links import IndexLink, IndexLinks
from parity.model.addresses import origin, parts
from parity.model.unread import DEAD, TRANSIENT, Reason, Unreadable
from parity.reader import sources
from parity.reader.classify import kinds
from parity.reader.discover import roots
from parity.reader.discover.docsify import DocsifySite, docsify_site
from parity.reader.discover.sitemaps import SitemapSearch
from parity.reader.http import pointers
from parity.reader.pages.page_reader import PageReader
from parity.reader.scope import PeerHosts, folder_key, parents
from parity.reader.sources.interface import SourcePage

_log = logging.getLogger(__name__)
_MAY_EXIST = (*TRANSIENT, Reason.TOO_LARGE, Reason.BLOCKED, Reason.NEEDS_LOGIN, Reason.ROBOTS)
_MAX_SCRIPT_REDIRECTS = 3


@dataclass(frozen=True)
class StartingPoint:
    """`url` is the index, or the first page if there is no index `text`. `pages` are read besides the listed ones."""

    url: str
    scope: str
    text: str = ""
    index: IndexLinks = field(default_factory=lambda: IndexLinks([], [], []))
    pages: tuple[str, ...] = ()
    docsify: DocsifySite | None = None


class Discovery:
    def __init__(self, reader: PageReader, sites: PeerHosts, sitemaps: SitemapSearch) -> None:
        self._reader, self._sites, self._sitemaps = reader, sites, sitemaps
        self._not_found = reader.not_found
        # For each address, the sitemaps that its page names. With an index, the pages need not wait for these.
        self._sitemaps_to_read: dict[str, list[str]] = {}

    async def start(self, source: str, repairs: set[str]) -> StartingPoint:
        self._sites.add(source)
        is_index = re.search(r"\.(?:txt|xml|xml\.gz)$", parts(source)[2])
        home = None if is_index else await self._source_page(source, repairs)
        if not home or sources.is_listing(home.html):
            start = await self._read_index(source, repairs)
            self._sitemaps.seen |= {source, start.url}
            self._sitemaps_to_read.setdefault(start.url, [])
            return start
        root = roots.root_of(home.url, home.html)
        nearest = await self._nearest_index(home, root, repairs)
        self._sitemaps_to_read[home.url] = pointers.related(home.html, home.headers, home.url, "sitemap")
        if nearest:
            self._sitemaps_to_read.setdefault(nearest.url, [])
        else:
            await self.read_sitemaps()
        start = nearest or self._from_sitemaps(home, root) or await self._from_page(home, root, repairs)
        if docsify := docsify_site(home.html, home.url):
            index = replace(start.index, links=[*start.index.links, *map(IndexLink, docsify.elsewhere)])
            return replace(start, index=index, pages=tuple(docsify.starts), docsify=docsify)
        is_page = home.html and not (start.text and start.url == home.url)
        onward = pointers.related(home.html, home.headers, home.url, "index", "contents")
        return replace(start, pages=(home.url, *(url for url in onward if _is_in(url, start.scope))) if is_page else ())

    async def read_sitemaps(self) -> None:
        """Reads the sitemaps of the sources so far."""
        wanted, self._sitemaps_to_read = self._sitemaps_to_read, {}
        for address, named in wanted.items():
            await self._sitemaps.read_near(address, named)

    async def _source_page(self, source: str, repairs: set[str]) -> SourcePage:
        """The page at the source, after redirects. If it is missing, there may still be an index beside it."""
        home, url = None, source.partition("#")[0]
        for _ in range(_MAX_SCRIPT_REDIRECTS):
            try:
                fetched = await self._reader.fetcher.get(url, repairs)
            except Unreadable as failure:
                if home:
                    return home
                blocked = failure.reason == Reason.BLOCKED
                if failure.reason in DEAD or (blocked and await self._not_found.uses_403(url)):
                    return SourcePage(url, "", {}, roots.folders_above(url), failure)
                raise
            html = fetched.reply.text() or ""
            folders = [*roots.folders_above(fetched.url), *roots.folders_above(source)]
            home = SourcePage(fetched.url, html, fetched.reply.headers, list(dict.fromkeys(folders)))
            self._sites.add(home.url)
            url = pointers.script_target(html, home.url) if formats.named("html").recognises(html) else ""
            if url not in self._sites or url == home.url:
                break
        assert home is not None
        return home

    async def _nearest_index(self, home: SourcePage, root: roots.ManualRoot, repairs: set[str]) -> StartingPoint | None:
        for url in dict.fromkeys(url for kind in sources.listings() for url in kind.candidates(home)):
            try:
                start = await self._read_index(url, repairs)
            except Unreadable as failure:
                _log.info("%s: no index there: %s", url, failure)
                # If an index exists but cannot be read, do not fall back to a worse one.
                if failure.reason in _MAY_EXIST and not await self._not_found.is_usual_failure(url, failure.reason):
                    raise Unreadable(failure.reason, f"{failure.detail}, at {url}") from None
                continue
            wider = root.folder.startswith(start.scope) and root.folder != start.scope
            links_in_root = (_is_in(link.url, root.folder) for link in start.index.links)
            if wider and roots.is_shared_host(url) and not any(links_in_root):
                _log.info("%s: it is another project's index", url)
                continue
            if start.scope == f"{origin(url)}/":
                # The index at a company's root often omits its docs, which have their own index.
                start.index.hinted.append(f"{origin(url)}/docs/llms.txt")
            covers_source = _is_in(home.url, start.scope) or home.url == f"{origin(url)}/" or home.failure
            return replace(start, scope=root.folder) if (wider and root.sure) or not covers_source else start
        return None

    def _from_sitemaps(self, home: SourcePage, root: roots.ManualRoot) -> StartingPoint | None:
        named, scope = self._sitemaps.pages, root.folder
        first = next((sitemap for url, sitemap in named.items() if _is_in(url, scope)), "")
        above = roots.as_folder(first)
        is_home = home.url.rstrip("/") == scope.rstrip("/") and sum(_is_in(url, scope) for url in named) > 1
        if first and not root.sure and scope.startswith(above) and not (is_home and above == f"{origin(scope)}/"):
            scope = above
        links = [IndexLink(url) for url in named if _is_in(url, scope)]
        return StartingPoint(first, scope, self._sitemaps.texts[first], IndexLinks(links, [], [])) if first else None

    async def _from_page(self, home: SourcePage, root: roots.ManualRoot, repairs: set[str]) -> StartingPoint:
        if home.failure:
            raise Unreadable(home.failure.reason, f"{home.failure.detail}, and no llms.txt or sitemap covers it")
        if home.html and not formats.recognised(home.html) and kinds.is_link_list(home.html):
            _log.info("%s: it has no index and is a list of links, so it is used as the index", home.url)
            return await self._read_index(home.url, repairs)
        self._reader.fetcher.prefer_html.add(origin(home.url))
        return StartingPoint(home.url, root.folder)

    async def _read_index(self, url: str, repairs: set[str]) -> StartingPoint:
        try:
            page = await self._reader.read_exact(url, repairs)
        except Unreadable as failure:
            empty = Unreadable(Reason.BAD_INDEX, "the index lists no pages")
            raise empty if failure.reason == Reason.EMPTY else failure from None
        assert page.document is not None
        index = kinds.as_index(page.document, page.url, self._reader.fetcher.limits.page_seconds)
        self._sites.add(page.url)
        scope = roots.as_folder(page.url).removesuffix(".well-known/")
        return StartingPoint(page.url, scope, page.document.text, index)


def _is_in(url: str, folder: str) -> bool:
    return folder_key(folder) in parents(url)
