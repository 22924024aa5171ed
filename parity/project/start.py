"""What a new project consists of, where it goes, and what the repository's other tools must be told."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from parity.errors import ParityError
from parity.model.rows import ROWS_FILE
from parity.project.find import PYPROJECT, SETTINGS_FILE, has_settings, projects_for
from parity.project.load import Project
from parity.project.toml.edit import TomlEditor
from parity.project.toml.file import TomlFile
from parity.storage.git import top_of_repository

# Their bytes are checked, so no formatter or spelling check may touch them.
_FOLDERS = ("peers", "site", "snapshots")
_RUFF = '# Stored text is checked by hash, so ruff must not format it.\nexclude = ["*"]\nforce-exclude = true\n'
_IGNORED = (
    "# For tools that read no other .gitignore, such as hatchling. Each peer's own says what git commits.",
    ".parity/",
    "**/snapshots/*/20[0-9][0-9]-*/pages/",
)
# What setuptools does not take for a package, or for a module, when it looks for them by itself.
_NO_PACKAGES = re.compile(
    r"[._].*|ci|bin|debian|docs?|documentation|manpages|news|newsfragments|changelog|(?:unit_)?tests?|examples?"
    r"|scripts|tools|utils?|python|build|dist|v?env|requirements|tasks|fabfile|site_scons|benchmarks?|exercises?|htmlcov"
)
_NO_MODULES = re.compile(r"setup|conftest|noxfile|toxfile|pavement|dodo|conanfile|manage|[Ss][Cc]onstruct")
ATTRIBUTES = "# Stored text is checked by hash, so git must not convert its line ends.\n* -text linguist-generated\n"
_ROWS = """\
# One row for each capability. Add them with `parity add row`, or by hand:
#
# [rows.scheduled-runs]
# description = "Runs a saved task on a timetable, with nobody present."
# terms = ["schedule", "cron", "recurring"]
# witness = ["tests/test_schedule.py::test_fires_on_time"]

format = 1
"""


def _tool_files(workdir: Path, root: Path) -> dict[Path, str]:
    """What can be said in files of parity's own, or by adding lines to git's."""
    ruff = root / "snapshots/.ruff.toml"
    ignoring = next((folder for folder in _up_to_top(workdir) if (folder / ".gitignore").is_file()), workdir)
    return (
        ({} if ruff.exists() else {ruff: _RUFF})
        | _extended(root / ".gitattributes", "snapshots/** -text")
        | _extended(ignoring / ".gitignore", *_IGNORED)
    )


def _up_to_top(folder: Path) -> list[Path]:
    top = top_of_repository(folder) or folder
    return [above for above in (folder, *folder.parents) if above.is_relative_to(top)]


def _extended(path: Path, *lines: str) -> dict[Path, str]:
    file = TomlFile.read(path.parent, path.name)
    if lines[-1] in file.text:
        return {}
    return {path: file.newline.join([*file.text.splitlines(), *lines, ""])}


def _tool_notes(workdir: Path, root: Path) -> Iterator[str]:
    """What only the other tools' own settings can say. parity does not edit those."""
    pyproject = TomlFile.read(workdir, PYPROJECT).data()
    yield from _setuptools(workdir, root, pyproject)
    top = _up_to_top(workdir)[-1]
    hooks = top / ".pre-commit-config.yaml"
    if hooks.is_file() and not _mentions(hooks, "snapshots"):
        pattern = "|".join(map(re.escape, _folders(root, top)))
        yield f"pre-commit's hooks would rewrite checked files. Add to {hooks.name}:\n  exclude: ^({pattern})/"
    if (pyproject or top_of_repository(workdir)) and "snapshots" not in str(pyproject.get("tool", {}).get("codespell")):
        folders = _folders(root, workdir)
        skipped = ",".join(f"{start}{name}/*" for name in folders for start in ("", "./"))
        yield (
            f"keep spelling checks, and formatters other than ruff, out of {', '.join(folders)}.\n"
            f"  For Prettier, add those folders to .prettierignore. For codespell, add to {PYPROJECT}:\n"
            f'  [tool.codespell]\n  skip = "{skipped}"'
        )


