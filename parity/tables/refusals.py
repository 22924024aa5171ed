"""The errors for a file in which parity finds no comparison, or more than one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from parity.errors import ParityError, suggest
from parity.model.base import counted
from parity.tables.groups import peer_names
from parity.tables.hints import TableHints
from parity.tables.layout import Direction, Layout, has_sign, name_of
from parity.tables.syntaxes import FoundTables
from parity.tables.syntaxes.source import SourceFile

_MOST_LISTED = 5


@dataclass(frozen=True)
class TableOption:
    """One answer to an `AmbiguousTable`, with the value of the flag that gives it."""

    label: str
    lines: tuple[int, ...] = ()
    products: Direction = ""


class AmbiguousTable(ParityError):
    def __init__(self, question: str, options: Sequence[TableOption], *, file: str, hint: str) -> None:
        listed = "".join(f"\n  {option.label}" for option in options[:_MOST_LISTED])
        super().__init__(f"{question}:{listed}", file=file, hint=hint)
        self.question, self.options = question, options


def reject_folder_match(source: SourceFile, layout: Layout, hints: TableHints) -> None:
    """A folder named `docs` or `repo` can match the name of a capability by chance."""
    heading = layout.header[layout.ours]
    without_folder = replace(hints, ours=tuple(name for name in hints.ours if name != hints.folder))
    is_chance = layout.transposed and not hints.products and not without_folder.similarity(name_of(heading))
    if is_chance and not layout.looks_like_products:
        message = f"cannot tell whether the row {name_of(heading)!r} is your product: only the folder's name matches"
        raise ParityError(message, file=source.name, line=heading.line, hint="say which is yours with --ours NAME")


def doubtful(source: SourceFile, layout: Layout, doubt: str) -> ParityError:
    message = f"found no capability table. The closest is {describe_layout(layout)}, but {doubt}"
    hint = f"if that is your comparison, add --table {layout.grid.first_line}; if another is, add --ours NAME"
    return ParityError(message, file=source.name, line=layout.grid.first_line, hint=hint)


def not_found(source: SourceFile, found: FoundTables, hints: TableHints) -> ParityError:
    tables = [grid for grid in found.grids if len(grid.lines) > 1 and max(map(len, grid.lines)) > 1]
    causes = "".join(f"\n  line {line}: {cause}" for line, cause in list(found.unreadable.items())[:_MOST_LISTED])
    if not tables:
        hint = "parity reads Markdown, HTML and reST tables, CSV and xlsx, with a heading for each product"
        return ParityError(f"found no capability table{causes}", file=source.name, line=1, hint=hint)
    tables.sort(key=lambda grid: -sum(has_sign(cell.text) for line in grid.lines for cell in line))
    listed, headings = causes, []
    for grid in tables[:_MOST_LISTED]:
        header = next((line for line in grid.lines if sum(bool(cell.text) for cell in line) > 1), grid.lines[0])
        columns = [name for cell in header if (name := name_of(cell))]
        rows = [name for line in grid.lines[1:] if line is not header and (name := name_of(line[0]))]
        listed += f"\n  line {header[0].line}: columns {_abridged(columns, 8)}; rows {_abridged(rows, 3)}"
        headings += [*columns, *rows]
    # A project without a name is called "ours".
    ours = next((name for name in hints.ours if name != "ours"), hints.ours[0])
    if any(hints.similarity(name) > 2 for name in headings):
        message = f"no table compares {ours!r} with other products{f' as {hints.products}' * bool(hints.products)}:"
        hint = "it needs names for its capabilities, and a column or row for each peer"
        if hints.products or hints.copies:
            hint = "try the other direction with --products, or name the table with parity adopt --table LINE"
    else:
        message = f"cannot tell which column or row is yours: none is named {ours!r}. The file has:"
        hint = f"say which is yours with --ours NAME; {suggest(ours, headings, 'give the heading as the table has it')}"
        hint = f"if yours is one of the tables that parity can read, {hint}" if causes else hint
    return ParityError(message + listed, file=source.name, line=tables[0].first_line, hint=hint)


def describe_layout(layout: Layout) -> str:
    under = f" under {layout.grid.heading[:40]!r}" if layout.grid.heading else ""
    rows = counted(len(layout.entries), "row")
    return f"line {layout.grid.first_line}, {rows} against {_abridged(peer_names(layout), 8)}{under}"


def _abridged(headings: Sequence[str], limit: int) -> str:
    return ", ".join(name[:40] for name in headings[:limit]) + (", …" if len(headings) > limit else "")
