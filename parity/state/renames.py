"""A baseline under the ids that its rows and peers have now, so that a rename is no loss."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from parity.model.matrix import Baseline
from parity.project.load import Project


def under_present_ids(baseline: Baseline | None, project: Project) -> Baseline | None:
    if not baseline:
        return None
    rows = _renamed({name: row.formerly for name, row in project.rows.items()}, {row.id for row in baseline.rows})
    known = {*(peer.id for peer in baseline.peers), *(peer for row in baseline.rows for peer in row.cells)}
    peers = _renamed({name: project.peer(name).formerly for name in project.peer_ids}, known)
    if not rows and not peers:
        return baseline
    return replace(
        baseline,
        rows=tuple(
            replace(row, id=rows.get(row.id, row.id), cells={peers.get(it, it): cell for it, cell in row.cells.items()})
            for row in baseline.rows
        ),
        peers=tuple(replace(peer, id=peers.get(peer.id, peer.id)) for peer in baseline.peers),
    )


def _renamed(formerly: Mapping[str, Sequence[str]], known: Collection[str]) -> dict[str, str]:
    """From the baseline's id to the present one. An id that the baseline has already was renamed before it."""
    renamed: dict[str, str] = {}
    for name, earlier in formerly.items():
        old = next((old for old in reversed(earlier) if old in known and old not in renamed), "")
        if old and name not in known:
            renamed[old] = name
    return renamed
