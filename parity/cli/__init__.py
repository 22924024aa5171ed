"""The command line: parse, call one action, print. Actions are imported when called, to keep start-up short."""

import atexit
import gc
import os
import signal
import sqlite3
import sys
from contextlib import AbstractContextManager, nullcontext
from io import TextIOWrapper

from parity import progress
from parity.cli import output, verbose
from parity.cli.app import command
from parity.cli.progress_bars import ProgressBars
from parity.errors import ParityError


def main() -> None:
    # Python would spend a fifth of a second, after the last line of output, freeing what the system frees anyway.
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    # So that clean-up runs, and no witness is left behind, when CI cancels a job.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        _require_text(sys.argv[1:])
        _run()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except ParityError as error:
        _fail(error)
    except OSError as error:
        _fail(
            ParityError(
                error.strerror or str(error),
                file=str(error.filename or ""),
                hint="mend that, then run the command again",
            )
        )
    except sqlite3.Error as error:
        _fail(
            ParityError(
                f"the cache is unusable: {error}", file=".parity", hint="delete that folder; it is only a cache"
            )
        )


def _run() -> None:
    bars = ProgressBars()

    def display(label: str) -> AbstractContextManager[progress.Report]:
        if sys.stderr.isatty() and not verbose.is_on():
            return bars.step(label)
        return nullcontext(lambda done, total: None)

    try:
        with progress.shown_by(display):
            command(prog_name="parity")
    finally:
        bars.clear()
        verbose.turn_off()


def _require_text(arguments: list[str]) -> None:
    try:
        "".join(arguments).encode()
    except UnicodeError:
        raise ParityError("an argument is not valid UTF-8", hint="check the terminal's encoding") from None


def _fail(error: ParityError) -> None:
    output.error(error)
    if {"--json", "--format=json"} & set(sys.argv) or "--format json" in " ".join(sys.argv):
        output.as_json({"error": output.error_fields(error)})
    sys.exit(2)
