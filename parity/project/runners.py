"""Recognises the project's test runner, and fills in the steps that run it in a GitHub workflow."""

import posixpath
import re
import textwrap
from pathlib import Path

import msgspec
import rtoml

from parity.model.base import Value


class Runner(Value, frozen=True):
    """An entry of runners.toml. `like` names the runner whose `setup` it shares."""

    file: str
    having: str = ""
    like: str = ""
    setup: str = ""
    test: str = ""
    reports: str = "junit.xml"

    def is_used_in(self, folder: Path) -> bool:
        files = (path for path in folder.glob(self.file) if path.is_file())
        return any(re.search(self.having.encode(), path.read_bytes()) for path in files)


class WitnessSteps:
    """The steps for the code in `workdir`. If its runner is unknown, they are those for pytest."""

    def __init__(self, workdir: Path) -> None:
        text = Path(__file__).with_name("runners.toml").read_text(encoding="utf-8")
        runners = msgspec.convert(rtoml.loads(text), dict[str, Runner])
        self._name = next((name for name, runner in runners.items() if runner.is_used_in(workdir)), "")
        self._runner = runners[self._name or "pytest"]
        self._setup = runners.get(self._runner.like, self._runner).setup

    def filled(self, template: str) -> str:
        """Replaces the lines `# @SETUP@` and `# @TEST@`, at their indentation."""
        script = textwrap.indent(self._runner.test.strip(), "    ")
        test = f'- name: Run the tests\n  working-directory: "@WORKDIR@"\n  run: |\n{script}\n' if script else ""
        steps = {"SETUP": self._setup, "TEST": test}
        return re.sub(r"(?m)^( *)# @(SETUP|TEST)@\n", lambda line: textwrap.indent(steps[line[2]], line[1]), template)

    def reports(self, workdir: str) -> str:
        """Where the reports will be, given the code's folder from the top of the repository."""
        return posixpath.normpath(f"{workdir}/{self._runner.reports}") if self._runner.test else ""

    @property
    def notes(self) -> list[str]:
        if self._runner.test:
            return [f"parity-check.yml runs your tests with {self._name}. Compare that step with your own CI"]
        unknown = (
            "the workflows expect pytest, as no known runner was found. For another, edit parity-check.yml:\n"
            "  add a step before `Check` that runs your tests and writes a JUnit XML report, and set JUNIT to its path"
        )
        return [] if self._name else [unknown]
