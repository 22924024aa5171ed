"""The errors and warnings of `parity check`, and the severity of each rule."""

from typing import Literal

from parity.model.base import Value

Severity = Literal["error", "warning"]
KeyPath = tuple[str | int, ...]

RULES: dict[str, Severity] = {
    "witness-failing": "error",
    "witness-missing": "error",
    "witness-skipped": "error",
    "witness-flaky": "error",
    "witness-vacuous": "error",
    "quote-not-found": "error",
    "edited-reading": "error",
    "edited-manifest": "error",
    "edited-text": "error",
    "missing-text": "error",
    "wrong-result": "error",
    "site-outdated": "error",
    "lost-witness": "error",
    "lost-reading": "error",
    "lost-peer": "error",
    "lost-snapshot": "error",
    "lost-history": "error",
    "merge-conflict": "error",
    "table-contradicted": "error",
    "table-missing": "error",
    "stale-quote": "warning",
    "stale-no": "warning",
    "stale-description": "warning",
    "stale-age": "warning",
    "stale-review": "warning",
    "stale-trial": "warning",
    "stale-unverified": "warning",
    "nearby-notice": "warning",
    "unanswered-leads": "warning",
    "unsourced-cell": "warning",
    "incomplete-snapshot": "warning",
    "orphan-reading": "warning",
    "unused-exclusion": "warning",
    "unused-topic": "warning",
    "old-report": "warning",
    "table-changed": "warning",
    "duplicate-row": "warning",
}


class Finding(Value, frozen=True):
    """An error or warning. `fix` is the next step. `key` is the TOML key that it is about, used to find `line`."""

    rule: str
    severity: Severity
    file: str
    line: int
    message: str
    fix: str
    key: KeyPath = ()


def finding(rule: str, file: str, message: str, fix: str, *, key: KeyPath = (), line: int = 1) -> Finding:
    return Finding(rule, RULES[rule], file, line, message, fix, key)


def first_difference(one: str, other: str) -> int:
    """Returns the number of the first line on which two texts differ."""
    lines, others = one.split("\n"), other.split("\n")
    same = next((at for at, pair in enumerate(zip(lines, others, strict=False)) if pair[0] != pair[1]), None)
    return (min(len(lines) - 1, len(others)) if same is None else same) + 1
