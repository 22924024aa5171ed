"""Runs a program with a time limit, and stops all of its child processes afterwards."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from parity.storage.git import environment_outside_hooks


class _Cancelled(Exception):
    """The command that started the witnesses has ended."""


@dataclass(frozen=True)
class ProcessResult:
    """`status` is None if the program had to be stopped."""

    status: int | None
    output: str

    @property
    def last_line(self) -> str:
        return self.output.strip().rpartition("\n")[2].strip()[:300]


@dataclass(frozen=True)
class Supervisor:
    root: Path
    seconds: float
    cancel: threading.Event = field(default_factory=threading.Event)

    def run(
        self,
        command: str | Sequence[str],
        environment: Mapping[str, str] | None = None,
        progress: Callable[[], int] = int,
    ) -> ProcessResult:
        """Runs a command, in the shell if it is a string. `environment` is added to this process's own.

        The time limit starts again whenever `progress` returns a new number.
        """
        with tempfile.TemporaryFile() as output:
            # A file, not a pipe: a child that outlives its parent could hold a pipe open.
            process = subprocess.Popen(
                command,
                shell=isinstance(command, str),
                cwd=self.root,
                env=environment_outside_hooks() | dict(environment or {}),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
            try:
                status = self._wait(process, progress)
            finally:
                _stop(process)
            output.seek(max(0, output.seek(0, os.SEEK_END) - 4000))
            return ProcessResult(status, output.read().decode(errors="replace"))

    def _wait(self, process: subprocess.Popen[bytes], progress: Callable[[], int]) -> int | None:
        waiter = threading.Thread(target=process.wait, daemon=True)
        waiter.start()
        last_progress, since = progress(), time.monotonic()
        while waiter.is_alive():
            if self.cancel.is_set():
                raise _Cancelled
            if (now := progress()) != last_progress:
                last_progress, since = now, time.monotonic()
            if time.monotonic() - since > self.seconds:
                return None
            waiter.join(0.1)
        return process.returncode


def _stop(process: subprocess.Popen[bytes]) -> None:
    if process.returncode is None:
        import psutil

        # killpg alone would miss children that started a session of their own.
        with suppress(psutil.Error):
            parent = psutil.Process(process.pid)
            for member in (*parent.children(recursive=True), parent):
                with suppress(psutil.Error):
                    member.kill()
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
