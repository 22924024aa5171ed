"""`--verbose`: what the reader and the judge decided, and why, on stderr."""

import logging
from typing import Annotated

from typer import Option

from parity.cli import output
from parity.escaping import one_line

_LOGGER = logging.getLogger("parity")


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        output.tell(record.name.split(".")[1], [one_line(record.getMessage())])


_HANDLER = _Handler()


def is_on() -> bool:
    return _HANDLER in _LOGGER.handlers


def turn_off() -> None:
    _LOGGER.removeHandler(_HANDLER)
    _LOGGER.setLevel(logging.NOTSET)


def _turn_on(wanted: bool) -> None:
    if wanted:
        _LOGGER.addHandler(_HANDLER)
        _LOGGER.setLevel(logging.INFO)


Verbose = Annotated[bool, Option("--verbose", "-v", callback=_turn_on, help="Log what was decided, and why.")]
