"""Groups a snapshot's unread entries so that one command can include or exclude each group."""

import re
import shlex
from collections import Counter, defaultdict
from itertools import filterfalse

from parity.model.addresses import covers, is_web, origin, parts
from parity.model.base import Value
from parity.model.peers import Peer, peer_file
from parity.model.snapshot import Entry, Snapshot
from parity.model.unread import LARGE_FOLDER, OTHER_SITE, TRANSIENT, Reason
from parity.reader.sources.forges import parse_repository

_LIMITS = (Reason.TOO_LARGE, Reason.TOO_COMPLEX, Reason.DEPTH_LIMIT, Reason.PAGE_LIMIT, Reason.TIMEOUT)
_MOST_SHAPES, _EDGES = 200, 6


class UnreadGroup(Value, frozen=True):
    """The unread entries of one site or folder that have the same cause.

    `wanted` is the argument for `parity include`, if that can help, and `patterns` are those for `parity exclude`.
    `take_in` is the full step that gets the pages read, and `exclude` the full command that leaves them out.
    """

    place: str
    reason: str
    detail: str
    pages: int
    urls: tuple[str, ...]
    wanted: str
    patterns: tuple[str, ...]
    take_in: str
    exclude: str

    @property
    def is_partial(self) -> bool:
        return self.reason == Reason.PARTIAL


def groups(name: str, snapshot: Snapshot) -> tuple[UnreadGroup, ...]:
    """Returns the groups, largest first."""
    grouped = defaultdict(list)
    for entry in snapshot.unread:
        grouped[_place(entry), entry.reason].append(entry)
    found = (_group(name, place, entries, snapshot) for (place, _), entries in grouped.items())
    return tuple(sorted(found, key=lambda group: -group.pages))


def unused_includes(peer: Peer, snapshot: Snapshot) -> tuple[str, ...]:
    """What `include` names, but no address of the snapshot matches. It may be the end of a path, or a folder."""

    def is_used(pattern: str) -> bool:
        end = "*/" + pattern.replace("**/", "").removeprefix("./").strip("/")
        return any(covers(glob, entry.url) for entry in snapshot.entries for glob in (pattern, end, f"{end}/*"))

    return tuple(filterfalse(is_used, peer.include))


def _place(entry: Entry) -> str:
    if entry.reason in (LARGE_FOLDER, Reason.ENDLESS):
        return entry.url
    if entry.reason == OTHER_SITE and is_web(entry.url):
        repository = parse_repository(entry.url)
        return repository.repository if repository else origin(entry.url)
    folder = entry.url.partition("?")[0].rstrip("/").rpartition("/")[0].rstrip(":/")
    return f"{folder}/" if entry.url.count("/") > 2 else entry.url


def _group(name: str, place: str, entries: list[Entry], snapshot: Snapshot) -> UnreadGroup:
    first, urls = entries[0], tuple(entry.url for entry in entries)
    partial, members = first.reason == Reason.PARTIAL, set(urls)
    # A glob must not exclude other pages. A partial exclusion is safe, because it leaves them read.
    others = [entry.url for entry in snapshot.entries if entry.state != "excluded" and entry.url not in members]
    patterns = _globs(place, urls, [] if partial else [url for url in others if url.startswith(place.rstrip("/"))])
    wanted = place if first.reason in (LARGE_FOLDER, Reason.ENDLESS) else ""
    if first.reason == OTHER_SITE and is_web(place):
        wanted = place if parse_repository(place) else parts(place)[1]
    exclude = shlex.join(["parity", "exclude", name, *patterns, *(["--partial"] if partial else []), "--reason", "..."])
    take_in = shlex.join(["parity", "include", name, wanted]) if wanted else _how_to_fix(name, first)
    pages = sum(entry.pages for entry in entries)
    return UnreadGroup(place, first.reason, first.detail, pages, urls, wanted, patterns, take_in, exclude)


def _globs(place: str, urls: tuple[str, ...], others: list[str]) -> tuple[str, ...]:
    """Few patterns that cover the addresses and none of the `others`. What no glob can cover is named in full."""
    folder, left = f"{place.rstrip('/')}/", list(urls)
    patterns: list[str] = []
    shapes = Counter(shape for url in urls if url.startswith(folder) for shape in _shapes(url.removeprefix(folder)))
    for shape, count in shapes.most_common(_MOST_SHAPES):
        glob = folder + shape
        if count > 1 and len(left) > 1 and not any(covers(glob, url) for url in others):
            rest = [url for url in left if not covers(glob, url)]
            if len(left) - len(rest) > 1:
                patterns, left = [*patterns, glob], rest
    return (*patterns, *left)


def _shapes(name: str) -> list[str]:
    """The globs that keep some whole words from the start of a name, or from its end, or both."""
    edges = [0, *(edge.start() for edge in re.finditer(r"(?<=[\W_])|(?=[\W_])|(?<=\D)(?=\d)", name)), len(name)]
    pairs = ((start, end) for start in edges[:_EDGES] for end in edges[: -_EDGES - 1 : -1] if start <= end)
    return list(dict.fromkeys(f"{name[:start]}*{name[end:]}" for start, end in pairs))


def _how_to_fix(name: str, entry: Entry) -> str:
    read = f"parity read {name}"
    if entry.reason in _LIMITS:
        return f"raise the limit under [limits] in the settings, then: {read}"
    if entry.reason == Reason.NEEDS_LOGIN:
        return f"set `header_env` in {peer_file(name)}, then: {read}"
    if entry.reason == Reason.NOT_RECORDED:
        return f"add it to the recording, or read the live site: {read}"
    if entry.reason == Reason.PARTIAL:
        return f"give a source that has the rest, such as the built site: parity include {name} ADDRESS"
    return read if entry.reason in (*TRANSIENT, Reason.EXCLUSION_LIFTED) else ""
