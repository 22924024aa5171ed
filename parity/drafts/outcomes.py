"""Decides what an answer does: it confirms a verdict, clears an alarm, becomes a draft, or is dropped."""

from dataclasses import dataclass, replace
from typing import Literal

import msgspec

from parity.clock import today
from parity.drafts.questions import Task, alarm_hits
from parity.drafts.request import Question
from parity.evidence import quotes
from parity.evidence.respelling import respelt
from parity.model.drafts import Answer, Draft
from parity.model.leads import CLOSE, Lead
from parity.model.matrix import Cell
from parity.model.peers import Clearing, Reading
from parity.model.results import Excerpt
from parity.project.peer import PeerState
from parity.review import briefs, marking
from parity.review.requests import MarkRequest
from parity.search.hits import find_hits
from parity.search.query import Query

Effect = Literal["confirmed", "cleared", "drafted", "dropped", "unchanged"]


@dataclass(frozen=True)
class Decision:
    """`reading` is set if the answer confirms or clears. `draft` is the answer with its quote's page."""

    effect: Effect
    draft: Draft
    reading: Reading | None = None
    reason: str = ""
    hits_shown: int = 0

    def distrusted(self) -> "Decision":
        """The decision for a model that failed the controls."""
        draft = msgspec.structs.replace(self.draft, failed_controls=True)
        return replace(self, effect="drafted" if self.reading else self.effect, draft=draft, reading=None)


@dataclass(frozen=True)
class AnsweredCell:
    state: PeerState
    row: str
    cell: Cell
    task: Task
    question: Question
    answer: Answer
    by: str

    def decide(self) -> Decision:
        answer, corpus = self.answer, self.state.text()
        # The model has seen no other page, so a quote from one is a lucky guess.
        found = quotes.locate(corpus, answer.quote, dict.fromkeys(lead.page for lead in self.question.passages))
        draft = Draft(answer.verdict, answer.quote if found else "", found.page if found else "", answer.note, self.by)
        if answer.quote and not found:
            return Decision("dropped", draft, reason="the quote is not in the docs that the model was shown")
        # For a `part`, a `no` that quotes a denial is news.
        finds_nothing = answer.verdict == self.cell.verdict or (answer.verdict == "no" and not answer.quote)
        if self.task is Task.STANDING and (finds_nothing or answer.verdict == "unsure"):
            return Decision("unchanged", draft)
        if answer.verdict == "unsure":
            return Decision("drafted", draft)
        if self.task is Task.REOPENED and finds_nothing and not self.question.passages:
            # Pages are gone, or the docs are in another language. The model has read nothing that could clear that.
            return Decision("unchanged", draft)
        if (self.task is Task.REOPENED and finds_nothing) or (self.task is Task.NOTICE and self._ignores_notice()):
            return self._cleared(draft)
        return self._verified(draft)

    def _ignores_notice(self) -> bool:
        """A `part` that quotes the notice says that there is a new limit."""
        notices = self.question.passages[len(self.cell.evidence) :]
        quotes_notice = self.answer.quote and any(self.answer.quote in lead.text for lead in notices)
        return self.answer.verdict == self.cell.verdict and not (self.cell.verdict == "part" and quotes_notice)

    def _verified(self, draft: Draft) -> Decision:
        shown = self._count_shown(list(find_hits(self.state.text(), Query.for_row(self.question.row).matcher).values()))
        request = MarkRequest.from_draft(self.row, self.state.id, draft, self.cell, shown)
        verified = marking.verify(request, self.state, self.by, with_leads=False)
        if verified.mark.refused:
            return _refused(draft, verified.mark)
        # A standing reading is not the model's to replace, and only a clearing, which the site lists, ends an alarm.
        if draft.verdict == self.cell.verdict and self.cell.state != "standing" and self.cell.cause != "stale-no":
            return Decision("confirmed", draft, verified.reading.signed(), hits_shown=shown)
        return Decision("drafted", draft, hits_shown=shown)

    def _cleared(self, draft: Draft) -> Decision:
        """Marks the cell again, so that the new text counts as known, but keeps what the reviewer recorded."""
        state, before = self.state, self.state.peer.readings[self.row]
        cited = briefs.cited(state, self.row)
        again = MarkRequest.again(self.row, state.id, before, self.by)
        again = replace(again, quotes=[(item.quote, item.page) for item in cited], note=before.note or draft.note)
        verified = marking.verify(again, state, self.by, with_leads=False)
        if verified.mark.refused:
            return _refused(draft, verified.mark)
        kept = {field: getattr(before, field) for field in ("by", "reviewed", "note", "leads", "dismissed", "drafted")}
        clearings = (*before.cleared, self._clearing(draft.note, cited))
        reading = self._still_watched(msgspec.structs.replace(verified.reading, cleared=clearings, **kept), before)
        # If the model fails the controls, this becomes a draft, and must be one that a person can accept.
        if before.verdict == "ships" or before.verdict == "part":
            draft = Draft(before.verdict, cited[0].quote, cited[0].page, draft.note, self.by)
        return Decision("cleared", draft, reading.signed())

    def _clearing(self, note: str, cited: tuple[briefs.CitedQuote, ...]) -> Clearing:
        """Lists the passages of the alarm that the model was shown."""
        state, hits = self.state, alarm_hits(self.state, self.row)
        alarm = [*briefs.leads(state, self.row, self.cell, cited), *hits]
        alarm = [lead for lead in alarm if self.task is Task.NOTICE or lead.closeness >= CLOSE or lead in hits]
        shown = {lead.text: Excerpt(lead.page, lead.heading, lead.text) for lead in alarm if self._count_shown([lead])}
        result = state.results.get(self.row)
        total = max(len(shown), len(hits), result.meaning.leads if result and result.meaning else 0)
        clearing = Clearing(self.by, today(), note, tuple(shown.values()), total)
        return clearing if state.commit_text else clearing.without_text()

    def _still_watched(self, reading: Reading, before: Reading) -> Reading:
        """Undoes what marking again would dismiss besides the alarm that the model was asked about."""
        watch = self.state.watch(self.row)
        if watch and before.verdict == "no":
            # Only a person may narrow the terms that a `no` is watched with.
            seen = tuple(sorted({*reading.seen, *watch.hits}))
            shown = (before.shown or len(before.seen)) + self._count_shown(alarm_hits(self.state, self.row))
            return msgspec.structs.replace(reading, terms=watch.terms, seen=seen, shown=shown * (shown < len(seen)))
        if self.task is Task.NOTICE:
            return reading
        # A reopened `part` does not show its notices. With the old context they appear once it stands again.
        recorded = (respelt(item, before, self.state.text()) for item in before.evidence)
        pairs = zip(reading.evidence, recorded, strict=True)
        evidence = tuple(msgspec.structs.replace(new, context=old.context or new.context) for new, old in pairs)
        return msgspec.structs.replace(reading, evidence=evidence)

    def _count_shown(self, leads: list[Lead]) -> int:
        return sum(any(lead.text in passage.text for passage in self.question.passages) for lead in leads)


def _refused(draft: Draft, mark: marking.MarkOutcome) -> Decision:
    step = f"; next: {mark.next}" if mark.next.startswith("parity ") and draft.verdict == "no" else ""
    return Decision("dropped", draft, reason=mark.refused.partition("\n")[0] + step)
