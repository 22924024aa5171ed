"""The links in scope that are yet to be followed."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from parity.model.addresses import origin, page_key, parts, resolve
from parity.reader.scope import PeerHosts, Scope

_ASSET = re.compile(
    r"\.(?:png|jpe?g|gif|svg|webp|avif|ico|bmp|mp[34]|webm|mov|wav|ogg|css|woff2?|[ot]tf|zip|gz|tgz|bz2|xz|tar"
    r"|dmg|pkg|exe|msi|deb|rpm|apk|appimage|whl|jar|vsix|wasm|bin|xlsx?|inv|rss|atom|xml)$"
    r"|/(?:_sources|_modules|cdn-cgi)/",
    re.I,
)
# In a sitemap, such a name is a page: /node.js, /Array.map.
_SCRIPT = re.compile(r"\.(?:js|mjs|map)$")
_PLACEHOLDER = re.compile(r"[{}<>$*\\\s]|/:|\.\.\.")
_STATIC = re.compile(r"\.(?:mdx?|txt|pdf|json|ya?ml)$")
_TRACKING = re.compile(r"(?:utm_\w+|ref|referrer|source|from|gclid|fbclid|highlight|h|v|sid|\w*sess\w*)(?:=|$)", re.I)


@lru_cache(maxsize=2**14)
def _in_folder(folder: str, target: str) -> str:
    return resolve(folder, target)


def resolved(page: str, target: str) -> str:
    """Pages of one folder share their menu, so it is worked out once."""
    if target[:1] in ("", "?", "#") or not parts(page)[2]:
        return resolve(page, target)
    return _in_folder(origin(page) + parts(page)[2].rpartition("/")[0] + "/", target)


class Frontier:
    def __init__(self, sites: PeerHosts, scope: Scope) -> None:
        self._sites, self._scope = sites, scope
        # For each page, who named each spelling of it.
        self._named: dict[str, dict[str, str]] = defaultdict(dict)
        self._known: set[str] = set()
        self._paths: dict[str, set[str]] = defaultdict(set)
        self._tried: set[str] = set()
        self._dismissed: set[str] = set()

    def _identity(self, url: str) -> str:
        """A query may choose the page, unless it is on a plain file or on a twin of a known one."""
        key, (_, _, path, query) = page_key(url).removeprefix("www."), parts(url)
        if not query or _STATIC.search(path) or (key in self._paths and path not in self._paths[key]):
            return key
        return "?".join([key, *sorted(pair for pair in query.split("&") if pair and not _TRACKING.match(pair))])

    def know(self, url: str) -> None:
        self._paths[page_key(url).removeprefix("www.")].add(parts(url)[2])
        self._known.add(self._identity(url))

    def __contains__(self, url: str) -> bool:
        return self._identity(url) in self._known

    def fresh(self, urls: Iterable[str], *, scripts: bool = False) -> list[str]:
        """Those that may be pages in scope that are not yet known."""
        wanted = []
        for url in dict.fromkeys(url for url in urls if url not in self._dismissed):
            if url in self or not is_page(url, scripts=scripts) or url not in self._sites or url not in self._scope:
                self._dismissed.add(url)
            else:
                wanted.append(url)
        return wanted

    def add(self, url: str, by: str) -> None:
        if url not in self._tried:
            spellings = self._named[self._identity(url)]
            spellings[url] = min(by, spellings.get(url, by))

    def waiting(self) -> dict[str, str]:
        """The likeliest spelling of each new page, with who named it. The others wait in case it is dead."""
        self._named = defaultdict(
            dict, {key: urls for key, urls in self._named.items() if urls and key not in self._known}
        )
        best = (min(spellings.items(), key=lambda pair: _likelihood(pair[0])) for spellings in self._named.values())
        return dict(sorted(best))

    def tried(self, url: str) -> bool:
        """Says whether another spelling of the page is waiting."""
        self._tried.add(url)
        spellings = self._named[self._identity(url)]
        spellings.pop(url, None)
        return bool(spellings)


def is_page(url: str, *, scripts: bool = False) -> bool:
    path = parts(url)[2]
    return not (
        _ASSET.search(path) or _PLACEHOLDER.search(path.replace(" ", "")) or (_SCRIPT.search(path) and not scripts)
    )


def _likelihood(url: str) -> tuple[bool, bool, bool, str]:
    return "?" in url, not url.endswith(".md"), not url.startswith("https"), url
