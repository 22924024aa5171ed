"""Starts to follow a table, or takes in its changes. The table's own file is never written."""

from collections.abc import Iterable, Sequence
from dataclasses import replace as replace_fields
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from parity.errors import ParityError, suggest
from parity.model.base import Value
from parity.project.find import SETTINGS_FILE, existing_root
from parity.project.load import Project, editing
from parity.project.start import start
from parity.project.toml.edit import TomlEditor, as_saved
from parity.site.publish import was_built
from parity.storage import disk
from parity.tables import following
from parity.tables.following import Followed, followed_file, followed_tables, legend_of, match_table
from parity.tables.hints import TableHints, with_guessed_names
from parity.tables.intake import Intake, plan_intake
from parity.tables.layout import Direction
from parity.tables.matching import HeadingMatches
from parity.tables.names import is_named, without_brackets
from parity.tables.read import ComparisonTable, read_table
from parity.tables.refusals import TableOption
from parity.tables.report import AdoptResult, adoption_report
from parity.tables.syntaxes.source import SourceFile


class AdoptOptions(Value, frozen=True):
    """Each `legend` entry is TEXT=VERDICT. Each of `lines` is any line of a table to adopt."""

    ours: str = ""
    legend: Sequence[str] = ()
    skip: Sequence[str] = ()
    lines: Sequence[int] = ()
    products: Direction = ""

    def answered(self, option: TableOption) -> "AdoptOptions":
        return replace(self, lines=option.lines or self.lines, products=option.products or self.products)


def adopt(here: Path, file: Path | None, options: AdoptOptions, *, dry_run: bool = False) -> AdoptResult:
    """Starts a project if there is none. Without a file, takes in the changes to the followed table."""
    if root := existing_root(here):
        if dry_run:
            return replace(_plan(Project(root), here, file, options)[0], dry_run=True)
        with editing(root) as project:
            report, files = _plan(project, here, file, options)
            disk.write_all(files)
        return report
    # The table is read first, so that a rejected table leaves no project behind.
    table, name = _first_reading(here, file, options)
    if dry_run:
        with TemporaryDirectory(prefix="parity-") as empty:
            project = Project(Path(empty))
            followed = _with_options(Followed(name), options)
            return replace(
                adoption_report(project, plan_intake(project, match_table(project, table, followed))), dry_run=True
            )
    new = start(here, name)
    with disk.locked(new.root):
        disk.write_all(new.files)
    with editing(new.root) as project:
        report, files = _plan(project, here, file, options)
        disk.write_all(files)
    return replace(report, notes=(f"started a project in {new.root}", *new.notes, *report.notes))


def _first_reading(here: Path, file: Path | None, options: AdoptOptions) -> tuple[ComparisonTable, str]:
    """The table, and the name for a new project."""
    if not file:
        raise ParityError("there is no project here yet, so name the table's file", hint="parity adopt README.md")
    source = SourceFile.read(here / file, str(file))
    hints = TableHints((options.ours,) if options.ours else (), True, tuple(options.lines), options.products)
    hints = hints if options.ours else with_guessed_names(here, source, hints)
    table = read_table(source, hints, legend_of(_with_options(Followed("ours"), options)))
    _require_headings(table, options.skip)
    return table, table.ours.name if hints.similarity(table.ours.name) > 2 else hints.ours[0]


