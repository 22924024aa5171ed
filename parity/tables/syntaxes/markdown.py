"""Reads and edits GitHub-style Markdown tables."""

import re
from collections.abc import Iterator
from functools import cached_property

from parity.tables.syntaxes.interface import LONGEST_CELL, GridCell, Syntax, too_long_error
from parity.tables.syntaxes.markup import FOOTNOTE, CellText, from_html, plain, tidy, with_signs
from parity.tables.syntaxes.source import Span

_RULE = re.compile(r"[\s>]*+\|?\s*+:?-++:?\s*+(?:\|\s*+:?-++:?\s*+)*+\|?\s*")
_BAR = re.compile(r"(?<!\\)\|")
# Code, comments, and the table that `build` itself writes.
_HIDDEN = re.compile(
    r"^[ \t>]*(```|~~~).*?^[ \t>]*\1|<!-- parity:start -->.*?<!-- parity:end -->|<!--.*?-->", re.M | re.S
)
_CODE = re.compile(r"((?<![:}])`[^`]*`)")
_MARKUP = re.compile(r"[\\`*_\[<&~]")
_LINK = re.compile(r"(?<!!)\[(.+)\]\([^()\s]*\)")


class MarkdownTable(Syntax):
    @cached_property
    def visible(self) -> str:
        """The file's text with the hidden parts replaced by spaces, so that positions do not change."""
        return _HIDDEN.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), self.source.text)

    def tables(self) -> Iterator[list[list[GridCell]]]:
        if long := next((at for at, line in enumerate(self.source.lines, 1) if _has_long_cell(line)), 0):
            raise too_long_error(self.source, long)
        lines = self.visible.split("\n")
        rules = [at for at, line in enumerate(lines) if at and "|" in line and _RULE.fullmatch(line)]
        for rule, following in zip(rules, [*rules[1:], len(lines) + 1], strict=False):
            table, after_blank = [], False
            for at in (rule - 1, *range(rule + 1, following - 1)):
                line = lines[at]
                if not line.strip(" \t>"):
                    after_blank = True
                elif "|" in line and not (after_blank and self._is_prose(line, lines[rule])):
                    table.append(self._cells(line, self.source.starts[at]))
                else:
                    break
            yield table

    def _is_prose(self, line: str, rule: str) -> bool:
        """A stray blank line does not end a table, but a legend such as "✓ yes | ✗ no" after it is not a row."""
        return line.lstrip(" \t>").startswith("|") != rule.lstrip(" \t>").startswith("|")

    def _cells(self, line: str, offset: int) -> list[GridCell]:
        bars = [match.start() for match in _BAR.finditer(line)]
        spans = [Span(start + 1, end) for start, end in zip([-1, *bars], [*bars, len(line)], strict=True)]
        first = 1 if bars and not line[: bars[0]].strip(" \t>") else 0
        last = -1 if bars and not line[bars[-1] + 1 :].strip() and len(spans) - first > 1 else None
        return [self.cell(Span(offset + start, offset + end)) for start, end in spans[first:last]]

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

    def unlinked(self, raw: str) -> str:
        return _LINK.sub(r"\1", raw)


def _has_long_cell(line: str) -> bool:
    return len(line) > LONGEST_CELL and "|" in line and max(map(len, line.split("|"))) > LONGEST_CELL
