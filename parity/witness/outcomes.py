"""From a row's tests and commands to its one outcome."""

import posixpath
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from parity.model.outcomes import Outcome, worst
from parity.model.rows import Row, command_line
from parity.witness.environment import find_python, require_packages
from parity.witness.junit import JunitReports
from parity.witness.process import Supervisor
from parity.witness.pytest_run import Pytest, is_runnable, path_of

_NOT_STARTED = (126, 127)


@dataclass(frozen=True)
class WitnessPlan:
    """`strawman` names the packages to hollow out. The `kept` rows pass on whatever cannot run here."""

    python: str = ""
    repeat: int = 1
    strawman: Sequence[str] = ()
    junit: Sequence[Path] = ()
    kept: frozenset[str] = frozenset()


def witness_rows(rows: Mapping[str, Row], plan: WitnessPlan, supervisor: Supervisor) -> dict[str, Outcome]:
    tests = _run_tests(
        list(dict.fromkeys(_tidy(test) for row in rows.values() for test in row.witness)), plan, supervisor
    )
    outcomes = {}
    for name, row in rows.items():
        parts = {test: tests[_tidy(test)] for test in row.witness}
        if row.command:
            parts[command_line(row.command)] = _run_command(row, plan.repeat, supervisor)
        if name in plan.kept:
            parts |= {part: Outcome("witnessed") for part in parts if _cannot_run(part, parts[part], row, plan)}
        outcomes[name] = worst([_about(*part) for part in parts.items()] or [Outcome("absent")])
    return outcomes


def _cannot_run(part: str, outcome: Outcome, row: Row, plan: WitnessPlan) -> bool:
    """It is skipped, its program is not installed, or it lacks its report. A lost test is none such."""
    if outcome.state != "missing":
        return outcome.state == "skipped"
    return part not in row.witness or not (plan.junit or path_of(part).strip().endswith((".py", "/")))


def _about(subject: str, outcome: Outcome) -> Outcome:
    return replace(outcome, detail=f"{subject}: {outcome.detail}")


def _tidy(test: str) -> str:
    path, mark, rest = test.strip().partition("::")
    return posixpath.normpath(path.replace("\\", "/")) + mark + rest if path.endswith((".py", "/")) else test.strip()


def _over_runs(runs: list[Outcome]) -> Outcome:
    passes = sum(run.state == "witnessed" for run in runs)
    return Outcome("flaky", f"passed {passes} of {len(runs)} runs") if 0 < passes < len(runs) else worst(runs)


def _missing(near: list[str]) -> Outcome:
    offer = f"; did you mean {' or '.join(map(repr, near))}?" if near else ""
    return Outcome("missing", f"no such Python file, and no report given with --junit has it{offer}")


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
    outcomes = {test: _over_runs(results or [_missing(reports.near(test))]) for test, results in runs.items()}
    if plan.strawman:
        passing = [test for test in runnable if outcomes[test].state == "witnessed"]
        if passing:
            require_packages(pytest.python, supervisor.root, plan.strawman)
        against = pytest.run(passing, plan.strawman)
        # A fixture that breaks on hollow code says nothing of the test that follows it.
        unjudged = [test for test, hollow in against.items() if hollow.state == "skipped"]
        against |= pytest.run(unjudged, plan.strawman, real_fixtures=True)
        for test, hollow in against.items():
            if hollow.state != "failing":
                outcomes[test] = Outcome("vacuous", f"it does not fail with {', '.join(plan.strawman)} hollowed out")
    return outcomes


def _run_command(row: Row, repeat: int, supervisor: Supervisor) -> Outcome:
    outcome = _over_runs([_command_outcome(row.command, supervisor)[0] for _ in range(repeat)])
    if outcome.state == "witnessed" and row.control:
        control, ran = _command_outcome(row.control, supervisor)
        if control.state == "witnessed" or not ran:
            return Outcome(
                "vacuous",
                f"the control must run and fail: {command_line(row.control)}: {control.detail or 'it passed'}",
            )
    return outcome


def _command_outcome(command: str | Sequence[str], supervisor: Supervisor) -> tuple[Outcome, bool]:
    """Also whether the command ran to its own end."""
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
