"""The followed tables as they stand today."""

from collections.abc import Iterator

from parity import disk
from parity.errors import ParityError
from parity.git import top_of_repository
from parity.model.tables import Followed
from parity.project.followed import followed_tables, legend_entry
from parity.project.load import Project
from parity.tables.choice import Wanted
from parity.tables.comparison import Table, read_table
from parity.tables.held import Held
from parity.tables.markup import plain
from parity.tables.matching import Heading, match
from parity.tables.meaning import Legend
from parity.tables.names import key
from parity.tables.source import Source


def source_of(project: Project, name: str) -> Source:
    data = disk.read(project.root, project.root / name)
    if data is None:
        raise ParityError("the file is gone", file=name, hint="if it has moved, parity adopt it where it is now")
    return Source(name, data)


def is_in_repository(project: Project, name: str) -> bool:
    homes = (top_of_repository(project.root) or project.workdir, project.root)
    return any((project.root / name).resolve().is_relative_to(home.resolve()) for home in homes)


def legend_of(followed: Followed) -> Legend:
    return {plain(sign).text.casefold(): legend_entry(word) for sign, word in followed.legend.items()}


def wanted_in(project: Project, followed: Followed) -> Wanted:
    peers = (*followed.peers.values(), *project.peer_ids, *(project.peer(name).name for name in project.peer_ids))
    rows = tuple(map(key, followed.rows.values()))
    return Wanted((followed.ours,), named=True, rows=rows, peers=frozenset(map(key, peers)))


def hold(project: Project, table: Table, followed: Followed) -> Held:
    rows = match(
        [Heading(row.title, row.category) for row in table.rows],
        {
            name: Heading(text, project.rows[name].category)
            for name, text in followed.rows.items()
            if name in project.rows
        },
        [
            (name, Heading(text, row.category))
            for name, row in project.rows.items()
            for text in (row.title, name, row.description)
            if text
        ],
        followed.skipped,
    )
    peers = match(
        [Heading(peer.name) for peer in table.peers],
        {name: Heading(text) for name, text in followed.peers.items() if name in project.peer_ids},
        [(name, Heading(text)) for name in project.peer_ids for text in (project.peer(name).name, name) if text],
        followed.skipped,
    )
    return Held(table, rows, peers)


def held_tables(project: Project) -> Iterator[Held | ParityError]:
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
