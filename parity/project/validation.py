"""Validates what a user gives for a row or a peer."""

import os
import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from parity.errors import ParityError
from parity.judge.duplicates import duplicate_findings
from parity.model.addresses import is_web, parts
from parity.model.base import Stored
from parity.model.ids import id_problem
from parity.model.rows import Row
from parity.project.load import ID_HINT, Project
from parity.reader.sources import is_remote

_Record = TypeVar("_Record", bound=Stored)


def validated(kind: type[_Record], **values: Any) -> _Record:
    try:
        return msgspec.convert(values, kind)
    except msgspec.ValidationError as error:
        blank = re.search(r"regex.*`\$\.(\w+)", str(error))
        raise ParityError(f"{blank[1]} must not be blank" if blank else str(error), hint="see --help") from None


def require_new_id(kind: str, name: str, taken: Sequence[str], file: str) -> None:
    if problem := id_problem(name, taken):
        raise ParityError(f"{kind} {problem}", hint=f"edit it in {file}" if "exists" in problem else ID_HINT)


def stored_source(root: Path, source: str) -> str:
    """Returns a source as it is stored. A relative path is made relative to the project, to work in every clone."""
    source = source.strip()
    if is_web(source):
        if "@" in parts(source)[1]:
            hint = "name an environment variable with --header-env"
            raise ParityError("a source must not hold a password", hint=hint)
        if not parts(source)[1]:
            raise ParityError(f"{source!r} names no host", hint="give an address such as https://example.com/llms.txt")
        return source
    path = Path(source.removeprefix("file://")).expanduser()
    if source and path.is_dir():
        return source if Path(source).is_absolute() or "://" in source else Path(os.path.relpath(path, root)).as_posix()
    if not is_remote(source):
        hint = f"give its folder, or an address such as https://{source}" if not path.exists() else "give its folder"
        raise ParityError(f"{source!r} is not a web address, a git address or a folder", hint=hint)
    return source


def row_warnings(project: Project, row: Row) -> list[str]:
    warnings = [] if row.terms else ["without terms, no peer can be marked `no` on this row; next: parity suggest"]
    paths = dict.fromkeys(test.partition("::")[0] for test in row.witness)
    absent = (path for path in paths if path.endswith(".py") and not (project.workdir / path).exists())
    return [*warnings, *(f"{path} does not exist yet" for path in absent)]


def duplicate_warnings(rows: Mapping[str, Row], new: Collection[str]) -> list[str]:
    return [item.message for item in duplicate_findings(rows) if item.key[-1] in new]
