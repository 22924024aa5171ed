"""Resolves the conflicts that a git merge left in the project's files."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from parity.model.base import text_hash
from parity.model.findings import Finding, finding
from parity.model.peers import peer_file
from parity.model.rows import ROWS_FILE
from parity.project import stranded
from parity.project.load import Project
from parity.project.toml import merge
from parity.project.toml.edit import as_saved
from parity.storage import disk
from parity.storage.conflicts import history, later_manifest
from parity.storage.git import MERGE_REFS, conflict_line, git, sides
from parity.storage.snapshots import DRAFTS, HISTORY, MANIFEST, RESULTS, SnapshotStore, to_json


def resolve_conflicts(root: Path) -> list[str]:
    """Resolves all the conflicts in the TOML files and snapshots, or none. Returns the names of the changed files.

    What one branch recorded under an id that the other renamed is moved to the new id.
    """
    with disk.locked(root):
        project = Project(root)
        files: dict[Path, str | bytes | None] = {**_resolve_tables(project)}
        for peer in project.peer_ids:
            files.update(_resolve_snapshots(SnapshotStore(root, peer)))
        disk.write_all(files)
        project = Project(root)
        renamed = [peer for peer in project.peer_ids if "formerly" in project.file(peer_file(peer)).text]
        moved = [path for peer in renamed for path in stranded.gather(project, peer)]
    return [path.relative_to(root).as_posix() for path in dict.fromkeys([*files, *moved])]


def _resolve_tables(project: Project) -> dict[Path, str]:
    root, rows = project.root, project.file(ROWS_FILE)
    if rows.is_conflicted:
        rows = merge.merged(root, rows, merge.renamed_rows(*merge.both_sides(rows)))
    renamed, resolved = merge.renamed_rows(rows), [rows]
    others = (path.relative_to(root).as_posix() for path in sorted(root.glob("witnesses/*.toml")))
    for file in map(project.file, [*map(peer_file, project.peer_ids), *(name for name in others if name != ROWS_FILE)]):
        if file.is_conflicted:
            resolved.append(merge.merged(root, file, renamed))
        elif file.name.startswith("peers/"):
            resolved.append(merge.with_present_ids(file, renamed))
    return {root / file.name: as_saved(file) for file in resolved if file != project.file(file.name)}


def _resolve_snapshots(store: SnapshotStore) -> Iterator[tuple[Path, str | bytes | None]]:
    """If both sides read a peer on the same day, keeps the later read's manifest and pages. Joins the other files."""
    damaged = suppress(msgspec.DecodeError, UnicodeError)  # Loading the file reports the damage later.
    for snapshot in store.ids():
        if b"\n<<<<<<< " in (data := store.data(f"{snapshot}/{MANIFEST}") or b""):
            with damaged:
                manifest, text = later_manifest(data.decode())
                yield store.folder / snapshot / MANIFEST, text
                for page in (page for page in manifest.texts if page.file.startswith(f"{snapshot}/")):
                    if store.has(page) and store.text(page) is None:
                        yield store.folder / page.file, _text_from_git(store.root, store.relative(page.file), page.hash)
    # Also if someone kept both sides by hand, and so broke its commas.
    if re.search(rb"\n<{7} |\}\r?\n  \{", data := store.data(HISTORY) or b""):
        with damaged:
            yield store.folder / HISTORY, to_json(history(data.decode()))
    if conflict_line(text := (store.data(DRAFTS) or b"").decode(errors="replace")):
        lines = {line for side in sides(text) for line in side.split("\n") if line}
        yield store.folder / DRAFTS, "".join(f"{line}\n" for line in sorted(lines))


def _text_from_git(root: Path, file: str, wanted: str) -> str | None:
    """Finds the version of a file that has the wanted hash. Returns None if git lacks it, to delete the wrong one."""
    versions = (git(root, "show", f"{side}:./{file}") for side in (":2", ":3", *MERGE_REFS, "HEAD^1", "HEAD^2"))
    return next((text for text in versions if text is not None and text_hash(text.encode()) == wanted), None)


def unresolved_results(project: Project) -> list[Finding]:
    """Reports each results.json with conflict markers. parity can read such a file, but it must not be committed."""
    found = []
    for store in (SnapshotStore(project.root, peer) for peer in project.peer_ids):
        if line := conflict_line((store.data(RESULTS) or b"").decode(errors="replace")):
            message = "this file holds a merge conflict"
            found.append(finding("merge-conflict", store.relative(RESULTS), message, "parity build", line=line))
    return found
