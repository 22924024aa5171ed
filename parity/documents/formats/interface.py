"""What a document format must offer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from parity.documents.page import Block


@dataclass(frozen=True)
class Include:
    """The span of a source that stands for text kept elsewhere.

    `targets` are the paths that it may mean, likeliest first: relative to the file, or with a leading slash, to the
    root of the docs, which may be any folder above the file. There are none for text that only a build can generate.
    A `literal` target is shown as code, so its own includes are not followed. An `optional` one may be a mere sample
    of the syntax: if its target is not there, the span stays as it is and nothing is lacking.
    """

    start: int
    end: int
    targets: tuple[str, ...] = ()
    literal: bool = False
    optional: bool = False


@dataclass(frozen=True)
class Document:
    """The text to store. `links` are those that the source had and the text may lack, as in an HTML page's menus.

    `frames` are addresses whose text a visitor sees as part of the page. `lacks` names other content that the page
    points at and does not hold, such as an empty tab.
    """

    text: str
    syntax: str = "markdown"
    links: tuple[str, ...] = ()
    html: bool = False
    frames: tuple[str, ...] = ()
    lacks: str = ""


class Format(ABC):
    """A read converts a source to the text that is stored. That text is split into blocks when it is needed."""

    # What a manifest calls text that this format stored and splits.
    name: ClassVar[str]
    # The files of a folder or repository that it reads.
    suffixes: ClassVar[tuple[str, ...]] = ()
    # Files that it reads only if it recognises their content.
    possible_suffixes: ClassVar[tuple[str, ...]] = ()
    # False where such files in a repository are templates or build output, and not its docs.
    in_repositories: ClassVar[bool] = True
    # Whether any text is valid in it.
    is_markup: ClassVar[bool] = True

    def recognises(self, source: str) -> bool:
        """Whether a served body is of this format. Servers' content types are too often wrong to ask."""
        return False

    def decoded(self, data: bytes) -> Document | None:
        """For a binary format, the document that these bytes are, if they are of this format."""
        return None

    def includes(self, source: str) -> Iterable[Include]:
        """In order, and not overlapping. One in a comment or a code sample that only shows the syntax is none."""
        return ()

    def embedded(self, directive: str, text: str) -> str | None:
        """What stands in the source for an include, given its target's text. None if the part that it names is gone."""
        return text

    def convert(self, source: str) -> Document:
        """Raises `Unreadable` for a source that is damaged, or that `blocks` could not split in good time."""
        return Document(source, self.name)

    @abstractmethod
    def blocks(self, text: str) -> Iterable[Block]: ...
