"""What one read recorded (`Manifest`), and that record with the peer's current exclusions applied (`Snapshot`)."""

import datetime
from collections import Counter
from functools import cached_property
from typing import Literal
from urllib.parse import unquote

from msgspec.structs import replace

from parity.model.addresses import page_key, parts, route_of
from parity.model.base import Stored, Value, counted, digest
from parity.model.peers import Peer
from parity.model.unread import REASONS, Reason, Rule

State = Literal["read", "failed", "outside", "excluded"]
# A "copy" is a page of another version, language or format. "notes" are the prose in an index.
Kind = Literal["page", "changelog", "bundle", "copy", "notes", "index"]

_CITING_ORDER = {"page": 0, "changelog": 1, "bundle": 2, "copy": 3, "notes": 4}


def snapshot_order(snapshot: str) -> tuple[str, int]:
    """The sort key for a snapshot id, such as 2026-08-21 or, for that day's second read, 2026-08-21.2."""
    day, _, number = snapshot.partition(".")
    return day, int(number) if number.isdecimal() else 1


class StoredText(Stored, frozen=True):
    """Where the text of one page is stored, and the `date` on which it was last read.

    `file` is relative to the peer's folder, and may be in an earlier snapshot. `etag` and `modified` are HTTP
    validators.
    `sketch` is a sample of sentence hashes, used to recognise a page that moved.
    `boilerplate` has the positions of the blocks that the site repeats. Format 2 has them in `furniture` instead, and
    those are not searched, since no reviewer was shown them.
    """

    hash: str
    file: str
    date: datetime.date
    kind: Kind = "page"
    syntax: str = "markdown"
    sketch: str = ""
    etag: str = ""
    modified: str = ""
    furniture: tuple[int, ...] = ()
    boilerplate: tuple[int, ...] = ()

    @property
    def secondary(self) -> bool:
        """Whether it mostly repeats other pages. If so, only the text that they lack counts."""
        return self.kind in ("bundle", "copy", "notes")


class Entry(Stored, frozen=True):
    """One address in a snapshot. `reason` and `detail` say why it was not read. If it was, `detail` is a warning.

    `final` is its address after redirects and `repairs`. `found` is the page or sitemap that named it, if no index did.
    `rule` is the built-in rule that excluded it. `pages` is over 1 if it stands for a whole folder.
    `scope` is the folder that was read for a source, and `notes` is the prose of an index.
    """

    url: str
    state: State
    reason: str = ""
    detail: str = ""
    final: str = ""
    found: str = ""
    repairs: tuple[str, ...] = ()
    commit: str = ""
    text: StoredText | None = None
    rule: Rule | None = None
    pages: int = 1
    scope: str = ""
    notes: StoredText | None = None

    @property
    def address(self) -> str:
        """The address after any redirect or repair."""
        return self.final or self.url


class ReadCost(Stored, frozen=True):
    """What a read cost. `ended` is a Unix time, used to order two reads of one day after a merge."""

    requests: int = 0
    bytes: int = 0
    seconds: float = 0
    ended: float = 0


class Manifest(Stored, frozen=True):
    """The contents of manifest.json: every address that one read met, and the peer's settings at the time.

    `unrecorded` counts the `dead_links` that are only missing from a recording. `other_folders` counts the pages that a
    sitemap lists outside the scope. `furniture` has the keys of the boilerplate blocks. `digest` reveals edits by hand.
    """

    format: int
    id: str
    date: datetime.date
    sources: tuple[Entry, ...]
    entries: tuple[Entry, ...]
    include: tuple[str, ...] = ()
    recording: bool = False
    dead_links: int = 0
    other_folders: int = 0
    ref: str = ""
    paths: tuple[str, ...] = ()
    version: str = ""
    unrecorded: int = 0
    furniture: tuple[str, ...] = ()
    cost: ReadCost = ReadCost()
    digest: str = ""

    @property
    def texts(self) -> list[StoredText]:
        """All the stored text that it refers to, including that of its sources."""
        return [text for entry in (*self.sources, *self.entries) for text in (entry.text, entry.notes) if text]

    def signed(self) -> "Manifest":
        # The cost is not hashed: it varies between runs, and the same docs must give the same site.
        return replace(self, digest=digest(replace(self, digest="", cost=ReadCost())))


