"""What the site says of the witnesses, for a machine that cannot run them all."""

from contextlib import suppress

import msgspec

from parity.model.base import Value
from parity.model.matrix import Method
from parity.model.rows import command_line
from parity.project.load import Project
from parity.storage import disk
from parity.storage.git import git


class _PublishedRow(Value, frozen=True):
    id: str
    witness: str
    tests: tuple[str, ...]
    command: str


class _PublishedMatrix(Value, frozen=True):
    method: Method
    rows: tuple[_PublishedRow, ...]


def witnessed_rows(project: Project) -> frozenset[str]:
    """Those that the site shows as witnessed by the tests, the command and the method that they have now."""
    site, settings = _site(project), project.settings
    if not site or (site.method.repeat, site.method.strawman) != (settings.repeat, settings.strawman):
        return frozenset()
    passed = {(row.id, row.tests, row.command) for row in site.rows if row.witness == "witnessed"}
    return frozenset(
        name
        for name, row in project.rows.items()
        if any((known_as, row.witness, command_line(row.command)) in passed for known_as in (name, *row.formerly))
    )


def _site(project: Project) -> _PublishedMatrix | None:
    file = f"{project.settings.site}/matrix.json"
    # In a merge, the working copy may hold conflict markers.
    for text in (disk.read(project.root, project.root / file), git(project.root, "show", f"HEAD:./{file}")):
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(text or "", type=_PublishedMatrix)
    return None
