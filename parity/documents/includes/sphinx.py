"""Sphinx's directives that stand for other text, as reST and MyST both have them."""

import re
from collections.abc import Mapping

from parity.documents.formats.interface import Include
from parity.documents.includes import parts

_GENERATED = (
    r"auto(?:api|doc2-|pydantic_)?(?:module|class|function|method|attribute|exception|data|property|decorator"
    r"|summary|object|docstring|model|settings|program|flask|enum|interface)|doxygen\w+|argparse|click|typer"
    r"|sphinx_argparse_cli|(?:program|command)-output|openapi|jsonschema|kernel-doc"
)
NAMES = rf"(?:include|mdinclude|literalinclude|csv-table|raw|(?:\w+:)?(?:{_GENERATED}))"
_OPTION = re.compile(r"^[ \t]*+:?([\w-]++):(.*)", re.M)


def options(directive: str) -> dict[str, str]:
    return {name: value.strip() for name, value in _OPTION.findall(directive.partition("\n")[2])}


def include(name: str, argument: str, given: Mapping[str, str], start: int, end: int) -> Include | None:
    if name in ("csv-table", "raw"):
        target = given.get("file") or given.get("url")
        return Include(start, end, (target,), literal=True) if target else None
    if not name.endswith("include"):
        return Include(start, end)
    # One in angle brackets is among docutils' own lists of characters.
    if not argument or argument.startswith("<"):
        return None
    return Include(start, end, parts.near_or_above(argument), literal=is_code(name, given))


def is_code(name: str, given: Mapping[str, str]) -> bool:
    return name == "literalinclude" or "literal" in given or "code" in given


def part(text: str, given: Mapping[str, str]) -> str | None:
    """The whole file stands for a `pyobject`: more words can only withhold a star."""
    first, last = (_number(given.get(name, "")) for name in ("start-line", "end-line"))
    text = "\n".join(text.split("\n")[first:last])
    start, stop = (given.get(name, "").strip("\"'") for name in ("start-at", "end-at"))
    after, before = (given.get(name, "").strip("\"'") for name in ("start-after", "end-before"))
    found = parts.between(text, start or after, stop or before)
    if found is None:
        return None
    found = start + found + stop
    return parts.lines(found, given["lines"]) if given.get("lines") else found


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?\d{1,9}", text) else None
