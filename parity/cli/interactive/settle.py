"""`parity settle` on a terminal: asks about each group of unread pages, and saves each answer at once."""

from pathlib import Path

from parity.actions.docs.settle import IncompletePeer, SettleResult, exclude, include, unread
from parity.cli import output
from parity.cli.interactive import ask, choose
from parity.cli.text.docs import exclude_lines, group_lines, include_lines


def run_settle(root: Path, result: SettleResult, peer: str) -> None:
    finished = all(_settle_peer(root, item) for item in result.peers)
    remaining = unread(root, peer).peers
    if not finished:
        output.say(["", *(f"{item.peer}: {item.shortfall}" for item in remaining)])
    if not remaining:
        output.say(["", "every snapshot is complete"])


def _settle_peer(root: Path, item: IncompletePeer) -> bool:
    """Returns False if the user quit."""
    for number, group in enumerate(item.groups, 1):
        output.say(["", output.StyledText(f"{item.peer}, {number} of {len(item.groups)}", "dim")])
        output.say(group_lines(group, 5))
        keys = {"i": "include"} if group.wanted else {}
        key = choose(keys | {"x": "exclude the missing content" if group.is_partial else "exclude"})
        if key == "q":
            return False
        if key == "i":
            output.say(include_lines(include(root, item.peer, [group.wanted])))
        elif key == "x" and (reason := ask("reason to show on the site")):
            result = exclude(root, item.peer, group.patterns, reason, partial=group.is_partial)
            output.say([next(exclude_lines(result))])
            output.tell("warning", result.warnings)
    return True
