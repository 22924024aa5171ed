"""Changes to a TOML file that keep its comments, order and line ends."""

import re
from collections.abc import MutableMapping
from datetime import date
from typing import Any

import msgspec
import tomlkit
from tomlkit.exceptions import ParseError
from tomlkit.items import InlineTable, Item

from parity.errors import ParityError
from parity.model.base import FORMAT, Stored
from parity.project.toml_file import TomlFile

_WIDTH = 100
_PRINTS_PER_LINE = 6


class Editor:
    def __init__(self, file: TomlFile) -> None:
        self._file = file
        try:
            self._document = tomlkit.parse(file.text)
        except ParseError as error:
            raise ParityError(
                f"this file cannot be edited: {error}", file=file.name, line=error.line, hint="retype this line"
            ) from None
        self._tabled: set[str] = set()
        if not file.text.strip():
            self._document["format"] = FORMAT

    def set(self, key: str, value: object) -> None:
        self._document[key] = _item(value)

    def put(self, table: str, name: str, record: Stored) -> None:
        """Makes `[table.name]` hold the record. Keys that stay keep their place and their comments."""
        if table not in self._document:
            self._document[table] = tomlkit.table(is_super_table=True)
        elif table not in self._tabled and re.search(rf"^[ \t]*{table}[ \t]*\.", self._file.text, re.M):
            # tomlkit misplaces a table that is added among dotted keys, so they become tables first.
            self._document[table] = self._document.pop(table).unwrap()
        self._tabled.add(table)
        parent: Any = self._document[table]
        values = _values(record)
        if name not in parent:
            parent[name] = _fill(tomlkit.inline_table() if isinstance(parent, InlineTable) else tomlkit.table(), values)
            return
        for key in [key for key in parent[name] if key not in values]:
            del parent[name][key]
        _fill(parent[name], values)

    def append(self, key: str, record: Stored) -> None:
        if key not in self._document:
            if not self._document.as_string().endswith("\n\n"):
                self._document.add(tomlkit.nl())
            self._document[key] = tomlkit.aot()
        items: Any = self._document[key]
        items.append(
            _fill(tomlkit.table() if isinstance(items, tomlkit.items.AoT) else tomlkit.inline_table(), _values(record))
        )

    def update(self, key: str, position: int, record: Stored) -> None:
        items: Any = self._document[key]
        _fill(items[position], _values(record))

    def result(self) -> TomlFile:
        return TomlFile(self._file.name, self._document.as_string(), self._file.encoding, self._file.newline)


def as_saved(file: TomlFile) -> str:
    """The text to write, as UTF-8, with the file's own line ends and BOM."""
    text = file.text.replace("\n", file.newline)
    return f"\ufeff{text}" if file.encoding == "utf-8-sig" else text


def _values(record: Stored) -> dict[str, Any]:
    values: dict[str, Any] = msgspec.to_builtins(record, builtin_types=[date])
    return values


def _fill(table: MutableMapping[str, Any], values: dict[str, Any]) -> Any:
    for key, value in values.items():
        item = _item(value)
        if key not in table or table[key] != item.unwrap():
            if isinstance(table.get(key), tomlkit.items.AoT):
                del table[key]
            table[key] = item
    return table


def _item(value: Any) -> Item:
    if isinstance(value, str):
        return _string(value)
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        for key in sorted(value, key=lambda key: key != "page"):
            table[key] = _array(value[key]) if isinstance(value[key], list | tuple) else _item(value[key])
        return table
    if not isinstance(value, list | tuple):
        item: Item = tomlkit.item(value)
        return item
    array = _array(value)
    if len(array.as_string()) <= _WIDTH:
        return array
    if not all(isinstance(entry, str) and len(entry) <= 12 for entry in value):
        return array.multiline(True)
    array = tomlkit.array()
    for start in range(0, len(value), _PRINTS_PER_LINE):
        array.add_line(*map(_string, value[start : start + _PRINTS_PER_LINE]))
    array.add_line(indent="")
    return array


def _array(values: list[Any] | tuple[Any, ...]) -> tomlkit.items.Array:
    array = tomlkit.array()
    for value in values:
        array.append(_item(value))
    return array


def _string(text: str) -> Item:
    # tomlkit writes ESC as `\e`, which TOML 1.0 lacks. JSON's escapes are valid in every version.
    return tomlkit.value(msgspec.json.encode(text).decode().replace("\x7f", "\\u007f"))
