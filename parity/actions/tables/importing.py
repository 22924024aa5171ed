"""Creates rows, peers and unsourced readings from a table, without following it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from parity.errors import ParityError
from parity.model.base import Value
from parity.model.ids import free_id, slug
from parity.model.peers import Peer, Reading, peer_file
from parity.model.rows import ROWS_FILE, Row
from parity.project.load import Project, editing, parse_peer
from parity.project.saving import with_places
from parity.project.toml.edit import TomlEditor, as_saved
from parity.storage import disk
from parity.tables.following import Followed, hints_for, legend_of, match_table, parse_legend
from parity.tables.intake import KeptReading, plan_intake
from parity.tables.layout import Direction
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


def import_table(
    root: Path,
    file: Path,
    ours: str = "",
    legend: Sequence[str] = (),
    lines: Sequence[int] = (),
    products: Direction = "",
) -> ImportResult:
    """A table that release 1.0 could read gives the same result as then. Others are read as `adopt` reads them."""
    with editing(root) as project:
        plain = None
        if not (legend or lines or products):
            with suppress(ParityError):
                plain = read_plain_table(file, ours or project.name, named=bool(ours))
        if plain:
            return _import_plain(project, plain)
        followed = Followed(ours or project.name, legend=parse_legend(legend))
        hints = replace(hints_for(project, followed), named=bool(ours), lines=tuple(lines), products=products)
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
    # A row that is described at length is found again by the id that its label gave it.
    described = (row for row in table.rows if row.description != row.label)
    row_ids |= {row.id: name for row in described if (name := free_id((), row.label)) in project.rows}
    row_ids |= {slug(name): name for name in project.rows}
    peer_ids = {slug(text): name for name in project.peer_ids for text in (project.peer(name).name, name)}
    new_rows = _new_ids({row.id: row.label for row in table.rows}, row_ids, project.rows)
    new_peers = _new_ids(table.peers, peer_ids, project.peer_ids)
    row_ids, peer_ids = row_ids | new_rows, peer_ids | new_peers
    rows = TomlEditor(project.file(ROWS_FILE))
    for row in (row for row in table.rows if row.id in new_rows):
        rows.put("rows", row_ids[row.id], Row(row.description, row.terms, category=row.category))
    files, kept, written = [rows.result()], [], 0
    for column, title in table.peers.items():
        name = peer_ids[column]
        peer, editor = Peer() if column in new_peers else project.peer(name), TomlEditor(project.file(peer_file(name)))
        if column in new_peers:
            editor.set("name", title)
            editor.set("sources", [])
        for row in table.rows:
            key, (verdict, note) = row_ids[row.id], row.cells[column]
            old = peer.readings.get(key, Reading("unread"))
            if verdict in (old.verdict, "unread"):
                continue
            if old.evidence or old.terms:
                kept.append(KeptReading(key, name, old.verdict, verdict))
            else:
                editor.put("readings", key, Reading(verdict, note=note or old.note))
                written += 1
        files.append(with_places(editor.result(), [*project.rows, *new_rows.values()]))
        parse_peer(files[-1])
    disk.write_all({project.root / file.name: as_saved(file) for file in files})
    return ImportResult(
        table.ours,
        len(table.rows),
        tuple(peer_ids[column] for column in table.peers),
        tuple(new_rows.values()),
        tuple(new_peers.values()),
        written,
        tuple(kept),
        tuple(table.notes),
    )


def _new_ids(labels: dict[str, str], known: dict[str, str], taken: Iterable[str]) -> dict[str, str]:
    """An id for each label whose `slug` is not known."""
    ids, lowered = {}, {name.lower() for name in taken}
    for key, label in labels.items():
        if key not in known:
            ids[key] = free_id(lowered, label)
            lowered.add(ids[key])
    return ids
