"""Turns MDX, and Markdown with HTML in it, into plain Markdown that a CommonMark parser reads rightly."""

import re
from dataclasses import dataclass, field

from parity.compat.rules1 import markup
from parity.documents.page import PassageKind

# Stands in the Markdown, followed by a number, for a block that was lifted out.
LIFTED = "\ue000"
ASIDE = re.compile(rf"{LIFTED}(\d+){LIFTED}?")

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n((?:[\w\"#-].*\n|[ \t].*\n|\n)*?)---[ \t]*(?:\n|\Z)")
_SHOWN_FIELD = re.compile(
    r"^([ \t-]*)(title|description|summary|details|tagline):[ \t]*(?:[>|]-?)?(.*(?:\n[ \t]+(?![ \t-]|\w+:).*)*)", re.M
)
_TOKEN = re.compile(
    r"""
      (?P<fence>^[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?(?P<marks>`{3,}(?=[^`\n]*$)|~{3,}).*$)
    | (?P<script>^(?:export[ ](?:const|let|var|function|default|async|\{)|import[ ](?:.*[ ]from[ ]["']|["']|\{$)))
    | (?P<callout>^[ \t]*(?::{3,}|!!!|\?\?\?\+?|===(?=[ ]"))[ ]?[\w-]*(?P<title>.*)$)
    | (?P<kept>\\.|(?P<ticks>`+)(?:(?!\n[ \t]*\n|\n[ \t>]*```)[\s\S]){1,2000}?(?<!`)(?P=ticks)(?!`))
    | (?P<comment><!--|\{[ ]*/\*|\{%-?[ ]*comment[ ]*-?%\})
    | (?P<template>\{%[^%\n]*%\}|\{\{[<%][^}\n]*[>%]\}\}|\{"[ ]"\}|(?<=>[ ])\[![A-Za-z]+\])
    | (?P<unseen>\{\#[\w-]+\}|(?<=\))\{:[^}\n]*\}|\[\^[\w-]+\](?!:))
    | (?P<tag></?(?P<name>[A-Za-z][\w.-]*)(?=[\s/>]))
    """,
    re.M | re.X,
)
# Where a token could start. Scanning for this is several times as fast as trying `_TOKEN` at every character.
# It passes over plain code spans, which are most of the tokens and stay as they are.
_TOKEN_START = re.compile(
    r"[\\`<{\[\n](?:(?<=`)(?P<code>[^`\n]{1,2000}`(?!`))|(?<=[\\`<{])|(?<=\[)(?=[!^])"
    r"|(?<=\n)(?=[ \t>*+\d.)-]*(?:```|~~~|:::|!!!|\?{3}|===)|export |import ))"
)
_ATTRIBUTE = re.compile(r"""\s*(?:(/?>)|([\w:@.-]+)(?:=(?:"([^"]*)"|'([^']*)'|(?=(\{))|([^\s>]+)))?|(?=(\{)))""")
_COMMENT_ENDS = {"-": "-->", "*": "*/", "}": "endcomment"}
_QUOTES = "\"'"
_NEW_BLOCK = re.compile(r"\n(?=[ \t]*\d{1,2}[.)] |[ \t]{4,}(?:[-*+]|#{1,6}) )")
_TITLES = ("title", "label", "caption", "header", "heading", "name", "path", "query", "body", "summary")


@dataclass
class _OldTag:
    name: str
    closing: bool
    start: int
    end: int = 0
    attributes: dict[str, str] = field(default_factory=dict)
    expressions: list[str] = field(default_factory=list)


class OldFlatMarkdown:
    """`markdown` is the page less its code blocks and scripts, which are in `lifted`."""

    def __init__(self, source: str) -> None:
        self.lifted: list[tuple[PassageKind, list[str]]] = []
        self._source = _FRONT_MATTER.sub(_shown_front_matter, source.replace(LIFTED, ""))
        self._absent: set[str] = set()
        pieces, position = [], 0
        while token := self._next_token(position):
            replacement, end = self._replace(token)
            pieces += [self._source[position : token.start()], replacement]
            position = end
        self.markdown = _NEW_BLOCK.sub("\n\n", "".join([*pieces, self._source[position:]]))

    def _next_token(self, position: int) -> re.Match[str] | None:
        token = _TOKEN.match(self._source, position)
        while not token and (start := _TOKEN_START.search(self._source, position)):
            position = start.end()
            if start["code"]:
                continue
            token = _TOKEN.match(self._source, position if start[0] == "\n" else start.start())
        return token

    def _replace(self, token: re.Match[str]) -> tuple[str, int]:
        """What stands for a token, and where the source goes on."""
        match token.lastgroup:
            case "fence":
                return self._fence(token)
            case "script" if self._opens_block(token.start()):
                return self._script(token.start())
            case "callout":
                return "\n\n" + token["title"].strip(' \t"[]') + "\n\n", token.end()
            case "comment" if (end := self._after(_COMMENT_ENDS[token[0][-1]], token.end())) > 0:
                return "", end if token[0] == "<!--" else self._source.find("}", end) + 1 or end
            case "unseen":
                return "", token.end()
            case "template":
                title = re.search(r'title="([^"]*)"', token[0])
                return f"\n\n{title[1]}\n\n" if title else " ", token.end()
            case "tag" if tag := self._parse_tag(token):
                return self._tag(tag)
        return token[0], token.end()

    def _behind(self, position: int) -> str:
        # Bounded, so that a page that is one long line of tags stays linear.
        return self._source[max(0, position - 2000) : position]

    def _opens_block(self, position: int) -> bool:
        """False on a line that only goes on with the sentence above it."""
        above = ["", *self._behind(position).rsplit("\n", 2)][-2].strip()
        return not above or above.startswith(("#", "<", "import ")) or not (above[-1].isalnum() or above[-1] == ",")

    def _after(self, closer: str, start: int) -> int:
        # Remembering a miss keeps a page full of unclosed tags linear.
        position = -1 if closer in self._absent else self._source.find(closer, start)
        if position < 0:
            self._absent.add(closer)
            return -1
        return position + len(closer)

    def _lift(self, kind: PassageKind, lines: list[str]) -> str:
        self.lifted.append((kind, lines))
        return f"\n\n{LIFTED}{len(self.lifted) - 1}\n\n"

    def _fence(self, token: re.Match[str]) -> tuple[str, int]:
        closer = re.compile(rf"^[ \t>]*{token['marks']}{token['marks'][0]}*[ \t]*$", re.M)
        end = closer.search(self._source, token.end())
        lines = self._source[token.end() : end.start() if end else None].split("\n")
        if token[0].lstrip().startswith(">"):
            lines = [line.lstrip(" >") for line in lines]
        titles = "".join(f"\n\n{title}" for title in re.findall(r'title="([^"]*)"', token[0]))
        return titles + self._lift("code", lines), end.end() if end else len(self._source)

    def _script(self, start: int) -> tuple[str, int]:
        end = markup.statement_end(self._source, start)
        script = self._source[start:end]
        data = re.match(r"export const (\w+) = [\[{]", script)
        if data and re.search(rf"=\{{{data[1]}\}}|^\s*\{{{data[1]}\.map", self._source, re.M):
            # Data handed to a component is what the page shows, typically as a reference table.
            return self._rows(script), end
        return self._lift("program", markup.wording(script)), end

    def _rows(self, script: str) -> str:
        return self._lift("row", [" | ".join(group) for group in markup.records(script)])

    def _parse_tag(self, token: re.Match[str]) -> _OldTag | None:
        tag = _OldTag(token["name"], token[0][1] == "/", token.start())
        position = token.end()
        while attribute := _ATTRIBUTE.match(self._source, position):
            position = attribute.end()
            if attribute[1]:
                tag.end = position
                return tag if self._is_markup(tag) else None
            if attribute[5] or attribute[7]:
                end = markup.expression_end(self._source, position)
                if end < 0:
                    return None
                if not markup.is_plumbing(attribute[2] or ""):
                    tag.expressions.append(self._source[position:end])
                position = end
            elif value := attribute[3] or attribute[4] or attribute[6]:
                tag.attributes[attribute[2]] = value
            elif attribute[2] == "checked":
                tag.attributes["checked"] = "checked"
        return None

    def _is_markup(self, tag: _OldTag) -> bool:
        """Tells a tag from a placeholder such as `<your key>`, or from `List<String>`."""
        if tag.closing or tag.attributes or tag.expressions or self._source[tag.end - 2] == "/":
            return True
        bare = tag.end - tag.start == len(tag.name) + 2
        return (bare and tag.name in ("br", "hr", "p", "li")) or self._after(f"</{tag.name}>", tag.end) > 0

    def _tag(self, tag: _OldTag) -> tuple[str, int]:
        struck = "line-through" in self._source[tag.start : tag.end] and self._source[tag.end - 2] != "/"
        if not tag.closing and (struck or tag.name in (*markup.STRUCK_TAGS, "script", "style", "table", "pre")):
            end = self._after(f"</{tag.name}>", tag.end)
            if end > 0:
                return self._element(tag, self._source[tag.start : end]), end
        before = self._line_before(tag.start)
        if before == "|":
            shown = self._picture(tag)
            return "" if tag.name in markup.INLINE_TAGS and tag.name != "br" and not shown else f" {shown} ", tag.end
        if tag.name in markup.INLINE_TAGS:
            return " " if tag.name == "br" else "", tag.end
        if re.fullmatch("h[1-6]", tag.name) and not tag.closing:
            words = re.compile(r"\s*").match(self._source, tag.end)
            return f"\n\n{'#' * int(tag.name[1])} ", words.end() if words else tag.end
        ends_line = self._source[tag.end : tag.end + 1] in ("", "\n")
        opens_block = not before and (ends_line or self._opens_block(tag.start))
        if tag.name in markup.BLOCK_TAGS or opens_block or (ends_line and before.startswith("<")):
            return "\n\n" + self._shown(tag), tag.end
        # Mid-sentence, a component's own words are kept apart, so that the sentence stays whole.
        aside = [value for name, value in tag.attributes.items() if _is_shown(name, value)]
        return self._lift("program", aside).strip() + LIFTED if aside else "", tag.end

    def _line_before(self, position: int) -> str:
        """The first character of the line so far, or a bar if the line is a table's."""
        line = self._behind(position).rpartition("\n")[2]
        return "|" if " | " in line else line.lstrip()[:1]

    def _picture(self, tag: _OldTag) -> str:
        void = tag.name in ("img", "input") or self._source[tag.end - 2] == "/"
        if tag.closing or not (void or self._source.startswith("</", tag.end)):
            return ""
        described = markup.names(tag.name, tag.attributes) + [value.strip("{}") for value in tag.expressions]
        return markup.sign(described) or " ".join(described)

    def _element(self, tag: _OldTag, html: str) -> str:
        if tag.name == "table":
            return self._lift("row", markup.table_rows(html))
        if tag.name == "pre" and self._line_before(tag.start) != "|":
            return self._lift("code", re.sub(r"</?(?:pre|code|span)\b[^>]*>", "", html).split("\n"))
        return re.sub(r"<[^>]*>", "", html) if tag.name == "pre" else ""

    def _shown(self, tag: _OldTag) -> str:
        words = "".join(f"{value}\n\n" for name, value in tag.attributes.items() if _is_shown(name, value))
        return words + "".join(map(self._rows, tag.expressions))


def _is_shown(name: str, value: str) -> bool:
    return name in _TITLES or (" " in value and not markup.is_plumbing(name))


def _shown_front_matter(match: re.Match[str]) -> str:
    if not re.match(r"\s*(?:#.*\n)*[\w-]+:", match[1]):
        return match[0]
    shown = []
    for indent, name, value in _SHOWN_FIELD.findall(match[1]):
        text = " ".join(value.split()).strip(_QUOTES)
        shown.append(f"# {text}\n\n" if name == "title" and not indent else f"{text}\n\n")
    return "".join(shown)
