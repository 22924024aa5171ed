"""Leads, marks and doubts on a terminal."""

import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from parity.cli.output import Line, StyledText, clipped, has_colour, some
from parity.escaping import one_line
from parity.model.base import counted
from parity.model.leads import Lead

if TYPE_CHECKING:
    from parity.actions.docs.search import SearchResult
    from parity.actions.review.doubts import Doubt, Doubts
    from parity.actions.review.mark import MarkResult
    from parity.review.marking import MarkOutcome

HITS_SHOWN = 8


def marked_text(lead: Lead) -> list[str | StyledText]:
    """Without colour, ** marks the match: a quote that still has them is read as Markdown, and matches."""
    sign = "" if has_colour(sys.stdout) else "**"
    text, shift = clipped(lead.text, lead.marks[0][0] if lead.marks else 0, 500)
    pieces: list[str | StyledText] = []
    position = 0
    for start, end in ((start - shift, end - shift) for start, end in lead.marks):
        if start >= position and end <= len(text):
            pieces += [text[position:start], StyledText(f"{sign}{text[start:end]}{sign}", "match")]
            position = end
    return [*pieces, text[position:]]


def place(lead: Lead) -> list[str | StyledText]:
    return [StyledText(lead.page, "blue"), StyledText("".join(f" [{label}]" for label in lead.labels), "yellow")]


def lead_lines(lead: Lead) -> Iterator[Line]:
    yield ["  ", *place(lead)]
    if lead.heading:
        yield StyledText(f"    {clipped(lead.heading, length=160)[0]}", "dim")
    yield ["      ", *marked_text(lead)]


def searched(found: "SearchResult") -> Iterator[Line]:
    peers = list(found.verdicts) or list(dict.fromkeys(hit.peer for hit in found.hits))
    for peer in peers:
        hits = [hit for hit in found.hits if hit.peer == peer]
        yield StyledText(f"{peer} (marked {found.verdicts[peer]})" if found.verdicts else peer, "bold")
        yield from some(hits, None, lead_lines) if hits else ["  no hits"]
    if not peers:
        yield "no hits"


def marked(done: "MarkResult", *, batch: bool, everything: bool = False) -> Iterator[Line]:
    def lines(mark: "MarkOutcome") -> Iterator[Line]:
        if done.accepted:
            yield [
                StyledText("would mark " if done.dry_run else "marked ", "green"),
                _cell(mark),
                f": {_verdict(mark)}",
            ]
            for item in mark.evidence:
                yield from (StyledText(f"  {item.page}", "blue"), f"    {clipped(item.sentence)[0]}")
        if mark.refused or done.dry_run or not batch:
            yield from _to_weigh(mark, None if everything else HITS_SHOWN)

    marks = done.marks if done.accepted else [mark for mark in done.marks if mark.refused]
    yield from some(marks, None if everything else 20 if done.saved else 3, lines)
    if done.dry_run:
        yield "nothing was saved, as this is a dry run"


def _cell(mark: "MarkOutcome") -> str:
    return f"{mark.row} at {mark.peer}"


def _verdict(mark: "MarkOutcome") -> str:
    refinements = ", ".join(filter(None, (mark.qualifier, mark.value)))
    return f"{mark.verdict} ({refinements})" if refinements else mark.verdict


def _to_weigh(mark: "MarkOutcome", limit: int | None) -> Iterator[Line]:
    shown = [hit.text for hit in mark.hits[:limit]]
    leads = [lead for lead in mark.leads if not any(text in lead.text for text in shown)]
    others = [lead for lead in mark.unmatched if lead not in leads]
    sections: dict[str, Sequence[Lead]] = {
        "the nearest sentences": mark.nearest,
        f"{counted(len(mark.hits), 'hit')} on the row's terms": mark.hits,
        f"the best of {counted(mark.close, 'lead')} close in meaning": leads,
        "the best pages that match no term (peers use other words)": [] if len(leads) > 2 else others,
    }
    for title, found in sections.items():
        if found:
            yield StyledText(f"{_cell(mark)}, {title}:", "bold")
            yield from some(found, limit, lead_lines)


def refusals(done: "MarkResult", source: str) -> Iterator[str]:
    for mark in done.marks:
        if mark.refused:
            where = f"{source}:{mark.line}: " if source else ""
            yield f"{where}{_cell(mark)}: {mark.refused}\n  next: {mark.next}"
    if source and not done.accepted:
        yield "nothing in the batch was saved"


def doubted(found: "Doubts", *, everything: bool) -> Iterator[Line]:
    def lines(doubt: "Doubt") -> Iterator[Line]:
        strength = (
            StyledText("; very close text", "yellow") if doubt.strong else StyledText("; fairly close text", "dim")
        )
        yield [StyledText(f"{doubt.row} at {doubt.peer}", "bold"), f": `{doubt.verdict}`, {doubt.state}", strength]
        if doubt.note:
            yield f"  note: {clipped(one_line(doubt.note), length=200)[0]}"
        for lead in doubt.leads[: None if everything else 2]:
            yield from (["  ", *place(lead)], ["      ", *marked_text(lead)])
        yield from (f"  if that is it: {doubt.next}", f"  if not: {doubt.otherwise}", "")

    yield from some(found.doubts, None if everything else 6, lines)
    cells, strong = counted(found.searched, "`no` or `part` cell"), sum(doubt.strong for doubt in found.doubts)
    yield f"The docs may contradict {len(found.doubts)} of {cells}; {strong} with very close text."
