"""Converts an HTML page to Markdown, with the content of every tab. The text around the content is kept apart."""

import re
from itertools import filterfalse, groupby

from selectolax.lexbor import LexborHTMLParser, LexborNode

from parity.documents.formats.html.boilerplate import (
    CONTROLS,
    LONGEST_MENU_ITEM,
    PAGE_FRAME,
    STRUCK,
    UNSEEN,
    boilerplate_nodes,
)
from parity.documents.markup import samples, tables
from parity.documents.markup.html import (
    BADGE,
    BLOCK_TAGS,
    INLINE_TAGS,
    drop,
    has_words,
    inline_frames,
    remove,
    select_rare,
    separates_words,
    word_count,
)
from parity.documents.markup.samples import as_paragraph, escape, uncitable
from parity.documents.markup.tables import with_spanning_cells

_LINE = re.compile(r"(?:^|[ _-])(?:line|cl|block|row)(?:$| )|display: ?block")
# Markers in the stored text, from which `compat` works out what an older release would have stored.
MERGED_CELL, TABLE_WITH_CODE, LINES_AS_BOXES = "<!--merged-->", "<!--table with code-->", "<!--lines-->"
TABLE_WITH_TABLE = "<!--table with table-->"
_LINK = re.compile(r"!?(?<!\\)\[(?:[^\[\]\\]|\\.|\[[^\[\]]*+\]\(\))*+\]\([^()]*+\)")
# The elements on which a browser shows each attribute. A placeholder elsewhere belongs to the site's search box.
_SHOWN_ATTRIBUTES = {
    "value": {
        "<input": "input[value]:not([type=hidden i], [type=checkbox i], [type=radio i], [type=password i])",
        "<datalist": "datalist [value]",
    },
    "placeholder": {"placeholder=": ":is(main, article) [placeholder]:not([type=search i])"},
    "label": {" label=": "[label]:not(track)"},
    "title": {"<abbr": "abbr[title]"},
    "alt": {"<td": ":is(td, th) img[alt*=' ']"},
}
_INLINE_TEMPLATES = {"<template": ":is(td, th, span, a, button, h1, h2, h3, h4) template"}
# In words. A table with a longer cell lays out the page.
_LONGEST_CELL = 200
_DEEPEST, _FEWEST_MENU_ITEMS = 120, 3


def to_markdown(tree: LexborHTMLParser, source: str) -> tuple[str, tuple[str, ...]]:
    """The content, and the blocks of all other text that the page shows, except its menus.

    Modifies `tree`. `source` is its HTML in lower case.
    """
    drop(tree, UNSEEN)
    around = _take_struck(tree) + _text_outside_nodes(tree, source)
    for nodes in boilerplate_nodes(tree):
        around += _take(nodes)
    tables.replace_pictures(tree)
    articles, mains = tree.css("article"), tree.css("main, [role=main]")
    # A single <article> is the content, unless it is only a small part of <main>.
    lone = len(articles) == 1 and (not mains or word_count(articles[0]) >= 0.8 * word_count(mains[0]))
    root = articles[0] if lone else next(iter(mains), None)
    titled = bool(root and root.css_first("h1"))
    blocks = _blocks(root, 0) if root else []
    if root:
        root.decompose()
    banner = [] if titled else _take_title_banner(tree, has_root=bool(root))
    around += _take(tree.css(f"{PAGE_FRAME}, {CONTROLS}" if root else PAGE_FRAME))
    rest = _blocks(tree.body, 0) if tree.body else []
    # Other text counts as content unless it is only links: a streamed page sends its text after an empty frame.
    content = [*filter(_is_more_than_links, banner), *blocks, *(filter(_is_more_than_links, rest) if root else rest)]
    for run in (banner, rest if root else []):
        around += filterfalse(_is_more_than_links, _without_menus(run))
    return "\n\n".join(content) + "\n", tuple(around)


def _take(nodes: list[LexborNode]) -> list[str]:
    """Removes the nodes, and returns their blocks. Inner nodes go first, so that no text comes twice."""
    taken = []
    for node in reversed({node.mem_id: node for node in nodes}.values()):
        if has_words(node.text()) or node.css_first("template"):
            blocks = _block(node, 0) if _is_block(node) else [as_paragraph(" ".join(_inline(node, 0).split()))]
            taken.append(_without_menus(blocks))
        node.decompose()
    return [block for blocks in reversed(taken) for block in blocks]


def _take_struck(tree: LexborHTMLParser) -> list[str]:
    nodes = tree.css(STRUCK)
    texts = [uncitable(node.text(separator=" ")) for node in nodes]
    remove(nodes)
    return list(filter(None, texts))


