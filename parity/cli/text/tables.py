"""The output of `parity adopt`, `import` and `sync`."""

import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from parity.actions.tables.adopt import AdoptResult
from parity.actions.tables.importing import ImportResult
from parity.actions.tables.sync import RewrittenCell, SyncResult
from parity.cli.output import Line, StyledText, limited
from parity.escaping import one_line
from parity.model.base import counted
from parity.model.verdicts import VERDICTS
from parity.tables.intake import KeptReading

_MAX_MESSAGES = 10


def shortened(messages: Sequence[str]) -> list[str]:
    more = len(messages) - _MAX_MESSAGES
    return [*messages[:_MAX_MESSAGES], *([f"and {more:,} more (--json has them all)"] if more > 0 else [])]


def _kept(item: KeptReading) -> list[Line]:
    return [f"{item.row} at {item.peer}: kept `{item.verdict}`, which has evidence; the table says `{item.table}`"]


def adopt_lines(result: AdoptResult) -> Iterator[Line]:
    verdicts = Counter("value" if cell.value else cell.verdict for cell in result.cells)
    tally = [f"{verdicts[verdict]:,} {verdict}" for verdict in VERDICTS if verdicts[verdict]]
    tally += [counted(verdicts["value"], "value")] if verdicts["value"] else []
    rows = f"{counted(len(result.rows), 'row')} ({len(result.new_rows):,} new)"
    yield [
        StyledText(f"following {result.file}", "green"),
        f": {rows} of {result.ours} against {', '.join(result.peers)}",
    ]
    yield f"the peers' cells: {', '.join(tally) or 'nothing'}"
    yield from limited(result.kept, _MAX_MESSAGES, _kept, "--json has them all")
    if result.without_sources:
        yield "next: say where each peer's docs are" + (" (these are the table's own links)" if result.sources else "")
        for peer in result.without_sources:
            yield f"  parity add peer {peer} {shlex.quote(result.sources.get(peer, 'DOCS_ADDRESS'))}"
        yield "then: parity read --all, and parity doubts"
    else:
        yield "next: parity doubts, and parity check"


def unknown_symbols(symbols: Mapping[str, int], command: str) -> list[str]:
    """One warning that lists every symbol with its count, or no warning."""
    if not symbols:
        return []
    listed = ", ".join(f"{repr(text[:40]) if text else 'blank'} ({count:,})" for text, count in symbols.items())
    example = shlex.quote(f"--legend={next(iter(symbols)) or 'blank'}=VERDICT")
    return [
        f"cells with these unknown symbols were kept as unread: {one_line(listed)}\n"
        f"  next: {command} again with {example} for each symbol; VERDICT is a word such as no, part or plugin"
    ]


def import_lines(result: ImportResult) -> Iterator[Line]:
    yield (
        f"{counted(result.rows, 'row')} ({len(result.new_rows)} new) against {', '.join(result.peers)}: "
        f"{counted(result.readings, 'unsourced reading')} written"
    )
    yield from limited(result.kept, None, _kept)
    yield "next: parity add peer ID SOURCE, parity read --all, parity suggest, parity review"


def _cell(item: RewrittenCell) -> str:
    return f"{item.file}:{item.line}: {item.row}" + (f" at {item.peer}" if item.peer else ", our own cell")


def not_rewritten(item: RewrittenCell) -> str:
    why = "the cell is merged or too narrow, or parity cannot write this kind of file"
    return f"{_cell(item)} was not changed: {why}\n  next: change it to {item.now!r} by hand"


def sync_lines(result: SyncResult) -> Iterator[Line]:
    def change(item: RewrittenCell) -> list[Line]:
        return [f"{_cell(item)}: {one_line(item.was) or 'blank'} → {one_line(item.now) or 'blank'}"]

    if result.dry_run:
        for line in result.diff.splitlines():
            yield StyledText(line, {"+": "green", "-": "red", "@": "dim"}[line[0]] if line[:1] in "+-@" else "")
    else:
        yield from limited(result.rewritten, 2 * _MAX_MESSAGES, change, "--json has them all")
    rewrote, linked = ("would rewrite", "link") if result.dry_run else ("rewrote", "linked")
    if result.diff:
        yield f"{rewrote} {counted(len(result.rewritten), 'cell')}" + (
            f", and {linked} {result.linked:,}" if result.linked else ""
        )
    elif not result.left:
        yield "nothing to change: no cell is contradicted"
