"""Atomic writes to a project's files, and the locks around them."""

import codecs
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TypeVar

from parity.errors import ParityError
from parity.storage import journal

LOCK_SECONDS = 600
CACHE = ".parity"
# It exists only during a write. It is not in the cache folder, which must always be safe to delete.
JOURNAL = ".parity-journal"
_LAST_WRITE = "last-write"
_UTF16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_T = TypeVar("_T")

# The journal of the project whose lock is held.
_journal: ContextVar[journal.Journal] = ContextVar("journal")


class UndoLog:
    """The writes of one interactive command, which can be undone, newest first."""

    def __init__(self) -> None:
        # For each write, the content of its files before and after.
        self.writes: list[dict[Path, tuple[bytes | None, bytes | None]]] = []

    def undo_last(self, root: Path) -> None:
        with locked(root):
            if not self.writes:
                raise ParityError("there is nothing to undo", hint="only what this command saved can be undone")
            files = self.writes[-1]
            if any(journal.content(path) != after for path, (_, after) in files.items()):
                raise ParityError(
                    "cannot undo: the files have changed since they were saved", hint="mark the cell again"
                )
            write_all({path: before for path, (before, _) in files.items()})
            self.writes.pop()


def write_all(
    files: Mapping[Path, str | bytes | None], undo: UndoLog | None = None, *, moves: Mapping[Path, Path] | None = None
) -> None:
    """Writes all the files or none. Needs the project's lock. The content None deletes a file.

    `moves` renames files or folders first, if they exist, so `files` has the new paths. Moves cannot be undone.
    """
    moves = {old: new for old, new in (moves or {}).items() if old.exists()}
    for old, new in moves.items():
        if new.exists() and not new.samefile(old):
            raise ParityError(f"cannot move {old.name} here, as this path exists", file=str(new), hint="move it away")
    encoded = {path: None if text is None else _encoded(path, text) for path, text in files.items()}
    before = {path: journal.content(path) for path in files} if undo else {}
    _journal.get().apply(encoded, moves)
    if undo:
        undo.writes.append({path: (before[path], encoded[path]) for path in files})


def write(path: Path, text: str | bytes) -> None:
    data = _encoded(path, text)
    if journal.content(path) != data:
        journal.replace(path.resolve(), data)


def _encoded(path: Path, text: str | bytes) -> bytes:
    """UTF-8, unless the text has kept the byte order mark of a file in UTF-16."""
    if isinstance(text, bytes):
        return text
    mark = (journal.content(path) or b"")[:2] if text.startswith("\ufeff") else b""
    return text.encode(_UTF16.get(mark, "utf-8"))


def read_consistently(root: Path, read_project: Callable[[], _T]) -> _T:
    """Calls a function that only reads, so that it sees the state before or after any other command's write.

    It takes no lock, so it works in a read-only folder and holds nobody up. Only if a write came between does it wait
    for the lock, and call the function again.
    """
    last_write = root / CACHE / _LAST_WRITE
    before = journal.content(last_write)
    if not _project_journal(root).exists:
        try:
            result = read_project()
        except Exception:
            if journal.content(last_write) == before:
                raise
        else:
            if journal.content(last_write) == before:
                return result
    with _lock(root, "project"):
        return read_project()


def read(root: Path, path: Path) -> bytes | None:
    """A project's file, or None. Sees all or none of an interrupted write, and changes nothing on disk."""
    return _project_journal(root).read(path)


def listed(root: Path, folder: Path) -> list[Path]:
    """The files in a project's folder, as `read` sees them."""
    names = {path.name for path in _project_journal(root).created() if path.parent == folder.resolve()}
    names |= {path.name for path in folder.glob("*")}
    return [folder / name for name in sorted(names) if read(root, folder / name) is not None]


def _project_journal(root: Path) -> journal.Journal:
    def announce() -> None:
        (cache_folder(root) / _LAST_WRITE).write_bytes(os.urandom(8))

    of_older_release = root / CACHE / "journal.json"
    return journal.Journal(of_older_release if of_older_release.exists() else root / JOURNAL, announce)


def cache_folder(root: Path) -> Path:
    """The project's `.parity` folder, which hides itself from git."""
    folder = root / CACHE
    ignore = folder / ".gitignore"
    if not ignore.exists():
        folder.mkdir(parents=True, exist_ok=True)
        ignore.write_text("*\n")
    return folder


@contextmanager
def locked(root: Path, name: str = "project") -> Iterator[None]:
    """Holds a lock that the system frees if the process dies. Taking the project's lock also recovers its journal."""
    with _lock(root, name):
        if name != "project":
            yield
            return
        _project_journal(root).recover()
        token = _journal.set(_project_journal(root))
        try:
            yield
        finally:
            _journal.reset(token)


@contextmanager
def _lock(root: Path, name: str) -> Iterator[None]:
    from filelock import FileLock, Timeout

    lock = FileLock(cache_folder(root) / f"{name}.lock", timeout=LOCK_SECONDS)
    try:
        lock.acquire()
    except Timeout:
        raise ParityError(
            "another parity command is still running in this project", hint="try again when it ends"
        ) from None
    try:
        yield
    finally:
        lock.release()
