"""Rewrites AsciiDoc's two-line titles in the one-line form. Their underline would otherwise open a block."""

import re

# The underline is kept as a comment, from which `compat` works out what release 1.1 stored.
UNDERLINE = "//underline "
_LEVELS = "=-~^+"
_DELIMITER = re.compile(r"-{4,}+|\.{4,}+|/{4,}+|\+{4,}+|[|,:!]={3,}+|```")
_TITLE = re.compile(r"(?![\s.\[/:|]|[=#*-]++ ).*\w")


def on_one_line(source: str) -> str:
    lines, closer, at = source.split("\n"), "", 0
    while at < len(lines):
        line = lines[at].rstrip()
        if closer:
            closer = "" if line == closer else closer
        elif level := _level(lines, at):
            lines[at : at + 2] = [f"{'=' * level} {line}", UNDERLINE + lines[at + 1]]
        elif _DELIMITER.fullmatch(line) or line.startswith("```"):
            closer = "```" if line[0] == "`" else line
        at += 1
    return "\n".join(lines)


def _level(lines: list[str], at: int) -> int:
    """The level of a title on this line, or 0. As in Asciidoctor, its underline is as long as it is, give or take 1."""
    title, under = lines[at].rstrip(), "".join(lines[at + 1 : at + 2]).rstrip()
    if len(under) < 2 or under.strip(under[0]) or abs(len(title) - len(under)) > 1 or not _TITLE.match(title):
        return 0
    above = lines[at - 1].strip() if at else ""
    return _LEVELS.find(under[0]) + 1 if not above or above.startswith(("[", "//", ":")) or above.endswith("]") else 0
