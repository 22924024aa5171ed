"""How release 1.0 read symbols, HTML and the JavaScript of MDX pages."""

import re
from collections.abc import Mapping

from selectolax.lexbor import LexborHTMLParser

TICK, CROSS = "✓", "✗"
_NAMES = ("alt", "aria-label", "title", "icon", "data-icon", "name", "src", "class", "className", "value", "checked")
_CROSSES = frozenset("x xmark cross times close cancel no not false minus ban unsupported unavailable".split())
_TICKS = frozenset("check checkmark tick yes true checked done supported available included".split())
BLOCK_TAGS = frozenset(
    "address article aside blockquote dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 "
    "h5 h6 header hr label legend li main ol p section summary ul caption tbody td tfoot th thead tr".split()
)
INLINE_TAGS = frozenset("a abbr b br code em i img ins kbd mark samp small span strong sub sup tt u var wbr".split())
STRUCK_TAGS = ("del", "s", "strike")
_STRING = r""""(?:[^"\\\n]|\\.)*"|(?<!\w)'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`"""
_BRACES = re.compile(rf"{_STRING}|[{{}}]", re.S)
_DATA = re.compile(
    rf"""(?:["']?\b(\w+)["']?\s*[:=]\s*)?({_STRING})|(?<!=)>([^<>{{}}]+)(?=<)|([{{}}])|:\s*(true|false)\b""", re.S
)
_PLUMBING = re.compile(
    r"(?:.*(?:href|src|url|icon|image|color|style|class|classname|width|height|[a-z]id)|id|d|points|viewbox|variant"
    r"|group|rel|target|allow|fill|stroke.*|data-.*|aria-.*|illustration|loading|align|cols|poster|alt|size)",
    re.I,
)
_CLOSER = re.compile(r"^[\])}`].*(?<![\[({,])$", re.M)


def names(tag: str, attributes: Mapping[str, str | None]) -> list[str]:
    if attributes.get("type") == "checkbox":
        return [TICK if "checked" in attributes else CROSS]
    values = [(name, attributes.get(name) or "") for name in _NAMES]
    given = [value.partition("?")[0].rpartition("/")[2][:60] if name == "src" else value for name, value in values]
    if tag[:1].isupper() or "-" in tag:
        given.append(tag)
    return list(filter(None, given))


def sign(described: list[str]) -> str:
    """A tick or a cross, if a picture's names say that it is one. So another icon set is no change."""
    words = {word.lower() for word in re.findall(rf"[A-Z]?[a-z]+|[A-Z]|[{TICK}{CROSS}]", " ".join(described))}
    return CROSS if words & {CROSS, *_CROSSES} else TICK if words & {TICK, *_TICKS} else ""


def table_rows(html: str) -> list[str]:
    """The rows of an HTML table inside Markdown. Its cells may hold Markdown, so nothing is escaped."""
    tree = LexborHTMLParser(re.sub(r"<([A-Z]\w*)([^<>]*)/>", r'<i title="\1"\2></i>', html))
    _drop(tree, ", ".join(STRUCK_TAGS))
    _spell_out_pictures(tree)
    for node in tree.css("br, p, li, div"):
        node.insert_before(" ")
    rows = [[cell.text().strip() for cell in row.css("td, th")] for row in tree.css("tr")]
    return [caption.text() for caption in tree.css("caption")] + [" | ".join(row) for row in rows]


def _spell_out_pictures(tree: LexborHTMLParser) -> None:
    for cell in tree.css("td, th"):
        pictures = (node for node in cell.css("svg, i, img, span, input") if not node.text().strip())
        described = [name for node in pictures for name in names(node.tag or "", node.attributes)]
        if shown := sign(described) or ("" if cell.text().strip() else " ".join(described)):
            for image in cell.css("img"):
                image.decompose()
            cell.insert_child(f" {shown}")
    for box in tree.css("li input[type=checkbox]"):
        box.replace_with("[x] " if "checked" in box.attributes else "[ ] ")


def _drop(tree: LexborHTMLParser, selector: str) -> None:
    for node in reversed(tree.css(selector)):
        node.decompose()


def is_plumbing(name: str) -> bool:
    """Whether an attribute or property of this name is not shown to the reader as words."""
    return bool(_PLUMBING.fullmatch(name))


def expression_end(source: str, start: int) -> int:
    """The position after the brace that closes the one at `start`, or -1."""
    depth = 0
    for token in _BRACES.finditer(source, start):
        depth += (token[0] == "{") - (token[0] == "}")
        if not depth:
            return token.end()
    return -1


def statement_end(source: str, start: int) -> int:
    """Where an `import` or `export` block ends: at a blank line, unless brackets are still open there."""
    blank = source.find("\n\n", start)
    if blank < 0:
        blank = len(source)
    head = re.sub(_STRING, "", source[start:blank])
    if sum(map(head.count, "([{")) <= sum(map(head.count, ")]}")):
        closer = re.search(r";[ \t]*\n(?=[^\s\])}])(?!export |import |const |let |return )", source[start:blank])
        return start + closer.end() if closer and not source[start + closer.start() - 1].isspace() else blank
    end = _CLOSER.search(source, blank)
    return end.end() if end and "\n## " not in source[blank : end.start()] else blank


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
        elif string and not is_plumbing(name):
            groups[-1].append(" ".join(re.sub(r"""\\(["'`\\])""", r"\1", string[1:-1]).replace("\\n", " ").split()))
    return [group for group in groups if any(group)]


def wording(script: str) -> list[str]:
    """The strings of a script that read like sentences."""
    strings = (string for group in records(script) for string in group)
    return [string for string in strings if sum(word.isalpha() for word in string.split()) >= 5]
