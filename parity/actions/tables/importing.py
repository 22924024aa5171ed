"""Creates rows, peers and unsourced readings from a table, without following it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from parity.errors import ParityError
from parity.model.base import Value
from parity.model.ids import slug
from parity.model.peers import Peer, Reading, peer_file
from parity.model.rows import ROWS_FILE, Row
from parity.project.load import Project, editing, parse_peer
from parity.project.saving import with_places
from parity.project.toml.edit import TomlEditor, as_saved
from parity.storage import disk
from parity.tables.following import Followed, hints_for, legend_of, match_table, parse_legend
from parity.tables.intake import KeptReading, plan_intake
from parity.tables.plain import PlainTable, read_plain_table
from parity.tables.read import read_table
from parity.tables.syntaxes.source import SourceFile


class ImportResult(Value, frozen=True):
    ours: str
    rows: int
    peers: tuple[str, ...]
    new_rows: tuple[str, ...]
    new_peers: tuple[str, ...]
    readings: int
    kept: tuple[KeptReading, ...]
    notes: tuple[str, ...]
    unexplained: dict[str, int] = msgspec.field(default_factory=dict)


def import_table(root: Path, file: Path, ours: str = "", legend: Sequence[str] = ()) -> ImportResult:
    """A table that release 1.0 could read gives the same result as then. Others are read as `adopt` reads them."""
    with editing(root) as project:
        plain = None
        with suppress(ParityError):
            plain = None if legend else read_plain_table(file, ours or project.name, named=bool(ours))
        if plain:
            return _import_plain(project, plain)
        followed = Followed(ours or project.name, legend=parse_legend(legend))
        hints = replace(hints_for(project, followed), named=bool(ours))
        table = read_table(SourceFile.read(file), hints, legend_of(followed))
        intake = plan_intake(project, match_table(project, table, followed))
        disk.write_all(intake.files)
    return ImportResult(
        table.ours.name,
        len(table.rows),
        tuple(intake.matched.peers.ids.values()),
        tuple(intake.new_rows),
        tuple(intake.new_peers),
        intake.readings,
        tuple(intake.kept),
        tuple(table.notes),
        dict(intake.matched.unexplained().most_common()),
    )


def _import_plain(project: Project, table: PlainTable) -> ImportResult:
    row_ids = {slug(row.description): name for name, row in project.rows.items()}
    row_ids |= {slug(name): name for name in project.rows}
    peer_ids = {slug(text): name for name in project.peer_ids for text in (project.peer(name).name, name)}
    new_rows = {row.id: row for row in table.rows if row.id not in row_ids}
    rows = TomlEditor(project.file(ROWS_FILE))
    for row in new_rows.values():
        rows.put("rows", row.id, Row(row.description, row.terms, category=row.category))
    files, kept, written = [rows.result()], [], 0
    for column, title in table.peers.items():
        name = peer_ids.get(column, column)
        peer, editor = project.peer(name) if column in peer_ids else Peer(), TomlEditor(project.file(peer_file(name)))
        if column not in peer_ids:
            editor.set("name", title)
            editor.set("sources", [])
        for row in table.rows:
            key, (verdict, note) = row_ids.get(row.id, row.id), row.cells[column]
            old = peer.readings.get(key, Reading("unread"))
            if verdict in (old.verdict, "unread"):
                continue
            if old.evidence or old.terms:
                kept.append(KeptReading(key, name, old.verdict, verdict))
            else:
                editor.put("readings", key, Reading(verdict, note=note or old.note))
                written += 1
        files.append(with_places(editor.result(), [*project.rows, *new_rows]))
        parse_peer(files[-1])
    disk.write_all({project.root / file.name: as_saved(file) for file in files})
    peers = tuple(peer_ids.get(column, column) for column in table.peers)
    new_peers = tuple(column for column in table.peers if column not in peer_ids)
    return ImportResult(
        table.ours, len(table.rows), peers, tuple(new_rows), new_peers, written, tuple(kept), tuple(table.notes)
    )
