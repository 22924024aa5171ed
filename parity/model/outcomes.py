"""The outcomes of witnesses."""

from collections.abc import Iterable, Mapping
from typing import Literal, get_args

from parity.model.base import Value

# Worst first.
WitnessState = Literal["failing", "missing", "flaky", "skipped", "vacuous", "witnessed", "absent"]
_RANK = {state: rank for rank, state in enumerate(get_args(WitnessState))}


class Outcome(Value, frozen=True):
    """The result of one test, or of all the witnesses of a row.

    `detail` varies by machine, so only the terminal shows it. `old_report` names the JUnit report that the result came
    from, if that report is old.
    """

    state: WitnessState
    detail: str = ""
    old_report: str = ""


def worst(outcomes: Iterable[Outcome]) -> Outcome:
    return min(outcomes, key=lambda outcome: (_RANK[outcome.state], not outcome.old_report))


def witness_states(outcomes: Mapping[str, Outcome]) -> dict[str, WitnessState]:
    return {name: outcome.state for name, outcome in outcomes.items()}
