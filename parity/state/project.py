"""All that the matrix depends on, from every peer."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from parity.errors import ParityError
from parity.judge.facts import Facts, PeerFacts
from parity.judge.matrix import newest_date
from parity.project.load import Project
from parity.state.comparisons import load_comparison
from parity.state.peer import PeerState


def each_peer(project: Project, only: str = "", *, use_model: bool = True) -> Iterator[PeerState]:
    """One at a time, so that memory grows with the largest peer and not with their number."""
    for name in [only] if only else project.peer_ids:
        state = PeerState(project, name, use_model=use_model)
        yield state
        state.archive.forget_pages()


def whole_facts(state: PeerState, covered: frozenset[str]) -> PeerFacts:
    """With the history and the pages that rows look at, which only the whole matrix needs."""
    return replace(state.facts, matched=covered, history=state.history)


def project_facts(project: Project, peers: list[PeerFacts], as_of: date) -> Facts:
    comparisons = tuple(load_comparison(project.root, item) for item in project.settings.comparisons)
    facts = Facts(project.name, project.settings, project.rows, peers, project.topics, project.accepted, comparisons)
    if as_of < newest_date(facts):
        message = f"{as_of} is before the newest snapshot, of {newest_date(facts)}"
        raise ParityError(message, hint="the date only measures age, and cannot go back: give a later one")
    return facts
