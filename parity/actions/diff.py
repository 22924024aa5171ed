"""What changed in a peer's docs, and first of all which readings it touches."""

from pathlib import Path

from parity.errors import ParityError, suggest
from parity.project.load import Project
from parity.state.drift import Drift, drift
from parity.state.peer import PeerState


def diff(root: Path, name: str, old: str = "", new: str = "") -> Drift:
    state = PeerState(Project(root), name)
    ids = state.archive.ids
    if not ids:
        raise ParityError(f"{name} has not been read", hint=f"parity read {name}")
    for given in filter(None, (old, new)):
        if given not in ids:
            raise ParityError(f"{name} has no snapshot {given!r}", hint=suggest(given, ids))
    return drift(state, old or ids[-2:][0], new or ids[-1])
