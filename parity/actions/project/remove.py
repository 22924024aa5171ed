"""Removes a row or a peer, or stops following a table. The table's own file is never changed."""

from pathlib import Path

from msgspec.structs import replace

from parity.errors import ParityError, suggest
from parity.model.base import Value
from parity.model.peers import peer_file
from parity.model.rows import ROWS_FILE, TABLES_FILE, TOPICS_FILE
from parity.project.load import Project, editing
from parity.project.toml.edit import TomlEditor, as_saved
from parity.site import log
from parity.site.publish import was_built
from parity.storage import disk
from parity.tables.following import followed_file, followed_tables, path_from


class RemoveResult(Value, frozen=True):
    """`readings` counts the readings that were removed with it."""

    id: str
    file: str
    readings: int = 0
    notes: tuple[str, ...] = ()


def remove_row(root: Path, name: str) -> RemoveResult:
    with editing(root) as project:
        project.row(name)
        files: dict[Path, str | None] = {}
        for file in (ROWS_FILE, *map(peer_file, project.peer_ids)):
            editor = TomlEditor(project.file(file))
            editor.remove("rows" if file == ROWS_FILE else "readings", name)
            files[root / file] = as_saved(editor.result())
        readings = sum(name in project.peer(peer).readings for peer in project.peer_ids)
        topics = [topic for topic, item in project.topics.items() if item.row == name]
        notes = [f"the topic {topic} in {TOPICS_FILE} needs a row again" for topic in topics]
        files |= log.with_removal(project, "row", name)
        notes += _write_and_unfollow(project, files, "rows", name)
    return RemoveResult(name, ROWS_FILE, readings, tuple(notes))


def remove_peer(root: Path, name: str) -> RemoveResult:
    """Keeps the peer's snapshots, because docs of a past date cannot be read again."""
    with editing(root) as project:
        readings = len(project.peer(name).readings)
        files = {root / peer_file(name): None, **log.with_removal(project, "peer", name)}
        notes = _write_and_unfollow(project, files, "peers", name)
    if (root / "snapshots" / name).exists():
        notes.append(f"snapshots/{name} was kept; delete it when you are sure")
    return RemoveResult(name, peer_file(name), readings, tuple(notes))


def _write_and_unfollow(project: Project, files: dict[Path, str | None], kind: str, name: str) -> list[str]:
    """Writes the files, and skips the heading in followed tables so that `adopt` does not add it again."""
    tables, notes = followed_tables(project), []
    for file, followed in tables.items():
        headings = dict(getattr(followed, kind))
        if heading := headings.pop(name, ""):
            tables[file] = replace(followed, skipped=(*followed.skipped, heading), **{kind: headings})
            notes.append(f"{heading!r} is no longer followed in {file}, which was not changed")
    disk.write_all(files | followed_file(project, tables))
    if was_built(project):
        notes.append("the site still shows it, so this counts as a loss; next: parity build --accept REASON")
    return notes


def remove_table(root: Path, file: Path) -> RemoveResult:
    """Stops following a table. Its rows, peers and readings stay."""
    with editing(root) as project:
        tables = followed_tables(project)
        name = next((name for name in (path_from(root, file), file.as_posix()) if name in tables), "")
        if not name:
            hint = suggest(str(file), tables) if tables else "parity adopt FILE"
            raise ParityError(f"{file} is not followed", hint=hint)
        del tables[name]
        disk.write_all(followed_file(project, tables))
    return RemoveResult(name, TABLES_FILE)
