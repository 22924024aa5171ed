"""Finds the addresses that a page's markup and headers point to: a redirect, its Markdown, an index or a sitemap."""

import re
from collections.abc import Mapping

from selectolax.lexbor import LexborHTMLParser

from parity.documents import formats
from parity.documents.decoding import decode
from parity.model.addresses import resolve

_SCRIPT_REDIRECT = re.compile(
    r"""location(?:(?:\.href|\.pathname)?\s*=|\.(?:replace|assign)\s*\()\s*["'`]([^"'`$\s]+)"""
)
_REFRESH = re.compile(r"""\s*([\d.]+)\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)""", re.I)
_HEADER_LINK = re.compile(r"<([^<>]*)>([^<]*)")
_FEW_WORDS = 30


def refresh_target(body: bytes, headers: Mapping[str, str]) -> str:
    """Where a `Refresh` header or a `<meta http-equiv=refresh>` leads, if anywhere."""
    for match in map(_REFRESH.match, (headers.get("refresh", ""), *_meta_refreshes(body))):
        # A long delay is a session time-out, not a redirect.
        if match and len(match[1].partition(".")[0]) <= 2:
            return match[2]
    return ""


def _meta_refreshes(body: bytes) -> list[str]:
    if b"<" not in body[:200] or not re.search(rb"(?i)http-equiv\W+refresh", body):
        return []
    text = decode(body) or ""
    if not formats.named("html").recognises(text):
        return []
    metas = LexborHTMLParser(text).css("meta[http-equiv=refresh i]:not(noscript > *)")
    return [meta.attributes.get("content") or "" for meta in metas]


def script_target(source: str, url: str) -> str:
    """Where a nearly empty page redirects to with a script, if anywhere."""
    tree = LexborHTMLParser(source)
    scripts = " ".join(node.text() for node in tree.css("script"))
    tree.strip_tags(["script", "style"])
    if "location" not in scripts or len(tree.text(separator=" ").split()) > _FEW_WORDS:
        return ""
    if move := _SCRIPT_REDIRECT.search(scripts):
        return resolve(url, move[1])
    # The script computes the address, so use the link that the page has for browsers without scripts.
    link = tree.css_first("a[href], link[rel=canonical][href]")
    return resolve(url, link.attributes["href"] or "") if link else ""


def related(source: str, headers: Mapping[str, str], url: str, *relations: str, media: str = "") -> list[str]:
    """The targets of the `Link` headers and `<link>` elements that have one of these relations."""
    links = []
    for target, rest in _HEADER_LINK.findall(headers.get("link", "")):
        values = {name.lower(): a or b for name, a, b in re.findall(r"""(\w+)=(?:"([^"]*)"|([^\s;,]+))""", rest)}
        links.append((target, values.get("rel", ""), values.get("type", "")))
    for node in LexborHTMLParser(source).css("link[rel][href]") if "<link" in source else ():
        found = node.attributes
        links.append((found["href"] or "", found["rel"] or "", found.get("type") or ""))
    return [
        resolve(url, target)
        for target, relation, kind in links
        if target and set(relations) & set(relation.lower().split()) and media in kind
    ]
