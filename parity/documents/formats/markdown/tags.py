"""Parses HTML, JSX and template tags inside Markdown, and finds the visible text in their attributes."""

import re
from dataclasses import dataclass, field

from parity.documents.formats.markdown import scripts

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
            end = scripts.expression_end(source, tag.end)
            if end < 0:
                tag.end = len(source)
                break
            if not scripts.is_hidden_attribute(attribute[2] or ""):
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


def _is_shown(name: str, value: str) -> bool:
    return name in _TITLES or (" " in value and not scripts.is_hidden_attribute(name))


def _is_wording(name: str, value: str) -> bool:
    if _NO_WORDS.fullmatch(value) or scripts.is_hidden_attribute(name) or name == "checked":
        return False
    # A setting is a keyword, and words for a reader have capitals or spaces.
    return name.lower() not in _SETTINGS or " " in value or not value.islower()
