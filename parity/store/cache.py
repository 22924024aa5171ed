"""One peer's parsed pages and full-text index. Plain sqlite3, because a search must start quickly."""

import re
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Literal, get_args

import msgspec

from parity import __version__, disk
from parity.text.page import Page, Passage

Table = Literal["passages", "sections"]
# Address, passage position and score, best first.
Matches = list[tuple[str, int, float]]

# A row's id is its page's id and its passage's position, so that a match needs no join.
_POSITION_BITS = 20
# Scoring a row costs over ten times as much as finding it.
_SCORED_ROWS = {"passages": 1500, "sections": 750}
_SCHEMA = """
CREATE TABLE IF NOT EXISTS parsed (key TEXT PRIMARY KEY, passages BLOB);
CREATE TABLE IF NOT EXISTS indexed (id INTEGER PRIMARY KEY, url TEXT UNIQUE, key TEXT);
CREATE VIRTUAL TABLE IF NOT EXISTS passages
    USING fts5(title, heading, body, code, path UNINDEXED, kind UNINDEXED, tokenize='porter unicode61');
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

    def compact(self) -> None:
        """Merges the pieces that a large update leaves, each of which a query would have to visit."""
        for table in get_args(Table):
            self._db.execute(f"INSERT INTO {table} ({table}) VALUES ('optimize')")

    def _remove(self, url: str) -> None:
        for (number,) in self._db.execute("SELECT id FROM indexed WHERE url = ?", (url,)).fetchall():
            span = (number << _POSITION_BITS, (number + 1) << _POSITION_BITS)
            self._db.execute("DELETE FROM passages WHERE rowid >= ? AND rowid < ?", span)
            self._db.execute("DELETE FROM sections WHERE rowid >= ? AND rowid < ?", span)
            self._db.execute("DELETE FROM indexed WHERE id = ?", (number,))

    def _insert(self, first: int, title: str, passages: list[Passage]) -> None:
        rows = []
        for at, item in enumerate(passages):
            lines = "\n".join(item.sentences)
            body, code = ("", lines) if item.kind == "code" else (lines, "")
            rows.append((first + at, title, item.heading.partition(" > ")[2], body, code, item.heading, item.kind))
        groups = (list(group) for _, group in groupby(rows, key=lambda row: row[2]))
        sections = [
            (*group[0][:3], " ".join(row[3] for row in group), " ".join(row[4] for row in group)) for group in groups
        ]
        columns = "rowid, title, heading, body, code"
        self._db.executemany(f"INSERT INTO passages ({columns}, path, kind) VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
        self._db.executemany(f"INSERT INTO sections ({columns}) VALUES (?, ?, ?, ?, ?)", sections)

    def passages(self, url: str, positions: list[int]) -> list[Passage]:
        """Some passages of an indexed page, without the cost of loading it all."""
        rows = self._db.execute(
            "SELECT passages.path, kind, body || code FROM indexed CROSS JOIN json_each(?) CROSS JOIN passages "
            f"WHERE url = ? AND passages.rowid = (indexed.id << {_POSITION_BITS}) + value",
            (str(positions), url),
        )
        return [Passage(heading, kind, tuple(lines.split("\n"))) for heading, kind, lines in rows]

    def match(
        self, table: Table, phrases: Sequence[str], limit: int | None, *, literal: str = "", rare_only: bool = False
    ) -> Matches:
        """The best matches of any phrase, of a literal string, or of both.

        Under a limit, weak matches may go unscored. With `rare_only`, so do those of common phrases alone.
        """
        quoted = ['"' + re.sub(r'["\0]', " ", phrase) + '"' for phrase in phrases]
        shortlist = self._shortlist(table, quoted, rare_only=rare_only) if limit else ""
        tests = {
            f"{table} MATCH :any": bool(quoted),
            # The plus keeps SQLite from running the query anew for each row.
            f"+rowid IN (SELECT rowid FROM {table} WHERE {table} MATCH :shortlist)": bool(shortlist),
            "instr(lower(replace(body || code, char(10), ' ')), lower(:literal))": bool(literal),
        }
        where = " AND ".join(test for test, needed in tests.items() if needed) or "0"
        score = f"-bm25({table}, 3, 3, 1, 0.5)" if quoted else "1"
        best = f"SELECT rowid AS row, {score} AS score FROM {table} WHERE {where} ORDER BY score DESC LIMIT :limit"
        return self._db.execute(
            f"SELECT url, row % {1 << _POSITION_BITS} AS position, score "
            f"FROM ({best}) JOIN indexed ON id = row >> {_POSITION_BITS} ORDER BY score DESC, url, position",
            {"any": " OR ".join(quoted), "shortlist": shortlist, "literal": literal, "limit": limit or -1},
        ).fetchall()

    def meanwhile(self, query: Callable[["Cache"], Matches]) -> Callable[[], Matches]:
        """Starts a query on a connection and a core of its own. The function that comes back waits for it."""
        done: list[Matches] = []

        def run() -> None:
            # A fault will come again, and be reported, when the waiting thread tries.
            with suppress(sqlite3.Error), closing((twin := Cache(self._root, self._peer))._db):
                done.append(query(twin))

        on_disk = self._db.execute("PRAGMA database_list").fetchone()[2]
        worker = threading.Thread(target=run if on_disk else None)
        worker.start()

        def wait() -> Matches:
            worker.join()
            return done[0] if done else query(self)

        return wait

    def _shortlist(self, table: Table, quoted: list[str], *, rare_only: bool) -> str:
        """A narrower query that picks the rows to score, if there are too many."""
        count = f"SELECT count(*) FROM {table} WHERE {table} MATCH ?"
        chosen, rows = [], 0
        for matches, phrase in sorted((self._db.execute(count, (phrase,)).fetchone()[0], phrase) for phrase in quoted):
            if rare_only and rows and rows + matches > _SCORED_ROWS[table]:
                break
            chosen.append(phrase)
            rows += matches
        if table == "passages" and rows > _SCORED_ROWS[table]:
            # A word in a title or heading matches every passage under it. The sections speak for those.
            return f"{{body code}}: ({' OR '.join(chosen)})"
        return " OR ".join(chosen) if len(chosen) < len(quoted) else ""


def _connect(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=disk.LOCK_SECONDS, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA synchronous = OFF")
    db.executescript(_SCHEMA)
    return db
