"""Reads a TOML file into a type. Errors name the line and the likely fix."""

import json
import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import rtoml

from parity.errors import ParityError, suggest
from parity.model.base import FORMAT, Value
from parity.model.findings import KeyPath
from parity.project.toml.locate import line_of
from parity.storage import disk
from parity.storage.git import conflict_line, sides

_T = TypeVar("_T")
_MERGE_HINT = "parity build resolves readings and rows that only one side changed; elsewhere, keep one side"


class TomlFile(Value, frozen=True):
    """`text` has LF line ends. `original` is the text as it was read, with its own line ends and byte order mark."""

    name: str
    text: str = ""
    original: str = ""

    @classmethod
    def read(cls, root: Path, name: str) -> "TomlFile":
        """A file that does not exist reads as an empty one."""
        data = disk.read(root, root / name) or b""
        # Detect only Unicode encodings, as for JSON. A wrongly guessed code page would be corrupted on saving.
        encoding = json.detect_encoding(data)
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise ParityError("this line is not UTF-8", file=name, line=line, hint="save the file as UTF-8") from None
        return cls(name, re.sub(r"\r\n?", "\n", text), text if encoding == "utf-8" else f"\ufeff{text}")

    def data(self) -> dict[str, Any]:
        try:
            # Unlike tomllib, it reads the same TOML version under every Python.
            return rtoml.loads(self.text)
        except rtoml.TomlParsingError as error:
            if line := conflict_line(self.text):
                raise ParityError(self._conflict_message(), file=self.name, line=line, hint=_MERGE_HINT) from None
            place = re.search(r" at line (\d+) column \d+$", str(error))
            line = min(int(place[1]), self.text.rstrip("\n").count("\n") + 1) if place else 1
            cause = str(error).removesuffix(place[0]) if place else str(error)
            conflict = re.search(r"^(<{7}|>{7}) |^={7}$", self.text, re.M)
            hint = "resolve the merge conflict" if conflict else "check the quotes, commas and brackets on this line"
            raise ParityError(f"not valid TOML: {cause}", file=self.name, line=line, hint=hint) from None

    @property
    def is_conflicted(self) -> bool:
        """Whether the file has merge conflict markers. Markers inside a string do not count."""
        return bool(conflict_line(self.text)) and parsed(self.text) is None

    def _conflict_message(self) -> str:
        ours, theirs = (entries(parsed(side) or {}) for side in sides(self.text))
        keys = [".".join(key) for key in ours if key in theirs and ours[key] != theirs[key]]
        return "this file holds a merge conflict" + (f", on {', '.join(keys)}" if keys else "")

    def error(self, key: KeyPath, message: str, hint: str) -> ParityError:
        return ParityError(message, file=self.name, line=line_of(self.text, key), hint=hint)

    def convert(self, data: object, kind: type[_T], key: KeyPath = ()) -> _T:
        version = data.get("format", FORMAT) if isinstance(data, dict) else FORMAT
        if isinstance(version, int) and not 1 <= version <= FORMAT:
            raise self.error((*key, "format"), f"format {version} is unknown to this parity", "upgrade parity")
        try:
            return msgspec.convert(data, kind)
        except msgspec.ValidationError:
            raise self._explain(data, kind, key) from None

    def _explain(self, data: object, kind: Any, key: KeyPath) -> ParityError:
        """Finds the invalid value and describes it. msgspec's own error path leaves out the names of rows."""
        for name, child, child_kind in self._children(data, kind, key):
            if _validation_error(child, child_kind):
                return self._explain(child, child_kind, (*key, name))
        where = ".".join(map(str, key))
        choices = [choice for choice in getattr(kind, "__args__", ()) if isinstance(choice, str)]
        if choices:
            return self.error(key, f"{where}: {data!r} is not allowed here", suggest(str(data), choices))
        cause = re.sub(r"Expected `str` matching regex.*", "must not be blank", _validation_error(data, kind))
        cause = cause.replace("Object missing required field", "lacks the key").replace("`object", "`table")
        listed = "array" in cause and isinstance(data, str)
        hint = f"write it as a list: [{data!r}]" if listed else "correct this entry; `parity schema` lists every key"
        return self.error(key, f"{where}: {cause}" if where else cause, hint)

    def _children(self, data: object, kind: Any, key: KeyPath) -> list[tuple[str | int, object, Any]]:
        origin = getattr(kind, "__origin__", None)
        if isinstance(data, list) and origin is tuple:
            return [(position, item, kind.__args__[0]) for position, item in enumerate(data)]
        if isinstance(data, dict) and origin is dict:
            return [(name, item, kind.__args__[1]) for name, item in data.items()]
        if not (isinstance(data, dict) and isinstance(kind, type) and issubclass(kind, msgspec.Struct)):
            return []
        fields = {field.name: field.type for field in msgspec.structs.fields(kind)}
        for name in data:
            if name not in fields:
                raise self.error((*key, name), f"unknown key {name!r}", suggest(name, fields))
        return [(name, item, fields[name]) for name, item in data.items()]


def entries(data: dict[str, Any]) -> dict[tuple[str, ...], Any]:
    """Splits a file into the units that a merge takes from one side: readings, rows, topics and top-level keys."""
    found: dict[tuple[str, ...], Any] = {}
    for key, value in data.items():
        is_tables = isinstance(value, dict) and all(isinstance(entry, dict) for entry in value.values())
        found |= {(key, name): entry for name, entry in value.items()} if is_tables else {(key,): value}
    return found


def parsed(text: str) -> dict[str, Any] | None:
    try:
        return rtoml.loads(text)
    except rtoml.TomlParsingError:
        return None


def _validation_error(data: object, kind: Any) -> str:
    try:
        msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        return str(error)
    return ""
