"""The lines of a code listing."""

import re

from selectolax.lexbor import LexborNode

_LINE = re.compile(r"(?:^|[ _-])(?:line|cl|block|row)(?:$| )|display: ?block")


def text_of(node: LexborNode) -> tuple[str, bool]:
    """The text of a `pre`, and whether only a style sheet ended its lines."""
    for line_end in node.css("br"):
        line_end.replace_with("\n")
    for line in node.css("div"):
        line.insert_after("\n")
    boxes = [] if "\n" in node.text().strip("\n") else _line_boxes(node.css_first("code") or node)
    for box in boxes:
        box.insert_after("\n")
    return re.sub(r"\n{3,}", "\n\n", node.text()).strip("\n"), len(boxes) > 1


def _line_boxes(code: LexborNode) -> list[LexborNode]:
    """Spans that are named as lines, or are all alike, which the tokens of one line are not."""
    spans = [node for node in code.iter(include_text=True) if node.is_element_node or node.text().strip("\n")]
    if all(node.tag == "span" and node.attributes == spans[0].attributes for node in spans):
        return spans
    return [node for node in code.css("span") if "data-line" in node.attributes or _is_line(node)]


def _is_line(span: LexborNode) -> bool:
    return any(_LINE.search(span.attributes.get(name) or "") for name in ("class", "style"))
