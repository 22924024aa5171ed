"""What `adopt` reports: how it read a table, and what that changes in the project."""

from collections.abc import Iterator

from parity.model.addresses import is_web
from parity.model.base import Value, counted
from parity.project.load import Project
from parity.project.validation import duplicate_warnings
from parity.tables.contradictions import rename_command
from parity.tables.intake import Intake, KeptReading
from parity.tables.layout import Direction
from parity.tables.read import ParsedCell


class AdoptedRow(Value, frozen=True):
    """How a row was read. `ours` and `peers` have each cell's verdict in words."""

    id: str
    title: str
    category: str
    line: int
    ours: str
    peers: dict[str, str]


class AdoptedCell(Value, frozen=True):
    row: str
    peer: str
    text: str
    verdict: str
    line: int
    qualifier: str
    value: str


class AdoptResult(Value, frozen=True):
    """`cells` has the peers' cells only. `sources` has the table's link for each peer that has no source yet.

    `unexplained` counts, by sign, the cells (ours too) that are unread because no legend explains them.
    `lines` has the first line of each part of the table, and `products` says whether those are its columns or rows.
    """

    file: str
    ours: str
    rows: tuple[str, ...]
    peers: tuple[str, ...]
    cells: tuple[AdoptedCell, ...]
    new_rows: tuple[str, ...]
    new_peers: tuple[str, ...]
    kept: tuple[KeptReading, ...]
    sources: dict[str, str]
    without_sources: tuple[str, ...]
    unexplained: dict[str, int]
    notes: tuple[str, ...]
    warnings: tuple[str, ...]
    products: Direction
    lines: tuple[int, ...]
    table: tuple[AdoptedRow, ...]
    removed_rows: tuple[str, ...]
    removed_peers: tuple[str, ...]
    dry_run: bool = False


def adoption_report(project: Project, intake: Intake) -> AdoptResult:
    matched, table = intake.matched, intake.matched.table
    cells = (
        AdoptedCell(row, peer, parsed.as_typed(), it.verdict, parsed.cell.line, it.qualifier, it.value)
        for row, peer, parsed in matched.cells()
        if peer and (it := parsed.statement)
    )
    links = {
        name: table.peers[at].link
        for at, name in matched.peers.ids.items()
        if name in intake.new_peers or not project.peer(name).sources
    }
    warnings = duplicate_warnings(intake.rows, intake.new_rows)
    return AdoptResult(
        matched.file,
        table.ours.name,
        tuple(matched.rows.ids.values()),
        tuple(matched.peers.ids.values()),
        tuple(cells),
        tuple(intake.new_rows),
        tuple(intake.new_peers),
        tuple(intake.kept),
        {name: link for name, link in links.items() if is_web(link)},
        tuple(links),
        dict(matched.unexplained().most_common()),
        (*table.notes, *_change_notes(intake)),
        tuple(warnings),
        table.direction,
        tuple(table.lines),
        tuple(_rows_as_read(intake)),
        tuple(intake.removed_rows),
        tuple(intake.removed_peers),
    )


def _rows_as_read(intake: Intake) -> Iterator[AdoptedRow]:
    table, peers = intake.matched.table, intake.matched.peers.ids
    for at, name in intake.matched.rows.ids.items():
        row = table.rows[at]
        cells = {peer: _in_words(cell) for at, peer in peers.items() if (cell := row.cells.get(table.peers[at].name))}
        yield AdoptedRow(name, row.title, row.category, row.line, _in_words(row.ours), cells)


def _in_words(parsed: ParsedCell) -> str:
    stated = parsed.statement
    if stated.value:
        return f'"{stated.value}"'
    detail = parsed.as_typed() if stated.verdict == "unread" and (parsed.ambiguous or stated.note) else stated.qualifier
    return f"{stated.verdict} ({detail})" if detail else stated.verdict


def _change_notes(intake: Intake) -> list[str]:
    matched, notes = intake.matched, []
    headings = {
        "row": [row.title for row in matched.table.rows],
        "peer": [peer.heading for peer in matched.table.peers],
    }
    for kind, matches in (("row", matched.rows), ("peer", matched.peers)):
        texts = headings[kind]
        removed = intake.removed_rows if kind == "row" else intake.removed_peers
        if removed:
            notes.append(f"removed {counted(len(removed), kind)} that had no evidence: {', '.join(removed)}")
        for name in (name for name in matches.gone if name not in removed):
            note = f"the {kind} {name} is no longer in the table, and keeps its readings"
            at = next((at for at, lost in matches.suspects.items() if lost == name), None)
            if at is not None:
                steps = f"parity remove {kind} {matches.ids[at]}; {rename_command(kind, name, texts[at])}; parity adopt"
                note += f". If {texts[at]!r} means the same: {steps}"
            notes.append(note)
    return notes
