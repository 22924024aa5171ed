"""Pages that the indexes omit, but that a sitemap or a listed page names."""

import re
from collections.abc import Iterable

from parity.model.addresses import folder_of, origin, page_key, parts
from parity.model.failures import DEAD, TRANSIENT, Reason, Unreadable
from parity.model.snapshot import Entry
from parity.reader import kinds
from parity.reader.pages import PageReader
from parity.reader.scope import Sites
from parity.reader.sources import sitemap

_ASSET = re.compile(
    r"\.(?:png|jpe?g|gif|svg|webp|avif|ico|bmp|mp[34]|webm|mov|wav|ogg|css|woff2?|[ot]tf|zip|gz|tgz|bz2|xz|tar"
    r"|dmg|pkg|exe|msi|deb|rpm|apk|appimage|whl|jar|vsix|wasm|bin|xlsx?|docx?|pptx?|inv|rss|atom|xml)$|/_sources/|/cdn-cgi/",
    re.I,
)
# In a sitemap, such a name is a page: /node.js, /Array.map.
_SCRIPT = re.compile(r"\.(?:js|mjs|map)$")
_PLACEHOLDER = re.compile(r"[{}<>$*\\\s]|/:|\.\.\.")


class Folders:
    """The folders of the listed pages, with all that lies below them."""

    def __init__(self, listed: list[str]) -> None:
        folders = [folder_of(url) for url in listed]
        roots = [folder for folder in folders if folder.count("/") == 1]
        self._folders = set(folders) - {root for root in set(roots) if 2 * roots.count(root) <= len(folders)}
        self._folders |= {f"{page_key(url)}/" for url in listed if re.search(r"./(?:index\.\w+)?$", parts(url)[2])}

    def __contains__(self, url: str) -> bool:
        key = f"{page_key(url)}/"
        return any(key[: slash.end()] in self._folders for slash in re.finditer("/", key))


def new_pages(named: dict[str, str], known: Iterable[str]) -> dict[str, str]:
    """Of links and who named them, one spelling for each page that is not yet known."""
    keys = set(map(page_key, known))
    pages = {}
    for url in sorted(named, key=lambda url: ("?" in url, not url.endswith(".md"), not url.startswith("https"), url)):
        path = parts(url)[2]
        if (key := page_key(url)) in keys or _ASSET.search(path) or _PLACEHOLDER.search(path.replace(" ", "")):
            continue
        if not kinds.is_bundle_name(url) and not (_SCRIPT.search(path) and "sitemap" not in named[url]):
            keys.add(key)
            pages[url] = named[url]
    return dict(sorted(pages.items()))


class SitemapSearch:
    """`pages` are the addresses in the sites' sitemaps; `faults`, the sitemaps that exist but were not read."""

    def __init__(self, reader: PageReader, sites: Sites, seen: set[str]) -> None:
        self.pages: dict[str, str] = {}
        self.read: set[str] = set()
        self.faults: list[Entry] = []
        self._reader = reader
        self._sites = sites
        self._seen = seen

    async def around(self, index: str) -> None:
        guesses = [f"{index.rpartition('/')[0]}/sitemap.xml", f"{origin(index)}/sitemap.xml"]
        for url in (await self._reader.fetcher.robots(index)).sitemaps:
            await self._read(url, index, depth=0, guess=False)
        for url in guesses:
            await self._read(url, index, depth=0, guess=True)

    async def _read(self, url: str, parent: str, *, depth: int, guess: bool) -> None:
        if url in self._seen or url not in self._sites:
            return
        self._seen.add(url)
        limits = self._reader.fetcher.options.limits
        try:
            if depth > limits.index_depth or max(len(self._seen), len(self.pages) / 25) > limits.pages:
                raise Unreadable(Reason.DEPTH_LIMIT, "the sitemaps go past limits.index_depth or limits.pages")
            got = await self._reader.read_address(url, set())
            contents = sitemap.parse(got.document.text if got.document else "", got.url)
        except Unreadable as failure:
            if depth or await self._is_fault(url, failure, guess):
                self.faults.append(Entry(url, "failed", failure.reason, failure.detail, found=parent))
            return
        self.read.add(url)
        for child in contents.urls:
            if contents.of_sitemaps:
                await self._read(child, url, depth=depth + 1, guess=False)
            else:
                self.pages.setdefault(child, url)

    async def _is_fault(self, url: str, failure: Unreadable, guess: bool) -> bool:
        if not guess:
            return failure.reason not in (*DEAD, Reason.NEEDS_LOGIN, Reason.APP_SHELL, Reason.BAD_INDEX)
        # A guess that fails just as a made-up address does is simply wrong.
        faulty = failure.reason in (*TRANSIENT, Reason.TOO_LARGE)
        return faulty and (await self._reader.misses.like(url)).failure != failure.reason
