"""Compares the measured outcomes of several products on the same tasks."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path

from parity.errors import ParityError, suggest
from parity.judge.facts import Facts
from parity.model.comparison import Comparison
from parity.model.settings import ComparisonFile


def with_comparisons(root: Path, facts: Facts) -> Facts:
    """Adds the comparisons that the settings list. Only the site shows them."""
    return replace(facts, comparisons=tuple(load_comparison(root, item) for item in facts.settings.comparisons))


def load_comparison(folder: Path, item: ComparisonFile) -> Comparison:
    """Compares each arm with the baseline. Without one, compares every pair, with the earlier arm as baseline."""
    from parity.comparisons.attempts import read_attempts
    from parity.comparisons.statistics import pair, summarise

    attempts = read_attempts(folder / item.file, item.file)
    arms = list(dict.fromkeys(attempt.arm for attempt in attempts))
    baseline = next((arm for arm in arms if arm.lower() == item.baseline.lower()), "")
    if item.baseline and not baseline:
        raise ParityError(f"it has no arm {item.baseline!r}", file=item.file, hint=suggest(item.baseline, arms))
    pairs = [(baseline, arm) for arm in arms if arm != baseline] if baseline else combinations(arms, 2)
    return Comparison(
        item.file,
        item.title or item.file,
        tuple(summarise(arm, attempts) for arm in arms),
        tuple(pair(old, new, attempts) for old, new in pairs),
        item.not_measured,
    )
