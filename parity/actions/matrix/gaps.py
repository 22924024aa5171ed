"""What is missing: rows that we lack, cells that do not stand, and subjects that no row is about."""

from pathlib import Path

from parity.clock import today
from parity.judge.matrix import judge
from parity.model.base import Value
from parity.model.matrix import Matrix, TopicStatus
from parity.model.outcomes import witness_states
from parity.project import coverage, subjects
from parity.project.facts import each_peer, full_peer_facts, project_facts
from parity.project.load import Project
from parity.project.subjects import Subject, UncoveredPage
from parity.witness.background import WitnessOptions, WitnessRun


class OpenCell(Value, frozen=True):
    row: str
    peer: str
    reason: str


class Gaps(Value, frozen=True):
    gaps: tuple[str, ...]
    unread: tuple[OpenCell, ...]
    stale: tuple[OpenCell, ...]
    unsourced: tuple[OpenCell, ...]
    owed: tuple[TopicStatus, ...]
    uncovered: tuple[UncoveredPage, ...]
    subjects: tuple[Subject, ...]


def gaps(root: Path, extra: WitnessOptions) -> Gaps:
    project = Project(root)
    with WitnessRun(project, extra) as running:
        peers, pages = [], []
        for state in each_peer(project):
            peers.append(full_peer_facts(state, coverage.pages(state, coverage.renewed(state))))
            pages += subjects.summarise_pages(state)
        matrix = judge(project_facts(project, peers, today()), witness_states(running.outcomes()), today())
    uncovered = {(peer, url) for peer, urls in matrix.coverage.uncovered.items() for url in urls}
    by_subject, by_page = subjects.group_by_subject(pages, uncovered, [*project.rows, *project.topics])
    return Gaps(
        tuple(row.id for row in matrix.rows if row.gap),
        _cells(matrix, "unread"),
        _cells(matrix, "stale"),
        _cells(matrix, "unsourced"),
        tuple(topic for topic in matrix.coverage.topics if topic.status == "owed"),
        tuple(by_page),
        tuple(by_subject),
    )


def _cells(matrix: Matrix, state: str) -> tuple[OpenCell, ...]:
    return tuple(
        OpenCell(row.id, peer, cell.reason)
        for row in matrix.rows
        for peer, cell in row.cells.items()
        if cell.state == state
    )
