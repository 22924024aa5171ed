"""Includes in reStructuredText."""

import re
import textwrap
from collections.abc import Iterator

from parity.documents.formats.interface import Include
from parity.documents.includes import sphinx

_DIRECTIVE = re.compile(rf"([ \t]*+)\.\. ++({sphinx.NAMES}) ?::(?!\S)(.*)")
_ANY = re.compile(rf"\.\. ++{sphinx.NAMES} ?::")
_OPTIONS = re.compile(r"(?:\n[ \t]++:[\w-]++:.*)*+")
# What is indented under one of these is a comment or code.
_HIDES = re.compile(r"\.\.(?:$| (?!.*::)| ++(?:code|code-block|sourcecode|parsed-literal) ?::)|(?!\.\. ).*::$")


def find(source: str) -> Iterator[Include]:
    if not _ANY.search(source):
        return
    end, hidden_under = -1, None
    for line in source.split("\n"):
        start, end = end + 1, end + 1 + len(line)
        text = line.strip()
        indent = len(line) - len(line.lstrip())
        if not text or (hidden_under is not None and indent > hidden_under):
            continue
        hidden_under = indent if _HIDES.match(text) else None
        if (directive := _DIRECTIVE.match(line)) and (options := _OPTIONS.match(source, end)):
            given = sphinx.options(source[start : options.end()])
            if found := sphinx.include(directive[2], directive[3].strip(), given, start, options.end()):
                yield found


def embedded(directive: str, text: str) -> str | None:
    match = _DIRECTIVE.match(directive)
    given = sphinx.options(directive)
    part = sphinx.part(text, given)
    if not match or part is None:
        return None
    indent, name, argument = match.groups()
    if name in ("csv-table", "raw"):
        kept = "".join(f"   :{option}: {given[option]}\n" for option in ("header", "delim") if option in given)
        part = f".. {name}::{argument}\n{kept}\n{textwrap.indent(part, '   ')}"
    elif sphinx.is_code(name, given):
        part = f"{given.get('caption', '')}\n\n.. code::\n\n{textwrap.indent(part, '   ')}"
    elif name == "mdinclude" or "myst" in given.get("parser", ""):
        part = f".. raw:: markdown\n\n{textwrap.indent(part, '   ')}"
    return textwrap.indent(f"\n{part}\n", indent)
