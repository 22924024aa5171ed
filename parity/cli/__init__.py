"""The command line: parse, call one action, print. Actions are imported when called, to keep start-up short."""

import atexit
import gc
import os
import signal
import sqlite3
import sys
from io import TextIOWrapper

from parity.cli import output
from parity.cli.app import only
from parity.errors import ParityError


def main() -> None:
    # A command makes many objects and few cycles; look for them seldom, and not on the way out.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    # So that clean-up runs, and no witness is left behind, when CI cancels a job.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        _require_text(sys.argv[1:])
        only(sys.argv[1:2])(prog_name="parity")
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
