"""Loads all that the matrix depends on."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from msgspec.structs import replace

from parity.actions import integrity
from parity.actions.dossier import Dossier
from parity.errors import ParityError
from parity.judge.facts import Facts
from parity.judge.matrix import newest_date
from parity.model.findings import Finding
from parity.model.outcomes import Outcome, WitnessState
from parity.project.load import Project


@dataclass(frozen=True)
class Gathered:
    """`faults` are the findings about stored files; `without_text`, the peers whose text is not on disk."""

    facts: Facts
    dossiers: list[Dossier]
    faults: list[Finding]
    without_text: list[str]


def gather(project: Project, as_of: date, *, audit: bool = False, search: bool = True) -> Gathered:
    peers, dossiers, without_text = [], [], []
    faults: list[Finding] = []
    for name in project.peer_ids:
        dossier = Dossier(project, name, audit=audit, search=search)
        peers.append(dossier.whole_facts())
        dossiers.append(dossier)
        faults += integrity.faults(dossier, audit=audit)
        without_text += [name] * bool(dossier.corpus and not dossier.corpus.present)
        dossier.library.forget_pages()
    comparisons = []
    if project.settings.comparisons:
        from parity.actions.compare import compare

        comparisons = [compare(project.root, item) for item in project.settings.comparisons]
    facts = Facts(
        project.name, project.settings, project.rows, peers, project.topics, project.accepted, tuple(comparisons)
    )
    if as_of < newest_date(facts):
        message = f"{as_of} is before the newest snapshot, of {newest_date(facts)}"
        raise ParityError(message, hint="the date only measures age, and cannot go back: give a later one")
    return Gathered(facts, dossiers, faults, without_text)


def states(outcomes: Mapping[str, Outcome]) -> dict[str, WitnessState]:
    return {name: outcome.state for name, outcome in outcomes.items()}


def located(project: Project, findings: list[Finding], *, strict: bool = False) -> tuple[Finding, ...]:
    """With their line numbers, errors first."""
    placed = (replace(item, line=project.line(item.file, item.key)) if item.key else item for item in findings)
    graded = (replace(item, severity="error") if strict else item for item in placed)
    return tuple(sorted(graded, key=lambda item: (item.severity != "error", item.file, item.line)))
