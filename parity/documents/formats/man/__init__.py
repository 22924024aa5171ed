"""Reads man pages, in the man and mdoc macros, and stores them as Markdown."""

import re
from collections.abc import Iterable

from parity.documents.formats.interface import Document, Include
from parity.documents.formats.markdown import Markdown

_OPENING = re.compile(r"""\s*+(?:[.']|\\")""")
_TITLE = re.compile(r"^\.[ \t]*+(?:TH|Dd|Dt|SH|Sh)(?: |$)", re.M)
_INCLUDE = re.compile(r"^\.so ++(\S++).*", re.M)


class Man(Markdown):
    name = "man"
    suffixes = (".man", ".roff", ".man.in")
    possible_suffixes = tuple(
        f".{section}{kind}{template}"
        for section in range(1, 10)
        for kind in ("", "m", "p", "pm", "x", "ssl")
        for template in ("", ".in")
    )
    is_markup = False

    def recognises(self, source: str) -> bool:
        return bool(_OPENING.match(source) and _TITLE.search(source, 0, 50_000))

    def includes(self, source: str) -> Iterable[Include]:
        return (Include(*match.span(), (match[1], f"/{match[1]}")) for match in _INCLUDE.finditer(source))

    def embedded(self, directive: str, text: str) -> str | None:
        return text

    def convert(self, source: str) -> Document:
        from parity.documents.formats.man.to_markdown import to_markdown

        return Document(to_markdown(source))


FORMAT = Man()
