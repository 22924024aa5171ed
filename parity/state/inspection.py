"""The project as it stands, with what is wrong in its stored files."""

from dataclasses import dataclass
from datetime import date

from parity.judge.facts import Facts
from parity.model.findings import Finding
from parity.model.matrix import Baseline
from parity.project.load import Project
from parity.state import coverage, integrity
from parity.state.audit import audit
from parity.state.project import each_peer, project_facts, whole_facts


@dataclass(frozen=True)
class Inspected:
    """`without_text` are the peers whose text is not on disk."""

    facts: Facts
    faults: list[Finding]
    without_text: list[str]


def inspect(project: Project, as_of: date, published: Baseline | None, *, audited: bool) -> Inspected:
    """Loads no model, so the same files give the same answer on any machine."""
    peers, without_text = [], []
    faults: list[Finding] = []
    for state in each_peer(project, use_model=False):
        faults += integrity.faults(state, state.archive.ids if audited else integrity.relied_on(state))
        if audited:
            done = audit(state)
            state.results = done.results
            faults += done.findings
        peers.append(whole_facts(state, coverage.as_recorded(state, published)))
        if state.corpus and state.lacks_text:
            without_text.append(state.id)
    return Inspected(project_facts(project, peers, as_of), faults, without_text)
