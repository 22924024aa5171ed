"""Turns MDX, and Markdown with HTML or front matter, into plain Markdown for a CommonMark parser."""

import re
from functools import cached_property

from parity.documents import symbols
from parity.documents.formats.markdown import tags
from parity.documents.formats.markdown.tags import Tag
from parity.documents.markup import samples
from parity.documents.markup.html import BLOCK_TAGS, INLINE_TAGS, STRUCK_TAGS, code_lines, separates_words, table_rows
from parity.documents.page import PassageKind

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n((?:[\w\"#-].*\n|[ \t].*\n|\n)*?)---[ \t]*(?:\n|\Z)")
_SHOWN_FIELD = re.compile(
    r"^([ \t-]*+)(title|subtitle|description|summary|abstract|excerpt|intro|lead|details|tagline|text):"
    r"[ \t]*(?:[>|]-?)?(.*(?:\n[ \t]++(?!-|\w+:).*)*)",
    re.M,
)
# This character and a number are the placeholder for a block that was lifted out of the Markdown.
LIFTED = "\ue000"
ASIDE = re.compile(rf"{LIFTED}(\d+){LIFTED}?")
_COMMENT_ENDS = {"-": "-->", "*": "*/", "}": "endcomment"}
_COMMENT_TAIL = re.compile(r"(?:[\s%-]{0,20}\})?")
_NEW_BLOCK = re.compile(r"\n(?=[ \t]*+\d{1,2}[.)] |[ \t]{4,}+(?:[-*+]|#{1,6}) )")
_TITLE = re.compile(r'title="([^"]*)"')
_TOKEN = re.compile(
    r"""
      (?P<fence>^[ \t>]*+(?:(?:[-*+]|\d++[.)])[ \t]++)?(?P<marks>`{3,}+(?=[^`\n]*+$)|~{3,}+).*$)
    | (?P<script>^(?:export[ ](?:const|let|var|function|default|async|\{)|import[ ](?:.*[ ]from[ ]["']|["']|\{$)))
    | (?P<callout>^[ \t]*+(?::{3,}+|!!!|\?\?\?\+?|===(?=[ ]"))[ ]?[\w-]*+(?P<title>.*)$)
    | (?P<escaped>\\.)
    | (?P<ticks>`++)
    | (?P<comment><!--|\{[ ]*+/\*|\{%-?[ ]*+comment[ ]*+-?%\})
    | (?P<template>\{%[^%\n]*+%\}|\{\{[<%](?:[^{}\n]|\{(?!\{))*+(?<=[>%])\}\}|\{"[ ]"\}|(?<=>[ ])\[![A-Za-z]++\])
    | (?P<unseen>\{\#[\w-]++(?:[ ]\.[\w-]++)*+\}|(?<=\))\{:[^{}\n]*+\}|\[\^[\w-]++\](?!:))
    | (?P<tag></?(?P<name>[A-Za-z][\w.-]*+)(?=[\s/>]))
    """,
    re.M | re.X,
)
# Where a token could start. Scanning for this is several times as fast as trying `_TOKEN` at every character.
# It skips plain code spans, which are most of the tokens and need no change.
_TOKEN_START = re.compile(
    r"[\\`<{\[\n](?:(?<=`)(?P<code>[^`\n]{1,2000}+`(?!`))|(?<=[\\`<{])|(?<=\[)(?=[!^])"
    r"|(?<=\n)(?=[ \t>*+\d.)-]*+(?:```|~~~|:::|!!!|\?{3}|===)|export |import ))"
)
_FENCE = re.compile(r"\n[ \t>]*+(?:```|~~~)")


class FlatMarkdown:
    """`markdown` is the page without its code blocks and scripts, which are in `lifted`."""

    def __init__(self, source: str) -> None:
        self.lifted: list[tuple[PassageKind, list[str]]] = []
        self._source = _FRONT_MATTER.sub(_front_matter_text, source.replace(LIFTED, ""))
        self._closers = _Closers(self._source)
        # Characters that failed searches may still scan. When it runs out, tags and scripts are left as text.
        self._scan_budget = 10 * len(source) + 10_000
        pieces, position = [], 0
        while token := _next_token(self._source, position):
            replacement, end = self._replace(token)
            pieces += [self._source[position : token.start()], replacement]
            position = end
        self.markdown = _NEW_BLOCK.sub("\n\n", "".join([*pieces, self._source[position:]]))

    def _replace(self, token: re.Match[str]) -> tuple[str, int]:
        """The replacement for a token, and the position at which to continue."""
        match token.lastgroup:
            case "fence":
                return self._fence(token)
            case "ticks" if (end := samples.span_end(self._source, token[0], token.end())) > 0:
                return self._source[token.start() : end], end
            case "script" if self._scan_budget > 0 and self._opens_block(token.start()):
                return self._script(token.start())
            case "callout":
                title = token["title"].strip(' \t"[]')
                is_attributes = re.match(r"\{(?:[.#]|[\w-]+=)", title)
                return f"\n\n{''.join(_TITLE.findall(title)) if is_attributes else title}\n\n", token.end()
            case "comment" if (end := self._closers.after(_COMMENT_ENDS[token[0][-1]], token.end())) > 0:
                tail = None if token[0] == "<!--" else _COMMENT_TAIL.match(self._source, end)
                return "", tail.end() if tail else end
            case "unseen":
                return "", token.end()
            case "template":
                titles = "".join(f"\n\n{title}\n\n" for title in _TITLE.findall(token[0])[:1])
                return (titles or " ") + self._aside(tags.shortcode_words(token[0])), token.end()
            case "tag" if self._scan_budget > 0:
                tag = tags.parse(self._source, token)
                if tag.whole and self._is_markup(tag):
                    return self._tag(tag)
                self._scan_budget -= tag.end - tag.start
        return token[0], token.end()

    def _text_before(self, position: int) -> str:
        # Bounded, so that a page that is one long line of tags stays linear.
        return self._source[max(0, position - 2000) : position]

    def _opens_block(self, position: int) -> bool:
        """False on a line that continues the sentence above it."""
        above = ["", *self._text_before(position).rsplit("\n", 2)][-2].strip()
        return not above or above.startswith(("#", "<", "import ")) or not (above[-1].isalnum() or above[-1] == ",")

    def _lift(self, kind: PassageKind, lines: list[str]) -> str:
        self.lifted.append((kind, lines))
        return f"\n\n{LIFTED}{len(self.lifted) - 1}\n\n"

    def _aside(self, words: list[str]) -> str:
        """Lifts words out of the sentence around them, so that the sentence stays whole."""
        return self._lift("program", words).strip() + LIFTED if words else ""

    def _fence(self, token: re.Match[str]) -> tuple[str, int]:
        stop, end = samples.fence_end(self._source, token["marks"], token.end())
        lines = self._source[token.end() : stop].split("\n")
        if token[0].lstrip().startswith(">"):
            lines = [line.lstrip(" >") for line in lines]
        titles = "".join(f"\n\n{title}" for title in _TITLE.findall(token[0]))
        label = tags.fence_label(self._source[token.end("marks") : token.end()])
        return titles + (self._lift("program", label) if label else "") + self._lift("code", lines), end

    @cached_property
    def _rendered_names(self) -> set[str]:
        return set(map("".join, re.findall(r"=\{(\w++)\}|^[ \t]*+\{(\w++)\.map", self._source, re.M)))

    def _script(self, start: int) -> tuple[str, int]:
        end, searched = tags.statement_end(self._source, start)
        self._scan_budget -= searched - end
        script = self._source[start:end]
        data = re.match(r"export const (\w+) = [\[{]", script)
        if data and data[1] in self._rendered_names:
            # The page shows data that is passed to a component, typically as a reference table.
            return self._rows(script), end
        return self._lift("program", tags.wording(script)), end

    def _rows(self, script: str) -> str:
        return self._lift("row", [" | ".join(group) for group in tags.records(script)])

    def _is_markup(self, tag: Tag) -> bool:
        """False for a placeholder such as `<your key>`, and for `List<String>`."""
        if tag.closing or tag.attributes or tag.expressions or self._source[tag.end - 2] == "/":
            return True
        bare = tag.end - tag.start == len(tag.name) + 2
        return (bare and tag.name in ("br", "hr", "p", "li")) or self._closers.is_closed(tag.name, tag.end)

    def _tag(self, tag: Tag) -> tuple[str, int]:
        before = self._line_before(tag.start)
        if whole := self._element(tag, before):
            return whole
        aside = self._aside(tag.possibly_shown)
        if tag.name in INLINE_TAGS and tag.name != "br":
            shown = self._picture(tag) if before == "|" else ""
            return f" {shown} " if shown else self._gap(tag) + aside, tag.end
        if before == "|":
            shown = self._picture(tag)
            return f" {shown} {aside}{self._aside([text for text in tag.shown if text not in shown])}", tag.end
        if tag.name == "br":
            return " ", tag.end
        if re.fullmatch("h[1-6]", tag.name) and not tag.closing:
            words = re.compile(r"\s*").match(self._source, tag.end)
            return f"\n\n{'#' * int(tag.name[1])} ", words.end() if words else tag.end
        ends_line = self._source[tag.end : tag.end + 1] in ("", "\n")
        opens_block = not before and (ends_line or self._opens_block(tag.start))
        if tag.name in BLOCK_TAGS or opens_block or (ends_line and before.startswith("<")):
            paragraphs = "".join(f"{value}\n\n" for value in (*tag.shown, aside) if value)
            return "\n\n" + paragraphs + "".join(map(self._rows, tag.expressions)), tag.end
        passed = [text for script in tag.expressions for group in tags.records(script) for text in group]
        return self._gap(tag) + self._aside(tag.shown + passed) + aside, tag.end

    def _gap(self, tag: Tag) -> str:
        before = self._source[max(0, tag.start - 8) : tag.start].rstrip("*_`)]")
        after = self._source[tag.end : tag.end + 8].lstrip("" if tag.closing else "*_`[")
        # Two tags in a row hide the word before them.
        last = "a" if before.endswith(">") and not tag.closing else before[-1:]
        classes = tag.attributes.get("class") or tag.attributes.get("className", "")
        return " " if separates_words(tag.name, classes, last, after) else ""

    def _line_before(self, position: int) -> str:
        """The first character of the line so far, or a bar if the line is a table's."""
        line = self._text_before(position).rpartition("\n")[2]
        return "|" if " | " in line else line.lstrip()[:1]

    def _picture(self, tag: Tag) -> str:
        void = tag.name in ("img", "input") or self._source[tag.end - 2] == "/"
        if tag.closing or not (void or self._source.startswith("</", tag.end)):
            return ""
        described = symbols.names(tag.name, tag.attributes) + [value.strip("{}") for value in tag.expressions]
        return symbols.sign(described) or " ".join(described)

    def _element(self, tag: Tag, before: str) -> tuple[str, int] | None:
        """The replacement for an element that is handled together with its content. None for any other."""
        struck = "line-through" in self._source[tag.start : tag.end] and self._source[tag.end - 2] != "/"
        if tag.closing or not (struck or tag.name in (*STRUCK_TAGS, "script", "style", "table", "pre")):
            return None
        if not self._closers.is_closed(tag.name, tag.end):
            return None
        end = self._closers.after(f"</{tag.name}>", tag.end)
        html = self._source[tag.start : max(end, tag.end)]
        # A tag that opens mid-sentence and runs past its paragraph is only a mention. The end tag is another's.
        if end < 0 or (tag.name in ("script", "style") and before not in ("", "<") and "\n\n" in html):
            self._scan_budget -= len(html)
            return f"<{tag.name}>", tag.end
        if tag.name == "table":
            return self._lift("row", table_rows(html)), end
        if tag.name == "pre":
            return " ".join(code_lines(html)) if before == "|" else self._lift("code", code_lines(html)), end
        return "", end


def _front_matter_text(match: re.Match[str]) -> str:
    if not re.match(r"\s*(?:#.*\n)*[\w-]+:", match[1]):
        return match[0]
    shown = []
    for indent, name, value in _SHOWN_FIELD.findall(match[1]):
        text = " ".join(value.split()).strip("\"'")
        shown.append(f"# {text}\n\n" if name == "title" and not indent else f"{text}\n\n")
    return "".join(shown)


def _next_token(source: str, position: int) -> re.Match[str] | None:
    """The match's `lastgroup` is the kind of token."""
    token = _TOKEN.match(source, position)
    while not token and (start := _TOKEN_START.search(source, position)):
        position = start.end()
        if not start["code"]:
            token = _TOKEN.match(source, position if start[0] == "\n" else start.start())
    return token


class _Closers:
    """Finds where comments and elements end, and remembers failed searches to stay linear."""

    def __init__(self, source: str) -> None:
        self._source = source
        # For each closer, the position before which a search already failed.
        self._missing_before: dict[str, int] = {}

    @cached_property
    def _last(self) -> dict[str, int]:
        return {tag[1]: tag.start() for tag in re.finditer(r"</([\w.-]++)>", self._source)}

    def is_closed(self, name: str, start: int) -> bool:
        return self._last.get(name, -1) >= start

    def after(self, closer: str, start: int) -> int:
        """The position after the closer, or -1. A closer inside code means that the opener was only a mention."""
        if start < self._missing_before.get(closer, 0):
            return -1
        position = self._source.find(closer, start)
        if position < 0 or self._ends_in_code(self._source[start:position]):
            self._missing_before[closer] = len(self._source) + 1 if position < 0 else position
            return -1
        return position + len(closer)

    def _ends_in_code(self, between: str) -> bool:
        return len(_FENCE.findall(between)) % 2 == 1 or between.rpartition("\n")[2].count("`") % 2 == 1
