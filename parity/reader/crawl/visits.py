"""Turns one link into a manifest entry: it is fetched, confirmed unchanged, or taken from an interrupted read."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from parity.documents.boilerplate import content_of, joined
from parity.documents.formats.interface import Document
from parity.documents.links import IndexLinks, notes_of
from parity.model.base import FORMAT, text_hash
from parity.model.peers import Peer
from parity.model.snapshot import Entry, StoredText
from parity.model.unread import Reason, Unreadable
from parity.reader import sources
from parity.reader.classify import kinds
from parity.reader.classify.placeholders import SHORT_CHARACTERS, became_error, body_words
from parity.reader.http.fetch import Validators
from parity.reader.pages.page_reader import PageReader
from parity.storage.pending import PendingSnapshot

_log = logging.getLogger(__name__)
_LINK_QUERY = re.compile(r"(\]\([^\s()?]*+)\?[^\s()]*+")


@dataclass(frozen=True)
class Visit:
    """`links` are the links outside the stored text, such as in menus. It is None if the page was not downloaded."""

    entry: Entry
    text: str = ""
    links: Sequence[str] | None = None
    index: IndexLinks | None = None

    @property
    def text_key(self) -> str:
        """The same for pages of equal text. The queries of its links do not count: they often repeat the page's own."""
        if not self.entry.text:
            return ""
        text, links = _LINK_QUERY.subn(r"\1", self.text)
        return text_hash(text.encode(errors="replace")) if links else self.entry.text.hash


def with_text(entry: Entry, text: StoredText, document: Document) -> Entry:
    """A page with a missing part counts as failed, but keeps the text that it has."""
    if not document.lacks:
        return replace(entry, text=text, detail=document.warning)
    return replace(entry, state="failed", reason=Reason.PARTIAL, detail=f"it lacks {document.lacks}", text=text)


def with_index(entry: Entry, index: str, pending: PendingSnapshot, *, headings: bool = False) -> Entry:
    """All but the links is kept as notes. With `headings`, that is so even if nothing else is left."""
    notes = "" if sources.is_listing(index) else notes_of(index)
    has_prose = any(line.strip() and (headings or not line.startswith("#")) for line in notes.split("\n"))
    return replace(
        entry,
        text=pending.add(entry.address, index, "index"),
        notes=pending.add(f"{entry.address}?notes", notes, "notes") if has_prose else None,
    )


class Visitor:
    def __init__(self, reader: PageReader, pending: PendingSnapshot, peer: Peer) -> None:
        self.resumed = 0
        self._reader = reader
        self._pending = pending
        previous = pending.previous
        self.earlier = {entry.url: entry for entry in (previous.entries if previous else ())}
        # With an older format or another `include`, a page's text or links in scope may differ, so download it again.
        self._revalidate = previous is not None and previous.format == FORMAT and previous.include == peer.include

    async def visit(self, url: str, *, listed: bool) -> Visit:
        if (saved := self._pending.saved.pop(url, None)) and saved.entry.text:
            _log.info("%s: taken from an interrupted read", url)
            self.resumed += 1
            return Visit(saved.entry, self._pending.text(saved.entry.text) or "", saved.links)
        repairs: set[str] = set()
        try:
            visit = await self._fetch(url, repairs, listed)
        except Unreadable as failure:
            _log.info("%s: failed: %s", url, failure)
            return Visit(Entry(url, "failed", failure.reason, failure.detail, repairs=tuple(sorted(repairs))))
        if not visit.index and visit.links is not None:
            self._pending.note(visit.entry, list(visit.links))
        return visit

    async def _fetch(self, url: str, repairs: set[str], listed: bool) -> Visit:
        before, stored = self._earlier_text(url)
        validators: Validators = {}
        if before:
            headers = {"If-None-Match": before.etag, "If-Modified-Since": before.modified}
            validators[self.earlier[url].address] = {name: value for name, value in headers.items() if value}
        page = await self._reader.read(url, repairs, validators, listed=listed)
        entry = Entry(url, "read", final=page.url if page.url != url else "", repairs=tuple(sorted(repairs)))
        if page.document is None:
            assert before is not None
            _log.info("%s: unchanged, the server says", url)
            text = self._pending.add(url, stored, kinds.by_name(url), before.syntax)
            return Visit(replace(entry, text=replace(text, etag=before.etag, modified=before.modified)), stored)
        document = page.document
        earlier = self._earlier_content(url) if len(document.text) <= SHORT_CHARACTERS else ""
        if page.only_title and body_words(earlier):
            raise Unreadable(Reason.EMPTY, "only its title is left of the text that it had")
        if became_error(earlier, document.text):
            raise Unreadable(Reason.SERVER_ERROR, "HTTP 200, but an error message stands in place of the page")
        if document.html and (kinds.is_index_name(url) or kinds.is_bundle_name(url)):
            raise Unreadable(Reason.BAD_INDEX, "an HTML page stands in its place")
        kind = kinds.page_kind(url) if document.html else kinds.kind_of(url, document.text)
        _log.info("%s: read, as %s", url, kind)
        if kind == "index" and listed:
            index = kinds.as_index(document, page.url, self._reader.fetcher.limits.page_seconds)
            return Visit(with_index(entry, document.text, self._pending), document.text, (), index)
        stored = joined(document.text, document.around)
        if kinds.is_menu(url) or sources.is_listing(stored):
            return Visit(with_index(entry, stored, self._pending, headings=True), stored, document.links)
        # No index lists this index, so its links count as found, and a dead link is not an error.
        text = self._pending.add(url, stored, "notes" if kind == "index" else kind, document.syntax)
        text = replace(text, etag=page.etag, modified=page.modified)
        return Visit(with_text(entry, text, document), stored, document.links)

    def _earlier_content(self, url: str) -> str:
        text = self.earlier[url].text if url in self.earlier else None
        return content_of(self._pending.store.text(text) or "") if text else ""

    def _earlier_text(self, url: str) -> tuple[StoredText | None, str]:
        """The earlier text, if it has a validator and is still on disk. Indexes are always fetched whole."""
        text = self.earlier[url].text if self._revalidate and url in self.earlier else None
        if not text or text.kind in ("index", "notes") or not (text.etag or text.modified):
            return None, ""
        stored = self._pending.store.text(text)
        return (None, "") if stored is None else (text, stored)
