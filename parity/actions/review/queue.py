"""The cells that need a reviewer, and what the reviewer needs for each."""

import dataclasses
from collections import Counter
from enum import IntEnum
from itertools import islice
from pathlib import Path

from msgspec.structs import asdict, replace

from parity.clock import today
from parity.drafts.store import DraftStore
from parity.judge.cells import is_edited, why_unsearchable
from parity.judge.rows import is_contested, why_open
from parity.model.base import Value
from parity.model.drafts import Draft
from parity.model.leads import Lead
from parity.model.matrix import Cell
from parity.model.peers import Clearing, is_model
from parity.project import coverage, saving
from parity.project.load import Project, editing
from parity.project.peer import PeerState
from parity.review import briefs
from parity.review.briefs import CitedQuote
from parity.review.requests import MarkRequest
from parity.search.leads import Leads
from parity.search.query import Query
from parity.storage import disk

_URGENCY = ("stale", "standing", "unsourced", "unread")
_PASSAGES_AROUND = 2


class DueCell(Value, frozen=True):
    """`blocked` says why it cannot be marked `no` yet. `prompt` is true if a routine confirmation is enough."""

    row: str
    peer: str
    verdict: str
    state: str
    reason: str
    blocks_star: bool
    description: str
    note: str
    blocked: str
    next: str
    cause: str
    prompt: bool
    draft: Draft | None
    basis: str
    by: str
    cleared: tuple[Clearing, ...]
    awaits_person: bool
    tried: str
    qualifier: str
    value: str


class ReviewItem(DueCell, frozen=True):
    """`leads` are best first. `hits` are those on the row's terms that a `no` has yet to answer."""

    cited: tuple[CitedQuote, ...] = ()
    leads: tuple[Lead, ...] = ()
    hits: tuple[Lead, ...] = ()
    suggestions: tuple[Lead, ...] = ()  # Always empty. Release 1.0 printed the key.


class RewordedRow(Value, frozen=True):
    row: str
    peers: tuple[str, ...]


class BlockedPeer(Value, frozen=True):
    """`cells` counts the waiting cells that nobody can review until the peer is read."""

    peer: str
    cells: int
    reason: str
    next: str


class _Kind(IntEnum):
    """Why a cell is in the queue, in the queue's order."""

    DRAFT_OF_A_CHANGE = 1
    NEWS = 2
    OTHER_DRAFT = 3
    UPKEEP = 4
    NEVER_HAD_EVIDENCE = 5


def _kind(cell: Cell, draft: Draft | None) -> _Kind:
    is_reopened = cell.cause in ("stale-no", "stale-quote") and not cell.prompt
    is_news = is_reopened or cell.news or cell.notices or cell.awaits_person
    # A new table has many first verdicts, and many a yes that the docs do not mention. Those must not bury an alarm.
    if draft and draft.would_change(cell.verdict) and (is_news or (draft.quote and cell.verdict != "unread")):
        return _Kind.DRAFT_OF_A_CHANGE
    if is_news:
        return _Kind.NEWS
    if draft:
        return _Kind.OTHER_DRAFT
    return _Kind.NEVER_HAD_EVIDENCE if cell.verdict == "unread" or cell.cause == "unsourced-cell" else _Kind.UPKEEP


