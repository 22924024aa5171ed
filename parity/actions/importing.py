"""Starts rows, peers and unsourced readings from an existing table, which is not followed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from parity import disk
from parity.errors import ParityError
from parity.model.base import Value
from parity.model.peers import Peer, Reading, peer_file
from parity.model.rows import ROWS_FILE, Row
from parity.model.tables import Followed
from parity.project import capability_table
from parity.project.edit import Editor, as_saved
from parity.project.followed import parse_legend
from parity.project.load import Project, editing, parse_peer
from parity.state import tables
from parity.state.intake import Kept, take_in
from parity.state.saving import with_places
from parity.tables.comparison import read_table
from parity.tables.names import slug
from parity.tables.source import Source


class Imported(Value, frozen=True):
    ours: str
    rows: int
    peers: tuple[str, ...]
    new_rows: tuple[str, ...]
    new_peers: tuple[str, ...]
    readings: int
    kept: tuple[Kept, ...]
    notes: tuple[str, ...]
    unexplained: dict[str, int] = msgspec.field(default_factory=dict)


def import_table(root: Path, file: Path, ours: str = "", legend: Sequence[str] = ()) -> Imported:
    """A table that release 1.0 could read gives what it gave then. Any other is read as `adopt` reads it."""
    with editing(root) as project:
        plain = None
        with suppress(ParityError):
            plain = None if legend else capability_table.read_table(file, ours or project.name, named=bool(ours))
        if plain:
            return _import_plain(project, plain)
        followed = Followed(ours or project.name, legend=parse_legend(legend))
        wanted = replace(tables.wanted_in(project, followed), named=bool(ours))
        table = read_table(Source.read(file), wanted, tables.legend_of(followed))
        intake = take_in(project, tables.hold(project, table, followed))
        disk.write_all(intake.files)
    return Imported(
        table.ours.name,
        len(table.rows),
        tuple(intake.held.peers.ids.values()),
        tuple(intake.new_rows),
        tuple(intake.new_peers),
        intake.readings,
        tuple(intake.kept),
        tuple(table.notes),
        dict(intake.held.unexplained().most_common()),
    )


def _import_plain(project: Project, table: capability_table.Table) -> Imported:
    row_ids = {slug(row.description): name for name, row in project.rows.items()}
    row_ids |= {slug(name): name for name in project.rows}
    peer_ids = {slug(text): name for name in project.peer_ids for text in (project.peer(name).name, name)}
    new_rows = {row.id: row for row in table.rows if row.id not in row_ids}
    rows = Editor(project.file(ROWS_FILE))
    for row in new_rows.values():
        rows.put("rows", row.id, Row(row.description, row.terms, category=row.category))
    files, kept, written = [rows.result()], [], 0
    for column, title in table.peers.items():
        name = peer_ids.get(column, column)
        peer, editor = project.peer(name) if column in peer_ids else Peer(), Editor(project.file(peer_file(name)))
        if column not in peer_ids:
            editor.set("name", title)
            editor.set("sources", [])
        for row in table.rows:
            key, (verdict, note) = row_ids.get(row.id, row.id), row.cells[column]
            old = peer.readings.get(key, Reading("unread"))
            if verdict in (old.verdict, "unread"):
                continue
            if old.evidence or old.terms:
                kept.append(Kept(key, name, old.verdict, verdict))
            else:
                editor.put("readings", key, Reading(verdict, note=note or old.note))
                written += 1
        files.append(with_places(editor.result(), [*project.rows, *new_rows]))
        parse_peer(files[-1])
    disk.write_all({project.root / file.name: as_saved(file) for file in files})
    peers = tuple(peer_ids.get(column, column) for column in table.peers)
    new_peers = tuple(column for column in table.peers if column not in peer_ids)
    return Imported(
        table.ours, len(table.rows), peers, tuple(new_rows), new_peers, written, tuple(kept), tuple(table.notes)
    )
