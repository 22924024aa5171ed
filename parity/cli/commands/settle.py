"""Commands that settle what a read left unread."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from parity.cli import output
from parity.cli.options import Everything, Json, PeerId, root

if TYPE_CHECKING:
    from parity.actions.docs.settle import IncompletePeer


def exclude(
    peer: PeerId,
    patterns: Annotated[list[str], Argument(metavar="URL_OR_GLOB...", help="Only * is special.")],
    reason: Annotated[str, Option(help="Why. The site publishes it.")],
    partial: Annotated[
        bool, Option("--partial", help="Go on reading these pages, and leave out only what they point at and lack.")
    ] = False,
    json: Json = False,
) -> None:
    """Leave pages unread, with a reason."""
    from parity.actions.docs.settle import exclude
    from parity.cli.text.docs import excluded

    done = exclude(root(), peer, patterns, reason, partial=partial)
    output.report(done, excluded, json)
    output.tell("warning", done.warnings)


def include(
    peer: PeerId,
    wanted: Annotated[
        list[str] | None,
        Argument(metavar="[WHAT]...", help="A host of the peer's, a glob of pages or files, or another source."),
    ] = None,
    rule: Annotated[list[str] | None, Option(help="Read what this rule of parity's leaves out. Repeatable.")] = None,
    json: Json = False,
) -> None:
    """Take more into a peer's next read."""
    from parity.actions.docs.settle import include
    from parity.cli.text.docs import included

    output.report(include(root(), peer, wanted or (), rule or ()), included, json)


def settle(
    peer: Annotated[str, Argument(metavar="[PEER]")] = "", everything: Everything = False, json: Json = False
) -> None:
    """Walk what is unread, by site and folder. Without a terminal, print it."""
    from parity.actions.docs.settle import unread
    from parity.cli.text.docs import unsettled

    found = unread(root(), peer)
    if json or not (sys.stdin.isatty() and sys.stdout.isatty() and any(item.groups for item in found.peers)):
        output.report(found, lambda _: unsettled(found, everything=everything), json)
        return
    quit_early = not all(_walk(root(), item) for item in found.peers)
    left = unread(root(), peer)
    output.say(["", *(f"{item.peer}: {item.shortfall}" for item in left.peers)] if quit_early else [])
    output.say([] if left.peers else ["", "every snapshot is complete"])


def _walk(project: Path, item: "IncompletePeer") -> bool:
    """Saves each answer at once. False if the user quit."""
    from parity.actions.docs.settle import exclude, include
    from parity.cli.keys import read_key
    from parity.cli.text.docs import described, excluded, included

    for number, group in enumerate(item.groups, 1):
        output.say(["", output.StyledText(f"{item.peer}, {number} of {len(item.groups)}", "dim")])
        output.say(described(group, 5))
        keys = {"i": "take it in"} if group.wanted else {}
        keys |= {"x": "do without what they lack" if group.is_partial else "exclude", "space": "skip", "q": "quit"}
        menu = "  " + "  ".join(f"[{key}] {meaning}" for key, meaning in keys.items())
        while (key := read_key(lambda: output.say([menu])).lower()) not in (*keys, " ", "\r", "\n"):  # noqa: B023
            pass
        if key == "q":
            return False
        if key == "i":
            output.say(included(include(project, item.peer, [group.wanted])))
        elif key == "x" and (reason := str(typer.prompt("  why, for the site", "", show_default=False)).strip()):
            done = exclude(project, item.peer, group.patterns, reason, partial=group.is_partial)
            output.say(list(excluded(done))[:1])
            output.tell("warning", done.warnings)
    return True
