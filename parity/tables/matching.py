"""Which heading of a table is which row or peer, after people have edited the table."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from parity.tables.meaning import parts
from parity.tables.names import is_rewording, key
from parity.tables.read import ComparisonTable, ParsedCell


class TableHeading(NamedTuple):
    text: str
    category: str = ""


# The surest first: a long table may use one title in several categories.
_SAMENESS: tuple[Callable[[TableHeading], Hashable], ...] = (
    lambda heading: heading,
    lambda heading: (key(heading.text), key(heading.category)),
    lambda heading: heading.text,
    lambda heading: key(heading.text),
)


@dataclass
class HeadingMatches:
    """Headings go by their position in the table.

    `reworded` have an id too, and give what they were called. `suspects` are new, and stand where a `gone` id stood.
    """

    ids: dict[int, str] = field(default_factory=dict)
    new: list[int] = field(default_factory=list)
    gone: list[str] = field(default_factory=list)
    reworded: dict[int, str] = field(default_factory=dict)
    suspects: dict[int, str] = field(default_factory=dict)


def match(
    found: Sequence[TableHeading],
    followed: Mapping[str, TableHeading],
    aliases: Sequence[tuple[str, TableHeading]],
    skipped: Collection[str],
) -> HeadingMatches:
    """`followed` is the table as it was. `aliases` are all the other names by which the project knows its ids."""
    ids: dict[int, str] = {}
    _pair(dict(enumerate(found)), list(followed.items()), ids)
    unwanted = set(map(key, skipped))
    wanted = {at: heading for at, heading in enumerate(found) if at in ids or key(heading.text) not in unwanted}
    _pair(wanted, aliases, ids)
    placed = set(ids.values())
    matching = HeadingMatches(
        ids, [at for at in wanted if at not in ids], [name for name in followed if name not in placed]
    )
    _find_renames(matching, found, followed)
    return matching


def _pair(found: Mapping[int, TableHeading], known: Sequence[tuple[str, TableHeading]], ids: dict[int, str]) -> None:
    taken = set(ids.values())
    for sameness in _SAMENESS:
        waiting: dict[Hashable, deque[str]] = defaultdict(deque)
        for name, heading in known:
            waiting[sameness(heading)].append(name)
        for at, heading in found.items():
            queue = waiting[sameness(heading)]
            while at not in ids and queue:
                if (name := queue.popleft()) not in taken:
                    ids[at] = name
                    taken.add(name)


def _find_renames(
    matching: HeadingMatches, found: Sequence[TableHeading], followed: Mapping[str, TableHeading]
) -> None:
    """A heading may have been renamed if it follows what a lost one followed. Only a rewording is taken to be."""
    lost_after: dict[str, list[str]] = defaultdict(list)
    before, gone = "", set(matching.gone)
    for name in followed:
        if name in gone:
            lost_after[before].append(name)
        else:
            before = name
    before, new = "", set(matching.new)
    for at, heading in enumerate(found):
        lost = lost_after[before] if at in new else []
        before = name if (name := matching.ids.get(at, "")) in followed else before
        if same := next((name for name in lost if is_rewording(followed[name].text, heading.text)), ""):
            matching.ids[at], matching.reworded[at] = same, followed[same].text
            matching.new.remove(at)
            matching.gone.remove(same)
            lost.remove(same)
        elif lost:
            matching.suspects[at] = lost[0]
    matching.suspects = {at: name for at, name in matching.suspects.items() if name in matching.gone}


class MatchedCell(NamedTuple):
    """A cell, with its row's and its peer's id. Our own has no peer."""

    row: str
    peer: str
    said: ParsedCell


@dataclass(frozen=True)
class MatchedTable:
    table: ComparisonTable
    rows: HeadingMatches
    peers: HeadingMatches

    @property
    def file(self) -> str:
        return self.table.source.name

    def cells(self) -> Iterator[MatchedCell]:
        """In the table's order, and only those that have ids."""
        peers = {self.table.peers[at].name: name for at, name in self.peers.ids.items()}
        for at, name in sorted(self.rows.ids.items()):
            row = self.table.rows[at]
            yield MatchedCell(name, "", row.ours)
            yield from (MatchedCell(name, peers[peer], said) for peer, said in row.cells.items() if peer in peers)

    def unexplained(self) -> Counter[str]:
        """The signs that a legend could explain, with how many cells each leads."""
        ambiguous = (said for _, _, said in self.cells() if said.ambiguous)
        return Counter(said.as_typed(parts(said.cell.text, {}).sign) for said in ambiguous)
