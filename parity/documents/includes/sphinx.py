"""Sphinx's include directives: the rules that reST and MyST share, and how reST writes them."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import replace

from parity.documents.formats.interface import Include
from parity.documents.includes import api, parts

_GENERATED = (
    r"auto(?:api|doc2-|pydantic_)?(?:module|class|function|method|attribute|exception|data|property|decorator"
    r"|summary|object|docstring|model|settings|program|flask|enum|interface)|doxygen\w+|argparse|click|typer"
    r"|sphinx_argparse_cli|(?:program|command)-output|openapi|jsonschema|kernel-doc"
)
NAMES = rf"(?:include|mdinclude|literalinclude|csv-table|raw|(?:\w+:)?(?:{_GENERATED}))"
_OPTION = re.compile(r"^[ \t]*+:?([\w-]++):(.*)", re.M)
_DIRECTIVE = re.compile(rf"([ \t]*+)\.\. ++({NAMES}) ?::(?!\S)(.*)")
_ANY_DIRECTIVE = re.compile(rf"\.\. ++{NAMES} ?::")
_OPTIONS = re.compile(r"(?:\n[ \t]++:[\w-]++:.*)*+")
_CONTINUED = re.compile(r"(?:\n[ \t]++[\w:].*)*+")
# Text that is indented under such a line is a comment or code.
_HIDES = re.compile(r"\.\.(?:$| (?!.*::)| ++(?:code|code-block|sourcecode|parsed-literal) ?::)|(?!\.\. ).*::$")


def options(directive: str) -> dict[str, str]:
    return {name: value.strip() for name, value in _OPTION.findall(directive.partition("\n")[2])}


def include(name: str, argument: str, source: str, start: int, end: int) -> Include | None:
    """The directive at this span of the source."""
    given = options(source[start:end])
    if name in ("csv-table", "raw"):
        target = given.get("file") or given.get("url")
        return Include(start, end, (target,), literal=True) if target else None
    if not name.endswith("include"):
        # A long list of members goes on in the next lines.
        if source.endswith(",", start, end) and (more := _CONTINUED.match(source, end)):
            end = more.end()
            given = options(re.sub(r",\s*\n\s*+(?!:)", ", ", source[start:end]))
        request = api.of_sphinx(name, argument, given, _body(source, start, end) if name.endswith("summary") else "")
        return Include(start, end, api=request and replace(request, contexts=api.contexts(source, start)))
    # A name in angle brackets is one of docutils' own character lists.
    if not argument or argument.startswith("<"):
        return None
    return Include(start, end, parts.candidate_paths(argument), literal=is_code(name, given))


def _body(source: str, start: int, end: int) -> str:
    """The lines of a directive below its options. MyST has them inside the span, and reST indented after it."""
    directive = source[start:end]
    if not api.is_rst(directive):
        return _OPTION.sub("", directive.partition("\n")[2])
    indent = len(directive) - len(directive.lstrip())
    body = re.compile(rf"(?:\n(?:[ \t]{{{indent + 1}}}.*+|[ \t]*+(?=\n)))*+").match(source, end)
    return body[0] if body else ""


def is_code(name: str, given: Mapping[str, str]) -> bool:
    return name == "literalinclude" or "literal" in given or "code" in given


def part(text: str, given: Mapping[str, str]) -> str | None:
    """The part that the options select. For `pyobject` it is the whole file: extra text cannot cause a false star."""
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


def find_in_rst(source: str) -> Iterator[Include]:
    if not _ANY_DIRECTIVE.search(source):
        return
    end, hidden_under = -1, None
    for line in source.split("\n"):
        start, end = end + 1, end + 1 + len(line)
        text = line.strip()
        indent = len(line) - len(line.lstrip())
        if not text or (hidden_under is not None and indent > hidden_under):
            continue
        hidden_under = indent if _HIDES.match(text) else None
        if not (directive := _DIRECTIVE.match(line)) or not (option_lines := _OPTIONS.match(source, end)):
            continue
        if found := include(directive[2], directive[3].strip(), source, start, option_lines.end()):
            yield found


def embedded_in_rst(directive: str, text: str) -> str | None:
    match = _DIRECTIVE.match(directive)
    given = options(directive)
    selected = part(text, given)
    if not match or selected is None:
        return None
    indent, name, argument = match.groups()
    if name in ("csv-table", "raw"):
        kept = "".join(f"   :{option}: {given[option]}\n" for option in ("header", "delim") if option in given)
        selected = f".. {name}::{argument}\n{kept}\n{textwrap.indent(selected, '   ')}"
    elif is_code(name, given):
        selected = f"{given.get('caption', '')}\n\n.. code::\n\n{textwrap.indent(selected, '   ')}"
    elif name == "mdinclude" or "myst" in given.get("parser", ""):
        selected = f".. raw:: markdown\n\n{textwrap.indent(selected, '   ')}"
    return textwrap.indent(f"\n{selected}\n", indent)
