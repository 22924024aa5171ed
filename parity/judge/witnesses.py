"""What a maintainer should hear about the witnesses."""

from collections.abc import Iterator, Mapping

from parity.model.findings import Finding, finding
from parity.model.outcomes import Outcome
from parity.model.rows import ROWS_FILE, Row

_FIXES = {
    "failing": "mend the test, or the feature",
    "missing": "correct the name, or pass the report that has it with --junit",
    "skipped": "make the test run here, or pass CI's report with --junit; if CI runs it, add --keep-witnesses",
    "flaky": "make the test pass every time",
    "vacuous": "assert on something that only the real feature can do",
}


def witness_findings(rows: Mapping[str, Row], outcomes: Mapping[str, Outcome]) -> Iterator[Finding]:
    told = {""}
    for name, outcome in outcomes.items():
        key = ("rows", name, "witness" if rows[name].witness else "command")
        if outcome.state in _FIXES:
            message = f"{name}: the witness is {outcome.state}\n  {outcome.detail}"
            yield finding(f"witness-{outcome.state}", ROWS_FILE, message, _FIXES[outcome.state], key=key)
        if outcome.old_report not in told:
            told.add(outcome.old_report)
            message = f"{name}: {outcome.old_report}, so it may be about other code"
            yield finding("old-report", ROWS_FILE, message, "run the tests again", key=key)
