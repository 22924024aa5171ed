"""Prints results to stdout and messages to stderr. It escapes all text, so a peer's docs cannot control a terminal."""

import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TextIO, TypeVar

from parity.errors import ParityError
from parity.escaping import one_line, printable

_ANSI_CODES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "blue": "34", "match": "1;33"}
# Text that a CI runner would execute as a command: `::error::`, `##[error]` or `##vso[`.
_CI_COMMAND = re.compile(r"^[^\S\n]*(?=::[\w-]+(?: .*)?::)|##(?:vso)?(?=\[)", re.M)
_T = TypeVar("_T")


class StyledText(NamedTuple):
    text: str
    style: str


Line = str | StyledText | list[str | StyledText]


def has_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def say(lines: Iterable[Line], stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    colour = has_colour(stream)
    for line in lines:
        text = "".join(_with_style(piece, colour) for piece in (line if isinstance(line, list) else [line]))
        # The backslash keeps a CI runner from executing the text.
        stream.write(_CI_COMMAND.sub(r"\g<0>\\", text) + "\n")
    stream.flush()


def _as_styled(piece: str | StyledText) -> StyledText:
    return piece if isinstance(piece, StyledText) else StyledText(piece, "")


def _with_style(piece: str | StyledText, colour: bool) -> str:
    text, style = _as_styled(piece)
    return f"\x1b[{_ANSI_CODES[style]}m{printable(text)}\x1b[0m" if colour and style else printable(text)


def tell(label: str, messages: Iterable[str]) -> None:
    """Prints each message to stderr, after its label."""
    style = {"error": "red", "warning": "yellow"}.get(label, "dim")
    say(([StyledText(f"{label}: ", style), message] for message in messages), sys.stderr)


def error(problem: ParityError) -> None:
    tell("error", [str(problem)])


def error_fields(problem: ParityError) -> dict[str, Any]:
    return {
        "message": printable(problem.message),
        "file": printable(problem.file),
        "line": problem.line,
        "next": printable(problem.hint),
    }


def as_json(value: object) -> None:
    import json

    import msgspec

    from parity.model.base import SCHEMA

    # ASCII, so that it is valid whatever the encoding of stdout, and harmless on a terminal.
    text = json.dumps({"schema": SCHEMA, **msgspec.to_builtins(value)})
    print(_CI_COMMAND.sub(lambda found: found[0].replace("#", "\\u0023"), text), flush=True)


def report(value: object, lines: Iterable[Line], json: bool) -> None:
    """Prints a command's result: `value` as JSON, or else `lines`."""
    if json:
        as_json(value)
    else:
        say(lines)


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") - bool(unicodedata.combining(c)) for c in text)


def columns(rows: Sequence[Sequence[str | StyledText]]) -> Iterator[Line]:
    """A table whose first row is its header."""
    cells = [[StyledText(one_line(text), style) for text, style in map(_as_styled, row)] for row in rows]
    widths = [max(_width(cell.text) for cell in column) for column in zip(*cells, strict=True)]
    for number, row in enumerate(cells):
        padded = [cell.text + " " * (width + 2 - _width(cell.text)) for cell, width in zip(row, widths, strict=True)]
        yield [
            StyledText(text, cell.style if number else "bold")
            for text, cell in zip([*padded[:-1], row[-1].text], row, strict=True)
        ]


def limited(
    items: Sequence[_T],
    limit: int | None,
    lines: Callable[[_T], Iterable[Line]],
    rest: str = "--all lists them",
    *,
    indent: int = 2,
) -> Iterator[Line]:
    """The lines of the first `limit` items, then a count of the others with the hint `rest`. None means no limit."""
    for item in items[:limit]:
        yield from lines(item)
    if limit is not None and len(items) > limit:
        yield StyledText(f"{' ' * indent}and {len(items) - limit:,} more ({rest})", "dim")


def clipped(text: str, start: int = 0, length: int = 400) -> tuple[str, int]:
    """Cuts a long text to the part around `start`. Also returns the amount to subtract from positions in `text`."""
    if len(text) <= length:
        return text, 0
    begin = text.rfind(" ", 0, start - length // 4) + 1 if start > length // 2 else 0
    opening = "… " if begin else ""
    ending = " …" if begin + length < len(text) else ""
    return f"{opening}{text[begin : begin + length]}{ending}", begin - len(opening)
