"""Tells the files that `build` wrote from others, and whether they are still as it wrote them.

Rendering a large site takes longer than all the rest of `check`. So `build` records one hash of what it rendered from,
and of what it wrote. While both are unchanged, rendering again would give the same files.
"""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

FINGERPRINT_FILE = "parity.fingerprint"
# These cannot hold a comment.
WITHOUT_NOTICE = ("matrix.json", "matrix.csv", FINGERPRINT_FILE)
FOLDERS = ("rows", "peers", "comparisons", "evidence")


def generated_notice(name: str) -> str:
    """The comment that ends each generated file. It names the file, so a user's copy is not mistaken for ours."""
    notice = f"{name.replace('--', '-_')} is written by `parity build`. Edits will be lost."
    return f"// {notice}" if name.endswith(".js") else f"<!-- {notice} -->"


def fingerprint(inputs: Iterable[object], files: Iterable[tuple[str, bytes]]) -> str:
    """The text of the fingerprint file. `files` are the site's other files, by name, in any order."""
    hashes = [hashlib.sha256(msgspec.json.encode(item)).hexdigest() for item in inputs]
    hashes += sorted(f"{name} {hashlib.sha256(data).hexdigest()}" for name, data in files)
    return f"{hashlib.sha256(' '.join(hashes).encode()).hexdigest()}\n"


def is_current(folder: Path, inputs: Iterable[object]) -> bool:
    """Whether the folder has just the files that were rendered from these inputs, unchanged."""
    file = folder / FINGERPRINT_FILE
    return file.is_file() and file.read_bytes().split() == fingerprint(inputs, _own_files(folder)).encode().split()


def _own_files(folder: Path) -> Iterator[tuple[str, bytes]]:
    for prefix in ("", *(f"{name}/" for name in FOLDERS)):
        for path in (folder / prefix).glob("*"):
            name = prefix + path.name
            if name != FINGERPRINT_FILE and path.is_file():
                data = path.read_bytes()
                if name in WITHOUT_NOTICE or data.rfind(generated_notice(name).encode(errors="replace")) >= 0:
                    # Line ends that git converted are not an edit.
                    yield name, data.replace(b"\r\n", b"\n") if b"\r" in data else data
