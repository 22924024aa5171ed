"""Records verdicts, if the evidence supports them."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from parity import progress
from parity.clock import today
from parity.drafts.store import DraftStore
from parity.model.base import Value, counted
from parity.model.leads import TERMS_ONLY
from parity.model.peers import Reading, is_model
from parity.project import saving
from parity.project.facts import each_peer
from parity.project.load import Project, editing
from parity.project.peer import PeerState
from parity.review import marking
from parity.review.marking import ExcludedText, MarkOutcome, VerifiedMark
from parity.review.requests import MarkRequest
from parity.storage import disk
from parity.storage.git import reviewer


class MarkResult(Value, frozen=True):
    saved: bool
    marks: tuple[MarkOutcome, ...]
    dry_run: bool = False

    @property
    def accepted(self) -> bool:
        return not any(mark.refused for mark in self.marks)

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(warning for mark in self.marks for warning in mark.warnings))


class AcceptedDrafts(MarkResult, frozen=True):
    """`left` counts the drafts that only a person can decide: `unsure`, or by a model that failed the controls."""

    left: int = 0


def mark(
    root: Path,
    requests: Sequence[MarkRequest],
    *,
    source: str = "",
    dry_run: bool = False,
    undo: disk.UndoLog | None = None,
) -> MarkResult:
    """All are saved, or none. `source` names the batch file that they came from."""
    with editing(root) as project:
        return _mark(project, requests, source, dry_run, undo)


def _mark(
    project: Project, requests: Sequence[MarkRequest], source: str, dry_run: bool, undo: disk.UndoLog | None
) -> MarkResult:
    states = _load(project, requests, source)
    verified = _verify(states, requests, source, with_leads=dry_run or not source)
    if any(item.mark.refused for item in verified):
        return MarkResult(False, tuple(item.mark for item in verified), dry_run)
    recorded = _record(states, verified)
    if not dry_run:
        files: dict[Path, str | None] = {}
        for peer, update in recorded.items():
            answered = {request.row: None for request in requests if request.peer == peer}
            files |= update.files | DraftStore(update.state).files(answered)
        disk.write_all(files, undo)
    return MarkResult(not dry_run, _with_warnings(verified, recorded), dry_run)


def confirm_prompts(root: Path, peer: str = "", by: str = "", *, undo: disk.UndoLog | None = None) -> MarkResult:
    """Makes every routine confirmation: marks again each `no` that is stale but has nothing new to read."""
    with editing(root) as project:
        requests = [
            MarkRequest.again(name, state.id, state.peer.readings[name], by)
            for state in each_peer(project, peer)
            for drafts in [DraftStore(state)]
            for name in project.rows
            if state.is_routine(name, today()) and not drafts.draft(name)
            if not (is_model(by) and state.cell(name, today()).awaits_person)
        ]
        return _mark(project, requests, "review", False, undo) if requests else MarkResult(False, ())


def accept_drafts(root: Path, peer: str = "") -> AcceptedDrafts:
    """Records the drafts as model-labelled. A `no` among them counts toward no star."""
    with editing(root) as project:
        requests, left = [], 0
        for state in each_peer(project, peer):
            drafts = DraftStore(state)
            for row in project.rows:
                if not (draft := drafts.draft(row)):
                    continue
                if not (state.lacks_text or draft.failed_controls) and (request := drafts.acceptance(row)):
                    requests.append(request)
                else:
                    left += 1
        done = _mark(project, requests, "review", False, None) if requests else MarkResult(False, ())
    return AcceptedDrafts(done.saved, done.marks, left=left)


def _load(project: Project, requests: Sequence[MarkRequest], source: str) -> dict[str, PeerState]:
    states = {}
    for request in requests:
        with request.locating_errors(source):
            project.row(request.row)
            if request.peer not in states:
                states[request.peer] = PeerState(project, request.peer)
    return states


def _verify(
    states: dict[str, PeerState], requests: Sequence[MarkRequest], source: str, with_leads: bool
) -> list[VerifiedMark]:
    """Peer by peer, so that one peer's pages are in memory at a time."""
    verified, default_reviewer = {}, ""
    for name, state in states.items():
        own = [(at, request) for at, request in enumerate(requests) if request.peer == name]
        for at, request in progress.track(own, f"{name}: verifying"):
            if not request.by.strip() and not default_reviewer:
                default_reviewer = reviewer(state.project.root)
            with request.locating_errors(source):
                by = request.by.strip() or default_reviewer
                verified[at] = marking.verify(request, state, by, with_leads=with_leads)
        if len(states) > 1:
            state.archive.forget_pages()
    return [verified[at] for at in sorted(verified)]


def _record(states: dict[str, PeerState], verified: list[VerifiedMark]) -> dict[str, saving.PeerUpdate]:
    readings: dict[str, dict[str, Reading]] = defaultdict(dict)
    for item in verified:
        readings[item.mark.peer][item.mark.row] = item.reading.signed()
    recorded = {}
    for peer, own in readings.items():
        recorded[peer] = saving.with_readings(states[peer], own)
        states[peer].archive.forget_pages()
    return recorded


def _with_warnings(verified: list[VerifiedMark], recorded: dict[str, saving.PeerUpdate]) -> tuple[MarkOutcome, ...]:
    excluded = {peer: ExcludedText(saved.state) for peer, saved in recorded.items()}
    return tuple(
        replace(mark, warnings=tuple(_warnings(mark, recorded[mark.peer].state, excluded[mark.peer])))
        for mark in (item.mark for item in verified)
    )


def _warnings(mark: MarkOutcome, state: PeerState, excluded: ExcludedText) -> list[str]:
    cell, warnings = state.cell(mark.row, today()), []
    if cell.state == "stale":
        warnings.append(f"{mark.row} at {mark.peer} is stale already: {cell.reason}; next: parity read {mark.peer}")
    if cell.unconfirmed:
        warnings.append("a model's `no` counts toward a star only once a person confirms it in parity review")
    if cell.unanswered:
        warnings.append(
            f"{mark.row} at {mark.peer} counts toward no star until a note answers "
            f"{counted(cell.unanswered, 'lead')} close in meaning; next: mark it again with --note TEXT"
        )
    if cell.terms_only:
        warnings.append(f"{mark.peer}: {TERMS_ONLY}")
    warnings += [
        f"{item.page} is a changelog, which is never corrected, so this quote will stand even if the feature goes; "
        "cite the manual if you can"
        for item in mark.evidence
        if item.changelog
    ]
    if mark.verdict == "no" and (pages := excluded.pages_with_hits(state.project.rows[mark.row])):
        warnings.append(f"an exclusion hides hits on {mark.row} in {counted(len(pages), 'page')}, such as {pages[0]}")
    return warnings
