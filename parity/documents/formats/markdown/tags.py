"""Finds the visible text in the tags (HTML, JSX and templates) and the JavaScript of a Markdown or MDX page.

The JavaScript is neither run nor fully parsed.
"""

import re
from dataclasses import dataclass, field

from parity.documents.symbols import CROSS, TICK

_ATTRIBUTE = re.compile(r"""\s*+(?:(/?>)|([\w:@.-]+)(?:=(?:"([^"]*)"|'([^']*)'|(?=(\{))|([^\s>]+)))?|(?=(\{)))""")
_TITLES = ("title", "label", "caption", "header", "heading", "name", "path", "query", "body", "summary")
# Attributes that configure how a component looks or behaves.
_SETTINGS = frozenset(
    "type kind lang language theme mode layout key ref slot role as to link file format position placement shape "
    "status level appearance severity intent direction orientation method default defaultvalue value".split()
)
_NO_WORDS = re.compile(r"true|false|null|[\W\d]*+(?:px|r?em)?|[#./{$]\S*+|\S*?(?:://|\.mdx?\b)\S*+")
_ARGUMENT = re.compile(r"""(?:(?<![\w-])([\w-]++)=)?(?:"([^"]*+)"|'([^']*+)'|([^\s"'=]++))""")
_FENCE_FLAGS = frozenset("expandable wrap lines showlinenumbers linenums copy nocopy twoslash diff live ignore".split())
_STRING = r""""(?<!\\")(?:[^"\\\n]|\\.)*+"|'(?<![\w\\]')(?:[^'\\\n]|\\.)*+'|`(?<!\\`)(?:[^`\\]|\\.)*+`"""
_BRACES = re.compile(rf"{_STRING}|[{{}}]", re.S)
_DATA = re.compile(
    rf"""(?:["']?\b(\w++)["']?\s*+[:=]\s*+)?({_STRING})|(?<!=)>([^<>{{}}]++)(?=<)|([{{}}])|:\s*+(true|false)\b""", re.S
)
_HIDDEN_ATTRIBUTE = re.compile(
    r"(?:.*(?:href|src|url|icon|image|color|style|class|classname|width|height|[a-z]id)|id|d|points|viewbox|variant"
    r"|group|rel|target|allow|fill|stroke.*|data-.*|aria-.*|illustration|loading|align|cols|poster|alt|size)",
    re.I,
)
_CLOSER = re.compile(r"^(?:[\])}`].*+(?<![\[({,])$|## )", re.M)
_STATEMENT_END = re.compile(r"(?<!\s);[ \t]*+\n(?=[^\s\])}])(?!export |import |const |let |return )")


@dataclass
class Tag:
    """`end` is where parsing stopped. If `whole` is false, the text was not a tag after all."""

    name: str
    closing: bool
    start: int
    end: int
    whole: bool = False
    attributes: dict[str, str] = field(default_factory=dict)
    expressions: list[str] = field(default_factory=list)

    @property
    def shown(self) -> list[str]:
        """The attribute values that the page certainly displays."""
        return [value for name, value in self.attributes.items() if _is_shown(name, value)]

    @property
    def possibly_shown(self) -> list[str]:
        """The other text that a component is given, and a picture's description."""
        is_component = self.name[0].isupper() or "-" in self.name
        return [
            value
            for name, value in self.attributes.items()
            if name == "alt" or (is_component and not _is_shown(name, value) and _is_wording(name, value))
        ]


def parse(source: str, opening: re.Match[str]) -> Tag:
    tag = Tag(opening["name"], opening[0][1] == "/", opening.start(), opening.end())
    while attribute := _ATTRIBUTE.match(source, tag.end):
        tag.end = attribute.end()
        if attribute[1]:
            tag.whole = True
            break
        if attribute[5] or attribute[7]:
            end = _expression_end(source, tag.end)
            if end < 0:
                tag.end = len(source)
                break
            if not _is_hidden(attribute[2] or ""):
                tag.expressions.append(source[tag.end : end])
            tag.end = end
        elif value := attribute[3] or attribute[4] or attribute[6]:
            tag.attributes[attribute[2]] = value
        elif attribute[2] == "checked":
            tag.attributes["checked"] = "checked"
    return tag


def shortcode_words(shortcode: str) -> list[str]:
    """The text arguments except the title. An unquoted argument is a variable in Liquid, but a string in Hugo."""
    is_hugo = shortcode.startswith("{{")
    arguments = _ARGUMENT.findall(shortcode.strip("{}<>%- "))[1:]
    values = ((name, double or single or (bare if is_hugo else "")) for name, double, single, bare in arguments)
    return [value for name, value in values if name != "title" and (name == "alt" or _is_wording(name, value))]


def fence_label(info: str) -> list[str]:
    """The words after a code block's language, which name its tab or its file."""
    words = [word.strip("[]") for word in info.partition("=")[0].split()[1 : -1 if "=" in info else None]]
    label = " ".join(word for word in words if word.lower() not in _FENCE_FLAGS and not word.startswith("{"))
    return [label] if label else []


def statement_end(source: str, start: int) -> tuple[int, int]:
    """The end of an `import` or `export` block, and the position up to which the search scanned.

    The block ends at a blank line, unless brackets are still open there.
    """
    blank = source.find("\n\n", start)
    if blank < 0:
        blank = len(source)
    head = re.sub(_STRING, "", source[start:blank])
    if sum(map(head.count, "([{")) <= sum(map(head.count, ")]}")):
        closer = _STATEMENT_END.search(source, start, blank)
        return closer.end() if closer else blank, blank
    end = _CLOSER.search(source, blank)
    return end.end() if end and end[0] != "## " else blank, end.end() if end else len(source)


def records(script: str) -> list[list[str]]:
    """The shown strings of a script, grouped by the object that holds them."""
    groups: list[list[str]] = [[]]
    for name, string, between_tags, brace, flag in _DATA.findall(script):
        if brace:
            groups.append([])
        elif flag:
            groups[-1].append(TICK if flag == "true" else CROSS)
        elif between_tags.strip():
            groups[-1].append(" ".join(between_tags.split()))
        elif string and not _is_hidden(name):
            groups[-1].append(" ".join(re.sub(r"""\\(["'`\\])""", r"\1", string[1:-1]).replace("\\n", " ").split()))
    return [group for group in groups if any(group)]


def wording(script: str) -> list[str]:
    """The strings of a script that read like sentences."""
    strings = (string for group in records(script) for string in group)
    return [string for string in strings if sum(word.isalpha() for word in string.split()) >= 5]


def _is_shown(name: str, value: str) -> bool:
    return name in _TITLES or (" " in value and not _is_hidden(name))


def _is_wording(name: str, value: str) -> bool:
    if _NO_WORDS.fullmatch(value) or _is_hidden(name) or name == "checked":
        return False
    # A setting is a keyword, and words for a reader have capitals or spaces.
    return name.lower() not in _SETTINGS or " " in value or not value.islower()


def _is_hidden(name: str) -> bool:
    """Whether an attribute or property of this name is not shown to the reader as words."""
    return bool(_HIDDEN_ATTRIBUTE.fullmatch(name))


def _expression_end(source: str, start: int) -> int:
    """The position after the brace that closes the one at `start`, or -1."""
    depth = 0
    for token in _BRACES.finditer(source, start):
        depth += (token[0] == "{") - (token[0] == "}")
        if not depth:
            return token.end()
    return -1
