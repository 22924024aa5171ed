"""Reads and edits GitHub-style Markdown tables."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import zip_longest

from parity.tables.syntaxes.interface import (
    LONGEST_CELL,
    Alignment,
    Grid,
    GridCell,
    Line,
    Syntax,
    too_long_error,
    width,
)
from parity.tables.syntaxes.markdown_blocks import blocks_of
from parity.tables.syntaxes.markup import FOOTNOTE, CellText, from_html, plain, tidy, with_signs
from parity.tables.syntaxes.source import Span

_BAR = re.compile(r"(?<!\\)\|")
_CODE = re.compile(r"((?<![:}])`[^`]*`)")
_MARKUP = re.compile(r"[\\`*_\[<&~]")


class MarkdownTable(Syntax):
    @cached_property
    def visible(self) -> str:
        return blocks_of(self.source).visible

    def tables(self) -> Iterator[list[list[GridCell]]]:
        if long := next((at for at, line in enumerate(self.source.lines, 1) if _has_long_cell(line)), 0):
            raise too_long_error(self.source, long)
        blocks = blocks_of(self.source)
        self.flaws, self.unreadable = dict(blocks.flaws), dict(blocks.unreadable)
        for table in blocks.tables:
            rows = [self._spans(row) for row in table]
            for row in (row for row in rows[2:] if len(row) > len(rows[0])):
                self.flaws.setdefault(self.source.line_at(row[0].start), "this row has more cells than the header")
            aligned = self._aligned(rows)
            yield [[self.cell(span, aligned=aligned.get(span, "")) for span in row] for row in (rows[0], *rows[2:])]

    def _aligned(self, rows: list[list[Span]]) -> dict[Span, Alignment]:
        """The cells with extra padding, and those that are as wide as one of them or as the delimiter."""
        aligned: dict[Span, Alignment] = {}
        for column in zip_longest(*rows):
            texts = {span: self.source.text[span.start : span.end] for span in column if span}
            padded = (text for span, text in texts.items() if "  " in (text[:2], text[-2:]) or span == column[1])
            widths = set(map(width, padded))
            is_centered = any(text.strip() and text[:2] == text[-2:] == "  " for text in texts.values())
            for span, text in texts.items():
                if width(text) in widths:
                    aligned[span] = "center" if is_centered and re.fullmatch(" *:-+: *", texts[column[1]]) else "left"
        return aligned

    def _spans(self, row: Span) -> list[Span]:
        """GFM splits a row at every bar that is not escaped, even inside code."""
        line = self.source.text[row.start : row.end]
        bars = [match.start() for match in _BAR.finditer(line)]
        spans = [(start + 1, end) for start, end in zip([-1, *bars], [*bars, len(line)], strict=True)]
        first = 1 if bars and not line[: bars[0]].strip() else 0
        last = -1 if bars and not line[bars[-1] + 1 :].strip() and len(spans) - first > 1 else None
        return [Span(row.start + start, row.start + end) for start, end in spans[first:last]]

    def is_shifted(self, line: Line, grid: Grid) -> bool:
        splits_code = sum(cell.raw.replace("\\`", "").count("`") % 2 for cell in line) > 1
        return splits_code or any(cell.text for cell in line[len(grid.lines[0]) :])

    def render(self, raw: str) -> CellText:
        pieces = _CODE.split(raw.replace("\\|", "|"))
        pieces[::2] = (with_signs(FOOTNOTE.sub("", piece)) for piece in pieces[::2])
        text = "".join(pieces)
        if not _MARKUP.search(text):
            return plain(text)
        import pyromark

        labels = [label for label in re.findall(r"\[([^\[\]]+)\]", text) if label.casefold() in self._targets]
        definitions = "".join(f"\n[{label}]: <{self._targets[label.casefold()]}>" for label in labels)
        # The <span> stops the text from starting a block. Only double tildes strike out: one means "about".
        line = "<span></span>" + re.sub("~~(.+?)~~", r"<del>\1</del>", text)
        return from_html(pyromark.html(f"{line}\n{definitions}"))

    @cached_property
    def _targets(self) -> dict[str, str]:
        found = re.findall(r"^ {0,3}\[([^\]^][^\]]*)\]:\s*<?([^\s>]+)", self.source.text, re.M)
        return {label.casefold(): target for label, target in reversed(found)}

    @cached_property
    def _footnotes(self) -> dict[str, str]:
        return dict(re.findall(r"^(\[\^[^\]\s]+\]):(.+)", self.source.text, re.M))

    def footnotes(self, raw: str) -> list[str]:
        return [
            self.content_of(self._footnotes[mark]).text for mark in FOOTNOTE.findall(raw) if mark in self._footnotes
        ]

    def escape(self, text: str) -> str:
        return re.sub(r"[\\`*_\[\]|<>&~${}@]|:(?=\S)", lambda match: f"&#{ord(match[0])};", tidy(text))

    def link(self, raw: str, url: str) -> str | None:
        return f"[{raw}]({url})"

    def link_pattern(self, raw: str) -> str:
        return rf"(?<!!)\[{re.escape(raw)}\]\(([^()\s]*)\)"


def _has_long_cell(line: str) -> bool:
    return len(line) > LONGEST_CELL and "|" in line and max(map(len, line.split("|"))) > LONGEST_CELL
