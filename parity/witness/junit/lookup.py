"""Finds the cases that a witness names, and combines their results."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from parity.clock import today
from parity.model.outcomes import Outcome, worst
from parity.witness.junit.cases import JunitCase
from parity.witness.junit.reports import load_reports

_FRESH_DAYS = 7
# What follows a test's or a block's name in the names of its cases. The arguments themselves are never parsed.
_CASE_MARKS = ("(", "[", "{", "<", "/", "::", " > ", " › ", " with data set ")
# Gradle reports a case of a JUnit 5 method by its number alone.
_NAMELESS = re.compile(r"\[\d+\] |repetition \d+ of \d+")
# A .NET method with its class and arguments. A logger may have split it at a dot inside the arguments, or not at all.
_QUALIFIED = re.compile(r"([\w.+]+)\.(\w+[(<].*)")
# MSTest, Spock and unittest put a space before a case's arguments. Elsewhere such a name would be another test's.
_SPACED = re.compile(r"(?:\w+\.)*[A-Z][\w+$]*::(?:(\w+) (\([^)].*\))(?<!\(\))|(.+?) (\[.*#\d+\])|(test\w*) (\[.*))")
# A class with arguments, as NUnit names a parametrised fixture.
_CLASS_ARGUMENTS = re.compile(r"(?<=\w)[(<].*[)>]$")
# Go numbers the subtests that share a name.
_REPEATED = re.compile(r"(?<=\S)#\d\d+(?=/|$)")


class JunitReports:
    def __init__(self, given: Sequence[Path]) -> None:
        reports = load_reports(given)
        self._cases = [case for report in reports for case in report.cases]
        self._failures = [failure for report in reports for failure in report.failures]
        self._groups: dict[str, list[tuple[str, JunitCase]]] = defaultdict(list)
        for case in self._cases:
            for group, name in _spellings(case):
                self._groups[group].append((name, case))
        self._old = {
            case.run: f"{report.path.as_posix()} is from {report.date}"
            for report in reports
            if (today() - report.date).days > _FRESH_DAYS
            for case in report.cases
        }

    def outcome(self, witness: str) -> Outcome | None:
        """Returns the worst result of all that the witness may name, or None if the reports have nothing."""
        witness = " ".join(witness.split())
        splits = list(_splits(witness))
        cases = [case for group, name in [*splits, ("", witness)] for case in self._named(group, name)]
        cases = list(_without_overruled_skips(cases + self._as_node_id(witness)))
        # A test that never started has no case, but its class may have failed.
        asked = cases or [JunitCase(group, name) for group, name in [*splits, (witness, "")]]
        outcomes = [case.outcome for case in cases]
        outcomes += (failure.outcome for failure in self._failures if any(map(failure.covers, asked)))
        for case in () if cases else self._nameless(witness):
            if case.outcome.state == "failing":
                outcomes.append(Outcome("failing", f"{case.name} failed, and may be its case: {_name_class(case)}"))
        old = next((self._old[case.run] for case in cases if case.run in self._old), "")
        return replace(worst(outcomes), old_report=old) if outcomes else None

    def hint(self, witness: str) -> str:
        """Says what a witness that no report has may have meant, if anything."""
        names = {case.witness for case in self._cases if case.name}
        last = _method_name(witness).lower()
        same_method = [name for name in sorted(names) if last and _method_name(name).lower().endswith(last)]
        if not same_method and (nameless := self._nameless(witness)):
            return _name_class(nameless[0])
        similar = get_close_matches(witness, same_method or names, cutoff=0 if same_method else 0.6)
        return f"did you mean {' or '.join(map(repr, similar))}?" if similar else ""

    def _named(self, group: str, name: str) -> list[JunitCase]:
        starts = tuple(name + mark for mark in _CASE_MARKS)
        found = [(it, case) for it, case in self._groups.get(group, ()) if it == name or it.startswith(starts)]
        found = [(it, case) for it, case in found if not it.startswith(f"{name}/") or case.nests_by_slash]
        if any(it == name for it, _ in found):
            # A parent's own result already says whether enough of its subtests ran.
            return [case for it, case in found if case.outcome.state != "skipped" or not it.startswith(f"{name}/")]
        return [case for _, case in found]

    def _nameless(self, witness: str) -> list[JunitCase]:
        cases = (case for group, _ in _splits(witness) for _, case in self._groups.get(group, ()))
        return [case for case in cases if _NAMELESS.match(case.name)]

    def _as_node_id(self, witness: str) -> list[JunitCase]:
        """Reads the witness as a pytest node id, or as a whole class, file or package."""
        plain, bracket, parameters = witness.partition("[")
        path, *names = plain.split("::")
        module = re.sub(r"[/\\]", ".", path.removesuffix(".py"))
        cases = self._named(".".join([module, *names[:-1]]), names[-1] + bracket + parameters) if names else []
        whole = ".".join([module, *names])
        for group in self._groups if not bracket and not cases else ():
            if group in (whole, witness):
                cases += (case for _, case in self._groups[group])
            elif _is_within(group, whole):
                # jest-junit repeats a test's title as its class, and `adds 1.5` is no part of `adds 1`.
                cases += (case for _, case in self._groups[group] if " " not in group or not case.name.endswith(group))
        # A module that was skipped, or failed to import, is one case with no class name.
        for _, case in self._groups.get("", ()):
            related = _is_within(whole, case.name) or _is_within(case.name, whole)
            if related and not case.group and case.outcome.state != "witnessed":
                cases.append(case)
        return cases


def _splits(witness: str) -> Iterator[tuple[str, str]]:
    """Yields each way to read the witness as `classname::name`. Either part may itself contain `::`."""
    for mark in re.finditer("::", witness):
        yield witness[: mark.start()].strip(), witness[mark.end() :].strip()


def _is_within(group: str, outer: str) -> bool:
    """Whether the class is `outer`, or is in that class, module or package."""
    return group == outer or group.startswith((f"{outer}.", f"{outer}$", f"{outer}+"))


def _spellings(case: JunitCase) -> set[tuple[str, str]]:
    """Returns each class and name by which a witness may refer to the case."""
    # jest-junit, Mocha and CTest repeat the test's name as its class name, so the name alone must match too.
    groups = {case.group, case.file or case.group, "" if case.name.endswith(case.group) else case.group}
    groups.add(_CLASS_ARGUMENTS.sub("", case.group))
    qualified = (_QUALIFIED.fullmatch(name) for name in (case.name, f"{case.group}.{case.name}"))
    spaced = _SPACED.fullmatch(case.witness)
    names = {case.name, "".join(spaced.groups("")) if spaced else case.name}
    names.add(_REPEATED.sub("", case.name) if case.parents else case.name)
    # A .NET logger may repeat the class in the name, with or without its namespace.
    names |= {case.name.removeprefix(f"{group}.") for group in (case.group, case.group.rpartition(".")[2]) if group}
    return set(product(groups, names)) | {(found[1], found[2]) for found in qualified if found}


def _method_name(witness: str) -> str:
    return re.split(r"[({]", witness.rpartition("::")[2])[0].strip()


def _name_class(case: JunitCase) -> str:
    return f"the report leaves out the method of cases such as {case.name!r}, so name the class: {case.group!r}"


def _without_overruled_skips(cases: list[JunitCase]) -> Iterator[JunitCase]:
    """Drops a skip if another run passed the same test. An expected failure is never dropped."""
    passed: dict[tuple[str, str], set[Element | None]] = defaultdict(set)
    for case in (case for case in cases if case.outcome.state == "witnessed"):
        passed[case.group, case.name].add(case.run)
    for case in cases:
        runs = passed[case.group, case.name]
        if not case.group:
            # This case is a whole module, so a pass in any of its classes counts.
            runs = runs.union(*(passed[key] for key in passed if _is_within(key[0], case.name)))
        if case.outcome.state != "skipped" or case.expected_failure or not runs - {case.run}:
            yield case
