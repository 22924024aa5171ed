"""Parsed pages, so that each text is parsed once."""

from pathlib import Path

import msgspec

from parity.store.database import Database
from parity.text.page import Passage

_SCHEMA = "CREATE TABLE IF NOT EXISTS parsed (key TEXT PRIMARY KEY, passages BLOB);"


class PageCache:
    def __init__(self, root: Path | None, peer: str) -> None:
        self._db = Database(root, f"text-{peer}", _SCHEMA)

    def get(self, key: str) -> list[Passage] | None:
        row = self._db.sql.execute("SELECT passages FROM parsed WHERE key = ?", (key,)).fetchone()
        return msgspec.msgpack.decode(row[0], type=list[Passage]) if row else None

    def put(self, key: str, passages: list[Passage]) -> None:
        self._db.sql.execute("INSERT OR REPLACE INTO parsed VALUES (?, ?)", (key, msgspec.msgpack.encode(passages)))

    def keep_only(self, keys: set[str]) -> None:
        with self._db.writing():
            gone = [row for row in self._db.sql.execute("SELECT key FROM parsed") if row[0] not in keys]
            self._db.sql.executemany("DELETE FROM parsed WHERE key = ?", gone)
        self._db.sql.execute("VACUUM")
