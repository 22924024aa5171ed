"""Selects the part of a file that an include names. The selectors return None if there is no such part."""

import re

from parity.documents.markup.samples import fenced

_MARKDOWN = (".md", ".mdx", ".markdown", ".qmd", ".rmd")
# The lines that open and close a named part, for VitePress, mdBook, pymdownx, AsciiDoc and Docsify.
_MARKER = re.compile(
    r"(?:(?P<opens>(?<![\w-])(?:#? ?region |ANCHOR: ?|tag::)|8<--? ?\[ ?start ?: ?)"
    r"|(?P<closes>(?<![\w-])(?:#? ?endregion\b ?|ANCHOR_END: ?|end::)|8<--? ?\[ ?end ?: ?)"
    r"|(?:///|###) ?\[)(?P<name>(?:\w[\w.-]*+)?)"
)
_MOST_RANGES = 100


def is_markdown(path: str) -> bool:
    return path.lower().endswith(_MARKDOWN)


def is_page(path: str) -> bool:
    return is_markdown(path) or path.endswith((".html", ".txt"))


def candidate_paths(path: str, *folders: str) -> tuple[str, ...]:
    """The path relative to the file, then under each of `folders` and the root, which only the build knows."""
    if "://" in path:
        return (path,)
    bare = re.sub(r"^(?:\.{0,2}/)+", "", path)
    return tuple(dict.fromkeys((path, *(f"/{folder}/{bare}" for folder in folders), f"/{bare}")))


def lines(text: str, ranges: str, dash: str = "-") -> str | None:
    """`ranges` is as in `1-3,7,9-`, counted from 1."""
    every = text.split("\n")
    chosen: set[int] = set()
    for item in re.split("[,;]", ranges)[:_MOST_RANGES]:
        first, is_range, last = (part.strip() for part in item.partition(dash))
        start = int(first) if _is_number(first) else 1
        stop = int(last) if _is_number(last) else len(every) if is_range else start
        chosen.update(range(max(start, 1) - 1, min(stop, len(every))))
    return "\n".join(every[number] for number in sorted(chosen)) if chosen else None


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 10


def named(text: str, *names: str) -> str | None:
    """The lines between the markers with these names, without any marker lines."""
    wanted, kept, found = set(names), [], False
    inside: dict[str, None] = {}
    for line in text.split("\n"):
        marker = _MARKER.search(line)
        if marker and marker["name"] in wanted and not marker["closes"] and marker["name"] not in inside:
            inside[marker["name"]], found = None, True
        elif marker and marker["name"] in inside:
            del inside[marker["name"]]
        elif marker and marker["closes"] and not marker["name"]:
            inside.clear()
        elif inside and not (marker and re.search(r"#region|#endregion|ANCHOR|::\S{1,80}\[\]|8<-", line)):
            kept.append(line)
    return "\n".join(kept) if found else None


def section(text: str, anchor: str) -> str | None:
    """The text under the Markdown heading with this anchor."""
    headings = list(re.finditer(r"^(#{1,6}) (.*)", text, re.M))
    for at, heading in enumerate(headings):
        if f"{{#{anchor}}}" in heading[2] or "-".join(re.findall(r"\w+", heading[2].lower())) == anchor:
            end = next((other.start() for other in headings[at + 1 :] if len(other[1]) <= len(heading[1])), None)
            return text[heading.end() : end]
    return None


def between(text: str, after: str, before: str) -> str | None:
    if after:
        _, found, text = text.partition(after)
        if not found:
            return None
    return text.partition(before)[0] if before else text


def as_code(text: str | None) -> str | None:
    return None if text is None else f"\n{fenced(text.strip(chr(10)))}\n"


def as_prose(text: str | None) -> str | None:
    """Drops the included file's front matter."""
    if text and re.match(r"---\n[\w-]+:", text) and (end := text.find("\n---", 3)) > 0:
        return text[end + 4 :]
    return text
