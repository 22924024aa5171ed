"""A pytest plugin that runs only the witnesses. It logs each step at once, to show which test crashed or hung.

PYTEST_DONT_REWRITE
"""

from __future__ import annotations

import json
import os
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

_PLAN = json.loads(Path(__file__).with_name("plan.json").read_text(encoding="utf-8"))
_running: list[str] = []
# The attempts at the running test. Retry plugins hide a failed attempt from the reports, but not from the hooks.
_attempts: list[str] = []


def _log_event(event: str, test: str = "", **details: object) -> None:
    with Path(__file__).with_name("events.jsonl").open("a", encoding="utf-8") as events:
        events.write(json.dumps({"event": event, "test": test, **details}) + "\n")


def _name(node: pytest.Item | pytest.Collector) -> str:
    """The node id relative to the project, whatever pytest's rootdir is."""
    path = Path(os.path.relpath(node.path, _PLAN["root"])).as_posix()
    return "::".join([path, *node.nodeid.split("::", 1)[1:]])


def _names_for(name: str) -> list[str]:
    """Every way to name a test: by itself, without its parameters, or by its class, file or folder."""
    plain = name.partition("[")[0]
    return [name, plain, *(plain[:at] for at in range(len(plain)) if plain.startswith(("::", "/"), at))]


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> Generator[None, Any, None]:
    # The project's addopts must not stop early, leave a witness out or hand it to another process.
    neutral = {"maxfail": 0, "keyword": "", "markexpr": "", "deselect": None, "numprocesses": 0, "dist": "no"}
    for option, value in {**neutral, "lf": False, "stepwise": False, "usepdb": False, "xmlpath": None}.items():
        if hasattr(config.option, option):
            setattr(config.option, option, value)
    config.option.continue_on_collection_errors = True
    _log_event("session")
    yield


@pytest.hookimpl(hookwrapper=True)
def pytest_make_collect_report(collector: pytest.Collector) -> Generator[None, Any, None]:
    name = _name(collector)
    is_file = isinstance(collector, pytest.File)
    if is_file:
        _log_event("start", name)
    outcome = yield
    if outcome.excinfo:
        return
    report = outcome.get_result()
    if "import file mismatch" in report.longreprtext:
        _log_event("name-clash", name)
    elif not report.passed:
        _log_event("uncollected", name, state="skipped" if report.skipped else "failing", detail=_summary(report))
    if is_file:
        _log_event("end", name)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> Generator[None, Any, None]:
    # Record the tests before other plugins filter them, so that a dropped test is noticed.
    wanted = set(_PLAN["tests"])
    chosen: dict[str, list[str]] = {}
    for item in items:
        for witness in wanted.intersection(_names_for(_name(item))):
            chosen.setdefault(witness, []).append(_name(item))
    yield
    names = {name for group in chosen.values() for name in group}
    items[:] = [item for item in items if _name(item) in names]
    _log_event("collected", chosen=chosen, kept=[_name(item) for item in items])


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_protocol(item: pytest.Item) -> Generator[None, Any, None]:
    _running[:] = [_name(item)]
    _attempts.clear()
    _log_event("start", _name(item))
    if _PLAN["strawman"] and not _PLAN["real_fixtures"]:
        os.environ["PARITY_HOLLOW"] = "1"
    outcome = yield
    os.environ.pop("PARITY_HOLLOW", None)
    if "raised" in _attempts and "began" in _attempts[_attempts.index("raised") :] and not _PLAN["strawman"]:
        _log_event("result", _name(item), state="flaky", detail="it failed and was run again")
    if not outcome.excinfo:
        _log_event("end", _name(item))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup() -> None:
    _attempts.append("began")


@pytest.hookimpl(hookwrapper=True, trylast=True)
def pytest_runtest_makereport(call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
    yield
    if call.excinfo:
        _attempts.append("raised")


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_call() -> Generator[None, Any, None]:
    if _PLAN["real_fixtures"]:
        os.environ["PARITY_HOLLOW"] = "1"
    yield
    # Teardown is not part of the witness, so it runs the real code.
    os.environ.pop("PARITY_HOLLOW", None)


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    if str(report.outcome) == "rerun":
        state, detail = "flaky", "it failed and was run again"
    elif report.failed and _PLAN["strawman"] and report.when != "call":
        state, detail = "skipped", "a fixture failed, so the test itself was not judged"
    elif report.failed:
        state, detail = "failing", _summary(report)
    elif hasattr(report, "wasxfail"):
        state, detail = "skipped", "it is marked as an expected failure"
    elif report.skipped:
        state, detail = "skipped", _summary(report)
    elif report.when == "call":
        state, detail = "witnessed", ""
    else:
        return
    _log_event("result", _running[0], state=state, detail=detail)


def _summary(report: pytest.TestReport | pytest.CollectReport) -> str:
    if isinstance(report.longrepr, tuple):
        return str(report.longrepr[2])
    crash = getattr(report.longrepr, "reprcrash", None)
    if crash:
        return str(crash.message).partition("\n")[0][:300]
    return report.longreprtext.rpartition("\n")[2].replace("E   ", "", 1)[:300]
