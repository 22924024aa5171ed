"""The matrix.json that a change is held against."""

import posixpath
from contextlib import suppress

import msgspec

from parity import disk
from parity.errors import ParityError
from parity.git import git
from parity.model.base import Value
from parity.model.matrix import Baseline, Method
from parity.model.outcomes import Outcome, WitnessState
from parity.model.rows import command_line
from parity.project.load import PYPROJECT, SETTINGS_FILE, Project
from parity.project.toml_file import TomlFile

MATRIX_FILE = "matrix.json"


class _Witness(Value, frozen=True):
    id: str
    witness: WitnessState
    tests: tuple[str, ...]
    command: str


class _Witnesses(Value, frozen=True):
    method: Method
    rows: tuple[_Witness, ...]


def _parse(text: str | None) -> Baseline | None:
    try:
        return msgspec.json.decode(text.lstrip("\ufeff"), type=Baseline) if text else None
    except msgspec.DecodeError:
        return None


def in_working_tree(project: Project) -> Baseline | None:
    data = disk.read(project.root, project.root / project.settings.site / MATRIX_FILE)
    return _parse((data or b"").decode(errors="replace"))


def find(project: Project, ref: str, published: Baseline | None) -> Baseline | None:
    if ref:
        commit = git(project.root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
        if not commit:
            raise ParityError(
                f"git knows no commit {ref!r} here", hint="fetch it; in CI, check out with fetch-depth: 0"
            )
        return _at(project, commit.strip())
    # A merge conflict in the file must not open the gate.
    damaged = not published and (project.root / project.settings.site / MATRIX_FILE).is_file()
    return (_at(project, "HEAD") or _at(project, "HEAD^")) if damaged else published


def witness_outcomes(project: Project) -> dict[str, Outcome]:
    """Those that the site publishes, for the rows whose tests, command and method are still the same."""
    file = posixpath.join(project.settings.site, MATRIX_FILE)
    texts = (disk.read(project.root, project.root / file), git(project.root, "show", f"HEAD:./{file}"))
    for text in texts if texts[0] else ():
        with suppress(msgspec.DecodeError):
            site = msgspec.json.decode(text or "", type=_Witnesses)
            if (site.method.repeat, site.method.strawman) != (project.settings.repeat, project.settings.strawman):
                break
            now = {name: (row.witness, command_line(row.command)) for name, row in project.rows.items()}
            same = (row for row in site.rows if now.get(row.id) == (row.tests, row.command))
            return {row.id: Outcome(row.witness, "so the site says; it was not run") for row in same}
    return {}


def _at(project: Project, commit: str) -> Baseline | None:
    def show(file: str) -> str:
        return (git(project.root, "show", f"{commit}:./{file}") or "").lstrip("\ufeff")

    # Where the site was then: moving it must not open the gate either.
    site = project.settings.site
    with suppress(ParityError):
        if own := show(SETTINGS_FILE):
            settings = TomlFile(SETTINGS_FILE, own).data()
        else:
            settings = TomlFile(PYPROJECT, show(PYPROJECT)).data().get("tool", {}).get("parity", {})
        site = str(settings.get("site", "site"))
    return _parse(show(posixpath.join(site, MATRIX_FILE)))
