"""The tables that parity follows: their list in witnesses/tables.toml, and each as it stands today."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import msgspec

from parity.errors import ParityError
from parity.model.base import FORMAT, NonBlank, Stored
from parity.model.rows import TABLES_FILE
from parity.model.verdicts import Statement, parse_verdict
from parity.project.load import Project
from parity.project.toml.edit import as_saved
from parity.project.toml.sections import key_text, table_text
from parity.storage import disk
from parity.storage.git import top_of_repository
from parity.tables.choice import TableHints
from parity.tables.matching import MatchedTable, TableHeading, match
from parity.tables.meaning import Legend
from parity.tables.names import key
from parity.tables.read import ComparisonTable, read_table
from parity.tables.syntaxes.markup import plain
from parity.tables.syntaxes.source import SourceFile

_OPENING = (
    f"# The tables that parity follows, and which heading is which. `parity adopt` writes this.\nformat = {FORMAT}\n"
)
_EVERYDAY = {"yes": "ships", "partial": "part", "n/a": "not-applicable"}


class Followed(Stored, frozen=True):
    """`ours`, and the values of `peers` and `rows`, are headings as the table had them when it was last adopted.

    `legend` gives signs a verdict or a qualifier. `skipped` are the headings that are not followed.
    """

    ours: NonBlank
    skipped: tuple[str, ...] = ()
    legend: dict[str, str] = msgspec.field(default_factory=dict)
    peers: dict[str, str] = msgspec.field(default_factory=dict)
    rows: dict[str, str] = msgspec.field(default_factory=dict)


class TablesFile(Stored, frozen=True):
    """By each file's path from the project."""

    format: int = 1
    tables: dict[str, Followed] = msgspec.field(default_factory=dict)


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


def source_of(project: Project, name: str) -> SourceFile:
    data = disk.read(project.root, project.root / name)
    if data is None:
        raise ParityError("the file is gone", file=name, hint="if it has moved, parity adopt it where it is now")
    return SourceFile(name, data)


def is_in_repository(project: Project, name: str) -> bool:
    homes = (top_of_repository(project.root) or project.workdir, project.root)
    return any((project.root / name).resolve().is_relative_to(home.resolve()) for home in homes)


def legend_of(followed: Followed) -> Legend:
    return {plain(sign).text.casefold(): legend_entry(word) for sign, word in followed.legend.items()}


def wanted_in(project: Project, followed: Followed) -> TableHints:
    peers = (*followed.peers.values(), *project.peer_ids, *(project.peer(name).name for name in project.peer_ids))
    rows = tuple(map(key, followed.rows.values()))
    return TableHints((followed.ours,), named=True, rows=rows, peers=frozenset(map(key, peers)))


def hold(project: Project, table: ComparisonTable, followed: Followed) -> MatchedTable:
    rows = match(
        [TableHeading(row.title, row.category) for row in table.rows],
        {
            name: TableHeading(text, project.rows[name].category)
            for name, text in followed.rows.items()
            if name in project.rows
        },
        [
            (name, TableHeading(text, row.category))
            for name, row in project.rows.items()
            for text in (row.title, name, row.description)
            if text
        ],
        followed.skipped,
    )
    peers = match(
        [TableHeading(peer.name) for peer in table.peers],
        {name: TableHeading(text) for name, text in followed.peers.items() if name in project.peer_ids},
        [(name, TableHeading(text)) for name in project.peer_ids for text in (project.peer(name).name, name) if text],
        followed.skipped,
    )
    return MatchedTable(table, rows, peers)


def held_tables(project: Project) -> Iterator[MatchedTable | ParityError]:
    """For each followed table, the table or why it cannot be found."""
    for name, followed in followed_tables(project).items():
        wanted = wanted_in(project, followed)
        try:
            held = hold(project, read_table(source_of(project, name), wanted, legend_of(followed)), followed)
            if held.rows.gone and not held.rows.ids:
                message = f"no table with a heading {followed.ours!r} has any of the rows that were adopted"
                raise ParityError(message, file=name, hint="adopt it again, with --ours NAME if that has changed")
            yield held
        except ParityError as error:
            error.file = name
            yield error
