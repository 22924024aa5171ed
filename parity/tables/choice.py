"""Chooses which of a file's tables make up the comparison."""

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
from parity.tables.syntaxes.interface import Grid
from parity.tables.syntaxes.source import SourceFile

_MOST_LISTED = 5
_MANIFESTS: dict[str, Callable[[str], Any]] = {
    "pyproject.toml": lambda text: rtoml.loads(text)["project"]["name"],
    "Cargo.toml": lambda text: rtoml.loads(text)["package"]["name"],
    "package.json": lambda text: json.loads(text)["name"],
    "go.mod": lambda text: re.findall(r"^module\s+(\S+?)(?:/v\d+)?$", text, re.M)[0],
}


@dataclass(frozen=True)
class TableHints:
    """What is known about the table to look for."""

    ours: tuple[str, ...]  # The names that our product may have.
    named: bool = False  # Whether the user gave our name.
    line: int = 0  # A line in the table, if the user chose one.
    rows: tuple[str, ...] = ()  # The `names.key` of each row, if the table is already followed.
    peers: frozenset[str] = frozenset()  # The `names.key` of each known peer.
    folder: str = ""  # The name in `ours` that comes only from the folder's name.

    def similarity(self, name: str) -> int:
        score = max((names.similarity(name, ours) for ours in self.ours), default=0)
        return max(score, 3) if not self.named and names.refers_to_us(name) else score


def with_guessed_names(folder: Path, source: SourceFile, hints: TableHints) -> TableHints:
    """Adds guesses at our name: the package's name, the folder's name and the README's title."""
    found, titles, folder_name = list(hints.ours), [], folder.resolve().name
    for file, name_in in _MANIFESTS.items():
        with suppress(OSError, ValueError, LookupError, TypeError):
            found.append(str(name_in((folder / file).read_text(encoding="utf-8-sig"))).rpartition("/")[2])
    if "readme" in source.name.lower() and (title := re.search(r"^# +([^\n\[<:]{1,40})$", source.text, re.M)):
        titles.append(names.undecorated(title[1]))
    ours = tuple(dict.fromkeys((*found, folder_name, *titles)))
    return replace(hints, ours=ours, named=False, folder="" if folder_name in (*found, *titles) else folder_name)


def choose(source: SourceFile, grids: Sequence[Grid], hints: TableHints) -> tuple[list[Layout], list[str]]:
    """Returns the tables of the comparison, and a note for each other table that compares us with something."""
    candidates = []
    for grid in grids:
        possible = [layout for layout in layouts(grid, hints.similarity) if layout.products and layout.entries]
        if possible:
            candidates.append(max(possible, key=lambda layout: (layout.similarity, layout.weight)))
    if not candidates:
        raise _not_found(source, grids, hints)
    groups = [[other for other in candidates if _belong_together(layout, other)] for layout in candidates]
    if hints.line:
        at = min(range(len(candidates)), key=lambda at: _distance(candidates[at], hints.line))
    else:
        scores = [_score(layout, group, hints) for layout, group in zip(candidates, groups, strict=True)]
        at = scores.index(max(scores))
        tied = [layout for layout, score in zip(candidates, scores, strict=True) if score == scores[at]]
        if not hints.rows and not all(_is_in(layout, groups[at]) for layout in tied):
            found = "".join(f"\n  {_describe(layout)}" for layout in tied[:_MOST_LISTED])
            hint = f"choose one with --table LINE, such as --table {_first_line(tied[0])}"
            raise ParityError(f"several tables could be the comparison:{found}", file=source.name, hint=hint)
    _reject_folder_match(source, candidates[at], hints)
    chosen = _with_known_parts(groups[at], candidates, hints)
    others = (layout for layout in candidates if not _is_in(layout, chosen) and _has_verdicts(layout))
    return chosen, [
        f"another table was left out: {_describe(it)}; --table {_first_line(it)} uses it instead" for it in others
    ]


def _belong_together(one: Layout, other: Layout) -> bool:
    """One comparison is often split under several headings, with the same products in each part."""
    shared, either = _peers(one) & _peers(other), _peers(one) | _peers(other)
    alike = one.transposed == other.transposed and (one.similarity > 1) == (other.similarity > 1)
    return alike and 3 * len(shared) > 2 * len(either)


