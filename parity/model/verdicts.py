"""Verdicts, and the qualifiers and values that refine them."""

from typing import Literal, get_args

from parity.errors import ParityError, suggest
from parity.model.base import Stored

Verdict = Literal["ships", "part", "no", "unread"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
Qualifier = Literal["", "beta", "paid", "plugin", "planned", "not-applicable"]
# The verdict that each qualifier refines.
QUALIFIERS: dict[Qualifier, Verdict] = {
    "beta": "ships",
    "paid": "ships",
    "plugin": "part",
    "planned": "no",
    "not-applicable": "no",
}
POSITIVE = ("ships", "part")
# The verdicts that say that the peer lacks something.
NEGATIVE = ("no", "part")


def refinement_problem(verdict: str, qualifier: Qualifier, value: str) -> str:
    """Returns why a verdict cannot have this qualifier or value, or nothing if it can."""
    if qualifier and QUALIFIERS[qualifier] != verdict:
        return f"`{qualifier}` qualifies `{QUALIFIERS[qualifier]}`, not `{verdict}`"
    return f"a value goes with `ships`, not `{verdict}`" if value and verdict != "ships" else ""


class Statement(Stored, frozen=True):
    """What a cell of a table says, without evidence. `value` is for a cell that names something, such as Redis."""

    verdict: Verdict
    qualifier: Qualifier = ""
    value: str = ""
    note: str = ""

    def __post_init__(self) -> None:
        if problem := refinement_problem(self.verdict, self.qualifier, self.value):
            raise ValueError(problem)


def parse_verdict(typed: str, typed_qualifier: str = "", value: str = "") -> tuple[Verdict, Qualifier]:
    """Parses what a user typed. A qualifier alone implies its verdict: `beta` means `ships` with that qualifier."""
    word, refinement = typed.strip().lower(), typed_qualifier.strip().lower()
    qualifier: Qualifier = next((known for known in QUALIFIERS if known == (refinement or word)), "")
    if refinement and not qualifier:
        raise ParityError(f"{typed_qualifier!r} is not a qualifier", hint=suggest(refinement, QUALIFIERS))
    verdict = next(
        (known for known in VERDICTS if known == word), QUALIFIERS.get(qualifier) if word == qualifier else None
    )
    if not verdict:
        raise ParityError(f"{typed!r} is not a verdict", hint=suggest(typed, VERDICTS))
    if problem := refinement_problem(verdict, qualifier, value):
        raise ParityError(problem, hint="change the verdict, or leave out the qualifier or value")
    return verdict, qualifier
