"""Finds AsciiDoc's `include::` directives, including those with Antora's resource ids."""

import re
from collections.abc import Iterator

from parity.documents.formats.asciidoc.inline import ATTRIBUTE_ENTRY, Inline
from parity.documents.formats.interface import Include
from parity.documents.includes import parts

_INCLUDE = re.compile(r"include::([^\s\[][^\[]*+)\[(.*)\][ \t]*$")
# [version@][component:][module:][family$]path
_RESOURCE = re.compile(r"(?:[^@:$/]*+@)?(?:[^:$/]*+:(?=[^:$/]*+:))?(?:([^:$/]*+):(?!//))?(?:(\w++)\$)?(.*)")
_OPTION = re.compile(r'\b(\w++)=(?:"([^"]*+)"|([^,\]]*+))')
_OLD_FAMILIES = {"{partialsdir}/": "partial$", "{examplesdir}/": "example$"}


def find(source: str) -> Iterator[Include]:
    """Includes work inside listings too, because AsciiDoc replaces them before parsing."""
    if "include::" not in source:
        return
    inline, comment, end = Inline(), "", -1
    for line in source.split("\n"):
        start, end = end + 1, end + 1 + len(line)
        if re.fullmatch(r"/{4,}+\s*", line) and comment in ("", line):
            comment = "" if comment else line
        elif comment:
            continue
        elif entry := ATTRIBUTE_ENTRY.match(line):
            inline.define(entry[1], entry[2] or "")
        elif match := _INCLUDE.match(line):
            targets = _targets(inline.expanded(match[1]))
            is_text = match[1].endswith((".adoc", ".asciidoc", ".asc", ".txt"))
            yield Include(start, end, targets, literal=not is_text, optional="optional" in match[2])


def _targets(target: str) -> tuple[str, ...]:
    for old, family in _OLD_FAMILIES.items():
        target = target.replace(old, family)
    resource = _RESOURCE.match(target)
    if resource and (resource[1] or resource[2]):
        module, path = resource[1], f"{resource[2] or 'page'}s/{resource[3]}"
        return (resource[3],) if resource[3].startswith("./") else (f"/{module}/{path}" if module else f"/{path}",)
    if "://" in target:
        return (target,)
    # An attribute that the build sets is most often the folder of the docs, or of the project.
    return (*parts.candidate_paths(re.sub(r"^\{[\w-]++\}/?", "", target)), f"/pages/{target}")


def embedded(directive: str, text: str) -> str | None:
    given = {name: quoted or bare for name, quoted, bare in _OPTION.findall(directive)}
    if given.get("lines"):
        return parts.lines(text, given["lines"], "..")
    names = re.split("[;,]", given.get("tags") or given.get("tag") or "*")
    wanted = [name for name in names if not name.startswith("!")]
    # With wildcards or only exclusions, use the whole file: extra text can never cause a false star.
    return parts.named(text, *wanted) if wanted and not any("*" in name for name in wanted) else text
