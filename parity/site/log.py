"""Reads and writes the log, from which the history page and the feed are made."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TypeVar

import msgspec

from parity.clock import today
from parity.compat.log import STARS_FILE, OldPeer, OldSite, first_events
from parity.errors import ParityError
from parity.judge.log import FormerIds, Recorder
from parity.judge.ratchet import Loss
from parity.judge.timeline import Timeline
from parity.model.base import counted
from parity.model.findings import finding
from parity.model.log import (
    LOG_FILE,
    AcceptanceLogged,
    CellLogged,
    Kind,
    LogEvent,
    NoticeLogged,
    StarLogged,
    without_text,
)
from parity.model.matrix import Matrix
from parity.project.load import Project
from parity.site.baseline import MATRIX_FILE
from parity.storage import disk
from parity.storage.git import git, reviewer, sides
from parity.storage.snapshots import HISTORY, SnapshotStore

_EVENT: msgspec.json.Decoder[LogEvent] = msgspec.json.Decoder(LogEvent)
_OLD_STAR = msgspec.json.Decoder(StarLogged)
_LOSS = "history"
_Decoded = TypeVar("_Decoded")


def up_to_date(project: Project, matrix: Matrix) -> list[LogEvent]:
    """The recorded events, and new ones for whatever the matrix says that they do not."""
    recorder = _recorder(project, matrix.as_of)
    recorder.catch_up(matrix, *_former_ids(project))
    return _publishable(project, recorder.timeline.events)


def with_removal(project: Project, kind: Kind, name: str) -> dict[Path, str]:
    """The file to write, so that whatever takes the id before the next build does not inherit a past."""
    recorder = _recorder(project, today())
    recorder.follow_ids(*_former_ids(project))
    timeline = recorder.timeline
    for peer in project.peer_ids if kind == "row" else [name]:
        events = [event for event in SnapshotStore(project.root, peer).history().events if event.row in project.rows]
        events = [event for event in events if kind == "peer" or event.row == name]
        for event in events:
            timeline.row(event.row).name = project.rows[event.row].heading
            timeline.peer(peer).name = project.peer(peer).name or peer
        recorder.copy_checks(peer, events)
    if name not in timeline.lives(kind):
        return {}
    recorder.remove(kind, name)
    return files(project, _publishable(project, timeline.events))


def files(project: Project, events: Iterable[LogEvent]) -> dict[Path, str]:
    """The file to write, once there is something to record."""
    text = msgspec.json.Encoder().encode_lines(events).decode()
    return {project.root / LOG_FILE: text} if text else {}


def losses(project: Project, base: str) -> list[Loss]:
    """Reports events that were committed, and have since been changed or deleted."""
    # Events that the base gained after this branch left it are not lost.
    commit = (git(project.root, "merge-base", "--end-of-options", base, "HEAD") or base).strip() if base else "HEAD"
    committed = set(_merged(git(project.root, "show", f"{commit}:./{LOG_FILE}") or ""))
    present = set(_merged(_text(project, LOG_FILE) or "")) if committed else set()
    lost, added = _parsed(committed - present), _parsed(present - committed)
    if not (lost := lost - added) or any(isinstance(it, AcceptanceLogged) and it.loss == _LOSS for it in added):
        return []
    message = (
        f"{counted(len(lost), 'event')} of the history changed or went, such as one of {min(it.date for it in lost)}"
    )
    build = f"parity build --base {base}" if base else "parity build"
    fix = f"git restore --source {commit} {LOG_FILE}, then parity build; or {build} --accept REASON"
    return [Loss(_LOSS, finding("lost-history", LOG_FILE, message, fix))]


def _parsed(lines: Iterable[str]) -> set[LogEvent]:
    events = set()
    for line in lines:
        with suppress(msgspec.DecodeError):  # A damaged line is no event.
            events.add(without_text(_EVENT.decode(line)))
    return events


def _recorder(project: Project, day: date) -> Recorder:
    text = _text(project, LOG_FILE)
    events = _carried_over(project) if text is None else _decoded(text, LOG_FILE, _EVENT.decode)
    return Recorder(Timeline(events), day, reviewer(project.root))


def _former_ids(project: Project) -> tuple[FormerIds, FormerIds]:
    rows = {name: row.formerly for name, row in project.rows.items()}
    return rows, {name: project.peer(name).formerly for name in project.peer_ids}


def _publishable(project: Project, events: list[LogEvent]) -> list[LogEvent]:
    """The one change to past events: a peer's text is removed if commit_text has been turned off."""
    default = project.settings.commit_text
    peers = {name: project.peer(name) for name in project.peer_ids}
    allowed = {old: peer.commit_text for peer in peers.values() for old in peer.formerly}
    allowed |= {name: peer.commit_text for name, peer in peers.items()}

    def is_private(event: LogEvent) -> bool:
        own = allowed.get(event.peer) if isinstance(event, CellLogged | NoticeLogged) else True
        return not (default if own is None else own)

    return [without_text(event) if is_private(event) else event for event in events]


def _text(project: Project, name: str) -> str | None:
    data = disk.read(project.root, project.root / name)
    return None if data is None else data.decode("utf-8-sig", errors="replace")


def _merged(text: str) -> list[str]:
    """The lines of both sides of a merge conflict, in the same order whichever was merged into which."""
    one, other = sorted([line for line in map(str.strip, side.split("\n")) if line] for side in sides(text))
    return [*one, *_only_in(other, one)]


def _only_in(lines: list[str], others: list[str]) -> Iterable[str]:
    shared = Counter(others)
    for line in lines:
        shared[line] -= 1
        if shared[line] < 0:
            yield line


def _decoded(text: str, file: str, decode: Callable[[str], _Decoded]) -> list[_Decoded]:
    events = []
    for line in _merged(text):
        try:
            events.append(decode(line))
        except msgspec.DecodeError as error:
            number = text.count("\n", 0, text.find(line)) + 1
            raise ParityError(str(error), file=file, line=number, hint=f"git restore {file}") from None
    return events


def _carried_over(project: Project) -> list[LogEvent]:
    stars = _text(project, STARS_FILE)
    try:
        site = msgspec.json.decode(
            sides(_text(project, f"{project.settings.site}/{MATRIX_FILE}") or "")[0], type=OldSite
        )
    except msgspec.DecodeError:
        # With the site deleted, the old stars still need the answers that they rested on.
        peers = (
            OldPeer(name, project.peer(name).name or name, SnapshotStore(project.root, name).history().events)
            for name in (project.peer_ids if stars else ())
        )
        site = OldSite(project.name, today(), peers=tuple(peers))
    known = {*project.peer_ids, *(peer.id for peer in site.peers)}
    folders = (path.parent.name for path in sorted(project.root.glob(f"snapshots/*/{HISTORY}")))
    others = {name: SnapshotStore(project.root, name).history().events for name in folders if name not in known}
    old_stars = None if stars is None else _decoded(stars, STARS_FILE, _OLD_STAR.decode)
    return first_events(site, old_stars, others, project.rows, _former_ids(project)[1])
