"""Builds a block from plain text: a paragraph, a heading, code or a table row."""

from collections.abc import Iterable

from parity.documents.page import Block
from parity.documents.sentences import split_sentences, tidy, tidy_lines

_CLOSERS = {"/*": "*/", "{/*": "*/", "<!--": "-->"}
# Limited because every passage under a heading repeats it.
_LONGEST_HEADING = 500


def mark_commented(code: str) -> str:
    """Repeats a block comment's opener on the lines inside it, so that commenting a line out changes that line."""
    if "/*" not in code and "<!--" not in code:
        return code
    lines = code.split("\n")
    opener, start = "", 0
    for number, line in enumerate(lines):
        # The opener must be a whole word, since `/*.log` and `/**/tmp` are globs.
        first = "".join(line.split()[:1])
        if not opener and first in _CLOSERS:
            opener, start = first, number
        if opener and _CLOSERS[opener] in line:
            for inner in range(start + 1, number):
                # A leading asterisk already marks the line as a comment.
                if lines[inner].strip()[:1] not in ("", "*"):
                    lines[inner] = f"{opener} {lines[inner]}"
            opener = ""
    return "\n".join(lines)


def prose(text: str) -> Block:
    return Block("prose", tuple(split_sentences(tidy(text))))


def heading(text: str, level: int) -> Block:
    return Block("heading", tidy_lines([text]), min(level, 6)) if len(text) <= _LONGEST_HEADING else prose(text)


def code(text: str) -> Block:
    return Block("code", tidy_lines(mark_commented(text).split("\n")))


def aside(lines: Iterable[str]) -> Block:
    """Text such as a picture's description, which is searched but cannot be cited."""
    return Block("program", tidy_lines(lines))


def row(cells: Iterable[str]) -> Block:
    text = " | ".join(cells)
    return Block("row", tidy_lines([text]) if text.strip(" |") else ())
