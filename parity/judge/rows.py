"""Judges a row from its cells and its witness: stars, gaps and head-to-head counts."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import asdict

from parity.judge.cells import awaiting_confirmation
from parity.model.base import counted
from parity.model.matrix import Blocker, Cell, Claim, HeadToHead, MatrixRow, Obstacle
from parity.model.outcomes import WitnessState
from parity.model.rows import Row, command_line
from parity.model.verdicts import NEGATIVE, POSITIVE

_RANKS = {"ships": 2, "part": 1, "no": 0}
_OBSTACLES = {
    "claims-part": "we claim only part of it",
    "claims-no": "we do not claim it",
    "values": "it is a row of values",
    "no-peer": "there is no peer to compare with",
}


def star_obstacle(cell: Cell) -> str:
    """Returns why this cell prevents a star for its row, or nothing if it does not."""
    if cell.state != "standing":
        # The reason of a searched `no` names the unread pages already.
        is_unnamed = cell.needs == "unread-pages" and (cell.verdict, cell.state) != ("no", "unread")
        return f"{cell.state}: {cell.reason}{', and unread pages prevent a `no`' if is_unnamed else ''}"
    if cell.verdict != "no":
        return "ships it" if cell.verdict == "ships" else "ships part of it"
    if cell.unanswered:
        return f"its `no` needs a note that answers {counted(cell.unanswered, 'passage')} close in meaning"
    return "its `no` is model-labelled, and awaits a person's confirmation" if cell.unconfirmed else ""


def why_open(cell: Cell) -> str:
    """Returns why a reviewer should look at the cell, or nothing if there is no need."""
    if cell.news:
        return f"{cell.news}, though not all its pages were read"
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


def _claim_obstacle(claim: Claim | None) -> Obstacle | None:
    """Returns why our own claim prevents a star, if it does."""
    if claim and claim.value:
        return "values"
    if claim and claim.verdict in NEGATIVE:
        return "claims-part" if claim.verdict == "part" else "claims-no"
    return None


def _blockers(
    name: str, witness: WitnessState, claim: Claim | None, cells: Mapping[str, Cell]
) -> Iterator[tuple[Blocker, str]]:
    """Yields each reason why the row has no star, with its words for the terminal."""
    if witness == "absent":
        yield Blocker("no-test", next=f"parity edit row {name} --witness TEST"), "our witness is absent"
    elif witness != "witnessed":
        yield Blocker("test-not-passing", next="parity check"), f"our witness is {witness}"
    if obstacle := _claim_obstacle(claim):
        yield Blocker(obstacle), _OBSTACLES[obstacle]
    for peer, cell in cells.items():
        if why := star_obstacle(cell):
            need = "" if cell.verdict in POSITIVE else cell.needs
            yield Blocker(need, peer, cell.next) if need else Blocker("peer-has-it", peer), f"{peer}: {why}"
    if not cells:
        yield Blocker("no-peer", next="parity add peer ID SOURCE"), _OBSTACLES["no-peer"]


def is_untested(witness: WitnessState, claim: Claim | None) -> bool:
    """Whether we claim the capability without a witness. Such a row counts neither for us nor against us."""
    return witness == "absent" and claim is not None and claim.verdict != "no"


def judge_row(name: str, row: Row, witness: WitnessState, cells: Mapping[str, Cell]) -> MatrixRow:
    witnessed = witness == "witnessed"
    claim = Claim(**asdict(row.claim)) if row.claim else None
    blockers = dict(_blockers(name, witness, claim, cells))
    star, claim_obstacle = not blockers, _claim_obstacle(claim)
    all_no = all(cell.verdict == "no" for cell in cells.values())
    contested = is_contested(cells.values())
    gap = not witnessed and contested and not is_untested(witness, claim)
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
        gap=gap,
        expires=min(cell.expires for cell in cells.values() if cell.expires) if star else None,
        withheld=tuple(blockers.values()),
        cells=dict(cells),
        title=row.title,
        claim=claim,
        possible_gap=not (witnessed or gap or all(cell.verdict_or_state == "no" for cell in cells.values())),
        blockers=tuple(blockers),
    )


def _our_rank(row: MatrixRow) -> int | None:
    if row.witness == "witnessed":
        return _RANKS[row.claim.verdict if row.claim and row.claim.verdict in NEGATIVE else "ships"]
    return _RANKS["no"] if row.witness == "absent" and not is_untested(row.witness, row.claim) else None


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
