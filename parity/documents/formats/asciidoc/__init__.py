"""Reads the text of AsciiDoc. Python has no parser for it that is both maintained and permissively licensed."""

import re
from collections.abc import Iterable

from parity.documents.formats.asciidoc import directives, titles
from parity.documents.formats.asciidoc.structure import BlockReader
from parity.documents.formats.interface import Document, Format, Include
from parity.documents.markup import embeds
from parity.documents.page import Block


class AsciiDoc(Format):
    name = "asciidoc"
    suffixes = (".adoc", ".asciidoc")

    def includes(self, source: str) -> Iterable[Include]:
        return directives.find(source)

    def embedded(self, directive: str, text: str) -> str | None:
        return directives.embedded(directive, text)

    def convert(self, source: str) -> Document:
        links = re.findall(r"\b(?:link|xref):([^\s\[\]:$#{]++)(?:#[\w-]*+)?\[", source)
        frames, lacks = embeds.of_markdown("\n".join(source.split("\n++++\n")[1::2]))
        return Document(titles.on_one_line(source), self.name, tuple(dict.fromkeys(links)), frames=frames, lacks=lacks)

    def blocks(self, text: str) -> Iterable[Block]:
        return BlockReader().blocks(text.split("\n"))


FORMAT = AsciiDoc()
