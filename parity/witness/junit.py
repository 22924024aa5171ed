"""Reads JUnit XML reports and finds a witness's outcome in them. The format has no standard, so runners differ."""

import glob
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime
from difflib import get_close_matches
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

from msgspec.structs import replace

from parity.clock import today
from parity.errors import ParityError
from parity.model.base import Value
from parity.model.outcomes import Outcome, WitnessState, worst

_FRESH_DAYS = 7
# The case names that Surefire, Gradle and go-junit-report give to a failure of a whole class or package.
_CLASS_FAILURES = ("initializationError", "executionError", "classMethod")
_GROUP_FAILURES = ("", "Failure", "[build failed]", "[setup failed]", *_CLASS_FAILURES)
_METHOD = re.compile(r"[\w$]+\([^()]*\)(\[.*\])?")
_HINT = "give the XML file that the test runner wrote, such as that of pytest --junitxml"
_SUITES = ("testsuites", "testsuite")
_STATE_BY_TAG: dict[str, WitnessState] = {
    **dict.fromkeys(("failure", "error"), "failing"),
    **dict.fromkeys(("flakyFailure", "flakyError", "rerunFailure", "rerunError", "rerun"), "flaky"),
    "skipped": "skipped",
}
_PASSED = re.compile(r"|run|ok|pass(ed|ing)?|succe(ss(ful)?|eded)|completed?")
_FAILED = re.compile(r"fail|error|broken|time.?d?.?out|abort")
# jest-junit reports a failed hook as a separate case, and does not say which tests it belonged to.
_JEST_HOOK = "Test execution failure"


class JunitCase(Value, frozen=True):
    """One <testcase>. `group` is its class name, and `run` identifies the CI job that ran it."""

    group: str
    name: str
    outcome: Outcome
    run: int
    suite: str
    file: str = ""
    expected_failure: bool = False

    @property
    def witness(self) -> str:
        """The name by which a row refers to this test."""
        return self.name if self.group in ("", self.name) else f"{self.group}::{self.name}"


class JunitReport(Value, frozen=True):
    path: Path
    date: date
    cases: list[JunitCase]


class JunitReports:
    def __init__(self, given: Sequence[Path]) -> None:
        self._groups: dict[str, list[JunitCase]] = defaultdict(list)
        self._old: dict[int, str] = {}
        for report in load_reports(given):
            for case in report.cases:
                # jest-junit uses the test's name as its class name, so the name alone must match too.
                for group in {case.group, case.file or case.group, "" if case.group == case.name else case.group}:
                    self._groups[group].append(case)
                if (today() - report.date).days > _FRESH_DAYS:
                    self._old[case.run] = f"{report.path.as_posix()} is from {report.date}"

    def outcome(self, witness: str) -> Outcome | None:
        """Returns the worst result of the cases that a witness names, or None if the reports have none."""
        witness = " ".join(witness.split())
        splits = [(witness[: mark.start()], witness[mark.end() :]) for mark in re.finditer("::", witness)]
        cases = [case for group, name in splits for case in self._named(group.strip(), name.strip())]
        cases = cases or self._as_node_id(witness) or self._named("", witness)
        counted = list(_without_overruled_skips(cases))
        if not counted:
            return None
        old = next((self._old[case.run] for case in counted if case.run in self._old), "")
        return replace(worst(case.outcome for case in counted), old_report=old)

    def similar_names(self, witness: str) -> list[str]:
        """Returns the tests that a misspelt witness may have meant."""
        names = {case.witness for cases in self._groups.values() for case in cases if case.name}
        last = _method_name(witness.rpartition("::")[2].strip()).lower()
        methods = {name: _method_name(name.rpartition("::")[2]).lower() for name in sorted(names)}
        same_method = [name for name, method in methods.items() if last and method.endswith(last)]
        return get_close_matches(witness, same_method or names, cutoff=0 if same_method else 0.6)

    def _named(self, group: str, name: str) -> list[JunitCase]:
        cases = self._groups.get(group, ())
        return [case for case in cases if _is_named(case.name, name) or (group and _is_enclosing_failure(case, name))]

    def _as_node_id(self, witness: str) -> list[JunitCase]:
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


def _method_name(name: str) -> str:
    return name.partition("(")[0] if _METHOD.fullmatch(name) else name


def _is_named(case: str, name: str) -> bool:
    """Whether `name` is the case's full name, its method, its name without parameters, or the block around it."""
    return name in (case, _method_name(case), f"{case}()") or case.startswith((f"{name}[", f"{name} > "))


def _is_enclosing_failure(case: JunitCase, name: str) -> bool:
    """Whether the case is a failure of the class around the named test, or in vitest of its file or block."""
    around = case.name in _GROUP_FAILURES or case.name == case.group == case.suite or name.startswith(f"{case.name} > ")
    return around and case.outcome.state == "failing"


def _without_overruled_skips(cases: list[JunitCase]) -> Iterator[JunitCase]:
    """Drops a skip if another run passed the same test. An expected failure is never dropped."""
    passed: dict[tuple[str, str], set[int]] = defaultdict(set)
    for case in (case for case in cases if case.outcome.state == "witnessed"):
        passed[case.group, case.name].add(case.run)
    for case in cases:
        runs = passed[case.group, case.name]
        if not case.group:
            # This case is a whole module, so a pass in any of its classes counts.
            runs = runs.union(*(passed[key] for key in passed if f"{key[0]}.".startswith(f"{case.name}.")))
        if case.outcome.state != "skipped" or case.expected_failure or not runs - {case.run}:
            yield case


