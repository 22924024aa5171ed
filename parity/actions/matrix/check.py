"""Runs the witnesses, judges the matrix and reports findings. It changes no file."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from parity.clock import today
from parity.errors import ParityError
from parity.model.base import digest
from parity.model.outcomes import Outcome, witness_states
from parity.model.rows import TABLES_FILE
from parity.project.load import Project
from parity.storage import disk
from parity.witness.background import WitnessOptions, WitnessRun

if TYPE_CHECKING:
    from parity.judge.facts import Facts
    from parity.judge.ratchet import StarChange
    from parity.model.findings import Finding
    from parity.model.matrix import Matrix
    from parity.tables.contradictions import TableCount


@dataclass(frozen=True)
class CheckResult:
    """`notes` are about this machine, so they are for the terminal only."""

    matrix: "Matrix"
    findings: "tuple[Finding, ...]"
    changes: "list[StarChange]"
    notes: list[str]
    tables: "list[TableCount]"

    @property
    def passed(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)

    def report(self) -> dict[str, Any]:
        """matrix.json and the findings. `changes` and `tables` are there only if there are any."""
        extras = {key: value for key, value in (("changes", self.changes), ("tables", self.tables)) if value}
        return msgspec.structs.asdict(self.matrix) | extras | {"findings": self.findings}


def check(
    root: Path,
    *,
    as_of: date | None = None,
    strict: bool = False,
    audit: bool = False,
    base: str = "",
    extra: WitnessOptions = WitnessOptions(),  # noqa: B008 (frozen)
) -> CheckResult:
    outcomes: dict[str, dict[str, Outcome]] = {}
    return disk.read_consistently(
        root, lambda: _check(Project(root), as_of or today(), strict, audit, base, extra, outcomes)
    )


def _check(
    project: Project,
    day: date,
    strict: bool,
    audit: bool,
    base: str,
    extra: WitnessOptions,
    earlier: dict[str, dict[str, Outcome]],
) -> CheckResult:
    """`earlier` keeps the witnesses' outcomes, in case another command saves meanwhile and this must run again."""
    root, key = project.root, digest(project.rows, project.settings)
    with WitnessRun(project, extra, earlier.get(key)) as running:
        # The imports and the judging happen while pytest runs, so they add little to the wait.
        from parity.comparisons import with_comparisons
        from parity.judge import ratchet
        from parity.judge.findings import findings
        from parity.judge.matrix import explain, judge, rejudge
        from parity.project.conflicts import unresolved_results
        from parity.project.facts import inspect
        from parity.site import baseline, log, publish

        published = baseline.in_working_tree(project)
        gate = baseline.under_present_ids(baseline.find(project, base, published), project)
        inspected = inspect(project, day, published, audited=audit, base=base)
        facts, built = with_comparisons(root, inspected.facts), bool(gate) or publish.was_built(project)
        # Judged with the site's witness states, since this run's are nearly always the same.
        expected = baseline.witness_states(published, facts.rows)
        matrix = judge(facts, expected, day)
        outdated = publish.outdated(project, facts, matrix, published, audit=audit) if built else []
        merged = [*unresolved_results(project), *(loss.finding for loss in log.losses(project, base))]
        outcomes = earlier[key] = running.outcomes()
    witnesses = witness_states(outcomes)
    # A failure that only a flag revealed is an error of this run, but `build` would not publish it.
    flagged = {"flaky": extra.repeat > facts.settings.repeat, "vacuous": extra.strawman > facts.settings.strawman}
    publishable = {name: expected[name] if flagged.get(state) else state for name, state in witnesses.items()}
    to_publish = rejudge(matrix, facts, publishable, day)
    if built and publishable != expected:
        outdated = publish.outdated(project, facts, to_publish, published, audit=audit)
    matrix = rejudge(to_publish, facts, witnesses, day)
    explain(matrix)
    found = [*inspected.findings, *merged, *outdated, *findings(facts, matrix, outcomes)]
    found, tables = _with_tables(project, facts, matrix, found)
    if gate:
        found += [loss.finding for loss in ratchet.losses(gate, to_publish, base)]
    if strict:
        found = [msgspec.structs.replace(item, severity="error") for item in found]
    notes = [] if built else ["there is no site yet; parity build writes it"]
    if published and published.version != matrix.version:
        notes.append("another version of parity built the site, so only its claims were compared; next: parity build")
    if inspected.without_text:
        notes.append(f"no text to audit for {', '.join(inspected.without_text)}: their recorded results were used")
    return CheckResult(
        matrix, project.located(found), ratchet.star_changes(gate, matrix) if gate else [], notes, tables
    )


def _with_tables(
    project: Project, facts: "Facts", matrix: "Matrix", found: "list[Finding]"
) -> "tuple[list[Finding], list[TableCount]]":
    """The findings once the followed tables are compared with the matrix, and the count of each table's cells."""
    if not project.file(TABLES_FILE).text:
        return found, []
    from parity.tables import contradictions
    from parity.tables.following import matched_tables

    counts = []
    for held in matched_tables(project):
        if isinstance(held, ParityError):
            found = [*found, contradictions.missing(held)]
        else:
            weighed = contradictions.check_cells(held, matrix)
            found = [
                *contradictions.without_unverified(found, held, facts),
                *contradictions.table_findings(held, weighed, facts),
            ]
            counts.append(contradictions.count(held, weighed))
    return found, counts
