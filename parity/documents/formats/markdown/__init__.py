"""Reads Markdown and MDX."""

from collections.abc import Iterable
from typing import ClassVar

from parity.documents.formats.interface import Document, Format, Include
from parity.documents.formats.markdown import commonmark
from parity.documents.page import Block


class Markdown(Format):
    """Sites serve MDX at addresses that end in .md, so both are stored and split alike."""

    name = "markdown"
    suffixes: ClassVar[tuple[str, ...]] = (".md", ".markdown", ".mdx", ".mdoc", ".mkd", ".mdown", ".txt")

    def includes(self, source: str) -> Iterable[Include]:
        from parity.documents.includes import markdown

        return markdown.find(source)

    def embedded(self, directive: str, text: str) -> str | None:
        from parity.documents.includes import markdown

        return markdown.embedded(directive, text)

    def convert(self, source: str) -> Document:
        from parity.documents.markup import embeds

        frames, lacks = embeds.of_markdown(source)
        return Document(source, frames=frames, lacks=lacks)

    def blocks(self, text: str) -> Iterable[Block]:
        return commonmark.blocks(text)


FORMAT = Markdown()
