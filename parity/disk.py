"""Writes that happen whole or not at all, and the locks around them."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from parity.errors import ParityError

LOCK_SECONDS = 600


class Undo:
    """The writes of one sitting, which can be taken back, newest first."""

    def __init__(self) -> None:
        # For each write, its files as they were and as it left them.
        self.writes: list[dict[Path, tuple[bytes | None, bytes]]] = []

    def take_back(self, root: Path) -> None:
        with locked(root):
            if not self.writes:
                raise ParityError("there is nothing to undo", hint="only what was saved in this sitting can be undone")
            files = self.writes[-1]
            if any(not path.is_file() or path.read_bytes() != after for path, (_, after) in files.items()):
                raise ParityError("the files have changed since, so it cannot be undone", hint="mark the cell again")
            _replace_all({path: before for path, (before, _) in files.items() if before is not None})
            for path in (path for path, (before, _) in files.items() if before is None):
                path.unlink()
            self.writes.pop()


def write_all(files: Mapping[Path, str], undo: Undo | None = None) -> None:
    encoded = {path: text.encode() for path, text in files.items()}
    before = {path: path.read_bytes() if path.is_file() else None for path in files} if undo else {}
    _replace_all(encoded)
    if undo:
        undo.writes.append({path: (before[path], encoded[path]) for path in files})


def _replace_all(files: Mapping[Path, bytes]) -> None:
    """Replaces the files only once all of them are safely on disk, so a full disk changes none."""
    staged: dict[Path, Path] = {}
    try:
        for link, data in files.items():
            path = link.resolve()
            if path.is_file() and path.read_bytes() == data:
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = staged[path] = path.with_name(f".{path.name}.draft")
            draft.unlink(missing_ok=True)
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                draft.chmod(path.stat().st_mode)
        for path, draft in staged.items():
            draft.replace(path)
    finally:
        for draft in staged.values():
            draft.unlink(missing_ok=True)


def write(path: Path, text: str) -> None:
    write_all({path: text})


def cache_folder(root: Path) -> Path:
    """The project's `.parity` folder, which hides itself from git."""
    folder = root / ".parity"
    ignore = folder / ".gitignore"
    if not ignore.exists():
        folder.mkdir(exist_ok=True)
        ignore.write_text("*\n")
    return folder


@contextmanager
def locked(root: Path, name: str = "project") -> Iterator[None]:
    """Holds a lock that the operating system frees if the process dies."""
    from filelock import FileLock, Timeout

    lock = FileLock(cache_folder(root) / f"{name}.lock", timeout=LOCK_SECONDS)
    try:
        lock.acquire()
    except Timeout:
        raise ParityError("another parity command is still at work here", hint="try again when it ends") from None
    try:
        yield
    finally:
        lock.release()
