"""Reads a peer's docs into a new snapshot, verifies its readings against it, and reports the result."""

import datetime
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from parity.clock import today
from parity.errors import ParityError
from parity.evidence.diff import difference
from parity.model.base import Value
from parity.model.peers import Peer, peer_file
from parity.model.snapshot import Entry, Snapshot
from parity.project import saving
from parity.project.drift import Drift, drift
from parity.project.load import Project, editing
from parity.project.peer import PeerState
from parity.project.unread import UnreadGroup, groups, unused_includes
from parity.reader.options import ReadOptions
from parity.reader.read import NewSnapshot
from parity.reader.read import read as read_sources
from parity.reader.sources.forges import parse_repository
from parity.reader.sources.git import recorded
from parity.storage import disk
from parity.storage.parse_worker import ParseWorker


class PageState(Value, frozen=True):
    url: str
    state: str
    reason: str | None
    detail: str
    final: str
    found: str
    repairs: tuple[str, ...]
    rule: str | None
    pages: int


class SourceRead(Value, frozen=True):
    """`index` is empty if the pages were found by following links, or the source is a repository or folder."""

    source: str
    scope: str
    index: str
    commit: str


class ReadResult(Value, frozen=True):
    snapshot: str
    complete: bool
    shortfall: str
    recording: bool
    pages: tuple[PageState, ...]
    dead_links: int
    other_folders: int
    resumed: int
    repaired: dict[str, int]
    cost: dict[str, float]
    next: tuple[str, ...]
    diff: Drift | None
    version: str
    sources: tuple[SourceRead, ...]
    unrecorded: int
    unread: tuple[UnreadGroup, ...]
    unused_includes: tuple[str, ...]


def chosen_peers(root: Path, names: list[str], *, everyone: bool, recording: Path | None = None) -> list[str]:
    """Returns the peers to read. Validates all the input first, so that a mistake in it changes nothing."""
    project = Project(root)
    if bool(names) == everyone:
        hint = f"parity read {' '.join(project.peer_ids) or 'PEER'}"
        raise ParityError("name the peers to read, or give --all", hint=hint)
    chosen = list(dict.fromkeys(names)) or [name for name in project.peer_ids if project.peer(name).sources]
    if not chosen:
        raise ParityError("no peer has a source", hint="parity add peer ID SOURCE")
    for name in chosen:
        if not project.peer(name).sources:
            hint = f"parity add peer {name} SOURCE"
            raise ParityError(f"{name} has no sources", file=peer_file(name), line=1, hint=hint)
    _ = project.rows, project.settings  # Loading them validates them.
    _require_separate_recordings(project, chosen, recording)
    return chosen


def _require_separate_recordings(project: Project, names: list[str], recording: Path | None) -> None:
    """Raises if two repositories would be read from one folder. A recording's `repo/` does not name its repository."""
    repositories = defaultdict(set)
    for peer in map(project.peer, names):
        folder = recording or (project.root / peer.recording if peer.recording else None)
        for source in peer.sources:
            if folder and (place := parse_repository(source)):
                repositories[recorded(source, folder).resolve()].add(place.name)
    for folder, found in repositories.items():
        if len(found) > 1:
            raise ParityError(
                f"{folder} cannot be the recording of both {' and '.join(sorted(found)[:2])}",
                hint=f"read one peer at a time, or lay each repository out under its own name, such as {min(found)}/",
            )


def read(root: Path, name: str, options: ReadOptions, date: datetime.date | None = None) -> ReadResult:
    with disk.locked(root, f"read-{name}"), closing(ParseWorker(root, name)) as worker:
        before = PeerState(Project(root), name)
        options = _validated_options(options, before, date)
        if before.corpus:
            # The new pages will be compared with the old, so they are parsed as they arrive.
            options = replace(options, on_text=worker.offer)
        new = _fetch(before, options, date or today())
        with editing(root) as project:
            state = PeerState(project, name)
            state.archive.helper = worker
            corpus = state.archive.corpus(new.manifest.id)
            # Do the work that needs few pages first, while the worker is still parsing.
            state.load_model()
            changes = difference(state.archive.corpus(new.previous.id), corpus) if new.previous else None
            saved = saving.with_readings(state, {})
            disk.write_all(saved.files)
    result = _report(name, state.peer, new, corpus.snapshot, drift(saved.state, changes) if changes else None)
    saved.state.archive.forget_pages()
    return result


def _validated_options(options: ReadOptions, state: PeerState, date: datetime.date | None) -> ReadOptions:
    root = state.project.root
    recording = options.recording or (root / state.peer.recording if state.peer.recording else None)
    if recording and not recording.is_dir():
        raise ParityError(f"the recording {recording} is not a folder", hint="give a folder laid out as <host>/<path>")
    if date and not recording:
        raise ParityError("--date is only for a recording", hint="add --from DIR, or leave the date out")
    if date and date > today():
        raise ParityError(f"--date {date} is in the future", hint="give the day on which the recording was made")
    # Fail on a damaged history now, before the snapshot is stored.
    state.store.history()
    return replace(options, recording=recording, limits=state.project.settings.limits)


def _fetch(state: PeerState, options: ReadOptions, date: datetime.date) -> NewSnapshot:
    try:
        return read_sources(state.store, state.peer, date, options, commit_text=state.commit_text)
    except ParityError as error:
        if error.file == peer_file(state.id):
            error.line = state.project.line(error.file, ("sources",))
        raise


def _report(name: str, peer: Peer, new: NewSnapshot, snapshot: Snapshot, changes: Drift | None) -> ReadResult:
    manifest, cost = new.manifest, new.manifest.cost
    repairs = Counter(repair for entry in snapshot.entries if entry.state == "read" for repair in entry.repairs)
    unread = groups(name, snapshot)
    return ReadResult(
        snapshot=snapshot.id,
        complete=snapshot.complete,
        shortfall=snapshot.shortfall,
        recording=manifest.recording,
        pages=tuple(map(_page_state, snapshot.entries)),
        dead_links=manifest.dead_links,
        other_folders=manifest.other_folders,
        resumed=new.resumed,
        repaired=dict(sorted(repairs.items())),
        cost={"requests": cost.requests, "bytes": cost.bytes, "seconds": cost.seconds},
        next=_next_steps(name, snapshot, unread),
        diff=changes,
        version=manifest.version,
        sources=tuple(
            SourceRead(it.url, it.scope, it.address if it.text else "", it.commit) for it in manifest.sources
        ),
        unrecorded=manifest.unrecorded,
        unread=unread,
        unused_includes=unused_includes(peer, snapshot),
    )


def _page_state(entry: Entry) -> PageState:
    url, state, reason = entry.url, entry.state, entry.reason or None
    return PageState(url, state, reason, entry.detail, entry.final, entry.found, entry.repairs, entry.rule, entry.pages)


def _next_steps(name: str, snapshot: Snapshot, unread: tuple[UnreadGroup, ...]) -> tuple[str, ...]:
    if snapshot.shortfall and not unread:
        return (f"add a source that lists pages to {peer_file(name)}, or remove an exclusion",)
    return tuple(dict.fromkeys(step for group in unread for step in (group.take_in, group.exclude) if step))
