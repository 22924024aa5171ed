"""One link to one manifest entry: fetched, confirmed unchanged, or taken from an interrupted read."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from parity.model.failures import Reason, Unreadable
from parity.model.snapshot import Entry, Text
from parity.reader import kinds
from parity.reader.pages import PageReader, Validators
from parity.store.draft import Draft
from parity.text.links import Index

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Visit:
    """`links` are those outside the stored text, and are None where the page was not downloaded."""

    entry: Entry
    text: str = ""
    links: Sequence[str] | None = None
    index: Index | None = None


class Visitor:
    def __init__(self, reader: PageReader, draft: Draft) -> None:
        self.resumed = 0
        self._reader = reader
        self._draft = draft
        self.earlier = {entry.url: entry for entry in (draft.previous.entries if draft.previous else ())}

    async def visit(self, url: str, *, listed: bool) -> Visit:
        """Only a listed link can be an index: found pages are one hop from the listed ones."""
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
            return Visit(replace(entry, text=replace(before, date=self._draft.date)), stored)
        document = got.document
        if document.html and (kinds.is_index_name(url) or kinds.is_bundle_name(url)):
            raise Unreadable(Reason.BAD_INDEX, "an HTML page stands in its place")
        kind = kinds.kind_of(url, document.text)
        if kind == "index" and not listed:
            kind = "bundle"
        _log.info("%s: read, as %s", url, f"an {kind}" if kind == "index" else f"a {kind}")
        index = kinds.as_index(document, got.url) if kind == "index" else None
        text = replace(self._draft.add(url, document.text, kind, document.syntax), etag=got.etag, modified=got.modified)
        return Visit(replace(entry, text=text), document.text, document.links, index)

    def _stored(self, url: str) -> tuple[Text | None, str]:
        """The earlier text, if it has a validator and is still on disk. Indexes are always fetched whole."""
        text = self.earlier[url].text if url in self.earlier else None
        if not text or text.kind == "index" or not (text.etag or text.modified):
            return None, ""
        stored = self._draft.store.text(text)
        return (None, "") if stored is None else (text, stored)
