"""Blocks as Markdown that GitHub and MkDocs read alike."""

from collections.abc import Iterable, Sequence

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
    Span,
    Styled,
    Table,
    Text,
)
from parity.render.safe import md, one_line


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The cells are Markdown already."""
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (header, ["---"] * len(header), *rows))


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items) or "None."


def anchor(peer: str) -> str:
    """Of a cell's evidence on its row's page."""
    return f"peer-{peer.lower()}" if peer else "witness"


class Markdown:
    """`base` leads from the page to the site's folder."""

    def __init__(self, base: str = "") -> None:
        self._base = base

    def _address(self, to: Place | Feature | File | str) -> str:
        match to:
            case str():
                return to
            case Feature():
                return f"{self._base}rows/{to.row}.md{to.peer and '#' + anchor(to.peer)}"
            case Place():
                return f"{self._base}{to.page}.md{to.anchor and '#'}{to.anchor}"
            case File():
                return self._base + to.name

    def text(self, text: Text) -> str:
        match text:
            case str():
                return md(text)
            case Link():
                address = self._address(text.to)
                return f"[{md(text.text)}]({address})" if address else md(text.text)
            case Styled():
                return _styled(text)
            case Badge():
                return self.text(Link(text.mark.signed, text.to))
            case list():
                return "".join(map(self._span, text)).strip()

    def _span(self, span: Span) -> str:
        """Keeps the spaces that part it from its neighbours, and a last `!` from making the next link a picture."""
        if not isinstance(span, str):
            return self.text(span)
        words = md(span)
        if not words:
            return span and " "
        before, after = (" " if end.isspace() else "" for end in (span[0], span[-1]))
        return before + (f"{words[:-1]}&#33;" if span.endswith("!") else words) + after

    def blocks(self, blocks: Iterable[Block]) -> str:
        return "\n\n".join(map(self._block, blocks))

    def _block(self, block: Block) -> str:
        match block:
            case Paragraph():
                return self.text(block.text)
            case Quote():
                return f"> {self.text(block.text)}"
            case Heading():
                name = block.anchor and f'<a id="{block.anchor}"></a>\n\n'
                return f"{name}{'#' * block.level} {self.text(block.text)}"
            case Bullets():
                return bullets(map(self.text, block.items))
            case Table():
                return table([*map(self.text, block.header)], ([*map(self.text, row)] for row in block.rows))
            case Folded():
                # MkDocs would leave Markdown inside <details> as it is.
                return f"**{md(block.summary)}**\n\n{self.blocks(block.blocks)}"


def _styled(span: Styled) -> str:
    if span.style == "strong":
        return f"**{md(span.text)}**"
    # Nothing can be escaped between backticks, and braces there would still be a template to Jekyll.
    if span.style == "code" and span.text.strip() and not set(span.text) & set("`|{}\\"):
        return f"`{one_line(span.text)}`"
    return f"<{span.style}>{md(span.text)}</{span.style}>"
