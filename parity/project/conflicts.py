"""Resolves the conflicts that a git merge left in the project's files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from parity.errors import ParityError
from parity.model.base import text_hash
from parity.model.findings import Finding, finding
from parity.model.peers import peer_file
from parity.model.snapshot import Manifest, snapshot_order
from parity.project.load import Project
from parity.project.toml.edit import PLACEHOLDER_LINE, TomlEditor, as_saved
from parity.project.toml.file import TomlFile, entries, parsed
from parity.storage import disk
from parity.storage.conflicts import history, later_manifest
from parity.storage.git import conflict_line, git, sides, top_of_repository
from parity.storage.snapshots import HISTORY, MANIFEST, RESULTS, SnapshotStore, to_json

_Entries = dict[tuple[str, ...], Any]
# The sides of a merge, rebase or cherry-pick in progress.
_MERGE_REFS = ("HEAD", "MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD")


def resolve_conflicts(root: Path) -> list[str]:
    """Resolves all the conflicts in the TOML files and snapshots, or none. Returns the names of the changed files."""
    with disk.locked(root):
        project = Project(root)
        others = (path.relative_to(root).as_posix() for path in sorted(root.glob("witnesses/*.toml")))
        tables = map(project.file, [*map(peer_file, project.peer_ids), *others])
        files: dict[Path, str | bytes | None] = {
            root / file.name: as_saved(_resolve_toml(project, file)) for file in tables if file.is_conflicted
        }
        for peer in project.peer_ids:
            files.update(_resolve_snapshots(SnapshotStore(root, peer)))
        disk.write_all(files)
    return [path.relative_to(root).as_posix() for path in files]


def _resolve_toml(project: Project, file: TomlFile) -> TomlFile:
    """Merges the two sides entry by entry. Raises if both sides changed the same entry."""
    texts = sides(file.text)
    ours, theirs = (entries(replace(file, text=text).data()) for text in texts)
    stages = _index_stages(project, file)
    editor, clashes = TomlEditor(replace(file, text=texts[0])), []
    for key in (key for key in ours | theirs if ours.get(key) != theirs.get(key)):
        # The text between the markers does not say who changed what, but git's index does.
        base, mine, other = (stage.get(key) for stage in stages or ({}, ours, theirs))
        is_list = key in (("exclusions",), ("accepted",))
        if is_list and all(item in (mine or ()) and item in (other or ()) for item in base or ()):
            for item in (item for item in theirs.get(key, ()) if item not in ours.get(key, ())):
                editor.append(key[0], item)
        elif base in (mine, other) or mine == other:
            _set(editor, key, other if mine == base else mine)
        else:
            clashes.append((key, mine, other))
    if clashes:
        raise ParityError(
            "both sides of the merge changed " + "; ".join(_describe_clash(file, *clash) for clash in clashes),
            file=file.name,
            line=conflict_line(file.text, clashes[0][0][-1]),
            hint="in that entry, keep the same side of every conflict marker; then parity build",
        )
    merged = editor.result()
    their_lines = texts[1].splitlines(keepends=True)
    comments = [line for line in their_lines if line.startswith("#") and not PLACEHOLDER_LINE.fullmatch(line)]
    return replace(merged, text=merged.text + "".join(line for line in comments if line not in merged.text))


def _index_stages(project: Project, file: TomlFile) -> list[_Entries]:
    """Returns the common ancestor, ours and theirs from git's index, or nothing if the file is not unmerged."""
    texts = [git(project.root, "show", f":{stage}:./{file.name}") for stage in (1, 2, 3)]
    stages = [parsed((text or "").lstrip("\ufeff")) for text in texts]
    return [entries(stage or {}) for stage in stages] if any(texts) and None not in stages else []


def _set(editor: TomlEditor, key: tuple[str, ...], value: Any) -> None:
    if len(key) == 1:
        editor.set(key[0], value)
    elif value is None:
        editor.remove(*key)
    else:
        editor.put(key[0], key[1], value)


def _describe_clash(file: TomlFile, key: tuple[str, ...], *values: Any) -> str:
    if key[0] != "readings":
        return ".".join(key)
    ours, theirs = (f"`{value.get('verdict')}`" if value else "removed" for value in values)
    return f"the cell {key[-1]} at {Path(file.name).stem}: {ours} here, {theirs} there"


