"""A sitemap as a source."""

import re
from xml.etree import ElementTree

from parity.documents.links import IndexLink, IndexLinks
from parity.model.addresses import resolve
from parity.model.unread import Reason, Unreadable
from parity.reader.sources.interface import Listing

_PROLOGUE = r"\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>\[]*>\s*)*+"
_ROOT = re.compile(rf"{_PROLOGUE}<(?:\w+:)?(?:urlset|sitemapindex)[\s>/]", re.S)
_FEED = re.compile(rf"{_PROLOGUE}<(?:rss|feed|rdf:RDF)[\s>]", re.S)


def is_feed(text: str) -> bool:
    """Whether it is RSS or Atom, which the protocol accepts as a sitemap."""
    return bool(_FEED.match(text))


def parse(text: str, base: str) -> tuple[list[str], bool]:
    """Returns the addresses, and whether they are other sitemaps rather than pages."""
    if (lines := text.split()) and all(line.startswith(("https://", "http://")) for line in lines):
        return lines, False
    if not _ROOT.match(text) and not is_feed(text):
        raise Unreadable(Reason.BAD_INDEX, "not a sitemap")
    try:
        # No entity can be defined: _PROLOGUE rejects an internal DTD.
        root = ElementTree.fromstring(text.strip())
    except (ElementTree.ParseError, ValueError):
        raise Unreadable(Reason.CUT, "the sitemap is cut or is not well-formed XML") from None
    nodes = (
        node for path in ("./*/{*}loc", ".//{*}item/{*}link", "./{*}entry/{*}link") for node in root.iterfind(path)
    )
    targets = (node.get("href") or node.text or "" for node in nodes if node.get("rel", "alternate") == "alternate")
    urls = (resolve(base, target) for target in targets if target.strip())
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
