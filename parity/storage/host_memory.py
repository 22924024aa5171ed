"""Caches what a read learned about each host, so that the next read need not learn it again."""

import datetime
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from parity.model.base import Value
from parity.storage.database import Database

_KEEP_FOR = datetime.timedelta(days=30)
_SCHEMA = "CREATE TABLE IF NOT EXISTS hosts (origin TEXT PRIMARY KEY, learned TEXT, profile BLOB);"


class HostProfile(Value, frozen=True):
    """How best to request pages from one host. `spellings` names the form of address that works in each top folder."""

    connections: int = 0
    slow: bool = False
    spellings: dict[str, str] = msgspec.field(default_factory=dict)
    moved_to: str = ""


def recall(root: Path, today: datetime.date) -> dict[str, HostProfile]:
    """The recent profiles, by origin. A damaged cache counts as empty."""
    with suppress(sqlite3.DatabaseError, msgspec.DecodeError), closing(Database(root, "hosts", _SCHEMA).sql) as sql:
        rows = sql.execute("SELECT origin, profile FROM hosts WHERE learned >= ?", (str(today - _KEEP_FOR),))
        return {origin: msgspec.json.decode(profile, type=HostProfile) for origin, profile in rows}
    return {}


def remember(root: Path, changed: dict[str, HostProfile], today: datetime.date) -> None:
    """Ignores errors, because a damaged cache must not fail a read."""
    rows = [(origin, str(today), msgspec.json.encode(profile)) for origin, profile in changed.items()]
    with suppress(sqlite3.DatabaseError), closing(Database(root, "hosts", _SCHEMA).sql) as sql:
        sql.executemany("INSERT OR REPLACE INTO hosts VALUES (?, ?, ?)", rows)
