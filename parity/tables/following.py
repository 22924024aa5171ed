"""Keeps the list of followed tables in witnesses/tables.toml, and matches each table to the project."""

import os
from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from pathlib import Path
from typing import Any

import msgspec

from parity.errors import ParityError
from parity.model.base import FORMAT, NonBlank, Stored
from parity.model.rows import TABLES_FILE
from parity.model.verdicts import Statement, parse_verdict
from parity.project.load import Project
from parity.project.toml.edit import as_saved
from parity.storage import disk
from parity.storage.git import top_of_repository
from parity.tables.hints import TableHints
from parity.tables.layout import Direction
from parity.tables.matching import MatchedTable, TableHeading, match
from parity.tables.meaning import Legend
from parity.tables.names import key, without_brackets
from parity.tables.read import ComparisonTable, read_table
from parity.tables.syntaxes.markup import plain
from parity.tables.syntaxes.source import SourceFile

_FILE_HEADER = (
    f"# The tables that parity follows, and which heading is which. `parity adopt` writes this.\nformat = {FORMAT}\n"
)
_VERDICT_ALIASES = {"yes": "ships", "partial": "part", "n/a": "not-applicable"}


class Followed(Stored, frozen=True):
    """One followed table. `ours` and the values of `peers` and `rows` are its headings at the last `adopt`.

    `legend` maps signs to a verdict or a qualifier. `skipped` lists the headings that are not followed.
    `sections` has the heading above each part of the table, and `copies` that above each copy that is not followed.
    `unread` has the signs that nothing explained. These and `products` are empty if release 1.1 adopted the table.
    """

    ours: NonBlank
    products: Direction = ""
    skipped: tuple[str, ...] = ()
    sections: tuple[str, ...] = ()
    copies: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    legend: dict[str, str] = msgspec.field(default_factory=dict)
    peers: dict[str, str] = msgspec.field(default_factory=dict)
    rows: dict[str, str] = msgspec.field(default_factory=dict)


class TablesFile(Stored, frozen=True):
    """`tables` is keyed by each file's path relative to the project."""

    format: int = 1
    tables: dict[str, Followed] = msgspec.field(default_factory=dict)


def followed_tables(project: Project) -> dict[str, Followed]:
    file = project.file(TABLES_FILE)
    tables = file.convert(file.data(), TablesFile).tables
    for name, followed in tables.items():
        for sign, word in followed.legend.items():
            try:
                _legend_meaning(word)
            except ParityError as error:
                raise file.error(("tables", name, "legend", sign), error.message, error.hint) from None
    return tables


def followed_file(project: Project, tables: Mapping[str, Followed]) -> dict[Path, str | None]:
    """The file to write, if it changes. Each heading gets its own line, so that git can merge the file."""
    if tables == followed_tables(project):
        return {}
    if not tables:
        return {project.root / TABLES_FILE: None}
    import tomlkit

    file = project.file(TABLES_FILE)
    document = tomlkit.parse(file.text if file.text.strip() else _FILE_HEADER)
    document["format"] = FORMAT
    _update(document.setdefault("tables", tomlkit.table(is_super_table=True)), msgspec.to_builtins(dict(tables)))
    return {project.root / TABLES_FILE: as_saved(msgspec.structs.replace(file, text=document.as_string()))}


def _update(table: MutableMapping[str, Any], values: dict[str, Any]) -> None:
    """Changes only what differs, so that comments stay. An entry that only has a new key keeps its comment too."""
    removed = [table.pop(name) for name in list(table) if name not in values]
    for name, value in values.items():
        value = list(value) if isinstance(value, tuple) else value
        if isinstance(value, dict) and name in table:
            _update(table[name], value)
        elif name not in table or table[name] != value:
            table[name] = next((old for old in removed if old == value), value)


def path_from(folder: Path, path: Path) -> str:
    """The name under which a file is listed. A symbolic link keeps its own name."""
    return Path(os.path.relpath(path.parent.resolve() / path.name, folder.resolve())).as_posix()


def is_in_repository(project: Project, name: str) -> bool:
    roots = (top_of_repository(project.root) or project.workdir, project.root)
    return any((project.root / name).resolve().is_relative_to(home.resolve()) for home in roots)


def matched_tables(project: Project) -> Iterator[MatchedTable | ParityError]:
    """Yields each followed table, or the error that kept it from being read."""
    for name in followed_tables(project):
        try:
            yield read_followed(project, source_of(project, name))
        except ParityError as error:
            error.file = name
            yield error


def read_followed(project: Project, source: SourceFile) -> MatchedTable:
    followed = followed_tables(project)[source.name]
    matched = match_table(project, read_table(source, hints_for(project, followed), legend_of(followed)), followed)
    if matched.rows.gone and not matched.rows.ids:
        message = f"no table with a heading {followed.ours!r} has any of the rows that were adopted"
        raise ParityError(message, file=source.name, hint="adopt it again, with --ours NAME if that has changed")
    return matched


def source_of(project: Project, name: str) -> SourceFile:
    data = disk.read(project.root, project.root / name)
    if data is None:
        raise ParityError("the file is missing", file=name, hint="if it has moved, parity adopt NEW_PATH")
    return SourceFile(name, data)


def hints_for(project: Project, followed: Followed) -> TableHints:
    peers = (*followed.peers.values(), *project.peer_ids, *(project.peer(name).name for name in project.peer_ids))
    return TableHints(
        (followed.ours,),
        named=True,
        rows=tuple(map(key, followed.rows.values())),
        peers=frozenset(key(text) for name in peers for text in (name, without_brackets(name))),
        sections=followed.sections,
        copies=followed.copies,
        adopted_as=followed.products,
    )


def match_table(project: Project, table: ComparisonTable, followed: Followed) -> MatchedTable:
    """Gives the table's headings the ids of the project's rows and peers."""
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
            for text in (row.title, row.description)
            if text
        ],
        followed.skipped,
    )
    peers = match(
        # Release 1.1 stored a heading without its part in brackets.
        [TableHeading(peer.heading if followed.sections else peer.name, short=peer.name) for peer in table.peers],
        {name: TableHeading(text) for name, text in followed.peers.items() if name in project.peer_ids},
        [(name, TableHeading(project.peer(name).name or name)) for name in project.peer_ids],
        followed.skipped,
    )
    return MatchedTable(table, rows, peers, followed.unread if followed.sections else None)


def legend_of(followed: Followed) -> Legend:
    return {plain(sign).text.casefold(): _legend_meaning(word) for sign, word in followed.legend.items()}


def parse_legend(entries: Iterable[str]) -> dict[str, str]:
    """Parses the TEXT=VERDICT values of `--legend`."""
    legend: dict[str, str] = {}
    for entry in entries:
        sign, equals, word = entry.rpartition("=")
        if not equals:
            raise ParityError(f"--legend {entry!r} has no verdict", hint="write TEXT=VERDICT, as in --legend '~=part'")
        statement = _legend_meaning(word)
        sign = "" if sign.strip().lower() in ("blank", "empty") else sign.strip()
        legend[sign] = statement.qualifier or statement.verdict
    return legend


def _legend_meaning(word: str) -> Statement:
    return Statement(*parse_verdict(_VERDICT_ALIASES.get(word.strip().lower(), word)))
