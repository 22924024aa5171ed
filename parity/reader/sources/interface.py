"""The two kinds of source: a listing of pages on the web, and a tree of files."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from parity.documents.links import IndexLinks
from parity.model.unread import Unreadable
from parity.reader.options import ReadOptions


@dataclass(frozen=True)
class SourcePage:
    """The page at a source, or the `failure` in its place. `folders` are those above it, nearest first."""

    url: str
    html: str
    headers: Mapping[str, str]
    folders: list[str]
    failure: Unreadable | None = None


class Listing(ABC):
    """A document that names a site's pages."""

    # Where a site has several, the lowest is read.
    rank: ClassVar[int]

    def candidates(self, home: SourcePage) -> list[str]:
        """The addresses at which the site may have one that is its index, likeliest first."""
        return []

    def recognises(self, text: str) -> bool:
        return False

    @abstractmethod
    def parse(self, text: str, url: str) -> IndexLinks:
        """Raises `Unreadable` if it is damaged."""


@dataclass(frozen=True)
class TreeFile:
    """`load` is None for a part of the tree that lies elsewhere: a submodule, or a link out of it."""

    path: str
    size: int
    load: Callable[[], bytes] | None


@dataclass(frozen=True)
class Tree:
    """`base` is what its pages' addresses start with. `folder` is the part that the source's address names."""

    base: str
    files: list[TreeFile]
    is_repository: bool = False
    commit: str = ""
    ref: str = ""
    folder: str = ""


class TreeSource(ABC):
    # Where several claim a source, the lowest has it.
    rank: ClassVar[int]
    # Whether it can name something that is not on this machine.
    remote: ClassVar[bool] = False

    @abstractmethod
    def claims(self, source: str) -> bool: ...

    def holds(self, source: str, url: str) -> bool:
        """Whether a link of an index leads into this source."""
        return False

    @abstractmethod
    def open(self, source: str, ref: str, root: Path, options: ReadOptions) -> AbstractContextManager[Tree]:
        """`root` is the project's folder. Raises `Unreadable` if the tree cannot be had."""