def _text_outside_nodes(tree: LexborHTMLParser, source: str) -> list[str]:
    """The text that is in no text node: in attributes, and in the templates inside a line."""
    shown = _SHOWN_ATTRIBUTES.items()
    texts = [node.attributes[name] or "" for name, selectors in shown for node in select_rare(tree, source, selectors)]
    templates = map(_template_source, select_rare(tree, source, _INLINE_TEMPLATES))
    for inner in map(LexborHTMLParser, (*inline_frames(tree, source), *templates)):
        drop(inner, UNSEEN)
        texts.append(inner.text(separator=" "))
    return [uncitable(text) for text in texts if has_words(text)]


def _template_source(template: LexborNode) -> str:
    return re.sub(r"^<template[^>]*>|</template>$", "", template.html or "")


def _without_menus(blocks: list[str]) -> list[str]:
    """A menu is several short links with no other words between them. A lone link may be an announcement."""
    kept: list[str] = []
    for is_links, group in groupby(filter(has_words, blocks), _is_short_links):
        run = list(group)
        if not is_links or sum(block.count("](") for block in run) < _FEWEST_MENU_ITEMS:
            kept += run
    return kept


def _is_short_links(block: str) -> bool:
    if "\u2060" in block or _is_more_than_links(block):
        return False
    return all(len(link.split()) <= LONGEST_MENU_ITEM for link in _LINK.findall(block))


def _take_title_banner(tree: LexborHTMLParser, *, has_root: bool) -> list[str]:
    """Removes the banner that contains the page's title, if there is one, and returns its blocks."""
    for banner in tree.css("header, [role=banner]") if has_root or len(tree.css("h1")) == 1 else ():
        if banner.css_first("h1") and not banner.css_first("a h1, h1 a:not([href^='#'])"):
            if not has_root and not any(banner == node for node in tree.css(PAGE_FRAME)):
                break
            blocks = _blocks(banner, 0)
            banner.decompose()
            return blocks
    return []


def _is_more_than_links(block: str) -> bool:
    return has_words(_LINK.sub("", block))


def _blocks(parent: LexborNode, depth: int) -> list[str]:
    blocks: list[str] = []
    line: list[tuple[LexborNode, str]] = []

    def end_line() -> None:
        if text := " ".join(_joined(line).split()):
            blocks.append(as_paragraph(text))
        line.clear()

    for node in parent.iter(include_text=True):
        if depth < _DEEPEST and _is_block(node):
            end_line()
            blocks += _block(node, depth + 1)
        else:
            line.append((node, _inline(node, depth + 1)))
    end_line()
    return blocks


def _joined(pieces: list[tuple[LexborNode, str]]) -> str:
    """Joins the text of neighbouring nodes, with a space where a reader sees two words."""
    texts: list[str] = []
    last, previous = "", None
    for node, text in pieces:
        if not text:
            continue
        if last.isalnum():
            following = text[:8].lstrip("[`")
            edges = (edge for edge in (previous, node) if edge and edge.is_element_node)
            if any(separates_words(edge.tag or "", "", last, following) for edge in edges):
                texts.append(" ")
            elif text[0] == "`" and node.text()[:1].isspace():
                texts.append(" ")  # A code span has lost the spaces at its ends.
        elif last.isspace() and texts[-1][-1] == "`" and text[0].isalnum():
            texts.append(" ")
        texts.append(text)
        last, previous = (node.text() if text[-1] in ")`" else text)[-1:], node
    return "".join(texts)


def _is_block(node: LexborNode) -> bool:
    if not node.is_element_node:
        return False
    if node.tag in BLOCK_TAGS or node.tag in ("pre", "table", "template"):
        return True
    if node.tag == "button":
        return not node.parent or node.parent.tag not in ("p", "li", *INLINE_TAGS)
    # Most links and spans hold only text, and a selector is slow to compile.
    has_elements = next(node.iter(), None) is not None
    return has_elements and node.css_first("p, div, pre, table, li, h1, h2, h3, h4") is not None


def _block(node: LexborNode, depth: int) -> list[str]:
    tag = node.tag or ""
    if tag == "pre":
        return [_fenced(node)]
    if tag == "template":
        body = LexborHTMLParser(_template_source(node)).body
        return _blocks(body, depth + 20) if body else []
    if tag == "table" and not _is_layout(node):
        return _table(node, depth)
    if re.fullmatch("h[1-6]", tag):
        title = " ".join(_inline(node, depth).split())
        return [f"{'#' * int(tag[1])} {title}"] if title else []
    blocks = _blocks(node, depth)
    if tag == "li" and blocks and not blocks[0].startswith(("```", "|", "<!--")):
        blocks[0] = f"- {blocks[0]}"
    return blocks


def _fenced(node: LexborNode) -> str:
    code, boxed = _pre_text(node)
    return f"{LINES_AS_BOXES}\n{samples.fenced(code)}" if boxed else samples.fenced(code)


