"""The cells of an HTML table."""

from selectolax.lexbor import LexborHTMLParser, LexborNode

from parity.text import symbols
from parity.text.merged import Cell


def rows(table: LexborHTMLParser | LexborNode) -> list[list[LexborNode]]:
    return [[cell for cell in row.iter() if cell.tag in ("td", "th")] for row in table.css("tr")]


def cell(node: LexborNode, text: str) -> Cell:
    # Zero rows is all the rest. JSX gives the number in braces.
    down, across = ((node.attributes.get(name) or "1").strip("{} ") for name in ("rowspan", "colspan"))
    return Cell(text, _number(down) or 65534, _number(across) or 1)


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 6 else 1


def spell_out_pictures(tree: LexborHTMLParser) -> None:
    for node in tree.css("td, th"):
        pictures = (inner for inner in node.css("svg, i, img, span, input") if not inner.text().strip())
        described = [name for inner in pictures for name in symbols.names(inner.tag or "", inner.attributes)]
        if shown := symbols.sign(described) or ("" if node.text().strip() else " ".join(described)):
            for image in node.css("img"):
                image.decompose()
            node.insert_child(f" {shown}")
    for box in tree.css("li input[type=checkbox]"):
        box.replace_with("[x] " if "checked" in box.attributes else "[ ] ")
