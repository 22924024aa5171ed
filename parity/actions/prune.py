"""Drops old text. Manifests stay: they are small, and readings name them."""

from pathlib import Path

from parity import disk
from parity.actions.context import editing
from parity.actions.dossier import Dossier
from parity.evidence.corpus import text_key
from parity.evidence.hold import cited_urls
from parity.model.base import Value
from parity.model.snapshot import Text
from parity.project.load import Project


class Pruned(Value, frozen=True):
    removed: tuple[str, ...]
    bytes: int
    dry_run: bool


def prune(root: Path, *, keep: int = 2, dry_run: bool = False) -> Pruned:
    project = Project(root)
    removed, size = [], 0
    for name in [name for name in project.peer_ids if project.peer(name)]:
        # A read in progress may be about to point at old text.
        with disk.locked(root, f"read-{name}"), editing(root) as project:
            dossier = Dossier(project, name)
            needed = _needed(dossier, keep)
            files = {text.file for text in needed}
            for file in [file for file in dossier.shelf.text_files() if file not in files]:
                removed.append(dossier.shelf.relative(file))
                size += (dossier.shelf.folder / file).stat().st_size
                if not dry_run:
                    dossier.shelf.remove_text(file)
            if not dry_run:
                dossier.library.cache.forget_all_but(set(map(text_key, needed)))
    return Pruned(tuple(removed), size, dry_run)


def _needed(dossier: Dossier, keep: int) -> list[Text]:
    """The newest snapshots, all that a `no` searched, and the pages that quotes were taken from."""
    library, readings = dossier.library, dossier.peer.readings.values()
    searched = {reading.snapshot for reading in readings if reading.verdict == "no"}
    texts = []
    for name in library.ids:
        corpus = library.corpus(name)
        if name in searched or name in library.ids[-keep:]:
            texts += corpus.snapshot.manifest.texts
        evidence = (item for reading in readings if reading.snapshot in (name, "") for item in reading.evidence)
        pages = {entry.url: entry.text for entry in corpus.snapshot.manifest.entries if entry.text}
        texts += [pages[url] for item in evidence for url in (item.page, *cited_urls(item, corpus)) if url in pages]
    return texts
