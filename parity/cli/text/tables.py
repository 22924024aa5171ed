"""The output of `parity adopt`, `import` and `sync`."""

import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from parity.cli.output import Line, StyledText, columns, limited
from parity.escaping import one_line
from parity.model.base import counted
from parity.model.verdicts import VERDICTS

if TYPE_CHECKING:
    from parity.actions.tables.importing import ImportResult
    from parity.actions.tables.sync import RewrittenCell, SyncResult
    from parity.tables.intake import KeptReading
    from parity.tables.report import AdoptResult

_MAX_MESSAGES = 10
_MAX_ROWS = 40


def shortened(messages: Sequence[str]) -> list[str]:
    more = len(messages) - _MAX_MESSAGES
    return [*messages[:_MAX_MESSAGES], *([f"and {more:,} more (--json has them all)"] if more > 0 else [])]


def _kept(item: "KeptReading") -> list[Line]:
    return [f"{item.row} at {item.peer}: kept `{item.verdict}`, which has evidence; the table says `{item.table}`"]


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def table_place(file: str, lines: Sequence[int], products: str) -> str:
    places = f"{'lines' if len(lines) > 1 else 'line'} {_cut(', '.join(map(str, lines)), 60)}"
    return f"{file}, {places}, with the products as {products}"


def _as_understood(result: "AdoptResult") -> Iterator[Line]:
    yield f"{table_place(result.file, result.lines, result.products)}:"
    shown = result.table if result.dry_run else result.table[:_MAX_ROWS]
    grid: list[list[str | StyledText]] = [
        ["", f"{_cut(result.ours, 20)} (you)", *(_cut(it, 20) for it in result.peers)]
    ]
    category = ""
    for row in shown:
        if row.category != category:
            category = row.category
            grid.append([StyledText(f"[{_cut(category, 38)}]", "dim"), *[""] * (len(grid[0]) - 1)])
        cells = (row.ours, *(row.peers.get(peer, "") for peer in result.peers))
        grid.append(
            [_cut(row.title, 40), *(StyledText(_cut(it, 20), "yellow" * it.startswith("unread")) for it in cells)]
        )
    yield from columns(grid)
    if more := len(result.table) - len(shown):
        yield StyledText(f"and {more:,} more (--dry-run shows them all)", "dim")
    yield StyledText("If this is wrong, adopt again with --products, --table, --ours, --legend or --skip.", "dim")


def adopt_lines(result: "AdoptResult") -> Iterator[Line]:
    yield from _as_understood(result)
    if result.dry_run:
        return
    verdicts = Counter("value" if cell.value else cell.verdict for cell in result.cells)
    tally = [f"{verdicts[verdict]:,} {verdict}" for verdict in VERDICTS if verdicts[verdict]]
    tally += [counted(verdicts["value"], "value")] if verdicts["value"] else []
    rows = f"{counted(len(result.rows), 'row')} ({len(result.new_rows):,} new)"
    yield ""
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


def import_lines(result: "ImportResult") -> Iterator[Line]:
    yield (
        f"{counted(result.rows, 'row')} ({len(result.new_rows)} new) against {', '.join(result.peers)}: "
        f"{counted(result.readings, 'unsourced reading')} written"
    )
    yield from limited(result.kept, None, _kept)
    yield "next: parity add peer ID SOURCE, parity read --all, parity suggest, parity review"


def _cell(item: "RewrittenCell") -> str:
    return f"{item.file}:{item.line}: {item.row}" + (f" at {item.peer}" if item.peer else ", our own cell")


def not_rewritten(item: "RewrittenCell") -> str:
    wanted = repr(one_line(item.now)) if item.now else f"say `{item.verdict}`"
    step = f"parity review {item.peer}, and sync again" if item.needs_review else f"change it by hand to {wanted}"
    if not item.peer and item.verdict == "no":
        step = f"fix the feature or its test, or {step}"
    return f"{_cell(item)} was not changed: {item.reason}\n  next: {step}"


def sync_lines(result: "SyncResult") -> Iterator[Line]:
    def change(item: "RewrittenCell") -> list[Line]:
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
