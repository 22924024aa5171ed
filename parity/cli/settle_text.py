"""What is unread, on a terminal."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from parity.cli.output import Line, Styled, some
from parity.model.base import counted
from parity.state.unread import Group

if TYPE_CHECKING:
    from parity.actions.settle import Excluded, Included, Unread

_LONGEST_COMMAND = 600


def described(group: Group, limit: int | None) -> Iterator[Line]:
    place = group.urls[0] if len(group.urls) == 1 else group.place
    yield ["  ", Styled(place, "blue"), f": {counted(group.pages, 'page')}, {group.reason} ({group.detail})"]
    if len(group.urls) > 1:
        yield from some(group.urls, limit, lambda url: [Styled(f"      {url}", "dim")], "--json has them all", indent=6)


def with_commands(group: Group, *, everything: bool = False) -> Iterator[Line]:
    yield from described(group, None if everything else 3)
    if group.take_in:
        yield f"    take in: {group.take_in}"
    is_short = everything or len(group.exclude) <= _LONGEST_COMMAND
    yield f"    exclude: {group.exclude if is_short else 'the command is long; parity settle --all prints it'}"


def unsettled(found: "Unread", *, everything: bool) -> Iterator[Line]:
    for item in found.peers:
        yield [Styled(item.peer, "bold"), f": {item.shortfall}"]
        yield from some(
            item.groups, None if everything else 10, lambda group: with_commands(group, everything=everything)
        )
        if item.next:
            yield f"  next: {item.next}"
    if not found.peers:
        yield "nothing is unread"


def excluded(done: "Excluded") -> Iterator[Line]:
    state = "complete" if done.complete else "not yet complete"
    yield f"excluded {counted(len(done.pages), 'link')}; {done.peer} is {state}"
    yield from some(done.pages, 10, lambda url: [f"  {url}"], "--json has them all")


def included(done: "Included") -> Iterator[Line]:
    yield from (f"added {', '.join(values)} to `{key}` of {done.peer}" for key, values in done.added.items())
    yield f"next: {done.next}"
