"""Reads each page in one version and one language. From other editions it reads only the pages that are extra."""

import logging
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable, Container, Iterable, Mapping

from msgspec.structs import replace

from parity.documents import sketch
from parity.documents.words import STOP_WORDS, words
from parity.model.peers import Peer
from parity.model.snapshot import Entry, StoredText
from parity.model.variants import variant_of
from parity.reader.classify import kinds
from parity.reader.classify.placeholders import title
from parity.storage.pending import PendingSnapshot

_log = logging.getLogger(__name__)
_SAMPLES = 3


class Editions:
    """A folder's name does not prove a copy: /docs/it/ may be for IT staff. So a few pages are compared first."""

    def __init__(
        self,
        peer: Peer,
        entries: Mapping[str, Entry],
        pending: PendingSnapshot,
        sources: Iterable[str],
        listed: Container[str] = (),
    ) -> None:
        """`sources` are the user's addresses, in the main edition. `listed` are the pages that an llms.txt lists.

        `entries` and `listed` are live views of the caller's.
        """
        self._listed = listed
        self._peer, self._entries, self._pending = peer, entries, pending
        self._main_markers = {marker for url in sources for marker in variant_of(url).markers}
        self._waiting: dict[str, list[str]] = defaultdict(list)
        self._cited = peer.cited_pages
        self._copied_folders: set[str] = set()

    def defer(self, url: str) -> bool:
        """Puts the page aside if it may be a copy of another. Returns whether it did."""
        variant = variant_of(url)
        if self._main_markers.issuperset(variant.markers) or variant.rule in self._peer.rules_off:
            return False
        if kinds.page_kind(url) == "changelog" or kinds.is_index_name(url) or url in self._cited:
            return False
        self._waiting[variant.folder].append(url)
        return True

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    async def read_next_folder(self, read: Callable[[list[str]], Awaitable[None]]) -> dict[str, Entry]:
        """Reads one deferred folder with `read`, which must update the entries. Returns new entries for copies."""
        folder = min(self._waiting, key=lambda folder: (variant_of(self._waiting[folder][0]).rank, folder))
        urls = self._waiting.pop(folder)
        originals = self._originals(folder)
        paired = [url for url in urls if variant_of(url).page in originals]
        # The folder's own page proves nothing, because it may be a guide to that version: /upgrading/v2.
        inner = [url for url in paired if variant_of(url).page != variant_of(f"https://{folder}").page]
        sampled = []
        for url in inner[:: max(1, len(inner) // _SAMPLES)][:_SAMPLES]:
            if folder not in self._copied_folders:
                sampled.append(url)
                await read([url])
                if self._is_copy(url, originals[variant_of(url).page]):
                    _log.info("%s: a copy of a page that was read, so its folder is left out", url)
                    self._copied_folders.add(folder)
        if folder not in self._copied_folders:
            await read([url for url in urls if url not in sampled])
            return {}
        left_out, changed = {url for url in paired if url not in self._listed}, {}
        await read([url for url in urls if url not in left_out and url not in sampled])
        # A listed page is left out only for its own text.
        left_out |= {url for url in set(paired) - left_out if self._adds_nothing(url, originals[variant_of(url).page])}
        for url in urls:
            entry = self._entries.get(url)
            if entry and url in left_out:
                changed[url] = Entry(url, "excluded", found=entry.found, rule=variant_of(url).rule)
            elif entry and entry.text and entry.text.kind == "page":
                changed[url] = replace(entry, text=replace(entry.text, kind="copy"))
        return changed

    def _originals(self, folder: str) -> dict[str, StoredText]:
        originals: dict[str, StoredText] = {}
        for url, entry in self._entries.items():
            if entry.text and entry.text.kind in ("page", "copy") and variant_of(url).folder != folder:
                originals.setdefault(variant_of(url).page, entry.text)
        return originals

    def _adds_nothing(self, url: str, original: StoredText) -> bool:
        entry = self._entries.get(url)
        if not entry or not entry.text or entry.state != "read":
            return False
        text, original_text = self._pending.text(entry.text) or "", self._pending.text(original) or ""
        if variant_of(url).rule == "translations" and _is_other_language(text, original_text):
            return True
        return _lines(text) <= _lines(original_text)

    def _is_copy(self, url: str, original: StoredText) -> bool:
        entry = self._entries.get(url)
        if not entry or not entry.text:
            return False
        similarity = sketch.resemblance(sketch.values(entry.text.sketch), sketch.values(original.sketch))
        text, original_text = self._pending.text(entry.text) or "", self._pending.text(original) or ""
        if similarity >= 0.7 or text == original_text:
            return True
        if variant_of(url).rule == "translations":
            return _is_other_language(text, original_text)
        return variant_of(url).is_numbered and (similarity >= 0.3 or title(text) == title(original_text))


def _lines(text: str) -> set[str]:
    """Without the targets of links, which lead into the page's own edition."""
    return set(re.sub(r"\]\([^()\n]*+\)", "]", text).split("\n"))


def _is_other_language(text: str, original: str) -> bool:
    """Compares the share of stop words, which is similar in two texts of the same language."""
    found, known = words(text), words(original)
    common = STOP_WORDS - {"a", "no", "in", "so", "is", "an", "as", "do", "i", "s", "also", "for"}
    if not any(word in common for word in known):
        return 4 * len(set(found) & set(known)) < len(set(found))
    return 4 * sum(word in common for word in found) * len(known) < sum(word in common for word in known) * len(found)
