"""Tells a quiet week from one whose reads are worth a commit."""

import datetime
from collections.abc import Iterator

import msgspec

from parity.model.base import Value
from parity.model.drafts import AskedCell, Draft
from parity.model.matrix import Matrix
from parity.project.load import Project
from parity.site import baseline
from parity.storage.git import git
from parity.storage.snapshots import DRAFTS, SnapshotStore

# Leaves two more weekly runs, and the time to merge, before the committed text stops counting.
_RENEWAL_DAYS = 21


class _CellClaim(Value, frozen=True):
    verdict: str
    state: str
    cause: str = ""
    by: str = ""
    reviewed: datetime.date | None = None


class _RowClaims(Value, frozen=True):
    id: str
    witness: str
    cells: dict[str, _CellClaim]


class _PeerRead(Value, frozen=True):
    id: str
    complete: bool = False
    date: datetime.date | None = None


class _Claims(Value, frozen=True):
    rows: tuple[_RowClaims, ...]
    peers: tuple[_PeerRead, ...]


def is_unchanged(project: Project, base: str, matrix: Matrix) -> bool:
    """Whether the commit has the same cells and drafts, and no snapshot that nears its age limit."""
    if not (published := baseline.text_at(project, base)):
        return False
    before, now = msgspec.json.decode(published, type=_Claims), msgspec.convert(matrix, _Claims, from_attributes=True)
    ages = [(matrix.as_of - peer.date).days for peer in before.peers if peer.date]
    return (
        before.rows == now.rows
        and _completeness(before) == _completeness(now)
        and max(ages, default=0) <= project.settings.snapshot_max_days - _RENEWAL_DAYS
        and not any(_has_new_drafts(SnapshotStore(project.root, peer), base) for peer in project.peer_ids)
    )


def _completeness(claims: _Claims) -> list[tuple[str, bool, bool]]:
    return [(peer.id, peer.complete, bool(peer.date)) for peer in claims.peers]


def _has_new_drafts(store: SnapshotStore, base: str) -> bool:
    committed = git(store.root, "show", "--end-of-options", f"{base}:./{store.relative(DRAFTS)}") or ""
    return bool(set(_drafts((store.data(DRAFTS) or b"").decode(errors="replace"))) - set(_drafts(committed)))


def _drafts(text: str) -> Iterator[tuple[str, Draft]]:
    for line in text.lstrip("\ufeff").split("\n"):
        if line.startswith("{") and (asked := msgspec.json.decode(line, type=AskedCell)).draft:
            yield asked.row, asked.draft
