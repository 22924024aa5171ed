"""Reads light markup that hides no words: Org, POD, RDoc, Textile, wiki text, Rd, Doxygen pages and Gemtext."""

import re
from collections.abc import Iterator

from parity.documents.blocks import heading, prose, row
from parity.documents.formats.interface import Format, Include
from parity.documents.page import Block

_HEADING = re.compile(r"(?:=head(?P<pod>\d)|h(?P<textile>\d)\.|(?P<marks>={1,6}|\*{1,6})) (?P<title>.*)")
_ITEM = re.compile(r"[ \t]*+(?:[-+*#]++|\d++[.)]|=item) ")
_ORG_INCLUDE = re.compile(r'^#\+include: ++"([^":\n]++).*', re.M | re.I)


class Plain(Format):
    """The markup characters stay in the sentences."""

    name = "plain"
    suffixes = (".org", ".pod", ".rdoc", ".textile", ".mediawiki", ".wiki", ".creole", ".rd", ".dox", ".gmi")
    # An address that ends in .org or .wiki is usually a domain and not a file.
    is_markup = False

    def includes(self, source: str) -> Iterator[Include]:
        return (Include(*match.span(), (match[1],)) for match in _ORG_INCLUDE.finditer(source))

    def blocks(self, text: str) -> Iterator[Block]:
        paragraph: list[str] = []
        for line in [*text.split("\n"), ""]:
            title, is_row = _HEADING.match(line), line.lstrip().startswith("|")
            if title or is_row or not line.strip() or _ITEM.match(line):
                yield prose(" ".join(paragraph))
                paragraph = []
            if title:
                yield heading(title["title"].rstrip(" ="), int(title["pod"] or title["textile"] or len(title["marks"])))
            elif is_row:
                yield row(line.strip().strip("|").split("|"))
            else:
                paragraph.append(line)


FORMAT = Plain()
