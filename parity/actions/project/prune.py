"""Deletes stored text that is no longer needed. Manifests stay, because they are small and readings refer to them."""

from collections.abc import Iterator
from pathlib import Path

from parity.evidence import quotes
from parity.model.base import Value
from parity.model.peers import Evidence
from parity.model.snapshot import StoredText
from parity.project.load import Project, editing
from parity.project.peer import PeerState
from parity.storage import disk
from parity.storage.corpus import Corpus, cited_urls
from parity.storage.snapshots import KNOWN


class PruneResult(Value, frozen=True):
    removed: tuple[str, ...]
    bytes: int
    dry_run: bool


def prune(root: Path, *, keep: int = 2, dry_run: bool = False) -> PruneResult:
    project = Project(root)
    removed, size = [], 0
    for name in project.peer_ids:
        project.peer(name)  # Raises for a damaged file, before anything is deleted.
    for name in project.peer_ids:
        # Wait for any read of this peer, because its manifest may refer to old text.
        with disk.locked(root, f"read-{name}"), editing(root) as project:
            state = PeerState(project, name)
            needed = _needed_texts(state, keep)
            files = {text.file for text in needed}
            files |= {f"{KNOWN}/{reading.known}.txt" for reading in state.peer.readings.values()}
            for file in [file for file in state.store.text_files() if file not in files]:
                removed.append(state.store.relative(file))
                size += (state.store.folder / file).stat().st_size
                if not dry_run:
                    state.store.remove_text(file)
            if not dry_run:
                state.archive.cache.keep_only(needed)
    return PruneResult(tuple(removed), size, dry_run)


def _needed_texts(state: PeerState, keep: int) -> list[StoredText]:
    """Returns the text of the newest snapshots, of each snapshot that a `no` searched, and of each quoted page."""
    archive, readings = state.archive, state.peer.readings.values()
    searched = {reading.snapshot for reading in readings if reading.verdict == "no"}
    whole = (name for name in archive.ids if name in searched or name in archive.ids[-keep:])
    texts = [text for name in whole for text in archive.corpus(name).snapshot.manifest.texts]
    for reading in readings:
        texts += (text for item in reading.evidence for text in _quoted_texts(item, archive.origins(reading.snapshot)))
    return texts


def _quoted_texts(item: Evidence, origins: list[Corpus]) -> Iterator[StoredText]:
    """Yields the pages that a quote relies on. One typed by hand may name none, so its first occurrence counts."""
    for corpus in origins:
        urls = cited_urls(corpus.snapshot, item.page)
        first = quotes.locate(corpus, item.quote, urls)
        kept = (item.page, *urls) if item.page else (first.page,) if first else ()
        yield from (entry.text for entry in corpus.snapshot.manifest.entries if entry.text and entry.url in kept)
        if first:
            return
