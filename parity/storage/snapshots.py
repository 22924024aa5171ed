"""Reads and writes one peer's folder under snapshots/."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec

from parity.errors import ParityError
from parity.model.base import FORMAT, Stored, text_hash
from parity.model.results import History, ResultsFile
from parity.model.snapshot import Manifest, StoredText, snapshot_order
from parity.storage import conflicts, disk, journal
from parity.storage.git import conflict_line

MANIFEST = "manifest.json"
RESULTS = "results.json"
HISTORY = "history.json"
DRAFTS = "drafts.jsonl"
PAGES = "pages"
KNOWN = "known"

_ID = re.compile(r"(\d{4}-\d\d-\d\d)(?:\.(\d+))?")
_IGNORE = {
    True: "# commit_text = true: commit every page, whatever other rules say about its name.\n!*\n.*.draft\n",
    False: f"# commit_text = false: the peer's text stays out of git.\n/*/{PAGES}/\n.*.draft\n",
}
ATTRIBUTES = "# Stored text is checked by hash, so git must not convert its line ends.\n* -text linguist-generated\n"
_Record = TypeVar("_Record", bound=Stored)


class _Versioned(msgspec.Struct):
    format: int = 1


class _DamagedFile(ParityError):
    """A file that cannot be decoded."""


def to_json(record: Stored) -> str:
    """One line for each entry, so that a pull request shows which ones changed."""
    encode = msgspec.json.encode
    fields = []
    for name, value in msgspec.to_builtins(record).items():
        if isinstance(value, list | tuple) and value:
            body = b"[\n  " + b",\n  ".join(map(encode, value)) + b"\n ]"
        elif isinstance(value, dict) and value:
            body = b"{\n  " + b",\n  ".join(encode(key) + b": " + encode(value[key]) for key in sorted(value)) + b"\n }"
        else:
            body = encode(value)
        fields.append(b" " + encode(name) + b": " + body)
    return (b"{\n" + b",\n".join(fields) + b"\n}\n").decode()


class SnapshotStore:
    def __init__(self, root: Path, peer: str) -> None:
        self.root = root
        self.peer = peer
        self.folder = root / "snapshots" / peer
        self._manifests: dict[str, Manifest] = {}

    def relative(self, *names: str) -> str:
        return "/".join(("snapshots", self.peer, *names))

    def ids(self) -> list[str]:
        """The snapshots, oldest first."""
        names = [path.name for path in self.folder.iterdir()] if self.folder.is_dir() else []
        present = (name for name in names if _ID.fullmatch(name) and (self.folder / name / MANIFEST).is_file())
        return sorted(present, key=snapshot_order)

    def free_id(self, day: str) -> str:
        taken = [snapshot_order(path.name)[1] for path in self.folder.glob(f"{day}*") if _ID.fullmatch(path.name)]
        return f"{day}.{max(taken) + 1}" if taken else day

    def manifest(self, snapshot: str) -> Manifest:
        if snapshot not in self._manifests:
            manifest = self._load(f"{snapshot}/{MANIFEST}", Manifest)
            if manifest.id != snapshot:
                message = f"this is the manifest of {manifest.id}, in a folder of another name"
                raise ParityError(
                    message, file=self.relative(snapshot, MANIFEST), line=3, hint="rename the folder back"
                )
            self._manifests[snapshot] = manifest
        return self._manifests[snapshot]

    def has(self, text: StoredText) -> bool:
        return os.path.isfile(f"{self.folder}/{text.file}")  # noqa: PTH113 (called for every page; Path is slow)

    def data(self, file: str) -> bytes | None:
        return journal.content(self.folder / file)

    def text(self, text: StoredText) -> str | None:
        """The stored text, if it is on disk and unchanged."""
        data = self.data(text.file)
        return data.decode() if data is not None and text_hash(data) == text.hash else None

    def text_files(self) -> Iterator[str]:
        """The stored pages, and the sets of known sentences."""
        for folder in (*(f"{snapshot}/{PAGES}" for snapshot in self.ids()), KNOWN):
            for path in sorted((self.folder / folder).rglob("*")):
                if path.is_file():
                    yield path.relative_to(self.folder).as_posix()

    def remove_text(self, file: str) -> None:
        path = self.folder / file
        path.unlink()
        for folder in path.parents:
            if any(folder.iterdir()):
                break
            folder.rmdir()

    def known_file(self, name: str) -> Path:
        return self.folder / KNOWN / f"{name}.txt"

    def known(self, name: str) -> str | None:
        data = disk.read(self.root, self.known_file(name)) if name.isalnum() else None
        return None if data is None else data.decode("ascii", "replace")

    def results(self) -> ResultsFile:
        ours, *others = self.result_sides
        for other in others:
            ours = ResultsFile(FORMAT, other.readings | ours.readings, other.matches | ours.matches)
        return ours

    @cached_property
    def result_sides(self) -> list[ResultsFile]:
        """Both sides, if the file holds a merge conflict. A damaged file counts as empty: results can be recomputed."""
        with suppress(FileNotFoundError, msgspec.DecodeError, UnicodeError):
            try:
                return [self._load(RESULTS, ResultsFile)]
            except _DamagedFile:
                return conflicts.results(self._bytes(RESULTS).decode())
        return [ResultsFile(FORMAT)]

    def history(self) -> History:
        try:
            return self._load(HISTORY, History)
        except FileNotFoundError:
            return History(FORMAT)

    def records(self, results: ResultsFile, history: History, *, commit_text: bool) -> dict[Path, str]:
        """The files to write for these records."""
        files = {self.folder / RESULTS: to_json(results), self.folder / HISTORY: to_json(history)}
        return files | {self.folder / ".gitignore": _IGNORE[commit_text]}

    def prepare(self, *, commit_text: bool) -> None:
        """Writes git's rules for stored text, before any text is stored."""
        disk.write(self.folder / ".gitignore", _IGNORE[commit_text])
        attributes = self.folder.parent / ".gitattributes"
        if not attributes.exists():
            disk.write(attributes, ATTRIBUTES)

    def _bytes(self, name: str) -> bytes:
        data = disk.read(self.root, self.folder / name)
        return (self.folder / name).read_bytes() if data is None else data

    def _load(self, name: str, kind: type[_Record]) -> _Record:
        data, file = self._bytes(name), self.relative(name)
        try:
            if (version := msgspec.json.decode(data, type=_Versioned).format) > FORMAT:
                raise ParityError(f"format {version} is from a newer parity", file=file, line=2, hint="upgrade parity")
            return msgspec.json.decode(data, type=kind)
        except (msgspec.DecodeError, UnicodeError) as error:
            if line := conflict_line(data.decode(errors="replace")):
                raise _DamagedFile(
                    "this file holds a merge conflict", file=file, line=line, hint="parity build"
                ) from None
            offset = re.search(r"\(byte (\d+)\)", str(error))
            line = data.count(b"\n", 0, int(offset[1])) + 1 if offset else 1
            raise _DamagedFile(str(error), file=file, line=line, hint=f"git checkout HEAD -- {file}") from None
