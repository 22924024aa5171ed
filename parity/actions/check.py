"""Judges the project as it stands. Changes none of its files."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import msgspec

from parity.actions.context import today
from parity.actions.witnessing import Strictness, Witnessing
from parity.model.outcomes import WitnessState
from parity.project.load import Project

if TYPE_CHECKING:
    from parity.judge.ratchet import Change
    from parity.model.findings import Finding
    from parity.model.matrix import Matrix


@dataclass(frozen=True)
class Checked:
    """`notes` are about this machine, so they are for the terminal only."""

    matrix: "Matrix"
    findings: "tuple[Finding, ...]"
    changes: "list[Change]"
    notes: list[str]

    @property
    def passed(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)

    def report(self) -> dict[str, Any]:
        """matrix.json and the findings. `changes` is there only if there are any."""
        changes = {"changes": self.changes} if self.changes else {}
        return msgspec.structs.asdict(self.matrix) | changes | {"findings": self.findings}


def check(
    root: Path,
    *,
    as_of: date | None = None,
    strict: bool = False,
    audit: bool = False,
    base: str = "",
    extra: Strictness = Strictness(),  # noqa: B008 (frozen)
) -> Checked:
    project, day = Project(root), as_of or today()
    with Witnessing(project, extra) as witnessing:
        # Imported, loaded and compared while pytest runs, which makes all this nearly free.
        from parity.actions import baseline, publishing
        from parity.actions.gather import gather, located, states
        from parity.judge import ratchet
        from parity.judge.findings import findings
        from parity.judge.matrix import judge

        published = baseline.in_working_tree(project)
        gate = baseline.find(project, base, published)
        gathered = gather(project, day, audit=audit, search=not published)
        facts, built = gathered.facts, bool(gate) or publishing.was_built(project)
        before = {row.id: cast(WitnessState, row.witness) for row in published.rows} if published else {}
        expected = {name: before.get(name, "absent") for name in facts.rows}
        site = publishing.outdated(project, facts, expected, published) if built else []
        matrix = judge(facts, expected, day)
        outcomes = witnessing.outcomes()
    witnesses = states(outcomes)
    if witnesses != expected:
        matrix = judge(facts, witnesses, day)
        # What only a flag brought to light is an error of this run; `build` would not publish it.
        flagged = {"flaky": extra.repeat > facts.settings.repeat, "vacuous": extra.strawman > facts.settings.strawman}
        witnesses = {name: expected[name] if flagged.get(state) else state for name, state in witnesses.items()}
        site = publishing.outdated(project, facts, witnesses, published) if built and witnesses != expected else site
    found = [*gathered.faults, *site, *findings(facts, matrix, outcomes)]
    if gate:
        gated = matrix if witnesses == states(outcomes) else judge(facts, witnesses, day)
        found += [loss.finding for loss in ratchet.losses(gate, gated, base)]
    notes = [] if built else ["there is no site yet; parity build writes it"]
    if published and published.version != matrix.version:
        notes.append("another version of parity built the site, so only its claims were compared; next: parity build")
    if gathered.without_text:
        notes.append(f"no text to audit for {', '.join(gathered.without_text)}: their recorded results were used")
    return Checked(matrix, located(project, found, strict=strict), ratchet.changes(gate, matrix) if gate else [], notes)
