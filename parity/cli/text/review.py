"""The review queue as text."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from parity.actions.review.mark import MarkResult
from parity.actions.review.queue import DueCell, ReviewItem, ReviewQueue, RewordedRow
from parity.cli.output import Line, StyledText, some
from parity.cli.text.leads import marked, marked_text, place
from parity.escaping import one_line
from parity.model.base import counted
from parity.model.leads import Lead


def heading(brief: DueCell) -> Line:
    recorded = f" `{brief.verdict}`" if brief.verdict != "unread" else ""
    star = StyledText(" [blocks a star]" if brief.blocks_star else "", "yellow")
    return [StyledText(f"{brief.row} at {brief.peer}", "bold"), f": {brief.state}{recorded}: {brief.reason}", star]


def _side_by_side(was: str, now: str) -> Iterator[Line]:
    """The changed words are coloured: a lone "not" is easy to miss, and one key would confirm it."""
    old, new = (re.findall(r"\w+|\W", one_line(text)) for text in (was, now))
    edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    before: list[str | StyledText] = ["    was: "]
    after: list[str | StyledText] = ["    now: "]
    for change, a, b, c, d in edits:
        before.append(StyledText("".join(old[a:b]), "" if change == "equal" else "red"))
        after.append(StyledText("".join(new[c:d]), "" if change == "equal" else "match"))
    yield from (before, after)


def evidence(brief: ReviewItem) -> Iterator[Line]:
    for item in brief.cited:
        yield StyledText(f"  {item.page}", "blue")
        if item.now in ("", item.was):
            yield f"    was: {one_line(item.was)}"
            yield f"    now: {'the same' if item.now else 'nothing like it is on that page'}"
        else:
            yield from _side_by_side(item.was, item.now)


def numbered(leads: Sequence[Lead], shown: int) -> Iterator[Line]:
    for key, lead in enumerate(leads[:shown], 1):
        yield [StyledText(f"  [{key}] ", "bold"), *marked_text(lead)]
        yield ["      ", *place(lead), StyledText(f"  {lead.heading.rpartition(' > ')[2][:80]}", "dim")]


def prompts(items: Sequence[DueCell], limit: int | None = 10) -> Iterator[Line]:
    yield StyledText(f"{counted(len(items), '`no` cell')} reopened only by age or turnover, with no lead:", "bold")
    yield from some(items, limit, lambda item: [f"  {item.row} at {item.peer}: {item.reason}"])


def listing(queue: ReviewQueue, *, everything: bool) -> Iterator[Line]:
    def lines(item: DueCell) -> Iterator[Line]:
        brief = queue.brief(item)
        yield heading(brief)
        yield from evidence(brief)
        yield from numbered(brief.leads, 9 if everything else 3)
        if len(brief.hits) > 3:
            yield f"  {counted(len(brief.hits), 'hit')} to answer: parity mark {item.row} {item.peer} no --dry-run"
        yield f"  next: {brief.next}"

    yield from some([item for item in queue.due if not item.prompt], None if everything else 6, lines)
    if together := [item for item in queue.due if item.prompt]:
        yield from prompts(together, None if everything else 10)
        yield "  next: parity review --confirm"
    yield f"{counted(len(queue.due), 'cell')} to review"


def confirmed(done: MarkResult) -> Iterator[Line]:
    yield from marked(done, batch=True)
    if not done.marks:
        yield "no cell was reopened only by age or turnover"


def reworded(done: RewordedRow) -> Iterator[Line]:
    if done.peers:
        yield f"{done.row}: carried over the readings of {', '.join(done.peers)}"
    else:
        yield f"{done.row}: no reading needed it"
