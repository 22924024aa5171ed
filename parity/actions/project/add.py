"""Adds peers, rows and topics."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from parity.errors import ParityError
from parity.model.addresses import covers
from parity.model.base import Value
from parity.model.peers import Peer, peer_file
from parity.model.rows import ROWS_FILE, TOPICS_FILE, Row, Topic
from parity.project import saving
from parity.project.load import editing, parse_peer
from parity.project.peer import PeerState
from parity.project.toml.edit import TomlEditor, as_saved
from parity.project.validation import duplicate_warnings, require_new_id, row_warnings, stored_source, validated
from parity.storage import disk


class AddResult(Value, frozen=True):
    id: str
    file: str
    next: str = ""
    warnings: tuple[str, ...] = ()


def add_peer(root: Path, name: str, sources: Sequence[str], /, **options: Any) -> AddResult:
    """Adds a peer, or gives sources to one that `import` left without any. `options` are other keys of its file."""
    with editing(root) as project:
        if name not in project.peer_ids or project.peer(name).sources:
            require_new_id("the peer", name, project.peer_ids, peer_file(name))
        given = {key: value for key, value in options.items() if value or value is False}
        peer = validated(Peer, sources=list(dict.fromkeys(stored_source(root, source) for source in sources)), **given)
        editor = TomlEditor(project.file(peer_file(name)))
        for key, value in msgspec.to_builtins(peer).items():
            editor.set(key, value)
        file = saving.with_places(editor.result(), project.rows)
        parse_peer(file)
        disk.write(root / file.name, as_saved(file))
    return AddResult(name, peer_file(name), f"parity read {name}")


def add_row(root: Path, name: str, **values: Any) -> AddResult:
    with editing(root) as project:
        require_new_id("the row", name, list(project.rows), ROWS_FILE)
        row = validated(Row, **values)
        editor, rows = TomlEditor(project.file(ROWS_FILE)), project.rows | {name: row}
        editor.put("rows", name, row)
        peers = (saving.with_places(project.file(peer_file(peer)), rows) for peer in project.peer_ids)
        disk.write_all({root / file.name: as_saved(file) for file in (editor.result(), *peers)})
    warnings = [*row_warnings(project, row), *duplicate_warnings(rows, [name])]
    return AddResult(name, ROWS_FILE, f"parity search --row {name}", tuple(warnings))


def add_topic(root: Path, name: str, pages: Sequence[str], *, row: str = "", left_out: str = "") -> AddResult:
    with editing(root) as project:
        require_new_id("the topic", name, list(project.topics), TOPICS_FILE)
        if not pages:
            raise ParityError("a topic needs pages", hint=f"parity add topic {name} --page '*/billing/*'")
        if row:
            project.row(row)
        topic = validated(Topic, pages=pages, row=row, left_out=left_out)
        corpora = (PeerState(project, peer).corpus for peer in project.peer_ids)
        urls = [entry.url for corpus in corpora if corpus for entry in corpus.snapshot.entries]
        editor = TomlEditor(project.file(TOPICS_FILE))
        editor.put("topics", name, topic)
        disk.write(root / TOPICS_FILE, as_saved(editor.result()))
    unused = (pattern for pattern in topic.pages if not any(covers(pattern, url) for url in urls))
    warnings = tuple(f"{pattern} matches no page of any peer" for pattern in unused)
    return AddResult(name, TOPICS_FILE, "parity gaps", warnings)
