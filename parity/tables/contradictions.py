"""Holds the cells of a followed table against the evidence."""

import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from parity.errors import ParityError
from parity.judge.cells import holds_value
from parity.judge.facts import Facts
from parity.model.base import Value
from parity.model.findings import Finding, finding
from parity.model.matrix import Cell, Matrix
from parity.model.peers import Reading, peer_file
from parity.model.rows import TABLES_FILE
from parity.model.verdicts import POSITIVE, Statement
from parity.tables.matching import HeadingMatches, MatchedCell, MatchedTable
from parity.tables.vocabulary import qualifiers_in


@dataclass(frozen=True)
class CheckedCell:
    """`truth` is what the evidence says of the cell, if there is any. `cell` is the peer's, in the matrix."""

    placed: MatchedCell
    truth: Statement | None
    cell: Cell | None
    contradicted: bool


class TableCount(Value, frozen=True):
    """Each cell is borne out, contradicted, without evidence, or unread: it says nothing that parity can tell."""

    file: str
    cells: int
    borne_out: int
    contradicted: int
    without_evidence: int
    unread: int


def weigh(held: MatchedTable, matrix: Matrix) -> list[CheckedCell]:
    rows, weighed = {row.id: row for row in matrix.rows}, []
    for placed in held.cells():
        row, said = rows[placed.row], placed.said.statement
        cell = row.cells[placed.peer] if placed.peer else None
        if cell:
            truth = Statement(cell.verdict, cell.qualifier, cell.value) if cell.state == "standing" else None
        elif row.witness == "witnessed":
            # A test that passes does not say whether it tests the whole.
            truth = said if said.verdict in POSITIVE else Statement("ships")
        else:
            truth = Statement("no") if row.witness == "failing" else None
        weighed.append(CheckedCell(placed, truth, cell, truth is not None and contradicts(truth, said)))
    return weighed


def contradicts(truth: Statement, said: Statement) -> bool:
    if said.verdict == "unread":
        return False
    if said.verdict != truth.verdict:
        # "✓ (with a plugin)" and "✗ (needs a plugin)" both say what `plugin` says.
        return not (truth.qualifier == "plugin" and "plugin" in qualifiers_in(said.note))
    both = said.value and truth.value
    return bool(both) and not (holds_value(said.value, truth.value) or holds_value(truth.value, said.value))


def count(held: MatchedTable, weighed: list[CheckedCell]) -> TableCount:
    stated = [item for item in weighed if item.placed.said.statement.verdict != "unread"]
    contradicted, bare = sum(item.contradicted for item in stated), sum(not item.truth for item in stated)
    borne_out = len(stated) - contradicted - bare
    return TableCount(held.file, len(weighed), borne_out, contradicted, bare, len(weighed) - len(stated))


def in_words(said: Statement | Reading) -> str:
    return repr(said.value) if said.value else f"`{said.verdict}`" + (f" ({said.qualifier})" if said.qualifier else "")


def table_findings(held: MatchedTable, weighed: list[CheckedCell], facts: Facts) -> Iterator[Finding]:
    yield from (_contradiction(held, item) for item in weighed if item.contradicted)
    table = held.table
    yield from _moved_on(held, "row", held.rows, [(row.title, row.line) for row in table.rows])
    yield from _moved_on(held, "peer", held.peers, [(peer.name, peer.line) for peer in table.peers])
    peers = {peer.id: peer.peer for peer in facts.peers}
    for row, peer, said in (item.placed for item in weighed if not item.contradicted):
        copy = peers[peer].readings.get(row, Reading("unread")) if peer else facts.rows[row].claim
        if copy and (isinstance(copy, Statement) or copy.is_hearsay) and differs(copy, said.statement):
            message = f"{_subject(row, peer)}: the table now says {in_words(said.statement)}, not {in_words(copy)}"
            yield finding("table-changed", held.file, message, "parity adopt", line=said.cell.line)


def differs(copy: Statement | Reading, said: Statement) -> bool:
    """But for the note, which people may polish."""
    return (copy.verdict, copy.qualifier, copy.value) != (said.verdict, said.qualifier, said.value)


def _subject(row: str, peer: str) -> str:
    return f"{row} at {peer}" if peer else f"{row}, our own cell"


def _contradiction(held: MatchedTable, item: CheckedCell) -> Finding:
    (row, peer, said), cell = item.placed, item.cell
    assert item.truth is not None
    message = f"{_subject(row, peer)}: the table says {in_words(said.statement)}, but "
    if not cell:
        failing = item.truth.verdict == "no"
        message += f"its witness {'fails' if failing else 'passes'}"
        fix = "mend the feature or its test, or parity sync" if failing else "parity sync"
    else:
        message += f"the standing reading is {in_words(item.truth)}"
        message += "".join(f"\n  {cited.page}: {cited.sentence or cited.quote}" for cited in cell.evidence[:1])
        fix = f"parity sync, or if the reading is wrong, parity mark {row} {peer} ..."
    return finding("table-contradicted", held.file, message, fix, line=said.cell.line)


def _moved_on(
    held: MatchedTable, kind: str, matching: HeadingMatches, headings: list[tuple[str, int]]
) -> Iterator[Finding]:
    """What was added, renamed or removed since the table was adopted."""
    for at, before in matching.reworded.items():
        text, line = headings[at]
        message = f"{matching.ids[at]}: {before!r} is now called {text!r}, and is followed under that name"
        yield finding("table-changed", held.file, message, "parity adopt", line=line)
    for at in matching.new:
        (text, line), fix = headings[at], "parity adopt"
        message = f"{text!r} is a new {kind}, and is not checked yet"
        if lost := matching.suspects.get(at):
            message += f"; it stands where {lost} stood"
            fix = f"if it is the same {kind}, {renaming(kind, lost, text)}; then parity adopt"
        yield finding("table-changed", held.file, message, fix, line=line)
    for name in (name for name in matching.gone if name not in matching.suspects.values()):
        message = f"the {kind} {name} is no longer in {held.file}; its readings are kept"
        fix = f"parity adopt, and if it is to go from the site too, parity remove {kind} {name}"
        yield finding("table-changed", TABLES_FILE, message, fix, key=("tables", held.file, f"{kind}s", name))


def renaming(kind: str, name: str, text: str) -> str:
    return shlex.join(["parity", "edit", kind, name, f"--{'title' if kind == 'row' else 'name'}={text}"])


def missing(error: ParityError) -> Finding:
    fix = f"{error.hint}. To stop following it: {shlex.join(['parity', 'remove', 'table', error.file])}"
    return finding("table-missing", error.file, error.message, fix, line=error.line or 1)


def without_hearsay(findings: Iterable[Finding], held: MatchedTable, facts: Facts) -> list[Finding]:
    """A followed cell that has no evidence yet is counted, and is no finding."""
    followed = {(row, peer) for row, peer, _ in held.cells()}
    quiet = {
        (peer_file(peer.id), ("readings", row))
        for peer in facts.peers
        for row, reading in peer.peer.readings.items()
        if reading.is_hearsay and (row, peer.id) in followed
    }
    return [item for item in findings if item.rule != "unsourced-cell" or (item.file, item.key) not in quiet]
