"""The parts of a page that its markup shows to be no text of the docs."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from parity.documents.markup.html import drop, remove, size

_NOT_CONTENT = (
    "script, style, noscript, nav, [role=navigation], [role=search], del, s, strike, "
    "[style*=line-through], .line-through, a .sr-only, a .visually-hidden, .headerlink, .hash-link, .header-anchor, "
    ".linenos, .linenodiv, .theme-doc-toc-mobile, button[class*=copy], button[aria-label*=opy]"
)
AROUND_CONTENT = "body > header, body > * > header, footer, [role=banner], [role=contentinfo], body > aside, .sidebar"
CHROME = (
    "header, aside, dialog, button, select, label, a[class*=skip i], [role=dialog], [role=complementary], "
    "[class*=cookie], [id*=cookie], [class*=modal], [id*=modal], [id*=popup], [class*=search-f], [class*=search-b]"
)
# By class, and never by id: a section about pagination has that id.
_WAYS_ON = re.compile(
    r"(?:^|[ _-])(?:toc|table-?of-?contents|on-?this-?page|bread-?crumbs?|pager|pagination|prev-?next|page-nav\w*"
    r"|footer-buttons|skip-?(?:link|to)|edit-?(?:link|this-?page|page|on-\w+|meta)|source-file)(?:$|[ _-])",
    re.I,
)
_STAMPS = re.compile(r"last-?(?:updated?|modified|mod\b|edit)|revision-date|git-commit|page-feedback|md-feedback", re.I)
_MAY_BE_EITHER = ", ".join(
    f"[class*={part} i]"
    for part in "toc contents this crumb pag prev footer-b skip edit source-f last revision git-c feedback".split()
)
_EDIT_ADDRESS = re.compile(r"https://[^/]++/.*?/(?:edit|-/edit|_edit)/\S+\.(?:mdx?|rst|adoc|qmd|ipynb)$")
_HEADINGS = "h1, h2, h3, h4, h5, h6"
_LONGEST_LABEL, _LONGEST_STAMP = 8, 150


def clear(tree: LexborHTMLParser) -> None:
    drop(tree, _NOT_CONTENT)
    remove([node for node in tree.css(_MAY_BE_EITHER) if _is_named_furniture(node)])
    remove([link for link in tree.css("a[href*='edit/'], a[rel=prev], a[rel=next]") if _is_lone_way_on(link)])
    _drop_tables_of_contents(tree)


def _is_named_furniture(node: LexborNode) -> bool:
    """A class alone is not trusted: a theme may call the whole page `has-toc`, and docs may show off a pager."""
    classes = node.attributes.get("class") or ""
    leads_on = _WAYS_ON.search(classes)
    if not (leads_on or _STAMPS.search(classes)) or node.css_first("h1, main, article, pre, table"):
        return False
    if re.fullmatch(r"body|html|code|h\d", node.tag or ""):
        return False
    if not leads_on:
        return size(node) <= _LONGEST_STAMP and not node.css_first(_HEADINGS)
    links = node.css("a")
    # A heading's link back to the contents, or from a glossary, is named for them too.
    in_text = node.tag in ("a", "span") and node.parent and re.fullmatch(r"h\d|p|td|li|dt", node.parent.tag or "")
    return bool(links) and not in_text and size(node) - sum(map(size, links)) <= _LONGEST_LABEL


def _is_lone_way_on(link: LexborNode) -> bool:
    given = link.attributes
    in_sentence = link.parent and any(node.is_text_node and size(node) for node in (link.prev, link.next) if node)
    return not in_sentence and (given.get("rel") in ("prev", "next") or bool(_EDIT_ADDRESS.match(given["href"] or "")))


def _drop_tables_of_contents(tree: LexborHTMLParser) -> None:
    """Lists that only repeat the page's headings as links to them, each with its label."""
    lists = [node for node in tree.css("ul, ol") if node.parent and node.parent.tag != "li"]
    lists = [node for node in lists if len(node.css("li > a[href^='#'], li > * > a[href^='#']")) > 1]
    headings = {_letters(node) for node in tree.css(_HEADINGS)} if lists else set()
    found = []
    for node in lists:
        links = node.css("a[href^='#']")
        if all(_letters(link) in headings for link in links) and _letters(node) == "".join(map(_letters, links)):
            box = node.parent
            is_boxed = box and box.tag in ("div", "aside", "details") and not box.css_first("h1, pre, table, img")
            found.append(box if box and is_boxed and size(box) - size(node) <= 4 else node)
    remove(found)


def _letters(node: LexborNode) -> str:
    return "".join(filter(str.isalnum, node.text()))
