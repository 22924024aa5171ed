"""Stars, claimed stars and gaps."""

from collections.abc import Iterable, Mapping

from parity.model.base import counted
from parity.model.matrix import Cell, HeadToHead, MatrixRow
from parity.model.outcomes import WitnessState
from parity.model.peers import POSITIVE
from parity.model.rows import Row, command_line

_OURS = {"witnessed": 2, "absent": 0}
_THEIRS = {"ships": 2, "part": 1, "no": 0}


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


def judge_row(name: str, row: Row, witness: WitnessState, cells: Mapping[str, Cell]) -> MatrixRow:
    witnessed = witness == "witnessed"
    withheld = [] if witnessed else [f"our witness is {witness}"]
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
        star_claimed=all_no and any(cell.state == "unsourced" for cell in cells.values()),
        in_reach=witnessed and bool(cells) and not star and not contested,
        gap=not witnessed and contested,
        expires=min(cell.expires for cell in cells.values() if cell.expires) if star else None,
        withheld=tuple(withheld),
        cells=dict(cells),
    )


def head_to_head(rows: Iterable[MatrixRow], peer: str) -> HeadToHead:
    """Only rows where both sides are known count. A witness that is named but does not pass is not known."""
    groups: tuple[list[str], ...] = ([], [], [], [])
    ahead, level, behind, left_out = groups
    for row in rows:
        cell = row.cells[peer]
        if cell.state != "standing" or row.witness not in _OURS:
            left_out.append(row.id)
        else:
            lead = _OURS[row.witness] - _THEIRS[cell.verdict]
            (ahead if lead > 0 else behind if lead < 0 else level).append(row.id)
    return HeadToHead(*map(tuple, groups))
