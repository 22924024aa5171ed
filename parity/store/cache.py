"""One peer's parsed pages and full-text index. Plain sqlite3, because a search must start quickly."""

import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Literal

import msgspec

from parity import __version__, disk
from parity.text.page import Page, Passage

Table = Literal["passages", "sections"]
# Address, passage position and score, best first.
Matches = list[tuple[str, int, float]]

# A row's id is its page's id and its passage's position, so that a match needs no join.
_POSITION_BITS = 20
_SCHEMA = """
CREATE TABLE IF NOT EXISTS parsed (key TEXT PRIMARY KEY, passages BLOB);
CREATE TABLE IF NOT EXISTS indexed (id INTEGER PRIMARY KEY, url TEXT UNIQUE, key TEXT);
CREATE VIRTUAL TABLE IF NOT EXISTS passages USING fts5(title, heading, body, code, tokenize='porter unicode61');
CREATE VIRTUAL TABLE IF NOT EXISTS sections USING fts5(title, heading, body, code, tokenize='porter unicode61');
"""


class Cache:
    """With no root it lives in memory, and so trusts nothing from before."""

    def __init__(self, root: Path | None, peer: str) -> None:
        self._root = root
        self._peer = peer

    @cached_property
    def _db(self) -> sqlite3.Connection:
        if self._root:
            for _ in range(2):
                try:
                    return _connect(self._path(self._root))
                except (OSError, sqlite3.OperationalError):
                    break  # A read-only checkout still works, only slower.
                except sqlite3.DatabaseError:
                    self._path(self._root).unlink()
        return _connect(":memory:")

    def _path(self, root: Path) -> Path:
        # Another version may parse differently.
        return disk.cache_folder(root) / f"text-{self._peer}-{__version__}.db"

    @contextmanager
    def _writing(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield

    def parsed(self, key: str) -> list[Passage] | None:
        row = self._db.execute("SELECT passages FROM parsed WHERE key = ?", (key,)).fetchone()
        return msgspec.msgpack.decode(row[0], type=list[Passage]) if row else None

    def keep(self, key: str, passages: list[Passage]) -> None:
        self._db.execute("INSERT OR REPLACE INTO parsed VALUES (?, ?)", (key, msgspec.msgpack.encode(passages)))

    def forget_all_but(self, keys: set[str]) -> None:
        with self._writing():
            gone = [row for row in self._db.execute("SELECT key FROM parsed") if row[0] not in keys]
            self._db.executemany("DELETE FROM parsed WHERE key = ?", gone)
        self._db.execute("VACUUM")

    def indexed(self) -> dict[str, str]:
        """The key of the text that is indexed for each address."""
        return dict(self._db.execute("SELECT url, key FROM indexed"))

    def update(self, gone: Iterable[str], fresh: Iterable[tuple[str, str, str, Page]]) -> None:
        """Drops some addresses, and indexes others from their key, title and page."""
        with self._writing():
            for url in gone:
                self._remove(url)
            for url, key, title, page in fresh:
                self._remove(url)
                number = self._db.execute("INSERT INTO indexed (url, key) VALUES (?, ?)", (url, key)).lastrowid or 0
                self._insert(number << _POSITION_BITS, title, page.citable[: 1 << _POSITION_BITS])

    def _remove(self, url: str) -> None:
        for (number,) in self._db.execute("SELECT id FROM indexed WHERE url = ?", (url,)).fetchall():
            span = (number << _POSITION_BITS, (number + 1) << _POSITION_BITS)
            self._db.execute("DELETE FROM passages WHERE rowid >= ? AND rowid < ?", span)
            self._db.execute("DELETE FROM sections WHERE rowid >= ? AND rowid < ?", span)
            self._db.execute("DELETE FROM indexed WHERE id = ?", (number,))

    def _insert(self, first: int, title: str, passages: list[Passage]) -> None:
        rows = [
            (
                first + at,
                title,
                item.heading.partition(" > ")[2],
                *(("", item.text) if item.kind == "code" else (item.text, "")),
            )
            for at, item in enumerate(passages)
        ]
        groups = (list(group) for _, group in groupby(rows, key=lambda row: row[2]))
        sections = [
            (*group[0][:3], " ".join(row[3] for row in group), " ".join(row[4] for row in group)) for group in groups
        ]
        for table, values in (("passages", rows), ("sections", sections)):
            self._db.executemany(
                f"INSERT INTO {table} (rowid, title, heading, body, code) VALUES (?, ?, ?, ?, ?)", values
            )

    def match(self, table: Table, query: str, limit: int, literal: str = "") -> Matches:
        """The best matches of an FTS5 query, a literal string, or both."""
        return _match(self._db, table, query, limit, literal)

    def match_meanwhile(self, table: Table, query: str, limit: int) -> Callable[[], Matches]:
        """Starts a slow query on a connection of its own. The function that comes back waits for it."""
        file = self._db.execute("PRAGMA database_list").fetchone()[2]
        done: list[Matches] = []

        def run() -> None:
            with suppress(sqlite3.Error), closing(sqlite3.connect(file)) as db:
                done.append(_match(db, table, query, limit, ""))

        worker = threading.Thread(target=run if file else None)
        worker.start()

        def wait() -> Matches:
            worker.join()
            return done[0] if done else self.match(table, query, limit)

        return wait


def _match(db: sqlite3.Connection, table: Table, query: str, limit: int, literal: str) -> Matches:
    tests = [f"{table} MATCH :query"] * bool(query) + ["instr(lower(body || code), lower(:literal))"] * bool(literal)
    score = f"-bm25({table}, 3, 3, 1, 0.5)" if query else "1"
    # One row: in a thread, each further one would wait for Python's lock again.
    best = f"SELECT rowid AS row, {score} AS score FROM {table} WHERE {' AND '.join(tests) or 0} ORDER BY score DESC"
    (rows,) = db.execute(
        f"SELECT json_group_array(json_array(url, row % {1 << _POSITION_BITS}, score)) "
        f"FROM ({best} LIMIT :limit) JOIN indexed ON id = row >> {_POSITION_BITS}",
        {"query": query, "literal": literal, "limit": limit},
    ).fetchone()
    return sorted(msgspec.json.decode(rows, type=Matches), key=lambda match: (-match[2], match[:2]))


def _connect(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=disk.LOCK_SECONDS, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA synchronous = OFF")
    db.executescript(_SCHEMA)
    return db
