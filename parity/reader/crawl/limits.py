"""Holds back what a read should not fetch unasked: a large folder that no index mentions, and links without end."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from msgspec.structs import replace

from parity.model.addresses import origin, parts
from parity.model.snapshot import Entry
from parity.model.unread import LARGE_FOLDER, Reason
from parity.reader.scope import Scope, folder_key, parents

LARGE = 100
# Links can be dead, so a few are tried before a folder that only links name is taken for a large one.
_SAMPLE = 5
# How many times pages of one shape may lead on to more of it. Chapters do so more often than months or queries.
_ROUNDS, _ROUNDS_IF_MADE_UP = 200, 25
_MOST_MADE_UP, _REPEATS = 1000, 3
_NUMBERED = re.compile(r"(?<=/)[^/]*\d[^/]*")
_DATED = re.compile(r"(?<!\d)(?:1[89]|2\d)\d\d[-/_.]?[01]?\d|/(?:1[89]|2\d)\d\d(?:/|$)")


def _repeated_folder(url: str) -> str | None:
    """A relative link on a page that is served at any depth makes a loop: /a/more/more/more/more."""
    name, count = Counter(parts(url)[2].split("/")[1:] or [""]).most_common(1)[0]
    return name if count > _REPEATS and not name.isdecimal() else None


def _shape(url: str) -> str:
    """A glob for the addresses that differ from this one only in a number, a query or a repeated folder."""
    _, _, path, query = parts(url)
    if (name := _repeated_folder(url)) is not None:
        names = path.split("/")
        above = "/".join(names[: names.index(name, 1)])
        return f"{origin(url)}{above}*/{name}/*/{name}/*"
    return origin(url) + _NUMBERED.sub("*", path) + ("?*" if query else "")


class CrawlLimits:
    """`held` has one entry for each folder or shape that was held back."""

    def __init__(self, scope: Scope) -> None:
        self.held: dict[str, Entry] = {}
        self._scope = scope
        self._roots: set[str] = set()
        self._mentioned: set[str] = set()
        self._alive: Counter[str] = Counter()
        self._sampled: set[str] = set()
        self._rounds: Counter[str] = Counter()
        self._asked: Counter[str] = Counter()

    def guard_root(self, folder: str, mentioned: Iterable[str]) -> None:
        """If an index governs a site's root, the folders with none of the mentioned pages are in question."""
        if parts(folder)[2] == "/":
            self._roots.add(folder_key(folder))
        self._mentioned.update(key for url in mentioned for key in parents(url))

    def is_alive(self, url: str) -> None:
        self._alive[self._unmentioned(url)] += 1

    def _unmentioned(self, url: str) -> str:
        keys = parents(url)
        if keys[0] not in self._roots or self._scope.is_included(url):
            return ""
        depth = next((depth for depth, key in enumerate(keys[:-1]) if depth and key not in self._mentioned), 0)
        return f"{origin(url)}/{keys[depth].partition('/')[2]}*" if depth else ""

    def choose(self, waiting: dict[str, str], in_sitemaps: Collection[str]) -> tuple[list[str], list[str]]:
        """Those to ask for now, and those that are held back. The rest wait for a sample."""
        folders, now, held = defaultdict(list), [], []
        for url in waiting:
            folders[self._unmentioned(url)].append(url)
        for folder, urls in folders.items():
            large = folder and len(urls) + self._alive[folder] > LARGE
            certain = self._alive[folder] or sum(url in in_sitemaps for url in urls) > LARGE
            if folder in self.held or (large and certain):
                entry = Entry(folder, "outside", LARGE_FOLDER, "a large folder that no index mentions", pages=0)
                held += self._hold(entry, urls, waiting)
            elif large and folder not in self._sampled:
                self._sampled.add(folder)
                now += urls[:: len(urls) // _SAMPLE][:_SAMPLE]
            else:
                now += urls
        endless = self._endless([url for url in now if url not in in_sitemaps], waiting)
        return sorted(set(now) - set(endless)), held + endless

    def _endless(self, urls: list[str], namers: dict[str, str]) -> list[str]:
        shapes, held = defaultdict(list), []
        for url in urls:
            if not self._scope.is_included(url):
                shapes[_shape(url)].append(url)
        for shape, members in shapes.items():
            self._rounds[shape] += 1
            self._asked[shape] += len(members)
            made_up = shape.endswith("?*") or _DATED.search(parts(members[0])[2])
            loops = _repeated_folder(members[0]) is not None
            too_many = self._rounds[shape] > 2 and made_up and self._asked[shape] > _MOST_MADE_UP
            if loops or too_many or self._rounds[shape] > (_ROUNDS_IF_MADE_UP if made_up else _ROUNDS):
                entry = Entry(shape, "failed", Reason.ENDLESS, "such links lead on to more without end", pages=0)
                held += self._hold(entry, members, namers)
        return held

    def _hold(self, entry: Entry, urls: list[str], namers: dict[str, str]) -> list[str]:
        entry = self.held.get(entry.url, replace(entry, found=namers[urls[0]]))
        self.held[entry.url] = replace(entry, pages=entry.pages + len(urls))
        return urls
