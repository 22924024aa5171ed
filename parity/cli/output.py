"""Results go to stdout and messages to stderr. All text passes through here, so none can carry an escape code."""

import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TextIO, TypeVar

from parity.errors import ParityError
from parity.escaping import one_line, printable

_CODES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "blue": "34", "match": "1;33"}
# Where a CI runner would take a line of the log for an order: `::error::` on GitHub, and `##[error]` or `##vso[` too.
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
        text = "".join(_painted(piece, colour) for piece in (line if isinstance(line, list) else [line]))
        stream.write(inert(text) + "\n")
    stream.flush()


def _painted(piece: str | StyledText, colour: bool) -> str:
    text, style = piece if isinstance(piece, StyledText) else (piece, "")
    return f"\x1b[{_CODES[style]}m{printable(text)}\x1b[0m" if colour and style else printable(text)


def inert(text: str) -> str:
    """With a backslash in whatever a CI runner would obey."""
    return _CI_COMMAND.sub(r"\g<0>\\", text)


def commands(lines: Iterable[str]) -> None:
    """Our own orders to the CI runner."""
    for line in lines:
        print(line, flush=True)


def tell(label: str, messages: Iterable[str]) -> None:
    style = {"error": "red", "warning": "yellow"}.get(label, "dim")
    say(([StyledText(f"{label}: ", style), message] for message in messages), sys.stderr)


def error(fault: ParityError) -> None:
    tell("error", [str(fault)])


def error_fields(fault: ParityError) -> dict[str, Any]:
    return {
        "message": printable(fault.message),
        "file": printable(fault.file),
        "line": fault.line,
        "next": printable(fault.hint),
    }


def as_json(value: object) -> None:
    import json

    import msgspec

    from parity.model.base import SCHEMA

    # ASCII, so that it is valid whatever the encoding of stdout, and harmless on a terminal.
    text = json.dumps({"schema": SCHEMA, **msgspec.to_builtins(value)})
    print(_CI_COMMAND.sub(lambda found: found[0].replace("#", "\\u0023"), text), flush=True)


def report(value: _T, lines: Callable[[_T], Iterable[Line]], json: bool) -> None:
    if json:
        as_json(value)
    else:
        say(lines(value))


def _width(text: str) -> int:
    return (
        len(text)
        if text.isascii()
        else sum(1 + (unicodedata.east_asian_width(c) in "WF") - bool(unicodedata.combining(c)) for c in text)
    )


def columns(rows: Sequence[Sequence[str | StyledText]]) -> Iterator[Line]:
    """A table whose first row is its header."""
    cells = [
        [
            StyledText(one_line(cell.text), cell.style)
            if isinstance(cell, StyledText)
            else StyledText(one_line(cell), "")
            for cell in row
        ]
        for row in rows
    ]
    widths = [max(_width(cell.text) for cell in column) for column in zip(*cells, strict=True)]
    for number, row in enumerate(cells):
        padded = [cell.text + " " * (width + 2 - _width(cell.text)) for cell, width in zip(row, widths, strict=True)]
        yield [
            StyledText(text, cell.style if number else "bold")
            for text, cell in zip([*padded[:-1], row[-1].text], row, strict=True)
        ]


def some(
    items: Sequence[_T],
    limit: int | None,
    lines: Callable[[_T], Iterable[Line]],
    rest: str = "--all lists them",
    *,
    indent: int = 2,
) -> Iterator[Line]:
    """The first few items, and where to see the others. With no limit, all."""
    for item in items[:limit]:
        yield from lines(item)
    if limit is not None and len(items) > limit:
        yield StyledText(f"{' ' * indent}and {len(items) - limit:,} more ({rest})", "dim")


def clipped(text: str, start: int = 0, length: int = 400) -> tuple[str, int]:
    """At most a few lines of a long text, from a little before `start`; and how far its characters have moved."""
    if len(text) <= length:
        return text, 0
    begin = text.rfind(" ", 0, start - length // 4) + 1 if start > length // 2 else 0
    opening = "… " if begin else ""
    ending = " …" if begin + length < len(text) else ""
    return f"{opening}{text[begin : begin + length]}{ending}", begin - len(opening)
