"""Reads one version and one language of each page, and of the others only the pages that it lacks."""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable

from msgspec.structs import replace

from parity.documents import sketch
from parity.documents.words import STOP_WORDS, words
from parity.model.peers import Peer
from parity.model.snapshot import Entry, StoredText
from parity.model.variants import Variant, variant_of
from parity.reader.classify import kinds
from parity.reader.classify.placeholders import title
from parity.storage.pending import PendingSnapshot

_log = logging.getLogger(__name__)
_SAMPLES = 3


class Editions:
    """A folder's name only suggests a copy: /docs/it/ may be for IT staff. So a few of its pages are compared first."""

    def __init__(self, peer: Peer, entries: dict[str, Entry], draft: PendingSnapshot, asked: Iterable[str]) -> None:
        """`asked` are the addresses that the user gave. Their edition is the one to read."""
        self._peer, self._entries, self._draft = peer, entries, draft
        self._asked = {marker for url in asked for marker in variant_of(url).markers}
        self._waiting: dict[str, list[str]] = defaultdict(list)
        self._cited = peer.cited_pages
        self._copies: set[str] = set()

    def defers(self, url: str) -> bool:
        """Keeps the page back if it may be a copy of one that is yet to be read."""
        variant = variant_of(url)
        if self._asked.issuperset(variant.markers) or variant.rule in self._peer.rules_off:
            return False
        if kinds.page_kind(url) == "changelog" or kinds.is_index_name(url) or url in self._cited:
            return False
        self._waiting[variant.folder].append(url)
        return True

    def __bool__(self) -> bool:
        return bool(self._waiting)

    async def settle_next(self, read: Callable[[list[str]], Awaitable[None]]) -> None:
        """Settles one folder. `read` must put the pages among the entries."""
        folder = min(self._waiting, key=lambda folder: (variant_of(self._waiting[folder][0]).rank, folder))
        urls = self._waiting.pop(folder)
        originals = self._originals(folder)
        paired = [url for url in urls if variant_of(url).page in originals]
        # A folder's own page, alone, is as likely a guide to that version: /upgrading/v2.
        inner = [url for url in paired if variant_of(url).page != variant_of(f"https://{folder}").page]
        sampled = []
        for url in inner[:: max(1, len(inner) // _SAMPLES)][:_SAMPLES]:
            if folder not in self._copies:
                sampled.append(url)
                await read([url])
                if self._is_copy(url, originals[variant_of(url).page]):
                    _log.info("%s: a copy of a page that was read, so its folder is left out", url)
                    self._copies.add(folder)
        left_out = set(paired) if folder in self._copies else set()
        await read([url for url in urls if url not in left_out and url not in sampled])
        for url in urls if folder in self._copies else ():
            entry = self._entries.get(url)
            if entry and url in left_out:
                self._entries[url] = Entry(url, "excluded", found=entry.found, rule=variant_of(url).rule)
            elif entry and entry.text and entry.text.kind == "page":
                self._entries[url] = replace(entry, text=replace(entry.text, kind="copy"))

    def _originals(self, folder: str) -> dict[str, StoredText]:
        originals: dict[str, StoredText] = {}
        for url, entry in self._entries.items():
            if entry.text and entry.text.kind in ("page", "copy") and variant_of(url).folder != folder:
                originals.setdefault(variant_of(url).page, entry.text)
        return originals

    def _is_copy(self, url: str, original: StoredText) -> bool:
        entry = self._entries.get(url)
        if not entry or not entry.text:
            return False
        alike = sketch.resemblance(sketch.values(entry.text.sketch), sketch.values(original.sketch))
        return _is_edition(variant_of(url), self._draft.text(entry.text) or "", self._draft.text(original) or "", alike)


def _is_edition(variant: Variant, text: str, original: str, alike: float) -> bool:
    if alike >= 0.7 or text == original:
        return True
    if variant.rule == "translations":
        return _is_other_language(text, original)
    return variant.is_numbered and (alike >= 0.3 or title(text) == title(original))


def _is_other_language(text: str, original: str) -> bool:
    """A language shows in its small words, which two texts in the same one share."""
    found, known = words(text), words(original)
    small = STOP_WORDS - {"a", "no", "in", "so", "is", "an", "as", "do", "i", "s", "also", "for"}
    if not any(word in small for word in known):
        return 4 * len(set(found) & set(known)) < len(set(found))
    return 4 * sum(word in small for word in found) * len(known) < sum(word in small for word in known) * len(found)
