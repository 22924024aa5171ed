"""Starts rows, peers and unsourced readings from an existing table."""

from pathlib import Path

from parity import disk
from parity.model.base import Value
from parity.model.peers import Peer, Reading, peer_file
from parity.model.rows import ROWS_FILE, Row
from parity.project.capability_table import read_table, slug
from parity.project.edit import Editor, as_saved
from parity.project.load import editing, parse_peer


class Kept(Value, frozen=True):
    """A sourced reading that the table disagrees with."""

    row: str
    peer: str
    verdict: str
    table: str


class Imported(Value, frozen=True):
    ours: str
    rows: int
    peers: tuple[str, ...]
    new_rows: tuple[str, ...]
    new_peers: tuple[str, ...]
    readings: int
    kept: tuple[Kept, ...]
    notes: tuple[str, ...]


def import_table(root: Path, file: Path, ours: str = "") -> Imported:
    with editing(root) as project:
        table = read_table(file, ours or project.name, named=bool(ours))
        row_ids = {slug(row.description): name for name, row in project.rows.items()} | {
            slug(name): name for name in project.rows
        }
        peer_ids = {slug(text): name for name in project.peer_ids for text in (project.peer(name).name, name)}
        new_rows = [row for row in table.rows if row.id not in row_ids]
        editors = [Editor(project.file(ROWS_FILE))]
        for row in new_rows:
            editors[0].put("rows", row.id, Row(row.description, row.terms, category=row.category))
        kept, written = [], 0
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
            parse_peer(editor.result())
            editors.append(editor)
        disk.write_all({root / result.name: as_saved(result) for result in (editor.result() for editor in editors)})
    peers = tuple(peer_ids.get(column, column) for column in table.peers)
    new_peers = tuple(column for column in table.peers if column not in peer_ids)
    return Imported(
        table.ours,
        len(table.rows),
        peers,
        tuple(row.id for row in new_rows),
        new_peers,
        written,
        tuple(kept),
        tuple(table.notes),
    )