def _score(layout: Layout, group: Sequence[Layout], hints: TableHints) -> tuple[bool, int, int]:
    # A heading that only mentions us is weak evidence.
    weight = sum(member.weight * min(member.similarity, 3) for member in group)
    known = (_titles(*group) & Counter(hints.rows)).total()
    return bool(known and _peers(layout) & hints.peers), known, weight


def _with_known_parts(group: list[Layout], candidates: Sequence[Layout], hints: TableHints) -> list[Layout]:
    """Adds the other parts of a followed comparison, which may have gained or lost a product on their own."""
    missing = Counter(hints.rows) - _titles(*group)
    return [
        layout
        for layout in candidates
        if _is_in(layout, group)
        or (_peers(layout) & hints.peers and 2 * (_titles(layout) & missing).total() > len(layout.entries))
    ]


def _reject_folder_match(source: SourceFile, layout: Layout, hints: TableHints) -> None:
    """A folder named `docs` or `repo` can match the name of a capability by chance."""
    heading = layout.header[layout.ours]
    without_folder = replace(hints, ours=tuple(name for name in hints.ours if name != hints.folder))
    if layout.transposed and not without_folder.similarity(name_of(heading)):
        message = f"cannot tell whether the row {name_of(heading)!r} is your product: only the folder's name matches"
        raise ParityError(message, file=source.name, line=heading.line, hint="say which is yours with --ours NAME")


def _not_found(source: SourceFile, grids: Sequence[Grid], hints: TableHints) -> ParityError:
    tables = [grid for grid in grids if len(grid.lines) > 1 and max(map(len, grid.lines)) > 1]
    if not tables:
        hint = "parity reads Markdown, HTML and reST tables, CSV and xlsx, with a heading for each product"
        return ParityError("found no capability table", file=source.name, line=1, hint=hint)
    tables.sort(key=lambda grid: -sum(has_sign(cell.text) for line in grid.lines for cell in line))
    found, headings = "", []
    for grid in tables[:_MOST_LISTED]:
        header = next((line for line in grid.lines if sum(bool(cell.text) for cell in line) > 1), grid.lines[0])
        columns = [name for cell in header if (name := name_of(cell))]
        rows = [name for line in grid.lines[1:] if line is not header and (name := name_of(line[0]))]
        found += f"\n  line {header[0].line}: columns {_abridged(columns, 8)}; rows {_abridged(rows, 3)}"
        headings += [*columns, *rows]
    ours, line = hints.ours[0], tables[0].lines[0][0].line
    if any(hints.similarity(name) > 2 for name in headings):
        hint = "it needs names for its capabilities, and a column or row for each peer"
        message = f"no table compares {ours!r} with another product:{found}"
    else:
        message = f"cannot tell which column or row is yours: none is named {ours!r}. The file has:{found}"
        hint = f"say which is yours with --ours NAME; {suggest(ours, headings, 'give the heading as the table has it')}"
    return ParityError(message, file=source.name, line=line, hint=hint)


def _has_verdicts(layout: Layout) -> bool:
    return sum(has_sign(cell.text) for entry in layout.entries for cell in entry.cells.values()) > 2


def _is_in(layout: Layout, group: Sequence[Layout]) -> bool:
    return any(layout is member for member in group)


def _peers(layout: Layout) -> set[str]:
    return {names.key(names.without_brackets(name_of(layout.header[at]))) for at in layout.products}


def _titles(*layouts: Layout) -> Counter[str]:
    return Counter(names.key(entry.title) for layout in layouts for entry in layout.entries)


def _first_line(layout: Layout) -> int:
    return layout.grid.lines[0][0].line


def _distance(layout: Layout, line: int) -> int:
    return max(0, _first_line(layout) - line, line - layout.grid.lines[-1][-1].line)


def _describe(layout: Layout) -> str:
    peers = ", ".join(name_of(layout.header[at]) for at in layout.products)
    return f"line {_first_line(layout)}, {counted(len(layout.entries), 'row')} against {peers}"


def _abridged(headings: Sequence[str], limit: int) -> str:
    return ", ".join(name[:40] for name in headings[:limit]) + (", …" if len(headings) > limit else "")
