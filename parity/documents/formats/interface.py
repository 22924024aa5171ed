"""The interface of a document format."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from parity.documents.page import Block


@dataclass(frozen=True)
class ApiRequest:
    """The Python objects whose docstrings a directive shows. `names` may be relative to one of the `contexts`.

    `members` asks for all their public members, and `named` for certain ones. `runs` is set if the build would import
    the code, and so could show text that is not in the source.
    """

    names: tuple[str, ...]
    contexts: tuple[str, ...] = ()
    members: bool = False
    named: tuple[str, ...] = ()
    private: bool = False
    inherited: bool = False
    submodules: bool = False
    runs: bool = False


@dataclass(frozen=True)
class Include:
    """The span of a directive that includes text from another file.

    `targets` are the possible paths, most likely first, and are empty for text that only a build can generate. A path
    is relative to the file or, with a leading slash, to the root of the docs, which may be any folder above the file.
    A `literal` target is shown as code, so its own includes are not followed. An `optional` directive may be only an
    example of the syntax: if its target is missing, the span is left as it is and the page is still complete.
    """

    start: int
    end: int
    targets: tuple[str, ...] = ()
    literal: bool = False
    optional: bool = False
    api: ApiRequest | None = None


@dataclass(frozen=True)
class Document:
    """The text to store for a page."""

    text: str
    syntax: str = "markdown"
    links: tuple[str, ...] = ()  # The source's links, including any that the text lost, as in a menu.
    html: bool = False
    frames: tuple[str, ...] = ()  # Addresses whose text a visitor sees as part of the page.
    lacks: str = ""  # Describes other content that the page shows but does not contain, such as an empty tab.
    around: tuple[str, ...] = ()  # Blocks of Markdown that the page shows outside its main content.
    warning: str = ""  # Tells the user that the text may be wrong in places.


class Format(ABC):
    """A read converts a source to the text that is stored. That text is split into blocks when it is needed."""

    # The name under which a manifest records this format's text.
    name: ClassVar[str]
    # In a folder or repository, files with these suffixes are read.
    suffixes: ClassVar[tuple[str, ...]] = ()
    # Files with these suffixes are read only if `recognises` accepts them.
    possible_suffixes: ClassVar[tuple[str, ...]] = ()
    # False where such files in a repository are templates or build output, and not its docs.
    in_repositories: ClassVar[bool] = True
    # Whether any text is valid in it.
    is_markup: ClassVar[bool] = True
    # The bytes that parsing takes for each character of plain prose.
    memory_per_character: ClassVar[int] = 10

    def recognises(self, source: str) -> bool:
        """Whether a response body is in this format. Content types are too often wrong to rely on."""
        return False

    def decoded(self, data: bytes) -> Document | None:
        """For a binary format, converts the bytes. None if they are in another format."""
        return None

    def includes(self, source: str) -> Iterable[Include]:
        """In order and not overlapping. Skips directives in comments, and in samples that only show the syntax."""
        return ()

    def embedded(self, directive: str, text: str) -> str | None:
        """The source that replaces an include, given its target's text. None if the named part is missing."""
        return text

    def convert(self, source: str) -> Document:
        """Raises `Unreadable` if the source is damaged, or if `blocks` would take too long to split it."""
        return Document(source, self.name)

    @abstractmethod
    def blocks(self, text: str) -> Iterable[Block]: ...
