"""Finds the visible text in the JavaScript of an MDX page, without running or fully parsing it."""

import re

from parity.documents.symbols import CROSS, TICK

_STRING = r""""(?<!\\")(?:[^"\\\n]|\\.)*+"|'(?<![\w\\]')(?:[^'\\\n]|\\.)*+'|`(?<!\\`)(?:[^`\\]|\\.)*+`"""
_BRACES = re.compile(rf"{_STRING}|[{{}}]", re.S)
_DATA = re.compile(
    rf"""(?:["']?\b(\w++)["']?\s*+[:=]\s*+)?({_STRING})|(?<!=)>([^<>{{}}]++)(?=<)|([{{}}])|:\s*+(true|false)\b""", re.S
)
_HIDDEN_ATTRIBUTE = re.compile(
    r"(?:.*(?:href|src|url|icon|image|color|style|class|classname|width|height|[a-z]id)|id|d|points|viewbox|variant"
    r"|group|rel|target|allow|fill|stroke.*|data-.*|aria-.*|illustration|loading|align|cols|poster|alt|size)",
    re.I,
)
_CLOSER = re.compile(r"^(?:[\])}`].*+(?<![\[({,])$|## )", re.M)
_STATEMENT_END = re.compile(r"(?<!\s);[ \t]*+\n(?=[^\s\])}])(?!export |import |const |let |return )")


def is_hidden_attribute(name: str) -> bool:
    """Whether an attribute or property of this name is not shown to the reader as words."""
    return bool(_HIDDEN_ATTRIBUTE.fullmatch(name))


def expression_end(source: str, start: int) -> int:
    """The position after the brace that closes the one at `start`, or -1."""
    depth = 0
    for token in _BRACES.finditer(source, start):
        depth += (token[0] == "{") - (token[0] == "}")
        if not depth:
            return token.end()
    return -1


def statement_end(source: str, start: int) -> tuple[int, int]:
    """The end of an `import` or `export` block, and the position up to which the search scanned.

    The block ends at a blank line, unless brackets are still open there.
    """
    blank = source.find("\n\n", start)
    if blank < 0:
        blank = len(source)
    head = re.sub(_STRING, "", source[start:blank])
    if sum(map(head.count, "([{")) <= sum(map(head.count, ")]}")):
        closer = _STATEMENT_END.search(source, start, blank)
        return closer.end() if closer else blank, blank
    end = _CLOSER.search(source, blank)
    return end.end() if end and end[0] != "## " else blank, end.end() if end else len(source)


def records(script: str) -> list[list[str]]:
    """The shown strings of a script, grouped by the object that holds them."""
    groups: list[list[str]] = [[]]
    for name, string, between_tags, brace, flag in _DATA.findall(script):
        if brace:
            groups.append([])
        elif flag:
            groups[-1].append(TICK if flag == "true" else CROSS)
        elif between_tags.strip():
            groups[-1].append(" ".join(between_tags.split()))
        elif string and not is_hidden_attribute(name):
            groups[-1].append(" ".join(re.sub(r"""\\(["'`\\])""", r"\1", string[1:-1]).replace("\\n", " ").split()))
    return [group for group in groups if any(group)]


def wording(script: str) -> list[str]:
    """The strings of a script that read like sentences."""
    strings = (string for group in records(script) for string in group)
    return [string for string in strings if sum(word.isalpha() for word in string.split()) >= 5]
