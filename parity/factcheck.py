"""Checks a comparison table against its peers' docs in one go, by running the actions in a temporary project."""

import json
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import asdict, replace

from parity.actions.docs.read import read
from parity.actions.project.add import add_peer
from parity.actions.review.doubts import doubts
from parity.actions.review.draft import Drafting
from parity.actions.review.suggest import accept_terms, suggest
from parity.actions.tables.adopt import AdoptOptions, adopt
from parity.clock import today
from parity.drafts.clients import ModelOptions
from parity.drafts.store import DraftStore
from parity.errors import ParityError
from parity.errors import suggest as did_you_mean
from parity.model.base import Value
from parity.model.drafts import Draft
from parity.model.ids import slug
from parity.model.verdicts import NEGATIVE
from parity.project.facts import each_peer
from parity.project.find import SETTINGS_FILE, find_root
from parity.project.load import Project
from parity.project.peer import PeerState
from parity.reader.options import ReadOptions
from parity.tables.layout import Direction
from parity.tables.report import AdoptedCell, AdoptResult

_DOUBTS = 5
_EMPTY_SIGNS = ("", "-", "–", "—")


class TableCell(Value, frozen=True):
    """`text` is the cell as the table has it, and `listed` the verdict that it stands for."""

    row: str
    peer: str
    line: int
    text: str
    title: str
    listed: str


class WrongCell(TableCell, frozen=True):
    """`verdict` is what the docs say, by the model's reading."""

    verdict: str
    page: str
    quote: str
    note: str


class DoubtedCell(TableCell, frozen=True):
    page: str
    quote: str
    note: str = ""


class UncheckedCell(TableCell, frozen=True):
    reason: str


class FactcheckResult(Value, frozen=True):
    """`agreed` counts the cells that the model's reading supports. `project` is the folder that was kept, if any.

    `stopped` says why the run was cut short: an error, Ctrl-C, or that there were no docs or no usable answers.
    The fields from `ours` on say how the table was read, as in `AdoptResult`.
    """

    file: str
    wrong: tuple[WrongCell, ...]
    doubts: tuple[DoubtedCell, ...]
    unchecked: tuple[UncheckedCell, ...]
    agreed: int
    model: str
    calls: int
    tokens: int
    project: str
    stopped: str
    warnings: tuple[str, ...]
    notes: tuple[str, ...]
    ours: str
    peers: tuple[str, ...]
    products: Direction
    lines: tuple[int, ...]
    unexplained: dict[str, int]


def factcheck(
    here: Path, file: Path, table: AdoptOptions, sources: Sequence[str], model: ModelOptions | None, *, keep: bool
) -> FactcheckResult:
    """Each of `sources` is PEER=ADDRESS."""
    model = model if model and model.client() else None
    with _adopted(here, file, table, keep) as (root, adopted):
        run = _Factcheck(root, adopted)
        run.read_peers(_sources(root, adopted, sources, keep))
        accept_terms(root, suggest(root))
        done = run.with_model(model) if model else run.without_model()
        return FactcheckResult(
            str(file),
            tuple(run.wrong),
            tuple(run.doubts),
            tuple(sorted(run.unchecked, key=lambda cell: cell.line)),
            run.agreed,
            *done,
            str(root) if keep else "",
            run.stopped,
            tuple(run.warnings),
            tuple(note for note in adopted.notes if not note.startswith("started a project")),
            adopted.ours,
            adopted.peers,
            adopted.products,
            adopted.lines,
            adopted.unexplained,
        )


@contextmanager
def _adopted(here: Path, file: Path, table: AdoptOptions, keep: bool) -> Iterator[tuple[Path, AdoptResult]]:
    if keep:
        adopted = _adopt(here, file, table)
        yield find_root(here), adopted
        return
    with TemporaryDirectory(prefix="parity-") as folder:
        root = Path(folder).resolve()
        # The user's folder helps to tell which column is theirs.
        settings = f"workdir = {json.dumps(os.path.relpath(here, root), ensure_ascii=False)}\n"
        (root / SETTINGS_FILE).write_text(settings, encoding="utf-8")
        try:
            adopted = _adopt(root, here / file, table)
        except ParityError as error:
            error.file = error.file and str(file)
            raise
        yield root, adopted


