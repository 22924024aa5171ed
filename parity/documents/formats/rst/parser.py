"""Runs docutils, with a stand-in for every directive and role that could open a file or that only Sphinx knows."""

import re
from functools import cache
from typing import Any

from docutils import frontend, nodes, utils
from docutils.parsers import rst
from docutils.parsers.rst import directives, roles

from parity.model.unread import Reason, Unreadable

# These read nothing, once file insertion is off.
_DOCUTILS_OWN = frozenset(("replace", "unicode", "list-table", "csv-table"))
_CODE = frozenset(
    "code code-block sourcecode parsed-literal math doctest testcode testoutput ipython jupyter-execute plot "
    "graphviz digraph mermaid uml productionlist prompt console autosummary".split()
)
_UNSEEN = frozenset(
    "highlight index meta role default-role default-domain currentmodule module sectnum contents tabularcolumns "
    "testsetup testcleanup include literalinclude spelling:word-list program title".split()
)
_ARGUMENT_UNSEEN = frozenset("image figure only ifconfig container rst-class cssclass grid grid-item raw".split())
_SHOWN_OPTIONS = frozenset("caption alt title synopsis label header description".split())
_LEAD_INS = {"versionadded": "Added in version", "versionchanged": "Changed in version"}
_LEAD_INS |= {"deprecated": "Deprecated since version", "versionremoved": "Removed in version"}
_ADMONITIONS = frozenset("note tip hint warning caution danger error important attention seealso todo".split())
_NAME = r"[^\W_]++(?:[-_.:+][^\W_]++){0,8}"
_DIRECTIVE = re.compile(rf"(?:\.\.|\|) ++({_NAME}) ?::")
_ROLE = re.compile(rf":({_NAME}):`|`:({_NAME}):")
_OPTION = re.compile(r":([\w-]++):(?: (.*)|$)")
# For each sign that may open inline markup, docutils searches the rest of its paragraph.
_MARK = re.compile(r"(?<![\w`*])[`*|_:]|_\b")
_MOST_SEARCHED = 50_000_000
_DEEPEST_INDENT = 400


class _AnyDirective(rst.Directive):
    """With no arguments or options declared, all of them arrive as its first lines."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        name = self.name.lower()
        argument, options, start = self._head(name)
        body = self.content[start:]
        if name == "image":
            return [nodes.image(uri=argument, alt=options.get("alt", ""))]
        box = nodes.container()
        shown = [value for option, value in options.items() if option in _SHOWN_OPTIONS]
        if name in _UNSEEN or name.rpartition(":")[2] in _UNSEEN:
            return [self._paragraph(options["synopsis"])] if "synopsis" in options else []
        if name == "toctree":
            shown += [line.rpartition("<")[0] for line in body]
        elif argument and name not in _CODE and name not in _ARGUMENT_UNSEEN:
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


@cache
def _settings() -> Any:
    settings = frontend.get_default_settings(rst.Parser)
    settings.file_insertion_enabled = settings.raw_enabled = False
    settings.report_level = settings.halt_level = 5
    settings.line_length_limit = 10**9
    return settings


def _vet(source: str) -> None:
    paragraphs = re.split(r"\n[ \t]*+(?=\n|[|+]|[-*] |\.\. )", source)
    searched = sum(len(text) * len(_MARK.findall(text)) for text in paragraphs)
    if searched > _MOST_SEARCHED + 200 * len(source):
        raise Unreadable(Reason.TOO_COMPLEX, "a paragraph of it has thousands of marks")
    if re.search(rf"^ {{{_DEEPEST_INDENT}}}(?! *$)", source, re.M):
        raise Unreadable(Reason.TOO_COMPLEX, f"it is indented by more than {_DEEPEST_INDENT} spaces")


def parse(source: str) -> nodes.document:
    _vet(source)
    for name in {name.lower() for name in _DIRECTIVE.findall(source)} - _DOCUTILS_OWN:
        directives.register_directive(name, _AnyDirective)
    for name in {"".join(names).lower() for names in _ROLE.findall(source)}:
        roles.register_local_role(name, _any_role)
    document = utils.new_document("", _settings())
    try:
        rst.Parser().parse(source, document)
    except RecursionError:
        raise Unreadable(Reason.TOO_COMPLEX, "its blocks nest too deep") from None
    # Some damaged tables and definitions trip docutils itself.
    except (AssertionError, AttributeError, LookupError, TypeError, ValueError):
        raise Unreadable(Reason.TOO_COMPLEX, "docutils cannot parse it") from None
    return document
