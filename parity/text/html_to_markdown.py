"""HTML to Markdown: the content without the navigation, and with the tabs that start out hidden."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from parity.text import symbols

BLOCK_TAGS = frozenset(
    "address article aside blockquote dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 "
    "h5 h6 header hr label legend li main ol p section summary ul caption tbody td tfoot th thead tr".split()
)
INLINE_TAGS = frozenset("a abbr b br code em i img ins kbd mark samp small span strong sub sup tt u var wbr".split())
STRUCK_TAGS = ("del", "s", "strike")

_NOT_CONTENT = (
    "script, style, noscript, nav, [role=navigation], [role=search], select, textarea, del, s, strike, "
    "[style*=line-through], .line-through, a .sr-only, a .visually-hidden, .headerlink, .hash-link, .header-anchor, "
    ".linenos, .linenodiv, .theme-doc-toc-mobile, button[class*=copy], button[aria-label*=opy]"
)
_AROUND_CONTENT = "body > header, body > * > header, footer, [role=banner], [role=contentinfo], body > aside, .sidebar"
_CHROME = "header, aside, dialog, [role=dialog], [role=complementary], [class*=cookie], [id*=cookie]"
_SPECIAL = re.compile(r"[\\`*\[\]<~|]|&(?=#?\w+;)|\{(?=[%/#])|(?<![^\W_])_|_(?![^\W_])")
_OPENS_BLOCK = re.compile(r"^(?:\d+(?=[.)] )|(?=[#>+=:!?-]))")
_BADGE = re.compile(r"badge|pill|chip|\btag\b|\blabel\b", re.I)
_DEEPEST = 120


def to_markdown(tree: LexborHTMLParser) -> str:
    """Converts the content of a page. Takes the tree apart as it goes."""
    _drop(tree, _NOT_CONTENT)
    _spell_out_pictures(tree)
    articles, mains = tree.css("article"), tree.css("main, [role=main]")
    # A lone article is the page, unless it is one card among other text.
    lone = len(articles) == 1 and _size(articles[0]) >= 0.8 * sum(map(_size, mains[:1]))
    root = articles[0] if lone else next(iter(mains), None)
    blocks = _blocks(root, 0) if root else []
    if root:
        root.decompose()
    _drop(tree, f"{_AROUND_CONTENT}, {_CHROME}" if root else _AROUND_CONTENT)
    rest = _blocks(tree.body, 0) if tree.body else []
    # Outside the content, whole sentences still count: streamed pages send their text after an empty frame.
    return "\n\n".join([*blocks, *(filter(_is_substance, rest) if root else rest)]) + "\n"


def _is_substance(block: str) -> bool:
    unlinked = re.sub(r"\[[^\]]*\]\([^)]*\)", "", block)
    return block.startswith(("```", "|")) or (len(unlinked) >= 15 and bool(re.search(r"[.!:。](?: |$)", unlinked)))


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


def _size(node: LexborNode | None) -> int:
    return len(node.text(separator=" ").split()) if node else 0


def _blocks(parent: LexborNode, depth: int) -> list[str]:
    blocks: list[str] = []
    line: list[str] = []

    def end_line() -> None:
        if text := " ".join("".join(line).split()):
            blocks.append(_OPENS_BLOCK.sub(lambda match: match[0] + "\\", text, count=1))
        line.clear()

    for node in parent.iter(include_text=True):
        if depth < _DEEPEST and _is_block(node):
            end_line()
            blocks += _block(node, depth + 1)
        else:
            line.append(_inline(node, depth + 1))
    end_line()
    return blocks


def _is_block(node: LexborNode) -> bool:
    if not node.is_element_node:
        return False
    if node.tag in BLOCK_TAGS or node.tag in ("pre", "table", "template"):
        return True
    if node.tag == "button":
        return not node.parent or node.parent.tag not in ("p", "li", *INLINE_TAGS)
    return node.css_first("p, div, pre, table, li, h1, h2, h3, h4") is not None


def _block(node: LexborNode, depth: int) -> list[str]:
    tag = node.tag or ""
    if tag == "pre":
        return [_fenced(node)]
    if tag == "template":
        body = LexborHTMLParser(re.sub(r"^<template[^>]*>|</template>$", "", node.html or "")).body
        return _blocks(body, depth + 20) if body else []
    if tag == "table" and not node.css_first("pre, td table"):
        return _table(node, depth)
    if re.fullmatch("h[1-6]", tag):
        title = " ".join(_inline(node, depth).split())
        return [f"{'#' * int(tag[1])} {title}"] if title else []
    blocks = _blocks(node, depth)
    if tag == "li" and blocks and not blocks[0].startswith(("```", "|")):
        blocks[0] = f"- {blocks[0]}"
    return blocks


def _fenced(node: LexborNode) -> str:
    for line_end in node.css("br"):
        line_end.replace_with("\n")
    for line in node.css("div"):
        line.insert_after("\n")
    code = re.sub(r"\n{3,}", "\n\n", node.text()).strip("\n")
    fence = "`" * max(3, _longest_ticks(code) + 1)
    return f"{fence}\n{code}\n{fence}"


def _table(node: LexborNode, depth: int) -> list[str]:
    rows = [[" ".join(_inline(cell, depth).split()) for cell in row.css("td, th")] for row in node.css("tr")]
    lines = [f"| {' | '.join(row)} |" for row in rows if row]
    if lines:
        lines.insert(1, "|" + " --- |" * max(1, len(re.findall(r"(?<!\\)\|", lines[0])) - 1))
    return [_escape(caption.text().strip()) for caption in node.css("caption")] + ["\n".join(lines)]


def _inline(node: LexborNode, depth: int) -> str:
    if node.is_text_node or depth >= _DEEPEST:
        return _escape(node.text())
    if not node.is_element_node or node.tag == "svg":
        return ""
    if node.tag in ("code", "kbd", "samp", "tt") and (code := " ".join(node.text().split())):
        ticks, pad = "`" * (_longest_ticks(code) + 1), " " if "`" in code else ""
        return f"{ticks}{pad}{code}{pad}{ticks}"
    if node.tag == "img":
        alt = node.attributes.get("alt")
        return f"![{_escape(alt)}]()" if alt else ""
    text = "".join(_inline(child, depth + 1) for child in node.iter(include_text=True))
    target = node.attributes.get("href") if node.tag == "a" else None
    if target and text.strip() and not re.match(r"#|(?!https?:)\w+:", target):
        return f"[{text}]({re.sub(r'[ ()<>|]', lambda match: f'%{ord(match[0]):02X}', ''.join(target.splitlines()))})"
    apart = node.tag in BLOCK_TAGS or node.tag == "br" or _BADGE.search(node.attributes.get("class") or "")
    return f" {text} " if apart else text


def _longest_ticks(code: str) -> int:
    return max(map(len, re.findall("`+", code)), default=0)


def _escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)
