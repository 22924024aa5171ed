from collections.abc import Iterable, Mapping
from typing import Literal, get_args

from parity.model.base import Value

# Worst first.
WitnessState = Literal["failing", "missing", "flaky", "skipped", "vacuous", "witnessed", "absent"]
_RANK = {state: rank for rank, state in enumerate(get_args(WitnessState))}


class Outcome(Value, frozen=True):
    """What became of a test or a row. The detail is for the terminal: it varies by machine.

    `old_report` says which report it rests on, if that is old.
    """

    state: WitnessState
    detail: str = ""
    old_report: str = ""


def worst(outcomes: Iterable[Outcome]) -> Outcome:
    return min(outcomes, key=lambda outcome: (_RANK[outcome.state], not outcome.old_report))


def witness_states(outcomes: Mapping[str, Outcome]) -> dict[str, WitnessState]:
    return {name: outcome.state for name, outcome in outcomes.items()}
