"""One peer's SQLite cache. Plain sqlite3, because a search must start quickly."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from parity import __version__
from parity.storage import disk


class Database:
    """With no root it lives in memory, and so trusts nothing from before."""

    def __init__(self, root: Path | None, name: str, schema: str) -> None:
        self._root = root
        # Another version may parse differently.
        self._file = f"{name}-{__version__}.db"
        self._schema = schema

    @cached_property
    def sql(self) -> sqlite3.Connection:
        for _ in range(2):
            try:
                path = disk.cache_folder(self._root) / self._file if self._root else None
                return self._connect(path)
            except (OSError, sqlite3.OperationalError):
                break  # A read-only checkout still works, only slower.
            except sqlite3.DatabaseError:
                if path:
                    path.unlink()
        return self._connect(None)

    def _connect(self, path: Path | None) -> sqlite3.Connection:
        sql = sqlite3.connect(
            path or ":memory:", timeout=disk.LOCK_SECONDS, isolation_level=None, check_same_thread=False
        )
        sql.execute("PRAGMA synchronous = OFF")
        # So that the helper process and the command do not wait for each other.
        sql.execute("PRAGMA journal_mode = WAL")
        sql.executescript(self._schema)
        return sql

    @contextmanager
    def writing(self) -> Iterator[None]:
        self.sql.execute("BEGIN IMMEDIATE")
        with self.sql:
            yield
