"""Matches a table's headings to the ids of rows and peers, even after people have edited the table."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import NamedTuple

from parity.tables.names import is_named, key
from parity.tables.read import ComparisonTable, ParsedCell

# Strictest first: a long table may use one title in several categories.
_MATCH_KEYS: tuple[Callable[["TableHeading"], Hashable], ...] = (
    lambda heading: (heading.text, heading.category),
    lambda heading: (key(heading.text), key(heading.category)),
    lambda heading: heading.text,
    lambda heading: key(heading.text),
)


class TableHeading(NamedTuple):
    """`short` is a peer's heading without the part in brackets."""

    text: str
    category: str = ""
    short: str = ""


@dataclass
class HeadingMatches:
    """A heading is identified by its position in the table."""

    ids: dict[int, str] = field(default_factory=dict)
    new: list[int] = field(default_factory=list)
    gone: list[str] = field(default_factory=list)  # Ids that no longer have a heading.
    suspects: dict[int, str] = field(default_factory=dict)  # The `gone` id that a new heading may have replaced.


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
    unread_before: Collection[str] | None = None  # See `Followed.unread`.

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
        return Counter(parsed.sign for parsed in ambiguous)


def match(
    found: Sequence[TableHeading],
    followed: Mapping[str, TableHeading],
    names: Sequence[tuple[str, TableHeading]],
    skipped: Collection[str],
) -> HeadingMatches:
    """`followed` has each id's heading at the last `adopt`. `names` has the names that people gave the ids.

    Evidence belongs to the words that it was gathered for, so a followed id matches no other words than these.
    """
    ids: dict[int, str] = {}
    _pair(dict(enumerate(found)), list(followed.items()), ids)
    texts = [text for heading in found for text in (heading.text, heading.short) if text]
    unwanted = {text for text in texts if any(is_named(text, name, texts) for name in skipped)}
    wanted = {at: it for at, it in enumerate(found) if at in ids or unwanted.isdisjoint((it.text, it.short))}
    _pair(wanted, names, ids)
    others = [*names, *((name, TableHeading(name, heading.category)) for name, heading in names)]
    shortened = {at: heading._replace(text=heading.short or heading.text) for at, heading in wanted.items()}
    _pair(shortened, [(name, heading) for name, heading in others if name not in followed], ids)
    used = set(ids.values())
    new, gone = [at for at in wanted if at not in ids], [name for name in followed if name not in used]
    matches = HeadingMatches(ids, new, gone)
    _find_suspects(matches, found, followed)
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


def _find_suspects(
    matches: HeadingMatches, found: Sequence[TableHeading], followed: Mapping[str, TableHeading]
) -> None:
    """A new heading may be a missing one in other words, if it is spelled much like it or is in its place."""
    lost = {followed[name].text: name for name in matches.gone}
    for at in matches.new:
        if close := get_close_matches(found[at].text, lost, n=1):
            matches.suspects[at] = lost.pop(close[0])
    lost_after: dict[str, list[str]] = defaultdict(list)
    before, gone = "", set(matches.gone)
    for name in followed:
        if name not in gone:
            before = name
        elif name not in matches.suspects.values():
            lost_after[before].append(name)
    before, new = "", set(matches.new) - set(matches.suspects)
    for at in range(len(found)):
        if at in new and lost_after[before]:
            matches.suspects[at] = lost_after[before].pop(0)
        before = name if (name := matches.ids.get(at, "")) in followed else before
