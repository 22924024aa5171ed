"""Chooses which of a file's tables make up the comparison. Where two choices are plausible, it makes neither."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from parity.tables import names
from parity.tables.groups import (
    belong_together,
    cell_count,
    copies_in,
    doubt_about,
    is_about_products,
    is_announced,
    is_plausible,
    mostly_in,
    names_us,
    overlap,
    peer_keys,
    title_keys,
)
from parity.tables.hints import TableHints
from parity.tables.layout import Layout, layouts, name_of
from parity.tables.refusals import (
    AmbiguousTable,
    TableOption,
    describe_layout,
    doubtful,
    not_found,
    reject_folder_match,
)
from parity.tables.syntaxes import FoundTables
from parity.tables.syntaxes.interface import Grid
from parity.tables.syntaxes.source import SourceFile


@dataclass(frozen=True)
class TableChoice:
    """`notes` name the tables that were left out. `sections` and `copies` are as in `Followed`."""

    layouts: list[Layout]
    notes: list[str]
    sections: list[str]
    copies: list[str]


def choose(source: SourceFile, found: FoundTables, hints: TableHints) -> TableChoice:
    readings = [possible for grid in found.grids if (possible := _plausible_layouts(grid, hints))]
    candidates = [possible[0] for possible in readings]
    sections = _sections(candidates)
    eligible = [layout for layout in candidates if sections[layout] not in hints.copies]
    if not eligible:
        raise not_found(source, found, hints)
    chosen = _Chooser(source, found, eligible, sections, hints).chosen()
    for possible in (possible for possible in readings if possible[0] in chosen and len(possible) > 1):
        options = [TableOption(f"as {it.direction}: {describe_layout(it)}", products=it.direction) for it in possible]
        hint = "say which with --products columns or --products rows"
        raise AmbiguousTable("the products could be the columns or the rows", options, file=source.name, hint=hint)
    reject_folder_match(source, chosen[0], hints)
    others = [layout for layout in candidates if layout not in chosen]
    return TableChoice(
        chosen,
        list(_notes(found, chosen, others)),
        [sections[layout] for layout in chosen],
        [sections[other] for other in others if any(overlap(other, layout) for layout in chosen)],
    )


def _plausible_layouts(grid: Grid, hints: TableHints) -> list[Layout]:
    """Drops a reading if the other one has our name more clearly or in a likelier place, and is worse in neither."""
    possible = [layout for layout in layouts(grid, hints.similarity) if hints.products in ("", layout.direction)]
    if followed := [it for it in possible if _known(hints, it)]:
        return [max(followed, key=lambda it: (_known(hints, it), it.direction == hints.adopted_as, it.similarity))]
    ranks = [(min(it.similarity, 3), it.prominence) for it in possible]
    best = tuple(map(max, zip(*ranks, strict=True)))
    return [layout for layout, rank in zip(possible, ranks, strict=True) if rank == best] or possible


def _sections(candidates: Sequence[Layout]) -> dict[Layout, str]:
    """Names each table by its heading. The names change when a table is added under the same heading."""
    total, seen, sections = Counter(layout.grid.heading for layout in candidates), Counter[str](), {}
    for layout in candidates:
        heading = layout.grid.heading
        seen[heading] += 1
        sections[layout] = f"{heading} ({seen[heading]} of {total[heading]})".strip() if total[heading] > 1 else heading
    return sections


@dataclass
class _Chooser:
    source: SourceFile
    found: FoundTables
    candidates: list[Layout]
    sections: dict[Layout, str]
    hints: TableHints

    def chosen(self) -> list[Layout]:
        if any(self.hints.lines):
            return self._at_lines()
        if _known(self.hints, *self.candidates):
            return self._followed()
        group = self._likeliest()
        if copies := copies_in(group):
            raise self._ambiguous([[layout] for layout in copies], together=True)
        return group

    def _group(self, *members: Layout) -> list[Layout]:
        return [other for other in self.candidates if any(belong_together(it, other) for it in members)]

    def _groups(self) -> list[list[Layout]]:
        """The largest groups first, and no table twice."""
        groups: list[list[Layout]] = []
        for group in sorted(map(self._group, self.candidates), key=len, reverse=True):
            if rest := [layout for layout in group if not any(layout in other for other in groups)]:
                groups.append(rest)
        return groups

    def _at_lines(self) -> list[Layout]:
        named = []
        for line in filter(None, self.hints.lines):
            grid = min(self.found.grids, key=lambda grid: max(0, grid.first_line - line, line - grid.last_line))
            if not (layout := next((layout for layout in self.candidates if layout.grid is grid), None)):
                raise not_found(self.source, FoundTables([grid], {}), self.hints)
            named.append(layout)
        group = self._group(*named)
        copies = [copy for copy in copies_in(group) if any(overlap(copy, layout) for layout in named)]
        return [layout for layout in group if layout in named or layout not in copies]

    def _followed(self) -> list[Layout]:
        hints = self.hints
        in_place = [it for it in self.candidates if self.sections[it] in hints.sections and _known(hints, it)]
        if not in_place and (damaged := [grid for grid in self.found.grids if self._is_damaged(grid)]):
            raise not_found(self.source, FoundTables(damaged, {}), hints)
        groups = self._groups()
        peers = [len(peer_keys(*group) & hints.peers) for group in groups]
        scores = [
            (any(layout in in_place for layout in group), bool(count), _known(hints, *group), count)
            for group, count in zip(groups, peers, strict=True)
        ]
        best = [group for group, score in zip(groups, scores, strict=True) if score == max(scores)]
        if len(best) > 1 and not in_place:
            raise self._ambiguous(best)
        # The other parts may have gained or lost a product on their own.
        missing = Counter(hints.rows) - title_keys(*best[0])
        parts = [it for it in self.candidates if peer_keys(it) & hints.peers and mostly_in(it, missing)]
        group = [layout for layout in self.candidates if layout in (*best[0], *parts, *in_place)]
        copies = self._repeated(group)
        if any(layout in in_place for layout in copies):
            group = [layout for layout in group if layout in in_place or layout not in copies]
        if repeated := self._repeated(group):
            raise self._ambiguous([[layout] for layout in repeated], together=True)
        return group

    def _is_damaged(self, grid: Grid) -> bool:
        """Whether this is the followed table, and no longer readable. A copy elsewhere must not take its place."""
        has_rows = any(names.key(name_of(cell)) in self.hints.rows for line in grid.lines for cell in line)
        return has_rows and grid.heading in self.hints.sections and all(it.grid is not grid for it in self.candidates)

    def _repeated(self, group: list[Layout]) -> list[Layout]:
        """The tables that repeat each other's rows more often than those were adopted."""
        adopted = Counter(self.hints.rows)
        excess = Counter({title: count for title, count in (title_keys(*group) - adopted).items() if title in adopted})
        pairs = [pair for pair in combinations(group, 2) if any(mostly_in(it, excess) for it in pair)] if excess else []
        return [layout for layout in group if any(layout in pair and overlap(*pair) for pair in pairs)]

    def _likeliest(self) -> list[Layout]:
        """Narrows the groups down by each test that some of them pass, and then drops those of a third of the size."""
        groups = self._groups()
        for test in (self._was_followed, is_plausible, is_about_products, names_us, is_announced):
            groups = [group for group in groups if test(group)] or groups
        if not (self.hints.named or self.hints.products):
            if all(map(doubt_about, groups)):
                raise doubtful(self.source, groups[0][0], doubt_about(groups[0]))
            groups = [group for group in groups if not doubt_about(group)]
        most = max(map(cell_count, groups))
        if len(groups := [group for group in groups if 3 * cell_count(group) > most] or groups) > 1:
            raise self._ambiguous(groups)
        return groups[0]

    def _was_followed(self, group: Sequence[Layout]) -> bool:
        return any(self.sections[layout] in self.hints.sections for layout in group)

    def _ambiguous(self, groups: list[list[Layout]], *, together: bool = False) -> AmbiguousTable:
        firsts = sorted((group[0] for group in groups), key=lambda layout: layout.grid.first_line)
        options = [TableOption(describe_layout(layout), (layout.grid.first_line,)) for layout in firsts]
        hint = f"choose one with --table LINE, such as --table {firsts[0].grid.first_line}"
        hint = f"run parity adopt, and {hint}" if self.hints.rows else hint
        if together:
            options.append(TableOption("or all of these, as its parts", tuple(it.grid.first_line for it in firsts)))
            hint += "; repeat the flag to follow several"
        return AmbiguousTable("several tables could be the comparison", options, file=self.source.name, hint=hint)


def _notes(found: FoundTables, chosen: Sequence[Layout], others: Sequence[Layout]) -> Iterator[str]:
    peers = peer_keys(*chosen)
    # A table of options that mentions our name in some cell is no comparison.
    prominent = [it for it in others if it.prominence == 2 and (names_us([it]) or is_plausible([it]))]
    for layout in (it for it in others if it in prominent or peer_keys(it) & peers or is_announced([it])):
        yield f"another table was left out: {describe_layout(layout)}; --table {layout.grid.first_line} uses it instead"
    for grid in (grid for grid in found.grids if not any(grid is it.grid for it in (*chosen, *others))):
        headings = (*grid.lines[0], *(line[0] for line in grid.lines))
        if not peers.isdisjoint(names.key(names.without_brackets(name_of(cell))) for cell in headings):
            yield f"line {grid.first_line}: this table names a peer but does not compare it with you, and was left out"
    yield from (f"line {line}: {cause}" for line, cause in found.unreadable.items() if "inside code" not in cause)


def _known(hints: TableHints, *layouts: Layout) -> int:
    """How many of the followed rows these tables have."""
    return (title_keys(*layouts) & Counter(hints.rows)).total()
