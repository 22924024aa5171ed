"""Plans a new project: its files, its folder, and the settings that the repository's other tools need."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from parity.errors import ParityError
from parity.model.base import FORMAT
from parity.model.rows import ROWS_FILE
from parity.project import jekyll
from parity.project.find import PYPROJECT, SETTINGS_FILE, has_settings, projects_for
from parity.project.load import Project
from parity.project.toml.edit import TomlEditor
from parity.project.toml.file import TomlFile
from parity.storage.git import top_of_repository
from parity.storage.snapshots import ATTRIBUTES

# parity checks these files byte for byte, so no formatter or spelling check may change them.
_CHECKED_FOLDERS = ("peers", "site", "snapshots")
_RUFF = '# Stored text is checked by hash, so ruff must not format it.\nexclude = ["*"]\nforce-exclude = true\n'
_IGNORED = (
    "# For tools that read no other .gitignore, such as hatchling. Git uses the one in each peer's folder.",
    ".parity/",
    "**/snapshots/*/20[0-9][0-9]-*/pages/",
)
# The names that the automatic discovery of setuptools does not treat as a package, or as a module.
_NO_PACKAGES = re.compile(
    r"[._].*|ci|bin|debian|docs?|documentation|manpages|news|newsfragments|changelog|(?:unit_)?tests?|examples?"
    r"|scripts|tools|utils?|python|build|dist|v?env|requirements|tasks|fabfile|site_scons|benchmarks?|exercises?|htmlcov"
)
_NO_MODULES = re.compile(r"setup|conftest|noxfile|toxfile|pavement|dodo|conanfile|manage|[Ss][Cc]onstruct")
_ROWS = f"""\
# One row for each capability. Add them with `parity add row`, or by hand:
#
# [rows.scheduled-runs]
# description = "Runs a saved task on a timetable, with nobody present."
# terms = ["schedule", "cron", "recurring"]
# witness = ["tests/test_schedule.py::test_fires_on_time"]

format = {FORMAT}
"""


@dataclass(frozen=True)
class NewProject:
    """`files` are the missing files to write. `notes` say what the user must add for other tools."""

    root: Path
    workdir: Path
    files: dict[Path, str | bytes]
    notes: tuple[str, ...]


def start(here: Path, name: str = "", folder: str = "") -> NewProject:
    """Plans a project for the code in `here`, in `folder` if that is given. It writes nothing."""
    root = (here / folder).resolve() if folder else here if has_settings(here) else next(iter(projects_for(here)), here)
    files = {ROWS_FILE: _ROWS, "snapshots/.gitattributes": ATTRIBUTES}
    if not has_settings(root):
        files[SETTINGS_FILE] = _settings_text(here, root, name.strip())
    elif name:
        raise ParityError("this folder is a parity project already", hint="to rename it, edit `name` in its settings")
    missing = {root / file: text for file, text in files.items() if not (root / file).exists()}
    workdir = Project(root).workdir.resolve() if has_settings(root) else here
    return NewProject(root, workdir, {**missing, **_tool_files(workdir, root)}, tuple(_tool_notes(workdir, root)))


def _settings_text(here: Path, root: Path, name: str) -> str:
    settings = TomlEditor(TomlFile(SETTINGS_FILE))
    settings.set("name", name or TomlFile.read(here, PYPROJECT).data().get("project", {}).get("name", here.name))
    if root != here:
        settings.set("workdir", Path(os.path.relpath(here, root)).as_posix())
    return settings.result().text


def _tool_files(workdir: Path, root: Path) -> dict[Path, str | bytes]:
    """Returns the settings for other tools that fit in a file of parity's own, or in lines added to git's files."""
    ruff = root / "snapshots/.ruff.toml"
    ignore_folder = next((folder for folder in _ancestors(workdir) if (folder / ".gitignore").is_file()), workdir)
    files: dict[Path, str | bytes] = {} if ruff.exists() else {ruff: _RUFF}
    additions = {root / ".gitattributes": ["snapshots/** -text"], ignore_folder / ".gitignore": list(_IGNORED)}
    for path, lines in (additions | jekyll.additions(root)).items():
        files |= _with_lines(path, *lines)
    return files


def _ancestors(folder: Path) -> list[Path]:
    """Returns the folder and its parents, up to the top of the repository."""
    top = top_of_repository(folder) or folder
    return [above for above in (folder, *folder.parents) if above.is_relative_to(top)]


def _with_lines(path: Path, *lines: str) -> dict[Path, bytes]:
    """Appends to a file without decoding it. In a .gitignore even a lone carriage return can be part of a name."""
    data = path.read_bytes() if path.is_file() else b""
    if lines[-1].encode() in data:
        return {}
    newline = b"\r\n" if data.count(b"\r\n") * 2 > data.count(b"\n") else b"\n"
    gap = newline if data and not data.endswith(b"\n") else b""
    return {path: data + gap + b"".join(line.encode() + newline for line in lines)}


def _tool_notes(workdir: Path, root: Path) -> Iterator[str]:
    """Yields what the user must add to other tools' settings, which parity does not edit."""
    pyproject = TomlFile.read(workdir, PYPROJECT).data()
    yield from _setuptools_note(workdir, root, pyproject)
    yield from jekyll.notes(root, starting=True)
    top = _ancestors(workdir)[-1]
    hooks = top / ".pre-commit-config.yaml"
    if hooks.is_file() and not _mentions(hooks, "snapshots"):
        pattern = "|".join(map(re.escape, _checked_folders(root, top)))
        yield f"pre-commit's hooks would rewrite checked files. Add to {hooks.name}:\n  exclude: ^({pattern})/"
    if (pyproject or top_of_repository(workdir)) and "snapshots" not in str(pyproject.get("tool", {}).get("codespell")):
        folders = _checked_folders(root, workdir)
        skipped = ",".join(f"{start}{name}/*" for name in folders for start in ("", "./"))
        yield (
            f"keep spelling checks, and formatters other than ruff, out of {', '.join(folders)}.\n"
            f"  For Prettier, add those folders to .prettierignore. For codespell, add to {PYPROJECT}:\n"
            f'  [tool.codespell]\n  skip = "{skipped}"'
        )


