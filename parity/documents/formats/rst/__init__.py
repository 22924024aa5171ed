from collections.abc import Iterable

from parity.documents.blocks import prose
from parity.documents.formats.interface import Document, Format, Include
from parity.documents.includes import rst
from parity.documents.markup import embeds
from parity.documents.page import Block
from parity.model.unread import Unreadable


class Rst(Format):
    """reStructuredText, with Sphinx's directives and roles."""

    name = "rst"
    suffixes = (".rst", ".rest", ".rst.txt")

    def includes(self, source: str) -> Iterable[Include]:
        return rst.find(source)

    def embedded(self, directive: str, text: str) -> str | None:
        return rst.embedded(directive, text)

    def convert(self, source: str) -> Document:
        """Parses it once, so that what would take too long fails while the read can still say so."""
        from parity.documents.formats.rst import parser, tree

        document = parser.parse(source)
        frames, lacks = embeds.of_markdown(tree.raw_html(document))
        return Document(source, self.name, tree.links(document), frames=frames, lacks=lacks)

    def blocks(self, text: str) -> Iterable[Block]:
        from parity.documents.formats.rst import parser, tree

        try:
            return tree.blocks(parser.parse(text))
        except Unreadable:
            # Release 1.0 stored such text without asking.
            return map(prose, text.split("\n\n"))


FORMAT = Rst()
