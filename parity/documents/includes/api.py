"""Reads the directives that show a Python object's docstrings, and writes those docstrings in the page's markup."""

import re
import textwrap
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from parity.documents.formats.interface import ApiRequest
from parity.documents.markup.samples import escape, fenced

_AUTODOC = re.compile(
    r"(?:py:)?auto(?:api|doc2-|pydantic_)?"
    r"(module|class|function|method|attribute|exception|data|property|decorator|summary|object|docstring|model"
    r"|settings|enum|interface)"
)
_SETS_CONTEXT = re.compile(
    r"^[ \t]*+(?:\.\. ++|[`:]{3,}+ ?\{)(?:py:)?(?:(?:current|auto)?(module)|(?:auto)?(?:class|exception))(?: ?::|\})"
    r" *+([\w.]++)",
    re.M,
)
_NAME = re.compile(r"~?([^\W\d][\w.]*+)")


class ApiItem(NamedTuple):
    name: str
    signature: str
    docstring: str


def contexts(source: str, position: int) -> tuple[str, ...]:
    """What a name at this position may be relative to: the last class, and the last module."""
    module = owner = ""
    for is_module, name in _SETS_CONTEXT.findall(source, 0, position):
        module, owner = (name, "") if is_module else (module, name)
    return tuple(dict.fromkeys(filter(None, (owner and module and f"{module}.{owner}", owner, module))))


def of_sphinx(name: str, argument: str, given: Mapping[str, str], body: str) -> ApiRequest | None:
    """None for a directive that is not autodoc's. `body` is the text under its options."""
    if not (directive := _AUTODOC.fullmatch(name)):
        return None
    lines = body.split("\n") if directive[1] == "summary" else [argument.replace("::", ".")]
    named = " ".join(given.get(option, "") for option in ("members", "special-members", "private-members"))
    return ApiRequest(
        tuple(found[1] for line in lines if (found := _NAME.match(line.strip()))),
        members=given.get("members") == "" or "toctree" in given or "inherited-members" in given,
        named=tuple(re.findall(r"\w+", named)),
        private="" in (given.get("special-members"), given.get("private-members")),
        inherited="inherited-members" in given,
        submodules="recursive" in given,
        runs=directive[1] not in ("data", "attribute", "property", "summary"),
    )


def of_mkdocstrings(name: str, options: str) -> ApiRequest | None:
    """`options` is the indented block under `::: name`. None if it is for another language."""
    if re.search(r"\bhandler: *+(?!python)", options):
        return None
    listed = re.search(r"\bmembers:((?:.*+)(?:\n[ \t]*+- .*+)*+)", options)
    named = tuple(word for word in re.findall(r"\w+", listed[1] if listed else "") if word.lower() != "true")
    return ApiRequest(
        (name.replace(":", "."),),
        members=not named and not re.search(r"\bmembers: *+\[\]", options),
        named=tuple(word for word in named if word.lower() not in ("false", "no")),
        private="filters:" in options,
        inherited=bool(re.search(r"\binherited_members: *+(?:true|yes)", options, re.I)),
        submodules=bool(re.search(r"\bshow_submodules: *+(?:true|yes)", options, re.I)),
    )


def is_rst(directive: str) -> bool:
    return directive.lstrip().startswith(".. ")


def written(directive: str, items: Iterable[ApiItem]) -> str:
    """The text that replaces the directive."""
    indent = directive[: len(directive) - len(directive.lstrip(" \t"))]
    if is_rst(directive):
        return textwrap.indent("".join(map(_in_rst, items)), indent)
    return "".join(map(_in_markdown, items))


def _in_rst(item: ApiItem) -> str:
    signature = f".. code::\n\n   {item.signature}\n\n" if item.signature else ""
    return f"\n.. py:object:: {item.name}\n\n{textwrap.indent(signature + item.docstring, '   ')}\n"


def _in_markdown(item: ApiItem) -> str:
    return f"\n\n### {escape(item.name)}\n\n{fenced(item.signature) if item.signature else ''}\n\n{item.docstring}\n\n"
