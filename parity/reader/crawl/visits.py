"""One link to one manifest entry: fetched, confirmed unchanged, or taken from an interrupted read."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from parity.documents.formats.interface import Document
from parity.documents.links import IndexLinks, notes_of
from parity.model.peers import Peer
from parity.model.snapshot import Entry, StoredText
from parity.model.unread import Reason, Unreadable
from parity.reader import deadline
from parity.reader.classify import kinds
from parity.reader.classify.placeholders import body_size
from parity.reader.pages.addresses import PageReader
from parity.reader.pages.answers import Validators
from parity.storage.pending import PendingSnapshot

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Visit:
    """`links` are those outside the stored text, and are None where the page was not downloaded."""

    entry: Entry
    text: str = ""
    links: Sequence[str] | None = None
    index: IndexLinks | None = None


def with_text(entry: Entry, text: StoredText, document: Document) -> Entry:
    """A page that lacks a part is failed, and keeps the text that it has."""
    if not document.lacks:
        return replace(entry, text=text)
    return replace(entry, state="failed", reason=Reason.PARTIAL, detail=f"it lacks {document.lacks}", text=text)


def with_index(entry: Entry, index: str, draft: PendingSnapshot) -> Entry:
    notes = "" if index.lstrip().startswith("<") else notes_of(index)
    has_prose = any(line.strip() and not line.startswith("#") for line in notes.split("\n"))
    return replace(
        entry,
        text=draft.add(entry.address, index, "index"),
        notes=draft.add(f"{entry.address}?notes", notes, "notes") if has_prose else None,
    )


class Visitor:
    def __init__(self, reader: PageReader, draft: PendingSnapshot, peer: Peer) -> None:
        self.resumed = 0
        self._reader = reader
        self._draft = draft
        previous = draft.previous
        self.earlier = {entry.url: entry for entry in (previous.entries if previous else ())}
        # Otherwise every page is downloaded, as its conversion or its links in scope may differ from last time.
        self._revalidate = previous is not None and previous.format > 1 and previous.include == peer.include

    async def visit(self, url: str, *, listed: bool) -> Visit:
        if (saved := self._draft.saved.pop(url, None)) and saved.entry.text:
            _log.info("%s: taken from an interrupted read", url)
            self.resumed += 1
            return Visit(saved.entry, self._draft.text(saved.entry.text) or "", saved.links)
        repairs: set[str] = set()
        try:
            visit = await self._fetch(url, repairs, listed)
        except Unreadable as failure:
            _log.info("%s: failed: %s", url, failure)
            return Visit(Entry(url, "failed", failure.reason, failure.detail, repairs=tuple(sorted(repairs))))
        if not visit.index and visit.links is not None:
            self._draft.note(visit.entry, list(visit.links))
        return visit

    async def _fetch(self, url: str, repairs: set[str], listed: bool) -> Visit:
        before, stored = self._stored(url)
        validators: Validators = {}
        if before:
            headers = {"If-None-Match": before.etag, "If-Modified-Since": before.modified}
            validators[self.earlier[url].address] = {name: value for name, value in headers.items() if value}
        got = await self._reader.read(url, repairs, validators, listed=listed)
        entry = Entry(url, "read", final=got.url if got.url != url else "", repairs=tuple(sorted(repairs)))
        if got.document is None:
            assert before is not None
            _log.info("%s: unchanged, the server says", url)
            text = self._draft.add(url, stored, kinds.by_name(url), before.syntax)
            return Visit(replace(entry, text=replace(text, etag=before.etag, modified=before.modified)), stored)
        if got.only_title and self._had_body(url):
            raise Unreadable(Reason.EMPTY, "only its title is left of the text that it had")
        document = got.document
        if document.html and (kinds.is_index_name(url) or kinds.is_bundle_name(url)):
            raise Unreadable(Reason.BAD_INDEX, "an HTML page stands in its place")
        kind = kinds.page_kind(url) if document.html else kinds.kind_of(url, document.text)
        _log.info("%s: read, as %s", url, kind)
        if kind == "index" and listed:
            with deadline.within(self._reader.fetcher.options.limits.page_seconds):
                index = kinds.as_index(document, got.url)
            return Visit(with_index(entry, document.text, self._draft), document.text, (), index)
        if kinds.is_menu(url):
            kind = "index"
        elif kind == "index":
            # No index lists this one, so its links count as found, and a dead one is no fault.
            kind = "notes"
        text = self._draft.add(url, document.text, kind, document.syntax)
        text = replace(text, etag=got.etag, modified=got.modified)
        return Visit(with_text(entry, text, document), document.text, document.links)

    def _had_body(self, url: str) -> bool:
        text = self.earlier[url].text if url in self.earlier else None
        return bool(text and body_size(self._draft.store.text(text) or ""))

    def _stored(self, url: str) -> tuple[StoredText | None, str]:
        """The earlier text, if it has a validator and is still on disk. Indexes are always fetched whole."""
        text = self.earlier[url].text if self._revalidate and url in self.earlier else None
        if not text or text.kind in ("index", "notes") or not (text.etag or text.modified):
            return None, ""
        stored = self._draft.store.text(text)
        return (None, "") if stored is None else (text, stored)
