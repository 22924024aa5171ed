"""Finds the line number of a TOML key, which neither rtoml nor tomlkit keeps."""

import re
from collections import Counter
from functools import lru_cache

from parity.model.findings import KeyPath

STRING = r'''"""(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*\''''
_TOKEN = rf"(?s)\#[^\n]*|{STRING}|[\w-]+|[\[\]{{}}=,\n]"


def line_of(text: str, key: KeyPath) -> int:
    """Returns the line of a key or, if it is missing, of the nearest table that would contain it."""
    lines = _lines(text)
    return next((lines[key[:end]] for end in range(len(key), 0, -1) if key[:end] in lines), 1)


@lru_cache(maxsize=32)
def _lines(text: str) -> dict[KeyPath, int]:
    lines: dict[KeyPath, int] = {}
    arrays: Counter[KeyPath] = Counter()
    table: KeyPath = ()
    value: KeyPath | None = None  # The key whose value is being read.
    opened: list[tuple[str, KeyPath]] = []  # Inline arrays, with their current item, and inline tables.
    names: list[str] = []
    line, brackets = 1, 0

    def note(key: KeyPath) -> KeyPath:
        for end in range(1, len(key) + 1):
            lines.setdefault(key[:end], line)
        return key

    for token in re.findall(_TOKEN, text):
        if token == "\n" and not opened:
            value, names, brackets = None, [], 0
        elif token[0] in "#\n":
            pass
        elif token in "]}" and opened:
            value = opened.pop()[1]
        elif token == "," and opened:
            bracket, key = opened.pop()
            item = key[-1]
            opened.append((bracket, (*key[:-1], item + 1) if bracket == "[" and isinstance(item, int) else key))
            value = opened[-1][1] if bracket == "[" else None
        elif value is not None:
            note(value)
            if token in "[{":
                opened.append((token, (*value, 0) if token == "[" else value))
                value = opened[-1][1] if token == "[" else None
        elif token == "=":
            value, names = note((*(opened[-1][1] if opened else table), *names)), []
        elif token == "[":
            brackets += 1
        elif token == "]" and names:
            table, names = tuple(names), []
            if brackets == 2:
                arrays[table] += 1
                table = (*table, arrays[table] - 1)
            note(table)
        else:
            names.append(token.strip("\"'"))
        line += token.count("\n")
    return lines
