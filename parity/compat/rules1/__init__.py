"""How release 1.0 split text, kept to tell what its fingerprints meant. Its output must never change."""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from parity.compat.rules1.flatten import ASIDE, LIFTED, OldFlatMarkdown
from parity.compat.rules1.markup import names, sign
from parity.documents import formats
from parity.documents.blocks import mark_commented
from parity.documents.page import Block, Passage, under_headings
from parity.documents.sentences import tidy, tidy_lines

_RULES = (
    (r"^\.\.(?![ \t]+(?:[\w:-]+::|\[))(?:[ \t].*)?$(?:\n[ \t]+\S.*)*", ""),
    (r"""^(\S.*)\n([=\-~^"'`#*+])\2{2,}[ \t]*$""", r"\n## \1\n"),
    (r"""^[ \t]*(?:([=\-~^"`#*+])\1{2,}[ \t]*)+$|^[ \t]*\+[-=+]+\+$""", ""),
    (r"^[ \t]*(\|.*\|)$", r"\n\1\n"),
    (r"^[ \t]*\.\.[ \t]+[\w:-]+::(.*)$", r"\n\1\n"),
    (r"(?::[\w:-]+:)?(?<!`)`([^`<]+?)\s*<[^`>]+>`_{0,2}", r"\1"),
    (r":[\w:-]+:`[~!]?([^`]+)`", r"`\1`"),
    (r"(?<!`)`([^`\n]+)`__?", r"\1"),
    (r"(?<=\S)::$", ":"),
)
_END = re.compile(r"""[.!?。！？](?:(?<=[.!?])[.!?]*["')\]]* |(?<=[。！？])[。！？]*[」』）]* ?)""")
_ABBREVIATION = re.compile(r"(?:\b(?:e\.g|i\.e|vs|cf|approx|incl|z\.B|U\.S|Dr|Mr|Ms|Inc)|^\d+)\.$", re.I)
_SOFT_END = re.compile(r"""(?:\betc\.|\.\.\.|[.!?]["')\]])$""")
_PARSER = (
    MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable(["table", "strikethrough"]).disable("code")
)
_MARKUP = re.compile(r"[\\`*_\[<&~]")
_Env = dict[str, Any]


def to_markdown(source: str) -> str:
    for pattern, replacement in _RULES:
        source = re.sub(pattern, replacement, source, flags=re.M)
    return source


def split_sentences(text: str) -> list[str]:
    """Splits tidy prose. In doubt it does not split: a longer sentence only notices more changes."""
    sentences, start = [], 0
    for end in _END.finditer(text):
        sentence = text[start : end.end()].rstrip()
        tail = sentence[-12:]
        if _ABBREVIATION.search(tail) or (text[end.end() : end.end() + 1].islower() and _SOFT_END.search(tail)):
            continue
        sentences.append(sentence)
        start = end.end()
    return [*sentences, text[start:]] if text[start:] else sentences


def parse(source: str, syntax: str = "markdown") -> list[Passage]:
    if syntax not in ("markdown", "rst"):
        return formats.parse(source, syntax)
    return under_headings(_blocks(OldFlatMarkdown(to_markdown(source) if syntax == "rst" else source)))


def _blocks(page: OldFlatMarkdown) -> Iterator[Block]:
    env: _Env = {}
    tokens: list[Token] = []
    _PARSER.block.parse(page.markdown, _PARSER, env, tokens)
    lines = page.markdown.split("\n")
    for position, token in enumerate(tokens):
        if token.type == "fence":
            yield Block("code", _code(ASIDE.sub("", token.content)))
        elif token.type == "tr_open" and token.map:
            yield Block("row", _row(re.sub(r"^[\s>]*\|?|(?<!\\)\|\s*$", "", lines[token.map[0]]), env))
        elif token.type == "heading_open":
            yield Block("heading", tidy_lines([_plain(tokens[position + 1].content, env)]), int(token.tag[1]))
        elif token.type == "paragraph_open":
            yield Block("prose", tuple(split_sentences(tidy(_plain(tokens[position + 1].content, env)))))
        for number in ASIDE.findall(token.content) if token.type in ("inline", "fence") else ():
            kind, lifted = page.lifted[int(number)]
            if kind == "row":
                yield from (Block("row", _row(line, env)) for line in lifted)
            else:
                yield Block(kind, _code("\n".join(lifted)) if kind == "code" else tidy_lines(lifted))


def _code(block: str) -> tuple[str, ...]:
    return tidy_lines(mark_commented(block).split("\n"))


def _row(line: str, env: _Env) -> tuple[str, ...]:
    text = _plain(re.sub(r"(?<!\\)\|", " | ", line).replace("\\|", "|"), env, pictures=True)
    return tidy_lines([text]) if text.strip(" |") else ()


def _plain(inline: str, env: _Env, *, pictures: bool = False) -> str:
    """The words that a reader sees. A picture counts only in a table, where it may be a tick."""
    if LIFTED in inline:
        inline = ASIDE.sub("", inline)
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
            described = names("img", {"alt": token.content, "src": str(token.attrs["src"])})
            words.append(sign(described) or "".join(described[:1]))
    return "".join(words)
