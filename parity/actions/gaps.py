"""What is missing: rows that we lack, cells that are not settled, and pages that no row looks at."""

import re
from collections import defaultdict
from pathlib import Path

from parity.clock import today
from parity.evidence.moves import pair_pages
from parity.judge.matrix import judge
from parity.model.addresses import folder_of, page_key
from parity.model.base import Value
from parity.model.matrix import Matrix, TopicStatus
from parity.model.outcomes import witness_states
from parity.project.load import Project
from parity.state import coverage
from parity.state.peer import PeerState
from parity.state.project import each_peer, project_facts, whole_facts
from parity.text.links import parse_index
from parity.witness.background import Strictness, WitnessRun

_GENERIC = (
    "overview",
    "introduction",
    "intro",
    "readme",
    "reference",
    "quickstart",
    "getting-started",
    "docs",
    "guide",
)


class Unsettled(Value, frozen=True):
    row: str
    peer: str
    reason: str


class Uncovered(Value, frozen=True):
    """`shared` are the other peers that have a page of the same name."""

    peer: str
    page: str
    section: str
    new: bool
    shared: tuple[str, ...]


class Gaps(Value, frozen=True):
    gaps: tuple[str, ...]
    unread: tuple[Unsettled, ...]
    stale: tuple[Unsettled, ...]
    unsourced: tuple[Unsettled, ...]
    owed: tuple[TopicStatus, ...]
    uncovered: tuple[Uncovered, ...]


def gaps(root: Path, extra: Strictness) -> Gaps:
    project = Project(root)
    with WitnessRun(project, extra) as running:
        states, peers = [], []
        for state in each_peer(project):
            states.append(state)
            peers.append(whole_facts(state, coverage.renewed(state)))
        matrix = judge(project_facts(project, peers, today()), witness_states(running.outcomes()), today())
    holders = defaultdict(list)
    for peer in peers:
        for subject in set(map(_subject, peer.snapshot.pages if peer.snapshot else ())):
            holders[subject].append(peer.id)
    uncovered = []
    for state in states:
        sections, added = _sections(state), _added(state)
        for url in matrix.coverage.uncovered[state.id]:
            shared = tuple(peer for peer in holders[_subject(url)] if peer != state.id and _subject(url))
            uncovered.append(Uncovered(state.id, url, sections.get(url) or folder_of(url), url in added, shared))
    return Gaps(
        tuple(row.id for row in matrix.rows if row.gap),
        _cells(matrix, "unread"),
        _cells(matrix, "stale"),
        _cells(matrix, "unsourced"),
        tuple(topic for topic in matrix.coverage.topics if topic.status == "owed"),
        tuple(sorted(uncovered, key=lambda page: (not (page.shared or page.new), -len(page.shared) - page.new))),
    )


def _cells(matrix: Matrix, state: str) -> tuple[Unsettled, ...]:
    return tuple(
        Unsettled(row.id, peer, cell.reason)
        for row in matrix.rows
        for peer, cell in row.cells.items()
        if cell.state == state
    )


def _subject(url: str) -> str:
    """A page's name without plural or hyphens. An overview takes its folder's."""
    names = [name for name in page_key(url).lower().split("/")[1:][-2:] if name not in _GENERIC]
    return re.sub(r"s?(?:[-_ ]|$)", "", names[-1]) if names else ""


def _sections(state: PeerState) -> dict[str, str]:
    manifest = state.corpus.snapshot.manifest if state.corpus else None
    sections: dict[str, str] = {}
    for entry in (*manifest.sources, *manifest.entries) if manifest else ():
        if entry.text and entry.text.kind == "index" and (text := state.store.text(entry.text)) and text[0] != "<":
            sections |= {link.url: link.section for link in parse_index(text, entry.address).links}
    return sections


def _added(state: PeerState) -> set[str]:
    latest = [state.archive.corpus(name).snapshot for name in state.archive.ids[-2:]]
    return set(pair_pages(*latest).added) if len(latest) == 2 else set()
