"""Recognizes DocBook and RTF, which parity cannot convert."""

import re
from collections.abc import Iterable

from parity.documents.formats.interface import Document, Format
from parity.documents.page import Block
from parity.model.unread import Reason, Unreadable

_DOCBOOK = re.compile(
    r"<!DOCTYPE [^<>]{0,200}(?:DocBook|DITA)|xmlns=.http://docbook\.org/|<(?:refentry|chapter|book)[ >]"
)


class Unconverted(Format):
    """Their file names do not identify them. Reporting them as unread prevents a false star."""

    name = "unconverted"
    possible_suffixes = (".xml",)
    is_markup = False

    def recognises(self, source: str) -> bool:
        is_xml = source.startswith(("<?xml", "<!DOCTYPE", "<book", "<chapter", "<refentry", "<article xmlns"))
        is_docbook = is_xml and _DOCBOOK.search(source, 0, 2000) and re.search("<(?:sim)?para>|<xi:inc|DITA", source)
        return bool(is_docbook) or source.startswith("{\\rtf")

    def convert(self, source: str) -> Document:
        raise Unreadable(Reason.NOT_TEXT, "DocBook or RTF, which parity cannot convert")

    def blocks(self, text: str) -> Iterable[Block]:
        return ()


FORMAT = Unconverted()
