"""Finds the project for a command: in or above the current folder, or elsewhere in its repository."""

import os
from pathlib import Path

from parity.errors import ParityError
from parity.project.toml.file import TomlFile
from parity.storage.git import git, top_of_repository

SETTINGS_FILE = "parity.toml"
PYPROJECT = "pyproject.toml"
_DEMO = "parity-demo"


def has_settings(folder: Path) -> bool:
    if (folder / SETTINGS_FILE).is_file():
        return True
    pyproject = TomlFile.read(folder, PYPROJECT)
    return "parity" in pyproject.text and "parity" in pyproject.data().get("tool", {})


def find_root(start: Path) -> Path:
    if root := existing_root(start):
        return root
    message = f"no {SETTINGS_FILE} in this folder, above it or in its repository"
    raise ParityError(message, hint="parity init, or parity demo to look around")


def existing_root(start: Path) -> Path | None:
    if above := next((folder for folder in (start, *start.parents) if has_settings(folder)), None):
        return above
    found = _other_projects(start)
    # Otherwise use only a project below this folder, so that one package never edits another's table.
    roots = projects_for(start, found) or [root for root in found if root.is_relative_to(start) and root.name != _DEMO]
    if len(roots) > 1:
        names = sorted(Path(os.path.relpath(root, start)).as_posix() for root in roots)
        raise ParityError(f"there are several projects here: {', '.join(names)}", hint=f"cd {names[0]}, or to another")
    return roots[0] if roots else None


def projects_for(folder: Path, roots: list[Path] | None = None) -> list[Path]:
    """Returns the projects elsewhere whose `workdir` contains this folder."""
    candidates = _other_projects(folder) if roots is None else roots
    workdirs = {root: str(TomlFile.read(root, SETTINGS_FILE).data().get("workdir", ".")) for root in candidates}
    return [root for root, workdir in workdirs.items() if folder.is_relative_to((root / workdir).resolve())]


def _other_projects(start: Path) -> list[Path]:
    if top := top_of_repository(start):
        names = git(top, "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", f"*/{SETTINGS_FILE}")
        return sorted({(top / name).parent for name in (names or "").split("\0") if (top / name).is_file()})
    # Outside a repository, a nearby project counts only if its `workdir` contains this folder.
    nearby = (path for depth in ("*", "*/*") for path in start.glob(f"{depth}/{SETTINGS_FILE}"))
    return projects_for(start, [path.parent for path in nearby if "workdir" in path.read_text(errors="replace")])
