"""Writes that happen whole or not at all, and the locks around them."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from parity.errors import ParityError

LOCK_SECONDS = 600


def write_all(files: Mapping[Path, str]) -> None:
    """Replaces the files only once all of them are safely on disk, so a full disk changes none."""
    staged: dict[Path, Path] = {}
    try:
        for link, text in files.items():
            path, data = link.resolve(), text.encode()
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
