"""Outcomes from the JUnit reports that CI already made."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

from parity.errors import ParityError
from parity.model.outcomes import Outcome, WitnessState, worst

_CHILDREN: dict[str, WitnessState] = {
    "failure": "failing",
    "error": "failing",
    "skipped": "skipped",
    "flakyFailure": "flaky",
    "flakyError": "flaky",
    "rerunFailure": "flaky",
    "rerunError": "flaky",
    "rerun": "flaky",
}
_STATUSES: dict[str, WitnessState] = {
    **dict.fromkeys(("fail", "failed", "failure", "error"), "failing"),
    **dict.fromkeys(("notrun", "skipped", "disabled", "suppressed", "pending", "todo"), "skipped"),
}


class Reports:
    def __init__(self, files: Iterable[Path]) -> None:
        self._cases: dict[str, list[tuple[str, Outcome]]] = defaultdict(list)
        for file in files:
            for suite in _load(file).iter():
                for case in suite.iterfind("{*}testcase"):
                    self._cases[case.get("classname", "")].append((case.get("name", ""), _outcome(case)))

    def outcome(self, witness: str) -> Outcome | None:
        """The worst result of the cases that a witness names, or None if the reports do not cover it."""
        splits = [(witness[: mark.start()], witness[mark.end() :]) for mark in re.finditer("::", witness)]
        outcomes = [outcome for group, name in splits for outcome in self._named(group, name)]
        return worst(outcomes) if (outcomes := outcomes or self._as_node_id(witness)) else None

    def _named(self, group: str, name: str) -> list[Outcome]:
        return [outcome for case, outcome in self._cases.get(group, ()) if case == name or case.startswith(f"{name}[")]

    def _as_node_id(self, witness: str) -> list[Outcome]:
        plain, bracket, parameters = witness.partition("[")
        path, *names = plain.split("::")
        module = path.removesuffix(".py").replace("/", ".")
        outcomes = self._named(".".join([module, *names[:-1]]), names[-1] + bracket + parameters) if names else []
        whole = ".".join([module, *names])
        for group in self._cases if not bracket and not outcomes else ():
            if f"{group}.".startswith(f"{whole}."):
                outcomes += [outcome for _, outcome in self._cases[group]]
        # A module that failed to import is one case with no class name.
        for name, outcome in self._cases.get("", ()):
            related = f"{whole}.".startswith(f"{name}.") or name.startswith(f"{whole}.")
            if related and outcome.state != "witnessed":
                outcomes.append(outcome)
        return outcomes


def _load(file: Path) -> ElementTree.Element:
    hint = "give the XML file that the test runner wrote, such as that of pytest --junitxml"
    try:
        root = ElementTree.fromstring(file.read_bytes().lstrip())
    except OSError as error:
        raise ParityError(f"cannot be read: {error.strerror}", file=str(file), hint=hint) from None
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        line = error.position[0] if isinstance(error, ElementTree.ParseError) else 1
        raise ParityError(f"not well-formed XML: {error}", file=str(file), line=line, hint=hint) from None
    if _tag(root) not in ("testsuites", "testsuite"):
        raise ParityError(f"not a JUnit report: its root is <{_tag(root)}>", file=str(file), line=1, hint=hint)
    return root


def _tag(node: ElementTree.Element) -> str:
    return node.tag.rpartition("}")[2]


def _outcome(case: ElementTree.Element) -> Outcome:
    outcomes = [
        Outcome(_CHILDREN[_tag(child)], child.get("message", "").partition("\n")[0][:300] or "so the report says")
        for child in case
        if _tag(child) in _CHILDREN
    ]
    statuses = (case.get(name, "").lower() for name in ("status", "result"))
    outcomes += [Outcome(_STATUSES[status], f"the report says {status}") for status in statuses if status in _STATUSES]
    return worst([*outcomes, Outcome("witnessed")])
