from parity.text.formats.interface import Document
from parity.text.formats.markdown import Markdown


class Mdx(Markdown):
    """Sites serve MDX at addresses that end in .md, so both are stored and split alike."""

    name = "mdx"
    suffixes = (".mdx",)

    def convert(self, source: str) -> Document:
        return Document(source, Markdown.name)


FORMAT = Mdx()
