import re
from dataclasses import dataclass
from xml.etree import ElementTree

from parity.model.failures import Reason, Unreadable
from parity.text.links import resolve

_ROOT = re.compile(
    r"\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>]*>\s*)*+<(?:\w+:)?(?:urlset|sitemapindex)[\s>/]", re.S
)


@dataclass(frozen=True)
class Sitemap:
    urls: list[str]
    of_sitemaps: bool


def is_sitemap(text: str) -> bool:
    return bool(_ROOT.match(text))


def parse(text: str, base: str) -> Sitemap:
    if (lines := text.split()) and all(line.startswith(("https://", "http://")) for line in lines):
        return Sitemap(lines, of_sitemaps=False)
    if not is_sitemap(text):
        raise Unreadable(Reason.BAD_INDEX, "not a sitemap")
    try:
        # No entity can be defined: `is_sitemap` lets no internal DTD through.
        root = ElementTree.fromstring(text.strip())
    except (ElementTree.ParseError, ValueError):
        raise Unreadable(Reason.CUT, "the sitemap is cut or is not well-formed XML") from None
    urls = (resolve(base, node.text) for node in root.iterfind("./*/{*}loc") if node.text and node.text.strip())
    return Sitemap(list(dict.fromkeys(urls)), root.tag.endswith("sitemapindex"))
