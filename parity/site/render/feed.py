"""The history as an Atom feed (RFC 4287)."""

import uuid
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from parity.escaping import href, one_line, printable
from parity.model.matrix import Matrix
from parity.site.pages.blocks import FEED, HISTORY
from parity.site.pages.front import title
from parity.site.pages.history import FEED_ENTRIES, HistoryEntry
from parity.site.render.html import HtmlWriter


def feed(matrix: Matrix, changes: Sequence[HistoryEntry], site_url: str, first_name: str) -> str:
    """Without `site_url` the links are relative, and a feed reader resolves them against the feed's URL."""
    base = href(site_url.rstrip("/") + "/")
    page, html = f"{base}{HISTORY.page}.html", HtmlWriter(base)
    # Entries keep their ids when the site moves, or the product gets a new name.
    identity = uuid.uuid5(uuid.NAMESPACE_OID, f"parity {one_line(first_name)}")
    root = Element("feed", {"xmlns": "http://www.w3.org/2005/Atom", "xml:lang": "en"})
    _fill(root, identity, f"{title(matrix)}: history", changes[0].date if changes else matrix.as_of, page)
    SubElement(root, "link", rel="self", type="application/atom+xml", href=base + FEED.name)
    SubElement(SubElement(root, "author"), "name").text = one_line(matrix.name)
    for change in changes[:FEED_ENTRIES]:
        entry = SubElement(root, "entry")
        _fill(entry, uuid.uuid5(identity, change.id), change.title, change.date, f"{page}#{change.id}")
        # As Markup, the text would be escaped twice.
        SubElement(entry, "content", type="html").text = printable(str(html.blocks(change.blocks)))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _fill(element: Element, identity: uuid.UUID, heading: str, day: object, page: str) -> None:
    for tag, text in (("id", identity.urn), ("title", one_line(heading)), ("updated", f"{day}T00:00:00Z")):
        SubElement(element, tag).text = text
    SubElement(element, "link", rel="alternate", type="text/html", href=page)
