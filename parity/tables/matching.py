"""Matches a table's headings to the ids of rows and peers, even after people have edited the table."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from parity.tables.meaning import split_cell
from parity.tables.names import is_rewording, key
from parity.tables.read import ComparisonTable, ParsedCell

# Strictest first: a long table may use one title in several categories.
_MATCH_KEYS: tuple[Callable[["TableHeading"], Hashable], ...] = (
    lambda heading: heading,
    lambda heading: (key(heading.text), key(heading.category)),
    lambda heading: heading.text,
    lambda heading: key(heading.text),
)


class TableHeading(NamedTuple):
    text: str
    category: str = ""


@dataclass
class HeadingMatches:
    """A heading is identified by its position in the table."""

    ids: dict[int, str] = field(default_factory=dict)
    new: list[int] = field(default_factory=list)
    gone: list[str] = field(default_factory=list)  # Ids that no longer have a heading.
    reworded: dict[int, str] = field(default_factory=dict)  # The old text. These headings are in `ids` too.
    suspects: dict[int, str] = field(default_factory=dict)  # For a new heading, the `gone` id that was in its place.


class MatchedCell(NamedTuple):
    """A cell with the ids of its row and peer. `peer` is empty for our own cell."""

    row: str
    peer: str
    parsed: ParsedCell


@dataclass(frozen=True)
class MatchedTable:
    table: ComparisonTable
    rows: HeadingMatches
    peers: HeadingMatches

    @property
    def file(self) -> str:
        return self.table.source.name

    def cells(self) -> Iterator[MatchedCell]:
        """The cells whose row and peer have ids, in the table's order."""
        peers = {self.table.peers[at].name: name for at, name in self.peers.ids.items()}
        for at, name in sorted(self.rows.ids.items()):
            row = self.table.rows[at]
            yield MatchedCell(name, "", row.ours)
            yield from (MatchedCell(name, peers[peer], parsed) for peer, parsed in row.cells.items() if peer in peers)

    def unexplained(self) -> Counter[str]:
        """Counts the ambiguous cells by their sign, which a legend could explain."""
        ambiguous = (parsed for _, _, parsed in self.cells() if parsed.ambiguous)
        return Counter(parsed.as_typed(split_cell(parsed.cell.text, {}).sign) for parsed in ambiguous)


def match(
    found: Sequence[TableHeading],
    followed: Mapping[str, TableHeading],
    aliases: Sequence[tuple[str, TableHeading]],
    skipped: Collection[str],
) -> HeadingMatches:
    """`followed` has each id's heading at the last `adopt`. `aliases` has the ids' other names in the project."""
    ids: dict[int, str] = {}
    _pair(dict(enumerate(found)), list(followed.items()), ids)
    unwanted = set(map(key, skipped))
    wanted = {at: heading for at, heading in enumerate(found) if at in ids or key(heading.text) not in unwanted}
    _pair(wanted, aliases, ids)
    used = set(ids.values())
    new, gone = [at for at in wanted if at not in ids], [name for name in followed if name not in used]
    matches = HeadingMatches(ids, new, gone)
    _find_renames(matches, found, followed)
    return matches


def _pair(found: Mapping[int, TableHeading], known: Sequence[tuple[str, TableHeading]], ids: dict[int, str]) -> None:
    taken = set(ids.values())
    for match_key in _MATCH_KEYS:
        waiting: dict[Hashable, deque[str]] = defaultdict(deque)
        for name, heading in known:
            waiting[match_key(heading)].append(name)
        for at, heading in found.items():
            queue = waiting[match_key(heading)]
            while at not in ids and queue:
                if (name := queue.popleft()) not in taken:
                    ids[at] = name
                    taken.add(name)


def _find_renames(matches: HeadingMatches, found: Sequence[TableHeading], followed: Mapping[str, TableHeading]) -> None:
    """A new heading in the place of a missing one may be a rename. Only a rewording is accepted as one."""
    lost_after: dict[str, list[str]] = defaultdict(list)
    before, gone = "", set(matches.gone)
    for name in followed:
        if name in gone:
            lost_after[before].append(name)
        else:
            before = name
    before, new = "", set(matches.new)
    for at, heading in enumerate(found):
        lost = lost_after[before] if at in new else []
        before = name if (name := matches.ids.get(at, "")) in followed else before
        if same := next((name for name in lost if is_rewording(followed[name].text, heading.text)), ""):
            matches.ids[at], matches.reworded[at] = same, followed[same].text
            matches.new.remove(at)
            matches.gone.remove(same)
            lost.remove(same)
        elif lost:
            matches.suspects[at] = lost[0]
    matches.suspects = {at: name for at, name in matches.suspects.items() if name in matches.gone}
