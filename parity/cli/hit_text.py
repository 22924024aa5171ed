"""Hits and marks on a terminal."""

import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from parity.actions.search import Searched
from parity.cli.output import Line, Styled, has_colour
from parity.evidence.hits import Hit
from parity.model.base import counted

if TYPE_CHECKING:
    from parity.actions.mark import Mark, Marked


def marked_text(hit: Hit) -> list[str | Styled]:
    """Without colour, ** marks the match: a quote that still has them is read as Markdown, and matches."""
    sign = "" if has_colour(sys.stdout) else "**"
    pieces: list[str | Styled] = []
    position = 0
    for start, end in hit.marks:
        if start >= position:
            pieces += [hit.text[position:start], Styled(f"{sign}{hit.text[start:end]}{sign}", "match")]
            position = end
    return [*pieces, hit.text[position:]]


def place(hit: Hit) -> list[str | Styled]:
    return [Styled(hit.page, "blue"), Styled("".join(f" [{label}]" for label in hit.labels), "yellow")]


def hit_lines(hits: Sequence[Hit]) -> Iterator[Line]:
    for _, on_page in groupby(hits, key=lambda hit: (hit.page, hit.labels)):
        heading = None
        for hit in on_page:
            if heading is None:
                yield ["  ", *place(hit)]
            if hit.heading and hit.heading != heading:
                yield Styled(f"    {hit.heading}", "dim")
            heading = hit.heading
            yield ["      ", *marked_text(hit)]


def searched(found: Searched) -> Iterator[Line]:
    peers = list(found.verdicts) or list(dict.fromkeys(hit.peer for hit in found.hits))
    for peer in peers:
        hits = [hit for hit in found.hits if hit.peer == peer]
        yield Styled(f"{peer} (marked {found.verdicts[peer]})" if found.verdicts else peer, "bold")
        yield from hit_lines(hits) if hits else ["  no hits"]
    if not peers:
        yield "no hits"


def marked(done: "Marked", *, batch: bool) -> Iterator[Line]:
    for mark in done.marks:
        if done.saved:
            yield [Styled("marked ", "green"), f"{mark.row} at {mark.peer}: {mark.verdict}"]
            for item in mark.evidence:
                yield from (Styled(f"  {item.page}", "blue"), f"    {item.sentence}")
        if mark.refused or not batch:
            yield from _to_weigh(mark)


def _to_weigh(mark: "Mark") -> Iterator[Line]:
    sections = {
        "the nearest sentences": mark.nearest,
        f"{counted(len(mark.hits), 'hit')} on the row's terms": mark.hits,
        "the best pages that match no term (peers use other words)": mark.unmatched,
    }
    for title, hits in sections.items():
        if hits:
            yield Styled(f"{mark.row} at {mark.peer}, {title}:", "bold")
            yield from hit_lines(hits)


def refusals(done: "Marked", source: str) -> Iterator[str]:
    for mark in done.marks:
        if mark.refused:
            where = f"{source}:{mark.line}: " if source else ""
            yield f"{where}{mark.row} at {mark.peer}: {mark.refused}\n  next: {mark.next}"
    if source and not done.saved:
        yield "nothing in the batch was saved"
