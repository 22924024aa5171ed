"""The parts of reStructuredText that would mislead a Markdown parser, rewritten as Markdown."""

import re
from collections.abc import Iterable

from parity.text.formats.interface import Document, Include
from parity.text.formats.markdown import Markdown
from parity.text.includes import rst
from parity.text.page import Block

_RULES = (
    (r"^\.\.(?![ \t]+(?:[\w:-]+::|\[))(?:[ \t].*)?$(?:\n[ \t]+\S.*)*", ""),
    (r"""^(\S.*)\n([=\-~^"'`#*+])\2{2,}[ \t]*$""", r"\n## \1\n"),
    (r"""^[ \t]*(?:([=\-~^"`#*+])\1{2,}[ \t]*)+$|^[ \t]*\+[-=+]+\+$""", ""),
    (r"^[ \t]*(\|.*\|)$", r"\n\1\n"),
    (r"^[ \t]*\.\.[ \t]+[\w:-]+::(.*)$", r"\n\1\n"),
    (r"(?::[\w:-]+:)?(?<!`)`([^`<]+?)\s*<[^`>]+>`_{0,2}", r"\1"),
    (r":[\w:-]+:`[~!]?([^`]+)`", r"`\1`"),
    (r"(?<!`)`([^`\n]+)`__?", r"\1"),
    (r"(?<=\S)::$", ":"),
)


def to_markdown(source: str) -> str:
    for pattern, replacement in _RULES:
        source = re.sub(pattern, replacement, source, flags=re.M)
    return source


class Rst(Markdown):
    name = "rst"
    suffixes = (".rst",)

    def includes(self, source: str) -> Iterable[Include]:
        return rst.find(source)

    def embedded(self, directive: str, text: str) -> str | None:
        return rst.embedded(directive, text)

    def convert(self, source: str) -> Document:
        return Document(source, self.name)

    def blocks(self, text: str) -> Iterable[Block]:
        return super().blocks(to_markdown(text))


FORMAT = Rst()