def _adopt(here: Path, file: Path, table: AdoptOptions) -> AdoptResult:
    """A table that has no sign for `no` says it by leaving the tick out, and those are the cells most often wrong."""
    plain = adopt(here, file, table, dry_run=True)
    says_no = any("no" in (row.ours, *row.peers.values()) for row in plain.table)
    signs = [sign or "blank" for sign in _EMPTY_SIGNS if sign in plain.unexplained and not says_no]
    adopted = adopt(here, file, replace(table, legend=(*table.legend, *(f"{sign}=no" for sign in signs))))
    note = "the table has no sign for `no`, so each {} was read as one; if that is wrong, add --legend={}=unread"
    notes = (note.format("empty cell" if sign == "blank" else repr(sign), sign) for sign in signs)
    return replace(adopted, notes=(*adopted.notes, *notes))


def _sources(root: Path, adopted: AdoptResult, typed: Sequence[str], keep: bool) -> dict[str, list[str]]:
    """By peer, the addresses that were typed, or else the table's link."""
    project, given = Project(root), defaultdict(list)
    peers = {slug(project.peer(peer).name or peer): peer for peer in adopted.peers} | {it: it for it in adopted.peers}
    for entry in typed:
        name, _, address = (part.strip() for part in entry.partition("="))
        if not address:
            raise ParityError(f"--source {entry!r} lacks a peer or an address", hint="write it as PEER=ADDRESS")
        if not (peer := peers.get(name) or peers.get(slug(name))):
            raise ParityError(f"the table has no peer {name!r}", hint=did_you_mean(name, adopted.peers))
        # A path from the temporary project would mean nothing in the report.
        given[peer].append(str(Path(address).resolve()) if not keep and Path(address).is_dir() else address)
    return {peer: [link] for peer, link in adopted.sources.items()} | given


