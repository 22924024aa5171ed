"""Checks the cells of a followed table against the evidence."""

import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from parity.errors import ParityError
from parity.judge.cells import contains_value
from parity.judge.facts import Facts
from parity.model.base import Value
from parity.model.findings import Finding, finding
from parity.model.matrix import Cell, Matrix
from parity.model.peers import Reading, peer_file
from parity.model.rows import TABLES_FILE
from parity.model.verdicts import POSITIVE, Statement
from parity.tables.matching import HeadingMatches, MatchedCell, MatchedTable
from parity.tables.vocabulary import NOTHING, qualifiers_in


@dataclass(frozen=True)
class CheckedCell:
    """`truth` is what the evidence says, if there is any. `cell` is the matrix's cell, and None for our own."""

    matched: MatchedCell
    truth: Statement | None
    cell: Cell | None
    contradicted: bool

    @property
    def borne_out(self) -> bool:
        """A plain yes does not bear out a value, which may be a word for "no" that parity does not know."""
        stated = self.matched.parsed.statement
        agrees = self.truth and (self.truth.value or self.truth.verdict == "no" or not stated.value)
        return bool(agrees) and stated.verdict != "unread" and not self.contradicted


class TableCount(Value, frozen=True):
    """Counts of cells. `borne_out` cells agree with the evidence, and `unread` cells have no clear verdict."""

    file: str
    cells: int
    borne_out: int
    contradicted: int
    without_evidence: int
    unread: int


def check_cells(table: MatchedTable, matrix: Matrix) -> list[CheckedCell]:
    rows, checked = {row.id: row for row in matrix.rows}, []
    for matched in table.cells():
        row, stated = rows[matched.row], matched.parsed.statement
        cell = row.cells[matched.peer] if matched.peer else None
        if cell:
            truth = Statement(cell.verdict, cell.qualifier, cell.value) if cell.state == "standing" else None
        elif row.witness == "witnessed":
            # A passing test does not show whether the capability is complete or partial.
            is_claimed = stated.verdict in POSITIVE and stated.value in ("", row.claim and row.claim.value)
            truth = stated if is_claimed else Statement("ships")
        else:
            truth = Statement("no") if row.witness == "failing" else None
        checked.append(CheckedCell(matched, truth, cell, truth is not None and _contradicts(truth, stated)))
    return checked


def count(table: MatchedTable, checked: list[CheckedCell]) -> TableCount:
    stated = [item for item in checked if item.matched.parsed.statement.verdict != "unread"]
    contradicted, borne_out = sum(item.contradicted for item in stated), sum(item.borne_out for item in stated)
    no_evidence = len(stated) - contradicted - borne_out
    return TableCount(table.file, len(checked), borne_out, contradicted, no_evidence, len(checked) - len(stated))


def table_findings(table: MatchedTable, checked: list[CheckedCell], facts: Facts) -> Iterator[Finding]:
    yield from (_contradiction(table, item) for item in checked if item.contradicted)
    yield from _heading_changes(table, "row", table.rows, [(row.title, row.line) for row in table.table.rows])
    yield from _heading_changes(table, "peer", table.peers, [(peer.heading, peer.line) for peer in table.table.peers])
    yield from _unreadable_cells(table, checked)
    peers = {peer.id: peer.peer for peer in facts.peers}
    for row, peer, parsed in (item.matched for item in checked if not item.contradicted):
        recorded = peers[peer].readings.get(row, Reading("unread")) if peer else facts.rows[row].claim
        stated = parsed.statement
        if recorded and (isinstance(recorded, Statement) or recorded.is_unverified) and differs(recorded, stated):
            message = f"{_subject(row, peer)}: the table now says {describe(stated)}, not {describe(recorded)}"
            yield finding("table-changed", table.file, message, "parity adopt", line=parsed.cell.line)


def without_unverified(findings: Iterable[Finding], table: MatchedTable, facts: Facts) -> list[Finding]:
    """Drops the `unsourced-cell` findings of a followed table. Such cells are only counted."""
    followed = {(row, peer) for row, peer, _ in table.cells()}
    unverified = {
        (peer_file(peer.id), ("readings", row))
        for peer in facts.peers
        for row, reading in peer.peer.readings.items()
        if reading.is_unverified and (row, peer.id) in followed
    }
    return [item for item in findings if item.rule != "unsourced-cell" or (item.file, item.key) not in unverified]


