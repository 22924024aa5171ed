"""Plain text as a block of each kind."""

from collections.abc import Iterable

from parity.text.comments import mark_commented
from parity.text.page import Block
from parity.text.sentences import split_sentences, tidy, tidy_lines

# Every passage under a heading repeats it.
_LONGEST_HEADING = 500


def prose(text: str) -> Block:
    return Block("prose", tuple(split_sentences(tidy(text))))


def heading(text: str, level: int) -> Block:
    return Block("heading", tidy_lines([text]), min(level, 6)) if len(text) <= _LONGEST_HEADING else prose(text)


def code(text: str) -> Block:
    return Block("code", tidy_lines(mark_commented(text).split("\n")))


def row(cells: Iterable[str]) -> Block:
    text = " | ".join(cells)
    return Block("row", tidy_lines([text]) if text.strip(" |") else ())
