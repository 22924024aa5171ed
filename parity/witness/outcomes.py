"""Runs each row's tests and command, and combines their results into one outcome."""

import posixpath
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from parity.model.outcomes import Outcome, WitnessState, worst
from parity.model.rows import Row, command_line
from parity.witness.environment import find_python, require_packages
from parity.witness.junit.lookup import JunitReports
from parity.witness.process import Supervisor
from parity.witness.pytest_run import Pytest, is_runnable, path_of

_NOT_STARTED = (126, 127)  # The shell could not find or run the program.


@dataclass(frozen=True)
class WitnessPlan:
    """`strawman` names the packages to disable. `kept` is, by row, the state of a witness that cannot run here."""

    python: str = ""
    repeat: int = 1
    strawman: Sequence[str] = ()
    junit: Sequence[Path] = ()
    kept: Mapping[str, WitnessState] = field(default_factory=dict)


def witness_rows(rows: Mapping[str, Row], plan: WitnessPlan, supervisor: Supervisor) -> dict[str, Outcome]:
    names = dict.fromkeys(_normalise(test) for row in rows.values() for test in row.witness)
    tests = _run_tests(list(names), plan, supervisor)
    outcomes = {}
    for name, row in rows.items():
        parts = {test: tests[_normalise(test)] for test in row.witness}
        if row.command:
            parts[command_line(row.command)] = _run_command(row, plan.repeat, supervisor)
        if name in plan.kept:
            kept = Outcome(plan.kept[name], "it cannot run here, so this is the state that the site shows")
            parts |= {part: kept for part in parts if _cannot_run(part, parts[part], row, plan)}
        labelled = [replace(outcome, detail=f"{part}: {outcome.detail}") for part, outcome in parts.items()]
        outcomes[name] = worst(labelled or [Outcome("absent")])
    return outcomes


def _cannot_run(part: str, outcome: Outcome, row: Row, plan: WitnessPlan) -> bool:
    """Whether the witness was skipped, or lacks its program or its report. A deleted test does not count."""
    if outcome.state != "missing":
        return outcome.state == "skipped"
    return part not in row.witness or not (plan.junit or path_of(part).strip().endswith((".py", "/")))


def _normalise(test: str) -> str:
    path, mark, rest = test.strip().partition("::")
    return posixpath.normpath(path.replace("\\", "/")) + mark + rest if path.endswith((".py", "/")) else test.strip()


def _combine_runs(runs: list[Outcome]) -> Outcome:
    passes = sum(run.state == "witnessed" for run in runs)
    return Outcome("flaky", f"passed {passes} of {len(runs)} runs") if 0 < passes < len(runs) else worst(runs)


def _missing(hint: str) -> Outcome:
    return Outcome("missing", f"no such Python file, and no report given with --junit has it; {hint}".rstrip("; "))


def _run_tests(tests: list[str], plan: WitnessPlan, supervisor: Supervisor) -> dict[str, Outcome]:
    reports = JunitReports(plan.junit)
    runs = {test: [outcome] if (outcome := reports.outcome(test)) else [] for test in tests}
    runnable = [test for test in tests if is_runnable(supervisor.root, test)]
    needed = plan.strawman or any(len(runs[test]) < plan.repeat for test in runnable)
    pytest = Pytest(find_python(supervisor.root, plan.python) if runnable and needed else "", supervisor)
    # A report counts as the first run.
    for number in range(plan.repeat):
        for test, outcome in pytest.run([test for test in runnable if len(runs[test]) == number]).items():
            runs[test].append(outcome)
    outcomes = {test: _combine_runs(runs[test] or [_missing(reports.hint(test))]) for test in tests}
    if plan.strawman:
        passing = [test for test in runnable if outcomes[test].state == "witnessed"]
        if passing:
            require_packages(pytest.python, supervisor.root, plan.strawman)
        strawman_runs = pytest.run(passing, plan.strawman)
        # A fixture that fails on the strawman says nothing about its test, so try again with real fixtures.
        broken_fixtures = [test for test, outcome in strawman_runs.items() if outcome.state == "skipped"]
        strawman_runs |= pytest.run(broken_fixtures, plan.strawman, real_fixtures=True)
        packages = ", ".join(plan.strawman)
        for test, outcome in strawman_runs.items():
            if outcome.state != "failing":
                outcomes[test] = Outcome("vacuous", f"it does not fail when the functions in {packages} return nothing")
    return outcomes


def _run_command(row: Row, repeat: int, supervisor: Supervisor) -> Outcome:
    outcome = _combine_runs([_command_outcome(row.command, supervisor)[0] for _ in range(repeat)])
    if outcome.state == "witnessed" and row.control:
        control, ran = _command_outcome(row.control, supervisor)
        if control.state == "witnessed" or not ran:
            detail = control.detail or "it passed"
            return Outcome("vacuous", f"the control must run and fail: {command_line(row.control)}: {detail}")
    return outcome


def _command_outcome(command: str | Sequence[str], supervisor: Supervisor) -> tuple[Outcome, bool]:
    """Returns the outcome, and whether the command started and ended by itself."""
    try:
        finished = supervisor.run(command)
    except (OSError, ValueError):
        return Outcome("missing", "there is no such program"), False
    if finished.status is None:
        return Outcome("failing", f"stopped after {supervisor.seconds:g} s (witness_seconds)"), False
    if finished.status in _NOT_STARTED:
        return Outcome("missing", finished.last_line or "there is no such program"), False
    if finished.status:
        return Outcome("failing", f"status {finished.status}. {finished.last_line}".strip()), True
    return Outcome("witnessed"), True
