"""Runs the witnesses beside the rest of a command's work."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from types import TracebackType

from parity import progress
from parity.model.outcomes import Outcome
from parity.project.load import Project
from parity.witness.environment import code_packages
from parity.witness.outcomes import WitnessPlan, witness_rows
from parity.witness.process import Supervisor
from parity.witness.published import witnessed_rows
from parity.witness.pytest_run import is_runnable


@dataclass(frozen=True)
class WitnessOptions:
    """What one run adds to the settings. `python` overrides them, for the demo.

    With `keep`, a witness that cannot run on this machine keeps the pass that the site shows.
    """

    junit: Sequence[Path] = ()
    repeat: int = 1
    strawman: bool = False
    python: str = ""
    keep: bool = False


class WitnessRun:
    """Leaving the block stops any witness that is still running."""

    def __init__(self, project: Project, extra: WitnessOptions) -> None:
        settings, self._rows = project.settings, project.rows
        self._plan = WitnessPlan(
            extra.python or settings.python,
            max(settings.repeat, extra.repeat),
            _code_to_hollow(project) if settings.strawman or extra.strawman else (),
            extra.junit,
            witnessed_rows(project) if extra.keep else frozenset(),
        )
        self._supervisor = Supervisor(project.workdir, settings.witness_seconds)
        # Not Thread.join: once Ctrl-C has interrupted that, it returns at once ever after.
        self._done = threading.Event()
        self._result: dict[str, Outcome] | Exception = {}

    def _run(self) -> None:
        try:
            self._result = witness_rows(self._rows, self._plan, self._supervisor)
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

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._supervisor.cancel.set()
        self._done.wait()


def _code_to_hollow(project: Project) -> list[str]:
    if not any(is_runnable(project.workdir, test) for row in project.rows.values() for test in row.witness):
        return []
    code = project.settings.code
    return code_packages(project.workdir, code, {} if code else project.pyproject)
