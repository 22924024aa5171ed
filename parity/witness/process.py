"""Runs a program that may hang, and leaves none of its children behind."""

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

from parity.storage.git import outside_hooks


class Cancelled(Exception):
    pass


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
        """The time limit starts again whenever `progress` gives a new number. A string runs in the shell.

        `environment` is added to that of this process.
        """
        with tempfile.TemporaryFile() as output:
            # A file, not a pipe: a child that outlives its parent could hold a pipe open.
            process = subprocess.Popen(
                command,
                shell=isinstance(command, str),
                cwd=self.root,
                env=outside_hooks() | dict(environment or {}),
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
        mark, since = progress(), time.monotonic()
        while waiter.is_alive():
            if self.cancel.is_set():
                raise Cancelled
            if (now := progress()) != mark:
                mark, since = now, time.monotonic()
            if time.monotonic() - since > self.seconds:
                return None
            waiter.join(0.1)
        return process.returncode


def _stop(process: subprocess.Popen[bytes]) -> None:
    if process.returncode is None:
        import psutil

        # Children in a session of their own are out of the group's reach.
        with suppress(psutil.Error):
            parent = psutil.Process(process.pid)
            for member in (*parent.children(recursive=True), parent):
                with suppress(psutil.Error):
                    member.kill()
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
