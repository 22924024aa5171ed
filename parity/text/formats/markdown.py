from collections.abc import Iterable
from typing import ClassVar

from parity.text import commonmark
from parity.text.flatten import Flattened
from parity.text.formats.interface import Format
from parity.text.page import Block


class Markdown(Format):
    name = "markdown"
    suffixes: ClassVar[tuple[str, ...]] = (".md", ".markdown", ".txt")

    def blocks(self, text: str) -> Iterable[Block]:
        return commonmark.blocks(Flattened(text))


FORMAT = Markdown()
