"""Reads the files under snapshots/ when they hold a merge conflict."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

import msgspec

from parity.model.base import FORMAT
from parity.model.results import Event, History, MatchedPages, Result, ResultsFile
from parity.model.snapshot import Manifest, snapshot_order
from parity.storage.git import sides

_OPENING = re.compile(r' "(\w+)": [\[{]')
_FRAME = re.compile(r'[{}]| [\]}],?| "format": \d+,?|')


def _entries(text: str, field: str) -> Iterator[str]:
    """The entries of one field, a line each as `to_json` wrote them. A merge breaks the commas, so it is not JSON."""
    inside = False
    for line in text.splitlines():
        if opening := _OPENING.fullmatch(line):
            inside = opening[1] == field
        elif not line.startswith("  ") and not _FRAME.fullmatch(line):
            raise msgspec.DecodeError("not a line that parity writes")
        elif inside and line.startswith("  "):
            yield line.removesuffix(",")


def results(text: str) -> list[ResultsFile]:
    """The results of each side. A result's key says whether it is still valid."""
    return [
        ResultsFile(
            FORMAT,
            msgspec.json.decode("{" + ",".join(_entries(side, "readings")) + "}", type=dict[str, Result]),
            msgspec.json.decode("{" + ",".join(_entries(side, "matches")) + "}", type=dict[str, MatchedPages]),
        )
        for side in sides(text)
    ]


def history(text: str) -> History:
    ours, theirs = (
        [msgspec.json.decode(line, type=Event) for line in _entries(side, "events")] for side in sides(text)
    )
    return joined_history(ours, theirs)


def joined_history(ours: Sequence[Event], theirs: Sequence[Event]) -> History:
    """The events of both sides, in the same order whichever was merged into which."""
    events, shared = list(ours), Counter(ours)
    for event in theirs:
        shared[event] -= 1
        if shared[event] < 0:
            events.append(event)
    events.sort(key=lambda item: (item.date, snapshot_order(item.snapshot), item.row))
    return History(FORMAT, tuple(events))


def later_manifest(text: str) -> tuple[Manifest, str]:
    """Of two snapshots with the same id, the manifest of the later one, and its JSON."""
    reads = [(msgspec.json.decode(side, type=Manifest), side) for side in sides(text)]
    return max(reads, key=lambda read: (read[0].cost.ended, read[0].digest))
