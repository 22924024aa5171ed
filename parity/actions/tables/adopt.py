"""Follows a table where it stands. The table's own file is never written."""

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
from parity.project.validation import alike_warnings
from parity.storage import disk
from parity.tables.choice import TableHints, guessed
from parity.tables.contradictions import renaming
from parity.tables.following import (
    Followed,
    followed_file,
    followed_tables,
    hold,
    is_in_repository,
    legend_of,
    parse_legend,
    path_from,
    source_of,
    wanted_in,
)
from parity.tables.intake import Intake, KeptReading, take_in
from parity.tables.names import key
from parity.tables.read import ComparisonTable, read_table
from parity.tables.syntaxes.source import SourceFile


class AdoptOptions(Value, frozen=True):
    """What the user settles. Each `legend` entry is TEXT=VERDICT, and `line` lies in the table that is meant."""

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
    """`cells` are the peers'. `sources` are where the headings of peers without one link to.

    `unexplained` counts the cells, ours too, that are unread for want of a legend, by their sign.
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


def adopt(here: Path, file: Path | None, choices: AdoptOptions) -> AdoptResult:
    """Starts a project if there is none. Without a file, takes in the changes of the table that is followed."""
    found = existing_root(here)
    root, notes = (found, []) if found else _start(here, file, choices)
    with editing(root) as project:
        known = followed_tables(project)
        name = path_from(root, here / file) if file else _the_only(known)
        source = SourceFile.read(here / file, name) if file else source_of(project, name)
        before = known.pop(name, None) or known.pop(_moved(project, known), None)
        followed = _chosen(before or Followed(project.name), choices)
        wanted = replace_fields(wanted_in(project, followed), line=choices.line)
        if not (choices.ours or before):
            wanted = guessed(project.workdir, source, wanted)
        table = read_table(source, wanted, legend_of(followed))
        _require_headings(table, choices.skip)
        intake = take_in(project, hold(project, table, followed))
        report = _report(project, intake, notes)
        disk.write_all({**intake.files, **followed_file(project, known | {name: _as_followed(intake, followed)})})
    return report


def _start(here: Path, file: Path | None, choices: AdoptOptions) -> tuple[Path, list[str]]:
    """The table is read first, so that one which is refused leaves nothing behind."""
    if not file:
        raise ParityError("there is no project here yet, and so no table", hint="parity adopt README.md")
    source = SourceFile.read(here / file, str(file))
    if choices.ours:
        wanted = TableHints((choices.ours,), named=True, line=choices.line)
    else:
        wanted = guessed(here, source, TableHints((), line=choices.line))
    table = read_table(source, wanted, legend_of(_chosen(Followed("ours"), choices)))
    _require_headings(table, choices.skip)
    new = start(here, table.ours.name if wanted.likeness(table.ours.name) > 2 else wanted.ours[0])
    with disk.locked(new.root):
        disk.write_all(new.files)
    return new.root, [f"started a project in {new.root}", *new.notes]


def _the_only(known: dict[str, Followed]) -> str:
    if len(known) != 1:
        message = f"several tables are followed: {', '.join(known)}" if known else "no table is followed yet"
        raise ParityError(message, hint="parity adopt FILE")
    return next(iter(known))


def _moved(project: Project, known: dict[str, Followed]) -> str:
    """The followed file that is gone, whose table a newly adopted one is taken to hold."""
    gone = [name for name in known if not (project.root / name).exists()]
    return gone[0] if len(gone) == 1 else ""


def _chosen(followed: Followed, choices: AdoptOptions) -> Followed:
    skipped = set(map(key, choices.skip))
    return Followed(
        choices.ours.strip() or followed.ours,
        tuple(dict.fromkeys((*followed.skipped, *choices.skip))),
        followed.legend | parse_legend(choices.legend),
        {name: text for name, text in followed.peers.items() if key(text) not in skipped},
        {name: text for name, text in followed.rows.items() if key(text) not in skipped},
    )


def _require_headings(table: ComparisonTable, names: Sequence[str]) -> None:
    headings = [*(peer.name for peer in table.peers), *(row.title for row in table.rows)]
    for name in names:
        if key(name) not in map(key, headings):
            hint = suggest(name, headings, "give a rival's or a capability's heading, as the table has it")
            raise ParityError(f"there is no {name!r} to skip", file=table.source.name, hint=hint)


def _as_followed(intake: Intake, followed: Followed) -> Followed:
    held = intake.held
    peers = {name: held.table.peers[at].name for at, name in held.peers.ids.items()}
    rows = {name: held.table.rows[at].title for at, name in held.rows.ids.items()}
    return replace(followed, ours=held.table.ours.name, peers=peers, rows=rows)


def _report(project: Project, intake: Intake, notes: list[str]) -> AdoptResult:
    held, table = intake.held, intake.held.table
    cells = (
        AdoptedCell(row, peer, said.as_typed(), it.verdict, said.cell.line, it.qualifier, it.value)
        for row, peer, said in held.cells()
        if peer and (it := said.statement)
    )
    links = {
        name: table.peers[at].link
        for at, name in held.peers.ids.items()
        if name in intake.new_peers or not project.peer(name).sources
    }
    warnings = alike_warnings(intake.rows, intake.new_rows)
    if not is_in_repository(project, held.file):
        warnings.append(f"{held.file} lies outside the repository, so a clone will lack it and sync will not write it")
    return AdoptResult(
        held.file,
        table.ours.name,
        tuple(held.rows.ids.values()),
        tuple(held.peers.ids.values()),
        tuple(cells),
        tuple(intake.new_rows),
        tuple(intake.new_peers),
        tuple(intake.kept),
        {name: link for name, link in links.items() if is_web(link)},
        tuple(links),
        dict(held.unexplained().most_common()),
        (*notes, *table.notes, *_changes(intake)),
        tuple(warnings),
    )


def _changes(intake: Intake) -> list[str]:
    held, notes = intake.held, []
    headings = {"row": [row.title for row in held.table.rows], "peer": [peer.name for peer in held.table.peers]}
    for kind, matching in (("row", held.rows), ("peer", held.peers)):
        texts = headings[kind]
        notes += [f"{old!r} is now {texts[at]!r}, and keeps its readings" for at, old in matching.reworded.items()]
        for name in matching.gone:
            note = f"the {kind} {name} is no longer in the table, and keeps its readings"
            at = next((at for at, lost in matching.suspects.items() if lost == name), None)
            if at is not None:
                steps = f"parity remove {kind} {matching.ids[at]}; {renaming(kind, name, texts[at])}; parity adopt"
                note += f". If {texts[at]!r} is the same {kind}: {steps}"
            notes.append(note)
    return notes
