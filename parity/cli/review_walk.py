"""The review queue on a terminal: one cell at a time, one key for each answer."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path

import typer

from parity.actions.mark import mark
from parity.actions.review import Brief, Queue
from parity.cli import hit_text, output
from parity.cli.keys import read_key
from parity.cli.output import Line, Styled
from parity.model.base import counted
from parity.model.peers import POSITIVE
from parity.project.marks import Request
from parity.render.safe import one_line


def _heading(brief: Brief) -> Line:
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


def _evidence(brief: Brief) -> Iterator[Line]:
    for item in brief.cited:
        yield Styled(f"  {item.page}", "blue")
        if item.now in ("", item.was):
            yield f"    was: {one_line(item.was)}"
            yield f"    now: {'the same' if item.now else 'nothing like it is on that page'}"
        else:
            yield from _side_by_side(item.was, item.now)
    if brief.hits:
        yield f"  {counted(len(brief.hits), 'hit')} that no reviewer has seen:"
        yield from hit_text.hit_lines(brief.hits)


def listing(briefs: Sequence[Brief]) -> Iterator[Line]:
    for brief in briefs:
        yield _heading(brief)
        yield from _evidence(brief)
        yield f"  next: {brief.next}"
    yield f"{counted(len(briefs), 'cell')} to review"


def walk(root: Path, queue: Queue, by: str) -> None:
    ready = [item for item in queue.due if queue.has_text(item)]
    waiting = dict.fromkeys(
        f"{item.peer}: {item.blocked}; next: {item.next}" for item in queue.due if not queue.has_text(item)
    )
    saved = 0
    for number, item in enumerate(ready, 1):
        brief = queue.brief(item)
        output.say(
            ["", Styled(f"{number} of {len(ready)}", "dim"), _heading(brief), f"  {one_line(brief.description)}"]
        )
        if brief.note:
            output.say([f"  note: {one_line(brief.note)}"])
        output.say(_evidence(brief))
        for key, hit in enumerate(brief.suggestions, 1):
            output.say([[Styled(f"  [{key}] ", "bold"), *hit_text.marked_text(hit)], ["      ", *hit_text.place(hit)]])
        answer = _answer(root, queue, brief, by)
        if answer is None:
            break
        saved += answer
    output.say(["", f"{saved} saved, {len(queue.due) - saved} left" if queue.due else "nothing to review", *waiting])


def _answer(root: Path, queue: Queue, brief: Brief, by: str) -> bool | None:
    """Whether an answer was saved, or None to stop."""
    holds = bool(brief.cited) and all(item.holds for item in brief.cited)
    keys = {"c": f"confirm {brief.verdict}"} if holds or (brief.verdict == "no" and not brief.blocked) else {}
    keys |= {f"1-{len(brief.suggestions)}": "cite"} if brief.suggestions else {}
    keys |= (
        {"s": "ships", "p": "part"}
        | ({} if brief.blocked else {"n": "no"})
        | {"u": "unread", "space": "skip", "q": "quit"}
    )
    menu = "  " + "  ".join(f"[{key}] {meaning}" for key, meaning in keys.items())
    while True:
        key = read_key(lambda: output.say([menu])).lower()
        if key == "q":
            return None
        if key in (" ", "\r", "\n"):
            return False
        request = _request(queue, brief, key, by) if key in keys or key.isdecimal() else None
        if request:
            done = mark(root, [request], source="review")
            output.say(hit_text.marked(done, batch=True))
            output.tell("refused", (f"{item.refused}; {item.next}" for item in done.marks if item.refused))
            output.tell("warning", done.marks[0].warnings)
            if done.saved:
                return True


def _ask(question: str, default: str = "") -> str:
    shown = f" [{one_line(default)}]" if default else ""
    return str(typer.prompt(f"  {question}{shown}", default=default, show_default=False)).strip()


def _request(queue: Queue, brief: Brief, key: str, by: str) -> Request | None:
    positive = brief.verdict if brief.verdict in POSITIVE else "ships"
    verdict = {"c": brief.verdict, "s": "ships", "p": "part", "n": "no", "u": "unread"}.get(key, positive)
    note = brief.note if verdict == brief.verdict else ""
    quotes = [(item.quote, item.page) for item in brief.cited] if key == "c" else []
    if verdict in POSITIVE and key != "c":
        choice = key if key.isdecimal() else _ask("a sentence's number, or the words to quote")
        offered = {str(number): (hit.text, hit.page) for number, hit in enumerate(brief.suggestions, 1)}
        if not choice or (choice.isdecimal() and choice not in offered):
            return None
        quotes = [offered.get(choice, (choice, ""))]
    if verdict == "part" and (key == "p" or not note):
        note = _ask("what is lacking", note)
    if verdict == "no" and (unseen := queue.unseen_hits(brief)):
        output.say([] if brief.hits else hit_text.hit_lines(unseen))
        # An old note cannot answer a hit that its writer never saw.
        answer = _ask(f"why {'this hit is not' if len(unseen) == 1 else 'none of these hits is'} the capability")
        if not answer:
            return None
        note = f"{note} {answer}".strip()
    return Request(brief.row, brief.peer, verdict, quotes, note, by)
