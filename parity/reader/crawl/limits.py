"""Stops a crawl from fetching a large folder that no index mentions, or an endless series of links."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from msgspec.structs import replace

from parity.model.addresses import origin, parts
from parity.model.snapshot import Entry
from parity.model.unread import LARGE_FOLDER, Reason
from parity.reader.scope import Scope, folder_key, parents

_LARGE = 100
# Links can be dead, so a folder that is known only from links counts as large only after a few are tried.
_SAMPLE = 5
# How many times in a row a pattern may lead to more of itself. Chapters get more rounds than dates or queries.
_ROUNDS, _ROUNDS_IF_GENERATED = 200, 25
_MAX_GENERATED, _MAX_REPEATS = 1000, 3
_NUMBERED = re.compile(r"(?<=/)[^/]*\d[^/]*")
_DATED = re.compile(r"(?<!\d)(?:1[89]|2\d)\d\d[-/_.]?[01]?\d|/(?:1[89]|2\d)\d\d(?:/|$)")


def _repeated_folder(url: str) -> str | None:
    """Detects a loop such as /a/more/more/more/more, from a relative link on a page served at any depth."""
    name, count = Counter(parts(url)[2].split("/")[1:] or [""]).most_common(1)[0]
    return name if count > _MAX_REPEATS and not name.isdecimal() else None


def _pattern(url: str) -> str:
    """A glob for the addresses that differ from this one only in a number, a query or a repeated folder."""
    _, _, path, query = parts(url)
    if (name := _repeated_folder(url)) is not None:
        names = path.split("/")
        above = "/".join(names[: names.index(name, 1)])
        return f"{origin(url)}{above}*/{name}/*/{name}/*"
    return origin(url) + _NUMBERED.sub("*", path) + ("?*" if query else "")


class CrawlLimits:
    """`skipped` has one entry for each folder or address pattern that was not fetched."""

    def __init__(self, scope: Scope) -> None:
        self.skipped: dict[str, Entry] = {}
        self._scope = scope
        self._roots: set[str] = set()
        self._mentioned: set[str] = set()
        self._pages_read: Counter[str] = Counter()
        self._sampled: set[str] = set()
        self._rounds: Counter[str] = Counter()
        self._requested: Counter[str] = Counter()

    def add_index(self, folder: str, mentioned: Iterable[str]) -> None:
        """Notes the folders that an index mentions. Only an index at a site's root makes the others suspect."""
        if parts(folder)[2] == "/":
            self._roots.add(folder_key(folder))
        self._mentioned.update(key for url in mentioned for key in parents(url))

    def count_page(self, url: str) -> None:
        self._pages_read[self._unmentioned_folder(url)] += 1

    def _unmentioned_folder(self, url: str) -> str:
        """A glob for the widest folder above the page that no index mentions, or "" if the page needs no limit."""
        keys = parents(url)
        if keys[0] not in self._roots or self._scope.is_included(url):
            return ""
        depth = next((depth for depth, key in enumerate(keys[:-1]) if depth and key not in self._mentioned), 0)
        return f"{origin(url)}/{keys[depth].partition('/')[2]}*" if depth else ""

    def choose(self, waiting: dict[str, str], in_sitemaps: Collection[str]) -> tuple[list[str], list[str]]:
        """The links to fetch now, and the links to skip. Any others wait until a sample of their folder is read."""
        folders, now, skipped = defaultdict(list), [], []
        for url in waiting:
            folders[self._unmentioned_folder(url)].append(url)
        for folder, urls in folders.items():
            large = folder and len(urls) + self._pages_read[folder] > _LARGE
            certain = self._pages_read[folder] or sum(url in in_sitemaps for url in urls) > _LARGE
            if folder in self.skipped or (large and certain):
                entry = Entry(folder, "outside", LARGE_FOLDER, "a large folder that no index mentions", pages=0)
                skipped += self._skip(entry, urls, waiting)
            elif large and folder not in self._sampled:
                self._sampled.add(folder)
                now += urls[:: len(urls) // _SAMPLE][:_SAMPLE]
            else:
                now += urls
        endless = self._skip_endless([url for url in now if url not in in_sitemaps], waiting)
        return sorted(set(now) - set(endless)), skipped + endless

    def _skip_endless(self, urls: list[str], referrers: dict[str, str]) -> list[str]:
        patterns, skipped = defaultdict(list), []
        for url in urls:
            if not self._scope.is_included(url):
                patterns[_pattern(url)].append(url)
        for pattern, members in patterns.items():
            self._rounds[pattern] += 1
            self._requested[pattern] += len(members)
            generated = pattern.endswith("?*") or _DATED.search(parts(members[0])[2])
            loops = _repeated_folder(members[0]) is not None
            too_many = self._rounds[pattern] > 2 and generated and self._requested[pattern] > _MAX_GENERATED
            if loops or too_many or self._rounds[pattern] > (_ROUNDS_IF_GENERATED if generated else _ROUNDS):
                entry = Entry(pattern, "failed", Reason.ENDLESS, "such links lead on to more without end", pages=0)
                skipped += self._skip(entry, members, referrers)
        return skipped

    def _skip(self, entry: Entry, urls: list[str], referrers: dict[str, str]) -> list[str]:
        entry = self.skipped.get(entry.url, replace(entry, found=referrers[urls[0]]))
        self.skipped[entry.url] = replace(entry, pages=entry.pages + len(urls))
        return urls
