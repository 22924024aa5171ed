import re
from collections.abc import Iterable

from selectolax.lexbor import LexborHTMLParser

from parity.text.formats.interface import Document, Include
from parity.text.formats.markdown import Markdown
from parity.text.html_to_markdown import to_markdown
from parity.text.urls import under_base

_OPENING = r"\s*(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*+"
_DOCUMENT = re.compile(rf"{_OPENING}<(?:!doctype\s+html|html|head|body)[\s>]", re.I | re.S)
_FRAGMENT = re.compile(
    rf"{_OPENING}<(?:div|script|meta|title|link|main|article|section|nav|header|form|noscript|style"
    r"|h1|p|app-root)[\s>]",
    re.S,
)
_MARKDOWN_SIGN = re.compile(r"^(?:#{1,6} |```)|\]\(\S+\)", re.M)


class Html(Markdown):
    """Stored as Markdown, without the navigation around the content."""

    name = "html"
    suffixes = (".html", ".htm")
    in_repositories = False

    def recognises(self, source: str) -> bool:
        if _DOCUMENT.match(source):
            return True
        # A README often opens with a centred logo.
        return bool(_FRAGMENT.match(source)) and not _MARKDOWN_SIGN.search(
            re.sub(r"(?s)<(pre|script).*?</\1>", "", source)
        )

    def includes(self, source: str) -> Iterable[Include]:
        return () if self.recognises(source) else super().includes(source)

    def convert(self, source: str) -> Document:
        if not self.recognises(source):
            return super().convert(source)
        tree = LexborHTMLParser(source)
        nodes = tree.css("a[href], iframe[src]")
        if base := tree.css_first("base[href]"):
            for node in nodes:
                name = "href" if node.tag == "a" else "src"
                node.attrs[name] = under_base(base.attributes["href"] or "", node.attributes[name] or "")
        targets = (node.attributes.get("href") or node.attributes.get("src") for node in nodes)
        links = tuple(dict.fromkeys(filter(None, targets)))
        return Document(to_markdown(tree), Markdown.name, links, html=True)


FORMAT = Html()