def missing(error: ParityError) -> Finding:
    fix = f"{error.hint}. To stop following it: {shlex.join(['parity', 'remove', 'table', error.file])}"
    return finding("table-missing", error.file, error.message, fix, line=error.line or 1)


def differs(recorded: Statement | Reading, stated: Statement) -> bool:
    """Ignores the note, which people may reword freely."""
    return (recorded.verdict, recorded.qualifier, recorded.value) != (stated.verdict, stated.qualifier, stated.value)


def describe(stated: Statement | Reading) -> str:
    qualifier = f" ({stated.qualifier})" if stated.qualifier else ""
    return repr(stated.value) if stated.value else f"`{stated.verdict}`{qualifier}"


def rename_command(kind: str, name: str, text: str) -> str:
    return shlex.join(["parity", "edit", kind, name, f"--{'title' if kind == 'row' else 'name'}={text}"])


def _contradicts(truth: Statement, stated: Statement) -> bool:
    if stated.verdict == "unread" or (truth.verdict == "no" and stated.value.casefold() in NOTHING):
        return False
    if stated.verdict != truth.verdict:
        # "✓ (with a plugin)" and "✗ (needs a plugin)" both agree with the qualifier `plugin`.
        return not (truth.qualifier == "plugin" and "plugin" in qualifiers_in(stated.note))
    both = stated.value and truth.value
    return bool(both) and not (contains_value(stated.value, truth.value) or contains_value(truth.value, stated.value))


def _subject(row: str, peer: str) -> str:
    return f"{row} at {peer}" if peer else f"{row}, our own cell"


def _contradiction(table: MatchedTable, item: CheckedCell) -> Finding:
    (row, peer, parsed), cell = item.matched, item.cell
    assert item.truth is not None
    message = f"{_subject(row, peer)}: the table says {describe(parsed.statement)}, but "
    if not cell:
        failing = item.truth.verdict == "no"
        message += f"its witness {'fails' if failing else 'passes'}"
        fix = "fix the feature or its test, or change the cell by hand" if failing else "parity sync"
    else:
        message += f"the standing reading is {describe(item.truth)}"
        message += "".join(f"\n  {cited.page}: {cited.sentence or cited.quote}" for cited in cell.evidence[:1])
        fix = f"parity sync, or if the reading is wrong, parity mark {row} {peer} ..."
    return finding("table-contradicted", table.file, message, fix, line=parsed.cell.line)


def _unreadable_cells(table: MatchedTable, checked: list[CheckedCell]) -> Iterator[Finding]:
    """One finding for each sign that has lost its meaning, or is new, in the cells of peers that have evidence."""
    cells = [item.matched.parsed for item in checked if item.cell and item.truth and item.matched.parsed.ambiguous]
    for sign, parsed in {parsed.sign: parsed for parsed in reversed(cells)}.items():
        if table.unread_before is not None and sign not in table.unread_before:
            what = repr(sign[:40]) if sign else "a blank cell"
            message = f"nothing explains {what}, so it is not checked against the evidence"
            fix = shlex.join(["parity", "adopt", f"--legend={sign or 'blank'}=VERDICT"])
            yield finding("table-changed", table.file, message, fix, line=parsed.cell.line)


def _heading_changes(
    table: MatchedTable, kind: str, matches: HeadingMatches, headings: list[tuple[str, int]]
) -> Iterator[Finding]:
    """Findings for the headings that were added, renamed or removed since the table was adopted."""
    for at in matches.new:
        (text, line), fix = headings[at], "parity adopt"
        message = f"{text!r} is a new {kind}, and is not checked yet"
        if lost := matches.suspects.get(at):
            message += f"; it may have replaced {lost}, whose evidence is for the old words"
            fix = f"if it means the same, {rename_command(kind, lost, text)}; then parity adopt"
        yield finding("table-changed", table.file, message, fix, line=line)
    for name in (name for name in matches.gone if name not in matches.suspects.values()):
        message = f"the {kind} {name} is no longer in {table.file}; its readings are kept"
        message += "".join(f"\n  {note}" for note in table.table.notes if "shifts its cells" in note)
        fix = f"parity adopt; to remove it from the site too, parity remove {kind} {name}"
        yield finding("table-changed", TABLES_FILE, message, fix, key=("tables", table.file, f"{kind}s", name))
