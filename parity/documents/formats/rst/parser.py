"""Parses reStructuredText with docutils, and turns the tree into blocks.

Directives and roles that could open a file, or that only Sphinx knows, are replaced with generic ones.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from docutils import frontend, nodes, utils
from docutils.parsers import rst
from docutils.parsers.rst import directives, roles

from parity.documents import symbols
from parity.documents.blocks import aside, code, heading, prose, row
from parity.documents.formats.markdown import commonmark
from parity.documents.markup.tables import SpanningCell, with_spanning_cells
from parity.documents.page import Block
from parity.model.unread import Reason, Unreadable

# These are safe: with file insertion off, they read no files.
_DOCUTILS_OWN = frozenset(("replace", "unicode", "list-table", "csv-table"))
_CODE = frozenset(
    "code code-block sourcecode parsed-literal math doctest testcode testoutput ipython jupyter-execute plot "
    "graphviz digraph mermaid uml productionlist prompt console autosummary".split()
)
_HIDDEN_DIRECTIVES = frozenset(
    "highlight index meta role default-role default-domain currentmodule module sectnum contents tabularcolumns "
    "testsetup testcleanup include literalinclude spelling:word-list program title".split()
)
_HIDDEN_ARGUMENT = frozenset("image figure only ifconfig container rst-class cssclass grid grid-item raw".split())
_SHOWN_OPTIONS = frozenset("caption alt title synopsis label header description".split())
_LEAD_INS = {"versionadded": "Added in version", "versionchanged": "Changed in version"}
_LEAD_INS |= {"deprecated": "Deprecated since version", "versionremoved": "Removed in version"}
_ADMONITIONS = frozenset("note tip hint warning caution danger error important attention seealso todo".split())
_NAME = r"[^\W_]++(?:[-_.:+][^\W_]++){0,8}"
_DIRECTIVE = re.compile(rf"(?:\.\.|\|) ++({_NAME}) ?::")
_ROLE = re.compile(rf":({_NAME}):`|`:({_NAME}):")
_OBJECT_ROLE = re.compile(r"(?:(?:py|js|c|cpp):)?(?:mod|func|meth|class|exc|attr|data|const|obj|type)")
_OPTION = re.compile(r":([\w-]++):(?: (.*)|$)")
# For each sign that may open inline markup, docutils searches the rest of its paragraph.
_MARK = re.compile(r"(?<![\w`*])[`*|_:]|_\b")
_MOST_SEARCHED = 50_000_000
_DEEPEST_INDENT = 400
_HIDDEN_NODES = (nodes.comment, nodes.substitution_definition, nodes.footnote_reference, nodes.label, nodes.pending)
_LONGEST_SUBSTITUTION, _DEEPEST = 1000, 5


def parse(source: str, *, shortens: bool = True) -> nodes.document:
    _reject_slow_source(source)
    for name in {name.lower() for name in _DIRECTIVE.findall(source)} - _DOCUTILS_OWN:
        directives.register_directive(name, _AnyDirective)
    for name in {"".join(names).lower() for names in _ROLE.findall(source)}:
        roles.register_local_role(name, _object_role if shortens and _OBJECT_ROLE.fullmatch(name) else _any_role)
    document = utils.new_document("", _settings())
    try:
        rst.Parser().parse(source, document)
    except RecursionError:
        raise Unreadable(Reason.TOO_COMPLEX, "its blocks nest too deep") from None
    # docutils crashes on some damaged tables and definitions.
    except (AssertionError, AttributeError, LookupError, TypeError, ValueError):
        raise Unreadable(Reason.TOO_COMPLEX, "docutils cannot parse it") from None
    return document


def links(document: nodes.document) -> tuple[str, ...]:
    found = (node.get("refuri") for node in document.findall(nodes.Element))
    return tuple(dict.fromkeys(filter(None, found)))


def raw_html(document: nodes.document) -> str:
    return "\n\n".join(node.astext() for node in document.findall(nodes.raw))


def blocks(document: nodes.document) -> list[Block]:
    return list(_TreeWalker(document).blocks(document, 0))


@cache
def _settings() -> Any:
    settings = frontend.get_default_settings(rst.Parser)
    settings.file_insertion_enabled = settings.raw_enabled = False
    settings.report_level = settings.halt_level = 5
    settings.line_length_limit = 10**9
    return settings


def _reject_slow_source(source: str) -> None:
    paragraphs = re.split(r"\n[ \t]*+(?=\n|[|+]|[-*] |\.\. )", source)
    searched = sum(len(text) * len(_MARK.findall(text)) for text in paragraphs)
    if searched > _MOST_SEARCHED + 200 * len(source):
        raise Unreadable(Reason.TOO_COMPLEX, "a paragraph of it has thousands of marks")
    if re.search(rf"^ {{{_DEEPEST_INDENT}}}(?! *$)", source, re.M):
        raise Unreadable(Reason.TOO_COMPLEX, f"it is indented by more than {_DEEPEST_INDENT} spaces")


class _AnyDirective(rst.Directive):
    """It declares no arguments or options, so they arrive as the first lines of its content."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        name = self.name.lower()
        argument, options, start = self._head(name)
        body = self.content[start:]
        if name == "image":
            return [nodes.image(uri=argument, alt=options.get("alt", ""))]
        box = nodes.container()
        shown = [value for option, value in options.items() if option in _SHOWN_OPTIONS]
        if name in _HIDDEN_DIRECTIVES or name.rpartition(":")[2] in _HIDDEN_DIRECTIVES:
            return [self._paragraph(options["synopsis"])] if "synopsis" in options else []
        if name == "toctree":
            shown += [line.rpartition("<")[0] for line in body]
        elif argument and name not in _CODE and name not in _HIDDEN_ARGUMENT:
            shown.insert(0, f"{_LEAD_INS.get(name, '')} {argument}")
        box.extend([self._paragraph(text) for text in shown if text.strip()])
        if name == "raw":
            box += nodes.raw("", "\n".join(body), format=argument)
        elif name in _CODE:
            box += nodes.literal_block("", "\n".join([argument if name == "math" else "", *body]))
        elif name != "toctree":
            self.state.nested_parse(body, self.content_offset + start, box)
        return [box]

    def _head(self, name: str) -> tuple[str, dict[str, str], int]:
        """The argument, the options, and the line at which the body starts."""
        has_argument = bool(self.block_text.partition("\n")[0].partition("::")[2].strip())
        argument, options, last = [], {}, ""
        for at, line in enumerate([*self.content, ""]):
            if option := _OPTION.match(line):
                last, options[option[1]] = option[1], option[2] or ""
            elif last and line.startswith(" "):
                options[last] += line
            elif line and has_argument and not last and name not in _ADMONITIONS and not (at and name in _CODE):
                argument.append(line)
            else:
                return " ".join(argument), options, at
        return "", {}, 0

    def _paragraph(self, text: str) -> nodes.paragraph:
        return nodes.paragraph("", "", *self.state.inline_text(text, self.lineno)[0])


