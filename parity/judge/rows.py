"""Judges a row from its cells and its witness: stars, gaps and head-to-head counts."""

from collections.abc import Iterable, Mapping

from msgspec.structs import asdict

from parity.judge.cells import awaiting_confirmation
from parity.model.base import counted
from parity.model.matrix import Cell, Claim, HeadToHead, MatrixRow
from parity.model.outcomes import WitnessState
from parity.model.rows import Row, command_line
from parity.model.verdicts import NEGATIVE, POSITIVE

_RANKS = {"ships": 2, "part": 1, "no": 0}


def star_obstacle(cell: Cell) -> str:
    """Returns why this cell prevents a star for its row, or nothing if it does not."""
    if cell.state != "standing":
        return f"{cell.state}: {cell.reason}"
    if cell.verdict != "no":
        return "ships it" if cell.verdict == "ships" else "ships part of it"
    if cell.unanswered:
        return f"its `no` needs a note that answers {counted(cell.unanswered, 'passage')} close in meaning"
    return "its `no` is model-labelled, and awaits a person's confirmation" if cell.unconfirmed else ""


def why_open(cell: Cell) -> str:
    """Returns why a reviewer should look at the cell, or nothing if there is no need."""
    if cell.state != "standing":
        return cell.reason
    if cell.notices:
        limited = any(notice.kind == "limit" for notice in cell.notices)
        return "a new sentence beside the quote may limit it" if limited else "the heading over the quote has changed"
    if cell.awaits_person:
        return awaiting_confirmation(cell)
    return "" if cell.is_decided else star_obstacle(cell)


def is_contested(cells: Iterable[Cell]) -> bool:
    """Whether some peer is recorded as having the capability, whole or in part."""
    return any(cell.verdict in POSITIVE for cell in cells)


def _claim_obstacle(claim: Claim | None) -> str:
    """Returns why our own claim prevents a star, or nothing if it does not."""
    if claim and claim.value:
        return "it is a row of values"
    if claim and claim.verdict in NEGATIVE:
        return "we claim only part of it" if claim.verdict == "part" else "we do not claim it"
    return ""


def _is_untested(witness: WitnessState, claim: Claim | None) -> bool:
    """Whether we claim the capability without a witness. Such a row counts neither for us nor against us."""
    return witness == "absent" and claim is not None and claim.verdict != "no"


def judge_row(name: str, row: Row, witness: WitnessState, cells: Mapping[str, Cell]) -> MatrixRow:
    witnessed = witness == "witnessed"
    claim = Claim(**asdict(row.claim)) if row.claim else None
    withheld = [] if witnessed else [f"our witness is {witness}"]
    if claim_obstacle := _claim_obstacle(claim):
        withheld.append(claim_obstacle)
    withheld += [f"{peer}: {why}" for peer, cell in cells.items() if (why := star_obstacle(cell))]
    if not cells:
        withheld.append("there is no peer to compare with")
    star = not withheld
    all_no = all(cell.verdict == "no" for cell in cells.values())
    contested = is_contested(cells.values())
    return MatrixRow(
        id=name,
        description=row.description,
        category=row.category,
        witness=witness,
        tests=row.witness,
        command=command_line(row.command),
        star=star,
        star_claimed=all_no and not claim_obstacle and any(cell.state == "unsourced" for cell in cells.values()),
        in_reach=witnessed and bool(cells) and not (star or contested or claim_obstacle),
        gap=not witnessed and contested and not _is_untested(witness, claim),
        expires=min(cell.expires for cell in cells.values() if cell.expires) if star else None,
        withheld=tuple(withheld),
        cells=dict(cells),
        title=row.title,
        claim=claim,
    )


def _our_rank(row: MatrixRow) -> int | None:
    if row.witness == "witnessed":
        return _RANKS[row.claim.verdict if row.claim and row.claim.verdict in NEGATIVE else "ships"]
    return _RANKS["no"] if row.witness == "absent" and not _is_untested(row.witness, row.claim) else None


def head_to_head(rows: Iterable[MatrixRow], peer: str) -> HeadToHead:
    """Counts only rows where both sides are known. Ours is unknown if it is untested or its witness does not pass."""
    groups: tuple[list[str], ...] = ([], [], [], [])
    ahead, level, behind, left_out = groups
    for row in rows:
        cell, ours = row.cells[peer], _our_rank(row)
        if cell.state != "standing" or ours is None:
            left_out.append(row.id)
        else:
            margin = ours - _RANKS[cell.verdict]
            (ahead if margin > 0 else behind if margin < 0 else level).append(row.id)
    return HeadToHead(*map(tuple, groups))
