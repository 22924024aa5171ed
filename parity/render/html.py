"""Blocks as HTML."""

from collections.abc import Iterable
from html import escape

from markupsafe import Markup

from parity.render.document import (
    Badge,
    Block,
    Bullets,
    Feature,
    File,
    Folded,
    Heading,
    Link,
    Paragraph,
    Place,
    Quote,
    Styled,
    Table,
    Text,
)


def anchor(row: str, peer: str) -> str:
    """Of a cell's evidence in index.html."""
    return f"cell:{row}:{peer}" if peer else f"row:{row}"


class Html:
    """`base` leads from the page to the site's folder. The front page holds the features' evidence itself."""

    def __init__(self, base: str = "", *, is_front: bool = False) -> None:
        self._base = base
        self._front = "" if is_front else f"{base}index.html"

    def address(self, to: Place | Feature | File | str) -> str:
        match to:
            case str():
                return to
            case Feature():
                return f"{self._front}#{anchor(to.row, to.peer)}"
            case Place():
                return f"{self._base}{to.page}.html{to.anchor and '#'}{to.anchor}"
            case File():
                return self._base + to.name

    def text(self, text: Text) -> str:
        match text:
            case str():
                return escape(text)
            case Link():
                address = self.address(text.to)
                return f'<a href="{escape(address)}">{escape(text.text)}</a>' if address else escape(text.text)
            case Styled():
                return f"<{text.style}>{escape(text.text)}</{text.style}>"
            case Badge():
                return f'<span class="badge {text.mark.kind}">{self.text(Link(text.mark.signed, text.to))}</span>'
            case list():
                return "".join(map(self.text, text))

    def blocks(self, blocks: Iterable[Block]) -> Markup:
        return Markup("\n".join(map(self._block, blocks)))

    def _block(self, block: Block) -> str:
        match block:
            case Paragraph():
                kind = block.kind and f' class="{block.kind}"'
                return f"<p{kind}>{self.text(block.text)}</p>"
            case Quote():
                return f"<blockquote>{self.text(block.text)}</blockquote>"
            case Heading():
                name = block.anchor and f' id="{block.anchor}"'
                return f"<h{block.level}{name}>{self.text(block.text)}</h{block.level}>"
            case Bullets():
                return "\n".join(["<ul>", *(f"<li>{self.text(item)}</li>" for item in block.items), "</ul>"])
            case Table():
                return self._table(block)
            case Folded():
                return f"<details><summary>{escape(block.summary)}</summary>\n{self.blocks(block.blocks)}\n</details>"

    def _table(self, table: Table) -> str:
        header = "".join(f'<th scope="col">{self.text(name)}</th>' for name in table.header)
        rows = "\n".join(f"<tr>{''.join(f'<td>{self.text(cell)}</td>' for cell in row)}</tr>" for row in table.rows)
        inner = f"<table><thead><tr>{header}</tr></thead><tbody>\n{rows}\n</tbody></table>"
        # A wide table scrolls by itself, which a keyboard must be able to do too.
        return f'<div class="list" tabindex="0">{inner}</div>'
