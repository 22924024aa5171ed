"""The matrix.json that a change is held against."""

import posixpath
from contextlib import suppress

import msgspec

from parity import disk
from parity.errors import ParityError
from parity.git import git
from parity.model.matrix import Baseline
from parity.project.load import PYPROJECT, SETTINGS_FILE, Project
from parity.project.toml_file import TomlFile

MATRIX_FILE = "matrix.json"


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
        return _parse(text_at(project, commit.strip()))
    # A merge conflict in the file must not open the gate.
    damaged = not published and (project.root / project.settings.site / MATRIX_FILE).is_file()
    return (_parse(text_at(project, "HEAD")) or _parse(text_at(project, "HEAD^"))) if damaged else published


def text_at(project: Project, commit: str) -> str:
    """matrix.json as it was in a commit, or nothing."""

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
    return show(posixpath.join(site, MATRIX_FILE))
