"""Loads and validates a project's files, each when it is first needed."""

import os
import posixpath
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from parity.errors import ParityError, suggest
from parity.model.findings import Finding, KeyPath
from parity.model.ids import id_problem
from parity.model.peers import Peer, peer_file
from parity.model.rows import (
    ACCEPTED_FILE,
    ROWS_FILE,
    TOPICS_FILE,
    Acceptance,
    AcceptedFile,
    Row,
    RowsFile,
    Topic,
    TopicsFile,
)
from parity.model.settings import Settings
from parity.project.find import PYPROJECT, SETTINGS_FILE
from parity.project.toml.file import TomlFile
from parity.project.toml.locate import line_of
from parity.storage import disk

ID_HINT = "use letters, digits, '-', '_' and '.', beginning and ending with a letter or digit"


def parse_peer(file: TomlFile) -> Peer:
    data = file.data()
    readings = data.get("readings")
    for reading in readings.values() if isinstance(readings, dict) else ():
        if isinstance(reading, dict) and isinstance(reading.get("verdict"), str):
            reading["verdict"] = reading["verdict"].strip().lower()
    return file.convert(data, Peer)


class Project:
    """A project's files, cached when first read. After an edit, create a new `Project`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._files: dict[str, TomlFile] = {}
        self._peers: dict[str, Peer] = {}

    def file(self, name: str) -> TomlFile:
        if name not in self._files:
            self._files[name] = TomlFile.read(self.root, name)
        return self._files[name]

    def line(self, name: str, key: KeyPath) -> int:
        return line_of(self.file(name).text, key)

    def located(self, findings: Iterable[Finding]) -> tuple[Finding, ...]:
        """Returns the findings with their line numbers, errors first."""
        placed = (replace(item, line=self.line(item.file, item.key)) if item.key else item for item in findings)
        return tuple(sorted(placed, key=lambda item: (item.severity != "error", item.file, item.line)))

    @cached_property
    def settings(self) -> Settings:
        own = (self.root / SETTINGS_FILE).is_file()
        file = self.file(SETTINGS_FILE if own else PYPROJECT)
        key = () if own else ("tool", "parity")
        settings = file.convert(file.data() if own else file.data()["tool"]["parity"], Settings, key)
        root, workdir = self.root.resolve(), (self.root / settings.workdir).resolve()
        if Path(settings.workdir).is_absolute() or not workdir.is_dir():
            raise file.error((*key, "workdir"), "workdir must name a folder", 'give a relative path, such as ".."')
        for name in ("site", "readme"):
            given = Path(getattr(settings, name))
            path = (self.root / given).resolve()
            inside = path.is_relative_to(root) or path.is_relative_to(workdir)
            if not inside or given.is_absolute() or (name == "site" and path in (root, workdir)):
                raise file.error((*key, name), f"{name} must lie inside the project", "give a relative path")
        return settings

    @cached_property
    def workdir(self) -> Path:
        """The folder of the product's own code, in which witnesses are named and run."""
        return Path(os.path.normpath(self.root / self.settings.workdir))

    @cached_property
    def pyproject(self) -> dict[str, Any]:
        return self.file(posixpath.normpath(f"{self.settings.workdir}/{PYPROJECT}")).data()

    @property
    def name(self) -> str:
        # Never use the folder's name: it differs between clones, and the site must not.
        return self.settings.name or str(self.pyproject.get("project", {}).get("name", "ours"))

    @cached_property
    def rows(self) -> dict[str, Row]:
        file = self.file(ROWS_FILE)
        rows = file.convert(file.data(), RowsFile).rows
        seen: dict[str, str] = {}
        for name in rows:
            if problem := id_problem(name, [seen[name.lower()]] if name.lower() in seen else []):
                raise file.error(("rows", name), problem, ID_HINT)
            seen[name.lower()] = name
        return rows

    @cached_property
    def topics(self) -> dict[str, Topic]:
        file = self.file(TOPICS_FILE)
        return file.convert(file.data(), TopicsFile).topics

    @cached_property
    def accepted(self) -> tuple[Acceptance, ...]:
        file = self.file(ACCEPTED_FILE)
        return file.convert(file.data(), AcceptedFile).accepted

    @cached_property
    def peer_ids(self) -> list[str]:
        files = disk.listed(self.root, self.root / "peers")
        names = sorted(path.stem for path in files if path.suffix == ".toml" and not path.name.startswith("."))
        for position, name in enumerate(names):
            if problem := id_problem(name, names[:position]):
                raise ParityError(problem, file=peer_file(name), line=1, hint=f"rename the file: {ID_HINT}")
        return names

    def peer(self, name: str) -> Peer:
        if name not in self.peer_ids:
            otherwise = f"parity add peer {name} SOURCE"
            raise ParityError(f"unknown peer {name!r}", hint=suggest(name, self.peer_ids, otherwise))
        if name not in self._peers:
            self._peers[name] = parse_peer(self.file(peer_file(name)))
        return self._peers[name]

    def row(self, name: str) -> Row:
        if name not in self.rows:
            otherwise = f"parity add row {name} --description TEXT"
            raise ParityError(f"unknown row {name!r}", hint=suggest(name, self.rows, otherwise))
        return self.rows[name]


@contextmanager
def editing(root: Path) -> Iterator[Project]:
    """Opens the project under its lock, so that no other command's change is lost."""
    with disk.locked(root):
        yield Project(root)
