"""What the table shows, in words that need no manual."""

from collections import defaultdict
from collections.abc import Iterable

from parity.model.base import Value
from parity.model.matrix import Cell, Claim, Matrix, MatrixPeer, MatrixRow
from parity.model.results import Event
from parity.model.verdicts import POSITIVE

# Each kind has a sign and a word, so that no meaning rests on colour.
KINDS = {
    "ships": ("✓", "Yes"),
    "part": ("◐", "Partly"),
    "no": ("✕", "Not found"),
    "stale": ("↻", "Out of date"),
    "unsourced": ("◌", "Unverified"),
    "unread": ("?", "Not checked"),
    "untested": ("○", "Untested"),
    "absent": ("–", "No claim"),
    "broken": ("!", "Not proven"),
    "star": ("★", "Only"),
    "withheld": ("☆", "Star withheld"),
    "gap": ("▽", "Gap"),
}
ANSWERS = {"ships": "yes", "part": "partly", "no": "no"}
_QUALIFIERS = {
    "beta": "in beta",
    "paid": "paid only",
    "plugin": "by plugin",
    "planned": "planned",
    "not-applicable": "does not apply",
}
_BROKEN = {
    "failing": "test fails",
    "missing": "test missing",
    "flaky": "test unreliable",
    "skipped": "test skipped",
    "vacuous": "test too weak",
}


class CellLabel(Value, frozen=True):
    kind: str
    label: str
    detail: str = ""

    @property
    def words(self) -> str:
        return f"{self.label} ({self.detail})" if self.detail else self.label

    @property
    def signed(self) -> str:
        return f"{KINDS[self.kind][0]} {self.words}"


def _mark(kind: str, *details: str, label: str = "") -> CellLabel:
    return CellLabel(kind, label or KINDS[kind][1], ", ".join(filter(None, details)))


def answer(said: Cell | Event | Claim) -> str:
    """What someone said, whether or not it counts."""
    return ", ".join(filter(None, (said.value or ANSWERS.get(said.verdict), _QUALIFIERS.get(said.qualifier))))


def of_peer(cell: Cell | Event) -> CellLabel:
    """A cell that does not stand never shows a "no"."""
    qualifier = _QUALIFIERS.get(cell.qualifier, "")
    if cell.state == "standing":
        notice = "see notice" if isinstance(cell, Cell) and cell.notices else ""
        return _mark(cell.verdict, qualifier, notice, label=cell.value)
    if cell.verdict in POSITIVE:
        return _mark(cell.state, f"{'was' if cell.state == 'stale' else 'listed as'} {answer(cell)}")
    return _mark(cell.state, qualifier and f"listed as {qualifier}")


def of_ours(row: MatrixRow) -> CellLabel:
    claim = row.claim if row.claim and row.claim.verdict != "unread" else None
    if row.witness in _BROKEN:
        return _mark("broken", _BROKEN[row.witness])
    if not claim:
        return _mark("ships", "tested") if row.witness == "witnessed" else _mark("absent")
    qualifier, label = _QUALIFIERS.get(claim.qualifier, ""), claim.value or ANSWERS[claim.verdict].capitalize()
    if row.witness == "absent":
        return _mark("untested", qualifier, "untested", label=label)
    if claim.verdict == "no":
        return _mark("ships", "tested")
    return _mark(claim.verdict, qualifier, "tested", label=label)


def of_row(row: MatrixRow, ours: str) -> CellLabel | None:
    if row.star:
        return CellLabel("star", f"Only {ours}")
    return _mark("withheld") if row.in_reach else _mark("gap") if row.gap else None


def legend(matrix: Matrix) -> list[tuple[CellLabel, str]]:
    """Only the marks that this table has."""
    ours = matrix.name
    meanings = {
        "ships": f"Its documentation says so. For {ours}: a test passed.",
        "part": "It has some of this.",
        "no": "A search of its documentation found nothing.",
        "stale": "The source has changed or aged.",
        "unsourced": "Entered without a source.",
        "unread": "No answer yet.",
        "untested": f"{ours}'s own word, with no test.",
        "absent": f"{ours} does not claim this.",
        "broken": f"{ours}'s test did not pass.",
        "star": "Tested, and not found in any of the others.",
        "withheld": "Tested, but the checks of the others are not finished.",
        "gap": f"Another has it, and {ours} has not shown it.",
    }
    used = {cell.shown for row in matrix.rows for cell in row.cells.values()}
    used |= {mark.kind for row in matrix.rows for mark in (of_ours(row), of_row(row, ours)) if mark}
    return [
        (_mark(kind, label=f"Only {ours}" if kind == "star" else ""), meaning)
        for kind, meaning in meanings.items()
        if kind in used
    ]


def title(row: MatrixRow) -> str:
    return row.title.strip() or row.description


def subtitle(row: MatrixRow) -> str:
    """The description, where it adds to the title."""
    return "" if row.description.rstrip(". ") == title(row).rstrip(". ") else row.description


def version(peer: MatrixPeer) -> str:
    return peer.version or peer.ref


def by_category(rows: Iterable[MatrixRow]) -> dict[str, list[MatrixRow]]:
    """In order of first appearance. The rows without a category come first, under no heading."""
    groups: dict[str, list[MatrixRow]] = defaultdict(list, {"": []})
    for row in rows:
        groups[row.category.strip()].append(row)
    return {category: members for category, members in groups.items() if members}
