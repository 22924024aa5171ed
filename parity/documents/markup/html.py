"""Helpers for HTML: how elements separate words, and the tables and code that Markdown embeds as HTML."""

import re
from collections import Counter
from collections.abc import Mapping

from selectolax.lexbor import LexborHTMLParser, LexborNode

from parity.documents.markup import tables
from parity.documents.markup.tables import with_spanning_cells

BLOCK_TAGS = frozenset(
    "address article aside blockquote dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 "
    "h5 h6 header hr label legend li main ol p section summary ul caption tbody td tfoot th thead tr".split()
)
INLINE_TAGS = frozenset("a abbr b br code em i img ins kbd mark samp small span strong sub sup tt u var wbr".split())
STRUCK_TAGS = ("del", "s", "strike")
BADGE = re.compile(r"badge|pill|chip|\btag\b|\blabel\b", re.I)
_ORDINAL = re.compile(r"(?:st|nd|rd|th|er?|re|ème)\b")
# Skips the elements that need no end tag.
_NESTING = re.compile(
    r"<(/?)(?!(?:p|li|d[dt]|t[dhr]|option|br|hr|wbr|img|input|meta|link|col|source|area)\b)([a-z][\w-]*+)[^<>]*+>", re.I
)
_DEEPEST = 50
_WORD = re.compile(r"[^\W\d]{2}")
_LINE_BREAK = re.compile(r"""<br ?/?>|</div>|<span (?=[^<>]*(?:[" -]line[" ]|display: ?["']?block))[^<>]*+>""")


def separates_words(tag: str, classes: str, last: str, following: str) -> bool:
    """Whether the start or end of this element separates two words that have no space in the source."""
    if not (last.isalnum() and following[:1].isalnum()):
        return False
    if tag == "sup":
        return not _ORDINAL.match(following)
    if tag == "small" or tag not in INLINE_TAGS or BADGE.search(classes):
        return True
    # CSS can make any of these a separate box. A capital letter suggests that it did.
    return tag in ("span", "a", "sub", "mark", "em", "i") and not last.isupper() and following[0].isupper()


def nests_deeper(html: str, limit: int) -> bool:
    """Checks without parsing, since the parser's time grows with the square of the depth."""
    if html.count("<") <= limit:
        return False
    unclosed: Counter[str] = Counter()
    depth = 0
    for tag in _NESTING.finditer(html):
        closes, name = tag.groups()
        if (closes and not unclosed[name]) or (tag[0][-2] == "/" and name not in BLOCK_TAGS):
            continue
        step = -1 if closes else 1
        unclosed[name] += step
        depth += step
        if depth > limit:
            return True
    return False


def select_rare(tree: LexborHTMLParser, source: str, selectors: Mapping[str, str]) -> list[LexborNode]:
    """Tries each selector only if its key is in the lower-case `source`, which is much faster than to walk the tree."""
    selector = ", ".join(selector for sign, selector in selectors.items() if sign in source)
    return tree.css(selector) if selector else []


def inline_frames(tree: LexborHTMLParser, source: str) -> list[str]:
    return [node.attributes["srcdoc"] or "" for node in select_rare(tree, source, {"srcdoc": "iframe[srcdoc]"})]


def drop(root: LexborHTMLParser | LexborNode, selector: str) -> None:
    remove(root.css(selector))


def remove(nodes: list[LexborNode]) -> None:
    """`nodes` must be in document order. A selector with several parts can return a node more than once."""
    for node in reversed({node.mem_id: node for node in nodes}.values()):
        node.decompose()


def has_words(text: str) -> bool:
    return bool(_WORD.search(text))


def word_count(node: LexborNode | None) -> int:
    return len(node.text(separator=" ").split()) if node else 0


def table_rows(html: str) -> list[str]:
    if nests_deeper(html, _DEEPEST):
        return [re.sub(r"<[^<>]*+>", " ", row) for row in html.split("<tr")]
    tree = LexborHTMLParser(re.sub(r"<([A-Z]\w*+)([^<>]*)/>", r'<i title="\1"\2></i>', html))
    drop(tree, ", ".join(STRUCK_TAGS))
    tables.replace_pictures(tree)
    for node in tree.css("br, p, li, div, pre"):
        node.insert_before(" ")
    for node in tree.css("td *, th *"):
        last = node.prev.text()[-1:] if node.prev else ""
        if separates_words(node.tag or "", node.attributes.get("class") or "", last or "", node.text() or ""):
            node.insert_before(" ")
    rows = ([tables.cell(cell, cell.text().strip()) for cell in row] for row in tables.rows(tree))
    return [caption.text() for caption in tree.css("caption")] + [" | ".join(row) for row in with_spanning_cells(rows)]


def code_lines(html: str) -> list[str]:
    return re.sub(r"</?(?:pre|code|span|div)\b[^<>]*+>", "", _LINE_BREAK.sub("\n", html)).split("\n")
