"""The review queue as text."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from parity.actions.mark import Marked
from parity.actions.review import Brief, Due, Queue, Reworded
from parity.cli import lead_text
from parity.cli.output import Line, Styled, some
from parity.model.base import counted
from parity.model.leads import Lead
from parity.render.safe import one_line


def heading(brief: Due) -> Line:
    recorded = f" `{brief.verdict}`" if brief.verdict != "unread" else ""
    star = Styled(" [blocks a star]" if brief.blocks_star else "", "yellow")
    return [Styled(f"{brief.row} at {brief.peer}", "bold"), f": {brief.state}{recorded}: {brief.reason}", star]


def _side_by_side(was: str, now: str) -> Iterator[Line]:
    """The changed words are coloured: a lone "not" is easy to miss, and one key would confirm it."""
    old, new = (re.findall(r"\w+|\W", one_line(text)) for text in (was, now))
    edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    before: list[str | Styled] = ["    was: "]
    after: list[str | Styled] = ["    now: "]
    for change, a, b, c, d in edits:
        before.append(Styled("".join(old[a:b]), "" if change == "equal" else "red"))
        after.append(Styled("".join(new[c:d]), "" if change == "equal" else "match"))
    yield from (before, after)


def evidence(brief: Brief) -> Iterator[Line]:
    for item in brief.cited:
        yield Styled(f"  {item.page}", "blue")
        if item.now in ("", item.was):
            yield f"    was: {one_line(item.was)}"
            yield f"    now: {'the same' if item.now else 'nothing like it is on that page'}"
        else:
            yield from _side_by_side(item.was, item.now)


def numbered(leads: Sequence[Lead], shown: int) -> Iterator[Line]:
    for key, lead in enumerate(leads[:shown], 1):
        yield [Styled(f"  [{key}] ", "bold"), *lead_text.marked_text(lead)]
        yield ["      ", *lead_text.place(lead), Styled(f"  {lead.heading.rpartition(' > ')[2][:80]}", "dim")]


def prompts(items: Sequence[Due], limit: int | None = 10) -> Iterator[Line]:
    yield Styled(f"{counted(len(items), '`no` cell')} reopened only by age or turnover, with no lead:", "bold")
    yield from some(items, limit, lambda item: [f"  {item.row} at {item.peer}: {item.reason}"])


def listing(queue: Queue, *, everything: bool) -> Iterator[Line]:
    def lines(item: Due) -> Iterator[Line]:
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


def confirmed(done: Marked) -> Iterator[Line]:
    yield from lead_text.marked(done, batch=True)
    if not done.marks:
        yield "no cell was reopened only by age or turnover"


def reworded(done: Reworded) -> Iterator[Line]:
    if done.peers:
        yield f"{done.row}: carried over the readings of {', '.join(done.peers)}"
    else:
        yield f"{done.row}: no reading needed it"
