"""Finds the pages that no index lists, by following the links in sitemaps and in other pages."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from parity.documents.links import page_targets, picture_targets
from parity.model.addresses import origin, parts, resolve
from parity.model.snapshot import Entry
from parity.model.unread import LARGE_FOLDER, Reason
from parity.reader.classify import kinds, left_out
from parity.reader.crawl.limits import CrawlLimits
from parity.reader.crawl.spellings import Spellings, identity
from parity.reader.crawl.visits import Visit
from parity.reader.discover.sitemaps import SitemapSearch
from parity.reader.discover.start import StartingPoint
from parity.reader.scope import PeerHosts, Scope


class UnlistedLinks:
    """Collects the links of pages and sitemaps, and chooses which to fetch next. It never changes an entry."""

    def __init__(self, sites: PeerHosts, scope: Scope, known: Spellings, earlier: Mapping[str, Entry]) -> None:
        """`earlier` has the entries of the previous snapshot."""
        self.frontier = Frontier(sites, scope, known)
        self.limits = CrawlLimits(scope)
        self.sitemap_pages_out_of_scope = 0
        self._scope, self._known, self._earlier = scope, known, earlier
        self._starts: list[StartingPoint] = []
        self._in_sitemaps: dict[str, str] = {}
        self._links_by_page: dict[str, list[str]] = {}
        # Links that were seen before the scope was known, each with its referrer.
        self._before_start: dict[str, str] = {}
        # A page that comes back as "not modified" is not downloaded, so the links in its menus are not seen.
        self._downloaded: set[str] = set()
        self._any_not_modified = False

    def add_hints(self, urls: Iterable[str], referrer: str) -> None:
        for url in urls:
            self.frontier.add(url, referrer)

    def collect_links(self, visit: Visit) -> None:
        """Keeps the page's links for `follow_links`."""
        entry = visit.entry
        if visit.links is not None:
            self._downloaded.add(entry.url)
        self._any_not_modified |= visit.links is None and entry.text is not None
        if entry.text and not visit.index:
            # A picture that the page shows is a part of it, and not a link to another page.
            targets = {*(page_targets(visit.text) - picture_targets(visit.text)), *(visit.links or ())}
            if entry.text.kind == "bundle":
                # Its relative links were written for the pages that it joins, so they are wrong here.
                targets = {target for target in targets if "://" in target or target.startswith("/")}
            urls = self._resolve_all(entry.address, targets)
            self._links_by_page[entry.url] = self.frontier.only_new(urls) if self._starts else list(urls)

    def _resolve_all(self, page: str, targets: set[str]) -> Iterator[str]:
        for start in self._starts:
            if start.docsify and page.startswith(start.docsify.base):
                return start.docsify.files(page, targets)
        return (resolve_link(page, target) for target in targets)

    def follow_links(self, page: str, *, is_alias: bool = False) -> None:
        """An alias may lead to new pages. But one with a query may be a session, whose every link has a new query."""
        if not is_alias:
            self.limits.count_page(page)
        for link in self._links_by_page.pop(page, []):
            if is_alias and "?" in page and "?" in link and self._known.has_path_of(link):
                continue
            if self._starts:
                self.frontier.add(link, page)
            else:
                self._before_start[link] = min(page, self._before_start.get(link, page))

    def start(self, starts: list[StartingPoint], sitemaps: SitemapSearch, entries: Mapping[str, Entry]) -> None:
        """Sets the scope and fills the frontier. Call it after the listed pages are read, as they widen the scope."""
        self._starts, self._in_sitemaps = starts, sitemaps.pages
        listed = [entry.url for entry in entries.values() if entry.state != "outside" and not entry.rule]
        pages = [url for url in listed if not kinds.is_index_name(url) and not kinds.is_bundle_name(url)]
        self._scope.add_listed(pages)
        for start in starts:
            self._scope.add(start.scope)
            if start.text:
                self._downloaded.add(start.url)
                self._known.add(start.url)
            self.limits.add_index(start.scope if pages else "", [*pages, *start.pages])
            if start.docsify:
                self._known.add(start.docsify.app)
                self._known.add(f"{start.docsify.app}index.html")
            for url in start.pages:
                self.frontier.add(url, start.url)
        self._downloaded.update(sitemaps.texts)
        for url in sitemaps.texts:
            self._known.add(url)
        self.sitemap_pages_out_of_scope = sum(
            not (url in self._scope or self._known.has_any(url) or left_out.is_asset(url)) for url in sitemaps.pages
        )
        for url in self.frontier.only_new(sitemaps.pages):
            self.frontier.add(url, sitemaps.pages[url])
        links = self._before_start
        links |= {other: referrer for url, referrer in links.items() for other in self._moved_into_scope(url)}
        for url in self.frontier.only_new(links):
            self.frontier.add(url, links[url])

    def _moved_into_scope(self, url: str) -> list[str]:
        """In Markdown, a link to /guide often means /docs/guide: it starts from the root of the docs."""
        if url in self._scope:
            return []
        top = parts(url)[2].split("/")[1:2]
        roots = (start.scope for start in self._starts if top and origin(start.scope) == origin(url))
        return [root + url.removeprefix(f"{origin(url)}/") for root in roots if self._scope.has_folder(root + top[0])]

    @property
    def has_waiting(self) -> bool:
        return bool(self.frontier.waiting())

    def next_batch(self, entries: Mapping[str, Entry]) -> dict[str, str]:
        """The links to fetch now, each with its referrer."""
        if not self.has_waiting:
            for url, referrer in self._earlier_pages_to_recheck(entries).items():
                self.frontier.add(url, referrer)
        waiting = self.frontier.waiting()
        # The limits count pages to fetch. A link that a rule will exclude is none, nor is another spelling.
        limited = {url: by for url, by in waiting.items() if not (left_out.by_address(url) or self._known.has_any(url))}
        now, skipped = self.limits.choose(limited, self._in_sitemaps)
        for url in skipped:
            self.frontier.drop(url)
        return {url: waiting[url] for url in sorted((*now, *(waiting.keys() - limited.keys())))}

    def _earlier_pages_to_recheck(self, entries: Mapping[str, Entry]) -> dict[str, str]:
        """Pages of the previous snapshot whose referrer this read did not download. They must not seem removed."""
        failed = [entry.url for entry in entries.values() if entry.state == "failed"]
        failed_index = next((url for url in failed if kinds.is_index_name(url)), "")
        pages = {}
        for url, entry in self._earlier.items():
            # If the referrer was removed from the site, its pages count as removed too.
            gone = entry.found in self._earlier and entry.found not in entries
            unseen = entry.found and not gone and (self._any_not_modified or entry.found not in self._downloaded)
            if entry.reason in (LARGE_FOLDER, Reason.ENDLESS):
                if unseen and entry.found not in self._downloaded:
                    self.limits.skipped.setdefault(url, entry)
            elif (unseen or (failed_index and entry.text)) and url not in self._known:
                pages[url] = entry.found or failed_index
        return pages if failed_index else {url: pages[url] for url in self.frontier.only_new(pages)}


