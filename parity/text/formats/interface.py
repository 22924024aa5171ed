"""What a document format must offer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from parity.text.page import Block


@dataclass(frozen=True)
class Document:
    """The text to store. `links` are those that the source had and the text may lack, as in an HTML page's menus."""

    text: str
    syntax: str = "markdown"
    links: tuple[str, ...] = ()
    html: bool = False


class Format(ABC):
    """A read converts a source to the text that is stored. That text is split into blocks when it is needed."""

    # What a manifest calls text that this format stored and splits.
    name: ClassVar[str]
    # The files of a folder or repository that it reads.
    suffixes: ClassVar[tuple[str, ...]] = ()
    # False where such files in a repository are templates or build output, and not its docs.
    in_repositories: ClassVar[bool] = True

    def recognises(self, source: str) -> bool:
        """Whether a served body is of this format. Servers' content types are too often wrong to ask."""
        return False

    def convert(self, source: str) -> Document:
        return Document(source, self.name)

    @abstractmethod
    def blocks(self, text: str) -> Iterable[Block]: ...