class ReviewQueue:
    """`due` has drafts and news first, which is all that it has with `changed`. Within a kind, stars come first."""

    def __init__(self, root: Path, peer: str = "", *, changed: bool = False) -> None:
        self._project = project = Project(root)
        if peer:
            project.peer(peer)
        self._states = {name: PeerState(project, name) for name in project.peer_ids}
        self._drafts = {name: DraftStore(state) for name, state in self._states.items() if peer in ("", name)}
        due = []
        for name, row in project.rows.items():
            cells = {other: state.cell(name, today()) for other, state in self._states.items()}
            # Witnesses are not run here: a row that names one is taken to have it.
            could_star = bool(row.witness or row.command) and not is_contested(cells.values())
            claimed = all(cell.verdict == "no" for cell in cells.values())
            for other, drafts in self._drafts.items():
                cell, draft = cells[other], drafts.draft(name)
                kind = _kind(cell, draft)
                if (draft or self._is_open(cell, could_star)) and not (changed and kind >= _Kind.UPKEEP):
                    item = self._due(name, self._states[other], cell, could_star, draft)
                    order = (not self.has_text(item), kind, not could_star, not claimed, _URGENCY.index(cell.state))
                    due.append(((*order, item.prompt), item))
        self.due = [item for _, item in sorted(due, key=lambda pair: pair[0])]

    def _is_open(self, cell: Cell, could_star: bool) -> bool:
        """A `no` that only `draft` recorded needs a person only where it could make a star."""
        needs_person = could_star or self._project.settings.require_person
        return not replace(cell, unconfirmed=cell.unconfirmed and needs_person).is_decided

    @property
    def blocked(self) -> list[BlockedPeer]:
        counts = Counter((item.peer, item.blocked, item.next) for item in self.due if not self.has_text(item))
        return [BlockedPeer(peer, cells, reason, step) for (peer, reason, step), cells in counts.items()]

    def acceptance(self, item: DueCell, by: str) -> MarkRequest | None:
        """The mark by which a person who has read the cell's draft makes it their own."""
        request = self._drafts[item.peer].acceptance(item.row)
        return dataclasses.replace(request, by=by, drafted=is_model(by)) if request else None

    def _due(self, name: str, state: PeerState, cell: Cell, could_star: bool, draft: Draft | None) -> DueCell:
        row, prompt = self._project.rows[name], state.is_routine(name, today()) and not draft
        if obstacle := state.lacks_text:
            blocked, step = obstacle.cause, obstacle.next
        else:
            blocked, step = why_unsearchable(row, state.text().snapshot), f"parity search {state.id} --row {name}"
            if cell.cause == "stale-age":
                step = f"parity read {state.id}"
            elif prompt:
                step = f"parity review {state.id} --confirm"
            elif cell.cause == "stale-trial":
                step = f"parity mark {name} {state.id} {cell.verdict} --tried TEXT"
            elif draft:
                step = f"parity review {state.id} --changed"
        reason = why_open(cell) or "it raised no alarm, but a model has a draft"
        same = ("verdict", "state", "note", "cause", "basis", "by", "cleared", "tried", "qualifier", "value")
        return DueCell(
            row=name,
            peer=state.id,
            reason=reason,
            blocks_star=could_star,
            description=row.description,
            blocked=blocked,
            next=step,
            prompt=prompt,
            draft=draft,
            awaits_person=cell.awaits_person,
            **{field: getattr(cell, field) for field in same},
        )

    def has_text(self, item: DueCell) -> bool:
        return not self._states[item.peer].lacks_text

    def brief(self, item: DueCell) -> ReviewItem:
        state = self._states[item.peer]
        if state.lacks_text:
            return ReviewItem(**asdict(item))
        cited = briefs.cited(state, item.row)
        leads = briefs.leads(state, item.row, state.cell(item.row, today()), cited)
        hits = tuple(self.unseen_hits(item)) if item.verdict == "no" else ()
        return ReviewItem(**asdict(item), cited=cited, leads=leads, hits=hits)

    def unseen_hits(self, item: DueCell) -> list[Lead]:
        """The hits that a `no` would have to answer, whatever the verdict is now."""
        return briefs.unseen_hits(self._states[item.peer], item.row)

    def has_close_leads(self, item: DueCell) -> bool:
        return briefs.has_close_leads(self._states[item.peer], item.row)

    def hits_seen(self, item: DueCell) -> int:
        reading = self._states[item.peer].peer.readings.get(item.row)
        return reading.shown or len(reading.seen) if reading else 0

    def search(self, item: DueCell, text: str, limit: int) -> tuple[Lead, ...]:
        return tuple(islice(Leads(self._states[item.peer].text(), Query.from_text(text)).spread(), limit))

    def context(self, lead: Lead) -> list[str]:
        """The passage that a lead is in, with those around it."""
        page = self._states[lead.peer].text().page(lead.page)
        passages = page.passages if page else []
        at = next(
            (at for at, item in enumerate(passages) if item.heading == lead.heading and lead.text in item.text), 0
        )
        return [item.text for item in passages[max(0, at - _PASSAGES_AROUND) : at + _PASSAGES_AROUND + 1]]


def reworded(root: Path, name: str, peer: str = "") -> RewordedRow:
    """Records that a row's new description asks the same question. Review dates and reviewers stay."""
    with editing(root) as project:
        row, peers = project.row(name), []
        files: dict[Path, str] = {}
        for other in [peer] if peer else project.peer_ids:
            state = PeerState(project, other)
            reading = state.peer.readings.get(name)
            result = state.results.get(name)
            if not reading or reading.verdict == "unread" or is_edited(reading):
                continue
            if reading.intact and reading.question != row.question:
                files |= saving.with_readings(state, {name: replace(reading, question=row.question).signed()}).files
            elif not reading.intact and state.corpus and result and result.question != row.question:
                # Typed by hand, so its result holds the question.
                state.results[name] = state.log.reworded(name, result, state.corpus)
                files |= saving.records(state, coverage.recorded(state))
            else:
                continue
            peers.append(other)
        disk.write_all(files)
    return RewordedRow(name, tuple(peers))
