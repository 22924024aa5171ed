"""A user's file, which can be edited in places while every other byte stays the same."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from parity.documents.decoding import decode
from parity.errors import ParityError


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
    def text(self) -> str:
        text = decode(self.data)
        if text is None:
            raise ParityError("this is not a text file", file=self.name, hint="save it as CSV or xlsx")
        return text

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
        """Applies the edits, and keeps the file's encoding, BOM and line ends."""
        from bs4.dammit import UnicodeDammit

        decoded = UnicodeDammit(self.data, user_encodings=["utf-8"], is_html=True)
        saved, encoding = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
        before = saved.encode(encoding, "replace")
        if not self.data.endswith(before) or re.sub("\r\n?", "\n", saved) != self.text:
            message = "its encoding is unclear, so it cannot be edited"
            raise ParityError(message, file=self.name, hint="save it as UTF-8")
        crlf_positions = [match.start() - count for count, match in enumerate(re.finditer("\r\n", saved))]
        pieces, position = [], 0
        for span, text in sorted(edits):
            start, end = (at + bisect_left(crlf_positions, at) for at in span)
            pieces += [saved[position:start], text]
            position = end
        try:
            after = "".join([*pieces, saved[position:]]).encode(encoding)
        except UnicodeEncodeError as error:
            message = f"{error.object[error.start]!r} cannot be written in {encoding}"
            raise ParityError(message, file=self.name, hint="save it as UTF-8") from None
        return SourceFile(self.name, self.data.removesuffix(before) + after)
