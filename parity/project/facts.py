"""Collects the judge's inputs from the project and all of its peers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from parity.errors import ParityError
from parity.judge.facts import Facts, PeerFacts
from parity.judge.matrix import newest_date
from parity.model.findings import Finding
from parity.model.matrix import Baseline
from parity.project import coverage, integrity
from parity.project.load import Project
from parity.project.lost_reads import lost_reads
from parity.project.peer import PeerState


def each_peer(project: Project, only: str = "", *, use_model: bool = True) -> Iterator[PeerState]:
    """Yields the peers, and frees each one's pages afterwards, so that only one peer's text is in memory."""
    for name in [only] if only else project.peer_ids:
        state = PeerState(project, name, use_model=use_model)
        yield state
        state.archive.forget_pages()


def full_peer_facts(state: PeerState, covered: frozenset[str]) -> PeerFacts:
    """Adds the history and the covered pages, which a whole matrix needs and a single cell does not."""
    return replace(state.facts, matched=covered, history=state.history)


def project_facts(project: Project, peers: list[PeerFacts], as_of: date) -> Facts:
    facts = Facts(project.name, project.settings, project.rows, peers, project.topics, project.accepted)
    if as_of < newest_date(facts):
        message = f"{as_of} is before the newest snapshot, of {newest_date(facts)}"
        raise ParityError(message, hint="give a later date: it only measures age, and cannot select an older snapshot")
    return facts


@dataclass(frozen=True)
class Inspection:
    """The judge's inputs, the findings about stored files, and the peers whose text is not on disk."""

    facts: Facts
    findings: list[Finding]
    without_text: list[str]


def inspect(project: Project, as_of: date, published: Baseline | None, *, audited: bool, base: str = "") -> Inspection:
    """Collects and checks the inputs without word vectors, so the same files give the same answer on any machine."""
    peers, without_text = [], []
    lost = lost_reads(project, base)
    faults = list(lost.values())
    for state in each_peer(project, use_model=False):
        faults += integrity.faults(state, state.archive.ids if audited else integrity.relied_on(state))
        if audited:
            faults += integrity.audit(state)
        if state.id in lost:
            state.results = {}  # They are about older text, so no cell may stand on them.
        peers.append(full_peer_facts(state, coverage.pages_without_model(state, published)))
        if state.corpus and state.lacks_text:
            without_text.append(state.id)
    return Inspection(project_facts(project, peers, as_of), faults, without_text)
