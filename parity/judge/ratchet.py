"""Compares a matrix with the baseline: what was lost, and which stars changed."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from parity.model.base import Value
from parity.model.findings import Finding, KeyPath, finding
from parity.model.matrix import Baseline, BaselineRow, Matrix, MatrixRow
from parity.model.peers import peer_file
from parity.model.rows import ROWS_FILE
from parity.model.snapshot import snapshot_order


@dataclass(frozen=True)
class Loss:
    """Something that the baseline had and is now gone. `name` is how witnesses/accepted.toml refers to it."""

    name: str
    finding: Finding


class StarChange(Value, frozen=True):
    row: str
    star: Literal["won", "lost"]
    why: str


def losses(baseline: Baseline, matrix: Matrix, base: str = "") -> list[Loss]:
    """Returns the losses that were not accepted. An acceptance that the baseline already has is used up."""
    accepted = {item.loss for item in Counter(matrix.accepted) - Counter(baseline.accepted)}
    build = f"parity build --base {base}" if base else "parity build"
    fix = f"restore it, or {build} --accept REASON"
    unaccepted = (loss for loss in _all_losses(baseline, matrix) if loss.name not in accepted)
    return [Loss(loss.name, replace(loss.finding, fix=fix)) for loss in unaccepted]


def _loss(kind: str, subject: str, file: str, message: str, key: KeyPath = ()) -> Loss:
    return Loss(f"{kind} {subject}", finding(f"lost-{kind}", file, message, "", key=key))


def _all_losses(baseline: Baseline, matrix: Matrix) -> Iterator[Loss]:
    rows, peers = {row.id: row for row in matrix.rows}, {peer.id: peer for peer in matrix.peers}
    known = {peer.id: peer.snapshot for peer in baseline.peers}
    for peer in dict.fromkeys([*known, *(peer for row in baseline.rows for peer in row.cells)]):
        if peer not in peers:
            yield _loss("peer", peer, peer_file(peer), f"the peer {peer} was removed, which can create false stars")
        elif snapshot_order(peers[peer].snapshot) < snapshot_order(known.get(peer, "")):
            message = f"{peer}: snapshot {known[peer]} is gone, so its cells would use older text"
            yield _loss("snapshot", peer, peer_file(peer), message, ("sources",))
    for old in baseline.rows:
        new = rows.get(old.id)
        if old.witness == "witnessed" and (not new or new.witness != "witnessed"):
            message = f"{old.id} was witnessed, and is now {new.witness if new else 'gone'}"
            yield _loss("witness", old.id, ROWS_FILE, message, ("rows", old.id))
        for peer, was in old.cells.items():
            cell = new.cells.get(peer) if new else None
            withdrawn = not cell or cell.verdict == "unread"
            unsourced = cell is not None and cell.state == "unsourced" and was.state != "unsourced"
            if peer in peers and was.verdict != "unread" and (withdrawn or unsourced):
                message = f"{old.id}: the reading `{was.verdict}` {'is gone' if withdrawn else 'has lost its evidence'}"
                yield _loss("reading", f"{old.id} {peer}", peer_file(peer), message, ("readings", old.id))


def star_changes(baseline: Baseline, matrix: Matrix) -> list[StarChange]:
    before, after = {row.id: row for row in baseline.rows}, {row.id: row for row in matrix.rows}
    had, has = [row.id for row in baseline.rows if row.star], [row.id for row in matrix.rows if row.star]
    lost = [StarChange(name, "lost", _why_lost(after.get(name))) for name in had if name not in has]
    won = [StarChange(name, "won", _why_won(before.get(name), after[name])) for name in has if name not in had]
    return lost + won


def _why_lost(new: MatrixRow | None) -> str:
    return "; ".join(new.withheld) if new else "the row is gone"


def _why_won(old: BaselineRow | None, new: MatrixRow) -> str:
    if not old:
        return "a new row, witnessed, with a standing `no` from every peer"
    reasons = [] if old.witness == "witnessed" else [f"our witness was {old.witness} and now passes"]
    for peer, was in old.cells.items():
        if peer not in new.cells:
            reasons.append(f"{peer} is no longer a peer")
        elif (was.verdict, was.state) != ("no", "standing"):
            before = was.verdict if was.state == "standing" else was.state
            reasons.append(f"{peer} was {before} and is now a standing `no`")
    return "; ".join(reasons) or "every peer's `no` now counts"
