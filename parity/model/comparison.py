"""Benchmark results: the same tasks attempted by several products. Each product is called an arm."""

from typing import Literal

from parity.model.base import Value


class Attempt(Value, frozen=True):
    """One arm's result on one task. Tasks of one `family` are near duplicates. `reason` explains an error."""

    task: str
    arm: str
    outcome: Literal["pass", "fail", "error"]
    seconds: float | None = None
    cost: float | None = None
    reason: str = ""
    family: str = ""


class Arm(Value, frozen=True):
    """One arm's totals.

    `graded` counts its attempts without an error, `timed` those with a time, and `costed` those with a cost.
    """

    arm: str
    attempts: int
    graded: int
    passed: int
    median_seconds: float | None
    timed: int
    cost: float | None
    costed: int


class Paired(Value, frozen=True):
    """Statistics on the `valid` tasks, which both arms attempted without an error.

    `gains` counts the tasks that only the arm passed, and `regressions` those that only the baseline passed. `p` is
    from McNemar's exact test. `difference` is in pass rate, with its 95% `interval`. `shown` is true if it is
    significant.
    """

    valid: int
    baseline_passed: int
    arm_passed: int
    gains: int
    regressions: int
    p: float
    difference: float | None
    interval: tuple[float, float] | None
    shown: bool


class LeftOut(Value, frozen=True):
    """A task that does not count for a pair, because an arm did not attempt it or had an error."""

    task: str
    reason: str


class Pair(Paired, frozen=True):
    """One arm against a baseline arm. `collapsed` has the same statistics with each family counted as one task."""

    baseline: str
    arm: str
    collapsed: Paired
    excluded: tuple[LeftOut, ...]
    conclusion: str


class Comparison(Value, frozen=True):
    """The analysis of one file of attempts. `not_measured` lists what its author says it does not cover."""

    file: str
    title: str
    arms: tuple[Arm, ...]
    pairs: tuple[Pair, ...]
    not_measured: tuple[str, ...]
