"""Statistics for a paired comparison of measured outcomes."""

from collections import defaultdict
from collections.abc import Sequence
from math import fsum, sqrt
from statistics import median

from msgspec.structs import asdict

from parity.model.comparison import Arm, Attempt, LeftOut, Pair, Paired

_Z95 = 1.959964
_ALPHA = 0.05


def mcnemar(gains: int, regressions: int) -> float:
    """The two-sided p-value of McNemar's exact test."""
    discordant = gains + regressions
    tail = ways = 1
    for count in range(min(gains, regressions)):
        ways = ways * (discordant - count) // (count + 1)
        tail += ways
    return min(1.0, 2 * tail / (1 << discordant))


def interval(gains: int, regressions: int, tasks: int) -> tuple[float, float]:
    """Bonett and Price's 95% interval for a difference of paired proportions."""
    up, down = (gains + 1) / (tasks + 2), (regressions + 1) / (tasks + 2)
    margin = _Z95 * sqrt((up + down - (up - down) ** 2) / (tasks + 2))
    return round(max(-1, up - down - margin), 6), round(min(1, up - down + margin), 6)


def summarise(name: str, attempts: Sequence[Attempt]) -> Arm:
    own = [attempt for attempt in attempts if attempt.arm == name]
    seconds = [attempt.seconds for attempt in own if attempt.seconds is not None]
    costs = [attempt.cost for attempt in own if attempt.cost is not None]
    return Arm(
        arm=name,
        attempts=len(own),
        graded=sum(attempt.outcome != "error" for attempt in own),
        passed=sum(attempt.outcome == "pass" for attempt in own),
        median_seconds=median(seconds) if seconds else None,
        timed=len(seconds),
        cost=round(fsum(costs), 10) if costs else None,
        costed=len(costs),
    )


def pair(baseline: str, arm: str, attempts: Sequence[Attempt]) -> Pair:
    tasks: dict[str, dict[str, Attempt]] = defaultdict(dict)
    for attempt in attempts:
        tasks[attempt.task][attempt.arm] = attempt
    families: dict[tuple[str, str], list[tuple[bool, bool]]] = defaultdict(list)
    excluded = []
    for task, arms in tasks.items():
        if reasons := [reason for name in (baseline, arm) if (reason := _exclusion_reason(name, arms.get(name)))]:
            excluded.append(LeftOut(task, "; ".join(reasons)))
        else:
            family = next((attempt.family for attempt in arms.values() if attempt.family), "")
            passes = arms[baseline].outcome == "pass", arms[arm].outcome == "pass"
            families[family, "" if family else task].append(passes)
    whole = _paired([outcome for members in families.values() for outcome in members])
    # A family passes only if all of its tasks do.
    collapsed = _paired(
        [(all(old for old, _ in members), all(new for _, new in members)) for members in families.values()]
    )
    conclusion = _conclusion(baseline, arm, whole, collapsed)
    return Pair(
        **asdict(whole),
        baseline=baseline,
        arm=arm,
        collapsed=collapsed,
        excluded=tuple(excluded),
        conclusion=conclusion,
    )


def _exclusion_reason(name: str, attempt: Attempt | None) -> str:
    if not attempt:
        return f"{name} did not attempt it"
    return f"{name}: error ({attempt.reason or 'no reason given'})" if attempt.outcome == "error" else ""


def _paired(outcomes: list[tuple[bool, bool]]) -> Paired:
    tasks, gains, regressions = len(outcomes), outcomes.count((False, True)), outcomes.count((True, False))
    both = outcomes.count((True, True))
    p = mcnemar(gains, regressions)
    bounds = interval(gains, regressions, tasks) if tasks else None
    # The interval is approximate, so on few tasks the exact test must agree.
    shown = bounds is not None and not bounds[0] <= 0 <= bounds[1] and p < _ALPHA
    difference = (gains - regressions) / tasks if tasks else None
    return Paired(tasks, both + regressions, both + gains, gains, regressions, p, difference, bounds, shown)


def _conclusion(baseline: str, arm: str, whole: Paired, collapsed: Paired) -> str:
    if not whole.valid:
        return "No task was completed by both arms, so no difference was shown."
    if not whole.shown and whole.interval and not whole.interval[0] <= 0 <= whole.interval[1]:
        return "By the exact test, which overrules the approximate interval, no difference was shown."
    if not whole.shown:
        return f"Between {arm} and {baseline}, no difference was shown."
    if not collapsed.shown or (whole.gains > whole.regressions) != (collapsed.gains > collapsed.regressions):
        return "The gap rests on duplicate tasks: with them collapsed, no difference was shown."
    return f"On these tasks {arm} passed {'more' if whole.gains > whole.regressions else 'fewer'} than {baseline}."
