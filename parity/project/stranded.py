"""Finds and moves what a merge left under a peer's former id, because one branch renamed it and another used it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from msgspec.structs import replace

from parity.project.load import Project
from parity.storage import disk
from parity.storage.conflicts import joined_history
from parity.storage.snapshots import DRAFTS, HISTORY, KNOWN, RESULTS, SnapshotStore, to_json


def former_stores(project: Project, name: str) -> Iterator[SnapshotStore]:
    """Leaves out the folder of another product that has used the id since."""
    peer, own = project.peer(name), SnapshotStore(project.root, name)
    taken = {other.lower() for other in project.peer_ids}
    for store in (SnapshotStore(project.root, old) for old in peer.formerly if old.lower() not in taken):
        if store.folder in own.folder.parent.glob("*") and (
            not store.ids() or _sources(store) & {*peer.sources, *_sources(own)}
        ):
            yield store


def misfiled(project: Project, name: str) -> Iterator[tuple[SnapshotStore, str]]:
    """Yields the peer's snapshots that are in the folder of another peer, which has taken its former id."""
    peer = project.peer(name)
    for old in (old for old in peer.formerly if old in project.peer_ids):
        store, own = SnapshotStore(project.root, old), set(peer.sources) - set(project.peer(old).sources)
        yield from ((store, it) for it in store.ids() if own & {source.url for source in store.manifest(it).sources})


def _sources(store: SnapshotStore) -> set[str]:
    return {source.url for snapshot in store.ids() for source in store.manifest(snapshot).sources}


def movable(former: SnapshotStore, own: SnapshotStore) -> list[str]:
    """The snapshots before the first whose id both sides used. A later one may refer to that one's text."""
    return list(takewhile(lambda snapshot: not (own.folder / snapshot).exists(), former.ids()))


def gather(project: Project, name: str) -> list[Path]:
    """Moves it all to the peer's own folder, and returns the new paths. Needs the project's lock."""
    changed: list[Path] = []
    for former in list(former_stores(project, name)):
        own = SnapshotStore(project.root, name)
        own.folder.mkdir(exist_ok=True)
        moves = {former.folder / snapshot: own.folder / snapshot for snapshot in movable(former, own)}
        paths = [path for path in (*former.folder.glob("*"), *former.folder.glob(f"{KNOWN}/*")) if path.is_file()]
        names = [path.relative_to(former.folder).as_posix() for path in paths]
        if len(moves) < len(former.ids()):
            names = [name for name in names if name != ".gitignore"]  # It still governs the text that stays.
        files = {own.folder / name: data for name in names if (data := _joined(name, own, former)) is not None}
        disk.write_all({**files, **{former.folder / name: None for name in names}}, moves=moves)
        changed += [*moves.values(), *files]
        for folder in (former.folder / KNOWN, former.folder):
            with suppress(OSError):
                folder.rmdir()
    return changed


def _joined(name: str, own: SnapshotStore, former: SnapshotStore) -> str | bytes | None:
    """The content of one of the peer's files once it has that of the former folder too, or None if it is unchanged."""
    ours, theirs = own.data(name), former.data(name) or b""
    if ours is None:
        return theirs
    if name == HISTORY:
        return to_json(joined_history(own.history().events, former.history().events))
    if name == RESULTS:
        mine, other = own.results(), former.results()
        return to_json(replace(mine, readings=other.readings | mine.readings, matches=other.matches | mine.matches))
    return ours + theirs if name == DRAFTS else None
