import re

from selectolax.lexbor import LexborHTMLParser

from parity.migrations.rules1 import symbols

BLOCK_TAGS = frozenset(
    "address article aside blockquote dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 "
    "h5 h6 header hr label legend li main ol p section summary ul caption tbody td tfoot th thead tr".split()
)
INLINE_TAGS = frozenset("a abbr b br code em i img ins kbd mark samp small span strong sub sup tt u var wbr".split())
STRUCK_TAGS = ("del", "s", "strike")


def table_rows(html: str) -> list[str]:
    """The rows of an HTML table inside Markdown. Its cells may hold Markdown, so nothing is escaped."""
    tree = LexborHTMLParser(re.sub(r"<([A-Z]\w*)([^<>]*)/>", r'<i title="\1"\2></i>', html))
    _drop(tree, ", ".join(STRUCK_TAGS))
    _spell_out_pictures(tree)
    for node in tree.css("br, p, li, div"):
        node.insert_before(" ")
    rows = [[cell.text().strip() for cell in row.css("td, th")] for row in tree.css("tr")]
    return [caption.text() for caption in tree.css("caption")] + [" | ".join(row) for row in rows]


def _spell_out_pictures(tree: LexborHTMLParser) -> None:
    for cell in tree.css("td, th"):
        pictures = (node for node in cell.css("svg, i, img, span, input") if not node.text().strip())
        described = [name for node in pictures for name in symbols.names(node.tag or "", node.attributes)]
        if shown := symbols.sign(described) or ("" if cell.text().strip() else " ".join(described)):
            for image in cell.css("img"):
                image.decompose()
            cell.insert_child(f" {shown}")
    for box in tree.css("li input[type=checkbox]"):
        box.replace_with("[x] " if "checked" in box.attributes else "[ ] ")


def _drop(tree: LexborHTMLParser, selector: str) -> None:
    for node in reversed(tree.css(selector)):
        node.decompose()
