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
    """The page at a source's address, or its `failure`. `folders` are the folders above it, nearest first."""

    url: str
    html: str
    headers: Mapping[str, str]
    folders: list[str]
    failure: Unreadable | None = None


class Listing(ABC):
    """A document that names a site's pages."""

    # If a site has several kinds of listing, the lowest rank is read.
    rank: ClassVar[int]

    def candidates(self, home: SourcePage) -> list[str]:
        """The addresses at which the site may have such an index, likeliest first."""
        return []

    def recognises(self, text: str) -> bool:
        return False

    @abstractmethod
    def parse(self, text: str, url: str) -> IndexLinks:
        """Raises `Unreadable` if it is damaged."""


@dataclass(frozen=True)
class TreeFile:
    """`load` is None for a submodule, or for a link that leads out of the tree."""

    path: str
    size: int
    load: Callable[[], bytes] | None


@dataclass(frozen=True)
class Tree:
    """`base` is the prefix of its pages' addresses. `folder` is the folder that the source's address names."""

    base: str
    files: list[TreeFile]
    is_repository: bool = False
    commit: str = ""
    ref: str = ""
    folder: str = ""


class TreeSource(ABC):
    # If several kinds accept a source, the lowest rank reads it.
    rank: ClassVar[int]
    # Whether it can name something that is not on this machine.
    remote: ClassVar[bool] = False

    @abstractmethod
    def accepts(self, source: str) -> bool: ...

    def contains(self, source: str, url: str) -> bool:
        """Whether a link of an index leads into this source."""
        return False

    @abstractmethod
    def open(self, source: str, ref: str, root: Path, options: ReadOptions) -> AbstractContextManager[Tree]:
        """`root` is the project's folder. Raises `Unreadable` if the tree cannot be opened."""
