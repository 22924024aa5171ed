"""Tables and code that Markdown holds as HTML. Their text may be Markdown, so nothing is escaped."""

import re

from selectolax.lexbor import LexborHTMLParser

from parity.text import merged
from parity.text.html import cells
from parity.text.html.elements import STRUCK_TAGS, drop, nests_deeper, stands_apart

_DEEPEST = 50
_LINE_BREAK = re.compile(r"""<br ?/?>|</div>|<span (?=[^<>]*(?:[" -]line[" ]|display: ?["']?block))[^<>]*+>""")


def table_rows(html: str) -> list[str]:
    if nests_deeper(html, _DEEPEST):
        return [re.sub(r"<[^<>]*+>", " ", row) for row in html.split("<tr")]
    tree = LexborHTMLParser(re.sub(r"<([A-Z]\w*+)([^<>]*)/>", r'<i title="\1"\2></i>', html))
    drop(tree, ", ".join(STRUCK_TAGS))
    cells.spell_out_pictures(tree)
    for node in tree.css("br, p, li, div, pre"):
        node.insert_before(" ")
    for node in tree.css("td *, th *"):
        last = node.prev.text()[-1:] if node.prev else ""
        if stands_apart(node.tag or "", node.attributes.get("class") or "", last or "", node.text() or ""):
            node.insert_before(" ")
    rows = ([cells.cell(cell, cell.text().strip()) for cell in row] for row in cells.rows(tree))
    return [caption.text() for caption in tree.css("caption")] + [" | ".join(row) for row in merged.filled(rows)]


def code_lines(html: str) -> list[str]:
    return re.sub(r"</?(?:pre|code|span|div)\b[^<>]*+>", "", _LINE_BREAK.sub("\n", html)).split("\n")
