"""The command line. Each command parses its arguments, calls one action and prints the result."""

import atexit
import gc
import os
import signal
import sqlite3
import sys
from io import TextIOWrapper

from parity.cli import activity, output
from parity.cli.app import command
from parity.errors import ParityError


def main() -> None:
    # Skips the garbage collection at exit, which takes about 0.2 s and frees only what the system frees anyway.
    atexit.register(gc.freeze)
    # Imports and parsing make many objects and little garbage, so frequent collections are wasted.
    gc.set_threshold(20_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    # When CI cancels a job, clean-up must still run, so that no witness process is left behind.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        _require_utf8(sys.argv[1:])
        with activity.shown():
            command(prog_name="parity")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except ParityError as error:
        _fail(error)
    except OSError as error:
        cause, file = error.strerror or str(error), str(error.filename or "")
        _fail(ParityError(cause, file=file, hint="fix that, then run the command again"))
    except MemoryError:
        _fail(ParityError("the machine has too little memory", hint="exclude the peer's largest pages, or add memory"))
    except sqlite3.Error as error:
        hint = "delete that folder; it is only a cache"
        _fail(ParityError(f"the cache is unusable: {error}", file=".parity", hint=hint))


def _require_utf8(arguments: list[str]) -> None:
    try:
        "".join(arguments).encode()
    except UnicodeError:
        raise ParityError("an argument is not valid UTF-8", hint="check the terminal's encoding") from None


def _fail(error: ParityError) -> None:
    output.error(error)
    if {"--json", "--format=json"} & set(sys.argv) or "--format json" in " ".join(sys.argv):
        output.as_json({"error": output.error_fields(error)})
    sys.exit(2)
