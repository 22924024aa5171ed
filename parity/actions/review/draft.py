"""Lets the user's model read the waiting cells first."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from parity import progress
from parity.clock import today
from parity.drafts import controls
from parity.drafts.answers import Malformed, clipped, without_copies
from parity.drafts.asking import Asker, CapReached
from parity.drafts.clients import ModelOptions, NoAnswer
from parity.drafts.controls import Control
from parity.drafts.outcomes import AnsweredCell, Decision
from parity.drafts.questions import Task, question_for, task_for
from parity.drafts.request import Question, answered
from parity.drafts.store import DraftStore, cell_key, text_key
from parity.errors import ParityError
from parity.model.base import Value
from parity.model.drafts import Answer, AskedCell, Draft
from parity.project import saving
from parity.project.load import Project, editing
from parity.project.peer import PeerState
from parity.storage import disk

_SAVE_SECONDS = 3
# Each round goes through every peer, so that the cap on calls cuts the least urgent cells.
_ROUNDS = ((Task.REOPENED, Task.NOTICE, Task.LOST_QUOTE), (Task.STANDING, Task.UNVERIFIED_LACK), (Task.UNVERIFIED,))


class CellReport(Value, frozen=True):
    """`was` is the recorded verdict, and `verdict` the model's. `reason` says why an answer was dropped or lacking."""

    row: str
    peer: str
    was: str
    verdict: str = ""
    quote: str = ""
    page: str = ""
    note: str = ""
    reason: str = ""


class DraftResult(Value, frozen=True):
    """`unchanged` cells stood, and the model found no gain. `waiting` cells were not asked, because of the cap.

    `skipped` says which peers were not sent, and why. With `awaits_person`, a person must confirm the clearings.
    """

    model: str
    confirmed: tuple[CellReport, ...]
    cleared: tuple[CellReport, ...]
    drafted: tuple[CellReport, ...]
    dropped: tuple[CellReport, ...]
    unchanged: tuple[CellReport, ...]
    failed: tuple[CellReport, ...]
    waiting: tuple[CellReport, ...]
    controls: Literal["passed", "failed", "not-run"]
    calls: int
    tokens: int
    skipped: tuple[str, ...]
    warnings: tuple[str, ...]
    awaits_person: bool


class DraftPlan(Value, frozen=True):
    """`calls` has one for each of the `cells` and the `controls`. A search would add another."""

    model: str
    cells: int
    controls: int
    calls: int
    max_calls: int
    request: str
    skipped: tuple[str, ...]
    dry_run: bool = True


@dataclass(frozen=True)
class _Job:
    """`asked` is the record of the last time that a model was asked about the cell, and `draft` what came of it."""

    row: str
    task: Task
    question: Question
    asked: AskedCell | None
    draft: Draft | None

    def is_answered(self, key: str) -> bool:
        """Whether the draft answers this very request. One that the controls held back gets another chance."""
        return bool(self.asked and self.draft and key in self.asked.answers and not self.draft.failed_controls)

    def outweighs(self, decision: Decision, verdict: str) -> bool:
        """A change that has a quote waits for a person, even if the model overlooks that quote another time."""
        if not (self.draft and self.draft.quote and self.draft.would_change(verdict)) or self.draft.failed_controls:
            return False
        new = decision.draft
        return not (decision.effect == "drafted" and new.quote and new.would_change(verdict)) or new.failed_controls


