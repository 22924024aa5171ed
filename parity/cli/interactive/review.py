"""`parity review` on a terminal: shows one cell at a time, and saves each answer at once."""

import dataclasses
import webbrowser
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from parity.actions.review.mark import MarkResult, confirm_prompts, mark
from parity.actions.review.queue import DueCell, ReviewItem, ReviewQueue
from parity.cli import output
from parity.cli.interactive import ENTER, SKIP_KEYS, ask, has_typed_line, read_key, show_menu
from parity.cli.output import StyledText
from parity.cli.text.leads import HITS_SHOWN, lead_lines, lead_source, mark_lines
from parity.cli.text.review import (
    blocked_lines,
    cell_heading,
    clearing_lines,
    draft_lines,
    numbered_leads,
    quote_lines,
    routine_lines,
)
from parity.errors import ParityError
from parity.escaping import at_text, href, one_line
from parity.model.leads import CLOSE, Lead
from parity.model.verdicts import POSITIVE
from parity.review.requests import MarkRequest
from parity.storage import disk

_MAX_LEADS = 5
_Outcome = Literal["saved", "skipped", "undo", "quit"]


class ReviewSession:
    """Each step is one cell, or None for the offer to make all routine confirmations at once."""

    def __init__(self, root: Path, queue: ReviewQueue, peer: str, by: str) -> None:
        self._root, self._queue, self._peer, self._by = root, queue, peer, by
        self._undo = disk.UndoLog()
        ready = [item for item in queue.due if queue.has_text(item)]
        self._routine = [item for item in ready if item.prompt]
        self._steps: list[DueCell | None] = [item for item in ready if not item.prompt]
        if self._routine:
            first = ready.index(self._routine[0])
            self._steps[first:first] = [None, *self._routine]
        # The position of each step that was saved, and how many cells it decided.
        self._saved: list[tuple[int, int]] = []
        self._last_key = ENTER[0]

    def run(self) -> None:
        at = 0
        while at < len(self._steps):
            item = self._steps[at]
            outcome = self._review_cell(self._queue.brief(item), at) if item else self._confirm_routine()
            if outcome == "quit":
                break
            if outcome == "undo":
                at = self._undo_last(at)
                continue
            if outcome == "saved":
                self._saved.append((at, 1 if item else len(self._routine)))
            at += 1 + (len(self._routine) if outcome == "saved" and not item else 0)
        due, saved = self._queue.due, sum(cells for _, cells in self._saved)
        output.say(["", f"{saved} saved, {len(due) - saved} left" if due else "nothing to review"])
        output.say(blocked_lines(self._queue))

    def _undo_last(self, at: int) -> int:
        """Returns the position of the step to show next."""
        try:
            self._undo.undo_last(self._root)
        except ParityError as error:
            output.error(error)
            return at
        output.say([StyledText("undone", "green")])
        return self._saved.pop()[0]

    def _menu(self, keys: dict[str, str]) -> str:
        # Some people press Enter after every key. That Enter must not accept a draft that they have not seen.
        is_habit = self._last_key not in ENTER and has_typed_line()
        self._last_key = show_menu(keys | ({"z": "undo"} if self._saved else {}) | {"q": "quit"})
        return self._menu(keys) if is_habit and "enter" in keys and self._last_key in ENTER else self._last_key

    def _navigation(self, key: str) -> _Outcome | None:
        if key in SKIP_KEYS:
            return "skipped"
        return "quit" if key == "q" else "undo" if key == "z" and self._saved else None

    def _confirm_routine(self) -> _Outcome:
        output.say(["", *routine_lines(self._routine)])
        while True:
            key = self._menu({"c": "confirm them all", "space": "one by one"})
            if key == "c" and _report(confirm_prompts(self._root, self._peer, self._by, undo=self._undo)):
                return "saved"
            if outcome := self._navigation(key):
                return outcome

    def _review_cell(self, item: ReviewItem, at: int) -> _Outcome:
        cells = [step for step in self._steps if step]
        count = StyledText(f"{sum(map(bool, self._steps[: at + 1]))} of {len(cells)}", "dim")
        output.say(["", count, cell_heading(item), f"  {one_line(item.description)}"])
        if item.note:
            output.say([f"  note: {one_line(item.note)}"])
        output.say(
            [*draft_lines(item), *clearing_lines(item), *quote_lines(item), *numbered_leads(item.leads, _MAX_LEADS)]
        )
        offered = replace(item, leads=item.leads[:_MAX_LEADS])
        accepted = self._queue.acceptance(item, self._by) if item.draft else None
        while True:
            keys = ({"enter": f"accept the draft ({accepted.verdict})"} if accepted else {}) | _answer_keys(offered)
            key = self._menu(keys | {"/": "search", "space": "skip"})
            if accepted and key in ENTER:
                if self._save(accepted):
                    return "saved"
            elif outcome := self._navigation(key):
                return outcome
            if key == "/" and (text := ask("search for")):
                offered = replace(item, leads=self._queue.search(item, text, _MAX_LEADS))
                output.say(numbered_leads(offered.leads, _MAX_LEADS) if offered.leads else ["  no hits"])
            elif key in ("v", "o") and key in keys:
                self._show_lead(key, offered.leads)
            elif key in keys or key.isdecimal():
                request = self._request(offered, key)
                if request and self._save(request):
                    return "saved"

    def _save(self, request: MarkRequest) -> bool:
        return _report(mark(self._root, [request], source="review", undo=self._undo))

    def _show_lead(self, key: str, leads: tuple[Lead, ...]) -> None:
        number = "1" if len(leads) == 1 else read_key(f"  which? [1-{len(leads)}]")
        lead = _by_key(leads).get(number)
        if lead and key == "v":
            output.say([["  ", *lead_source(lead)], StyledText(f"    {lead.heading}", "dim")])
            for text in self._queue.context(lead):
                before, found, after = output.clipped(text, max(0, text.find(lead.text)), 1200)[0].partition(lead.text)
                output.say([["      ", before, StyledText(found, "match"), after]])
        elif lead and (address := href(at_text(lead.page, lead.text))):
            output.say([StyledText(f"  {address}", "blue")])
            webbrowser.open(address)
        elif lead:
            output.say([f"  this page is not on the web; next: parity show {lead.peer} {lead.page}"])

    def _request(self, item: ReviewItem, key: str) -> MarkRequest | None:
        # Citing a lead that reopened a `part` means `ships`. Citing one in place of a lost quote keeps the verdict.
        cited_as = item.verdict if item.verdict in POSITIVE and item.cause != "stale-no" else "ships"
        verdict = {"c": item.verdict, "s": "ships", "p": "part", "n": "no", "u": "unread"}.get(key, cited_as)
        note = item.note if verdict == item.verdict else ""
        quotes = [(cited.quote, cited.page) for cited in item.cited if cited.holds] if key == "c" else []
        if verdict in POSITIVE and key != "c":
            choice = key if key.isdecimal() else ask("a sentence's number, or the words to quote")
            lead = _by_key(item.leads).get(choice)
            if not choice or (choice.isdecimal() and not lead):
                return None
            quotes = [(lead.text, lead.page) if lead else (choice, "")]
        if verdict == "part" and (key == "p" or not note):
            note = ask("what is missing", note)
        answer, shown = self._answer_leads(item, note, confirming=key == "c") if verdict == "no" else ("", 0)
        if answer is None:
            output.say(["  nothing was saved: this `no` needs a note"])
            return None
        request = MarkRequest(item.row, item.peer, verdict, quotes, f"{note} {answer}".strip(), self._by, shown=shown)
        return dataclasses.replace(request, qualifier=item.qualifier, value=item.value) if key == "c" else request

    def _answer_leads(self, item: ReviewItem, note: str, *, confirming: bool) -> tuple[str | None, int]:
        """Asks why the verdict is `no`. Returns the answer (None to go back), and the number of hits shown so far."""
        unseen = self._queue.unseen_hits(item)
        fresh = [hit for hit in unseen if not any(hit.text in lead.text for lead in item.leads)]
        output.say(output.limited(fresh, HITS_SHOWN, lead_lines, "parity mark --dry-run --all"))
        shown = self._queue.hits_seen(item) + len(unseen) - len(fresh[HITS_SHOWN:])
        if confirming and note and not fresh:
            return "", shown
        if unseen:
            question = f"why {'this hit is not' if len(unseen) == 1 else 'none of these hits is'} the capability"
        elif item.state == "standing" and item.verdict in POSITIVE:
            question = "why the quote no longer shows the capability"
        elif self._has_leads_to_answer(item, note):
            question = "why none of these leads is the capability"
        else:
            return "", shown
        answer = ask(f"{question} (Enter keeps the note)" if note else question)
        return answer if answer or note else None, shown

    def _has_leads_to_answer(self, item: ReviewItem, note: str) -> bool:
        """If the cell already has a note, only the leads that reopened it need an answer."""
        if not note:
            return self._queue.has_close_leads(item)
        return item.cause in ("stale-no", "stale-review") and any(lead.closeness >= CLOSE for lead in item.leads)


def _answer_keys(item: ReviewItem) -> dict[str, str]:
    holds = bool(item.cited) and all(cited.holds for cited in item.cited)
    keys = {}
    if (not item.blocked) if item.verdict == "no" else holds:
        keys["c"] = f"confirm {item.verdict}"
    if item.leads:
        keys |= {f"1-{len(item.leads)}": "cite", "v": "context", "o": "open"}
    keys |= {"s": "ships", "p": "part"}
    if not item.blocked:
        keys["n"] = "no"
    return keys | {"u": "unread"}


def _by_key(leads: tuple[Lead, ...]) -> dict[str, Lead]:
    return {str(number): lead for number, lead in enumerate(leads, 1)}


def _report(result: MarkResult) -> bool:
    output.say(mark_lines(result, batch=True))
    output.tell("refused", (f"{item.refused}; {item.next}" for item in result.marks if item.refused))
    output.tell("warning", result.warnings)
    return result.saved
