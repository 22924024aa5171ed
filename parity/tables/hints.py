"""What is known about the table to look for, and guesses at our product's name."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import rtoml

from parity.tables import names
from parity.tables.layout import Direction
from parity.tables.syntaxes.markdown import MarkdownTable
from parity.tables.syntaxes.source import SourceFile

_MANIFESTS: dict[str, Callable[[str], Any]] = {
    "pyproject.toml": lambda text: rtoml.loads(text)["project"]["name"],
    "Cargo.toml": lambda text: rtoml.loads(text)["package"]["name"],
    "package.json": lambda text: json.loads(text)["name"],
    "go.mod": lambda text: re.findall(r"^module\s+(\S+?)(?:/v\d+)?$", text, re.M)[0],
}
_TITLE = re.compile(r"^# (.+)|<h1\b[^>]*>((?s:.{1,1000}?))</h1>|^(.+)\n===+ *$", re.M)


@dataclass(frozen=True)
class TableHints:
    """Each field may be empty, except `ours`."""

    ours: tuple[str, ...]  # The names that our product may have.
    named: bool = False  # Whether the user gave our name.
    lines: tuple[int, ...] = ()  # A line in each table that the user chose, or 0.
    products: Direction = ""
    rows: tuple[str, ...] = ()  # The `names.key` of each row, if the table is already followed.
    peers: frozenset[str] = frozenset()  # The `names.key` of each known peer.
    sections: tuple[str, ...] = ()  # As in `Followed`.
    copies: tuple[str, ...] = ()
    adopted_as: Direction = ""  # Unlike `products`, it only settles a tie.
    folder: str = ""  # The name in `ours` that comes only from the folder's name.

    def similarity(self, name: str) -> int:
        score = max((names.similarity(name, ours) for ours in self.ours), default=0)
        return max(score, 3) if not self.named and names.refers_to_us(name) else score


def with_guessed_names(folder: Path, source: SourceFile, hints: TableHints) -> TableHints:
    """Adds guesses at our name: the package's name, the folder's name and the README's title."""
    found, titles, folder_name = list(hints.ours), [], folder.resolve().name
    for file, name_in in _MANIFESTS.items():
        with suppress(OSError, ValueError, LookupError, TypeError):
            found.append(str(name_in((folder / file).read_text(encoding="utf-8-sig"))).rpartition("/")[2])
    if "readme" in source.name.lower() and (title := _title(source)):
        titles.append(title)
    ours = tuple(dict.fromkeys((*found, folder_name, *titles)))
    return replace(hints, ours=ours, named=False, folder="" if folder_name in (*found, *titles) else folder_name)


def _title(source: SourceFile) -> str:
    """The first top heading, without its logo, badges and tagline."""
    markdown = MarkdownTable(source)
    if not (match := _TITLE.search(markdown.visible)):
        return ""
    heading = markdown.content_of(source.text[slice(*match.span(match.lastindex or 0))]).name
    name = names.undecorated(re.split(r":|：| [-–—|] ", heading)[0])
    return name if len(name) <= 40 else ""
