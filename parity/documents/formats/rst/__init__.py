"""Reads reStructuredText, with Sphinx's directives and roles."""

import re
from collections.abc import Iterable
from typing import ClassVar

from parity.documents.blocks import prose
from parity.documents.formats.interface import Document, Format, Include
from parity.documents.includes import sphinx
from parity.documents.markup import embeds
from parity.documents.markup.samples import uncitable
from parity.documents.page import Block
from parity.model.unread import Unreadable

# Options of directives that a visitor sees, but that are no part of a sentence.
_SHOWN_OPTION = re.compile(r"\n ++:(?:subtitle|default|value): (.+)")


class Rst(Format):
    name = "sphinx"
    suffixes: ClassVar[tuple[str, ...]] = (".rst", ".rest", ".rst.txt")
    memory_per_character = 40
    # Whether a reference such as `~pkg.Class` is shortened as Sphinx does it.
    shortens: ClassVar[bool] = True

    def includes(self, source: str) -> Iterable[Include]:
        return sphinx.find_in_rst(source)

    def embedded(self, directive: str, text: str) -> str | None:
        return sphinx.embedded_in_rst(directive, text)

    def convert(self, source: str) -> Document:
        """Parses the source, so that one that is too slow to parse is reported during the read."""
        from parity.documents.formats.rst import parser

        document = parser.parse(source)
        frames, lacks = embeds.of_markdown(parser.raw_html(document))
        around = tuple(map(uncitable, _SHOWN_OPTION.findall(source)))
        return Document(source, self.name, parser.links(document), frames=frames, lacks=lacks, around=around)

    def blocks(self, text: str) -> Iterable[Block]:
        from parity.documents.formats.rst import parser

        try:
            return parser.blocks(parser.parse(text, shortens=self.shortens))
        except Unreadable:
            # Release 1.0 stored reST without checking that it parses.
            return map(prose, text.split("\n\n"))


FORMAT = Rst()
