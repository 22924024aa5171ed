"""Which heading of a table is which row or peer, after people have edited the table."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from parity.tables.names import is_rewording, key


class Heading(NamedTuple):
    text: str
    category: str = ""


# The surest first: a long table may use one title in several categories.
_SAMENESS: tuple[Callable[[Heading], Hashable], ...] = (
    lambda heading: heading,
    lambda heading: (key(heading.text), key(heading.category)),
    lambda heading: heading.text,
    lambda heading: key(heading.text),
)


@dataclass
class Matching:
    """Headings go by their position in the table.

    `reworded` have an id too, and give what they were called. `suspects` are new, and stand where a `gone` id stood.
    """

    ids: dict[int, str] = field(default_factory=dict)
    new: list[int] = field(default_factory=list)
    gone: list[str] = field(default_factory=list)
    reworded: dict[int, str] = field(default_factory=dict)
    suspects: dict[int, str] = field(default_factory=dict)


def match(
    found: Sequence[Heading],
    followed: Mapping[str, Heading],
    aliases: Sequence[tuple[str, Heading]],
    skipped: Collection[str],
) -> Matching:
    """`followed` is the table as it was. `aliases` are all the other names by which the project knows its ids."""
    ids: dict[int, str] = {}
    _pair(dict(enumerate(found)), list(followed.items()), ids)
    unwanted = set(map(key, skipped))
    wanted = {at: heading for at, heading in enumerate(found) if at in ids or key(heading.text) not in unwanted}
    _pair(wanted, aliases, ids)
    placed = set(ids.values())
    matching = Matching(ids, [at for at in wanted if at not in ids], [name for name in followed if name not in placed])
    _find_renames(matching, found, followed)
    return matching


def _pair(found: Mapping[int, Heading], known: Sequence[tuple[str, Heading]], ids: dict[int, str]) -> None:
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


def _find_renames(matching: Matching, found: Sequence[Heading], followed: Mapping[str, Heading]) -> None:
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
