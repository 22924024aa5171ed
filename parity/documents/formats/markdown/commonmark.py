"""Splits Markdown into blocks of sentences, using the pyromark parser."""

import re
from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any

import pyromark

from parity.documents import symbols
from parity.documents.blocks import aside, code, heading, prose, row
from parity.documents.formats.markdown.flatten import ASIDE, LIFTED, FlatMarkdown
from parity.documents.markup import specs
from parity.documents.page import Block
from parity.documents.sentences import tidy_lines
from parity.model.unread import Unreadable

_OPTIONS = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH
# The parser cannot turn off indented code or HTML. MDX indents prose, so indents are removed. Any `<` that is
# left after flattening is text, so a word joiner (which `tidy` drops) stops it from opening a tag.
_INDENT = re.compile(r"\n(?! {4,}+[-=]++\n)[ \t]+")
# On GitHub a table without outer bars may follow a paragraph directly. This parser needs a blank line.
_BARE_RULE = re.compile(r"\n[ :-]++\|[ :|]*+-[ :|-]*+\n")
_BARE_TABLE = re.compile(rf"\n(?=[^\n|]++\|.*+{_BARE_RULE.pattern})")
_NO_AUTOLINK = re.compile(r"<(?=[A-Za-z/!?])(?![A-Za-z][\w+.-]+:[^\s<>]*>|[\w.+-]+@[\w.-]+>)")
_MARKUP = re.compile(r"[\\`*_\[<&~]")
_INLINE = ("Emphasis", "Strong", "Link")
_DEEPEST = 10
# The parser's events, each with the span of UTF-8 bytes that it covers.
_Events = Iterator[tuple[Any, Any]]


def blocks(source: str, *, in_spec: bool = False) -> Iterator[Block]:
    page = FlatMarkdown(source)
    return _BlockParser(page, in_spec=in_spec).blocks(page.markdown)


def spec_blocks(text: str, level: int) -> list[Block] | None:
    """Splits an OpenAPI specification, with operations as headings of this level. None if it is not a valid one."""
    if not specs.looks_like_spec(text):
        return None
    try:
        return list(specs.blocks(text, level, partial(blocks, in_spec=True)))
    except Unreadable:
        return None


def plain_cell(cell: str) -> str:
    """The words of one table cell."""
    page = FlatMarkdown(f"|{cell}")
    return _BlockParser(page).inline(page.markdown[1:].replace("\\|", "|").strip())


def _name(tag: Any) -> str:
    return tag if isinstance(tag, str) else next(iter(tag))


def _skip(events: _Events, name: str) -> str:
    """Consumes the events up to the end of an element, and returns the text inside it."""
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


def _skip_to(events: _Events, end: dict[str, str]) -> None:
    for event, _ in events:
        if event == end:
            break


def _elements(markdown: str, *, pictures: bool = False, **options: Any) -> Iterator[tuple[str, Any, str]]:
    """Yields each block's element name, details and text. A table row's text is its source."""
    markdown = _NO_AUTOLINK.sub("<\u2060", markdown)
    source = markdown.encode(errors="replace")
    events: _Events = pyromark.events_with_range(source.decode(), options=_OPTIONS, **options)
    words: list[str] = []
    alts: list[str] = []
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
            # A single tilde usually means a home folder or "about", not strikethrough.
            if source.startswith(b"~~", span["start"]):
                _skip(events, name)
            else:
                words.append("~")
        elif name == "Image":
            alt = _skip(events, name)
            if pictures:
                words.append(symbols.image_in_table(alt, value[name]["dest_url"]))
            elif alt:
                alts.append(alt)
        elif name in ("TableHead", "TableRow"):
            # The parser drops the cells beyond the header's count.
            _skip_to(events, {"End": name})
            yield "Row", None, source[span["start"] : span["end"]].decode()
        elif name == "CodeBlock" and value == {name: "Indented"} and not words:
            yield "IndentedCode", None, _skip(events, name)
        elif words or alts:
            # An item of a tight list has no paragraph, and ends where any other block starts.
            yield name if kind == "End" else "Item", value, "".join(words)
            yield from (("Picture", None, alt) for alt in alts)
            words, alts = [], []


class _BlockParser:
    def __init__(self, page: FlatMarkdown, *, in_spec: bool = False) -> None:
        self._page = page
        self._in_spec = in_spec

    def blocks(self, markdown: str, depth: int = 0) -> Iterator[Block]:
        markdown = _INDENT.sub("\n", f"\n{markdown}")
        if _BARE_RULE.search(markdown):
            markdown = _BARE_TABLE.sub("\n\n", markdown)
        for element, details, words in _elements(markdown):
            text = ASIDE.sub("", words) if LIFTED in words else words
            if element == "IndentedCode" and depth < _DEEPEST:
                yield from self.blocks(words, depth + 1)
                continue
            if element == "Heading":
                yield heading(text, int(details[element][1]))
            elif element == "Picture":
                yield aside([text])
            elif element == "Row":
                yield self._row(_without_outer_bars(text))
            elif element == "CodeBlock":
                yield code(text)
            else:
                yield prose(text)
            if LIFTED in words:
                yield from self._lifted(words)

    def _lifted(self, words: str) -> Iterator[Block]:
        for number in ASIDE.findall(words):
            kind, lines = self._page.lifted[int(number)]
            if kind == "row":
                yield from map(self._row, lines)
            elif kind == "code":
                yield from self._listing("\n".join(lines))
            else:
                yield Block(kind, tidy_lines(lines))

    def _listing(self, text: str) -> Iterator[Block]:
        # A specification's description could contain another specification, without limit.
        spec = None if self._in_spec else spec_blocks(text, level=4)
        yield from spec or [code(text)]

    def _row(self, line: str) -> Block:
        return row([self.inline(line.replace("|", " | ").replace("\\ | ", "|"))])

    def inline(self, text: str) -> str:
        """The visible text of a table row or cell, where a picture may be a tick."""
        text = ASIDE.sub("", text)
        if not _MARKUP.search(text):
            return text
        # The leading word stops the text from starting a block.
        line = "x " + " ".join(text.split())
        elements = _elements(line, pictures=True, broken_link_callback=self._reference)
        return "".join(words for _, _, words in elements)[2:].replace("\u2060", "")

    def _reference(self, link: Any) -> tuple[str, str] | None:
        target = self._definitions.get(link["reference"].casefold())
        return None if target is None else (target, "")

    @cached_property
    def _definitions(self) -> dict[str, str]:
        markdown = _INDENT.sub("\n", self._page.markdown).encode(errors="replace").decode()
        return {label.casefold(): link["dest"] for label, link in pyromark.reference_definitions(markdown).items()}


def _without_outer_bars(line: str) -> str:
    line = line.lstrip(" \t>").removeprefix("|").rstrip()
    return line if line.endswith("\\|") else line.removesuffix("|")
