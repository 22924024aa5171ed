"""The labels in the site's table, in words that a visitor understands without the manual."""

import re
from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from parity.model.base import Value
from parity.model.log import RowLogged
from parity.model.matrix import Cell, Claim, Matrix, MatrixPeer, MatrixRow
from parity.model.peers import is_model
from parity.model.results import Event
from parity.model.verdicts import POSITIVE, Statement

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
UNDECIDED = "Undecided"
_CAVEATS = ("unverified", "untested", "model-labelled")
_MAX_REMARK = 60


class CellLabel(Value, frozen=True):
    """`listed` is the answer of a cell without evidence, which gives the label its sign. `remark` is its short note."""

    kind: str
    word: str
    detail: str = ""
    listed: str = ""
    remark: str = ""

    @property
    def text(self) -> str:
        return f"{self.word} ({self.detail})" if self.detail else self.word

    @property
    def with_sign(self) -> str:
        return self.text if self.listed == "value" else f"{KINDS[self.listed or self.kind][0]} {self.text}"

    @property
    def classes(self) -> str:
        return f"{self.kind} as-{self.listed}" if self.listed else self.kind


def _label(kind: str, *details: str, word: str = "") -> CellLabel:
    return CellLabel(kind, word or KINDS[kind][1], ", ".join(filter(None, details)))


def _remark(note: str) -> str:
    # A table's pictures are stored as codes such as :badge:, which would mean nothing here.
    words = " ".join(word for word in note.split() if not re.fullmatch(r":\w+:", word))
    return words if len(words) <= _MAX_REMARK else f"{words[: _MAX_REMARK - 1].rstrip()}…"


def _as_listed(kind: str, said: Cell | Event | Claim | Statement, caveat: str) -> CellLabel:
    """What the team's table says, with the word that marks it as lacking evidence."""
    label = _label(kind, _QUALIFIERS.get(said.qualifier, ""), caveat, word=said.value or ANSWERS[said.verdict].title())
    # A note with no letter is a footnote's mark, or decoration.
    remark = _remark(said.note) if any(map(str.isalnum, said.note)) else ""
    return replace(label, listed="value" if said.value else said.verdict, remark=remark)


def answer(cell: Cell | Event | Claim | Statement) -> str:
    """The recorded verdict in plain words, whether or not it is standing."""
    return ", ".join(filter(None, (cell.value or ANSWERS.get(cell.verdict), _QUALIFIERS.get(cell.qualifier))))


def _marks(cell: Cell | Event) -> list[str]:
    """What limits a standing answer: a notice, and whose word it is unless it is a person's reading."""
    is_cleared = bool(cell.cleared if isinstance(cell, Cell) else cell.cleared_by)
    marks = {
        "see notice": isinstance(cell, Cell) and bool(cell.notices),
        "tried": bool(cell.tried),
        "model-labelled": is_model(cell.by),
        "alarm cleared": is_cleared,
    }
    return [word for word, applies in marks.items() if applies]


def peer_label(cell: Cell | Event) -> CellLabel:
    """Only a standing cell may show "Not found"."""
    qualifier = _QUALIFIERS.get(cell.qualifier, "")
    if cell.state == "standing":
        return _label(cell.verdict, qualifier, *_marks(cell), word=cell.value)
    if cell.verdict == "unread":
        return (
            _label("unread", word=UNDECIDED) if cell.reviewed else replace(_label("unread"), remark=_remark(cell.note))
        )
    if cell.state == "unsourced":
        return _as_listed("unsourced", cell, "unverified")
    if cell.verdict in POSITIVE:
        return _label(cell.state, f"was {answer(cell)}")
    return _label(cell.state, "pages unread" if cell.state == "unread" else "")


def our_label(row: MatrixRow | RowLogged) -> CellLabel:
    claim = row.claim if row.claim and row.claim.verdict != "unread" else None
    if row.witness in _BROKEN:
        return _label("broken", _BROKEN[row.witness])
    if row.witness == "absent" and claim:
        return _as_listed("untested", claim, "untested")
    if row.witness == "absent":
        remark = _remark(row.claim.note) if row.claim else ""
        return CellLabel("untested", "Unclear", "untested", "value", remark) if remark else _label("absent")
    if not claim or claim.verdict == "no":
        return _label("ships", "tested", "but listed as no" if claim else "")
    return _label(claim.verdict, _QUALIFIERS.get(claim.qualifier, ""), "tested", word=claim.value)


def row_label(row: MatrixRow, ours: str, star_caveat: str = "") -> CellLabel | None:
    if row.star:
        return CellLabel("star", f"Only {ours}", star_caveat)
    return _label("withheld") if row.in_reach else _label("gap") if row.gap else None


def shared_caveat(column: Iterable[CellLabel]) -> str:
    """The caveat that every answer in a column has. The column's heading says it once, in place of each cell."""
    details = [label.detail for label in column if label.kind not in ("unread", "absent", "stale")]
    return next((word for word in _CAVEATS if details and all(word in detail for detail in details)), "")


def legend(matrix: Matrix) -> list[tuple[CellLabel, str]]:
    """The labels that this table uses, each with its meaning."""
    ours, cells = matrix.name, [cell for row in matrix.rows for cell in row.cells.values()]
    theirs = {cell.verdict_or_state for cell in cells}
    own = {label.kind for row in matrix.rows for label in (our_label(row), row_label(row, ours)) if label}
    is_quoted = any(cell.verdict_or_state == "ships" and not cell.tried for cell in cells)
    is_undecided = any(cell.verdict == "unread" and cell.reviewed for cell in cells)
    yes = ["Its documentation says so."] * is_quoted + [f"For {ours}: a test passed."] * ("ships" in own)
    meanings = {
        "ships": " ".join(yes) or "It has this.",
        "part": "It has some of this.",
        "no": "A search of its documentation did not find it.",
        "stale": "The source has changed or aged.",
        "unsourced": f"Only what {ours} lists. No source backs it.",
        "unread": "No answer that counts yet." + " Undecided: a reviewer could not tell." * is_undecided,
        "untested": f"{ours}'s own word, with no test.",
        "absent": f"{ours} does not claim this.",
        "broken": f"{ours}'s test did not pass.",
        "star": "Tested, and not found in any of the others.",
        "withheld": "Tested, but the checks of the others are not finished.",
        "gap": f"Another has it or is listed with it, and {ours} has not shown it.",
    }
    bases = {
        "see notice": "New text near the quote may limit it.",
        "tried": "A named person tried it. There is no quote.",
        "model-labelled": "Judged by an AI model, not a person.",
        "alarm cleared": "Only an AI model has read what is new since the review.",
    }
    # These two take the sign of the answer, and have none of their own.
    special = {kind: replace(_label(kind), listed="value") for kind in ("unsourced", "untested")}
    special["star"] = _label("star", word=f"Only {ours}")
    marks = {word for cell in cells if cell.state == "standing" for word in _marks(cell)}
    return [
        *((special.get(kind) or _label(kind), meaning) for kind, meaning in meanings.items() if kind in theirs | own),
        *((CellLabel("basis", word, listed="value"), meaning) for word, meaning in bases.items() if word in marks),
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
