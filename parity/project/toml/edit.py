"""Edits a TOML file, and keeps its comments, order and line ends."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, MutableMapping, MutableSequence
from contextlib import contextmanager, suppress
from datetime import date
from difflib import SequenceMatcher
from typing import Any

import msgspec
import rtoml

from parity.errors import ParityError
from parity.model.base import FORMAT, Stored
from parity.project.toml.file import TomlFile
from parity.project.toml.sections import TomlSection, key_text, split, table_text, value_text, with_key

# Git cannot merge two additions at the same line, so each future entry has a placeholder line to replace.
_PLACEHOLDER = "# ({} goes here)\n"
PLACEHOLDER_LINE = re.compile(r"^# \((\w+)\.(\S+) goes here\)\n", re.M)
_LINE = re.compile(r"(?!\Z)([^\r\n]*)(\r\n?|\n|\Z)")


class TomlEditor:
    def __init__(self, file: TomlFile) -> None:
        self._file = file
        file.data()  # Raises, with the line number, if the TOML is not valid.
        text = file.text if file.text.strip() else f"format = {FORMAT}"
        self._unedited = text.removesuffix("\n") + "\n"
        self._sections = split(self._unedited)
        self._top = self._sections[0]
        # The sections, by the first two names of their key.
        self._tables: dict[tuple[str, ...], list[TomlSection]] = defaultdict(list)
        self._placeholders: dict[tuple[str, ...], TomlSection] = {}
        for section in self._sections:
            if section.key:
                self._tables[section.key[:2]].append(section)
            elif placeholder := PLACEHOLDER_LINE.fullmatch(section.text):
                self._placeholders[placeholder.groups()] = section

    def set(self, key: str, value: object) -> None:
        """Sets a key at the top of the file. None removes it."""
        for name in [name for name in self._tables if name[0] == key]:
            self._drop(self._tables.pop(name))
        with self._editing([self._top]) as document:
            if value is None:
                document.pop(key, None)
            else:
                _fill(document, {key: _values(value)})

    def put(self, table: str, name: str, record: Stored | dict[str, Any]) -> None:
        """Makes `[table.name]` hold the record. Keys that stay keep their place and their comments."""
        values, sections = _values(record), self._sections_of(table, name)
        if not sections and self._is_inline(table):
            with self._editing([self._top]) as document:
                _fill(document[table], {name: values})
        elif not sections:
            section = self._placeholders.pop((table, name), None) or self._insert(len(self._sections))
            section.key, section.text = (table, name), table_text(f"[{key_text(table, name)}]", values)
            self._tables[table, name] = [section]
        elif changed := _changed_keys(rtoml.loads("".join(item.text for item in sections))[table][name], record):
            with self._editing(sections) as document:
                for key in changed - values.keys():
                    document[table][name].pop(key, None)
                _fill(document[table][name], {key: value for key, value in values.items() if key in changed})

    def remove(self, table: str, name: str) -> None:
        """Removes `[table.name]` or its placeholder, if there is one. The comments around it stay."""
        if placeholder := self._placeholders.pop((table, name), None):
            self._drop([placeholder])
        self._drop(self._tables.pop((table, name), []))
        if sections := self._sections_of(table, name):
            with self._editing(sections) as document:
                del document[table][name]

    def rename(self, table: str, old: str, new: str) -> None:
        """Renames `[table.old]` or its placeholder, if there is one, without moving it. The new name must be free."""
        self.remove(table, new)
        if placeholder := self._placeholders.pop((table, old), None):
            placeholder.text, self._placeholders[table, new] = _PLACEHOLDER.format(f"{table}.{new}"), placeholder
        self._tables[table, new] = self._tables.pop((table, old), [])
        for section in self._tables[table, new]:
            section.key = (table, new, *(section.key or ())[2:])
            section.text = with_key(section, section.key)
        if sections := self._sections_of(table, old):
            values = rtoml.loads(sections[0].text)[table][old]
            self.remove(table, old)
            self.put(table, new, values)

    def reserve(self, table: str, names: Iterable[str]) -> None:
        """Adds a placeholder for each of these entries that the file lacks, and removes the table's others."""
        present = rtoml.loads(self.result().text).get(table, {})
        wanted = {} if self._is_inline(table) else {(table, name): None for name in names if name not in present}
        unwanted = [key for key in self._placeholders if key[0] == table and key not in wanted]
        self._drop([self._placeholders.pop(key) for key in unwanted])
        for key in (key for key in wanted if key not in self._placeholders):
            self._placeholders[key] = self._insert(len(self._sections), _PLACEHOLDER.format(".".join(key)))

    def append(self, key: str, record: Stored | dict[str, Any]) -> None:
        if key in rtoml.loads(self._top.text):
            with self._editing([self._top]) as document:
                document[key].append(_item(_values(record)))
            return
        others = [section for section in self._sections if section.key and section.key[0] == key]
        section = self._insert(self._sections.index(others[-1] if others else self._top) + 1)
        section.key, section.text = (key,), table_text(f"[[{key}]]", _values(record))
        self._tables[key,].append(section)

    def update(self, key: str, position: int, record: Stored) -> None:
        tables = self._tables[key,]
        with self._editing([tables[position] if tables else self._top]) as document:
            _fill(document[key][0 if tables else position], _values(record))

    def result(self) -> TomlFile:
        text = "".join(section.text for section in self._sections)
        # A new file gets its first line even without an edit.
        is_unedited = text == self._unedited and self._file.original
        return self._file if is_unedited else TomlFile(self._file.name, text, self._file.original)

    def _sections_of(self, table: str, name: str) -> list[TomlSection]:
        """Returns where an entry is defined: in its own sections, in `[table]`, or at the top of the file."""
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
    def _editing(self, sections: list[TomlSection]) -> Iterator[Any]:
        """Yields the sections as one tomlkit document, and then stores its edited text in the first section."""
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


