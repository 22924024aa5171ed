"""Converts a page after inserting the files that it includes."""

import posixpath
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import PurePosixPath

from parity.documents import formats
from parity.documents.formats.interface import ApiRequest, Document, Format, Include
from parity.documents.includes import api
from parity.model.settings import Limits
from parity.reader import deadline, memory
from parity.reader.http.client import too_large

# Takes the including file's path or address, and a target. Returns the target's location and text, if it exists.
Load = Callable[[str, str], Awaitable[tuple[str, str] | None]]
# Returns the docstrings that it can find, and whether those are all.
Describe = Callable[[ApiRequest], tuple[list[api.ApiItem], bool]]
_MAX_DEPTH, _MAX_INCLUDES = 8, 2000


async def convert(
    source: str, place: str, syntax: Format, load: Load, limits: Limits, describe: Describe | None = None
) -> tuple[Document, bool]:
    """Returns the document, and whether it has includes. The document's `lacks` reports a missing include."""
    memory.require_room(source, syntax, limits)
    splicer = _Splicer(load, limits, describe)
    spliced = await splicer.splice(source, syntax, (place,))
    if splicer.count:
        memory.require_room(spliced, syntax, limits)
    with deadline.within(limits.page_seconds):
        document = syntax.convert(spliced)
    return replace(document, lacks=splicer.lacks or document.lacks), splicer.count > 0


def candidate_paths(file: str, target: str) -> list[str]:
    """The paths that a target may mean, all below the root. The root of the docs may be any folder above the file."""
    folders = PurePosixPath("/", file).parents
    bases = folders if target.startswith("/") else folders[:1]
    paths = (posixpath.normpath(f".{base}/{target}") for base in bases)
    return [path for path in paths if not path.startswith("..")]


class _Splicer:
    def __init__(self, load: Load, limits: Limits, describe: Describe | None) -> None:
        self.lacks = ""
        self.count = 0
        self._load, self._limits, self._describe = load, limits, describe
        self._size = 0

    async def splice(self, source: str, syntax: Format, chain: tuple[str, ...], owners: tuple[str, ...] = ()) -> str:
        """`chain` has the nested files, from the page down to the file that `source` is from.

        `owners` are the Python objects whose docstrings `source` is made of. Its names may be relative to them.
        """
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
            elif include.api:
                request = replace(include.api, contexts=(*include.api.contexts, *owners))
                text = await self._reference(directive, request, syntax, chain)
            if text is None and not include.optional:
                self.lacks = self.lacks or ("an include" if include.targets else "generated reference")
            pieces += [source[position : include.start], directive if text is None else text]
            position = include.end
        return "".join([*pieces, source[position:]])

    async def _reference(
        self, directive: str, request: ApiRequest, syntax: Format, chain: tuple[str, ...]
    ) -> str | None:
        if not self._describe or len(chain) > _MAX_DEPTH or self.count > _MAX_INCLUDES:
            return None
        with deadline.within(self._limits.page_seconds):
            items, is_whole = self._describe(request)
        if not is_whole:
            self.lacks = self.lacks or "generated reference"
        text = self._counted(api.written(directive, items))
        # A docstring may have includes too.
        syntax = formats.named("sphinx") if api.is_rst(directive) else syntax
        return await self.splice(text, syntax, (*chain, chain[-1]), request.names + request.contexts) if items else None

    def _counted(self, text: str) -> str:
        self._size += len(text)
        if self._size > self._limits.page_bytes:
            raise too_large(self._limits.page_bytes)
        return text

    async def _text(self, include: Include, syntax: Format, chain: tuple[str, ...]) -> str | None:
        for target in include.targets if len(chain) <= _MAX_DEPTH and self.count <= _MAX_INCLUDES else ():
            if found := await self._load(chain[-1], target):
                place, text = found[0], self._counted(found[1])
                if include.literal:
                    return text
                # A file that includes itself adds nothing new.
                if place in chain:
                    return ""
                return await self.splice(text, formats.for_file(place) or syntax, (*chain, place))
        return None
