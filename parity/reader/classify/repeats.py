"""Finds text that repeats across pages: bundles, print pages, one placeholder at many addresses, and boilerplate."""

import logging
from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from parity.documents import sketch
from parity.documents.boilerplate import blocks_with_quotes, content_of, positions, repeated
from parity.documents.page import BOILERPLATE_SECTION
from parity.documents.sentences import fingerprint
from parity.model.addresses import page_key, parts
from parity.model.peers import Peer
from parity.model.snapshot import Entry, StoredText
from parity.model.unread import Reason
from parity.model.variants import variant_of
from parity.reader.classify import left_out
from parity.reader.classify.placeholders import SHORT_CHARACTERS, body_words
from parity.storage.pending import PendingSnapshot

_log = logging.getLogger(__name__)
_PAGES_IN_A_BUNDLE, _ADDRESSES_OF_A_PLACEHOLDER = 5, 3


def _pages(entries: Iterable[Entry]) -> dict[str, StoredText]:
    return {entry.url: entry.text for entry in entries if entry.text and entry.text.kind in ("page", "changelog")}


def find_blocked(entries: list[Entry], pending: PendingSnapshot) -> list[Entry]:
    """Failed entries for pages that all have the same short text, unless they are redirects to one real page."""
    bodies = defaultdict(list)
    for entry in entries:
        if entry.text and entry.text.kind != "index":
            bodies[entry.text.sketch].append(entry)
    failed = []
    for text, group in _with_equal_content(bodies.values(), pending):
        finals = {page_key(entry.address) for entry in group}
        named = {page_key(entry.url) for entry in group if page_key(entry.url) == page_key(entry.address)}
        # Real copies in other folders, versions or languages have the same file name.
        names = {variant_of(entry.url).page.rstrip("/").rpartition("/")[2] for entry in group}
        if (
            len(names) >= _ADDRESSES_OF_A_PLACEHOLDER
            and body_words(text)
            and not (len(finals) == 1 and finals == named)
        ):
            detail = f"{len(group)} addresses give this same page"
            failed += [
                replace(entry, state="failed", reason=Reason.BLOCKED, detail=detail, text=None) for entry in group
            ]
    return failed


def _with_equal_content(groups: Iterable[list[Entry]], pending: PendingSnapshot) -> Iterable[tuple[str, list[Entry]]]:
    """The text around the content does not count: a placeholder's footer may have the id of each request."""
    equal = defaultdict(list)
    for entry in (entry for group in groups if len(group) >= _ADDRESSES_OF_A_PLACEHOLDER for entry in group):
        text = content_of((entry.text and pending.text(entry.text)) or "")
        if len(text) <= SHORT_CHARACTERS:
            equal[text].append(entry)
    return equal.items()


def find_bundles(entries: dict[str, Entry], peer: Peer) -> list[Entry]:
    """New entries for pages that are made of other pages. A bundle's sketch shares its hashes with their sketches."""
    sketches = {url: sketch.values(text.sketch) for url, text in _pages(entries.values()).items()}
    pages_by_hash = defaultdict(list)
    for url, values in sketches.items():
        for value in values if not left_out.is_print(url) else ():
            pages_by_hash[value].append(url)
    changed = []
    for url, values in sketches.items():
        entry, is_print = entries[url], left_out.is_print(url)
        others = [[other for other in pages_by_hash[value][:4] if other != url] for value in values]
        shared = sum(map(bool, others)) / max(1, len(others))
        # A sentence that many pages have is boilerplate, and does not show that a page was included.
        pieces = {found[0] for found in others if 0 < len(found) < 3}
        is_bundle = shared >= 0.75 and (is_print or len(pieces) >= _PAGES_IN_A_BUNDLE)
        if is_print and shared == 1 and "print-pages" not in peer.rules_off and url not in peer.cited_pages:
            changed.append(Entry(url, "excluded", found=entry.found, rule="print-pages"))
        elif entry.text and entry.text.kind == "page" and is_bundle:
            _log.info("%s: it is made of other pages, so it is a bundle", url)
            changed.append(replace(entry, text=replace(entry.text, kind="bundle", boilerplate=())))
    return changed


def mark_boilerplate(entries: list[Entry], peer: Peer, pending: PendingSnapshot) -> tuple[list[Entry], tuple[str, ...]]:
    """The entries with each site's boilerplate marked, and its keys. Text that was cited as content stays content."""
    texts = {url: text for url, text in _pages(entries).items() if text.syntax == "markdown"}
    sites = defaultdict(list)
    for url, text in texts.items():
        sites[parts(url)[1]].append(pending.edges(text))
    keys = frozenset().union(*map(repeated, sites.values()))
    evidence = (item for reading in peer.readings.values() for item in reading.evidence)
    quotes = [item.quote for item in evidence if item.context[:1] != (fingerprint(BOILERPLATE_SECTION)[:8],)]
    marked = []
    for entry in entries:
        if entry.text and (keys or entry.text.boilerplate) and (entry.url in texts or entry.text.secondary):
            source = (pending.text(entry.text) or "") if keys else ""
            blocks = positions(source, pending.edges(entry.text), keys) if keys else ()
            cited = blocks_with_quotes(source, blocks, quotes) if blocks and quotes else set()
            entry = replace(entry, text=replace(entry.text, boilerplate=tuple(at for at in blocks if at not in cited)))
        marked.append(entry)
    return marked, tuple(sorted(keys))
