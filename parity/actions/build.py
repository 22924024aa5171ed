"""Writes the site."""

from dataclasses import replace as replace_fields
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from parity import disk
from parity.actions import baseline, publishing
from parity.actions.context import editing, git, today
from parity.actions.dossier import Dossier
from parity.actions.gather import Gathered, gather, located, states
from parity.actions.saving import with_readings
from parity.actions.witnessing import Strictness, Witnessing
from parity.errors import ParityError
from parity.judge import ratchet
from parity.judge.facts import Facts
from parity.judge.findings import findings
from parity.judge.matrix import judge, newest_date, seal
from parity.model.base import Value
from parity.model.findings import Finding
from parity.model.matrix import Baseline, Matrix, Summary
from parity.model.outcomes import WitnessState
from parity.model.rows import ACCEPTED_FILE, Acceptance
from parity.project.edit import Editor, as_saved
from parity.project.load import Project


class Built(Value, frozen=True):
    """If `built` is false, `findings` say why and nothing was written."""

    built: bool
    site: str
    as_of: date
    seal: str
    summary: Summary
    changes: list[ratchet.Change]
    findings: tuple[Finding, ...] = ()
    written: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    accepted: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def build(
    root: Path,
    *,
    as_of: date | None = None,
    accept: str | None = None,
    base: str = "",
    extra: Strictness = Strictness(),  # noqa: B008 (frozen)
) -> Built:
    if accept is not None and not accept.strip():
        raise ParityError("--accept needs a reason, which the site will publish", hint="parity build --accept 'why'")
    day = as_of or today()
    with editing(root) as project, Witnessing(project, extra) as witnessing:
        published = baseline.in_working_tree(project)
        gate = baseline.find(project, base, published)
        if gate and day < gate.as_of:
            raise ParityError(
                f"{day} is before the site's own date, {gate.as_of}",
                hint=f"give a later date; if that one is a mistake, git restore {project.settings.site}",
            )
        gathered = gather(project, day)
        outcomes = witnessing.outcomes()
        facts, witnesses = gathered.facts, states(outcomes)
        matrix = judge(facts, witnesses, day)
        errors = [item for item in findings(facts, matrix, outcomes) if item.severity == "error"]
        forged = [*gathered.faults, *(item for item in errors if not item.rule.startswith("witness-"))]
        losses = ratchet.losses(gate, matrix, base) if gate else []
        report = Built(
            False,
            project.settings.site,
            day,
            matrix.seal,
            matrix.summary,
            ratchet.changes(gate, matrix) if gate else [],
        )
        if forged or (losses and not accept):
            return replace(
                report, findings=located(project, [*gathered.faults, *errors, *(loss.finding for loss in losses)])
            )
        _require_results(matrix)
        accepted = [Acceptance(loss.name, (accept or "").strip(), day) for loss in losses]
        facts, files = _inputs(project, gathered, accepted)
        matrix, publication = _publication(project, facts, witnesses, day, published)
        publishing.refuse_foreign(project, publication, published)
        disk.write_all(files | publication.changed)
        for path in publication.orphans:
            path.unlink()
    warnings = [f"{item.message}\n  The site says so, and parity check fails until it is mended." for item in errors]
    warnings += [f"the site is dated in the future, and builds before {day} will be refused"] * (matrix.as_of > today())
    warnings += ["there was no loss to accept"] * bool(accept and not losses)
    return replace(
        report,
        built=True,
        as_of=matrix.as_of,
        seal=matrix.seal,
        written=tuple(path.relative_to(root).as_posix() for path in publication.changed),
        removed=tuple(path.relative_to(root).as_posix() for path in publication.orphans),
        accepted=tuple(item.loss for item in accepted),
        warnings=(*warnings, *_folder_warnings(project), *_tracked_text(project, facts)),
    )


def _require_results(matrix: Matrix) -> None:
    """A machine that has the text would judge such a cell otherwise, and so build another site."""
    for row in matrix.rows:
        for peer in matrix.peers:
            if peer.snapshot and row.cells[peer.id].cause == "stale-unverified":
                message = f"{row.id} at {peer.id} must be held against text that is not on disk"
                raise ParityError(message, hint=f"parity read {peer.id}")


def _inputs(project: Project, gathered: Gathered, accepted: list[Acceptance]) -> tuple[Facts, dict[Path, str]]:
    """The changes that a build makes to its own inputs, and the facts as they will then be."""
    files: dict[Path, str] = {}
    peers = []
    for dossier, facts in zip(gathered.dossiers, gathered.facts.peers, strict=True):
        # Sentences that were stored before commit_text was turned off.
        bare = {
            name: replace(reading, evidence=tuple(replace(item, sentences=()) for item in reading.evidence))
            for name, reading in dossier.peer.readings.items()
            if not dossier.commit_text and any(item.sentences for item in reading.evidence)
        }
        if bare:
            files |= with_readings(project, dossier.id, bare)
            dossier = Dossier(project, dossier.id, peer=replace(dossier.peer, readings=dossier.peer.readings | bare))
        peers.append(dossier.whole_facts() if bare else facts)
        files |= dossier.records(with_matches=True)
    if accepted:
        editor = Editor(project.file(ACCEPTED_FILE))
        for item in accepted:
            editor.append("accepted", item)
        files[project.root / ACCEPTED_FILE] = as_saved(editor.result())
    return replace_fields(gathered.facts, peers=peers, accepted=(*project.accepted, *accepted)), files


def _publication(
    project: Project, facts: Facts, witnesses: dict[str, WitnessState], day: date, published: Baseline | None
) -> tuple[Matrix, publishing.Publication]:
    """Keeps the site's date if nothing but the date would change."""
    matrix = judge(facts, witnesses, day)
    if published and newest_date(facts) <= published.as_of < day:
        kept = replace(matrix, as_of=published.as_of, seal=seal(facts, witnesses, published.as_of))
        publication = publishing.plan(project, kept)
        if project.root / project.settings.site / baseline.MATRIX_FILE not in publication.changed:
            return kept, publication
    return matrix, publishing.plan(project, matrix)


def _folder_warnings(project: Project) -> list[str]:
    site, warnings = project.settings.site, []
    elsewhere = 'give it another folder in the settings, such as site = "docs/parity"'
    if git(project.root, "check-ignore", "--", f"{site}/{baseline.MATRIX_FILE}"):
        warnings.append(f"git ignores {site}/, so it will not be committed; change the .gitignore rule, or {elsewhere}")
    mkdocs = next((path for name in ("mkdocs.yml", "mkdocs.yaml") if (path := project.root / name).is_file()), None)
    if mkdocs and Path(site) == Path("site") and b"site_dir" not in mkdocs.read_bytes():
        warnings.append(f"MkDocs also writes to site/, and empties it first; {elsewhere}")
    elif mkdocs and b"index.html" not in mkdocs.read_bytes() and Path(site).parts[0] == "docs":
        page = Path(*Path(site).parts[1:], "index.html").as_posix()
        warnings.append(
            f"mkdocs build --strict rejects index.html beside index.md; add to {mkdocs.name}: exclude_docs: /{page}"
        )
    return warnings


def _tracked_text(project: Project, facts: Facts) -> list[str]:
    globs = (f"snapshots/{peer.id}/*/pages/*" for peer in facts.peers if not peer.commit_text)
    tracked = (glob for glob in globs if git(project.root, "ls-files", "--", glob))
    return [f"commit_text is off, but git still tracks text; next: git rm -r --cached '{glob}'" for glob in tracked]
