"""What needs review because of the reads since a commit. It runs no witness and changes no file."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from parity.clock import today
from parity.drafts.store import DraftStore
from parity.judge import ratchet
from parity.judge.matrix import judge
from parity.judge.ratchet import StarChange
from parity.judge.rows import why_open
from parity.model.base import Value
from parity.model.drafts import Draft
from parity.model.leads import Lead
from parity.model.matrix import Baseline, Cell, Matrix
from parity.model.peers import Clearing
from parity.model.results import Notice
from parity.project import coverage, subjects
from parity.project.facts import each_peer, full_peer_facts, project_facts
from parity.project.load import Project
from parity.project.peer import PeerState
from parity.review import briefs
from parity.site import baseline, news
from parity.site.baseline import under_present_ids

_LEADS = 3


class DigestCell(Value, frozen=True):
    """A cell that needs a reviewer. `was` and `now` are the cited sentence, if that changed."""

    row: str
    peer: str
    verdict: str
    reason: str
    cost_a_star: bool
    was: str
    now: str
    leads: tuple[Lead, ...]


class DigestDraft(Value, frozen=True):
    """A draft that would change a cell, whose verdict `was` another."""

    row: str
    peer: str
    was: str
    draft: Draft


class ClearedAlarm(Value, frozen=True):
    row: str
    peer: str
    by: str
    note: str


class NewSubject(Value, frozen=True):
    title: str
    peers: tuple[str, ...]
    page: str


class Digest(Value, frozen=True):
    """What is new since a commit. `waiting` counts the cells that needed a reviewer even then.

    With `quiet`, the reads since are not worth a commit.
    """

    cells: tuple[DigestCell, ...]
    changes: tuple[StarChange, ...]
    subjects: tuple[NewSubject, ...]
    waiting: int
    incomplete: tuple[str, ...]
    not_read: tuple[str, ...]
    drafts: tuple[DigestDraft, ...]
    cleared: tuple[ClearedAlarm, ...]
    quiet: bool = False


class _EarlierCell(Value, frozen=True):
    state: str
    cause: str = ""
    unanswered: int = 0
    notices: tuple[Notice, ...] = ()
    cleared: tuple[Clearing, ...] = ()
    news: str = ""


class _EarlierRow(Value, frozen=True):
    id: str
    cells: dict[str, _EarlierCell]


class _EarlierMatrix(Value, frozen=True):
    rows: tuple[_EarlierRow, ...] = ()


def digest(root: Path, base: str) -> Digest:
    project = Project(root)
    before = under_present_ids(baseline.find(project, base, None), project)
    site = msgspec.json.decode(baseline.text_at(project, base) or "{}", type=_EarlierMatrix)
    were = {(row.id, peer): cell for row in site.rows for peer, cell in row.cells.items()}
    peers, pages, cells, waiting = [], [], [], 0
    drafts: list[DigestDraft] = []
    cleared: list[ClearedAlarm] = []
    for state in each_peer(project):
        store = DraftStore(state)
        peers.append(full_peer_facts(state, coverage.pages(state, coverage.renewed(state))))
        pages += subjects.summarise_pages(state)
        for row in project.rows:
            cell, was, draft = state.cell(row, today()), were.get((row, state.id)), store.draft(row)
            new_clearings = (item for item in cell.cleared if not was or item not in was.cleared)
            cleared += [ClearedAlarm(row, state.id, item.by, item.note) for item in new_clearings]
            if draft and draft.would_change(cell.verdict):
                drafts.append(DigestDraft(row, state.id, cell.verdict, draft))
                continue
            if cell.is_decided or not (cell.news or cell.state in ("stale", "standing")):
                continue
            if _is_new(cell, was):
                cells.append(_digest_cell(state, row, cell, before))
            else:
                waiting += 1
    witnesses = baseline.witness_states(under_present_ids(baseline.in_working_tree(project), project), project.rows)
    matrix = judge(project_facts(project, peers, today()), witnesses, today())
    known = {peer.id: peer.snapshot for peer in before.peers} if before else {}
    not_read = tuple(peer.id for peer in matrix.peers if peer.sources and peer.snapshot == known.get(peer.id, ""))
    changes = ratchet.star_changes(before, matrix) if before else []
    new_subjects = tuple(_new_subjects(matrix, pages, not_read))
    return Digest(
        tuple(sorted(cells, key=lambda cell: (not cell.cost_a_star, not (cell.leads or cell.was)))),
        tuple(changes),
        new_subjects,
        waiting,
        tuple(peer.id for peer in matrix.peers if peer.snapshot and not peer.complete),
        not_read,
        tuple(sorted(drafts, key=lambda item: (item.was == "unread", not item.draft.quote))),
        tuple(cleared),
        quiet=not (cells or changes or new_subjects or cleared) and news.is_unchanged(project, base, matrix),
    )


def _is_new(cell: Cell, was: _EarlierCell | None) -> bool:
    if not was or (cell.state, cell.cause, bool(cell.news)) != (was.state, was.cause, bool(was.news)):
        return True
    return cell.unanswered > was.unanswered or not set(cell.notices) <= set(was.notices)


def _digest_cell(state: PeerState, row: str, cell: Cell, before: Baseline | None) -> DigestCell:
    cited = () if state.lacks_text else briefs.cited(state, row)
    leads = () if state.lacks_text else briefs.leads(state, row, cell, cited)
    was, now = next(((item.was, item.now) for item in cited if item.was != item.now), ("", ""))
    had_star = bool(before and any(old.star for old in before.rows if old.id == row))
    best = tuple(lead for lead in leads if lead.text != now)[:_LEADS]
    return DigestCell(row, state.id, cell.verdict, why_open(cell), had_star, was, now, best)


def _new_subjects(matrix: Matrix, pages: list[subjects.PageSummary], not_read: tuple[str, ...]) -> Iterator[NewSubject]:
    uncovered = {(peer, url) for peer, urls in matrix.coverage.uncovered.items() for url in urls}
    added = {(page.peer, page.url) for page in pages if page.new and page.peer not in not_read}
    for subject in subjects.group_by_subject(pages, uncovered & added, ())[0]:
        yield NewSubject(subject.title, subject.peers, subject.pages[0])
