"""Runs the witnesses in a thread while a command does its other work."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from parity import progress
from parity.model.base import Value
from parity.model.matrix import Method
from parity.model.outcomes import Outcome, WitnessState
from parity.model.rows import command_line
from parity.project.load import Project
from parity.storage import disk
from parity.storage.git import git
from parity.witness.environment import code_packages
from parity.witness.outcomes import WitnessPlan, witness_rows
from parity.witness.process import Supervisor
from parity.witness.pytest_run import is_runnable


@dataclass(frozen=True)
class WitnessOptions:
    """Options for one run, on top of the settings. `python` overrides the setting, for the demo.

    With `keep`, a witness that cannot run on this machine keeps the state that the site shows.
    """

    junit: Sequence[Path] = ()
    repeat: int = 1
    strawman: bool = False
    python: str = ""
    keep: bool = False


class WitnessRun:
    """A context manager that starts the witnesses. Leaving it stops any that are still running.

    Given the `known` outcomes of an earlier run, it starts nothing.
    """

    def __init__(self, project: Project, options: WitnessOptions, known: dict[str, Outcome] | None = None) -> None:
        settings, self._rows = project.settings, project.rows
        self._plan = WitnessPlan(
            options.python or settings.python,
            max(settings.repeat, options.repeat),
            _strawman_packages(project) if settings.strawman or options.strawman else (),
            options.junit,
            _published_states(project) if options.keep else {},
        )
        self._supervisor = Supervisor(project.workdir, settings.witness_seconds)
        # Thread.join would not do: after Ctrl-C interrupts it once, it never waits again.
        self._done = threading.Event()
        self._result: dict[str, Outcome] | Exception = known or {}

    def _run(self) -> None:
        try:
            self._result = self._result or witness_rows(self._rows, self._plan, self._supervisor)
        except Exception as error:
            self._result = error
        finally:
            self._done.set()

    def __enter__(self) -> "WitnessRun":
        threading.Thread(target=self._run).start()
        return self

    def outcomes(self) -> dict[str, Outcome]:
        with progress.step("running the witnesses"):
            self._done.wait()
        if isinstance(self._result, Exception):
            raise self._result
        return self._result

    def __exit__(self, *_: object) -> None:
        self._supervisor.cancel.set()
        self._done.wait()


def _strawman_packages(project: Project) -> list[str]:
    if not any(is_runnable(project.workdir, test) for row in project.rows.values() for test in row.witness):
        return []
    code = project.settings.code
    return code_packages(project.workdir, code, {} if code else project.pyproject)


class _PublishedRow(Value, frozen=True):
    id: str
    witness: WitnessState
    tests: tuple[str, ...]
    command: str


class _PublishedMatrix(Value, frozen=True):
    method: Method
    rows: tuple[_PublishedRow, ...]


def _published_states(project: Project) -> dict[str, WitnessState]:
    """Returns the state that the site shows for each row whose tests, command and method have not changed."""
    site, settings = _published_matrix(project), project.settings
    if not site or (site.method.repeat, site.method.strawman) != (settings.repeat, settings.strawman):
        return {}
    states = {(row.id, row.tests, row.command): row.witness for row in site.rows}
    return {
        name: state
        for name, row in project.rows.items()
        for known_as in (*row.formerly, name)
        if (state := states.get((known_as, row.witness, command_line(row.command))))
    }


def _published_matrix(project: Project) -> _PublishedMatrix | None:
    file = f"{project.settings.site}/matrix.json"
    # Fall back to HEAD, because during a merge the working copy may have conflict markers.
    for text in (disk.read(project.root, project.root / file), git(project.root, "show", f"HEAD:./{file}")):
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(text or "", type=_PublishedMatrix)
    return None
