"""Parsed and chunked pages, so that each text is worked on once."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from parity.documents import formats
from parity.documents.boilerplate import without
from parity.documents.chunks import PageChunks, of_page
from parity.documents.page import Page, Passage, SentenceHashes
from parity.model.snapshot import StoredText
from parity.storage.database import Database

_SCHEMA = "CREATE TABLE IF NOT EXISTS pages (key TEXT PRIMARY KEY, page BLOB, chunks BLOB);"
_PAGE = msgspec.msgpack.Decoder(tuple[list[Passage], SentenceHashes])
_CHUNKS = msgspec.msgpack.Decoder(PageChunks)


def text_key(text: StoredText) -> str:
    return ".".join([text.hash, text.syntax, *map(str, text.furniture)])


class PageCache:
    def __init__(self, root: Path | None, peer: str) -> None:
        self.root = root
        self._db = Database(root, f"text-{peer}", _SCHEMA)

    def _get(self, column: str, text: StoredText) -> bytes | None:
        row = self._db.sql.execute(f"SELECT {column} FROM pages WHERE key = ?", (text_key(text),)).fetchone()
        return row[0] if row else None

    def __contains__(self, text: StoredText) -> bool:
        return self._get("key", text) is not None

    def page(self, text: StoredText) -> Page | None:
        data = self._get("page", text)
        return Page(*_PAGE.decode(data)) if data else None

    def chunks(self, text: StoredText) -> PageChunks | None:
        data = self._get("chunks", text)
        return _CHUNKS.decode(data) if data else None

    def add(self, text: StoredText, source: str) -> Page:
        page, encode = (
            Page(formats.parse(without(source, text.furniture), text.syntax)),
            msgspec.msgpack.encode,
        )
        row = text_key(text), encode((page.passages, page.hashes)), encode(of_page(page))
        self._db.sql.execute("INSERT OR REPLACE INTO pages VALUES (?, ?, ?)", row)
        return page

    def keep_only(self, texts: Iterable[StoredText]) -> None:
        keys = set(map(text_key, texts))
        with self._db.writing():
            gone = [row for row in self._db.sql.execute("SELECT key FROM pages") if row[0] not in keys]
            self._db.sql.executemany("DELETE FROM pages WHERE key = ?", gone)
        self._db.sql.execute("VACUUM")
