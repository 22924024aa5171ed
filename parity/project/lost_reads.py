"""Finds the peers whose latest read is not their newest snapshot, which only a merge can cause."""

import re
from collections import defaultdict
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

import msgspec

from parity.model.findings import Finding, finding
from parity.model.peers import peer_file
from parity.model.snapshot import Manifest, snapshot_order
from parity.project import stranded
from parity.project.load import Project
from parity.storage.git import MERGE_REFS, git, top_of_repository
from parity.storage.snapshots import MANIFEST, SnapshotStore


def lost_reads(project: Project, base: str = "") -> dict[str, Finding]:
    """Returns a finding for each such peer. `build --accept` does not apply, because one command mends the loss."""
    stores = [SnapshotStore(project.root, peer) for peer in project.peer_ids]
    replaced, lost = _replaced_manifests(project.root, [store for store in stores if store.ids()], base), {}
    for store in stores:
        causes = []
        for former in stranded.former_stores(project, store.peer):
            if later := [name for name in former.ids() if _is_hidden(former.manifest(name), store)]:
                fix = "parity build" if later[-1] in stranded.movable(former, store) else f"parity read {store.peer}"
                causes.append((f"a merge left a later read under its former id, in {former.relative(later[-1])}", fix))
        for holder, name in stranded.misfiled(project, store.peer):
            if _is_hidden(holder.manifest(name), store):
                causes.append((f"a merge left a later read in {holder.relative(name)}", f"parity read {store.peer}"))
        ids = store.ids()
        same_day = [store.manifest(name) for name in ids[:-1] if name[:10] == ids[-1][:10]]
        if any(_is_hidden(other, store) for other in same_day + replaced[store.peer]):
            cause = f"a merge put snapshot {ids[-1]} in front of a later read of that day"
            causes.append((cause, f"parity read {store.peer}"))
        for cause, fix in causes[:1]:
            message = f"{store.peer}: {cause}, so its cells would use older text"
            lost[store.peer] = finding("lost-snapshot", peer_file(store.peer), message, fix, key=("sources",))
    return lost


def _is_hidden(other: Manifest, store: SnapshotStore) -> bool:
    """Whether the read may be later than the store's newest snapshot, and may say something else."""
    last_two = [store.manifest(name) for name in store.ids()[-2:]]
    if not last_two or other.date != last_two[-1].date:
        return not last_two or other.date > last_two[-1].date
    newest = last_two[-1]
    if other.cost.ended and newest.cost.ended:
        hidden = other.cost.ended > newest.cost.ended and _pages(other) != _pages(newest)
    else:
        # Release 1.0 recorded no time, so look for a page that is in neither of the last two snapshots.
        unseen = _pages(other).difference(*map(_pages, last_two))
        hidden = snapshot_order(other.id) >= snapshot_order(newest.id) and bool(unseen)
    return hidden and newest.signed() == newest  # An edited manifest has its own finding.


def _pages(manifest: Manifest) -> set[tuple[str, str, str]]:
    return {(entry.url, entry.state, entry.text.hash if entry.text else "") for entry in manifest.entries}


def _replaced_manifests(root: Path, stores: list[SnapshotStore], base: str) -> dict[str, list[Manifest]]:
    """Returns, by peer, other versions of its last day's manifests: from the base, or from a side of a merge."""
    found: dict[str, list[Manifest]] = defaultdict(list)
    if not stores or not top_of_repository(root):
        return found
    days = {store: store.ids()[-1][:10] for store in stores}
    paths = [store.relative(f"{day}*", MANIFEST) for store, day in days.items()]
    raw = ("--raw", "--no-abbrev", "--no-renames", "--diff-filter=M")
    since = f"--since={date.fromisoformat(min(days.values())) - timedelta(2)}"
    commands = [["diff", *raw, "--end-of-options", ref] for ref in (*MERGE_REFS, base) if ref]
    commands.append(["log", "--merges", "--full-history", "-m", "--format=", since, *raw])
    changes = "\n".join(git(root, *command, "--", *paths) or "" for command in commands)
    for blob, peer in set(re.findall(rf"^:\d+ \d+ (\w+) .*/([^/]+)/[^/]+/{MANIFEST}", changes, re.M)):
        with suppress(msgspec.DecodeError):
            found[peer].append(msgspec.json.decode(git(root, "cat-file", "blob", blob) or "", type=Manifest))
    return found
