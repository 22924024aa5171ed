"""The cells that need a reviewer, and what the reviewer needs for each."""

from itertools import islice
from pathlib import Path

from msgspec.structs import asdict, replace

from parity.clock import today
from parity.judge.cells import is_edited, why_unsearchable
from parity.judge.rows import is_contested, why_open
from parity.model.base import Value
from parity.model.leads import Lead
from parity.model.matrix import Cell
from parity.project import coverage, saving
from parity.project.load import Project, editing
from parity.project.peer import PeerState
from parity.review import briefs
from parity.review.briefs import CitedQuote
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


class ReviewItem(DueCell, frozen=True):
    """`leads` are best first. `hits` are those on the row's terms that a `no` has yet to answer."""

    cited: tuple[CitedQuote, ...] = ()
    leads: tuple[Lead, ...] = ()
    hits: tuple[Lead, ...] = ()
    suggestions: tuple[Lead, ...] = ()  # Always empty. Release 1.0 printed the key.


class RewordedRow(Value, frozen=True):
    row: str
    peers: tuple[str, ...]


class ReviewQueue:
    """`due` has the cells that block a star first."""

    def __init__(self, root: Path, peer: str = "") -> None:
        self._project = project = Project(root)
        if peer:
            project.peer(peer)
        self._states = {name: PeerState(project, name) for name in project.peer_ids}
        due = []
        for name, row in project.rows.items():
            cells = {other: state.cell(name, today()) for other, state in self._states.items()}
            # Witnesses are not run here: a row that names one is taken to have it.
            could_star = bool(row.witness or row.command) and not is_contested(cells.values())
            claimed = all(cell.verdict == "no" for cell in cells.values())
            for other, cell in cells.items():
                if peer in ("", other) and not cell.is_decided:
                    item = self._due(name, self._states[other], cell, could_star)
                    due.append(((not could_star, not claimed, _URGENCY.index(cell.state), item.prompt), item))
        self.due = [item for _, item in sorted(due, key=lambda pair: pair[0])]

    def _due(self, name: str, state: PeerState, cell: Cell, could_star: bool) -> DueCell:
        row, prompt = self._project.rows[name], state.is_routine(name, today())
        if obstacle := state.lacks_text:
            blocked, step = obstacle.cause, obstacle.next
        else:
            blocked, step = why_unsearchable(row, state.text().snapshot), f"parity search {state.id} --row {name}"
            if cell.cause == "stale-age":
                step = f"parity read {state.id}"
            elif prompt:
                step = f"parity review {state.id} --confirm"
        head = (name, state.id, cell.verdict, cell.state, why_open(cell))
        return DueCell(*head, could_star, row.description, cell.note, blocked, step, cell.cause, prompt)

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
        return tuple(islice(Leads(self._states[item.peer].text(), Query.from_text(text)).by_page(), limit))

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
