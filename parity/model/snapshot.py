"""A manifest is what one read recorded. A snapshot is that manifest under the peer's present exclusions."""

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
# A "copy" lies among another version's or language's pages, and "notes" are the prose of an index.
Kind = Literal["page", "changelog", "bundle", "copy", "notes", "index"]

_CITING_ORDER = {"page": 0, "changelog": 1, "bundle": 2, "copy": 3, "notes": 4}


def snapshot_order(snapshot: str) -> tuple[str, int]:
    day, _, number = snapshot.partition(".")
    return day, int(number) if number.isdecimal() else 1


class StoredText(Stored, frozen=True):
    """Stored page text. `file` is relative to the peer's folder, and may lie in an earlier snapshot.

    `furniture` numbers the blocks that the site repeats around its pages. They are stored, and are not text.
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

    @property
    def secondary(self) -> bool:
        """It mostly repeats the pages, so only what they lack counts."""
        return self.kind in ("bundle", "copy", "notes")


class Entry(Stored, frozen=True):
    """One link. `found` is the page or sitemap that named it, where no index lists it.

    `rule` is the one by which parity excluded it. `pages` counts those behind an entry that stands for many. A source
    has the `scope` that was read for it, and an index its `notes`.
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
        """Where it was in the end, after any redirect or repair."""
        return self.final or self.url


class ReadCost(Stored, frozen=True):
    requests: int = 0
    bytes: int = 0
    seconds: float = 0
    # Seconds since 1970. It orders two reads of one day that met in a merge.
    ended: float = 0


class Manifest(Stored, frozen=True):
    """`unrecorded` are the dead links that a recording lacks, and `furniture` the keys of the repeated blocks."""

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
        """All the stored text that it names, that of its sources too."""
        return [text for entry in (*self.sources, *self.entries) for text in (entry.text, entry.notes) if text]

    def signed(self) -> "Manifest":
        # The cost varies from run to run, and the same docs should give the same site.
        return replace(self, digest=digest(replace(self, digest="", cost=ReadCost())))


class Snapshot(Value, frozen=True, dict=True):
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
        return tuple(map(self._under_exclusions, self.manifest.entries))

    def _under_exclusions(self, entry: Entry) -> Entry:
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
        """The text that can be cited and searched, by address: the manual, then changelogs, then the rest."""
        texts = [(entry.url, entry.text) for entry in self.entries if entry.text and entry.text.kind != "index"]
        texts += [(entry.url, entry.notes) for entry in (*self._indexes, *self.entries) if entry.notes]
        return dict(sorted(texts, key=lambda pair: _CITING_ORDER[pair[1].kind]))

    @cached_property
    def _indexes(self) -> list[Entry]:
        """The sources' own, under the addresses at which they were found."""
        sources = (source for source in self.manifest.sources if source.notes)
        return [self._under_exclusions(replace(source, url=source.address, final="")) for source in sources]

    @cached_property
    def changelogs(self) -> frozenset[str]:
        return frozenset(url for url, text in self.pages.items() if text.kind == "changelog")

    @cached_property
    def key(self) -> str:
        """Changes with anything that could change how a reading fares."""
        return digest(self.manifest.signed().digest, list(self.pages))

    @property
    def is_of_its_sources(self) -> bool:
        """Whether the peer still names what this was read from."""
        manifest, peer = self.manifest, self.peer
        then = ({source.url for source in manifest.sources}, set(manifest.include), set(manifest.paths), manifest.ref)
        return then == (set(peer.sources), set(peer.include), set(peer.paths), peer.ref)

    @cached_property
    def shortfall(self) -> str:
        """Why the snapshot is not complete, or nothing if it is."""
        if not self.intact:
            return "its manifest was edited"
        if not self.is_of_its_sources:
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
        by_preference = sorted((*self.entries, *self._indexes), key=lambda entry: entry.text is None)
        for entry in by_preference:
            names.setdefault(unquote(entry.url), entry)
        for entry in by_preference:
            for url in filter(None, (entry.url, entry.final)):
                names.setdefault(f"{page_key(url)}?{parts(url)[3]}", entry)
        for entry in by_preference:
            names.setdefault(f"{page_key(entry.url)}?", entry)
        return names

    def entry(self, url: str) -> Entry | None:
        """The entry for an address in any spelling, the closest spelling first."""
        key = page_key(url)
        names = (unquote(url if route_of(url) else url.partition("#")[0]), f"{key}?{parts(url)[3]}", f"{key}?")
        return next((self._by_address[name] for name in names if name in self._by_address), None)
