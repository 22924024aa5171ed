"""What changed and when."""

from collections.abc import Sequence
from itertools import groupby

from parity.render.changes import Change
from parity.render.document import FEED, Block, Heading, Link, Page, Paragraph, Span


def history_page(found: Sequence[Change]) -> Page:
    intro: list[Span] = ["What changed and when, with the evidence at the time. Follow it by ", Link("feed", FEED), "."]
    blocks: list[Block] = [Paragraph(intro)]
    for day, group in groupby(found, lambda change: change.date):
        blocks.append(Heading(2, str(day)))
        for change in group:
            blocks += [Heading(3, change.heading, change.id), *change.blocks]
    return Page("History", blocks if found else [*blocks, Paragraph("Nothing has been checked yet.")])
