"""What a new project consists of, and where it goes."""

import os
from dataclasses import dataclass
from pathlib import Path

from parity.errors import ParityError
from parity.model.rows import ROWS_FILE
from parity.project import neighbours
from parity.project.edit import Editor
from parity.project.find import PYPROJECT, SETTINGS_FILE, has_settings, serving
from parity.project.load import Project
from parity.project.toml_file import TomlFile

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


@dataclass(frozen=True)
class Start:
    """`files` are those that the project at `root` lacks. `notes` say what the user must add for other tools."""

    root: Path
    workdir: Path
    files: dict[Path, str]
    notes: tuple[str, ...]


def start(here: Path, name: str = "", folder: str = "") -> Start:
    """Plans a project for the code in `here`, and writes nothing. It goes in `folder`, if that is given."""
    root = (here / folder).resolve() if folder else here if has_settings(here) else next(iter(serving(here)), here)
    files = {ROWS_FILE: _ROWS, "snapshots/.gitattributes": ATTRIBUTES}
    if not has_settings(root):
        files[SETTINGS_FILE] = _settings(here, root, name.strip())
    elif name:
        raise ParityError("this folder is a parity project already", hint="to rename it, edit `name` in its settings")
    missing = {root / file: text for file, text in files.items() if not (root / file).exists()}
    workdir = Project(root).workdir.resolve() if has_settings(root) else here
    return Start(root, workdir, missing | neighbours.files(workdir, root), tuple(neighbours.notes(workdir, root)))


def _settings(here: Path, root: Path, name: str) -> str:
    settings = Editor(TomlFile(SETTINGS_FILE))
    settings.set("name", name or TomlFile.read(here, PYPROJECT).data().get("project", {}).get("name", here.name))
    if root != here:
        settings.set("workdir", Path(os.path.relpath(here, root)).as_posix())
    return settings.result().text
