"""JUnit XML as cases. The format has no standard, so this follows what the common runners write."""

import glob
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

from parity.errors import ParityError
from parity.model.outcomes import Outcome, WitnessState, worst

_HINT = "give the XML file that the test runner wrote, such as that of pytest --junitxml"
_SUITES = ("testsuites", "testsuite")
_CHILDREN: dict[str, WitnessState] = {
    **dict.fromkeys(("failure", "error"), "failing"),
    **dict.fromkeys(("flakyFailure", "flakyError", "rerunFailure", "rerunError", "rerun"), "flaky"),
    "skipped": "skipped",
}
_PASSED = re.compile(r"|run|ok|pass(ed|ing)?|succe(ss(ful)?|eded)|completed?")
_FAILED = re.compile(r"fail|error|broken|time.?d?.?out|abort")
# jest-junit gives a failed hook a case of its own, with nothing to say which tests it belonged to.
_JEST_HOOK = "Test execution failure"


@dataclass(frozen=True)
class Case:
    """`run` is one job's share of the reports. A `final` skip is an expected failure, which no other run makes good."""

    group: str
    name: str
    outcome: Outcome
    run: int
    suite: str
    file: str = ""
    final: bool = False


@dataclass(frozen=True)
class ReportFile:
    path: Path
    date: date
    cases: list[Case]


def load_reports(given: Sequence[Path]) -> list[ReportFile]:
    """From files, folders and globs. Other XML may lie among the reports."""
    roots = {path: _parse(path, named=path in given) for item in given for path in _files(item)}
    reports = [
        ReportFile(path, _date(path, root), list(_cases(root, root, None)))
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
        # A report that was cut short may be the one with the failure.
        if not named and b"<testsuite" not in data:
            return None
        line = error.position[0] if isinstance(error, ParseError) else 1
        raise ParityError(f"not well-formed XML: {error}", file=str(path), line=line, hint=_HINT) from None


def _date(path: Path, root: Element) -> date:
    """The runner's own, since a checkout or a download renews the file's."""
    stamps = (re.match(r"\d{4}-\d\d-\d\d", node.get("timestamp", "")) for node in root.iter())
    try:
        return date.fromisoformat(max(stamp[0] for stamp in stamps if stamp))
    except ValueError:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC).date()


def _tag(node: Element) -> str:
    return node.tag.rpartition("}")[2]


def _attribute(node: Element, name: str) -> str:
    return " ".join(node.get(name, "").split())


def _cases(suite: Element, root: Element, fault: Outcome | None) -> Iterator[Case]:
    fault = fault or _suite_fault(suite)
    is_pytest = suite.get("name") == "pytest" or root.get("name") == "pytest tests"
    cases = [
        Case(
            _attribute(node, "classname"),
            _attribute(node, "name"),
            worst([_outcome(node), *([fault] if fault else [])]),
            id(suite if is_pytest else root),
            _attribute(suite, "name"),
            _attribute(node, "file"),
            any(child.get("type") == "pytest.xfail" for child in node),
        )
        for node in suite.iterfind("{*}testcase")
    ]
    passes = Counter((case.group, case.name) for case in cases if case.outcome.state == "witnessed")
    for case in cases:
        # pytest writes an attempt that a plugin retried as one more pass.
        retried = is_pytest and case.outcome.state == "witnessed" and passes[case.group, case.name] > 1
        yield replace(case, outcome=Outcome("flaky", "pytest ran it more than once")) if retried else case
    for child in suite:
        if _tag(child) != "testcase":
            yield from _cases(child, root, fault)


def _suite_fault(suite: Element) -> Outcome | None:
    """A failure that no test owns, which therefore none of the suite's tests is clear of."""
    for child in suite:
        if _CHILDREN.get(_tag(child)) == "failing" or _attribute(child, "name").startswith(_JEST_HOOK):
            return Outcome("failing", f"its suite failed: {_message(child)}")
    if _declared(suite) > sum(map(_failures, suite)):
        return Outcome("failing", "its suite counts a failure that none of its tests has")
    return None


def _declared(suite: Element) -> int:
    counts = (suite.get(name, "") for name in ("failures", "errors"))
    return sum(int(count) for count in counts if count.isdecimal())


def _failures(node: Element) -> int:
    own = _CHILDREN.get(_tag(node)) in ("failing", "flaky") or _status(node).state == "failing"
    return max(own, _declared(node), sum(map(_failures, node)))


def _message(node: Element) -> str:
    return (node.get("message") or node.text or "").strip().partition("\n")[0][:300] or "so the report says"


def _status(case: Element) -> Outcome:
    """Runners have many words for a test that did not pass, and few for one that did."""
    outcomes = [Outcome("witnessed")]
    for status in (_attribute(case, name).lower() for name in ("status", "result")):
        if not _PASSED.fullmatch(status):
            state: WitnessState = "failing" if _FAILED.search(status) else "flaky" if "flak" in status else "skipped"
            outcomes.append(Outcome(state, f"the report says {status}"))
    return worst(outcomes)


def _outcome(case: Element) -> Outcome:
    told = (Outcome(_CHILDREN[_tag(child)], _message(child)) for child in case if _tag(child) in _CHILDREN)
    return worst([*told, _status(case)])