def _mentions(path: Path, *words: str) -> bool:
    return path.is_file() and any(word.encode() in path.read_bytes() for word in words)


def _folders(root: Path, start: Path) -> list[str]:
    return [Path(os.path.relpath(root / name, start)).as_posix() for name in _FOLDERS]


def _setuptools(workdir: Path, root: Path, pyproject: dict[str, Any]) -> Iterator[str]:
    """In a flat layout it takes every folder for a package, and refuses to build once there are two."""
    own = {name.partition("/")[0] for name in _folders(root, workdir)} | ({"witnesses"} if root == workdir else set())
    if not any(map(_is_package, own)) or not _looks_for_packages(workdir, pyproject):
        return
    found = sorted(path for path in workdir.iterdir() if path.name not in own and _is_package(path.stem))
    packages = [f"{path.name}*" for path in found if path.is_dir() and _is_package(path.name)]
    modules = [path.stem for path in found if path.suffix == ".py" and not _NO_MODULES.fullmatch(path.stem)]
    table, key = ("packages.find", "include") if packages else ("", "py-modules")
    header = f"tool.setuptools.{table}".rstrip(".")
    yield (
        f"setuptools would take parity's folders for packages, and `pip install` would fail. Add to {PYPROJECT}:\n"
        f"  [{header}]\n  {key} = {json.dumps(packages or modules)}"
    )


def _is_package(name: str) -> bool:
    return name.isidentifier() and not _NO_PACKAGES.fullmatch(name)


def _looks_for_packages(workdir: Path, pyproject: dict[str, Any]) -> bool:
    scripts = [workdir / name for name in ("setup.py", "setup.cfg")]
    backend = pyproject.get("build-system", {}).get("build-backend", "setuptools")
    is_built = "project" in pyproject or "build-system" in pyproject or scripts[0].is_file()
    is_told = {"packages", "py-modules", "package-dir"} & set(pyproject.get("tool", {}).get("setuptools", {})) or any(
        _mentions(script, "packages", "py_modules", "package_dir") for script in scripts
    )
    return is_built and backend.startswith("setuptools") and not is_told and not (workdir / "src").is_dir()


@dataclass(frozen=True)
class NewProject:
    """`files` are those that the project at `root` lacks. `notes` say what the user must add for other tools."""

    root: Path
    workdir: Path
    files: dict[Path, str]
    notes: tuple[str, ...]


def start(here: Path, name: str = "", folder: str = "") -> NewProject:
    """Plans a project for the code in `here`, and writes nothing. It goes in `folder`, if that is given."""
    root = (here / folder).resolve() if folder else here if has_settings(here) else next(iter(projects_for(here)), here)
    files = {ROWS_FILE: _ROWS, "snapshots/.gitattributes": ATTRIBUTES}
    if not has_settings(root):
        files[SETTINGS_FILE] = _settings(here, root, name.strip())
    elif name:
        raise ParityError("this folder is a parity project already", hint="to rename it, edit `name` in its settings")
    missing = {root / file: text for file, text in files.items() if not (root / file).exists()}
    workdir = Project(root).workdir.resolve() if has_settings(root) else here
    return NewProject(root, workdir, missing | _tool_files(workdir, root), tuple(_tool_notes(workdir, root)))


def _settings(here: Path, root: Path, name: str) -> str:
    settings = TomlEditor(TomlFile(SETTINGS_FILE))
    settings.set("name", name or TomlFile.read(here, PYPROJECT).data().get("project", {}).get("name", here.name))
    if root != here:
        settings.set("workdir", Path(os.path.relpath(here, root)).as_posix())
    return settings.result().text
