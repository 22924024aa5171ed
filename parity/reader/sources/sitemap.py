"""A sitemap as a source."""

import re
from xml.etree import ElementTree

from parity.documents.links import IndexLink, IndexLinks
from parity.model.addresses import resolve
from parity.model.unread import Reason, Unreadable
from parity.reader.sources.interface import Listing

_ROOT = re.compile(
    r"\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>]*>\s*)*+<(?:\w+:)?(?:urlset|sitemapindex)[\s>/]", re.S
)


def parse(text: str, base: str) -> tuple[list[str], bool]:
    """Returns the addresses, and whether they are other sitemaps rather than pages."""
    if (lines := text.split()) and all(line.startswith(("https://", "http://")) for line in lines):
        return lines, False
    if not _ROOT.match(text):
        raise Unreadable(Reason.BAD_INDEX, "not a sitemap")
    try:
        # No entity can be defined: _ROOT rejects an internal DTD.
        root = ElementTree.fromstring(text.strip())
    except (ElementTree.ParseError, ValueError):
        raise Unreadable(Reason.CUT, "the sitemap is cut or is not well-formed XML") from None
    urls = (resolve(base, node.text) for node in root.iterfind("./*/{*}loc") if node.text and node.text.strip())
    return list(dict.fromkeys(urls)), root.tag.endswith("sitemapindex")


class Sitemap(Listing):
    """It has no `candidates`: `discover.sitemaps` finds all the sitemaps of a site, even if it has an index."""

    rank = 20

    def recognises(self, text: str) -> bool:
        return bool(_ROOT.match(text))

    def parse(self, text: str, url: str) -> IndexLinks:
        urls, _ = parse(text, url)
        return IndexLinks([IndexLink(link) for link in urls], [], [])


SOURCE = Sitemap()
