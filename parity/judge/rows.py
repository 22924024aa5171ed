"""Stars, claimed stars and gaps."""

from collections.abc import Iterable, Mapping

from msgspec.structs import asdict

from parity.model.base import counted
from parity.model.matrix import Cell, Claim, HeadToHead, MatrixRow
from parity.model.outcomes import WitnessState
from parity.model.rows import Row, command_line
from parity.model.verdicts import NEGATIVE, POSITIVE

_RANKS = {"ships": 2, "part": 1, "no": 0}


def obstacle(cell: Cell) -> str:
    """Why this cell keeps its row from a star, or nothing if it does not."""
    if cell.state != "standing":
        return f"{cell.state}: {cell.reason}"
    if cell.verdict != "no":
        return "ships it" if cell.verdict == "ships" else "ships part of it"
    if cell.unanswered:
        return f"its `no` has no note to answer {counted(cell.unanswered, 'passage')} close in meaning"
    return "its `no` is model-labelled, and awaits a person's confirmation" if cell.unconfirmed else ""


def unsettled_because(cell: Cell) -> str:
    """Why a reviewer should look at the cell, or nothing if it is settled."""
    if cell.state != "standing":
        return cell.reason
    if cell.notices:
        limited = any(notice.kind == "limit" for notice in cell.notices)
        return "a new sentence beside the quote may limit it" if limited else "the heading over the quote has changed"
    return "" if cell.settled else obstacle(cell)


def is_contested(cells: Iterable[Cell]) -> bool:
    return any(cell.verdict in POSITIVE for cell in cells)


def _own_obstacle(claim: Claim | None) -> str:
    """Why what we say of ourselves keeps the row from a star."""
    if claim and claim.value:
        return "it is a row of values"
    if claim and claim.verdict in NEGATIVE:
        return "we claim only part of it" if claim.verdict == "part" else "we do not claim it"
    return ""


def _is_untested(witness: WitnessState, claim: Claim | None) -> bool:
    """With no witness, only a row that we do not claim counts against us."""
    return witness == "absent" and claim is not None and claim.verdict != "no"


def judge_row(name: str, row: Row, witness: WitnessState, cells: Mapping[str, Cell]) -> MatrixRow:
    witnessed = witness == "witnessed"
    claim = Claim(**asdict(row.claim)) if row.claim else None
    withheld = [] if witnessed else [f"our witness is {witness}"]
    if own_obstacle := _own_obstacle(claim):
        withheld.append(own_obstacle)
    withheld += [f"{peer}: {why}" for peer, cell in cells.items() if (why := obstacle(cell))]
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
        star_claimed=all_no and not own_obstacle and any(cell.state == "unsourced" for cell in cells.values()),
        in_reach=witnessed and bool(cells) and not (star or contested or own_obstacle),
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
    """Only rows where both sides are known count. Ours is not, if it is untested or its witness does not pass."""
    groups: tuple[list[str], ...] = ([], [], [], [])
    ahead, level, behind, left_out = groups
    for row in rows:
        cell, ours = row.cells[peer], _our_rank(row)
        if cell.state != "standing" or ours is None:
            left_out.append(row.id)
        else:
            lead = ours - _RANKS[cell.verdict]
            (ahead if lead > 0 else behind if lead < 0 else level).append(row.id)
    return HeadToHead(*map(tuple, groups))