def load_reports(given: Sequence[Path]) -> list[JunitReport]:
    """Loads the reports in the given files, folders and globs, and ignores other XML files among them."""
    roots = {path: _parse(path, named=path in given) for item in given for path in _files(item)}
    reports = [
        JunitReport(path, _report_date(path, root), list(_cases(root, root, None)))
        for path, root in roots.items()
        if root is not None and _tag(root) in _SUITES
    ]
    if reports or not given:
        return reports
    if (root := roots.get(given[0])) is not None:
        raise ParityError(f"not a JUnit report: its root is <{_tag(root)}>", file=str(given[0]), line=1, hint=_HINT)
    raise ParityError("there is no JUnit report here", file=str(given[0]), hint="run the tests that write it")


def _files(path: Path) -> list[Path]:
    if path.is_dir():
        return sorted(file for file in path.rglob("*.[xX][mM][lL]") if file.is_file())
    matches = [] if path.exists() else sorted(glob.glob(str(path), recursive=True))  # noqa: PTH207 (may be absolute)
    return [file for match in matches for file in _files(Path(match))] if matches else [path]


def _parse(path: Path, *, named: bool) -> Element | None:
    try:
        data = path.read_bytes()
        return fromstring(data.lstrip())
    except OSError as error:
        raise ParityError(f"cannot be read: {error.strerror}", file=str(path), hint=_HINT) from None
    except (ParseError, LookupError, ValueError) as error:
        # Ignore other broken XML, but never a truncated report: it may be the one with the failure.
        if not named and b"<testsuite" not in data:
            return None
        line = error.position[0] if isinstance(error, ParseError) else 1
        raise ParityError(f"not well-formed XML: {error}", file=str(path), line=line, hint=_HINT) from None


def _report_date(path: Path, root: Element) -> date:
    """Prefers the runner's timestamp, because a checkout or a download resets the file's."""
    stamps = (re.match(r"\d{4}-\d\d-\d\d", node.get("timestamp", "")) for node in root.iter())
    try:
        return date.fromisoformat(max(stamp[0] for stamp in stamps if stamp))
    except ValueError:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC).date()


def _tag(node: Element) -> str:
    return node.tag.rpartition("}")[2]


def _attribute(node: Element, name: str) -> str:
    return " ".join(node.get(name, "").split())


def _cases(suite: Element, root: Element, suite_failure: Outcome | None) -> Iterator[JunitCase]:
    suite_failure = suite_failure or _suite_failure(suite)
    is_pytest = suite.get("name") == "pytest" or root.get("name") == "pytest tests"
    cases = [
        JunitCase(
            _attribute(node, "classname"),
            _attribute(node, "name"),
            worst([_outcome(node), *([suite_failure] if suite_failure else [])]),
            id(suite if is_pytest else root),
            _attribute(suite, "name"),
            _attribute(node, "file"),
            any(child.get("type") == "pytest.xfail" for child in node),
        )
        for node in suite.iterfind("{*}testcase")
    ]
    passes = Counter((case.group, case.name) for case in cases if case.outcome.state == "witnessed")
    for case in cases:
        # When a plugin retries a test, pytest reports the failed attempt as one more pass.
        retried = is_pytest and case.outcome.state == "witnessed" and passes[case.group, case.name] > 1
        yield replace(case, outcome=Outcome("flaky", "pytest ran it more than once")) if retried else case
    for child in suite:
        if _tag(child) != "testcase":
            yield from _cases(child, root, suite_failure)


def _suite_failure(suite: Element) -> Outcome | None:
    """Returns a failure that belongs to no single test, and so counts against every test in the suite."""
    for child in suite:
        if _STATE_BY_TAG.get(_tag(child)) == "failing" or _attribute(child, "name").startswith(_JEST_HOOK):
            return Outcome("failing", f"its suite failed: {_message(child)}")
    if _declared_failures(suite) > sum(map(_count_failures, suite)):
        return Outcome("failing", "its suite counts a failure that none of its tests has")
    return None


def _declared_failures(suite: Element) -> int:
    counts = (suite.get(name, "") for name in ("failures", "errors"))
    return sum(int(count) for count in counts if count.isdecimal())


def _count_failures(node: Element) -> int:
    own = _STATE_BY_TAG.get(_tag(node)) in ("failing", "flaky") or _status(node).state == "failing"
    return max(own, _declared_failures(node), sum(map(_count_failures, node)))


def _message(node: Element) -> str:
    return (node.get("message") or node.text or "").strip().partition("\n")[0][:300] or "the report has no message"


def _status(case: Element) -> Outcome:
    """Reads the status attributes. Runners have few words for a pass, so an unknown word counts as a skip."""
    outcomes = [Outcome("witnessed")]
    for status in (_attribute(case, name).lower() for name in ("status", "result")):
        if not _PASSED.fullmatch(status):
            state: WitnessState = "failing" if _FAILED.search(status) else "flaky" if "flak" in status else "skipped"
            outcomes.append(Outcome(state, f"the report says {status}"))
    return worst(outcomes)


def _outcome(case: Element) -> Outcome:
    marked = (Outcome(_STATE_BY_TAG[_tag(child)], _message(child)) for child in case if _tag(child) in _STATE_BY_TAG)
    return worst([*marked, _status(case)])