class Drafting:
    """One run. `result` says what was done, also after an error or Ctrl-C has stopped `run`."""

    def __init__(self, root: Path, model: ModelOptions, peer: str = "", rows: Sequence[str] = ()) -> None:
        client = model.client()
        if not client:
            raise ParityError("no model is chosen", hint="give --model NAME or --model-command, or set PARITY_MODEL")
        self._root, self._model, self._asker = root, model, Asker(client, model, root)
        project = Project(root)
        self._rows = [name for name in rows if project.row(name)] or list(project.rows)
        self._require_person = project.settings.require_person
        self._warnings: list[str] = []
        self._skipped: list[str] = []
        states = [PeerState(project, name) for name in ([peer] if peer else project.peer_ids)]
        self._states = [state for state in states if self._can_send(state, named=bool(peer))]
        self._reports: dict[str, list[CellReport]] = defaultdict(list)
        self._unsaved: list[tuple[AskedCell, Decision]] = []
        self._saved_at = time.monotonic()
        # Why the model failed the controls. None until they have been asked.
        self._distrust: str | None = None

    def _can_send(self, state: PeerState, *, named: bool) -> bool:
        if obstacle := state.lacks_text:
            self._skipped.append(f"{obstacle.cause}; next: {obstacle.next}")
        elif state.peer.needs_login and not named:
            self._skipped.append(f"{state.id} was not sent, as its docs need a login; next: parity draft {state.id}")
        else:
            return True
        return False

    def _jobs(self, state: PeerState, tasks: Sequence[Task]) -> Iterator[_Job]:
        store, cells = DraftStore(state), {row: state.cell(row, today()) for row in self._rows}
        due = [(row, task) for row, cell in cells.items() if (task := task_for(state, row, cell)) and task in tasks]
        for row, task in progress.track(due, f"{state.id}: finding leads"):
            asked = store.asked(row)
            question = question_for(state, row, cells[row], task, asked.snapshot if asked else "")
            if question and (task is not Task.REOPENED or question.passages or question.headings):
                yield _Job(row, task, question, asked, store.draft(row))

    def _is_due(self, job: _Job) -> bool:
        return not job.is_answered(self._asker.key(job.question.request))

    def _known_answer(self, request: str, asked: AskedCell | None) -> Answer | None:
        return (asked and asked.answers.get(self._asker.key(request))) or self._asker.cached(request, Answer)

    def plan(self) -> DraftPlan:
        due = []
        for tasks in _ROUNDS:
            for state in self._states:
                due += [(job.question.request, job.asked) for job in self._jobs(state, tasks) if self._is_due(job)]
                state.archive.forget_pages()
        requests = [request for request, asked in due if not self._known_answer(request, asked)]
        asked = controls.controls(self._states) if due else []
        unknown = sum(not self._known_answer(control.question.request, None) for control in asked)
        calls, cap = len(requests) + unknown, self._model.max_calls
        destination, example = self._asker.client.destination, "".join(requests[:1])
        return DraftPlan(destination, len(requests), unknown, min(calls, cap), cap, example, tuple(self._skipped))

    def run(self) -> None:
        with self._asker.open():
            for tasks in _ROUNDS:
                for state in self._states:
                    try:
                        self._run_peer(state, tasks)
                    finally:
                        self._save(state)
                        state.archive.forget_pages()

    def _run_peer(self, state: PeerState, tasks: Sequence[Task]) -> None:
        jobs = []
        for job in self._jobs(state, tasks):
            if job.draft and not self._is_due(job):
                self._report(state, job.row, Decision("drafted", job.draft))
            else:
                jobs.append(job)
        if jobs:
            if self._distrust is None:
                self._run_controls()
            self._asker.for_each(jobs, partial(self._ask, state), f"{state.id}: asking the model")

    def _run_controls(self) -> None:
        results = []

        async def ask(control: Control) -> None:
            try:
                answer = await self._asker.ask(control.question.request, Answer)
            except Malformed:
                answer = None
            except NoAnswer as error:
                answer = None
                self._warnings.append(f"a control got no answer: {error}")
            results.append((control, control.is_passed_by(answer)))

        try:
            self._asker.for_each(controls.controls(self._states), ask, "asking the controls")
        except CapReached:
            message = f"{self._model.max_calls} calls are too few even for the controls"
            raise ParityError(message, hint="give a higher --max-calls") from None
        self._distrust = controls.failure(results)
        if self._distrust:
            self._warnings.append(f"the model failed the controls, so it records and clears nothing: {self._distrust}")

    async def _ask(self, state: PeerState, job: _Job) -> None:
        row, cell, answers = job.row, state.cell(job.row, today()), {}

        async def ask(question: Question) -> Answer:
            request = question.request
            answer = clipped(self._known_answer(request, job.asked) or await self._asker.ask(request, Answer))
            if not state.commit_text:
                answer = without_copies(answer, (lead.text for lead in question.passages))
            answers[self._asker.key(request)] = answer
            return answer

        try:
            question, answer = await answered(job.question, ask)
        except CapReached:
            self._reports["waiting"].append(CellReport(row, state.id, cell.verdict))
            return
        except NoAnswer as error:
            self._reports["failed"].append(CellReport(row, state.id, cell.verdict, reason=str(error)))
            return
        decision = AnsweredCell(state, row, cell, job.task, question, answer, self._asker.client.by).decide()
        decision = decision.distrusted() if self._distrust else decision
        if job.draft and job.outweighs(decision, cell.verdict):
            decision = Decision("drafted", job.draft)
        draft = decision.draft if decision.effect == "drafted" else None
        searched = job.asked.snapshot if job.asked else ""
        # Only a trusted model's "nothing here" spares the text from being shown again.
        if decision.effect == "unchanged" and not self._distrust:
            searched = state.text().snapshot.id
        text = text_key(state, draft) if draft else ""
        record = AskedCell(row, cell_key(state, row), searched, answers, draft, text, decision.hits_shown)
        self._unsaved.append((record, decision))
        if time.monotonic() - self._saved_at > _SAVE_SECONDS:
            self._save(state)

    def _save(self, state: PeerState) -> None:
        """The project is locked only now, so the files may have changed while the model was reading."""
        unsaved, self._unsaved, self._saved_at = self._unsaved, [], time.monotonic()
        if not unsaved:
            return
        with editing(self._root) as project:
            now = PeerState(project, state.id)
            same_text = now.corpus is not None and now.corpus.snapshot.key == state.text().snapshot.key
            valid = [
                (asked, decision)
                for asked, decision in unsaved
                if same_text and asked.row in project.rows and asked.cell == cell_key(now, asked.row)
            ]
            now.archive = state.archive if same_text else now.archive
            readings = {asked.row: decision.reading for asked, decision in valid if decision.reading}
            files = DraftStore(now).files({asked.row: None if it.reading else asked for asked, it in valid})
            disk.write_all(files | (saving.with_readings(now, readings).files if readings else {}))
        for asked, decision in unsaved:
            changed = Decision("dropped", decision.draft, reason="the cell or the docs changed during the run")
            self._report(state, asked.row, decision if (asked, decision) in valid else changed)

    def _report(self, state: PeerState, row: str, decision: Decision) -> None:
        was, draft = state.cell(row, today()).verdict, decision.draft
        report = CellReport(row, state.id, was, draft.verdict, draft.quote, draft.page, draft.note, decision.reason)
        self._reports[decision.effect].append(report)

    @property
    def has_answers(self) -> bool:
        return bool(self._asker.answers)

    @property
    def result(self) -> DraftResult:
        kinds = ("confirmed", "cleared", "drafted", "dropped", "unchanged", "failed", "waiting")
        in_order = partial(sorted, key=lambda cell: (cell.peer, self._rows.index(cell.row)))
        return DraftResult(
            model=self._asker.client.destination,
            controls="not-run" if self._distrust is None else "failed" if self._distrust else "passed",
            calls=self._asker.calls,
            tokens=self._asker.tokens,
            skipped=tuple(self._skipped),
            warnings=tuple(dict.fromkeys(self._warnings)),
            awaits_person=self._require_person and bool(self._reports["cleared"]),
            **{kind: tuple(in_order(self._reports[kind])) for kind in kinds},
        )
