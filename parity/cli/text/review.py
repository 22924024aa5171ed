"""The output of `parity review`."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from parity.actions.review.mark import AcceptedDrafts, MarkResult
from parity.actions.review.queue import DueCell, ReviewItem, ReviewQueue, RewordedRow
from parity.cli.output import Line, StyledText, clipped, limited
from parity.cli.text.leads import highlighted, lead_source, mark_lines
from parity.escaping import one_line
from parity.model.base import counted
from parity.model.leads import Lead
from parity.model.results import Excerpt

_CLEARED_PASSAGES = 3


def cell_heading(brief: DueCell) -> Line:
    recorded = f" `{brief.verdict}`" if brief.verdict != "unread" else ""
    star = StyledText(" [blocks a star]" if brief.blocks_star else "", "yellow")
    return [StyledText(f"{brief.row} at {brief.peer}", "bold"), f": {brief.state}{recorded}: {brief.reason}", star]


def _word_diff(was: str, now: str) -> Iterator[Line]:
    """Colours the changed words, because one added "not" is easy to miss."""
    old, new = (re.findall(r"\w+|\W", one_line(text)) for text in (was, now))
    edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    before: list[str | StyledText] = ["    was: "]
    after: list[str | StyledText] = ["    now: "]
    for change, a, b, c, d in edits:
        before.append(StyledText("".join(old[a:b]), "" if change == "equal" else "red"))
        after.append(StyledText("".join(new[c:d]), "" if change == "equal" else "match"))
    yield from (before, after)


def quote_lines(brief: ReviewItem) -> Iterator[Line]:
    for item in brief.cited:
        yield StyledText(f"  {item.page}", "blue")
        if item.now == item.was:
            yield f"    cited: {one_line(item.was)}"
        elif not item.now:
            yield from (f"    was: {one_line(item.was)}", "    now: the page has no similar sentence")
        else:
            yield from _word_diff(item.was, item.now)


def draft_lines(item: DueCell) -> Iterator[Line]:
    if draft := item.draft:
        warning = StyledText(" [this model failed the controls]" if draft.failed_controls else "", "red")
        yield [StyledText(f"  draft: `{draft.verdict}`", "bold"), f", by {one_line(draft.by)}", warning]
        if draft.quote:
            yield from (f"    “{one_line(draft.quote)}”", StyledText(f"    {draft.page}", "blue"))
        if draft.note:
            yield f"    its note: {one_line(draft.note)}"


def clearing_lines(item: DueCell) -> Iterator[Line]:
    """What a person confirms, if the cell waits for that."""
    for clearing in item.cleared if item.awaits_person else ():
        yield f"    {one_line(clearing.by)} on {clearing.date}: {one_line(clearing.note)}"
        yield from limited(clearing.passages, _CLEARED_PASSAGES, _excerpt_lines, "the site lists them", indent=6)


def _excerpt_lines(excerpt: Excerpt) -> Iterator[Line]:
    quoted = f"“{clipped(one_line(excerpt.text))[0]}” " if excerpt.text else ""
    yield [f"      {quoted}", StyledText(excerpt.page, "blue")]


def blocked_lines(queue: ReviewQueue) -> Iterator[Line]:
    for peer in queue.blocked:
        yield f"{counted(peer.cells, 'cell')} must wait, because {peer.reason}; next: {peer.next}"


def numbered_leads(leads: Sequence[Lead], shown: int) -> Iterator[Line]:
    for key, lead in enumerate(leads[:shown], 1):
        yield [StyledText(f"  [{key}] ", "bold"), *highlighted(lead)]
        yield ["      ", *lead_source(lead), StyledText(f"  {lead.heading.rpartition(' > ')[2][:80]}", "dim")]


def routine_lines(items: Sequence[DueCell], limit: int | None = 10) -> Iterator[Line]:
    cells = counted(len(items), "cell needs", "cells need")
    unread = "" if any(item.awaits_person for item in items) else ", with nothing new to read"
    yield StyledText(f"{cells} only a routine confirmation{unread}:", "bold")
    yield from limited(
        items, limit, lambda item: [f"  {item.row} at {item.peer}: {item.reason}", *clearing_lines(item)]
    )


def queue_lines(queue: ReviewQueue, *, everything: bool) -> Iterator[Line]:
    def lines(item: DueCell) -> Iterator[Line]:
        brief = queue.brief(item)
        yield cell_heading(brief)
        yield from draft_lines(brief)
        yield from quote_lines(brief)
        yield from numbered_leads(brief.leads, 9 if everything else 3)
        if len(brief.hits) > 3:
            yield f"  {counted(len(brief.hits), 'hit')} to answer: parity mark {item.row} {item.peer} no --dry-run"
        yield f"  next: {brief.next}"

    yield from limited(
        [item for item in queue.due if queue.has_text(item) and not item.prompt], None if everything else 6, lines
    )
    if routine := [item for item in queue.due if item.prompt]:
        yield from routine_lines(routine, None if everything else 10)
        yield "  next: parity review --confirm"
    yield from blocked_lines(queue)
    yield f"{counted(len(queue.due), 'cell')} to review"


def confirm_lines(result: MarkResult) -> Iterator[Line]:
    yield from mark_lines(result, batch=True)
    if not result.marks:
        yield "no cell needs a routine confirmation"


def accepted_lines(result: AcceptedDrafts) -> Iterator[Line]:
    yield from mark_lines(result, batch=True)
    if result.left:
        drafts = counted(result.left, "draft needs", "drafts need")
        yield f"{drafts} a person, as the model was unsure or failed the controls; next: parity review --changed"
    elif not result.marks:
        yield "there is no draft to accept"


def reworded_line(result: RewordedRow) -> str:
    if result.peers:
        return f"{result.row}: kept the readings of {', '.join(result.peers)} for the new description"
    return f"{result.row}: nothing to do, since no reading was made for an older description"
