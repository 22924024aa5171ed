"""Finds and writes Markdown that is not interpreted: escaped text, code and comments."""

import re
from bisect import bisect_right
from typing import Literal, NamedTuple

_SPECIAL = re.compile(r"[\\`*\[\]<~|]|&(?=#?\w+;)|\{(?=[%/#])|(?<![^\W_])_|_(?![^\W_])")
_OPENS_BLOCK = re.compile(r"^(?:\d+(?=[.)] )|(?=[#>+=:!?-]))")
_OPENER = re.compile(
    r"^[ \t>]*+(?:(?:[-*+]|\d++[.)])[ \t]++)?(?P<marks>`{3,}+(?![^`\n]*`)|~{3,}+)(?P<info>.*)"
    r"|\\.|(?P<ticks>`++)|<!--|\{/\*|\{%-? ?(?:raw|comment) ?-?%\}|<(?:pre|code)(?=[\s>])",
    re.M,
)
_CLOSERS = {"<!--": "-->", "{/*": "*/}", "<pre": "</pre>", "<code": "</code>"}
_ENDS_SPAN = re.compile(r"`+|\n[ \t]*+\n|\n[ \t>]*+```")
_FENCE_LINE = re.compile(r"^[ \t>]*+(`{3,}+|~{3,}+)[ \t]*$", re.M)
_LONGEST_SPAN = 2000


def escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def as_paragraph(line: str) -> str:
    """Keeps a line from opening a list, a heading or any other block."""
    return _OPENS_BLOCK.sub(lambda match: match[0] + "\\", line, count=1)


def uncitable(text: str) -> str:
    """Writes words as a picture's description, which is searched, but is no part of a sentence and cannot be cited."""
    # The word joiner stops the `!` from being escaped at the start of a paragraph.
    return f"\u2060![{escape(' '.join(text.split()))}]()" if text.strip() else ""


class Sample(NamedTuple):
    kind: Literal["fence", "inline"]
    start: int
    end: int
    info: str = ""


def fence_end(source: str, marks: str, start: int) -> tuple[int, int]:
    """The span of the line that closes a fence. One that is never closed runs to the end."""
    closer = next((line for line in _FENCE_LINE.finditer(source, start) if line[1].startswith(marks)), None)
    return closer.span() if closer else (len(source), len(source))


def span_end(source: str, ticks: str, start: int) -> int:
    """The position after the backticks that close a code span, or -1."""
    for stop in _ENDS_SPAN.finditer(source, start, start + _LONGEST_SPAN + len(ticks) + 1):
        if stop[0] == ticks:
            return stop.end()
        if stop[0][0] == "\n":
            break
    return -1


def fenced(code: str) -> str:
    fence = "`" * max(3, longest_ticks(code) + 1)
    return f"{fence}\n{code}\n{fence}"


def longest_ticks(code: str) -> int:
    return max(map(len, re.findall("`+", code)), default=0)


class Samples:
    """The code blocks, code spans and comments of a page."""

    def __init__(self, source: str) -> None:
        self.all: list[Sample] = []
        absent: set[str] = set()
        position = 0
        while opener := _OPENER.search(source, position):
            position, end = opener.end(), -1
            if opener["marks"]:
                end = fence_end(source, opener["marks"], position)[1]
            elif opener["ticks"]:
                end = span_end(source, opener["ticks"], position)
            elif opener[0][0] != "\\":
                closer = _CLOSERS.get(opener[0]) or "end" + opener[0].strip("{%- }")
                end = -1 if closer in absent else source.find(closer, position)
                if end < 0:
                    absent.add(closer)
            if end >= 0:
                kind: Literal["fence", "inline"] = "fence" if opener["marks"] else "inline"
                self.all.append(Sample(kind, opener.start(), end, (opener["info"] or "").strip()))
                position = end

    def around(self, position: int) -> Sample | None:
        """The sample that starts before this position and contains it."""
        at = bisect_right(self.all, position - 1, key=lambda sample: sample.start) - 1
        return self.all[at] if at >= 0 and position < self.all[at].end else None
