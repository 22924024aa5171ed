"""Flattened Markdown to blocks of sentences, with a native parser."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import pyromark

from parity.text import symbols
from parity.text.comments import mark_commented
from parity.text.flatten import ASIDE, LIFTED, Flattened
from parity.text.page import Block
from parity.text.sentences import split_sentences, tidy, tidy_lines

_OPTIONS = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH
# The parser can switch off neither indented code nor HTML. MDX indents prose, so indents go. What is left of angle
# brackets is text, so a word joiner, which `tidy` drops, keeps them from opening a tag.
_INDENT = re.compile(r"\n(?! {4,}[-=]+\n)[ \t]+")
# On GitHub a table without outer bars may follow a paragraph directly. This parser needs a blank line.
_BARE_RULE = re.compile(r"\n[ :-]+\|[ :|-]*-[ :|-]*\n")
_BARE_TABLE = re.compile(rf"\n(?=[^\n|]+\|.*{_BARE_RULE.pattern})")
_NO_AUTOLINK = re.compile(r"<(?=[A-Za-z/!?])(?![A-Za-z][\w+.-]+:[^\s<>]*>|[\w.+-]+@[\w.-]+>)")
_MARKUP = re.compile(r"[\\`*_\[<&~]")
_INLINE = ("Emphasis", "Strong", "Link")
# An event of the parser, with the span of UTF-8 that it covers.
_Events = Iterator[tuple[Any, Any]]


def blocks(page: Flattened) -> Iterator[Block]:
    return _Parser(page).blocks(page.markdown)


def plain_cell(cell: str) -> str:
    """The words of one table cell."""
    page = Flattened(f"|{cell}")
    return _Parser(page).inline(page.markdown[1:].replace("\\|", "|").strip())


def _name(tag: Any) -> str:
    return tag if isinstance(tag, str) else next(iter(tag))


def _skip(events: _Events, name: str) -> str:
    """Passes to the end of an element, and gives the text inside it."""
    words, depth = [], 1
    for event, _ in events:
        if isinstance(event, str):
            continue
        ((kind, value),) = event.items()
        if kind in ("Text", "Code"):
            words.append(value)
        elif kind in ("Start", "End") and _name(value) == name:
            depth += 1 if kind == "Start" else -1
            if not depth:
                break
    return "".join(words)


def _pass_to(events: _Events, end: dict[str, str]) -> None:
    for event, _ in events:
        if event == end:
            break


def _runs(markdown: str, *, pictures: bool = False, **options: Any) -> Iterator[tuple[str, Any, str]]:
    """Each block's element, the element's details, and its words. A table row comes as its source."""
    markdown = _NO_AUTOLINK.sub("<\u2060", markdown)
    source = markdown.encode(errors="replace")
    events: _Events = pyromark.events_with_range(source.decode(), options=_OPTIONS, **options)
    words: list[str] = []
    for event, span in events:
        if isinstance(event, str):
            words.append(" ")
            continue
        if text := event.get("Text") or event.get("Code"):
            words.append(text)
            continue
        ((kind, value),) = event.items()
        if kind not in ("Start", "End"):
            words.append(value)
        elif (name := _name(value)) in _INLINE:
            continue
        elif name == "Strikethrough":
            # A lone tilde is a home folder or "about" more often than it strikes anything.
            if source.startswith(b"~~", span["start"]):
                _skip(events, name)
            else:
                words.append("~")
        elif name == "Image":
            described = symbols.names("img", {"alt": _skip(events, name), "src": value[name]["dest_url"]})
            if pictures:
                words.append(symbols.sign(described) or "".join(described[:1]))
        elif name in ("TableHead", "TableRow"):
            # The parser drops the cells beyond the header's count.
            _pass_to(events, {"End": name})
            yield "Row", None, source[span["start"] : span["end"]].decode()
        elif name == "CodeBlock" and value == {name: "Indented"} and not words:
            yield "IndentedCode", None, _skip(events, name)
        elif words:
            # An item of a tight list has no paragraph, and ends where any other block starts.
            yield name if kind == "End" else "Item", value, "".join(words)
            words = []


class _Parser:
    def __init__(self, page: Flattened) -> None:
        self._page = page

    def blocks(self, markdown: str) -> Iterator[Block]:
        markdown = _INDENT.sub("\n", f"\n{markdown}")
        if _BARE_RULE.search(markdown):
            markdown = _BARE_TABLE.sub("\n\n", markdown)
        for element, details, words in _runs(markdown):
            text = ASIDE.sub("", words) if LIFTED in words else words
            if element == "IndentedCode":
                yield from self.blocks(words)
                continue
            if element == "Heading":
                yield Block("heading", tidy_lines([text]), int(details[element][1]))
            elif element == "Row":
                yield self._row(_without_outer_bars(text))
            elif element == "CodeBlock":
                yield _code(text)
            else:
                yield Block("prose", tuple(split_sentences(tidy(text))))
            if LIFTED in words:
                yield from self._lifted(words)

    def _lifted(self, words: str) -> Iterator[Block]:
        for number in ASIDE.findall(words):
            kind, lines = self._page.lifted[int(number)]
            if kind == "row":
                yield from map(self._row, lines)
            elif kind == "code":
                yield _code("\n".join(lines))
            else:
                yield Block(kind, tidy_lines(lines))

    def _row(self, line: str) -> Block:
        text = self.inline(line.replace("|", " | ").replace("\\ | ", "|"))
        return Block("row", tidy_lines([text]) if text.strip(" |") else ())

    def inline(self, text: str) -> str:
        """The words that a reader sees in a table, where a picture may be a tick."""
        text = ASIDE.sub("", text)
        if not _MARKUP.search(text):
            return text
        # Behind a word, nothing can open a block.
        line = "x " + " ".join(text.split())
        runs = _runs(line, pictures=True, broken_link_callback=self._reference)
        return "".join(words for _, _, words in runs)[2:].replace("\u2060", "")

    def _reference(self, link: Any) -> tuple[str, str] | None:
        target = self._definitions.get(link["reference"].casefold())
        return None if target is None else (target, "")

    @cached_property
    def _definitions(self) -> dict[str, str]:
        markdown = _INDENT.sub("\n", self._page.markdown).encode(errors="replace").decode()
        return {label.casefold(): link["dest"] for label, link in pyromark.reference_definitions(markdown).items()}


def _without_outer_bars(row: str) -> str:
    row = row.lstrip(" \t>").removeprefix("|").rstrip()
    return row if row.endswith("\\|") else row.removesuffix("|")


def _code(block: str) -> Block:
    return Block("code", tidy_lines(mark_commented(block).split("\n")))
