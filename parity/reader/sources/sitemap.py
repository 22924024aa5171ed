import re
from dataclasses import dataclass
from xml.etree import ElementTree

from parity.documents.links import IndexLink, IndexLinks
from parity.model.addresses import resolve
from parity.model.unread import Reason, Unreadable
from parity.reader.sources.interface import Listing

_ROOT = re.compile(
    r"\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>]*>\s*)*+<(?:\w+:)?(?:urlset|sitemapindex)[\s>/]", re.S
)


@dataclass(frozen=True)
class SitemapContents:
    urls: list[str]
    of_sitemaps: bool


def is_sitemap(text: str) -> bool:
    return bool(_ROOT.match(text))


def parse(text: str, base: str) -> SitemapContents:
    if (lines := text.split()) and all(line.startswith(("https://", "http://")) for line in lines):
        return SitemapContents(lines, of_sitemaps=False)
    if not is_sitemap(text):
        raise Unreadable(Reason.BAD_INDEX, "not a sitemap")
    try:
        # No entity can be defined: `is_sitemap` lets no internal DTD through.
        root = ElementTree.fromstring(text.strip())
    except (ElementTree.ParseError, ValueError):
        raise Unreadable(Reason.CUT, "the sitemap is cut or is not well-formed XML") from None
    urls = (resolve(base, node.text) for node in root.iterfind("./*/{*}loc") if node.text and node.text.strip())
    return SitemapContents(list(dict.fromkeys(urls)), root.tag.endswith("sitemapindex"))


class Sitemap(Listing):
    """A site may have many, and all are read beside its index, so `sitemaps` looks for them."""

    rank = 20

    def recognises(self, text: str) -> bool:
        return is_sitemap(text)

    def parse(self, text: str, url: str) -> IndexLinks:
        return IndexLinks([IndexLink(link) for link in parse(text, url).urls], [], [])


SOURCE = Sitemap()
