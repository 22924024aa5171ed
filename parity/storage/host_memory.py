"""Caches what a read learned about each host, so that the next read need not learn it again."""

import datetime
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec

from parity.model.base import Value
from parity.storage import disk

_KEEP_FOR = datetime.timedelta(days=30)
_SCHEMA = "CREATE TABLE IF NOT EXISTS hosts (origin TEXT PRIMARY KEY, learned TEXT, profile BLOB);"


class HostProfile(Value, frozen=True):
    """How best to request pages from one host. `spellings` names the form of address that works in each top folder."""

    connections: int = 0
    slow: bool = False
    spellings: dict[str, str] = msgspec.field(default_factory=dict)
    moved_to: str = ""


def recall(root: Path, today: datetime.date) -> dict[str, HostProfile]:
    """The recent profiles, by origin."""
    rows = _execute(root, "SELECT origin, profile FROM hosts WHERE learned >= ?", str(today - _KEEP_FOR))
    return {origin: msgspec.json.decode(profile, type=HostProfile) for origin, profile in rows}


def remember(root: Path, changed: dict[str, HostProfile], today: datetime.date) -> None:
    for origin, profile in changed.items():
        _execute(root, "REPLACE INTO hosts VALUES (?, ?, ?)", origin, str(today), msgspec.json.encode(profile))


def _execute(root: Path, statement: str, *values: str | bytes) -> list[tuple[str, bytes]]:
    """Deletes the cache if it is damaged, because that must not fail a read."""
    path = disk.cache_folder(root) / "repairs.db"
    with disk.locked(root, "repairs"):
        try:
            with closing(sqlite3.connect(path, isolation_level=None)) as sql:
                sql.execute(_SCHEMA)
                return sql.execute(statement, values).fetchall()
        except sqlite3.DatabaseError:
            path.unlink(missing_ok=True)
            return []