def _mentions(path: Path, *words: str) -> bool:
    return path.is_file() and any(word.encode() in path.read_bytes() for word in words)


def _checked_folders(root: Path, start: Path) -> list[str]:
    return [Path(os.path.relpath(root / name, start)).as_posix() for name in _CHECKED_FOLDERS]


def _setuptools_note(workdir: Path, root: Path, pyproject: dict[str, Any]) -> Iterator[str]:
    """In a flat layout, setuptools treats every folder as a package, and refuses to build if there are two."""
    folders = [*_checked_folders(root, workdir), *(["witnesses"] if root == workdir else [])]
    own = {name.partition("/")[0] for name in folders}
    if not any(map(_is_package, own)) or not _uses_auto_discovery(workdir, pyproject):
        return
    found = sorted(path for path in workdir.iterdir() if path.name not in own and _is_package(path.stem))
    packages = [f"{path.name}*" for path in found if path.is_dir() and _is_package(path.name)]
    modules = [path.stem for path in found if path.suffix == ".py" and not _NO_MODULES.fullmatch(path.stem)]
    header, key = ("tool.setuptools.packages.find", "include") if packages else ("tool.setuptools", "py-modules")
    yield (
        f"setuptools would take parity's folders for packages, and `pip install` would fail. Add to {PYPROJECT}:\n"
        f"  [{header}]\n  {key} = {json.dumps(packages or modules)}"
    )


def _is_package(name: str) -> bool:
    return name.isidentifier() and not _NO_PACKAGES.fullmatch(name)


def _uses_auto_discovery(workdir: Path, pyproject: dict[str, Any]) -> bool:
    scripts = [workdir / name for name in ("setup.py", "setup.cfg")]
    backend = pyproject.get("build-system", {}).get("build-backend", "setuptools")
    is_built = "project" in pyproject or "build-system" in pyproject or scripts[0].is_file()
    is_configured = {"packages", "py-modules", "package-dir"} & set(
        pyproject.get("tool", {}).get("setuptools", {})
    ) or any(_mentions(script, "packages", "py_modules", "package_dir") for script in scripts)
    return is_built and backend.startswith("setuptools") and not is_configured and not (workdir / "src").is_dir()
