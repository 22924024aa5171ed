"""Reads source code and other files line by line."""

from collections.abc import Iterator

from parity.documents.blocks import mark_commented
from parity.documents.formats.interface import Format
from parity.documents.page import Block
from parity.documents.sentences import tidy_lines


class Code(Format):
    """Any other file that a peer's `include` names. Each line counts as a sentence."""

    name = "code"

    def blocks(self, text: str) -> Iterator[Block]:
        for chunk in mark_commented(text).split("\n\n"):
            yield Block("code", tidy_lines(chunk.split("\n")))


FORMAT = Code()