class Snapshot(Value, frozen=True, dict=True):
    """A manifest with the peer's current exclusions applied, so that an exclusion needs no new read."""

    manifest: Manifest
    peer: Peer

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def date(self) -> datetime.date:
        return self.manifest.date

    @cached_property
    def intact(self) -> bool:
        return self.manifest.signed().digest == self.manifest.digest

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(map(self._apply_exclusions, self.manifest.entries))

    def _apply_exclusions(self, entry: Entry) -> Entry:
        if exclusion := self.peer.exclusion_for(entry.url):
            return replace(
                entry, state="excluded", reason=exclusion.reason, detail="", text=None, notes=None, rule=None
            )
        if entry.reason == Reason.PARTIAL and (exclusion := self.peer.exclusion_for(entry.url, partial=True)):
            return replace(entry, state="excluded", reason=exclusion.reason)
        if entry.rule and entry.rule not in self.peer.rules_off:
            return replace(entry, reason=REASONS[entry.rule])
        if entry.state == "excluded":
            return replace(entry, state="failed", reason=Reason.EXCLUSION_LIFTED, detail="not read since", rule=None)
        return entry

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(entry.state for entry in self.entries)

    @cached_property
    def unread(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.state in ("failed", "outside"))

    @cached_property
    def pages(self) -> dict[str, StoredText]:
        """The text that can be cited and searched, by address: ordinary pages, then changelogs, then the rest."""
        texts = [(entry.url, entry.text) for entry in self.entries if entry.text and entry.text.kind != "index"]
        texts += [(entry.url, entry.notes) for entry in (*self._source_indexes, *self.entries) if entry.notes]
        return dict(sorted(texts, key=lambda pair: _CITING_ORDER[pair[1].kind]))

    @cached_property
    def _source_indexes(self) -> list[Entry]:
        """The sources that are indexes with notes, each under its final address."""
        sources = (source for source in self.manifest.sources if source.notes)
        return [self._apply_exclusions(replace(source, url=source.address, final="")) for source in sources]

    @cached_property
    def changelogs(self) -> frozenset[str]:
        return frozenset(url for url, text in self.pages.items() if text.kind == "changelog")

    @cached_property
    def key(self) -> str:
        """A hash of everything in the snapshot that can affect a reading's result."""
        return digest(self.manifest.signed().digest, list(self.pages))

    @property
    def matches_sources(self) -> bool:
        """Whether the peer still has the sources that this snapshot was read from."""
        manifest, peer = self.manifest, self.peer
        then = ({source.url for source in manifest.sources}, set(manifest.include), set(manifest.paths), manifest.ref)
        return then == (set(peer.sources), set(peer.include), set(peer.paths), peer.ref)

    @cached_property
    def shortfall(self) -> str:
        """Why the snapshot is not complete, or nothing if it is."""
        if not self.intact:
            return "its manifest was edited"
        if not self.matches_sources:
            return "the sources have changed since it was read"
        if self.unread:
            return f"{counted(sum(entry.pages for entry in self.unread), 'page')} not read"
        if all(text.secondary for text in self.pages.values()):
            return "no page was read"
        return ""

    @property
    def complete(self) -> bool:
        return not self.shortfall

    @cached_property
    def _by_address(self) -> dict[str, Entry]:
        names: dict[str, Entry] = {}
        by_preference = sorted((*self.entries, *self._source_indexes), key=lambda entry: entry.text is None)
        for entry in by_preference:
            names.setdefault(unquote(entry.url), entry)
        for entry in by_preference:
            for url in filter(None, (entry.url, entry.final)):
                names.setdefault(f"{page_key(url)}?{parts(url)[3]}", entry)
        for entry in by_preference:
            names.setdefault(f"{page_key(entry.url)}?", entry)
        return names

    def entry(self, url: str) -> Entry | None:
        """Finds the entry for an address in any spelling, and prefers the closest spelling."""
        key = page_key(url)
        names = (unquote(url if route_of(url) else url.partition("#")[0]), f"{key}?{parts(url)[3]}", f"{key}?")
        return next((self._by_address[name] for name in names if name in self._by_address), None)
