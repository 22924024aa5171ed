"""Measured outcomes of the same tasks under several products."""

from typing import Literal

from parity.model.base import Value


class Attempt(Value, frozen=True):
    task: str
    arm: str
    outcome: Literal["pass", "fail", "error"]
    seconds: float | None = None
    cost: float | None = None
    reason: str = ""
    family: str = ""


class Arm(Value, frozen=True):
    arm: str
    attempts: int
    graded: int
    passed: int
    median_seconds: float | None
    timed: int
    cost: float | None
    costed: int


class Paired(Value, frozen=True):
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
    task: str
    reason: str


class Pair(Paired, frozen=True):
    baseline: str
    arm: str
    collapsed: Paired
    excluded: tuple[LeftOut, ...]
    conclusion: str


class Comparison(Value, frozen=True):
    file: str
    title: str
    arms: tuple[Arm, ...]
    pairs: tuple[Pair, ...]
    not_measured: tuple[str, ...]
