"""Finds the failures that belong to no single test. Each counts against every test that it might belong to."""

import re
from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element

from parity.model.base import Value
from parity.model.outcomes import Outcome
from parity.witness.junit.cases import (
    SCRIPT,
    STATE_BY_TAG,
    JunitCase,
    attribute,
    case_outcome,
    is_go,
    is_pytest,
    message,
    tag,
)

# The names that runners give to a failure of a whole class or package.
_CLASS_FAILURE = re.compile(
    r"|Failure|\[(build|setup) failed\]|initializationError|executionError|classMethod|TestMain"
    r"|(setUp|tearDown)(Before|After)?(Class|Module)\b.*|@(Before|After)(Class|Method) .*|\(It is not a test .*"
)
# And to a failure of a whole suite: Jest's, TestNG's and Ginkgo's.
_SUITE_FAILURE = re.compile(
    r"Test execution failure|@(Before|After)(Suite|Test|Groups) "
    r"|\[?(Synchronized|Report)?(Before|After)Suite\b|\[DeferCleanup"
)
# unittest names the class or module after its hook. A reporter may have split that at any dot.
_UNITTEST_HOOK = re.compile(r"(?:setUp|tearDown)(?:Class|Module) \(([\w.]+)\)")
_COUNTS = ("failures", "errors")
_VITEST_STRAY = "vitest unhandled errors"
_MOCHA_HOOK = re.compile(r'(.*?)"(?:before|after) (?:all|each)" hook')
# bats adds a failed hook to the last test that ran.
_BATS_HOOK = re.compile(r"`teardown_(file|suite)'")


class UnplacedFailure(Value, frozen=True):
    """It covers the cases that are inside `suite`, are of the class `group` or the `file`, and begin with `prefix`.

    The classes inside `group` count too: their names go on after `separator`, as in Java's `Outer$Inner`.
    A field that is left out limits nothing.
    """

    cause: str
    suite: Element | None = None
    group: str = ""
    file: str = ""
    prefix: str = ""
    separator: str = "$"

    @property
    def outcome(self) -> Outcome:
        return Outcome("failing", f"a failure outside any single test may belong to it: {self.cause}")

    def covers(self, case: JunitCase) -> bool:
        return (
            (self.suite is None or self.suite in case.suites)
            and (not self.group or (case.group + self.separator).startswith(self.group + self.separator))
            and (not self.file or not case.file or case.file == self.file)
            and case.name.startswith(self.prefix)
        )


def unplaced_failures(suites: tuple[Element, ...], cases: list[JunitCase]) -> Iterator[UnplacedFailure]:
    """`cases` are those that are directly in the last of the suites."""
    suite = suites[-1]
    for child in suite:
        if STATE_BY_TAG.get(tag(child)) == "failing":
            yield UnplacedFailure(message(child), suite)
    # gotestsum counts each line that Go prints to stderr as an error of the root, even a warning.
    counts = ("failures",) if len(suites) == 1 and tag(suite) == "testsuites" and is_go(suite) else _COUNTS
    if _declared(suite, counts) > sum(map(_count_failures, suite)):
        yield UnplacedFailure("its suite counts more failures than it lists", suite)
    for last, case in pairwise(cases if is_pytest(suites) else ()):
        if not case.witness:  # pytest was stopped in this case, which may be one more of the last test's.
            yield UnplacedFailure("the run was interrupted", suite, last.group, prefix=last.name.partition("[")[0])
    failed = [case for case in cases if case.outcome.state == "failing"]
    explained = {(case.group, name) for case in failed for name in case.parents}
    has_classes = any(case.group for case in cases)
    for case in failed:
        cause = f"{case.name or case.group or attribute(suite, 'name')}: {case.outcome.detail}"
        yield from _around(case, cause, has_classes=has_classes)
        if case.nests_by_slash and (case.group, case.name) not in explained:
            yield UnplacedFailure(cause, suite, case.group, prefix=f"{case.name}/")


def _around(case: JunitCase, cause: str, *, has_classes: bool) -> Iterator[UnplacedFailure]:
    """Yields what else may have failed with this case, if it is a hook, a file or a block rather than a test."""
    root, suite = case.suites[0], case.suites[-1]
    if not case.group and (is_pytest(case.suites) or case.outcome.detail == "collection failure"):
        return  # A module that pytest could not import. Its name says which tests it has.
    if hook := _MOCHA_HOOK.match(case.name):
        # mocha-junit-reporter puts the block's title in the name, and Mocha's own reporter in the class name.
        yield UnplacedFailure(cause, root, "" if case.group in case.name else case.group, prefix=hook[1], separator=" ")
    elif case.group == _VITEST_STRAY:
        yield UnplacedFailure(cause, root)
    elif hook := _BATS_HOOK.search(case.outcome.detail):
        yield UnplacedFailure(cause, suite if hook[1] == "file" else root)
    elif hook := _UNITTEST_HOOK.search(f"{case.group}.{case.name}"):
        yield UnplacedFailure(cause, group=hook[1], separator=".")
    elif _SUITE_FAILURE.match(case.name) or case.witness == "pytest::internal":
        yield UnplacedFailure(cause, suite)
    elif not case.group and (has_classes or _CLASS_FAILURE.fullmatch(case.name)):
        yield UnplacedFailure(cause, suite)
        if name := attribute(suite, "name"):
            yield UnplacedFailure(cause, group=name)
    elif case.group and (case.name == case.group or _CLASS_FAILURE.fullmatch(case.name)):
        yield UnplacedFailure(cause, group=case.group)
    elif case.group == "test" and SCRIPT.fullmatch(case.name):
        # Node.js gives every test the class `test`, and only its newer versions name the file.
        yield UnplacedFailure(cause, root, file=case.file)
    elif case.group:
        yield UnplacedFailure(cause, group=case.group, prefix=f"{case.name} > ")


def _declared(suite: Element, counts: tuple[str, ...]) -> int:
    return sum(int(count) for name in counts if (count := suite.get(name, "")).isdecimal())


def _count_failures(node: Element) -> int:
    own = STATE_BY_TAG.get(tag(node)) in ("failing", "flaky") or _failed(node)
    return max(own, _declared(node, _COUNTS), sum(map(_count_failures, node)))


def _failed(node: Element) -> bool:
    """Whether the runner counted the case as a failure, which CTest does not if it could not start it."""
    return tag(node) == "testcase" and node.get("status") != "notrun" and case_outcome(node).state == "failing"
