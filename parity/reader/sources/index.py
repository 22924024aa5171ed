import re

from selectolax.lexbor import LexborHTMLParser

from parity.model.failures import Reason, Unreadable
from parity.reader.sources.interface import Home, Listing
from parity.text.links import Index, Link, parse_index
from parity.text.urls import resolve

_DESCRIBED_BY = re.compile(r"""<([^>]+)>[^,<]*rel=["']?[^"',;]*describedby""", re.I)


class LlmsTxt(Listing):
    """Sites write these so freely that any text which no other listing recognises is taken for one."""

    rank = 10

    def candidates(self, home: Home) -> list[str]:
        links = LexborHTMLParser(home.html).css("link[rel~=describedby i][href]")
        named = [*_DESCRIBED_BY.findall(home.link_header), *(link.attributes["href"] for link in links)]
        return [resolve(home.url, target) for target in named if target] + [f"{at}llms.txt" for at in home.folders]

    def parse(self, text: str, url: str) -> Index:
        if re.search(r"\]\([^)\n]*\Z|^\s*[-*] +\[[^\]\n]*\Z", text[-2000:], re.M):
            raise Unreadable(Reason.CUT, "the index ends in the middle of a link")
        index = parse_index(text, url)
        if index.links:
            return index
        return Index([Link(link) for link in dict.fromkeys(index.hinted)], index.named, [])


SOURCE = LlmsTxt()
