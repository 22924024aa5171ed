"""Changes several files as one, even if the process is killed halfway.

The plan is saved first. Then each new text is written to a draft beside its file, and only then is anything renamed.
So an interrupted plan can be dropped if nothing was renamed yet, and can be finished otherwise.
"""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from parity.errors import ParityError
from parity.model.base import Value, text_hash


class _FileChange(Value, frozen=True):
    """The hashes of a file before and after. They are empty where there is no file."""

    before: str
    after: str


class _JournalPlan(Value, frozen=True):
    """Paths are relative to the journal's folder. The moves come first."""

    moves: dict[str, str]
    files: dict[str, _FileChange]


def _hash(data: bytes | None) -> str:
    return "" if data is None else text_hash(data)


def content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _draft(path: Path) -> Path:
    return path.with_name(f".{path.name}.draft")


def _write_draft(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _draft(path)
    draft.unlink(missing_ok=True)
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if path.exists():
        draft.chmod(path.stat().st_mode)


def replace(path: Path, data: bytes) -> None:
    """Replaces one file atomically, which needs no journal."""
    try:
        _write_draft(path, data)
        _draft(path).replace(path)
    finally:
        _draft(path).unlink(missing_ok=True)


def _exists_exactly(path: Path) -> bool:
    """Whether the path exists in this letter case, even on a disk that ignores case."""
    return path.exists() and any(other.name == path.name for other in path.parent.iterdir())


class Journal:
    """Only `read` is safe without the project's lock. `announce` is called after a plan is saved, before any change."""

    def __init__(self, file: Path, announce: Callable[[], None]) -> None:
        self._file = file
        self._announce = announce

    @property
    def exists(self) -> bool:
        return self._file.exists()

    def apply(self, files: Mapping[Path, bytes | None], moves: Mapping[Path, Path]) -> None:
        plan = _JournalPlan({self._name(old): self._name(new) for old, new in moves.items()}, {})
        texts = {}
        for path, data in files.items():
            name = self._name(path if data is None else path.resolve())
            current = self._path_before_moves(plan, name)
            if (before := content(current)) != data:
                plan.files[name], texts[current] = _FileChange(_hash(before), _hash(data)), data
        if not plan.moves and not plan.files:
            return
        replace(self._file, msgspec.json.encode(plan))
        try:
            self._announce()
            for path, data in texts.items():
                if data is not None:
                    _write_draft(path, data)
            self._finish(plan)
        finally:
            self.recover()

    def recover(self) -> None:
        """Finishes or drops what an interrupted command left."""
        _draft(self._file).unlink(missing_ok=True)
        plan = self._plan()
        if plan and self._has_begun(plan):
            self._finish(plan)
        elif plan:
            for name in plan.files:
                with suppress(FileNotFoundError, NotADirectoryError):
                    _draft(self._path_before_moves(plan, name)).unlink()
            self._file.unlink()

    def read(self, path: Path) -> bytes | None:
        """The file as it will be after `recover`."""
        plan = self._plan()
        if not plan or not self._has_begun(plan):
            return content(path)
        if plan.moves:
            raise ParityError("a rename was interrupted, or is still running", hint="parity build finishes it")
        step, data = plan.files.get(self._name(path.resolve())), content(path)
        if not step or _hash(data) != step.before:
            return data
        drafted = content(_draft(path.resolve()))
        return content(path) if drafted is None and step.after else drafted

    def created(self) -> list[Path]:
        """The files that `recover` may add."""
        plan = self._plan()
        return [self._path(name) for name, step in plan.files.items() if not step.before] if plan else []

    def _finish(self, plan: _JournalPlan) -> None:
        for old, new in plan.moves.items():
            if _exists_exactly(self._path(old)):
                self._path(old).rename(self._path(new))
        # Deletions come last, so that nothing is ever only in a draft.
        for name, step in sorted(plan.files.items(), key=lambda item: not item[1].after):
            path = self._path(name)
            untouched = _hash(content(path)) == step.before
            if not step.after and untouched:
                path.unlink()
            elif step.after and _draft(path).exists():
                if not untouched:
                    raise ParityError(
                        "a command was interrupted before it could save this file, which has changed since",
                        file=os.path.relpath(path),
                        hint=f"take what you want from {_draft(path).name} beside it, and delete that",
                    )
                _draft(path).replace(path)
        self._file.unlink()

    def _has_begun(self, plan: _JournalPlan) -> bool:
        if plan.moves:
            return not all(_exists_exactly(self._path(old)) for old in plan.moves)
        return any(_hash(content(self._path(name))) == step.after for name, step in plan.files.items())

    def _plan(self) -> _JournalPlan | None:
        try:
            return msgspec.json.decode(self._file.read_bytes(), type=_JournalPlan)
        except (FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
            return None

    def _path_before_moves(self, plan: _JournalPlan, name: str) -> Path:
        """Where a file is before the moves."""
        path = self._path(name)
        for old, new in plan.moves.items():
            if path.is_relative_to(self._path(new)):
                return self._path(old) / path.relative_to(self._path(new))
        return path

    def _name(self, path: Path) -> str:
        return os.path.relpath(path.parent.resolve() / path.name, self._file.parent.resolve())

    def _path(self, name: str) -> Path:
        return Path(os.path.normpath(self._file.parent.resolve() / name))
