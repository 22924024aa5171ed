"""The caches in `.parity`. A cache that is missing, stale, damaged or read-only costs only time."""

import sqlite3
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from parity import __version__
from parity.documents import boilerplate
from parity.documents.chunks import PageChunks, page_chunks
from parity.documents.page import Page, Passage, SentenceHashes
from parity.model.base import digest
from parity.model.snapshot import StoredText
from parity.storage import disk

_SCHEMA = "CREATE TABLE IF NOT EXISTS pages (key TEXT PRIMARY KEY, squashed TEXT, page BLOB, chunks BLOB);"
_PAGE = msgspec.msgpack.Decoder(tuple[list[Passage], SentenceHashes])
_CHUNKS = msgspec.msgpack.Decoder(PageChunks)
_T = TypeVar("_T")


def text_key(text: StoredText) -> str:
    """Identifies all that a parsed page depends on."""
    return ".".join([text.hash, text.syntax, *map(str, text.furniture), *(f"b{at}" for at in text.boilerplate)])


class PageCache:
    """One peer's parsed pages, in SQLite. With no `root` it is kept in memory, and so trusts no earlier run."""

    def __init__(self, root: Path | None, peer: str) -> None:
        self.root = root
        # Another version may parse differently.
        self._file = f"pages-{peer}-{__version__}.db"

    def __contains__(self, text: StoredText) -> bool:
        return self._row("key", text) is not None

    def page(self, text: StoredText) -> Page | None:
        row = self._row("page, squashed", text)
        return Page(*_PAGE.decode(row[0]), row[1]) if row else None

    def squashed(self, text: StoredText) -> str | None:
        """`Page.squashed`, without the cost of decoding the page."""
        row = self._row("squashed", text)
        return row[0] if row else None

    def chunks(self, text: StoredText) -> PageChunks | None:
        row = self._row("chunks", text)
        return _CHUNKS.decode(row[0]) if row else None

    def add(self, text: StoredText, source: str) -> Page:
        """Parses the source, and stores the result."""
        page = boilerplate.parse(source, text.syntax, text.boilerplate, omitted=text.furniture)
        blobs = map(msgspec.msgpack.encode, [(page.passages, page.hashes), page_chunks(page)])
        self._sql.execute("INSERT OR REPLACE INTO pages VALUES (?, ?, ?, ?)", (text_key(text), page.squashed, *blobs))
        return page

    def keep_only(self, texts: Iterable[StoredText]) -> None:
        keys = set(map(text_key, texts))
        self._sql.execute("BEGIN IMMEDIATE")
        with self._sql:
            unused = [row for row in self._sql.execute("SELECT key FROM pages") if row[0] not in keys]
            self._sql.executemany("DELETE FROM pages WHERE key = ?", unused)
        self._sql.execute("VACUUM")

    def _row(self, columns: str, text: StoredText) -> Any:
        return self._sql.execute(f"SELECT {columns} FROM pages WHERE key = ?", (text_key(text),)).fetchone()

    @cached_property
    def _sql(self) -> sqlite3.Connection:
        for _ in range(2):
            try:
                path = disk.cache_folder(self.root) / self._file if self.root else None
                return _connect(path)
            except (OSError, sqlite3.OperationalError):
                break  # A read-only checkout still works, only slower.
            except sqlite3.DatabaseError:
                if path:
                    path.unlink()
        return _connect(None)


def _connect(path: Path | None) -> sqlite3.Connection:
    # Plain sqlite3 and no ORM, because a search must start quickly.
    sql = sqlite3.connect(path or ":memory:", timeout=disk.LOCK_SECONDS, isolation_level=None, check_same_thread=False)
    sql.execute("PRAGMA synchronous = OFF")
    # So that the parse worker and the command do not wait for each other.
    sql.execute("PRAGMA journal_mode = WAL")
    sql.executescript(_SCHEMA)
    return sql


def cached_file(root: Path, name: str, inputs: object, kind: type[_T], compute: Callable[[], _T]) -> _T:
    """The value in `.parity/<name>` if this version computed it from the same inputs. If not, computes and saves it.

    The file's first line holds a hash of the inputs and a checksum of the rest. So a half-written file is ignored,
    and no lock is needed.
    """
    key = digest(__version__, inputs)

    def first_line(body: bytes) -> bytes:
        return f"{key} {zlib.crc32(body):08x}\n".encode()

    with suppress(OSError, msgspec.DecodeError), (root / disk.CACHE / name).open("rb", buffering=0) as file:
        if file.read(len(first_line(b""))) == first_line(body := file.read()):
            return msgspec.msgpack.decode(body, type=kind)
    value = compute()
    body = msgspec.msgpack.encode(value)
    with suppress(OSError):
        path = disk.cache_folder(root) / name
        path.unlink(missing_ok=True)  # Never write through a symbolic link.
        with path.open("wb") as saved:
            saved.writelines([first_line(body), body])
    return value