class Frontier:
    """The queue of links to follow. It tries one spelling of each page's address at a time."""

    def __init__(self, sites: PeerHosts, scope: Scope, known: Spellings) -> None:
        self._sites, self._scope, self._known = sites, scope, known
        self._referrers: dict[str, str] = {}
        self._dropped: set[str] = set()
        self._rejected: set[str] = set()

    def drop(self, url: str) -> None:
        """For a link that is dead, or over a limit."""
        self._dropped.add(url)
        self._referrers.pop(url, None)

    def only_new(self, urls: Iterable[str]) -> list[str]:
        """The addresses that are in scope, and are not yet known."""
        wanted = []
        for url in dict.fromkeys(url for url in urls if url not in self._rejected):
            if url not in self._known and url in self._sites and url in self._scope:
                wanted.append(url)
            else:
                self._rejected.add(url)
        return wanted

    def add(self, url: str, referrer: str) -> None:
        if url not in self._dropped:
            self._referrers[url] = min(referrer, self._referrers.get(url, referrer))

    def waiting(self) -> dict[str, str]:
        """The likeliest new spelling of each page, with its referrer."""
        self._referrers = {url: referrer for url, referrer in self._referrers.items() if url not in self._known}
        likeliest: dict[str, str] = {}
        for url in sorted(self._referrers, key=_likeliest_first):
            if self._known.is_assumed_known(url):
                # It stays in the queue, in case a later pair shows that the site has two pages at such spellings.
                self._rejected.add(url)
            else:
                likeliest.setdefault(identity(url), url)
        return {url: self._referrers[url] for url in self._known.samples_first(likeliest.values())}

    def other_spellings(self) -> list[Entry]:
        """An entry for each site's links that were never fetched. Call it when nothing is waiting."""
        counts = Counter(map(origin, self._referrers))
        return [Entry(f"{site}/*", "excluded", rule="other-spellings", pages=counts[site]) for site in sorted(counts)]


def _likeliest_first(url: str) -> tuple[bool, bool, bool, str]:
    return "?" in url, not url.endswith(".md"), not url.startswith("https"), url


_resolve_cached = lru_cache(maxsize=2**14)(resolve)


def resolve_link(page: str, target: str) -> str:
    """Like `resolve`, but cached by folder, because the pages of a folder share the links of their menu."""
    if target[:1] in ("", "?", "#") or not parts(page)[2]:
        return resolve(page, target)
    return _resolve_cached(origin(page) + parts(page)[2].rpartition("/")[0] + "/", target)
