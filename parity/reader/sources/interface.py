"""The two kinds of source: a listing of pages on the web, and a tree of files."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from parity.reader.options import Options
from parity.text.links import Index


@dataclass(frozen=True)
class Home:
    """What is known of a site before its listing is. `folders` are the source's own first, then wider ones."""

    url: str
    html: str
    link_header: str
    folders: list[str]
    robots_sitemaps: list[str]


class Listing(ABC):
    """A document that names a site's pages."""

    # Where a site has several, the lowest is read.
    rank: ClassVar[int]
    # Whether one outside the source's folder is cut down to that folder.
    spans_the_site: ClassVar[bool] = False

    @abstractmethod
    def candidates(self, home: Home) -> list[str]:
        """The addresses at which the site may have one, likeliest first."""

    def recognises(self, text: str) -> bool:
        return False

    @abstractmethod
    def parse(self, text: str, url: str) -> Index:
        """Raises `Unreadable` if it is damaged."""


@dataclass(frozen=True)
class File:
    """`load` is None for a part of the tree that lies elsewhere: a submodule, or a link out of it."""

    path: str
    size: int
    load: Callable[[], bytes] | None


@dataclass(frozen=True)
class Tree:
    """`base` is what its pages' addresses start with."""

    base: str
    files: list[File]
    is_repository: bool = False
    commit: str = ""


class TreeSource(ABC):
    # Where several claim a source, the lowest has it.
    rank: ClassVar[int]
    # Whether it can name something that is not on this machine.
    remote: ClassVar[bool] = False

    @abstractmethod
    def claims(self, source: str) -> bool: ...

    @abstractmethod
    def open(self, source: str, root: Path, options: Options) -> AbstractContextManager[Tree]:
        """`root` is the project's folder. Raises `Unreadable` if the tree cannot be had."""
