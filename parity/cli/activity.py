"""What stderr shows while a command runs: progress bars on a terminal, or the log with `--verbose`."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from parity import progress
from parity.cli import output
from parity.escaping import one_line

if TYPE_CHECKING:
    from rich.progress import Progress

_LOGGER = logging.getLogger("parity")


@contextmanager
def shown() -> Iterator[None]:
    bars = _ProgressBars()
    try:
        with progress.shown_by(bars.step):
            yield
    finally:
        bars.clear()
        _LOGGER.removeHandler(_LOG_HANDLER)
        _LOGGER.setLevel(logging.NOTSET)


def enable_log(wanted: bool) -> None:
    if wanted:
        _LOGGER.addHandler(_LOG_HANDLER)
        _LOGGER.setLevel(logging.INFO)


class _LogHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        output.tell(record.name.split(".")[1], [one_line(record.getMessage())])


_LOG_HANDLER = _LogHandler()


class _ProgressBars:
    """One bar for each running step. A bar disappears when its step ends."""

    def __init__(self) -> None:
        self._bars: Progress | None = None

    @contextmanager
    def step(self, label: str) -> Iterator[progress.Report]:
        if not sys.stderr.isatty() or _LOG_HANDLER in _LOGGER.handlers:
            yield lambda done, total: None
            return
        bars = self._bars = self._bars or _start_bars()
        task = bars.add_task(label, total=None, count="")
        try:
            yield lambda done, total: bars.update(task, completed=done, total=total, count=f"{done}/{total}")
        finally:
            if len(bars.tasks) > 1:
                bars.remove_task(task)
            else:
                self.clear()

    def clear(self) -> None:
        if self._bars:
            self._bars.stop()
            self._bars = None


def _start_bars() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), "{task.fields[count]}", TimeElapsedColumn())
    bars = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    bars.start()
    return bars
