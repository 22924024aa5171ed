"""Finds the baseline: the matrix.json that a change is compared with."""

import posixpath
from codecs import BOM_UTF8
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import cast

import msgspec
from msgspec.structs import replace

from parity.errors import ParityError
from parity.model.matrix import Baseline
from parity.model.outcomes import WitnessState
from parity.project.find import PYPROJECT, SETTINGS_FILE
from parity.project.load import Project
from parity.project.toml.file import TomlFile
from parity.storage import disk
from parity.storage.git import git

MATRIX_FILE = "matrix.json"


def _parse(text: str | bytes) -> Baseline | None:
    try:
        return msgspec.json.decode(text, type=Baseline)
    except (msgspec.DecodeError, UnicodeError):
        return None


def in_working_tree(project: Project) -> Baseline | None:
    data = disk.read(project.root, project.root / project.settings.site / MATRIX_FILE)
    return _parse((data or b"").removeprefix(BOM_UTF8))


def find(project: Project, ref: str, published: Baseline | None) -> Baseline | None:
    if ref:
        commit = git(project.root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
        if not commit:
            raise ParityError(
                f"git knows no commit {ref!r} here", hint="fetch it; in CI, check out with fetch-depth: 0"
            )
        return _parse(text_at(project, commit.strip()))
    # A merge conflict in the file must not switch the loss check off.
    damaged = not published and (project.root / project.settings.site / MATRIX_FILE).is_file()
    return (_parse(text_at(project, "HEAD")) or _parse(text_at(project, "HEAD^"))) if damaged else published


def text_at(project: Project, commit: str) -> str:
    """matrix.json as it was in a commit, or nothing."""

    def show(file: str) -> str:
        return (git(project.root, "show", f"{commit}:./{file}") or "").lstrip("\ufeff")

    # Look where the site was in that commit, so that moving it does not switch the loss check off.
    site = project.settings.site
    with suppress(ParityError):
        if own := show(SETTINGS_FILE):
            settings = TomlFile(SETTINGS_FILE, own).data()
        else:
            settings = TomlFile(PYPROJECT, show(PYPROJECT)).data().get("tool", {}).get("parity", {})
        site = str(settings.get("site", "site"))
    return show(posixpath.join(site, MATRIX_FILE))


def witness_states(site: Baseline | None, rows: Collection[str]) -> dict[str, WitnessState]:
    """The states that the site shows for these rows."""
    shown = {row.id: cast(WitnessState, row.witness) for row in site.rows} if site else {}
    return {name: shown.get(name, "absent") for name in rows}


def under_present_ids(baseline: Baseline | None, project: Project) -> Baseline | None:
    if not baseline:
        return None
    rows = _renamed({name: row.formerly for name, row in project.rows.items()}, {row.id for row in baseline.rows})
    known = {*(peer.id for peer in baseline.peers), *(peer for row in baseline.rows for peer in row.cells)}
    peers = _renamed({name: project.peer(name).formerly for name in project.peer_ids}, known)
    if not rows and not peers:
        return baseline
    return replace(
        baseline,
        rows=tuple(
            replace(row, id=rows.get(row.id, row.id), cells={peers.get(it, it): cell for it, cell in row.cells.items()})
            for row in baseline.rows
        ),
        peers=tuple(replace(peer, id=peers.get(peer.id, peer.id)) for peer in baseline.peers),
    )


def _renamed(formerly: Mapping[str, Sequence[str]], known: Collection[str]) -> dict[str, str]:
    """Maps the baseline's ids to the present ones. An id that the baseline has is mapped to only once it is freed."""
    renamed: dict[str, str] = {}
    while True:
        moves = (
            (old, name)
            for name, earlier in formerly.items()
            if (name not in known or name in renamed) and name not in renamed.values()
            for old in reversed(earlier)
            if old in known and old not in renamed
        )
        if not (move := next(moves, None)):
            return renamed
        renamed[move[0]] = move[1]
