"""Groups a snapshot's unread entries so that one command can include or exclude each group."""

import shlex
from collections import defaultdict

from parity.model.addresses import covers, is_web, origin, parts
from parity.model.base import Value
from parity.model.peers import peer_file
from parity.model.snapshot import Entry, Snapshot
from parity.model.unread import LARGE_FOLDER, OTHER_SITE, TRANSIENT, Reason
from parity.reader.sources.forges import parse_repository

_LIMITS = (Reason.TOO_LARGE, Reason.TOO_COMPLEX, Reason.DEPTH_LIMIT, Reason.PAGE_LIMIT, Reason.TIMEOUT)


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
    glob, partial = f"{place.rstrip('/')}/*", first.reason == Reason.PARTIAL
    # A glob must not exclude pages that were read. A partial exclusion is safe, because it leaves them read.
    covered = (entry for entry in snapshot.entries if entry.state != "excluded" and covers(glob, entry.url))
    is_exact = len(urls) > 1 and (partial or all(entry.url in urls for entry in covered))
    patterns = (glob, *(url for url in urls if not covers(glob, url))) if is_exact else urls
    wanted = place if first.reason in (LARGE_FOLDER, Reason.ENDLESS) else ""
    if first.reason == OTHER_SITE and is_web(place):
        wanted = place if parse_repository(place) else parts(place)[1]
    exclude = shlex.join(["parity", "exclude", name, *patterns, *(["--partial"] if partial else []), "--reason", "..."])
    take_in = shlex.join(["parity", "include", name, wanted]) if wanted else _how_to_fix(name, first)
    pages = sum(entry.pages for entry in entries)
    return UnreadGroup(place, first.reason, first.detail, pages, urls, wanted, patterns, take_in, exclude)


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
