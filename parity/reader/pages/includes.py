"""Completes a source with the text that it includes."""

import posixpath
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from parity.documents import formats
from parity.documents.formats.interface import Document, Format, Include
from parity.model.settings import Limits
from parity.reader import deadline
from parity.reader.http import body

# Takes the place of the including file and a target. Gives the target's place and text, if the source has it.
Load = Callable[[str, str], Awaitable[tuple[str, str] | None]]
_DEEPEST, _MOST = 8, 2000


@dataclass(frozen=True)
class ExpandedDocument:
    """`whole` is false if the text rests on more than the page itself, and so can change while the page does not."""

    document: Document
    whole: bool


async def convert(source: str, place: str, syntax: Format, load: Load, limits: Limits) -> ExpandedDocument:
    """The document's `lacks` says so if an include could not be had."""
    splicer = _Splicer(load, limits)
    spliced = await splicer.splice(source, syntax, (place,))
    with deadline.within(limits.page_seconds):
        document = syntax.convert(spliced)
    return ExpandedDocument(replace(document, lacks=splicer.lacks or document.lacks), not splicer.count)


def places(file: str, target: str) -> list[str]:
    """The paths that a target may mean, all below the root. The root of the docs may be any folder above the file."""
    folders = PurePosixPath("/", file).parents
    paths = (
        posixpath.normpath(f".{folder}/{target}") for folder in (folders if target.startswith("/") else folders[:1])
    )
    return [path for path in paths if not path.startswith("..")]


class _Splicer:
    def __init__(self, load: Load, limits: Limits) -> None:
        self.lacks = ""
        self.count = 0
        self._load, self._limits = load, limits
        self._size = 0

    async def splice(self, source: str, syntax: Format, chain: tuple[str, ...]) -> str:
        """`chain` runs from the page to the file that this is the source of."""
        with deadline.within(self._limits.page_seconds):
            includes = list(syntax.includes(source))
        pieces, position = [], 0
        for include in includes:
            self.count += 1
            directive = source[include.start : include.end]
            text = await self._text(include, syntax, chain)
            if text:
                with deadline.within(self._limits.page_seconds):
                    text = syntax.embedded(directive, text)
            if text is None and not include.optional:
                self.lacks = self.lacks or ("an include" if include.targets else "generated reference")
            pieces += [source[position : include.start], directive if text is None else text]
            position = include.end
        return "".join([*pieces, source[position:]])

    async def _text(self, include: Include, syntax: Format, chain: tuple[str, ...]) -> str | None:
        for target in include.targets if len(chain) <= _DEEPEST and self.count <= _MOST else ():
            if found := await self._load(chain[-1], target):
                place, text = found
                self._size += len(text)
                if self._size > self._limits.page_bytes:
                    raise body.too_large(self._limits.page_bytes)
                if include.literal:
                    return text
                # A file that includes itself adds nothing new.
                return (
                    ""
                    if place in chain
                    else await self.splice(text, formats.for_file(place) or syntax, (*chain, place))
                )
        return None
