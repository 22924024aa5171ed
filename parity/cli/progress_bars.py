"""Progress on a terminal."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from parity.progress import Report

if TYPE_CHECKING:
    from rich.progress import Progress


class ProgressBars:
    """A line for each step under way. None is left on the screen."""

    def __init__(self) -> None:
        self._bars: Progress | None = None

    @contextmanager
    def step(self, label: str) -> Iterator[Report]:
        bars = self._bars = self._bars or _start()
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


def _start() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), "{task.fields[count]}", TimeElapsedColumn())
    bars = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    bars.start()
    return bars
