"""Edits a row or a peer."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from parity.errors import ParityError
from parity.model.base import Value
from parity.model.peers import Peer, peer_file
from parity.model.rows import ROWS_FILE, Row
from parity.model.verdicts import Statement, parse_verdict
from parity.project import saving
from parity.project.load import Project, editing
from parity.project.peer import PeerState
from parity.project.toml.edit import TomlEditor, as_saved
from parity.project.validation import duplicate_warnings, row_warnings, stored_source, validated
from parity.storage import disk
from parity.tables.following import followed_file, followed_tables
from parity.tables.names import key


class EditResult(Value, frozen=True):
    """`changed` lists the keys whose value changed."""

    id: str
    file: str
    changed: tuple[str, ...]
    warnings: tuple[str, ...] = ()


def _given(values: dict[str, Any]) -> dict[str, Any]:
    """Drops the keys that are None, which stay unchanged. Drops blank items, so that one blank empties a list."""
    given = {
        name: [item for item in value if item.strip()] if isinstance(value, list) else value
        for name, value in values.items()
        if value is not None
    }
    if not given:
        raise ParityError(
            "there is nothing to change", hint="give an option for each field to change; --help lists them"
        )
    return given


def edit_row(root: Path, name: str, **values: Any) -> EditResult:
    """`claim`, `qualifier`, `value` and `note` set our own claim. `add_terms` and `add_witnesses` extend the lists."""
    given = _given(values)
    with editing(root) as project:
        before = project.row(name)
        claim = _edited_claim(before.claim, given)
        given["terms"] = list(dict.fromkeys([*given.get("terms", before.terms), *given.pop("add_terms", ())]))
        given["witness"] = list(dict.fromkeys([*given.get("witness", before.witness), *given.pop("add_witnesses", ())]))
        row = replace(validated(Row, **msgspec.to_builtins(before) | given), claim=claim)
        editor = TomlEditor(project.file(ROWS_FILE))
        editor.put("rows", name, row)
        tables = _follow_heading(project, given.get("title", ""))
        disk.write_all({root / ROWS_FILE: as_saved(editor.result()), **tables})
        warnings = row_warnings(project, row) if (row.terms, row.witness) != (before.terms, before.witness) else []
        if row.question != before.question:
            warnings += [*_stale_warnings(project, name), *duplicate_warnings(project.rows | {name: row}, [name])]
    return EditResult(name, ROWS_FILE, _changed_keys(before, row), tuple(warnings))


def _edited_claim(before: Statement | None, given: dict[str, Any]) -> Statement | None:
    """Takes the parts of the claim out of `given`."""
    typed = given.pop("claim", None)
    refinements = {part: given.pop(part).strip() for part in ("qualifier", "value", "note") if part in given}
    if typed is None and not refinements:
        return before
    if typed == "":
        return None
    if not (typed or before or refinements.get("qualifier") or refinements.get("value")):
        raise ParityError("a note needs a claim to go with", hint="add --claim VERDICT")
    # A new verdict drops the old qualifier, value and note.
    parts = (asdict(before) if before and not typed else {}) | refinements
    word = typed or parts.get("verdict") or parts.get("qualifier") or "ships"
    verdict, qualifier = parse_verdict(word, parts.get("qualifier", ""), parts.get("value", ""))
    return Statement(verdict, qualifier, parts.get("value", ""), parts.get("note", ""))


def _stale_warnings(project: Project, name: str) -> list[str]:
    readings = {peer: project.peer(peer).readings.get(name) for peer in project.peer_ids}
    peers = [peer for peer, reading in readings.items() if reading and reading.snapshot]
    step = f"parity review --reworded {name} if its meaning is the same"
    warning = f"the readings of {', '.join(peers)} answered the old description, and are stale; next: {step}"
    return [warning] if peers else []


def edit_peer(root: Path, name: str, /, **values: Any) -> EditResult:
    given = _given(values)
    with editing(root) as project:
        before, editor = project.peer(name), TomlEditor(project.file(peer_file(name)))
        if "sources" in given:
            given["sources"] = list(dict.fromkeys(stored_source(root, source) for source in given["sources"]))
        validated(Peer, **given)
        for part, value in given.items():
            editor.set(part, value if value or value is False else None)
        saved = saving.with_edit(PeerState(project, name), editor)
        disk.write_all({**saved.files, **_follow_heading(project, given.get("name", ""))})
    changed = _changed_keys(replace(before, readings={}, format=0), replace(saved.state.peer, readings={}, format=0))
    needs_read = {"sources", "hosts", "include", "ref", "paths", "version"}.intersection(changed)
    warnings = (f"its snapshots were read with the old settings; next: parity read {name}",)
    return EditResult(name, peer_file(name), changed, warnings if needs_read and saved.state.corpus else ())


def _changed_keys(before: Row | Peer, after: Row | Peer) -> tuple[str, ...]:
    return tuple(name for name, value in asdict(after).items() if value != getattr(before, name))


def _follow_heading(project: Project, heading: str) -> dict[Path, str | None]:
    """Stops skipping a table's heading, because the user has just named a row or a peer after it."""
    tables = {
        file: replace(followed, skipped=tuple(text for text in followed.skipped if key(text) != key(heading)))
        for file, followed in followed_tables(project).items()
    }
    return followed_file(project, tables)
