"""Splits a TOML file into its tables and formats values, so that an edit parses and changes only one table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

import msgspec
import rtoml

from parity.project.toml.locate import STRING

_TOKEN = re.compile(rf"(?s)\#[^\n]*|{STRING}|[\[\]{{}}\n]")
_HEADER = re.compile(rf"[ \t]*\[\[?((?:{STRING}|[^\]\n])*)\]")
_BARE = re.compile(r"[A-Za-z0-9_-]+")
_WIDTH = 100
_PRINTS_PER_LINE = 6


@dataclass(eq=False)
class TomlSection:
    """The text from a header to its last value. `key` is () for the top of the file, and None between tables."""

    key: tuple[str, ...] | None
    text: str


def split(text: str) -> list[TomlSection]:
    """Splits valid TOML that ends in a line break. Joining the sections gives the same text again."""
    sections, between = [TomlSection((), "")], list[str]()
    for statement in _statements(text):
        if statement.lstrip()[:1] in ("", "#"):
            between.append(statement)
        elif header := _HEADER.match(statement):
            sections += [*(TomlSection(None, line) for line in between), TomlSection(_key(header[1]), statement)]
            between = []
        else:
            sections[-1].text += "".join(between) + statement
            between = []
    sections += [TomlSection(None, line) for line in between]
    if not sections[0].text:
        # A first key goes below the opening comment, which may name a schema.
        while sections[1:] and sections[1].text.startswith("#"):
            sections[0].text += sections.pop(1).text
    return sections


def _statements(text: str) -> Iterator[str]:
    start = depth = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if token[0] == "\n" and not depth:
            yield text[start : token.end()]
            start = token.end()


def _key(dotted: str) -> tuple[str, ...]:
    names, table = [], rtoml.loads(f"[{dotted}]")
    while table:
        [(name, table)] = table.items()
        names.append(name)
    return tuple(names)


def key_text(*names: str) -> str:
    return ".".join(name if _BARE.fullmatch(name) else value_text(name) for name in names)


def with_key(section: TomlSection, key: tuple[str, ...]) -> str:
    """Returns the section's text with another key in its header."""
    header = _HEADER.match(section.text)
    assert header is not None
    return section.text[: header.start(1)] + key_text(*key) + section.text[header.end(1) :]


def table_text(header: str, values: dict[str, Any]) -> str:
    return "".join([f"{header}\n", *(f"{key_text(key)} = {value_text(value)}\n" for key, value in values.items())])


def value_text(value: Any) -> str:
    """Formats a value. A long list gets one line for each item, or for each few fingerprints."""
    text = _inline(value)
    if len(text) <= _WIDTH or not isinstance(value, list | tuple):
        return text
    step = _PRINTS_PER_LINE if all(isinstance(item, str) and len(item) <= 12 for item in value) else 1
    lines = (", ".join(map(_inline, value[start : start + step])) for start in range(0, len(value), step))
    return "[\n" + "".join(f"    {line},\n" for line in lines) + "]"


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        keys = sorted(value, key=lambda key: key != "page")
        return "{" + ", ".join(f"{key_text(key)} = {_inline(value[key])}" for key in keys) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if isinstance(value, date):
        return value.isoformat()
    # JSON's numbers, booleans and escapes are valid in every version of TOML.
    return msgspec.json.encode(value).decode().replace("\x7f", "\\u007f")
