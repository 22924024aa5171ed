"""Works out how a table changes a project: its rows, peers, claims and unsourced readings."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import asdict, replace

from parity.model.base import Value
from parity.model.ids import free_id
from parity.model.peers import Peer, Reading, peer_file
from parity.model.rows import ROWS_FILE, Row
from parity.project.load import Project, parse_peer
from parity.project.saving import with_places
from parity.project.toml.edit import TomlEditor, as_saved
from parity.tables.contradictions import differs
from parity.tables.matching import HeadingMatches, MatchedCell, MatchedTable
from parity.tables.names import key
from parity.tables.read import Capability
from parity.tables.syntaxes.source import SourceFile


class KeptReading(Value, frozen=True):
    """A sourced reading that the table disagrees with."""

    row: str
    peer: str
    verdict: str
    table: str


@dataclass
class Intake:
    """The changes to write. `matched` has an id for every heading that is not skipped.

    `rows` holds all of the project's rows as they will be.
    """

    matched: MatchedTable
    rows: dict[str, Row]
    new_rows: list[str]
    new_peers: list[str]
    removed_rows: Collection[str] = ()
    removed_peers: Collection[str] = ()
    files: dict[Path, str | None] = field(default_factory=dict)
    kept: list[KeptReading] = field(default_factory=list)
    readings: int = 0


def plan_intake(
    project: Project, matched: MatchedTable, unwanted_rows: Collection[str] = (), unwanted_peers: Collection[str] = ()
) -> Intake:
    """Writes nothing. A reading that has evidence of its own is left unchanged.

    An unwanted row or peer is removed, unless someone has added to what a table gave it.
    """
    table, repeated = matched.table, Counter(key(row.title) for row in matched.table.rows)
    descriptions = [
        f"{row.category}: {row.title}" if row.category and repeated[key(row.title)] > 1 else row.title
        for row in table.rows
    ]
    rows = _with_ids(matched.rows, list(project.rows), descriptions)
    taken = {key(project.peer(name).name) for name in project.peer_ids}
    names = [peer.heading if key(peer.name) in taken else peer.name for peer in table.peers]
    peers = _with_ids(matched.peers, project.peer_ids, names)
    new_rows, new_peers = [rows.ids[at] for at in rows.new], [peers.ids[at] for at in peers.new]
    intake = Intake(MatchedTable(table, rows, peers), dict(project.rows), new_rows, new_peers)
    intake.removed_rows = [name for name in unwanted_rows if _is_bare_row(project, name, table.source)]
    intake.removed_peers = [name for name in unwanted_peers if _is_bare_peer(project, name)]
    editor = TomlEditor(project.file(ROWS_FILE))
    for name in intake.removed_rows:
        editor.remove("rows", name)
        del intake.rows[name]
    for at, name in sorted(rows.ids.items()):
        capability = table.rows[at]
        new = Row(capability.description or descriptions[at], capability.terms, title=capability.title)
        row = _updated(project.rows.get(name, new), capability)
        if row != project.rows.get(name):
            intake.rows[name] = row
            editor.put("rows", name, row)
    intake.files[project.root / ROWS_FILE] = as_saved(editor.result())
    cells: dict[str, list[MatchedCell]] = {name: [] for name in ("", *project.peer_ids, *new_peers)}
    for cell in intake.matched.cells():
        cells[cell.peer].append(cell)
    headings = {name: names[at] for at, name in peers.ids.items()}
    for name in (*project.peer_ids, *new_peers):
        if name in intake.removed_peers:
            intake.files[project.root / peer_file(name)] = None
        else:
            _update_peer(project, name, headings.get(name, ""), cells[name], intake)
    return intake


def _is_bare_row(project: Project, name: str, source: SourceFile) -> bool:
    row = project.rows[name]
    from_table = (
        row.description in (row.title, f"{row.category}: {row.title}") or row.description.encode() in source.data
    )
    readings = (project.peer(peer).readings.get(name) for peer in project.peer_ids)
    is_used = any(it and not it.is_unverified for it in readings) or any(
        it.row == name for it in project.topics.values()
    )
    return (
        from_table
        and not is_used
        and row == Row(row.description, category=row.category, title=row.title, claim=row.claim)
    )


def _is_bare_peer(project: Project, name: str) -> bool:
    peer = project.peer(name)
    has_work = (project.root / "snapshots" / name).exists() or not all(
        it.is_unverified for it in peer.readings.values()
    )
    return not has_work and peer == replace(Peer(), name=peer.name, format=peer.format, readings=peer.readings)


def _with_ids(matches: HeadingMatches, taken: list[str], texts: list[str]) -> HeadingMatches:
    ids, lowered = dict(matches.ids), {name.lower() for name in taken}
    for at in matches.new:
        ids[at] = free_id(lowered, texts[at])
        lowered.add(ids[at])
    return HeadingMatches(dict(sorted(ids.items())), matches.new, matches.gone, matches.suspects)


def _updated(row: Row, capability: Capability) -> Row:
    title = capability.title if not row.title or key(row.title) == key(capability.title) else row.title
    claim = row.claim if row.claim and not differs(row.claim, capability.ours.statement) else capability.ours.statement
    return replace(row, title=title, claim=claim, category=capability.category or row.category)


def _update_peer(project: Project, name: str, heading: str, cells: list[MatchedCell], intake: Intake) -> None:
    editor = TomlEditor(project.file(peer_file(name)))
    peer = Peer() if name in intake.new_peers else project.peer(name)
    if heading and not peer.name:
        editor.set("name", heading)
    for row in intake.removed_rows:
        editor.remove("readings", row)
    if name in intake.new_peers:
        editor.set("sources", [])
    for row, _, parsed in cells:
        old, stated = peer.readings.get(row), parsed.statement
        if old and not old.is_unverified:
            if stated.verdict not in (old.verdict, "unread"):
                intake.kept.append(KeptReading(row, name, old.verdict, stated.verdict))
        elif differs(old, stated) if old else stated.verdict != "unread" or stated.note:
            editor.put("readings", row, Reading(**asdict(stated)))
            intake.readings += stated.verdict != "unread"
    file = with_places(editor.result(), intake.rows)
    parse_peer(file)
    intake.files[project.root / file.name] = as_saved(file)
