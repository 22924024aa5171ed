"""Which of a file's tables are the comparison."""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import rtoml

from parity.errors import ParityError, suggest
from parity.model.base import counted
from parity.tables import names
from parity.tables.layout import Layout, has_sign, layouts, name_of
from parity.tables.names import label
from parity.tables.syntaxes.interface import Grid
from parity.tables.syntaxes.source import SourceFile

_LISTED = 5
_MANIFESTS: dict[str, Callable[[str], Any]] = {
    "pyproject.toml": lambda text: rtoml.loads(text)["project"]["name"],
    "Cargo.toml": lambda text: rtoml.loads(text)["package"]["name"],
    "package.json": lambda text: json.loads(text)["name"],
    "go.mod": lambda text: re.findall(r"^module\s+(\S+?)(?:/v\d+)?$", text, re.M)[0],
}


@dataclass(frozen=True)
class TableHints:
    """`ours` are the names that our product may have, and `named` says that the user gave the one.

    `line` lies in the table, if the user chose one. `rows` and `peers` are the keys of names that are known already;
    the rows only of a table that is followed. `folder` is the one of `ours` that only the folder's name suggests.
    """

    ours: tuple[str, ...]
    named: bool = False
    line: int = 0
    rows: tuple[str, ...] = ()
    peers: frozenset[str] = frozenset()
    folder: str = ""

    def likeness(self, name: str) -> int:
        score = max((names.likeness(name, ours) for ours in self.ours), default=0)
        return max(score, 3) if not self.named and names.says_us(name) else score


def choose(source: SourceFile, grids: Sequence[Grid], wanted: TableHints) -> tuple[list[Layout], list[str]]:
    """The tables of the comparison, and a note on each other one that compares us with something."""
    candidates = []
    for grid in grids:
        readings = [layout for layout in layouts(grid, wanted.likeness) if layout.products and layout.entries]
        if readings:
            candidates.append(max(readings, key=lambda layout: (layout.likeness, layout.weight)))
    if not candidates:
        raise _not_found(source, grids, wanted)
    groups = [[other for other in candidates if _belong_together(layout, other)] for layout in candidates]
    if wanted.line:
        at = min(range(len(candidates)), key=lambda at: _distance(candidates[at], wanted.line))
    else:
        merits = [_merit(layout, group, wanted) for layout, group in zip(candidates, groups, strict=True)]
        at = merits.index(max(merits))
        tied = [layout for layout, merit in zip(candidates, merits, strict=True) if merit == merits[at]]
        if not wanted.rows and not all(_is_in(layout, groups[at]) for layout in tied):
            found = "".join(f"\n  {_described(layout)}" for layout in tied[:_LISTED])
            hint = f"choose one with --table LINE, such as --table {_line(tied[0])}"
            raise ParityError(f"several tables could be the comparison:{found}", file=source.name, hint=hint)
    _refuse_coincidence(source, candidates[at], wanted)
    chosen = _with_strays(groups[at], candidates, wanted)
    others = (layout for layout in candidates if not _is_in(layout, chosen) and _has_verdicts(layout))
    return chosen, [
        f"another table was left out: {_described(it)}; --table {_line(it)} takes it instead" for it in others
    ]


def _refuse_coincidence(source: SourceFile, layout: Layout, wanted: TableHints) -> None:
    """Folders have names such as docs or repo, and so do capabilities."""
    heading = layout.header[layout.ours]
    surer = replace(wanted, ours=tuple(name for name in wanted.ours if name != wanted.folder))
    if layout.across and not surer.likeness(name_of(heading)):
        message = f"cannot tell whether the row {name_of(heading)!r} is your product: only this folder is named like it"
        raise ParityError(message, file=source.name, line=heading.line, hint="say which is yours with --ours NAME")


def _has_verdicts(layout: Layout) -> bool:
    return sum(has_sign(cell.text) for entry in layout.entries for cell in entry.cells.values()) > 2


def _is_in(layout: Layout, group: Sequence[Layout]) -> bool:
    return any(layout is member for member in group)


def _peers(layout: Layout) -> set[str]:
    return {names.key(names.bare(name_of(layout.header[at]))) for at in layout.products}


def _titles(*layouts: Layout) -> Counter[str]:
    return Counter(names.key(entry.title) for layout in layouts for entry in layout.entries)


