"""The record of stars won and lost. Failed witnesses and aged cells leave no other trace."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import msgspec
from msgspec.structs import replace

from parity.compat.stars import unrecorded_stars
from parity.errors import ParityError
from parity.model.results import StarEvent
from parity.project.load import Project
from parity.site import baseline

STARS_FILE = "snapshots/stars.jsonl"
_CONFLICT_MARKERS = ("<<<<<<<", "|||||||", "=======", ">>>>>>>")


def recorded(project: Project) -> list[StarEvent]:
    """One event a line, so that a merge conflict reads as the events of both sides."""
    path = project.root / STARS_FILE
    if not path.is_file():
        return unrecorded_stars(baseline.in_working_tree(project))
    events = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig", errors="replace").splitlines(), 1):
        if line.strip() and not line.startswith(_CONFLICT_MARKERS):
            try:
                events.append(msgspec.json.decode(line, type=StarEvent))
            except msgspec.DecodeError as error:
                raise ParityError(str(error), file=STARS_FILE, line=number, hint=f"git restore {STARS_FILE}") from None
    return events


def files(project: Project, events: Iterable[StarEvent]) -> dict[Path, str]:
    """The file to write, once there is something to record."""
    text = "".join(msgspec.json.encode(event).decode() + "\n" for event in events)
    return {project.root / STARS_FILE: text} if text else {}


def renamed(project: Project, rows: Mapping[str, str], peers: Mapping[str, str]) -> dict[Path, str]:
    """The file to write when rows or peers take new ids. Each mapping is from the old id to the new."""
    events = (
        replace(
            event,
            row=rows.get(event.row, event.row),
            grounds=tuple(replace(item, peer=peers.get(item.peer, item.peer)) for item in event.grounds),
        )
        for event in recorded(project)
    )
    return files(project, events)
