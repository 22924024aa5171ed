"""A user's file, which can be edited in places while every other byte stays the same."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from parity.documents.decoding import decode, encoding_of
from parity.errors import ParityError

# What `SourceFile.text` shows as a line feed or a replacement character. The surrogates stand for stray bytes.
_NORMALIZED = re.compile("\r\n?|\n|[\ufffd\udc80-\udcff]")


class Span(NamedTuple):
    start: int
    end: int


class TextEdit(NamedTuple):
    span: Span
    text: str


@dataclass(frozen=True)
class SourceFile:
    """`name` is used in messages. Spans are positions in `text`, which has LF line ends and no BOM."""

    name: str
    data: bytes

    @classmethod
    def read(cls, file: Path, name: str = "") -> "SourceFile":
        name = name or str(file)
        try:
            return cls(name, file.read_bytes())
        except OSError as error:
            raise ParityError(f"cannot be read: {error.strerror}", file=name, hint="check the path") from None

    @property
    def suffix(self) -> str:
        return Path(self.name).suffix.lower()

    @cached_property
    def _encoding(self) -> str:
        return encoding_of(self.data)

    @cached_property
    def _saved(self) -> str:
        """The text with its BOM, line ends and stray bytes."""
        return self.data.decode(self._encoding, "surrogateescape" if self._encoding == "utf-8" else "replace")

    @cached_property
    def text(self) -> str:
        if decode(self.data, self._encoding) is None:
            raise ParityError("this is not a text file", file=self.name, hint="save it as CSV or xlsx")
        return _NORMALIZED.sub(lambda it: "\n" if it[0].isspace() else "\ufffd", self._saved.removeprefix("\ufeff"))

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def starts(self) -> list[int]:
        """Where each line begins."""
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def line_at(self, position: int) -> int:
        return bisect_left(self.starts, position + 1)

    def edited(self, edits: Iterable[TextEdit]) -> "SourceFile":
        """Applies the edits, and keeps the file's encoding, BOM, line ends and stray bytes."""
        saved, encoding = self._saved, self._encoding
        if saved.encode(encoding, "surrogateescape" if encoding == "utf-8" else "replace") != self.data:
            message = "its encoding is unclear, so it cannot be edited"
            raise ParityError(message, file=self.name, hint="save it as UTF-8")
        bom = saved.startswith("\ufeff")
        crlfs = [match.start() - bom - count for count, match in enumerate(re.finditer("\r\n", saved))]
        pieces, position = [], 0
        for span, text in sorted(edits):
            start, end = (at + bom + bisect_left(crlfs, at) for at in span)
            pieces += [saved[position:start], _as_saved(text, saved[start:end])]
            position = end
        try:
            after = "".join([*pieces, saved[position:]]).encode(encoding, "surrogateescape")
        except UnicodeEncodeError as error:
            message = f"{error.object[error.start]!r} cannot be written in {encoding}"
            raise ParityError(message, file=self.name, hint="save it as UTF-8") from None
        return SourceFile(self.name, after)


def _as_saved(new: str, old: str) -> str:
    """Gives the new text the line ends and stray bytes of the text that it replaces."""
    originals = _NORMALIZED.findall(old)
    ends, strays = (iter([it for it in originals if it.isspace() == wanted]) for wanted in (True, False))
    return re.sub("[\n\ufffd]", lambda match: next(ends if match[0] == "\n" else strays, match[0]), new)
