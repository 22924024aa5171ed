"""Tells a page that is only a consent form by its structure, since it may be in any language."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

_CONSENT = re.compile(r"cookie|consent|gdpr|\bcmp\b|onetrust|didomi|privacy", re.I)
_OTHER_PURPOSE = re.compile(r"feedback|helpful|rating|search|theme|copy|run\b", re.I)
_BUTTONS = "button, input[type=submit i], input[type=button i], [role=button]"
_FIELDS = "textarea, input:not([type]), input[type=text i], input[type=search i], input[type=email i]"
# A page of a manual has a menu.
_FEW_LINKS = 8


def is_form(tree: LexborHTMLParser) -> bool:
    """Whether the page asks for a click, and holds nothing but the words around that."""
    for button in tree.css(_BUTTONS)[:20]:
        around = _ancestors(button)
        form = next((node for node in around if node.tag == "form"), None)
        named = [node for node in (button, *around) if _CONSENT.search(_names(node))]
        if form and (form.css_first(_FIELDS) or (not named and _OTHER_PURPOSE.search(form.html or ""))):
            continue
        if _stands_alone(tree, around, named[-1] if named else None, form):
            return True
    return False


def _stands_alone(
    tree: LexborHTMLParser, around: list[LexborNode], box: LexborNode | None, form: LexborNode | None
) -> bool:
    content = tree.css_first("main, article")
    if tree.css_first("pre, code") or (content and content not in around and content.text().strip()):
        return False
    text = " ".join(node.text() for node in tree.css("h1, h2, p"))
    if box:
        # A banner lies over a page that has a title of its own, about something else.
        beside = [node for node in tree.css("h1, h2, p") if box not in _ancestors(node)]
        titled = any(node.tag != "p" for node in beside)
        return not titled or box is form or bool(_CONSENT.search(" ".join(node.text() for node in beside)))
    return len(tree.css("a[href]")) < _FEW_LINKS and bool(form or _CONSENT.search(text))


def _ancestors(node: LexborNode) -> list[LexborNode]:
    found: list[LexborNode] = []
    while (parent := node.parent) and parent.tag not in ("body", "html") and len(found) < 50:
        found.append(node := parent)
    return found


def _names(node: LexborNode) -> str:
    return " ".join(node.attributes.get(name) or "" for name in ("id", "class", "action", "name", "aria-label"))
