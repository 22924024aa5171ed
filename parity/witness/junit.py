"""What the JUnit reports that CI already made say about a witness."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

from msgspec.structs import replace

from parity.clock import today
from parity.model.outcomes import Outcome, worst
from parity.witness.report_files import Case, load_reports

_FRESH_DAYS = 7
# The cases that stand for a class or package that broke outside its tests: Surefire's, Gradle's and go-junit-report's.
_WHOLE_GROUP = (
    "",
    "initializationError",
    "executionError",
    "classMethod",
    "Failure",
    "[build failed]",
    "[setup failed]",
)
_METHOD = re.compile(r"[\w$]+\([^()]*\)(\[.*\])?")


class JunitReports:
    def __init__(self, given: Sequence[Path]) -> None:
        self._groups: dict[str, list[Case]] = defaultdict(list)
        self._old: dict[int, str] = {}
        for report in load_reports(given):
            for case in report.cases:
                # jest-junit repeats the name as the class, so there the name alone will do.
                for group in {case.group, case.file or case.group, "" if case.group == case.name else case.group}:
                    self._groups[group].append(case)
                if (today() - report.date).days > _FRESH_DAYS:
                    self._old[case.run] = f"{report.path.as_posix()} is from {report.date}"

    def outcome(self, witness: str) -> Outcome | None:
        """The worst result of the cases that a witness names, or None if the reports do not cover it."""
        witness = " ".join(witness.split())
        splits = [(witness[: mark.start()], witness[mark.end() :]) for mark in re.finditer("::", witness)]
        cases = [case for group, name in splits for case in self._named(group.strip(), name.strip())]
        cases = cases or self._as_node_id(witness) or self._named("", witness)
        counted = list(_over_runs(cases))
        if not counted:
            return None
        old = next((self._old[case.run] for case in counted if case.run in self._old), "")
        return replace(worst(case.outcome for case in counted), old_report=old)

    def near(self, witness: str) -> list[str]:
        """The tests that a witness may have meant."""
        cases = (case for cases in self._groups.values() for case in cases if case.name)
        names = {case.name if case.group in ("", case.name) else f"{case.group}::{case.name}" for case in cases}
        last = _method(witness.rpartition("::")[2].strip()).lower()
        namesakes = [
            name for name in sorted(names) if last and _method(name.rpartition("::")[2]).lower().endswith(last)
        ]
        return get_close_matches(witness, namesakes or names, cutoff=0 if namesakes else 0.6)

    def _named(self, group: str, name: str) -> list[Case]:
        cases = self._groups.get(group, ())
        return [case for case in cases if _is_named(case.name, name) or (group and _breaks(case, name))]

    def _as_node_id(self, witness: str) -> list[Case]:
        plain, bracket, parameters = witness.partition("[")
        path, *names = plain.split("::")
        module = path.removesuffix(".py").replace("/", ".")
        cases = self._named(".".join([module, *names[:-1]]), names[-1] + bracket + parameters) if names else []
        whole = ".".join([module, *names])
        for group in self._groups if not bracket and not cases else ():
            if f"{group}.".startswith(f"{whole}.") or group == witness:
                cases += self._groups[group]
        # A module that was skipped, or failed to import, is one case with no class name.
        for case in self._groups.get("", ()):
            related = f"{whole}.".startswith(f"{case.name}.") or case.name.startswith(f"{whole}.")
            if related and not case.group and case.outcome.state != "witnessed":
                cases.append(case)
        return cases


def _method(name: str) -> str:
    return name.partition("(")[0] if _METHOD.fullmatch(name) else name


def _is_named(case: str, name: str) -> bool:
    """By itself, by its method, without its parameters, or by the block that it is in."""
    return name in (case, _method(case), f"{case}()") or case.startswith((f"{name}[", f"{name} > "))


def _breaks(case: Case, name: str) -> bool:
    """Whether the case is a failure of the class, file or block around the named test. vitest names the last two."""
    around = case.name in _WHOLE_GROUP or case.name == case.group == case.suite or name.startswith(f"{case.name} > ")
    return around and case.outcome.state == "failing"


def _over_runs(cases: list[Case]) -> Iterator[Case]:
    """Leaves out a skip in one run of what another run passed."""
    passed: dict[tuple[str, str], set[int]] = defaultdict(set)
    for case in (case for case in cases if case.outcome.state == "witnessed"):
        passed[case.group, case.name].add(case.run)
    for case in cases:
        runs = passed[case.group, case.name]
        if not case.group:
            # The whole module, with its classes.
            runs = runs.union(*(passed[key] for key in passed if f"{key[0]}.".startswith(f"{case.name}.")))
        if case.outcome.state != "skipped" or case.final or not runs - {case.run}:
            yield case