def _any_role(name: str, raw: str, text: str, *_: Any, **__: Any) -> tuple[list[Any], list[Any]]:
    """A reference shows its title, if it has one, and otherwise its target."""
    text = utils.unescape(text)
    title = text.rpartition("<")[0].rstrip() if text.endswith(">") and name not in ("code", "literal") else ""
    shown = title or text.lstrip("~!")
    return [nodes.inline(raw, f" {shown}" if name.startswith(("sup", "bdg", "badge")) else shown)], []


def _object_role(name: str, raw: str, text: str, *_: Any, **__: Any) -> tuple[list[Any], list[Any]]:
    """A reference to code. Sphinx drops a leading dot, and all but the last name after a tilde, and marks a call."""
    if text.endswith(">") or text.startswith("!"):
        return _any_role(name, raw, text)
    shown = utils.unescape(text).lstrip(".")
    if shown.startswith("~"):
        shown = shown[1:].rpartition(".")[2]
    is_call = name.endswith(("func", "meth")) and not shown.endswith(")")
    return [nodes.inline(raw, f"{shown}()" if is_call else shown)], []


class _TreeWalker:
    def __init__(self, document: nodes.document) -> None:
        self._definitions = {name.lower(): node for name, node in document.substitution_defs.items()}
        self._substituted: dict[tuple[str, bool], str] = {}
        self._alts: list[str] = []
        self._depth = 0

    def blocks(self, node: nodes.Node, level: int) -> Iterator[Block]:
        if isinstance(node, _HIDDEN_NODES):
            return
        if isinstance(node, nodes.system_message):
            # The error message contains the text that docutils could not parse, and that text still counts.
            yield from (code(child.astext()) for child in node.children if _is_unparsed(node, child))
        elif isinstance(node, nodes.raw):
            yield from commonmark.blocks(node.astext())
        elif isinstance(node, nodes.literal_block | nodes.doctest_block):
            yield code(node.astext())
        elif isinstance(node, nodes.tgroup):
            rows = (line for part in node.children for line in part.children if isinstance(line, nodes.row))
            yield from map(row, with_spanning_cells([self._cell(entry) for entry in line.children] for line in rows))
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
            yield aside(self._alts)
            self._alts = []

    def _cell(self, entry: nodes.Node) -> SpanningCell:
        attributes = entry.attributes if isinstance(entry, nodes.Element) else {}
        down, across = attributes.get("morerows", 0) + 1, attributes.get("morecols", 0) + 1
        return SpanningCell(self._words(entry, in_table=True), down, across)

    def _words(self, node: nodes.Node, *, in_table: bool = False) -> str:
        if isinstance(node, nodes.Text | nodes.option_group):
            return node.astext()
        if isinstance(node, nodes.system_message):
            return " ".join(child.astext() for child in node.children if _is_unparsed(node, child))
        if isinstance(node, _HIDDEN_NODES):
            return ""
        if isinstance(node, nodes.image):
            if in_table:
                return symbols.image_in_table(node.get("alt"), node.get("uri"))
            self._alts.append(node.get("alt", ""))
            return ""
        if isinstance(node, nodes.substitution_reference):
            return self._substitute(node.astext(), in_table)
        gap = "" if isinstance(node, nodes.TextElement) else " "
        return gap.join(self._words(child, in_table=in_table) for child in node.children)

    def _substitute(self, name: str, in_table: bool) -> str:
        """Bounded, since definitions can double each other. A name that only Sphinx's settings define is kept."""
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
    # A warning quotes text that was parsed anyway.
    return isinstance(child, nodes.literal_block) and (message["level"] > 2 or "directive" in message.astext()[:200])
