"""Starts a project."""

import json
from importlib import metadata
from pathlib import Path

from parity import disk
from parity.errors import ParityError
from parity.git import folder_in_repository, git
from parity.model.base import Value
from parity.model.rows import ROWS_FILE
from parity.project.edit import Editor
from parity.project.load import PYPROJECT, SETTINGS_FILE, has_settings
from parity.project.toml_file import TomlFile
from parity.store.snapshots import ATTRIBUTES

_WORKFLOWS = Path(__file__).with_name("workflows")
_ROWS = """\
# One row for each capability. Add them with `parity add row`, or by hand:
#
# [rows.scheduled-runs]
# description = "Runs a saved task on a timetable, with nobody present."
# terms = ["schedule", "cron", "recurring"]
# witness = ["witnesses/test_schedule.py::test_fires_on_time"]

format = 1
"""
_ROOT_ATTRIBUTES = "snapshots/** -text"


class Started(Value, frozen=True):
    written: tuple[str, ...]
    notes: tuple[str, ...]


def init(root: Path, name: str = "", *, github: bool = False) -> Started:
    """Writes only what is missing, so it is safe to run again."""
    files = {ROWS_FILE: _ROWS, "snapshots/.gitattributes": ATTRIBUTES}
    notes = []
    if not has_settings(root):
        settings = Editor(TomlFile(SETTINGS_FILE))
        settings.set(
            "name", name.strip() or TomlFile.read(root, PYPROJECT).data().get("project", {}).get("name", root.name)
        )
        files[SETTINGS_FILE] = settings.result().text
    elif name:
        raise ParityError("this folder is a parity project already", hint="to rename it, edit `name` in its settings")
    top = Path((git(root, "rev-parse", "--show-cdup") or "").strip())
    if github:
        source = _own_source()
        folder = folder_in_repository(root).rstrip("/") or "."
        for path in sorted(_WORKFLOWS.glob("*.yml")):
            text = path.read_text(encoding="utf-8").replace('"@FOLDER@"', json.dumps(folder))
            files[(top / ".github/workflows" / path.name).as_posix()] = text.replace(
                '"@SOURCE@"', json.dumps(source or "${{ vars.PARITY_SOURCE }}")
            )
        if not source:
            notes.append(
                "set the repository variable PARITY_SOURCE to where pip can get parity: git+https://HOST/PATH@TAG"
            )
    missing = {root / file: text for file, text in files.items() if not (root / file).exists()}
    attributes = TomlFile.read(root, ".gitattributes")
    if _ROOT_ATTRIBUTES not in attributes.text:
        lines = [*attributes.text.splitlines(), _ROOT_ATTRIBUTES, ""]
        missing[root / attributes.name] = attributes.newline.join(lines)
    with disk.locked(root):
        disk.write_all(missing)
    (root / "peers").mkdir(exist_ok=True)
    return Started(tuple(sorted(path.relative_to(root).as_posix() for path in missing)), tuple(notes))


def _own_source() -> str:
    """The public git address that this copy was installed from, if any. The name on PyPI is not this project's."""
    try:
        origin = json.loads(metadata.distribution("parity").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return ""
    url, commit = origin.get("url", ""), origin.get("vcs_info", {}).get("commit_id")
    return f"git+{url}@{commit}" if commit and url.startswith("https://") and "@" not in url else ""