@dataclass
class _Factcheck:
    root: Path
    adopted: AdoptResult
    wrong: list[WrongCell] = field(default_factory=list)
    doubts: list[DoubtedCell] = field(default_factory=list)
    unchecked: list[UncheckedCell] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    agreed: int = 0
    stopped: str = ""
    _unread: dict[str, str] = field(default_factory=dict)

    def read_peers(self, sources: dict[str, list[str]]) -> None:
        """One peer that cannot be read does not stop the others."""
        for peer in self.adopted.peers:
            has_sources = bool(Project(self.root).peer(peer).sources)
            try:
                if not has_sources and peer not in sources:
                    raise ParityError(f"the table does not link to its docs; add --source {peer}=ADDRESS")
                if not has_sources:
                    add_peer(self.root, peer, sources[peer])
                elif peer in sources:
                    self.warnings.append(f"{peer} was read from the sources that the project has for it, not --source")
                done = read(self.root, peer, ReadOptions())
            except ParityError as error:
                self._unread[peer] = error.message
                continue
            if not any(page.state == "read" for page in done.pages):
                self._unread[peer] = f"no page of its docs could be read: {done.shortfall}"
            elif done.shortfall:
                self.warnings.append(f"{peer}: only a part of its docs was checked: {done.shortfall}")
        if len(self._unread) == len(self.adopted.peers):
            self.stopped = "no cell was checked, because no peer's docs could be read"

    def _cells(self) -> Iterator[tuple[PeerState, DraftStore, TableCell]]:
        """The cells that can be checked. It notes the others."""
        project = Project(self.root)
        states = {state.id: (state, DraftStore(state)) for state in each_peer(project)}
        for adopted in self.adopted.cells:
            cell = _table_cell(adopted, project)
            # A value may be a word for "no" that parity does not know.
            has_verdict = cell.listed != "unread" and not adopted.value
            state, drafts = states[cell.peer]
            if cell.listed == "unread" and (found := drafts.draft(cell.row)) and found.quote:
                self.doubts.append(DoubtedCell(**asdict(cell), page=found.page, quote=found.quote, note=found.note))
            elif why := self._unread.get(cell.peer) or (not has_verdict and "the cell says neither yes nor no"):
                self.unchecked.append(UncheckedCell(**asdict(cell), reason=why))
            else:
                yield state, drafts, cell

    def without_model(self) -> tuple[str, int, int]:
        cells = {(cell.row, cell.peer): cell for _, _, cell in self._cells()}
        for doubt in [item for item in doubts(self.root).doubts if (item.row, item.peer) in cells][:_DOUBTS]:
            cell, lead = cells.pop((doubt.row, doubt.peer)), doubt.leads[0]
            self.doubts.append(DoubtedCell(**asdict(cell), page=lead.page, quote=lead.text))
        self.unchecked += [UncheckedCell(**asdict(cell), reason="no model read it") for cell in cells.values()]
        return "", 0, 0

    def with_model(self, model: ModelOptions) -> tuple[str, int, int]:
        drafting = Drafting(self.root, model)
        try:
            drafting.run()
        except (ParityError, KeyboardInterrupt) as stop:
            # The answers so far were paid for, and would go with the temporary project.
            if not (drafting.result.confirmed or drafting.result.drafted):
                raise
            self.stopped = str(stop) or "interrupted"
        done = drafting.result
        self.warnings += done.warnings
        reasons = {(it.row, it.peer): it.reason.partition("; next")[0] for it in (*done.dropped, *done.failed)}
        reasons |= {(it.row, it.peer): f"the cap of {model.max_calls} calls was reached" for it in done.waiting}
        silent = {(it.row, it.peer) for it in done.dropped if it.verdict == "no" and not it.quote}
        for state, drafts, cell in self._cells():
            found = drafts.draft(cell.row) or _standing(state, cell.row)
            why = self._weigh(cell, found) if found else reasons.get((cell.row, cell.peer), "the model was not asked")
            if (cell.row, cell.peer) in silent and not state.text().snapshot.complete:
                why = "the pages that were read do not show it, but other pages are unread"
            if why:
                self.unchecked.append(UncheckedCell(**asdict(cell), reason=why))
        if done.failed and not (self.stopped or done.confirmed or done.drafted or done.dropped):
            self.stopped = "no cell was checked, because the model gave no answer that can be used"
        return done.model, done.calls, done.tokens

    def _weigh(self, cell: TableCell, found: Draft) -> str:
        """Files the cell as wrong, doubted or agreed. Returns why it is unchecked, if it is none of these."""
        if found.verdict == cell.listed:
            if found.failed_controls:
                return "the model agrees, but it failed the controls"
            self.agreed += 1
        elif found.verdict == "unsure" and cell.listed in NEGATIVE:
            self.doubts.append(DoubtedCell(**asdict(cell), page=found.page, quote=found.quote, note=found.note))
        elif found.verdict != "unsure" and found.quote:
            self.wrong.append(
                WrongCell(**asdict(cell), verdict=found.verdict, page=found.page, quote=found.quote, note=found.note)
            )
        else:
            # Silence contradicts nothing.
            return "the docs do not show it"
        return ""


def _table_cell(cell: AdoptedCell, project: Project) -> TableCell:
    row = project.rows[cell.row]
    return TableCell(cell.row, cell.peer, cell.line, cell.text, row.title or row.description, cell.verdict)


def _standing(state: PeerState, row: str) -> Draft | None:
    """A standing reading in the form of a draft."""
    cell = state.cell(row, today())
    if cell.state != "standing" or cell.verdict == "unread":
        return None
    page, quote = next(((item.page, item.quote) for item in cell.evidence), ("", ""))
    return Draft(cell.verdict, quote, page, cell.note, cell.by)
