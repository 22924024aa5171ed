"""Starts to follow a table, or takes in its changes. The table's own file is never written."""

from collections.abc import Sequence
from dataclasses import replace as replace_fields
from pathlib import Path

from msgspec.structs import replace

from parity.errors import ParityError, suggest
from parity.model.addresses import is_web
from parity.model.base import Value
from parity.project.find import existing_root
from parity.project.load import Project, editing
from parity.project.start import start
from parity.project.validation import duplicate_warnings
from parity.storage import disk
from parity.tables import following
from parity.tables.choice import TableHints, with_guessed_names
from parity.tables.contradictions import rename_command
from parity.tables.following import Followed, followed_file, followed_tables, legend_of, match_table
from parity.tables.intake import Intake, KeptReading, plan_intake
from parity.tables.names import key
from parity.tables.read import ComparisonTable, read_table
from parity.tables.syntaxes.source import SourceFile


class AdoptOptions(Value, frozen=True):
    """Each `legend` entry is TEXT=VERDICT. `line` is any line of the table to adopt."""

    ours: str = ""
    legend: Sequence[str] = ()
    skip: Sequence[str] = ()
    line: int = 0


class AdoptedCell(Value, frozen=True):
    row: str
    peer: str
    text: str
    verdict: str
    line: int
    qualifier: str
    value: str


class AdoptResult(Value, frozen=True):
    """`cells` has the peers' cells only. `sources` has the table's link for each peer that has no source yet.

    `unexplained` counts, by sign, the cells (ours too) that are unread because no legend explains them.
    """

    file: str
    ours: str
    rows: tuple[str, ...]
    peers: tuple[str, ...]
    cells: tuple[AdoptedCell, ...]
    new_rows: tuple[str, ...]
    new_peers: tuple[str, ...]
    kept: tuple[KeptReading, ...]
    sources: dict[str, str]
    without_sources: tuple[str, ...]
    unexplained: dict[str, int]
    notes: tuple[str, ...]
    warnings: tuple[str, ...]


def adopt(here: Path, file: Path | None, options: AdoptOptions) -> AdoptResult:
    """Starts a project if there is none. Without a file, takes in the changes to the followed table."""
    found = existing_root(here)
    root, notes = (found, []) if found else _start(here, file, options)
    with editing(root) as project:
        known = followed_tables(project)
        name = following.path_from(root, here / file) if file else _only_table(known)
        source = SourceFile.read(here / file, name) if file else following.source_of(project, name)
        before = known.pop(name, None) or known.pop(_moved_table(project, known), None)
        followed = _with_options(before or Followed(project.name), options)
        hints = replace_fields(following.hints_for(project, followed), line=options.line)
        if not (options.ours or before):
            hints = with_guessed_names(project.workdir, source, hints)
        table = read_table(source, hints, legend_of(followed))
        _require_headings(table, options.skip)
        intake = plan_intake(project, match_table(project, table, followed))
        report = _report(project, intake, notes)
        disk.write_all({**intake.files, **followed_file(project, known | {name: _as_followed(intake, followed)})})
    return report


def _start(here: Path, file: Path | None, options: AdoptOptions) -> tuple[Path, list[str]]:
    """Reads the table first, so that a rejected table leaves no project behind."""
    if not file:
        raise ParityError("there is no project here yet, so name the table's file", hint="parity adopt README.md")
    source = SourceFile.read(here / file, str(file))
    if options.ours:
        hints = TableHints((options.ours,), named=True, line=options.line)
    else:
        hints = with_guessed_names(here, source, TableHints((), line=options.line))
    table = read_table(source, hints, legend_of(_with_options(Followed("ours"), options)))
    _require_headings(table, options.skip)
    new = start(here, table.ours.name if hints.similarity(table.ours.name) > 2 else hints.ours[0])
    with disk.locked(new.root):
        disk.write_all(new.files)
    return new.root, [f"started a project in {new.root}", *new.notes]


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
    skipped = set(map(key, options.skip))
    return Followed(
        options.ours.strip() or followed.ours,
        tuple(dict.fromkeys((*followed.skipped, *options.skip))),
        followed.legend | following.parse_legend(options.legend),
        {name: text for name, text in followed.peers.items() if key(text) not in skipped},
        {name: text for name, text in followed.rows.items() if key(text) not in skipped},
    )


def _require_headings(table: ComparisonTable, names: Sequence[str]) -> None:
    headings = [*(peer.name for peer in table.peers), *(row.title for row in table.rows)]
    for name in names:
        if key(name) not in map(key, headings):
            hint = suggest(name, headings, "give the heading of a peer or a capability, as it is written in the table")
            raise ParityError(f"there is no {name!r} to skip", file=table.source.name, hint=hint)


def _as_followed(intake: Intake, followed: Followed) -> Followed:
    matched = intake.matched
    peers = {name: matched.table.peers[at].name for at, name in matched.peers.ids.items()}
    rows = {name: matched.table.rows[at].title for at, name in matched.rows.ids.items()}
    return replace(followed, ours=matched.table.ours.name, peers=peers, rows=rows)


def _report(project: Project, intake: Intake, notes: list[str]) -> AdoptResult:
    matched, table = intake.matched, intake.matched.table
    cells = (
        AdoptedCell(row, peer, parsed.as_typed(), it.verdict, parsed.cell.line, it.qualifier, it.value)
        for row, peer, parsed in matched.cells()
        if peer and (it := parsed.statement)
    )
    links = {
        name: table.peers[at].link
        for at, name in matched.peers.ids.items()
        if name in intake.new_peers or not project.peer(name).sources
    }
    warnings = duplicate_warnings(intake.rows, intake.new_rows)
    if not following.is_in_repository(project, matched.file):
        warnings.append(f"{matched.file} is outside the repository, so clones will not have it and sync cannot edit it")
    return AdoptResult(
        matched.file,
        table.ours.name,
        tuple(matched.rows.ids.values()),
        tuple(matched.peers.ids.values()),
        tuple(cells),
        tuple(intake.new_rows),
        tuple(intake.new_peers),
        tuple(intake.kept),
        {name: link for name, link in links.items() if is_web(link)},
        tuple(links),
        dict(matched.unexplained().most_common()),
        (*notes, *table.notes, *_change_notes(intake)),
        tuple(warnings),
    )


def _change_notes(intake: Intake) -> list[str]:
    matched, notes = intake.matched, []
    headings = {"row": [row.title for row in matched.table.rows], "peer": [peer.name for peer in matched.table.peers]}
    for kind, matches in (("row", matched.rows), ("peer", matched.peers)):
        texts = headings[kind]
        notes += [f"{old!r} is now {texts[at]!r}, and keeps its readings" for at, old in matches.reworded.items()]
        for name in matches.gone:
            note = f"the {kind} {name} is no longer in the table, and keeps its readings"
            at = next((at for at, lost in matches.suspects.items() if lost == name), None)
            if at is not None:
                steps = f"parity remove {kind} {matches.ids[at]}; {rename_command(kind, name, texts[at])}; parity adopt"
                note += f". If {texts[at]!r} is the same {kind}: {steps}"
            notes.append(note)
    return notes