def _resolve_snapshots(store: SnapshotStore) -> Iterator[tuple[Path, str | bytes | None]]:
    """If both sides read a peer on the same day, keeps the later read's manifest and pages. Merges history.json."""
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


def _text_from_git(root: Path, file: str, wanted: str) -> str | None:
    """Finds the version of a file that has the wanted hash. Returns None if git lacks it, to delete the wrong one."""
    versions = (git(root, "show", f"{side}:./{file}") for side in (":2", ":3", *_MERGE_REFS, "HEAD^1", "HEAD^2"))
    return next((text for text in versions if text is not None and text_hash(text.encode()) == wanted), None)


def unresolved_results(project: Project) -> list[Finding]:
    """Reports each results.json with conflict markers. parity can read such a file, but it must not be committed."""
    found = []
    for store in (SnapshotStore(project.root, peer) for peer in project.peer_ids):
        if line := conflict_line((store.data(RESULTS) or b"").decode(errors="replace")):
            message = "this file holds a merge conflict"
            found.append(finding("merge-conflict", store.relative(RESULTS), message, "parity build", line=line))
    return found


def later_reads_lost(project: Project, base: str = "") -> list[Finding]:
    """Reports each peer whose newest snapshot hides a later read of the same day, which only a merge can cause.

    `build --accept` does not apply to this loss, because one more read fixes it.
    """
    stores = [store for peer in project.peer_ids if (store := SnapshotStore(project.root, peer)).ids()]
    replaced, lost = _replaced_manifests(project.root, stores, base), []
    for store in stores:
        *older, last = store.ids()
        others = [store.manifest(name) for name in older if name[:10] == last[:10]] + replaced[store.peer]
        if others and (newest := store.manifest(last)).signed() == newest:
            previous = [store.manifest(name) for name in older[-1:]]
            if any(_may_be_later(other, newest, previous) for other in others):
                cause = f"a merge put snapshot {last} in front of a later read of that day"
                message, fix = f"{store.peer}: {cause}, so its cells would use older text", f"parity read {store.peer}"
                lost.append(finding("lost-snapshot", peer_file(store.peer), message, fix, key=("sources",)))
    return lost


def _may_be_later(other: Manifest, newest: Manifest, earlier: list[Manifest]) -> bool:
    if other.cost.ended and newest.cost.ended:
        return other.cost.ended > newest.cost.ended and bool(_text_hashes(other) - _text_hashes(newest))
    # Release 1.0 recorded no time, so look for text that is in neither of the last two snapshots.
    unseen = _text_hashes(other).difference(*map(_text_hashes, (newest, *earlier)))
    return snapshot_order(other.id) >= snapshot_order(newest.id) and bool(unseen)


def _text_hashes(manifest: Manifest) -> set[str]:
    return {entry.text.hash for entry in manifest.entries if entry.text}


def _replaced_manifests(root: Path, stores: list[SnapshotStore], base: str) -> dict[str, list[Manifest]]:
    """Returns, by peer, other versions of its last day's manifests: from the base, or from a side of a merge."""
    found: dict[str, list[Manifest]] = defaultdict(list)
    if not stores or not top_of_repository(root):
        return found
    days = {store: store.ids()[-1][:10] for store in stores}
    paths = [store.relative(f"{day}*", MANIFEST) for store, day in days.items()]
    raw = ("--raw", "--no-abbrev", "--no-renames", "--diff-filter=M")
    since = f"--since={date.fromisoformat(min(days.values())) - timedelta(2)}"
    commands = [["diff", *raw, "--end-of-options", ref] for ref in (*_MERGE_REFS, base) if ref]
    commands.append(["log", "--merges", "--full-history", "-m", "--format=", since, *raw])
    changes = "\n".join(git(root, *command, "--", *paths) or "" for command in commands)
    for blob, peer in set(re.findall(rf"^:\d+ \d+ (\w+) .*/([^/]+)/[^/]+/{MANIFEST}", changes, re.M)):
        with suppress(msgspec.DecodeError):
            found[peer].append(msgspec.json.decode(git(root, "cat-file", "blob", blob) or "", type=Manifest))
    return found
