"""The review queue on a terminal: one cell at a time, one key for each answer."""

import webbrowser
from pathlib import Path
from typing import Literal

import typer
from msgspec.structs import replace

from parity.actions.review.mark import MarkResult, confirm_prompts, mark
from parity.actions.review.queue import DueCell, ReviewItem, ReviewQueue
from parity.cli import output
from parity.cli.keys import read_key
from parity.cli.output import StyledText
from parity.cli.text.leads import HITS_SHOWN, lead_lines, marked, place
from parity.cli.text.review import evidence, heading, numbered, prompts
from parity.errors import ParityError
from parity.escaping import at_text, href, one_line
from parity.model.leads import CLOSE, Lead
from parity.model.verdicts import POSITIVE
from parity.review.requests import MarkRequest
from parity.storage import disk

_SHOWN = 5
_SKIP = (" ", "\r", "\n")
_Outcome = Literal["saved", "skipped", "undo", "quit"]


class Walk:
    """A step is one cell, or all the cells that can be confirmed together."""

    def __init__(self, root: Path, queue: ReviewQueue, peer: str, by: str) -> None:
        self._root, self._queue, self._peer, self._by = root, queue, peer, by
        self._undo = disk.UndoLog()
        ready = [item for item in queue.due if queue.has_text(item)]
        self._prompts = [item for item in ready if item.prompt]
        self._steps: list[DueCell | None] = [item for item in ready if not item.prompt]
        if self._prompts:
            self._steps += [None, *self._prompts]
        # The position of each step that was saved, and how many cells it settled.
        self._saved: list[tuple[int, int]] = []

    def run(self) -> None:
        at = 0
        while at < len(self._steps):
            item = self._steps[at]
            outcome = self._cell(self._queue.brief(item), at) if item else self._together()
            if outcome == "quit":
                break
            if outcome == "undo":
                at = self._take_back(at)
                continue
            if outcome == "saved":
                self._saved.append((at, 1 if item else len(self._prompts)))
            at = len(self._steps) if outcome == "saved" and not item else at + 1
        due, saved = self._queue.due, sum(cells for _, cells in self._saved)
        waiting = (f"{item.blocked}; next: {item.next}" for item in due if not self._queue.has_text(item))
        output.say(
            ["", f"{saved} saved, {len(due) - saved} left" if due else "nothing to review", *dict.fromkeys(waiting)]
        )

    def _take_back(self, at: int) -> int:
        try:
            self._undo.take_back(self._root)
        except ParityError as error:
            output.error(error)
            return at
        output.say([StyledText("undone", "green")])
        return self._saved.pop()[0]

    def _key(self, keys: dict[str, str]) -> str:
        keys = keys | ({"z": "undo"} if self._saved else {}) | {"q": "quit"}
        menu = "  " + "  ".join(f"[{key}] {meaning}" for key, meaning in keys.items())
        return read_key(lambda: output.say([menu])).lower()

    def _leaving(self, key: str) -> _Outcome | None:
        if key in _SKIP:
            return "skipped"
        return "quit" if key == "q" else "undo" if key == "z" and self._saved else None

    def _together(self) -> _Outcome:
        output.say(["", *prompts(self._prompts)])
        while True:
            key = self._key({"c": "confirm them all", "space": "one by one"})
            if key == "c" and _report(confirm_prompts(self._root, self._peer, self._by, undo=self._undo)):
                return "saved"
            if outcome := self._leaving(key):
                return outcome

    def _cell(self, brief: ReviewItem, at: int) -> _Outcome:
        cells = [step for step in self._steps if step]
        count = StyledText(f"{sum(map(bool, self._steps[: at + 1]))} of {len(cells)}", "dim")
        output.say(["", count, heading(brief), f"  {one_line(brief.description)}"])
        if brief.note:
            output.say([f"  note: {one_line(brief.note)}"])
        output.say([*evidence(brief), *numbered(brief.leads, _SHOWN)])
        offered = replace(brief, leads=brief.leads[:_SHOWN])
        while True:
            keys = _answers(offered)
            key = self._key(keys | {"/": "search", "space": "skip"})
            if outcome := self._leaving(key):
                return outcome
            if key == "/" and (text := _ask("search for")):
                offered = replace(brief, leads=self._queue.search(brief, text, _SHOWN))
                output.say(numbered(offered.leads, _SHOWN) if offered.leads else ["  no hits"])
            elif key in ("v", "o") and key in keys:
                self._look(key, offered.leads)
            elif key in keys or key.isdecimal():
                request = self._request(offered, key)
                if request and _report(mark(self._root, [request], source="review", undo=self._undo)):
                    return "saved"

    def _look(self, key: str, leads: tuple[Lead, ...]) -> None:
        number = "1" if len(leads) == 1 else read_key(lambda: output.say([f"  which? [1-{len(leads)}]"]))
        lead = _numbered(leads).get(number)
        if lead and key == "v":
            output.say([["  ", *place(lead)], StyledText(f"    {lead.heading}", "dim")])
            for text in self._queue.context(lead):
                before, found, after = output.clipped(text, max(0, text.find(lead.text)), 1200)[0].partition(lead.text)
                output.say([["      ", before, StyledText(found, "match"), after]])
        elif lead and (address := href(at_text(lead.page, lead.text))):
            output.say([StyledText(f"  {address}", "blue")])
            webbrowser.open(address)
        elif lead:
            output.say([f"  it is not on the web; next: parity show {lead.peer} {lead.page}"])

    def _request(self, brief: ReviewItem, key: str) -> MarkRequest | None:
        # A lead that reopened a `part` is cited as the whole; one that replaces a lost quote, as the part.
        cited_as = brief.verdict if brief.verdict in POSITIVE and brief.cause != "stale-no" else "ships"
        verdict = {"c": brief.verdict, "s": "ships", "p": "part", "n": "no", "u": "unread"}.get(key, cited_as)
        note = brief.note if verdict == brief.verdict else ""
        quotes = [(item.quote, item.page) for item in brief.cited if item.holds] if key == "c" else []
        if verdict in POSITIVE and key != "c":
            choice = key if key.isdecimal() else _ask("a sentence's number, or the words to quote")
            lead = _numbered(brief.leads).get(choice)
            if not choice or (choice.isdecimal() and not lead):
                return None
            quotes = [(lead.text, lead.page) if lead else (choice, "")]
        if verdict == "part" and (key == "p" or not note):
            note = _ask("what is lacking", note)
        if verdict != "no":
            return MarkRequest(brief.row, brief.peer, verdict, quotes, note, self._by)
        answer, shown = self._answer_leads(brief, note)
        if answer is None:
            return None
        return MarkRequest(brief.row, brief.peer, verdict, quotes, f"{note} {answer}".strip(), self._by, shown=shown)

    def _answer_leads(self, brief: ReviewItem, note: str) -> tuple[str | None, int]:
        """What a `no` adds to its note, or None to go back; and how many hits the reviewer has then been shown."""
        unseen = self._queue.unseen_hits(brief)
        fresh = [hit for hit in unseen if not any(hit.text in lead.text for lead in brief.leads)]
        output.say(output.some(fresh, HITS_SHOWN, lead_lines, "parity mark --dry-run --all"))
        shown = self._queue.hits_seen(brief) + len(unseen) - len(fresh[HITS_SHOWN:])
        # An old note cannot answer what its writer never saw.
        if unseen:
            question = f"why {'this hit is not' if len(unseen) == 1 else 'none of these hits is'} the capability"
        elif brief.state == "standing" and brief.verdict in POSITIVE:
            question = "why the quote no longer shows the capability"
        elif self._has_leads_to_answer(brief, note):
            question = "why none of these leads is the capability"
        else:
            return "", shown
        return _ask(question) or None, shown

    def _has_leads_to_answer(self, brief: ReviewItem, note: str) -> bool:
        """With a note, only those that reopened the cell."""
        if not note:
            return self._queue.has_close_leads(brief)
        return brief.cause in ("stale-no", "stale-review") and any(lead.closeness >= CLOSE for lead in brief.leads)


def _answers(brief: ReviewItem) -> dict[str, str]:
    holds = bool(brief.cited) and all(item.holds for item in brief.cited)
    keys = {}
    if (not brief.blocked) if brief.verdict == "no" else holds:
        keys["c"] = f"confirm {brief.verdict}"
    if brief.leads:
        keys |= {f"1-{len(brief.leads)}": "cite", "v": "context", "o": "open"}
    keys |= {"s": "ships", "p": "part"}
    if not brief.blocked:
        keys["n"] = "no"
    return keys | {"u": "unread"}


def _numbered(leads: tuple[Lead, ...]) -> dict[str, Lead]:
    return {str(number): lead for number, lead in enumerate(leads, 1)}


def _report(done: MarkResult) -> bool:
    output.say(marked(done, batch=True))
    output.tell("refused", (f"{item.refused}; {item.next}" for item in done.marks if item.refused))
    output.tell("warning", done.warnings)
    return done.saved


def _ask(question: str, default: str = "") -> str:
    shown = f" [{one_line(default)}]" if default else ""
    return str(typer.prompt(f"  {question}{shown}", default=default, show_default=False)).strip()
