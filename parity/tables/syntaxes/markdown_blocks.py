"""Finds the rows of a Markdown file's tables, and its code and comments, with a GFM parser."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from parity.tables.syntaxes.interface import blanked
from parity.tables.syntaxes.source import SourceFile, Span

if TYPE_CHECKING:
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token

_RULE = re.compile(r"(?=.*\|)[\s>]*+\|?\s*+:?-++:?\s*+(?:\|\s*+:?-++:?\s*+)*+\|?\s*")
# The table that `build` itself writes.
_OWN_TABLE = re.compile(r"<!-- parity:start -->.*?<!-- parity:end -->", re.S)
_HIDDEN_HTML = re.compile(r"<!--.*?(?:-->|\Z)|<(pre|script|textarea)\b.*?(?:</\1>|\Z)", re.S | re.I)
_HIDDEN_INLINE = re.compile(r"(?<![`\\])(`++)(?:(?!\n\n).)+?(?<!`)\1(?!`)|<!--.*?-->", re.S)
_MDX_COMMENT = re.compile(r"\{/\*.*?\*/\}", re.S)
# An admonition or tab of MkDocs. Its content is indented like that of a list item.
_CONTAINER = re.compile(r'^( *)(?:!!!|\?\?\?\+?|===(?= "))( +\S.*)', re.M)
_LIST_TABLE = re.compile(r"^ *(`{3,}|:{3,}) ?\{list-table\}(?s:.*?)^ *\1 *$", re.M)
_COMPONENT = re.compile(r"<([A-Z][\w.]*)\s(?=[^<>]*?\w=\{)(?:[^<>]*?\w=\{\s*(\[))?")


@dataclass
class MarkdownBlocks:
    """Each table is the spans of its header, its delimiter row and its other rows. See `Syntax` for the rest."""

    visible: str
    tables: list[list[Span]] = field(default_factory=list)
    list_tables: list[range] = field(default_factory=list)  # The lines of each of MyST's list-table directives.
    flaws: dict[int, str] = field(default_factory=dict)
    unreadable: dict[int, str] = field(default_factory=dict)


@lru_cache(maxsize=2)
def blocks_of(source: SourceFile) -> MarkdownBlocks:
    if source.suffix in (".html", ".htm", ".rst"):
        return MarkdownBlocks(blanked(source.text, (match.span() for match in _HIDDEN_HTML.finditer(source.text))))
    tokens, tables = _parse(source)
    hidden = list(_hidden_blocks(source, tokens))
    shown = blanked(source.text, hidden)
    blocks = MarkdownBlocks(blanked(shown, _hidden_inline(source, tokens, tables)))
    # GitHub's footnotes, which the parser lacks, end a table.
    tables = [list(takewhile(lambda row: not re.match(r"\[\^\S+\]:", shown[slice(*row)]), rows)) for rows in tables]
    blocks.tables = [rows for rows in tables if len(rows) > 1 and shown[slice(*rows[1])].strip()]
    _add_undrawn_rows(source, blocks)
    fences = {token.map[0] for token in tokens if token.map and token.type == "fence"}
    for match in _LIST_TABLE.finditer(source.text):
        first = source.line_at(match.start()) - 1
        if first in fences or shown[match.start(1)] == ":":
            blocks.list_tables.append(range(first, source.line_at(match.end()) - 1))
    for match in _COMPONENT.finditer(blocks.visible):
        if re.search("Table|Compar|Matrix", match[1]) or (match[2] == "[" and not match[1].startswith("Tab")):
            cause = f"<{match[1]}> gets its data as props, which parity cannot read; write a Markdown table instead"
            blocks.unreadable[source.line_at(match.start())] = cause
    return blocks


def _parse(source: SourceFile) -> tuple[list["Token"], list[list[Span]]]:
    """Uses markdown-it, since pyromark misses a table without outer bars that follows a paragraph."""
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import table

    tables = []

    def located_table(state: "StateBlock", first: int, end: int, silent: bool) -> bool:
        """Only during the parse is it known where a row starts inside a quote or a list."""
        if (found := table(state, first, end, silent)) and not silent:
            rows = range(first, state.line)
            tables.append([Span(state.bMarks[at] + state.tShift[at], state.eMarks[at]) for at in rows])
        return found

    parser = MarkdownIt("commonmark").disable(["inline", *(["code"] if source.suffix == ".mdx" else [])])
    # As on GitHub, every other block comes first.
    interrupts: Any = {"alt": ["paragraph", "reference"]}
    parser.block.ruler.before("lheading", "located_table", located_table, interrupts)
    text = _CONTAINER.sub(lambda match: f"{match[1]}-   #".ljust(len(match[0])), source.text)
    return parser.parse(text), tables


def _spans(source: SourceFile, tokens: list["Token"], *kinds: str) -> Iterator[Span]:
    starts = [*source.starts, len(source.text)]
    return (Span(starts[token.map[0]], starts[token.map[1]]) for token in tokens if token.map and token.type in kinds)


def _hidden_blocks(source: SourceFile, tokens: list["Token"]) -> Iterator[tuple[int, int]]:
    code = list(_spans(source, tokens, "fence", "code_block"))
    text = blanked(source.text, code)
    yield from code
    yield from (match.span() for match in _OWN_TABLE.finditer(text))
    if source.suffix == ".mdx":
        yield from (match.span() for match in _MDX_COMMENT.finditer(text))
    for start, end in _spans(source, tokens, "html_block"):
        # In the browser, a comment goes on after the block that opens it.
        for match in _HIDDEN_HTML.finditer(text, start, end):
            yield (_HIDDEN_HTML.match(text, match.start()) or match).span()


def _hidden_inline(source: SourceFile, tokens: list["Token"], tables: list[list[Span]]) -> Iterator[tuple[int, int]]:
    for start, end in (
        *_spans(source, tokens, "paragraph_open", "heading_open"),
        *(row for it in tables for row in it),
    ):
        yield from (match.span() for match in _HIDDEN_INLINE.finditer(source.text, start, end))


def _add_undrawn_rows(source: SourceFile, blocks: MarkdownBlocks) -> None:
    """Adds the rows and tables that a slip keeps GitHub from drawing, and says so. Other renderers draw many."""
    lines = [*blocks.visible.split("\n"), ""]
    drawn = {source.line_at(row.start) - 1: table for table in blocks.tables for row in table}
    table: list[Span] = []
    for at, line in enumerate(lines[:-1]):
        start = source.starts[at]
        row = Span(start + len(source.lines[at]) - len(source.lines[at].lstrip(" \t>")), start + len(line))
        if at in drawn:
            table = drawn[at]
        elif "|" in line and _RULE.fullmatch(lines[at + 1]) and not _ends(table, start):
            blocks.tables.append(table := [row])
            cause = "it needs a blank line above it, and as many cells in its first line as in its second"
            blocks.flaws[at + 1] = f"GitHub does not draw this table: {cause}"
        elif table and "|" in line and _ends(table, start) and at - 1 not in drawn:
            table.append(row)
        elif table and "|" in line and source.text[row.start] == source.text[table[0].start] == "|":
            table.append(row)
            blocks.flaws[at + 1] = "GitHub ends the table above this line, but parity read on; remove what is between"
        elif line.strip(" \t>"):
            table = []
        elif _RULE.fullmatch(source.lines[at]) and not blocks.tables:
            blocks.unreadable[at] = "this table is inside code or a comment"
    blocks.tables.sort()


def _ends(table: list[Span], line_start: int) -> bool:
    """Whether the table's last row is the line just above."""
    return bool(table) and table[-1].end + 1 == line_start