def _with_strays(group: list[Layout], candidates: Sequence[Layout], wanted: TableHints) -> list[Layout]:
    """A part of a followed comparison stays one when it alone gains or loses a product."""
    missing = Counter(wanted.rows) - _titles(*group)
    return [
        layout
        for layout in candidates
        if _is_in(layout, group)
        or (_peers(layout) & wanted.peers and 2 * (_titles(layout) & missing).total() > len(layout.entries))
    ]


def _belong_together(one: Layout, other: Layout) -> bool:
    """One comparison is often split under several headings, with the same products in each part."""
    shared, either = _peers(one) & _peers(other), _peers(one) | _peers(other)
    alike = one.across == other.across and (one.likeness > 1) == (other.likeness > 1)
    return alike and 3 * len(shared) > 2 * len(either)


def _merit(layout: Layout, group: Sequence[Layout], wanted: TableHints) -> tuple[bool, int, int]:
    # A heading that only mentions us is weak evidence.
    weight = sum(member.weight * min(member.likeness, 3) for member in group)
    known = (_titles(*group) & Counter(wanted.rows)).total()
    return bool(known and _peers(layout) & wanted.peers), known, weight


def _line(layout: Layout) -> int:
    return layout.grid.lines[0][0].line


def _distance(layout: Layout, line: int) -> int:
    return max(0, _line(layout) - line, line - layout.grid.lines[-1][-1].line)


def _described(layout: Layout) -> str:
    peers = ", ".join(name_of(layout.header[at]) for at in layout.products)
    return f"line {_line(layout)}, {counted(len(layout.entries), 'row')} against {peers}"


def _not_found(source: SourceFile, grids: Sequence[Grid], wanted: TableHints) -> ParityError:
    tables = [grid for grid in grids if len(grid.lines) > 1 and max(map(len, grid.lines)) > 1]
    if not tables:
        hint = "parity reads Markdown, HTML and reST tables, CSV and xlsx, with a heading for each product"
        return ParityError("found no capability table", file=source.name, line=1, hint=hint)
    tables.sort(key=lambda grid: -sum(has_sign(cell.text) for line in grid.lines for cell in line))
    found, headings = "", []
    for grid in tables[:_LISTED]:
        header = next((line for line in grid.lines if sum(bool(cell.text) for cell in line) > 1), grid.lines[0])
        columns = [name for cell in header if (name := name_of(cell))]
        rows = [name for line in grid.lines[1:] if line is not header and (name := name_of(line[0]))]
        found += f"\n  line {header[0].line}: columns {_some(columns, 8)}; rows {_some(rows, 3)}"
        headings += [*columns, *rows]
    ours, line = wanted.ours[0], tables[0].lines[0][0].line
    if any(wanted.likeness(name) > 2 for name in headings):
        hint = "it needs names for its capabilities, and a column or row for each rival"
        return ParityError(
            f"no table compares {ours!r} with another product:{found}", file=source.name, line=line, hint=hint
        )
    message = f"cannot tell which column or row is yours: none is named {ours!r}. The file has:{found}"
    hint = f"say which is yours with --ours NAME; {suggest(ours, headings, 'give the heading as the table has it')}"
    return ParityError(
        message,
        file=source.name,
        line=line,
        hint=hint,
    )


def _some(headings: Sequence[str], limit: int) -> str:
    return ", ".join(name[:40] for name in headings[:limit]) + (", …" if len(headings) > limit else "")


def guessed(folder: Path, source: SourceFile, wanted: TableHints) -> TableHints:
    """Also looks for the package's name, the folder's, and the title of a README."""
    names, titles, place = list(wanted.ours), [], folder.resolve().name
    for file, name_in in _MANIFESTS.items():
        with suppress(OSError, ValueError, LookupError, TypeError):
            names.append(str(name_in((folder / file).read_text(encoding="utf-8-sig"))).rpartition("/")[2])
    if "readme" in source.name.lower() and (title := re.search(r"^# +([^\n\[<:]{1,40})$", source.text, re.M)):
        titles.append(label(title[1]))
    ours = tuple(dict.fromkeys((*names, place, *titles)))
    return replace(wanted, ours=ours, named=False, folder="" if place in (*names, *titles) else place)