def as_saved(file: TomlFile) -> str:
    """Returns the text to write. It has the file's byte order mark, and each line that stays has its own line end."""
    mark = "\ufeff" if file.original.startswith("\ufeff") else ""
    old, new = (_LINE.findall(text) for text in (file.original.removeprefix(mark), file.text))
    usual = Counter(end for _, end in old if end).most_common(1) or [("\n", 0)]
    ends = [end and usual[0][0] for _, end in new]
    if any(end != usual[0][0] for _, end in old):
        matcher = SequenceMatcher(None, [line for line, _ in old], [line for line, _ in new], autojunk=False)
        for start, target, size in matcher.get_matching_blocks():
            for position, (_, end) in enumerate(old[start : start + size], target):
                ends[position] = end if end or position == len(new) - 1 else usual[0][0]
    return mark + "".join(line + end for (line, _), end in zip(new, ends, strict=True))


def _changed_keys(written: dict[str, Any], record: Stored | dict[str, Any]) -> set[str]:
    """Compares by meaning, so that a default which the user wrote out, with its comment, is no change."""
    values = _values(record)
    keys: set[str] = written.keys() | values.keys()
    if isinstance(record, Stored):
        with suppress(msgspec.ValidationError):
            before = msgspec.convert(written, type(record))
            return {key for key in keys if getattr(before, key) != getattr(record, key)}
    return {key for key in keys if written.get(key) != values.get(key)}


def _values(record: object) -> Any:
    return msgspec.to_builtins(record, builtin_types=[date])


def _item(value: Any) -> Any:
    import tomlkit

    return tomlkit.value(value_text(value))


def _fill(table: MutableMapping[str, Any], values: dict[str, Any]) -> None:
    """Changes lists and tables in place, so that the comments inside them stay."""
    from tomlkit.items import AoT, Array, InlineTable

    for key, value in values.items():
        item = _item(value)
        old: Any = table.get(key)
        if old == item.unwrap():
            continue
        is_table = isinstance(old, dict) and not isinstance(old, InlineTable)
        are_lists = isinstance(old, Array) and isinstance(item, Array)
        if are_lists and ("#" in old.as_string() or any(kept in item for kept in old)):
            _fill_list(old, list(item))
        elif is_table and isinstance(value, dict) and value:
            _fill(old, value)
            for name in old.keys() - value.keys():
                del table[key][name]
        else:
            if is_table or isinstance(old, AoT):
                del table[key]
            table[key] = item


def _fill_list(old: MutableSequence[Any], items: list[Any]) -> None:
    for position, item in enumerate(items):
        if item not in old[position:]:
            old.insert(position, item)
        while old[position] != item:
            del old[position]
    del old[len(items) :]
