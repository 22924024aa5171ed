"""Writes the site."""

from dataclasses import replace as replace_fields
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from parity.clock import today
from parity.comparisons import with_comparisons
from parity.errors import ParityError
from parity.judge import ratchet
from parity.judge.facts import Facts
from parity.judge.findings import findings
from parity.judge.matrix import explain, judge, newest_date, rejudge, seal
from parity.model.base import Value
from parity.model.findings import Finding
from parity.model.matrix import Baseline, Matrix, Summary
from parity.model.outcomes import witness_states
from parity.model.rows import ACCEPTED_FILE, Acceptance
from parity.project import coverage, integrity, jekyll, saving
from parity.project.conflicts import resolve_conflicts
from parity.project.facts import each_peer, full_peer_facts, project_facts
from parity.project.load import Project, editing
from parity.project.lost_reads import lost_reads
from parity.project.toml.edit import TomlEditor, as_saved
from parity.site import baseline, log, publish
from parity.storage import disk
from parity.witness.background import WitnessOptions, WitnessRun


class BuildResult(Value, frozen=True):
    """If `built` is false, `findings` say why and the site was not written. `settled` had merge conflicts."""

    built: bool
    site: str
    as_of: date
    seal: str
    summary: Summary
    changes: list[ratchet.StarChange]
    findings: tuple[Finding, ...] = ()
    written: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    accepted: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    settled: tuple[str, ...] = ()


def build(
    root: Path,
    *,
    as_of: date | None = None,
    accept: str | None = None,
    base: str = "",
    extra: WitnessOptions = WitnessOptions(),  # noqa: B008 (frozen)
) -> BuildResult:
    if accept is not None and not accept.strip():
        raise ParityError("--accept needs a reason, which the site will publish", hint="parity build --accept 'why'")
    day = as_of or today()
    settled = resolve_conflicts(root)
    with editing(root) as project, WitnessRun(project, extra) as running:
        published = baseline.in_working_tree(project)
        gate = baseline.under_present_ids(baseline.find(project, base, published), project)
        if gate and day < gate.as_of:
            raise ParityError(
                f"{day} is before the site's own date, {gate.as_of}",
                hint=f"give a later date; if that one is a mistake, git restore {project.settings.site}",
            )
        facts, faults, files = _renewed(project, day)
        faults += lost_reads(project, base).values()
        outcomes = running.outcomes()
        witnesses = witness_states(outcomes)
        matrix = judge(facts, witnesses, day)
        explain(matrix)
        errors = [item for item in findings(facts, matrix, outcomes) if item.severity == "error"]
        forged = faults or any(not item.rule.startswith("witness-") for item in errors)
        losses = [*(ratchet.losses(gate, matrix, base) if gate else ()), *log.losses(project, base)]
        changes = ratchet.star_changes(gate, matrix) if gate and not forged else []
        report = BuildResult(False, project.settings.site, day, matrix.seal, matrix.summary, changes)
        if forged or (losses and not accept):
            return replace(report, findings=project.located([*faults, *errors, *(loss.finding for loss in losses)]))
        _require_results(matrix)
        accepted = [Acceptance(loss.name, (accept or "").strip(), day) for loss in losses]
        facts = replace_fields(facts, accepted=(*facts.accepted, *accepted))
        matrix, publication = _publication(project, facts, rejudge(matrix, facts, witnesses, day), published)
        publish.refuse_foreign(project, publication, published)
        disk.write_all(
            files | _accepted_file(project, accepted) | publication.changed | dict.fromkeys(publication.orphans)
        )
    warnings = [f"{item.message}\n  The site says so, and parity check fails until it is fixed." for item in errors]
    if matrix.as_of > today():
        warnings.append(f"the site is dated in the future, and builds before {day} will be refused")
    if accept and not losses:
        warnings.append("there was no loss to accept")
    return replace(
        report,
        built=True,
        as_of=matrix.as_of,
        seal=matrix.seal,
        written=tuple(path.relative_to(root).as_posix() for path in publication.changed),
        removed=tuple(path.relative_to(root).as_posix() for path in publication.orphans),
        accepted=tuple(item.loss for item in accepted),
        settled=tuple(settled),
        warnings=(*warnings, *publish.advice(project, facts), *jekyll.notes(root)),
    )


def _renewed(project: Project, day: date) -> tuple[Facts, list[Finding], dict[Path, str]]:
    """The facts once every peer's records are up to date, the faults in its stored files, and the files to write."""
    peers = []
    faults: list[Finding] = []
    files: dict[Path, str] = {}
    for before in each_peer(project):
        faults += integrity.faults(before, integrity.relied_on(before))
        saved = saving.with_coverage(before)
        files |= saved.files
        peers.append(full_peer_facts(saved.state, coverage.pages(saved.state, saved.matches)))
    return with_comparisons(project.root, project_facts(project, peers, day)), faults, files


def _require_results(matrix: Matrix) -> None:
    """A machine that has the text would judge such a cell otherwise, and so build another site."""
    for row in matrix.rows:
        for peer in matrix.peers:
            if peer.snapshot and row.cells[peer.id].cause == "stale-unverified":
                message = f"{row.id} at {peer.id} must be verified against text that is not on disk"
                raise ParityError(message, hint=f"parity read {peer.id}")


def _accepted_file(project: Project, accepted: list[Acceptance]) -> dict[Path, str]:
    if not accepted:
        return {}
    editor = TomlEditor(project.file(ACCEPTED_FILE))
    for item in accepted:
        editor.append("accepted", item)
    return {project.root / ACCEPTED_FILE: as_saved(editor.result())}


def _publication(
    project: Project, facts: Facts, matrix: Matrix, published: Baseline | None
) -> tuple[Matrix, publish.SiteChanges]:
    """Keeps the site's date if nothing but the date would change."""
    if published and newest_date(facts) <= published.as_of < matrix.as_of:
        kept = replace(matrix, as_of=published.as_of, seal=seal(facts, matrix.witnesses, published.as_of))
        publication = publish.plan(project, kept)
        if project.root / project.settings.site / baseline.MATRIX_FILE not in publication.changed:
            return kept, publication
    return matrix, publish.plan(project, matrix)
