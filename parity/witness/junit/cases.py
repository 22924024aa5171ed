"""Reads the test cases of one report, each with its own result."""

import re
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from parity.model.base import Value
from parity.model.outcomes import Outcome, WitnessState, worst

STATE_BY_TAG: dict[str, WitnessState] = {
    **dict.fromkeys(("failure", "error"), "failing"),
    **dict.fromkeys(("flakyFailure", "flakyError", "rerunFailure", "rerunError", "rerun"), "flaky"),
    "skipped": "skipped",
}
# The elements in a case that say nothing about its result.
_NEUTRAL = re.compile(
    r"(system-|sys|std)(out|err)|output|propert(y|ies)|(attachment|link|step|tag)s?|description|meta\w*"
)
_PASSED = re.compile(r"|run|ok|pass(ed|ing)?|succe(ss(ful)?|eded)|completed?")
_FAILED = re.compile(r"fail|error|broken|time.?d?.?out|abort")
_GO_TEST = re.compile(r"Test|Fuzz|Example|Benchmark")
SCRIPT = re.compile(r"(?:\S+|(?:/|\w:\\).*)\.[cm]?[jt]sx?")
_JAVASCRIPT_ROOTS = ("jest tests", "vitest tests", "Mocha Tests")


class JunitCase(Value, frozen=True):
    """One <testcase>. `group` is its class name, and `suites` are the elements around it, outermost first.

    `run` stands for the CI job that ran it.
    """

    group: str
    name: str
    outcome: Outcome = Outcome("missing")
    suites: tuple[Element, ...] = ()
    run: Element | None = None
    file: str = ""
    expected_failure: bool = False

    @property
    def witness(self) -> str:
        """The name by which a row refers to this test."""
        return self.name if self.group in ("", self.name) else f"{self.group}::{self.name}"

    @property
    def nests_by_slash(self) -> bool:
        """Whether `a/b` would be a subtest of `a`. In JavaScript it is another test, such as `GET /users/:id`."""
        is_script = self.group == "test" or SCRIPT.fullmatch(self.file or self.group)
        return not is_script and self.suites[0].get("name") not in _JAVASCRIPT_ROOTS

    @property
    def parents(self) -> list[str]:
        """The names of the tests around a subtest, such as `TestFly` for `TestFly/high`."""
        return [self.name[:at] for at, character in enumerate(self.name) if character == "/" and self.nests_by_slash]


def tag(node: Element) -> str:
    return node.tag.rpartition("}")[2]


def attribute(node: Element, name: str) -> str:
    return " ".join(node.get(name, "").split())


def message(node: Element) -> str:
    return (node.get("message") or node.text or "").strip().partition("\n")[0][:300] or "the report has no message"


def suite_paths(*path: Element) -> Iterator[tuple[Element, ...]]:
    """Yields each suite, with the suites around it."""
    yield path
    for child in path[-1]:
        if tag(child) != "testcase":
            yield from suite_paths(*path, child)


def is_go(suite: Element) -> bool:
    names = [attribute(node, "name") for node in suite.iterfind(".//{*}testcase")]
    return all(map(_GO_TEST.match, names)) and not any("errors" in child.attrib for child in suite)


def is_pytest(suites: tuple[Element, ...]) -> bool:
    return suites[-1].get("name") == "pytest" or suites[0].get("name") == "pytest tests"


def cases_of(suites: tuple[Element, ...]) -> list[JunitCase]:
    """Returns the cases that are directly in the last of the suites."""
    cases = [
        JunitCase(
            attribute(node, "classname"),
            attribute(node, "name"),
            case_outcome(node),
            suites,
            suites[-1] if is_pytest(suites) else suites[0],
            attribute(node, "file"),
            any(child.get("type") == "pytest.xfail" for child in node),
        )
        for node in suites[-1].iterfind("{*}testcase")
    ]
    return _without_empty_parents(_with_retries(_without_todos(cases, suites), suites)) if cases else []


def case_outcome(node: Element) -> Outcome:
    marked = [Outcome(STATE_BY_TAG[tag(child)], message(child)) for child in node if tag(child) in STATE_BY_TAG]
    # CTest reports a test that it could not start as skipped, and counts it as failed. Its real skips say SKIP_.
    reasons = (child.get("message", "") for child in node.iterfind("{*}skipped") if node.get("status") == "notrun")
    not_started = [Outcome("failing", why) for why in reasons if why and not why.startswith(("SKIP_", "Disabled"))]
    return worst([*marked, *not_started, _status(node)])


def _status(node: Element) -> Outcome:
    """Reads status attributes and other elements. A pass has few words, so an unknown word counts as a skip."""
    outcomes = [Outcome("witnessed")]
    elements = (name for name in map(tag, node) if name not in STATE_BY_TAG and not _NEUTRAL.fullmatch(name))
    for status in map(str.lower, (attribute(node, "status"), attribute(node, "result"), *elements)):
        if not _PASSED.fullmatch(status):
            state: WitnessState = "failing" if _FAILED.search(status) else "flaky" if "flak" in status else "skipped"
            outcomes.append(Outcome(state, f"the report says {status}"))
    return worst(outcomes)


def _without_todos(cases: list[JunitCase], suites: tuple[Element, ...]) -> list[JunitCase]:
    """Jest lists a `test.todo` as a pass that took no time, but leaves it out of the count.

    A quick test may take no time too. Then the numbers differ, and nothing tells the two apart.
    """
    nodes = suites[-1].findall("{*}testcase")
    instant = [node for node in nodes if node.get("time") == "0" and not len(node)]
    if suites[0].get("name") != "jest tests" or suites[-1].get("tests") != str(len(nodes) - len(instant)):
        return cases
    todo = Outcome("skipped", "it is a test.todo")
    return [replace(case, outcome=todo) if node in instant else case for case, node in zip(cases, nodes, strict=True)]


def _with_retries(cases: list[JunitCase], suites: tuple[Element, ...]) -> list[JunitCase]:
    """In pytest and Go no two tests share a name, so a name that repeats was run again. Elsewhere it may not be."""
    states = defaultdict(list)
    for case in cases:
        states[case.witness].append(case.outcome.state)
    if is_pytest(suites):
        # When a plugin retries a test, pytest reports the failed attempt as one more pass.
        retried = {name for name, runs in states.items() if runs.count("witnessed") > 1 and "failing" not in runs}
    elif is_go(suites[0]):
        retried = {name for name, runs in states.items() if {"witnessed", "failing"} <= set(runs)}
    else:
        return cases
    flaky = Outcome("flaky", "it passed only when it was run again")
    return [replace(case, outcome=flaky) if case.witness in retried else case for case in cases]


def _without_empty_parents(cases: list[JunitCase]) -> list[JunitCase]:
    """Go passes a test whose subtests all skip. Such a parent has shown nothing, so it counts as skipped."""
    outer = {(case.group, name) for case in cases for name in case.parents}
    ran = (case for case in cases if (case.group, case.name) not in outer and case.outcome.state != "skipped")
    empty = outer - {(case.group, name) for case in ran for name in case.parents}
    skipped = Outcome("skipped", "all of its subtests were skipped")
    return [
        replace(case, outcome=worst([case.outcome, skipped])) if (case.group, case.name) in empty else case
        for case in cases
    ]
