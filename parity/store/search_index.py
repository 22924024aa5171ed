"""The full-text index of one peer's newest snapshot."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Literal

from parity.store.database import Database
from parity.text.page import Page, Passage

Table = Literal["passages", "sections"]
# Address, passage position and score, best first.
Matches = list[tuple[str, int, float]]

# A row's id is its page's id and its passage's position, so that a match needs no join.
_POSITION_BITS = 20
_SCHEMA = """
CREATE TABLE IF NOT EXISTS indexed (id INTEGER PRIMARY KEY, url TEXT UNIQUE, key TEXT);
CREATE VIRTUAL TABLE IF NOT EXISTS passages
    USING fts5(title, heading, body, code, path UNINDEXED, kind UNINDEXED, tokenize='porter unicode61');
CREATE VIRTUAL TABLE IF NOT EXISTS sections USING fts5(title, heading, body, code, tokenize='porter unicode61');
"""


class SearchIndex:
    def __init__(self, root: Path | None, peer: str) -> None:
        self._db = Database(root, f"index-{peer}", _SCHEMA)

    def indexed(self) -> dict[str, str]:
        """The key of the text that is indexed for each address."""
        return dict(self._db.sql.execute("SELECT url, key FROM indexed"))

    def update(self, gone: Iterable[str], fresh: Iterable[tuple[str, str, str, Page]]) -> None:
        """Drops some addresses, and indexes others from their key, title and page."""
        with self._db.writing():
            for url in gone:
                self._remove(url)
            for url, key, title, page in fresh:
                self._remove(url)
                number = self._db.sql.execute("INSERT INTO indexed (url, key) VALUES (?, ?)", (url, key)).lastrowid or 0
                self._insert(number << _POSITION_BITS, title, page.citable[: 1 << _POSITION_BITS])

    def _remove(self, url: str) -> None:
        for (number,) in self._db.sql.execute("SELECT id FROM indexed WHERE url = ?", (url,)).fetchall():
            span = (number << _POSITION_BITS, (number + 1) << _POSITION_BITS)
            self._db.sql.execute("DELETE FROM passages WHERE rowid >= ? AND rowid < ?", span)
            self._db.sql.execute("DELETE FROM sections WHERE rowid >= ? AND rowid < ?", span)
            self._db.sql.execute("DELETE FROM indexed WHERE id = ?", (number,))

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
        self._db.sql.executemany(f"INSERT INTO passages ({columns}, path, kind) VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
        self._db.sql.executemany(f"INSERT INTO sections ({columns}) VALUES (?, ?, ?, ?, ?)", sections)

    def passages(self, url: str, positions: list[int]) -> list[Passage]:
        """Some passages of an indexed page, without the cost of loading it all."""
        rows = self._db.sql.execute(
            "SELECT passages.path, kind, body || code FROM indexed CROSS JOIN json_each(?) CROSS JOIN passages "
            f"WHERE url = ? AND passages.rowid = (indexed.id << {_POSITION_BITS}) + value",
            (str(positions), url),
        )
        return [Passage(heading, kind, tuple(lines.split("\n"))) for heading, kind, lines in rows]

    def match(self, table: Table, phrases: Sequence[str], *, literal: str = "") -> Matches:
        """The matches of any phrase, of a literal string, or of both."""
        quoted = ['"' + re.sub(r'["\0]', " ", phrase) + '"' for phrase in phrases]
        tests = [f"{table} MATCH :any"] if quoted else []
        if literal:
            tests.append("instr(lower(replace(body || code, char(10), ' ')), lower(:literal))")
        score = f"-bm25({table}, 3, 3, 1, 0.5)" if quoted else "1"
        found = f"SELECT rowid AS row, {score} AS score FROM {table} WHERE {' AND '.join(tests) or '0'}"
        return self._db.sql.execute(
            f"WITH found AS MATERIALIZED ({found}) SELECT url, row % {1 << _POSITION_BITS} AS position, score "
            f"FROM found JOIN indexed ON id = row >> {_POSITION_BITS} ORDER BY score DESC, url, position",
            {"any": " OR ".join(quoted), "literal": literal},
        ).fetchall()
