"""Reads HTML pages, and stores their content as Markdown."""

import re
from collections.abc import Iterable, Iterator

from selectolax.lexbor import LexborHTMLParser

from parity.documents.formats.html.to_markdown import to_markdown
from parity.documents.formats.interface import Document, Include
from parity.documents.formats.markdown import Markdown
from parity.documents.markup import embeds
from parity.documents.markup.html import inline_frames, nests_deeper, select_rare
from parity.model.addresses import under_base
from parity.model.unread import Reason, Unreadable

_OPENING = r"\s*(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*+"
_DOCUMENT = re.compile(rf"{_OPENING}<(?:!doctype\s+html|html|head|body)[\s>]", re.I | re.S)
_FRAGMENT = re.compile(
    rf"{_OPENING}<(?:div|script|meta|title|link|main|article|section|nav|header|form|noscript|style"
    r"|h1|p|app-root)[\s>]",
    re.S,
)
_MARKDOWN_SIGN = re.compile(r"^(?:#{1,6} |```)|\]\([^\s()]++[()]", re.M)
_DEEPEST = 5000
_LINKS = "[href]:not(link, base, use, image), link[rel=next], link[rel=prev], iframe[src], frame[src]"
# Controls that a script turns into links.
_CONTROLS = {
    "data-href": "[data-href]",
    "hx-get": "[hx-get]",
    "<option": "option[value*='/'], option[value*='.htm']",
    "onclick": "[onclick]",
}
_OPENED = re.compile(r"""(?:location(?:\.href)?\s*=|(?:assign|replace|open)\()\s*["']([^"'\s]+)["']""")


class Html(Markdown):
    name = "html"
    suffixes = (".html", ".htm", ".xhtml")
    in_repositories = False

    def recognises(self, source: str) -> bool:
        if _DOCUMENT.match(source):
            return True
        # A README often opens with a centred logo.
        return bool(_FRAGMENT.match(source)) and not _MARKDOWN_SIGN.search(
            re.sub(r"(?s)<(pre|script).*?(?:</\1>|\Z)", "", source)
        )

    def includes(self, source: str) -> Iterable[Include]:
        return () if self.recognises(source) else super().includes(source)

    def convert(self, source: str) -> Document:
        if not self.recognises(source):
            return super().convert(source)
        if nests_deeper(source, _DEEPEST):
            raise Unreadable(Reason.TOO_COMPLEX, f"its elements nest more than {_DEEPEST:,} deep")
        tree = LexborHTMLParser(_with_shadow_roots_open(source) if "shadowroot" in source else source)
        lowered = source.lower()
        base = next((node.attributes["href"] or "" for node in select_rare(tree, lowered, {"<base": "base[href]"})), "")
        targets = list(_link_targets(tree, lowered))
        found, lacks = embeds.of_html(tree, lowered)
        links, frames = (_resolved(base, addresses) for addresses in (targets, found))
        if base:
            # The stored text has no <base>, so resolve its links now.
            for anchor in tree.css("a[href]"):
                anchor.attrs["href"] = under_base(base, anchor.attributes["href"] or "")
        text, around = to_markdown(tree, lowered)
        return Document(text, Markdown.name, links, html=True, frames=frames, lacks=lacks, around=around)


def _link_targets(tree: LexborHTMLParser, lowered: str) -> Iterator[str]:
    """Every address that a click can lead to. A false match only costs a request."""
    for node in tree.css(_LINKS):
        attributes = node.attributes
        if target := attributes.get("href") or attributes.get("xlink:href") or attributes.get("src"):
            yield target
    for node in select_rare(tree, lowered, _CONTROLS):
        attributes = node.attributes
        names = ("value",) if node.tag == "option" else ("data-href", "hx-get")
        yield from filter(None, map(attributes.get, names))
        yield from _OPENED.findall(attributes.get("onclick") or "")
    for frame in inline_frames(tree, lowered):
        yield from _link_targets(LexborHTMLParser(frame), frame.lower())


def _with_shadow_roots_open(source: str) -> str:
    """A browser shows a declarative shadow root, but the parser hides it like any other template."""
    opened: list[bool] = []

    def renamed(tag: re.Match[str]) -> str:
        if tag[1]:
            return "</shadow-root>" if opened and opened.pop() else tag[0]
        opened.append("shadowroot" in tag[0])
        return "<shadow-root>" if opened[-1] else tag[0]

    return re.sub(r"<(/?)template\b[^<>]*+>", renamed, source, flags=re.I)


def _resolved(base: str, addresses: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(under_base(base, address) if base else address for address in addresses))


FORMAT = Html()
