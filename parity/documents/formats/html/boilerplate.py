"""Finds the parts of an HTML page that its markup identifies as navigation or other boilerplate."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from parity.documents.markup.html import has_words, remove, word_count

UNSEEN = "script, style, noscript, a .sr-only, a .visually-hidden"
STRUCK = "del, s, strike, [style*=line-through], .line-through"
_MENUS = "nav, [role=navigation], .theme-doc-toc-mobile"
_WIDGETS = (
    "[role=search], .headerlink, .hash-link, .header-anchor, .linenos, .linenodiv, button[class*=copy], "
    "button[aria-label*=opy]"
)
PAGE_FRAME = "body > header, body > * > header, footer, [role=banner], [role=contentinfo], body > aside, .sidebar"
CONTROLS = (
    "header, aside, dialog, button, select, label, a[class*=skip i], [role=dialog], [role=complementary], "
    "[class*=cookie], [id*=cookie], [class*=modal], [id*=modal], [id*=popup], [class*=search-f], [class*=search-b]"
)
# Matched against classes and never ids: a section about pagination has the id `pagination`.
_NAVIGATION_CLASS = re.compile(
    r"(?:^|[ _-])(?:toc|table-?of-?contents|on-?this-?page|bread-?crumbs?|pager|pagination|prev-?next|page-nav\w*"
    r"|footer-buttons|skip-?(?:link|to)|edit-?(?:link|this-?page|page|on-\w+|meta)|source-file)(?:$|[ _-])",
    re.I,
)
_STAMP = re.compile(r"last-?(?:updated?|modified|mod\b|edit)|revision-date|git-commit|page-feedback|md-feedback", re.I)
_CANDIDATES = ", ".join(
    f"[class*={part} i]"
    for part in "toc contents this crumb pag prev footer-b skip edit source-f last revision git-c feedback".split()
)
_EDIT_ADDRESS = re.compile(r"https://[^/]++/.*?/(?:edit|-/edit|_edit)/\S+\.(?:mdx?|rst|adoc|qmd|ipynb)$")
_HEADINGS = "h1, h2, h3, h4, h5, h6"
_LONGEST_LABEL, _LONGEST_STAMP = 8, 150
# A link with more words than this says something itself, and is more than an item of a menu.
LONGEST_MENU_ITEM = 12


def boilerplate_nodes(tree: LexborHTMLParser) -> Iterator[list[LexborNode]]:
    """Groups of nodes, without the links of their menus. The caller must remove each group before it takes the next."""
    yield _without_menus(tree.css(_MENUS))
    yield tree.css(_WIDGETS)
    yield _without_menus([node for node in tree.css(_CANDIDATES) if _has_boilerplate_class(node)])
    remove([link for link in tree.css("a[href*='edit/'], a[rel=prev], a[rel=next]") if _is_navigation_link(link)])
    yield _without_menus(_tables_of_contents(tree))


def _without_menus(nodes: list[LexborNode]) -> list[LexborNode]:
    links = {link.mem_id: link for node in nodes for link in node.css("a[href]")}
    items = {key: link for key, link in links.items() if _is_menu_item(link)}
    for link in items.values():
        # Not freed, because a selector may have found a node inside it too.
        link.decompose(recursive=False)
    return [node for node in nodes if node.mem_id not in items]


def _is_menu_item(link: LexborNode) -> bool:
    return word_count(link) <= LONGEST_MENU_ITEM and not _is_in_a_sentence(link)


def _is_in_a_sentence(link: LexborNode) -> bool:
    return any(node.is_text_node and has_words(node.text()) for node in (link.prev, link.next) if node)


def _has_boilerplate_class(node: LexborNode) -> bool:
    """The class alone is not enough: a theme may mark the whole page `has-toc`, and docs may demonstrate a pager."""
    classes = node.attributes.get("class") or ""
    is_navigation = _NAVIGATION_CLASS.search(classes)
    if not (is_navigation or _STAMP.search(classes)) or node.css_first("h1, main, article, pre, table"):
        return False
    if re.fullmatch(r"body|html|code|h\d", node.tag or ""):
        return False
    if not is_navigation:
        return word_count(node) <= _LONGEST_STAMP and not node.css_first(_HEADINGS)
    links = node.css("a")
    # Links inside text can have these classes too, such as a heading's link back to the contents.
    in_text = node.tag in ("a", "span") and node.parent and re.fullmatch(r"h\d|p|td|li|dt", node.parent.tag or "")
    return bool(links) and not in_text and word_count(node) - sum(map(word_count, links)) <= _LONGEST_LABEL


def _is_navigation_link(link: LexborNode) -> bool:
    attributes = link.attributes
    leads_away = attributes.get("rel") in ("prev", "next") or _EDIT_ADDRESS.match(attributes["href"] or "")
    return bool(leads_away) and _is_menu_item(link)


def _tables_of_contents(tree: LexborHTMLParser) -> list[LexborNode]:
    """Each list that only links to the page's own headings, with its label."""
    lists = [node for node in tree.css("ul, ol") if node.parent and node.parent.tag != "li"]
    lists = [node for node in lists if len(node.css("li > a[href^='#'], li > * > a[href^='#']")) > 1]
    headings = {_letters(node) for node in tree.css(_HEADINGS)} if lists else set()
    found = []
    for node in lists:
        links = node.css("a[href^='#']")
        if all(_letters(link) in headings for link in links) and _letters(node) == "".join(map(_letters, links)):
            box = node.parent
            is_boxed = box and box.tag in ("div", "aside", "details") and not box.css_first("h1, pre, table, img")
            found.append(box if box and is_boxed and word_count(box) - word_count(node) <= 4 else node)
    return found


def _letters(node: LexborNode) -> str:
    return "".join(filter(str.isalnum, node.text()))
