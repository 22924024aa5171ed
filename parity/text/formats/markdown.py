from collections.abc import Iterable
from typing import ClassVar

from parity.text import commonmark
from parity.text.flatten import Flattened
from parity.text.formats.interface import Document, Format, Include
from parity.text.page import Block


class Markdown(Format):
    """Sites serve MDX at addresses that end in .md, so both are stored and split alike."""

    name = "markdown"
    suffixes: ClassVar[tuple[str, ...]] = (".md", ".markdown", ".mdx", ".mdoc", ".mkd", ".mdown", ".txt")

    def includes(self, source: str) -> Iterable[Include]:
        from parity.text.includes import markdown

        return markdown.find(source)

    def embedded(self, directive: str, text: str) -> str | None:
        from parity.text.includes import markdown

        return markdown.embedded(directive, text)

    def convert(self, source: str) -> Document:
        from parity.text import embeds

        frames, lacks = embeds.of_markdown(source)
        return Document(source, frames=frames, lacks=lacks)

    def blocks(self, text: str) -> Iterable[Block]:
        return commonmark.blocks(Flattened(text))


FORMAT = Markdown()
