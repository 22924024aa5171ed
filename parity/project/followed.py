"""Reads and writes the list of followed tables."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

import msgspec

from parity.errors import ParityError
from parity.model.base import FORMAT
from parity.model.rows import Statement
from parity.model.tables import TABLES_FILE, Followed, TablesFile
from parity.project.edit import as_saved
from parity.project.load import Project
from parity.project.marks import parse_verdict
from parity.project.sections import key_text, table_text

_OPENING = (
    f"# The tables that parity follows, and which heading is which. `parity adopt` writes this.\nformat = {FORMAT}\n"
)
_EVERYDAY = {"yes": "ships", "partial": "part", "n/a": "not-applicable"}


def followed_tables(project: Project) -> dict[str, Followed]:
    file = project.file(TABLES_FILE)
    tables = file.convert(file.data(), TablesFile).tables
    for name, followed in tables.items():
        for sign, word in followed.legend.items():
            try:
                legend_entry(word)
            except ParityError as error:
                raise file.error(("tables", name, "legend", sign), error.message, error.hint) from None
    return tables


def path_from(folder: Path, path: Path) -> str:
    """How a file is named in the list. A link is named as itself."""
    return Path(os.path.relpath(path.parent.resolve() / path.name, folder.resolve())).as_posix()


def legend_entry(word: str) -> Statement:
    return Statement(*parse_verdict(_EVERYDAY.get(word.strip().lower(), word)))


def parse_legend(entries: Iterable[str]) -> dict[str, str]:
    """From each TEXT=VERDICT of a command line."""
    legend: dict[str, str] = {}
    for entry in entries:
        sign, equals, word = entry.rpartition("=")
        if not equals:
            raise ParityError(f"--legend {entry!r} has no verdict", hint="write TEXT=VERDICT, as in --legend '~=part'")
        said = legend_entry(word)
        legend["" if sign.strip().lower() in ("blank", "empty") else sign.strip()] = said.qualifier or said.verdict
    return legend


def followed_file(project: Project, tables: Mapping[str, Followed]) -> dict[Path, str | None]:
    """The file to write, if it changes. Each heading has a line, so that git merges it as it does the table."""
    if tables == followed_tables(project):
        return {}
    blocks = [_OPENING]
    for name, followed in sorted(tables.items()):
        values = msgspec.to_builtins(followed)
        nested = {key: values.pop(key) for key in ("legend", "peers", "rows") if values.get(key)}
        blocks.append(table_text(f"[{key_text('tables', name)}]", values))
        blocks += [table_text(f"[{key_text('tables', name, key)}]", entries) for key, entries in nested.items()]
    file = msgspec.structs.replace(project.file(TABLES_FILE), text="\n".join(blocks))
    return {project.root / TABLES_FILE: as_saved(file) if tables else None}
