"""The output of `parity search`, `mark` and `doubts`, which all show leads."""

import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from parity.cli.output import Line, StyledText, clipped, has_colour, limited
from parity.escaping import one_line
from parity.model.base import counted
from parity.model.leads import Lead

if TYPE_CHECKING:
    from parity.actions.docs.search import SearchResult
    from parity.actions.review.doubts import Doubt, Doubts
    from parity.actions.review.mark import MarkResult
    from parity.review.marking import MarkOutcome

HITS_SHOWN = 8
_MATCHES = {
    "terms": StyledText("; the docs use its terms", "yellow"),
    "words": StyledText("; the docs use some of its words", "dim"),
    "likeness": StyledText("; this text has none of its words, and may only look alike", "dim"),
}


def highlighted(lead: Lead) -> list[str | StyledText]:
    """Without colour, ** surrounds each match. A quote copied with the ** still works, since it is read as Markdown."""
    sign = "" if has_colour(sys.stdout) else "**"
    text, shift = clipped(lead.text, lead.marks[0][0] if lead.marks else 0, 500)
    pieces: list[str | StyledText] = []
    position = 0
    for start, end in ((start - shift, end - shift) for start, end in lead.marks):
        if start >= position and end <= len(text):
            pieces += [text[position:start], StyledText(f"{sign}{text[start:end]}{sign}", "match")]
            position = end
    return [*pieces, text[position:]]


def lead_source(lead: Lead) -> list[str | StyledText]:
    return [StyledText(lead.page, "blue"), StyledText("".join(f" [{label}]" for label in lead.labels), "yellow")]


def lead_lines(lead: Lead) -> Iterator[Line]:
    yield ["  ", *lead_source(lead)]
    if lead.heading:
        yield StyledText(f"    {clipped(lead.heading, length=160)[0]}", "dim")
    yield ["      ", *highlighted(lead)]


def search_lines(result: "SearchResult") -> Iterator[Line]:
    peers = list(result.verdicts) or list(dict.fromkeys([*(hit.peer for hit in result.hits), *result.not_read]))
    for peer in peers:
        hits = [hit for hit in result.hits if hit.peer == peer]
        yield StyledText(f"{peer} (marked {result.verdicts[peer]})" if result.verdicts else peer, "bold")
        yield from (
            limited(hits, None, lead_lines) if hits else ["  not read" if peer in result.not_read else "  no hits"]
        )
    if not peers:
        yield "no hits"


def mark_lines(result: "MarkResult", *, batch: bool, everything: bool = False) -> Iterator[Line]:
    def lines(mark: "MarkOutcome") -> Iterator[Line]:
        if result.accepted:
            verb = StyledText("would mark " if result.dry_run else "marked ", "green")
            yield [verb, f"{_cell(mark)}: {_verdict(mark)}"]
            if mark.tried:
                yield f"  tried: {one_line(mark.tried)}"
            for item in mark.evidence:
                yield from (StyledText(f"  {item.page}", "blue"), f"    {clipped(item.sentence)[0]}")
        if mark.refused or result.dry_run or not batch:
            yield from _leads_to_consider(mark, None if everything else HITS_SHOWN)

    marks = result.marks if result.accepted else [mark for mark in result.marks if mark.refused]
    yield from limited(marks, None if everything else 20 if result.saved else 3, lines)
    if result.dry_run:
        yield "nothing was saved: this is a dry run"


def _cell(mark: "MarkOutcome") -> str:
    return f"{mark.row} at {mark.peer}"


def _verdict(mark: "MarkOutcome") -> str:
    refinements = ", ".join(filter(None, (mark.qualifier, mark.value)))
    return f"{mark.verdict} ({refinements})" if refinements else mark.verdict


def _leads_to_consider(mark: "MarkOutcome", limit: int | None) -> Iterator[Line]:
    shown = [hit.text for hit in mark.hits[:limit]]
    leads = [lead for lead in mark.leads if not any(text in lead.text for text in shown)]
    others = [lead for lead in mark.unmatched if lead not in leads]
    sections: dict[str, Sequence[Lead]] = {
        "the nearest sentences": mark.nearest,
        f"{counted(len(mark.hits), 'hit')} on the row's terms": mark.hits,
        f"{counted(mark.close, 'lead')} close in meaning, best first": leads,
        "related pages that use none of the row's terms": [] if len(leads) > 2 else others,
    }
    for title, section in sections.items():
        if section:
            yield StyledText(f"{_cell(mark)}, {title}:", "bold")
            yield from limited(section, limit, lead_lines)


def refusals(result: "MarkResult", source: str) -> Iterator[str]:
    for mark in result.marks:
        if mark.refused:
            where = f"{source}:{mark.line}: " if source else ""
            yield f"{where}{_cell(mark)}: {mark.refused}\n  next: {mark.next}"
    if source and not result.accepted:
        yield "nothing in the batch was saved"


def doubts_lines(result: "Doubts", *, everything: bool) -> Iterator[Line]:
    def lines(doubt: "Doubt") -> Iterator[Line]:
        match = _MATCHES[doubt.match]
        yield [StyledText(f"{doubt.row} at {doubt.peer}", "bold"), f": `{doubt.verdict}`, {doubt.state}", match]
        if doubt.note:
            yield f"  note: {clipped(one_line(doubt.note), length=200)[0]}"
        for lead in doubt.leads[: None if everything else 2]:
            yield from (["  ", *lead_source(lead)], ["      ", *highlighted(lead)])
        if doubt.match == "likeness":
            yield from (f"  to look further: {doubt.next}", f"  if nothing shows it: {doubt.otherwise}", "")
        else:
            yield from (f"  if this shows the capability: {doubt.next}", f"  if not: {doubt.otherwise}", "")

    yield from limited(result.doubts, None if everything else 6, lines)
    cells = counted(result.searched, "`no` or `part` cell")
    yield f"The docs may contradict {len(result.doubts)} of {cells}."
