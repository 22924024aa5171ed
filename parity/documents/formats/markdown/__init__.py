"""Reads Markdown and MDX."""

import re
from collections.abc import Iterable
from typing import ClassVar

from parity.documents.formats.interface import Document, Format, Include
from parity.documents.formats.markdown import commonmark
from parity.documents.markup.samples import Samples, uncitable
from parity.documents.page import Block

INNER_TAG = "in-cell-"
_TABLE_TAG = re.compile(r"<(/?)(table|thead|tbody|tfoot|caption|tr|td|th)(?=[\s>])")
_INDENTED_TAG = re.compile(r"\n\n {4,}+<(?!img|br|hr|input|source)([A-Za-z][\w.-]*+) [^<>\n=]*+=[^<>\n]*+(?<!/)>")
_CONTENT = r"(?P<text>(?:(?!</?\1\b).){1,5000}+)"
# Each pattern is tried only on a page that has one of its plain strings.
_STRUCK = {
    re.compile(r"~(?<!~~)~(?P<text>(?:[^~\n]|\n(?!\n)|~(?!~)){1,5000}+)~~"): ("~~",),
    re.compile(rf"<(del|s|strike)\b[^<>]*+>{_CONTENT}", re.S): ("</del>", "</s>", "</strike>"),
    re.compile(rf"<(\w++)(?=[^<>]{{0,300}}line-through)[^<>]*+>{_CONTENT}", re.S): ("line-through",),
}
# Text that a visitor sees, but that the parser takes for markup.
_LIKE_MARKUP = {
    # A footnote of one word has the form of a link's definition.
    re.compile(r"\[\^[^\[\]\n]++\]: *+(?P<text>[^\s/]++) *$", re.M): "[^",
    # A browser moves text between a table's cells out of the table.
    re.compile(r"<(?:table[^<>]*+|/t[dhr])>\s*+(?P<text>[^\W\d][^<]{0,2000}+)(?=</?t[dhra])"): "</table>",
    re.compile(r"""export const \w++ = ["'](?P<text>[^"'\n]++)"""): "export const ",
}


class Markdown(Format):
    """Sites serve MDX at addresses that end in .md, so both are stored and split alike."""

    name = "markdown"
    suffixes: ClassVar[tuple[str, ...]] = (
        *(".md", ".markdown", ".mdx", ".mdoc", ".mkd", ".mdown", ".txt", ".text"),
        *(".svx", ".livemd", ".ronn"),
    )

    def includes(self, source: str) -> Iterable[Include]:
        from parity.documents.includes import markdown

        return markdown.find(source)

    def embedded(self, directive: str, text: str) -> str | None:
        from parity.documents.includes import markdown

        return markdown.embedded(directive, text)

    def convert(self, source: str) -> Document:
        from parity.documents.markup import embeds

        frames, lacks = embeds.of_markdown(source)
        return Document(
            _with_inner_tables_inline(source),
            frames=frames,
            lacks=lacks,
            around=(*_struck(source), *_indented_tags(source), *_taken_for_markup(source)),
        )

    def blocks(self, text: str) -> Iterable[Block]:
        return commonmark.blocks(text)


def _with_inner_tables_inline(source: str) -> str:
    """Renames the tags of a table in a cell, or the outer table would end with it, and its other rows fall apart."""
    if source.count("</table>") < 2:
        return source
    code, depth = Samples(source), 0

    def renamed(tag: re.Match[str]) -> str:
        nonlocal depth
        if code.around(tag.start()):
            return tag[0]
        is_table = tag[2] == "table"
        depth += is_table and not tag[1]
        is_inner = depth > 1
        depth = max(0, depth - bool(is_table and tag[1]))
        return f"<{tag[1]}{INNER_TAG}{tag[2]}" if is_inner else tag[0]

    text = _TABLE_TAG.sub(renamed, source)
    # A table that never closes was only a mention.
    return source if depth else text


def _struck(source: str) -> tuple[str, ...]:
    """Struck words are taken out of their sentence, so that a quote of them goes stale. They are still searched."""
    patterns = (pattern for pattern, signs in _STRUCK.items() if any(sign in source for sign in signs))
    found = [match for pattern in patterns for match in pattern.finditer(source)]
    code = Samples(source if found else "")
    texts = (match["text"] for match in found if not code.around(match.start() + 1))
    return tuple(uncitable(re.sub(r"<[^<>]*+>|\]\([^()]*+\)", " ", text)) for text in texts if text.strip())


def _indented_tags(source: str) -> list[str]:
    """MDX indents its markup, so an indented tag is parsed as one. If nothing closes it, it may be a line of code."""
    tags = list(_INDENTED_TAG.finditer(source))
    closed = set(re.findall(r"</([\w.-]++)>", source) if tags else ())
    found = [tag for tag in tags if tag[1] not in closed]
    code = Samples(source if found else "")
    return [uncitable(tag[0]) for tag in found if not code.around(tag.end())]


def _taken_for_markup(source: str) -> list[str]:
    found = [match for pattern, sign in _LIKE_MARKUP.items() if sign in source for match in pattern.finditer(source)]
    code = Samples(source if found else "")
    return [uncitable(match["text"]) for match in found if not code.around(match.start() + 1)]


FORMAT = Markdown()
