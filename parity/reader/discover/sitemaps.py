"""Finds and reads all of a site's sitemaps."""

from parity.model.addresses import origin
from parity.model.snapshot import Entry
from parity.model.unread import DEAD, TRANSIENT, Reason, Unreadable
from parity.reader.discover.roots import folders_above
from parity.reader.pages.page_reader import PageReader
from parity.reader.scope import PeerHosts
from parity.reader.sources import sitemap

_NAMES = ("sitemap.xml", "sitemap-index.xml", "sitemap_index.xml")


class SitemapSearch:
    """`pages` maps a page to its sitemap, and `texts` a sitemap to its text. `failures` exist but are unreadable."""

    def __init__(self, reader: PageReader, sites: PeerHosts) -> None:
        self.pages: dict[str, str] = {}
        self.texts: dict[str, str] = {}
        self.failures: list[Entry] = []
        self.seen: set[str] = set()
        self._reader = reader
        self._sites = sites

    async def read_near(self, address: str, named: list[str]) -> None:
        """Reads the sitemaps that robots.txt or a page names, and any in the address's folder or above it."""
        for url in (*named, *(await self._reader.fetcher.robots(address)).sitemaps):
            await self._read(url, address, depth=0, guess=False)
        for folder in folders_above(address):
            for name in _NAMES:
                await self._read(folder + name, address, depth=0, guess=True)
                if folder + name in self.texts:
                    break

    async def _read(self, url: str, parent: str, *, depth: int, guess: bool) -> None:
        # The protocol lets robots.txt name a sitemap on another host.
        if url in self.seen or (depth and url not in self._sites and origin(url) != origin(parent)):
            return
        self.seen.add(url)
        limits = self._reader.fetcher.limits
        try:
            if depth > limits.index_depth or max(len(self.seen) - 50, len(self.pages) / 25) > limits.pages:
                raise Unreadable(Reason.DEPTH_LIMIT, "the sitemaps go past limits.index_depth or limits.pages")
            page = await self._reader.read_exact(url, set())
            text = page.document.text if page.document else ""
            if page.document and page.document.html and not depth:
                return  # Many sites answer any address with a page.
            children, are_sitemaps = sitemap.parse(text, page.url)
        except Unreadable as failure:
            if depth or await self._is_real_failure(url, failure, guess):
                self.failures.append(Entry(url, "failed", failure.reason, failure.detail, found=parent))
            return
        self.texts[url] = text
        for child in children:
            if are_sitemaps:
                await self._read(child, url, depth=depth + 1, guess=False)
            else:
                self.pages.setdefault(child, url)

    async def _is_real_failure(self, url: str, failure: Unreadable, guess: bool) -> bool:
        if not guess:
            # Ignore other hosts: a generator writes localhost if nobody has configured the site's address.
            absent = (*DEAD, Reason.APP_SHELL, Reason.MALFORMED)
            return failure.reason not in absent and url in self._sites
        may_exist = failure.reason in (*TRANSIENT, Reason.TOO_LARGE)
        return may_exist and not await self._reader.not_found.is_usual_failure(url, failure.reason)
