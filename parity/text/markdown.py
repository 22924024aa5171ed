"""Stored text to passages."""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from parity.model.snapshot import Syntax
from parity.text import rst, symbols
from parity.text.comments import mark_commented
from parity.text.mdx import LIFTED, Flattened
from parity.text.page import Passage, PassageKind
from parity.text.sentences import split_sentences, tidy

# Indented code is off because MDX indents prose. HTML is off because `Flattened` has dealt with it.
_PARSER = (
    MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable(["table", "strikethrough"]).disable("code")
)
_MARKUP = re.compile(r"[\\`*_\[<&~]")
_ASIDE = re.compile(rf"{LIFTED}(\d+){LIFTED}?")
_Env = dict[str, Any]


def parse(source: str, syntax: Syntax = "markdown") -> list[Passage]:
    if syntax == "code":
        chunks = (_lines(chunk.split("\n")) for chunk in mark_commented(source).split("\n\n"))
        return [Passage("", "code", lines) for lines in chunks if lines]
    passages = []
    headings: dict[int, str] = {}
    for kind, level, sentences in _blocks(Flattened(rst.to_markdown(source) if syntax == "rst" else source)):
        if not sentences:
            continue
        if kind == "heading":
            headings = {above: text for above, text in headings.items() if above < level} | {level: sentences[0]}
        passages.append(Passage(" > ".join(headings.values()), kind, sentences))
    return passages


def _blocks(page: Flattened) -> Iterator[tuple[PassageKind, int, tuple[str, ...]]]:
    env: _Env = {}
    tokens: list[Token] = []
    _PARSER.block.parse(page.markdown, _PARSER, env, tokens)
    lines = page.markdown.split("\n")
    for position, token in enumerate(tokens):
        if token.type == "fence":
            yield "code", 0, _code(_ASIDE.sub("", token.content))
        elif token.type == "tr_open" and token.map:
            # From the source line: the parser drops the cells beyond the header's count.
            yield "row", 0, _row(re.sub(r"^[\s>]*\|?|(?<!\\)\|\s*$", "", lines[token.map[0]]), env)
        elif token.type == "heading_open":
            yield "heading", int(token.tag[1]), _lines([_plain(tokens[position + 1].content, env)])
        elif token.type == "paragraph_open":
            yield "prose", 0, tuple(split_sentences(tidy(_plain(tokens[position + 1].content, env))))
        content = token.content if token.type in ("inline", "fence") else ""
        for number in _ASIDE.findall(content) if LIFTED in content else ():
            kind, lifted = page.lifted[int(number)]
            if kind == "row":
                yield from (("row", 0, _row(line, env)) for line in lifted)
            else:
                yield kind, 0, _code("\n".join(lifted)) if kind == "code" else _lines(lifted)


def _lines(lines: list[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, lines)))


def _code(block: str) -> tuple[str, ...]:
    return _lines(mark_commented(block).split("\n"))


def _row(line: str, env: _Env) -> tuple[str, ...]:
    text = _plain(re.sub(r"(?<!\\)\|", " | ", line).replace("\\|", "|"), env, pictures=True)
    return _lines([text]) if text.strip(" |") else ()


def _plain(inline: str, env: _Env, *, pictures: bool = False) -> str:
    """The words that a reader sees. A picture counts only in a table, where it may be a tick."""
    if LIFTED in inline:
        inline = _ASIDE.sub("", inline)
    if not _MARKUP.search(inline):
        return inline
    words, struck = [], 0
    for token in _PARSER.inline.parse(inline, _PARSER, env, []):
        struck += (token.type == "s_open") - (token.type == "s_close")
        if struck:
            continue
        if token.type in ("text", "text_special", "code_inline"):
            words.append(token.content)
        elif token.type in ("softbreak", "hardbreak"):
            words.append(" ")
        elif token.type == "image" and pictures:
            described = symbols.names("img", {"alt": token.content, "src": str(token.attrs["src"])})
            words.append(symbols.sign(described) or "".join(described[:1]))
    return "".join(words)


def plain_cell(cell: str) -> str:
    """The words of one table cell."""
    return _plain(Flattened(f"|{cell}").markdown[1:].replace("\\|", "|").strip(), {}, pictures=True)
