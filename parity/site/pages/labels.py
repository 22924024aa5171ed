"""The labels in the site's table, in words that a visitor understands without the manual."""

from collections import defaultdict
from collections.abc import Iterable

from parity.model.base import Value
from parity.model.matrix import Cell, Claim, Matrix, MatrixPeer, MatrixRow
from parity.model.results import Event
from parity.model.verdicts import POSITIVE

# Each kind has a sign and a word, so that colour is never the only cue.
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
    word: str
    detail: str = ""

    @property
    def text(self) -> str:
        return f"{self.word} ({self.detail})" if self.detail else self.word

    @property
    def with_sign(self) -> str:
        return f"{KINDS[self.kind][0]} {self.text}"


def _label(kind: str, *details: str, word: str = "") -> CellLabel:
    return CellLabel(kind, word or KINDS[kind][1], ", ".join(filter(None, details)))


def answer(cell: Cell | Event | Claim) -> str:
    """The recorded verdict in plain words, whether or not it is standing."""
    return ", ".join(filter(None, (cell.value or ANSWERS.get(cell.verdict), _QUALIFIERS.get(cell.qualifier))))


def peer_label(cell: Cell | Event) -> CellLabel:
    """Only a standing cell may show a "no"."""
    qualifier = _QUALIFIERS.get(cell.qualifier, "")
    if cell.state == "standing":
        notice = "see notice" if isinstance(cell, Cell) and cell.notices else ""
        return _label(cell.verdict, qualifier, notice, "tried" if cell.tried else "", word=cell.value)
    if cell.verdict in POSITIVE:
        return _label(cell.state, f"{'was' if cell.state == 'stale' else 'listed as'} {answer(cell)}")
    return _label(cell.state, qualifier and f"listed as {qualifier}")


def our_label(row: MatrixRow) -> CellLabel:
    claim = row.claim if row.claim and row.claim.verdict != "unread" else None
    if row.witness in _BROKEN:
        return _label("broken", _BROKEN[row.witness])
    if not claim:
        return _label("ships", "tested") if row.witness == "witnessed" else _label("absent")
    qualifier, word = _QUALIFIERS.get(claim.qualifier, ""), claim.value or ANSWERS[claim.verdict].capitalize()
    if row.witness == "absent":
        return _label("untested", qualifier, "untested", word=word)
    if claim.verdict == "no":
        return _label("ships", "tested")
    return _label(claim.verdict, qualifier, "tested", word=word)


def row_label(row: MatrixRow, ours: str) -> CellLabel | None:
    if row.star:
        return CellLabel("star", f"Only {ours}")
    return _label("withheld") if row.in_reach else _label("gap") if row.gap else None


def legend(matrix: Matrix) -> list[tuple[CellLabel, str]]:
    """The labels that this table uses, each with its meaning."""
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
    used = {cell.verdict_or_state for row in matrix.rows for cell in row.cells.values()}
    used |= {label.kind for row in matrix.rows for label in (our_label(row), row_label(row, ours)) if label}
    return [
        (_label(kind, word=f"Only {ours}" if kind == "star" else ""), meaning)
        for kind, meaning in meanings.items()
        if kind in used
    ]


def title(row: MatrixRow) -> str:
    return row.title.strip() or row.description


def subtitle(row: MatrixRow) -> str:
    """The description, unless it only repeats the title."""
    return "" if row.description.rstrip(". ") == title(row).rstrip(". ") else row.description


def version(peer: MatrixPeer) -> str:
    return peer.version or peer.ref


def by_category(rows: Iterable[MatrixRow]) -> dict[str, list[MatrixRow]]:
    """In order of first appearance. The rows without a category come first, under no heading."""
    groups: dict[str, list[MatrixRow]] = defaultdict(list, {"": []})
    for row in rows:
        groups[row.category.strip()].append(row)
    return {category: members for category, members in groups.items() if members}
