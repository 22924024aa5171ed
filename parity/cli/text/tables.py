"""Adopted, imported and synced tables on a terminal."""

import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from parity.actions.tables.adopt import AdoptResult
from parity.actions.tables.importing import ImportResult
from parity.actions.tables.sync import RewrittenCell, SyncResult
from parity.cli.output import Line, StyledText, some
from parity.escaping import one_line
from parity.model.base import counted
from parity.model.verdicts import VERDICTS
from parity.tables.intake import KeptReading

_MESSAGES = 10


def first(messages: Sequence[str]) -> list[str]:
    more = len(messages) - _MESSAGES
    return [*messages[:_MESSAGES], *([f"and {more:,} more (--json has them all)"] if more > 0 else [])]


def _kept(item: KeptReading) -> list[Line]:
    return [f"kept the sourced `{item.verdict}` of {item.row} at {item.peer}; the table says `{item.table}`"]


def adopted(done: AdoptResult) -> Iterator[Line]:
    verdicts = Counter("value" if cell.value else cell.verdict for cell in done.cells)
    tally = [f"{verdicts[verdict]:,} {verdict}" for verdict in VERDICTS if verdicts[verdict]]
    tally += [counted(verdicts["value"], "value")] if verdicts["value"] else []
    rows = f"{counted(len(done.rows), 'row')} ({len(done.new_rows):,} new)"
    yield [StyledText(f"following {done.file}", "green"), f": {rows} of {done.ours} against {', '.join(done.peers)}"]
    yield f"what it says of them: {', '.join(tally) or 'nothing'}"
    yield from some(done.kept, _MESSAGES, _kept, "--json has them all")
    if done.without_sources:
        yield "next: say where each peer's docs are" + (" (these are the table's own links)" if done.sources else "")
        for peer in done.without_sources:
            yield f"  parity add peer {peer} {shlex.quote(done.sources.get(peer, 'DOCS_ADDRESS'))}"
        yield "then: parity read --all, and parity doubts"
    else:
        yield "next: parity doubts, and parity check"


def unexplained(signs: Mapping[str, int], command: str) -> list[str]:
    """One message for them all."""
    if not signs:
        return []
    listed = ", ".join(f"{repr(sign[:40]) if sign else 'blank'} ({count:,})" for sign, count in signs.items())
    example = shlex.quote(f"--legend={next(iter(signs)) or 'blank'}=VERDICT")
    return [
        f"kept as unread, since nothing says what they mean: {one_line(listed)}\n"
        f"  next: {command} again with {example}, such as no, part or plugin, for each that you can explain"
    ]


def imported(done: ImportResult) -> Iterator[Line]:
    yield (
        f"{counted(done.rows, 'row')} ({len(done.new_rows)} new) against {', '.join(done.peers)}: "
        f"{counted(done.readings, 'unsourced reading')} written"
    )
    yield from some(done.kept, None, _kept)
    yield "next: parity add peer ID SOURCE, parity read --all, parity suggest, parity review"


def _cell(item: RewrittenCell) -> str:
    return f"{item.file}:{item.line}: {item.row}" + (f" at {item.peer}" if item.peer else ", our own cell")


def left(item: RewrittenCell) -> str:
    why = "it is merged, or too narrow, or in a file that parity cannot write"
    return f"{_cell(item)} was left as it is, since {why}\n  next: make it say {item.now!r} by hand"


def synced(done: SyncResult) -> Iterator[Line]:
    def change(item: RewrittenCell) -> list[Line]:
        return [f"{_cell(item)}: {one_line(item.was) or 'blank'} → {one_line(item.now) or 'blank'}"]

    if done.dry_run:
        for line in done.diff.splitlines():
            yield StyledText(line, {"+": "green", "-": "red", "@": "dim"}[line[0]] if line[:1] in "+-@" else "")
    else:
        yield from some(done.rewritten, 2 * _MESSAGES, change, "--json has them all")
    rewrote, linked = ("would rewrite", "link") if done.dry_run else ("rewrote", "linked")
    if done.diff:
        yield f"{rewrote} {counted(len(done.rewritten), 'cell')}" + (
            f", and {linked} {done.linked:,}" if done.linked else ""
        )
    elif not done.left:
        yield "nothing to change: no cell is contradicted"
