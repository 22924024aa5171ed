"""A document of docutils as blocks."""

from collections.abc import Iterator

from docutils import nodes

from parity.documents import symbols
from parity.documents.blocks import code, heading, prose, row
from parity.documents.formats.markdown import commonmark
from parity.documents.formats.markdown.flatten import FlatMarkdown
from parity.documents.markup.tables import SpanningCell, filled
from parity.documents.page import Block
from parity.documents.sentences import tidy_lines

_UNSEEN = (nodes.comment, nodes.substitution_definition, nodes.footnote_reference, nodes.label, nodes.pending)
_LONGEST_SUBSTITUTION, _DEEPEST = 1000, 5


def links(document: nodes.document) -> tuple[str, ...]:
    found = (node.get("refuri") for node in document.findall(nodes.Element))
    return tuple(dict.fromkeys(filter(None, found)))


def raw_html(document: nodes.document) -> str:
    return "\n\n".join(node.astext() for node in document.findall(nodes.raw))


def blocks(document: nodes.document) -> list[Block]:
    return list(_TreeWalker(document).blocks(document, 0))


class _TreeWalker:
    def __init__(self, document: nodes.document) -> None:
        self._definitions = {name.lower(): node for name, node in document.substitution_defs.items()}
        self._substituted: dict[tuple[str, bool], str] = {}
        self._alts: list[str] = []
        self._depth = 0

    def blocks(self, node: nodes.Node, level: int) -> Iterator[Block]:
        if isinstance(node, _UNSEEN):
            return
        if isinstance(node, nodes.system_message):
            # What docutils could not parse is in its complaint, and the words still count.
            yield from (code(child.astext()) for child in node.children if _is_unparsed(node, child))
        elif isinstance(node, nodes.raw):
            yield from commonmark.blocks(FlatMarkdown(node.astext()))
        elif isinstance(node, nodes.literal_block | nodes.doctest_block):
            yield code(node.astext())
        elif isinstance(node, nodes.tgroup):
            rows = (line for part in node.children for line in part.children if isinstance(line, nodes.row))
            yield from map(row, filled([self._cell(entry) for entry in line.children] for line in rows))
        elif isinstance(node, nodes.title) and isinstance(node.parent, nodes.section):
            yield heading(self._words(node), level)
        elif isinstance(node, nodes.field):
            yield prose(": ".join(map(self._words, node.children)))
        elif isinstance(node, nodes.TextElement | nodes.option_group | nodes.image):
            yield prose(self._words(node))
        else:
            for child in node.children:
                yield from self.blocks(child, level + isinstance(node, nodes.section))
        if self._alts:
            yield Block("program", tidy_lines(self._alts))
            self._alts = []

    def _cell(self, entry: nodes.Node) -> SpanningCell:
        given = entry.attributes if isinstance(entry, nodes.Element) else {}
        return SpanningCell(
            self._words(entry, in_table=True), given.get("morerows", 0) + 1, given.get("morecols", 0) + 1
        )

    def _words(self, node: nodes.Node, *, in_table: bool = False) -> str:
        if isinstance(node, nodes.Text | nodes.option_group):
            return node.astext()
        if isinstance(node, nodes.system_message):
            return " ".join(child.astext() for child in node.children if _is_unparsed(node, child))
        if isinstance(node, _UNSEEN):
            return ""
        if isinstance(node, nodes.image):
            described = symbols.names("img", {"alt": node.get("alt"), "src": node.get("uri")})
            if in_table:
                return symbols.sign(described) or "".join(described[:1])
            self._alts.append(node.get("alt", ""))
            return ""
        if isinstance(node, nodes.substitution_reference):
            return self._substitute(node.astext(), in_table)
        gap = "" if isinstance(node, nodes.TextElement) else " "
        return gap.join(self._words(child, in_table=in_table) for child in node.children)

    def _substitute(self, name: str, in_table: bool) -> str:
        """Bounded, since definitions can double each other. One from Sphinx's settings stays as its name."""
        key = (name.lower(), in_table)
        if key not in self._substituted:
            self._substituted[key] = name
            if (definition := self._definitions.get(key[0])) and self._depth < _DEEPEST:
                self._depth += 1
                text = "".join(self._words(child, in_table=in_table) for child in definition.children)
                self._depth -= 1
                self._substituted[key] = text[:_LONGEST_SUBSTITUTION]
        return self._substituted[key]


def _is_unparsed(message: nodes.system_message, child: nodes.Node) -> bool:
    # A mere warning quotes text that was parsed all the same.
    return isinstance(child, nodes.literal_block) and (message["level"] > 2 or "directive" in message.astext()[:200])
