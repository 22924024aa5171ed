"""Changes the id of a row or a peer in every file that uses it."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from parity.model.base import Value
from parity.model.peers import peer_file
from parity.model.rows import ROWS_FILE, TOPICS_FILE
from parity.project.load import Project, editing
from parity.project.peer import PeerState
from parity.project.toml.edit import TomlEditor, as_saved
from parity.project.validation import require_new_id
from parity.storage import disk
from parity.tables.following import followed_file, followed_tables

_T = TypeVar("_T")


class RenameResult(Value, frozen=True):
    old: str
    new: str
    readings: int


def rename_row(root: Path, old: str, new: str) -> RenameResult:
    with editing(root) as project:
        row = project.row(old)
        require_new_id("the row", new, [name for name in project.rows if name != old or old == new], ROWS_FILE)
        if holder := next((peer for peer in project.peer_ids if new in project.peer(peer).readings), None):
            message = f"{holder} already has a reading for {new}, which is no row; the rename would delete it"
            raise project.file(peer_file(holder)).error(("readings", new), message, "delete it, or choose another id")
        rows, topics = TomlEditor(project.file(ROWS_FILE)), TomlEditor(project.file(TOPICS_FILE))
        rows.rename("rows", old, new)
        rows.put("rows", new, replace(row, formerly=_formerly(row.formerly, old, new)))
        editors = [rows]
        if covered := {name: topic for name, topic in project.topics.items() if topic.row == old}:
            editors.append(topics)
            for name, topic in covered.items():
                topics.put("topics", name, replace(topic, row=new))
        files: dict[Path, str | None] = {}
        for peer in project.peer_ids:
            editors.append(TomlEditor(project.file(peer_file(peer))))
            editors[-1].rename("readings", old, new)
            files |= _renamed_records(project, peer, old, new)
        tables = {name: replace(it, rows=_rekeyed(it.rows, old, new)) for name, it in followed_tables(project).items()}
        files |= {root / file.name: as_saved(file) for file in map(TomlEditor.result, editors)}
        readings = sum(old in project.peer(peer).readings for peer in project.peer_ids)
        disk.write_all(files | followed_file(project, tables))
    return RenameResult(old, new, readings)


def _renamed_records(project: Project, peer: str, old: str, new: str) -> dict[Path, str]:
    """Renames the row in results.json and history.json. Nothing is recomputed, so the peer's text is not needed."""
    state = PeerState(project, peer)
    if not state.corpus:
        return {}
    results, history = state.store.results(), state.store.history()
    readings, matches = _rekeyed(results.readings, old, new), _rekeyed(results.matches, old, new)
    results = replace(results, readings=readings, matches=matches)
    # Drop the events of a removed row that had the new id.
    events = (replace(event, row=new) if event.row == old else event for event in history.events if event.row != new)
    return state.store.records(results, replace(history, events=tuple(events)), commit_text=state.commit_text)


def rename_peer(root: Path, old: str, new: str) -> RenameResult:
    with disk.locked(root, f"read-{old}"), editing(root) as project:
        peer = project.peer(old)
        require_new_id("the peer", new, project.peer_ids, peer_file(new))
        editor = TomlEditor(project.file(peer_file(old)))
        editor.set("formerly", _formerly(peer.formerly, old, new))
        followed = followed_tables(project)
        tables = {name: replace(table, peers=_rekeyed(table.peers, old, new)) for name, table in followed.items()}
        files = {root / peer_file(old): None, root / peer_file(new): as_saved(editor.result())}
        files |= followed_file(project, tables)
        disk.write_all(files, moves={root / "snapshots" / old: root / "snapshots" / new})
    return RenameResult(old, new, len(peer.readings))


def _formerly(earlier: tuple[str, ...], old: str, new: str) -> tuple[str, ...]:
    return (*(name for name in earlier if name not in (old, new)), old)


def _rekeyed(entries: Mapping[str, _T], old: str, new: str) -> dict[str, _T]:
    return {new if name == old else name: value for name, value in entries.items() if name != new}
