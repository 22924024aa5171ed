"""Parsed and chunked pages, so that each text is worked on once."""

from pathlib import Path

import msgspec

from parity.store.database import Database
from parity.text.chunks import Chunks
from parity.text.page import Passage

_SCHEMA = """
CREATE TABLE IF NOT EXISTS parsed (key TEXT PRIMARY KEY, value BLOB);
CREATE TABLE IF NOT EXISTS chunked (key TEXT PRIMARY KEY, value BLOB);
"""


class PageCache:
    def __init__(self, root: Path | None, peer: str) -> None:
        self.root = root
        self._db = Database(root, f"text-{peer}", _SCHEMA)

    def passages(self, key: str) -> list[Passage] | None:
        data = self._get("parsed", key)
        return msgspec.msgpack.decode(data, type=list[Passage]) if data else None

    def chunks(self, key: str) -> Chunks | None:
        data = self._get("chunked", key)
        return msgspec.msgpack.decode(data, type=Chunks) if data else None

    def _get(self, table: str, key: str) -> bytes | None:
        row = self._db.sql.execute(f"SELECT value FROM {table} WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def put(self, key: str, value: list[Passage] | Chunks) -> None:
        table = "chunked" if isinstance(value, Chunks) else "parsed"
        self._db.sql.execute(f"INSERT OR REPLACE INTO {table} VALUES (?, ?)", (key, msgspec.msgpack.encode(value)))

    def keys(self, *, chunked: bool) -> set[str]:
        return {key for (key,) in self._db.sql.execute(f"SELECT key FROM {'chunked' if chunked else 'parsed'}")}

    def keep_only(self, keys: set[str]) -> None:
        with self._db.writing():
            for table, chunked in (("parsed", False), ("chunked", True)):
                gone = [(key,) for key in self.keys(chunked=chunked) - keys]
                self._db.sql.executemany(f"DELETE FROM {table} WHERE key = ?", gone)
        self._db.sql.execute("VACUUM")