def _plan(
    project: Project, here: Path, file: Path | None, options: AdoptOptions
) -> tuple[AdoptResult, dict[Path, str | None]]:
    known = followed_tables(project)
    name = following.path_from(project.root, here / file) if file else _only_table(known)
    source = SourceFile.read(here / file, name) if file else following.source_of(project, name)
    before = known.pop(name, None) or known.pop(_moved_table(project, known), None)
    followed = _with_options(before or Followed(project.name), options)
    hints = replace_fields(
        following.hints_for(project, followed), lines=tuple(options.lines), products=options.products
    )
    if options.lines:
        hints = replace_fields(hints, copies=())
    if not options.ours and (not before or options.lines or options.products):
        hints = with_guessed_names(project.workdir, source, hints)
    table = read_table(source, hints, legend_of(followed))
    _require_headings(table, options.skip)
    matched = match_table(project, table, followed)
    old, is_redone = before or followed, bool(options.lines or options.products or options.ours)
    # What another table follows is not this one's to remove.
    own_rows = set(project.rows).difference(*(other.rows for other in known.values()))
    own_peers = set(project.peer_ids).difference(*(other.peers for other in known.values()))
    unwanted_rows = [it for it in _unwanted(old.rows, matched.rows, is_redone) if it in own_rows]
    unwanted_peers = [it for it in _unwanted(old.peers, matched.peers, is_redone) if it in own_peers]
    intake = plan_intake(project, matched, unwanted_rows, unwanted_peers)
    files = intake.files | followed_file(project, known | {name: _as_followed(intake, followed)})
    report = adoption_report(project, intake)
    if not following.is_in_repository(project, name):
        outside = f"{name} is outside the repository, so clones will not have it and sync cannot edit it"
        report = replace(report, warnings=(*report.warnings, outside))
    if intake.removed_peers and was_built(project):
        lost = "the site still shows the removed peers; next: parity build --accept REASON"
        report = replace(report, warnings=(*report.warnings, lost))
    if before and project.settings.name == before.ours and _is_misnamed(project, before, table):
        settings = TomlEditor(project.file(SETTINGS_FILE))
        settings.set("name", table.ours.name)
        files[project.root / SETTINGS_FILE] = as_saved(settings.result())
        report = replace(report, notes=(*report.notes, f"the project is now named {table.ours.name!r}"))
    return report, files


def _unwanted(before: Iterable[str], now: HeadingMatches, is_redone: bool) -> list[str]:
    """The ids that were skipped, replaced, or adopted by mistake. Those that only left the table are still wanted."""
    kept = {*now.ids.values(), *(() if is_redone else set(now.gone) - set(now.suspects.values()))}
    return [name for name in before if name not in kept]


def _is_misnamed(project: Project, before: Followed, table: ComparisonTable) -> bool:
    """Whether the project was named after a heading that now turns out to be a peer or a capability."""
    return (project.root / SETTINGS_FILE).is_file() and before.ours in _headings(table)


def _only_table(known: dict[str, Followed]) -> str:
    if len(known) != 1:
        message = f"several tables are followed: {', '.join(known)}" if known else "no table is followed yet"
        raise ParityError(message, hint="parity adopt FILE")
    return next(iter(known))


def _moved_table(project: Project, known: dict[str, Followed]) -> str:
    """If exactly one followed file is missing, its name: the table is assumed to have moved to the new file."""
    gone = [name for name in known if not (project.root / name).exists()]
    return gone[0] if len(gone) == 1 else ""


def _with_options(followed: Followed, options: AdoptOptions) -> Followed:
    def unskipped(headings: dict[str, str]) -> dict[str, str]:
        texts = list(headings.values())
        return {
            name: text
            for name, text in headings.items()
            if not any(is_named(it, skip, texts) for skip in options.skip for it in (text, without_brackets(text)))
        }

    return replace(
        followed,
        ours=options.ours.strip() or followed.ours,
        skipped=tuple(dict.fromkeys((*followed.skipped, *options.skip))),
        legend=followed.legend | following.parse_legend(options.legend),
        peers=unskipped(followed.peers),
        rows=unskipped(followed.rows),
    )


def _headings(table: ComparisonTable) -> list[str]:
    return [*(text for peer in table.peers for text in (peer.name, peer.heading)), *(row.title for row in table.rows)]


def _require_headings(table: ComparisonTable, names: Sequence[str]) -> None:
    headings = _headings(table)
    for name in names:
        if not any(is_named(heading, name, ()) for heading in headings):
            hint = suggest(name, headings, "give the heading of a peer or a capability, as it is written in the table")
            raise ParityError(f"there is no {name!r} to skip", file=table.source.name, hint=hint)


def _as_followed(intake: Intake, followed: Followed) -> Followed:
    matched, table = intake.matched, intake.matched.table
    return replace(
        followed,
        ours=table.ours.name,
        products=table.direction,
        sections=tuple(table.sections),
        copies=tuple(table.copies),
        unread=tuple(sorted(matched.unexplained())),
        peers={name: table.peers[at].heading for at, name in matched.peers.ids.items()},
        rows={name: table.rows[at].title for at, name in matched.rows.ids.items()},
    )
