"""Changes to a TOML file that keep its comments, order and line ends."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, MutableMapping
from contextlib import contextmanager
from datetime import date
from typing import Any

import msgspec
import rtoml

from parity.errors import ParityError
from parity.model.base import FORMAT, Stored
from parity.project.toml.file import TomlFile
from parity.project.toml.sections import TomlSection, key_text, split, table_text, value_text, with_key

# Git cannot merge two additions at one place, so an entry that is yet to come has a line of its own to replace.
_PLACE = "# ({} goes here)\n"
_PLACES = re.compile(r"^# \((\w+)\.(\S+) goes here\)\n", re.M)


class TomlEditor:
    def __init__(self, file: TomlFile) -> None:
        self._file = file
        file.data()  # Raises, with the line, unless it is valid.
        text = file.text if file.text.strip() else f"format = {FORMAT}"
        self._sections = split(text.removesuffix("\n") + "\n")
        self._top = self._sections[0]
        # By the first two names of their key.
        self._tables: dict[tuple[str, ...], list[TomlSection]] = defaultdict(list)
        self._places: dict[tuple[str, ...], TomlSection] = {}
        for section in self._sections:
            if section.key:
                self._tables[section.key[:2]].append(section)
            elif place := _PLACES.fullmatch(section.text):
                self._places[place.groups()] = section

    def set(self, key: str, value: object) -> None:
        """Sets a key at the top of the file. None removes it."""
        for name in [name for name in self._tables if name[0] == key]:
            self._drop(self._tables.pop(name))
        with self._opened([self._top]) as document:
            if value is None:
                document.pop(key, None)
            else:
                _fill(document, {key: msgspec.to_builtins(value, builtin_types=[date])})

    def put(self, table: str, name: str, record: Stored | dict[str, Any]) -> None:
        """Makes `[table.name]` hold the record. Keys that stay keep their place and their comments."""
        values, sections = _values(record), self._holders(table, name)
        if not sections and self._is_inline(table):
            with self._opened([self._top]) as document:
                _fill(document[table], {name: values})
        elif not sections:
            section = self._places.pop((table, name), None) or self._insert(len(self._sections))
            section.key, section.text = (table, name), table_text(f"[{key_text(table, name)}]", values)
            self._tables[table, name] = [section]
        elif rtoml.loads("".join(section.text for section in sections))[table][name] != values:
            with self._opened(sections) as document:
                for key in [key for key in document[table][name] if key not in values]:
                    del document[table][name][key]
                _fill(document[table][name], values)

    def remove(self, table: str, name: str) -> None:
        """Removes `[table.name]`, or its place, if it is there. The comments around it stay."""
        if place := self._places.pop((table, name), None):
            self._drop([place])
        self._drop(self._tables.pop((table, name), []))
        if sections := self._holders(table, name):
            with self._opened(sections) as document:
                del document[table][name]

    def rename(self, table: str, old: str, new: str) -> None:
        """Renames `[table.old]`, or its place, where it stands, if it is there. The new name must be free."""
        self.remove(table, new)
        if place := self._places.pop((table, old), None):
            place.text, self._places[table, new] = _PLACE.format(f"{table}.{new}"), place
        self._tables[table, new] = self._tables.pop((table, old), [])
        for section in self._tables[table, new]:
            section.key = (table, new, *(section.key or ())[2:])
            section.text = with_key(section, section.key)
        if sections := self._holders(table, old):
            values = rtoml.loads(sections[0].text)[table][old]
            self.remove(table, old)
            self.put(table, new, values)

    def reserve(self, table: str, names: Iterable[str]) -> None:
        """Keeps a place for each of these entries that the file lacks, and for no other."""
        present = rtoml.loads(self.result().text).get(table, {})
        wanted = {} if self._is_inline(table) else {(table, name): None for name in names if name not in present}
        self._drop([self._places.pop(key) for key in list(self._places) if key[0] == table and key not in wanted])
        for key in (key for key in wanted if key not in self._places):
            self._places[key] = self._insert(len(self._sections), _PLACE.format(".".join(key)))

    def append(self, key: str, record: Stored | dict[str, Any]) -> None:
        if key in rtoml.loads(self._top.text):
            with self._opened([self._top]) as document:
                document[key].append(_item(_values(record)))
            return
        others = [section for section in self._sections if section.key and section.key[0] == key]
        section = self._insert(self._sections.index(others[-1] if others else self._top) + 1)
        section.key, section.text = (key,), table_text(f"[[{key}]]", _values(record))
        self._tables[key,].append(section)

    def update(self, key: str, position: int, record: Stored) -> None:
        tables = self._tables[key,]
        with self._opened([tables[position] if tables else self._top]) as document:
            _fill(document[key][0 if tables else position], _values(record))

    def result(self) -> TomlFile:
        text = "".join(section.text for section in self._sections)
        return TomlFile(self._file.name, text, self._file.encoding, self._file.newline)

    def _holders(self, table: str, name: str) -> list[TomlSection]:
        """An entry has sections of its own, or is a key of `[table]` or of the top of the file."""
        shared = (self._top, *self._tables[table,])
        found = [item for item in shared if table in item.text and name in rtoml.loads(item.text).get(table, {})]
        return found + self._tables[table, name]

    def _is_inline(self, table: str) -> bool:
        return bool(re.search(rf"^[ \t]*[\"']?{table}[\"']?[ \t]*=", self._top.text, re.M))

    def _insert(self, position: int, text: str = "") -> TomlSection:
        section = TomlSection(None, text)
        blank = [] if self._sections[position - 1].text == "\n" else [TomlSection(None, "\n")]
        self._sections[position:position] = [*blank, section]
        return section

    def _drop(self, sections: list[TomlSection]) -> None:
        for section in sections:
            position = self._sections.index(section)
            del self._sections[position - (self._sections[position - 1].text == "\n") : position + 1]

    @contextmanager
    def _opened(self, sections: list[TomlSection]) -> Iterator[Any]:
        """The sections as one document, whose text then takes the place of the first."""
        import tomlkit

        try:
            document = tomlkit.parse("".join(section.text for section in sections))
        except tomlkit.exceptions.ParseError as error:
            line = self.result().text.partition(sections[0].text)[0].count("\n") + error.line
            message = f"this file cannot be edited: {error}"
            raise ParityError(message, file=self._file.name, line=line, hint="retype this line") from None
        yield document
        sections[0].text = document.as_string()
        for section in sections[1:]:
            section.text = ""


def is_place(line: str) -> bool:
    return bool(_PLACES.fullmatch(line))


def as_saved(file: TomlFile) -> str:
    """The text to write, as UTF-8, with the file's own line ends and BOM."""
    text = file.text.replace("\n", file.newline)
    return f"\ufeff{text}" if file.encoding == "utf-8-sig" else text


def _values(record: Stored | dict[str, Any]) -> dict[str, Any]:
    values: dict[str, Any] = msgspec.to_builtins(record, builtin_types=[date])
    return values


def _item(value: Any) -> Any:
    import tomlkit

    return tomlkit.value(value_text(value))


def _fill(table: MutableMapping[str, Any], values: dict[str, Any]) -> None:
    from tomlkit.items import AoT, Table

    for key, value in values.items():
        item = _item(value)
        if key not in table or table[key] != item.unwrap():
            if isinstance(table.get(key), AoT | Table):
                del table[key]
            table[key] = item