def _pre_text(node: LexborNode) -> tuple[str, bool]:
    """The text of a `pre`, and whether its line breaks came only from CSS."""
    for line_end in node.css("br"):
        line_end.replace_with("\n")
    for line in node.css("div"):
        line.insert_after("\n")
    boxes = [] if "\n" in node.text().strip("\n") else _line_boxes(node.css_first("code") or node)
    for box in boxes:
        box.insert_after("\n")
    return re.sub(r"\n{3,}", "\n\n", node.text()).strip("\n"), len(boxes) > 1


def _line_boxes(code: LexborNode) -> list[LexborNode]:
    """The spans that are lines: those marked as lines, or all of them if they are identical, unlike tokens."""
    spans = [node for node in code.iter(include_text=True) if node.is_element_node or node.text().strip("\n")]
    if all(node.tag == "span" and node.attributes == spans[0].attributes for node in spans):
        return spans
    return [node for node in code.css("span") if "data-line" in node.attributes or _is_line(node)]


def _is_line(span: LexborNode) -> bool:
    return any(_LINE.search(span.attributes.get(name) or "") for name in ("class", "style"))


def _is_layout(table: LexborNode) -> bool:
    """Whether a table only lays out the page, or numbers lines of code."""
    if table.css_first("td table"):
        rows = tables.own_rows(table)
        is_grid = sum(len(row) > 1 for row in rows) > 1 and table.attributes.get("role") != "presentation"
        holds_page = any(word_count(cell) > _LONGEST_CELL for row in rows for cell in row)
        return not is_grid or holds_page or bool(table.css_first("h1, h2, h3, h4"))
    if not table.css_first("pre"):
        return False
    text_cells = (sum(not re.fullmatch(r"[\d\s]*", cell.text()) for cell in row) for row in tables.rows(table))
    return bool(table.css_first("h1, h2, h3, h4")) or max(text_cells, default=0) < 2


def _table(node: LexborNode, depth: int) -> list[str]:
    marker = TABLE_WITH_TABLE if node.css_first("td table") else TABLE_WITH_CODE if node.css_first("pre") else ""
    nodes = tables.own_rows(node) if marker == TABLE_WITH_TABLE else tables.rows(node)
    rows = ([tables.cell(cell, _cell(cell, depth, bool(marker))) for cell in row] for row in nodes)
    lines = [f"| {' | '.join(row)} |" for row in with_spanning_cells(rows, MERGED_CELL) if row]
    if lines:
        lines.insert(1, "|" + " --- |" * max(1, len(re.findall(r"(?<!\\)\|", lines[0])) - 1))
    captions = [escape(caption.text().strip()) for caption in node.css("caption")]
    return [*captions, *filter(None, [marker]), "\n".join(lines)]


def _cell(node: LexborNode, depth: int, has_blocks: bool) -> str:
    if not has_blocks:
        return " ".join(_inline(node, depth).split())
    pieces = []
    for block in _blocks(node, depth):
        code = block.removeprefix(f"{LINES_AS_BOXES}\n").split("\n")
        if code[0].startswith("```"):
            pieces += [_code_span(line) for line in code[1:-1] if line.strip()]
        elif code[0].startswith("| "):
            pieces += [re.sub(r"(?<!\\)\|", r"\\|", row[2:-2]) for row in (code[0], *code[2:])]
        else:
            pieces += code
    return "<br>".join(piece.removeprefix("- ") for piece in pieces)


def _code_span(code: str) -> str:
    ticks, pad = "`" * (samples.longest_ticks(code) + 1), " " if "`" in code else ""
    return f"{ticks}{pad}{' '.join(code.split())}{pad}{ticks}"


def _inline(node: LexborNode, depth: int) -> str:
    if node.is_text_node or depth >= _DEEPEST:
        return escape(node.text())
    if not node.is_element_node:
        return ""
    if node.tag in ("code", "kbd", "samp", "tt") and node.text().strip():
        return _code_span(node.text())
    if node.tag == "img":
        alt = node.attributes.get("alt")
        return f"![{escape(alt)}]()" if alt else ""
    if node.tag in ("svg", "select", "textarea"):
        return uncitable(
            " ".join(label.text(separator=" ") for label in node.css("text, foreignObject, option, textarea"))
        )
    text = _joined([(child, _inline(child, depth + 1)) for child in node.iter(include_text=True)])
    target = node.attributes.get("href") if node.tag == "a" else None
    if target and text.strip() and not re.match(r"#|(?!https?:)\w+:", target):
        return f"[{text}]({re.sub(r'[ ()<>|]', lambda match: f'%{ord(match[0]):02X}', ''.join(target.splitlines()))})"
    apart = node.tag in BLOCK_TAGS or node.tag == "br" or BADGE.search(node.attributes.get("class") or "")
    return f" {text} " if apart else text
