"""Stores a snapshot while it is being read. One rename publishes it, and an interrupted read can resume it."""

import datetime
import errno
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec.structs import replace

from parity.documents.boilerplate import EdgeBlocks, content_of, edges, positions
from parity.documents.sketch import sketch
from parity.model.addresses import parts
from parity.model.base import digest, text_hash
from parity.model.snapshot import Entry, Kind, Manifest, StoredText
from parity.storage import disk
from parity.storage.snapshots import MANIFEST, PAGES, SnapshotStore, to_json

_UNSAFE = re.compile(r"[^a-z0-9_.-]+")
_DEVICE = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)")
# Coding agents take files of these names as instructions, in any folder.
_INSTRUCTIONS = ("agents.md", "claude.md", "gemini.md", "skill.md")
# Windows allows 260 characters for the whole path, with the checkout's and the snapshot's folders.
_MAX_PATH = 110
# Called for each new text, with its path now and its path once the snapshot is published.
OnText = Callable[[StoredText, Path, Path], None]


def file_name(url: str, suffix: str = ".md") -> str:
    """The address itself, if it is a safe path. Otherwise a safe form of it, with `@` and a hash of the address."""
    scheme, host, path, query = parts(url)
    segments = [host, *path.split("/")[1:]] if scheme else path.split("/")
    *folders, leaf = segments if len(segments) > 1 else [*segments, ""]
    safe = [_safe_folder(name) for name in folders[:6]]
    plain = safe[1:] == folders[1:] and _safe_name(leaf) == leaf and leaf.endswith(suffix) and leaf not in _INSTRUCTIONS
    if not plain or query or len("/".join([*safe, leaf])) > _MAX_PATH:
        leaf = f"{_safe_name(leaf).removesuffix(suffix)}@{digest(url, length=12)}{suffix}"
    while len("/".join([*safe, leaf])) > _MAX_PATH and safe:
        safe.pop()
    return "/".join([*safe, leaf])


def _safe_folder(name: str) -> str:
    # A folder must not take a name that a page could need.
    safe = _safe_name(name)[:30].rstrip(".")
    return f"{safe}_" if not safe or name.lower().endswith((".md", ".txt")) else safe


def _safe_name(name: str) -> str:
    name = _UNSAFE.sub("-", name.lower())[:60].strip(".") or "index"
    return f"_{name}" if _DEVICE.match(name) else name


class SavedPage(msgspec.Struct):
    """A line of the journal: a page that need not be fetched again, and the links that its text lacks."""

    entry: Entry
    links: list[str]


class PendingSnapshot:
    """Needs the peer's read lock. `purpose` identifies the read: only a read with the same one is resumed."""

    def __init__(self, store: SnapshotStore, date: datetime.date, purpose: str, on_text: OnText) -> None:
        self._on_text = on_text
        self.store = store
        self.date = date
        self.id = store.free_id(date.isoformat())
        earlier = [name for name in store.ids() if name[:10] <= date.isoformat()]
        previous = store.manifest(earlier[-1]) if earlier else None
        # Nothing from an edited manifest may reach a new one, whose digest would be valid.
        self.previous = previous if previous and previous.signed() == previous else None
        self._stored = {text.hash: text for text in (self.previous.texts if self.previous else ())}
        self._home = disk.cache_folder(store.root) / "reads" / store.peer
        self._folder = self._home / "snapshot"
        self._journal = self._home / f"{purpose}.jsonl"
        self._written: dict[str, str] = {}
        self._used_names: set[str] = set()
        self._edges: dict[str, EdgeBlocks] = {}
        self.saved = self._resume()

    def _resume(self) -> dict[str, SavedPage]:
        saved = {}
        for line in self._journal.read_bytes().splitlines() if self._journal.exists() else ():
            try:
                item = msgspec.json.decode(line, type=SavedPage)
            except (msgspec.DecodeError, UnicodeError):
                continue  # The interruption cut this line short.
            text = item.entry.text
            if text and 0 <= (self.date - text.date).days <= 1 and (located := self._locate(text)):
                saved[item.entry.url] = SavedPage(replace(item.entry, text=located), item.links)
        if not saved:
            self.discard()
        return saved

    def _locate(self, text: StoredText) -> StoredText | None:
        name = text.file.partition("/")[2]
        path = self._folder / name
        if path.is_file() and text_hash(path.read_bytes()) == text.hash:
            self._written[text.hash] = f"{self.id}/{name}"
            self._used_names.add(name)
            return replace(text, file=self._written[text.hash])
        return text if self.store.text(text) is not None else None

    def add(self, url: str, content: str, kind: Kind, syntax: str = "markdown") -> StoredText:
        data = content.encode(errors="replace")
        sha = text_hash(data)
        if sha in self._stored and self.store.text(self._stored[sha]) is not None:
            file = self._stored[sha].file
        elif sha in self._written:
            file = self._written[sha]
        else:
            suffix = ".md" if syntax == "markdown" and kind != "index" else ".txt"
            name = f"{PAGES}/{file_name(url, suffix)}"
            if name in self._used_names:
                name = f"{PAGES}/{file_name(f'{url}?{sha}', suffix)}"
            path = self._folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            self._used_names.add(name)
            file = self._written[sha] = f"{self.id}/{name}"
        text = StoredText(sha, file, self.date, kind, syntax)
        if kind in ("page", "changelog"):
            # The site's boilerplate is known for sure only at the end, but seldom changes.
            self._edges[sha] = edges(content)
            boilerplate = positions(content, self._edges[sha], self.previous.furniture if self.previous else ())
            text = replace(text, sketch=sketch(content_of(content).encode(errors="replace")), boilerplate=boilerplate)
        if sha in self._written:
            self._on_text(text, self._folder / file.partition("/")[2], self.store.folder / file)
        return text

    def text(self, text: StoredText) -> str | None:
        snapshot, _, name = text.file.partition("/")
        return (self._folder / name).read_bytes().decode() if snapshot == self.id else self.store.text(text)

    def edges(self, text: StoredText) -> EdgeBlocks:
        """Those of most pages were found while others were still being downloaded."""
        return self._edges.get(text.hash) or edges(self.text(text) or "")

    def note(self, entry: Entry, links: list[str]) -> None:
        self._home.mkdir(parents=True, exist_ok=True)
        with self._journal.open("ab") as journal:
            journal.write(b"\n" + msgspec.json.encode(SavedPage(entry, links)))

    def publish(self, manifest: Manifest) -> None:
        used = {text.file for text in manifest.texts}
        # Delete the files of an interrupted read that this one did not use.
        for parent, _, names in os.walk(self._folder):
            folder = Path(parent).relative_to(self._folder).as_posix()
            for name in (name for name in names if f"{self.id}/{folder}/{name}" not in used):
                Path(parent, name).unlink()
        disk.write(self._folder / MANIFEST, to_json(manifest))
        _move(self._folder, self.store.folder / self.id)
        self.discard()

    def discard(self) -> None:
        shutil.rmtree(self._home, ignore_errors=True)


def _move(source: Path, target: Path) -> None:
    try:
        source.rename(target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        # .parity is on another disk, as CI caches can be.
        incoming = target.with_name(".incoming.draft")
        shutil.rmtree(incoming, ignore_errors=True)
        shutil.copytree(source, incoming)
        incoming.rename(target)
