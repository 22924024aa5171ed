"""The fields of a page's front matter that its theme shows."""

import re

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n((?:[\w\"#-].*\n|[ \t].*\n|\n)*?)---[ \t]*(?:\n|\Z)")
_SHOWN_FIELD = re.compile(
    r"^([ \t-]*+)(title|subtitle|description|summary|abstract|excerpt|intro|lead|details|tagline|text):"
    r"[ \t]*(?:[>|]-?)?(.*(?:\n[ \t]++(?!-|\w+:).*)*)",
    re.M,
)


def as_markdown(source: str) -> str:
    return _FRONT_MATTER.sub(_shown, source)


def _shown(match: re.Match[str]) -> str:
    if not re.match(r"\s*(?:#.*\n)*[\w-]+:", match[1]):
        return match[0]
    shown = []
    for indent, name, value in _SHOWN_FIELD.findall(match[1]):
        text = " ".join(value.split()).strip("\"'")
        shown.append(f"# {text}\n\n" if name == "title" and not indent else f"{text}\n\n")
    return "".join(shown)
