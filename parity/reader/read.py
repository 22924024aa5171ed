"""Reads all of a peer's sources into one snapshot."""

import asyncio
import datetime
import time
from dataclasses import dataclass

from msgspec.structs import replace

from parity import progress
from parity.errors import ParityError
from parity.model.base import FORMAT, digest
from parity.model.peers import Peer, peer_file
from parity.model.snapshot import Entry, Manifest, ReadCost, Snapshot
from parity.model.unread import Reason, Unreadable
from parity.reader.classify import repeats
from parity.reader.crawl.trees import TreeReader
from parity.reader.crawl.web import Crawl, SourceUnreadable, failing_source
from parity.reader.http import guards
from parity.reader.http.fetch import Fetcher
from parity.reader.options import ReadOptions
from parity.reader.sources import tree_source_for
from parity.reader.sources.interface import TreeSource
from parity.storage.host_memory import HostProfile, recall, remember
from parity.storage.pending import PendingSnapshot
from parity.storage.snapshots import SnapshotStore


@dataclass(frozen=True)
class NewSnapshot:
    manifest: Manifest
    previous: Manifest | None
    resumed: int


def read(
    store: SnapshotStore, peer: Peer, date: datetime.date, options: ReadOptions, *, commit_text: bool
) -> NewSnapshot:
    """The caller must hold the peer's read lock. If a whole source is unreadable, no snapshot is written."""
    started = time.monotonic()
    pending = PendingSnapshot(store, date, digest(peer.sources, peer.include, str(options.recording)), options.on_text)
    web = [source for source in peer.sources if not tree_source_for(source)]
    try:
        manifest, resumed = _read_web(web, peer, pending, options)
        for source in peer.sources:
            if kind := tree_source_for(source):
                manifest = _with_tree(manifest, kind, source, peer, pending, options)
    except SourceUnreadable as error:
        hint = "check the folder given to --from" if options.recording else "check the source's address, or try later"
        raise ParityError(f"{error}; no snapshot was written", file=peer_file(store.peer), hint=hint) from None
    earlier = Snapshot(pending.previous, Peer()) if pending.previous else None
    entries = {entry.url: entry for entry in manifest.entries}
    entries |= {entry.url: entry for entry in repeats.find_bundles(entries, peer)}
    marked, boilerplate = repeats.mark_boilerplate(list(entries.values()), peer, pending)
    manifest = replace(
        manifest,
        entries=tuple(_with_earlier_text(entry, earlier) for entry in marked),
        furniture=boilerplate,
        cost=replace(manifest.cost, seconds=round(time.monotonic() - started, 2), ended=round(time.time(), 3)),
    ).signed()
    store.prepare(commit_text=commit_text)
    pending.publish(manifest)
    return NewSnapshot(manifest, pending.previous, resumed)


def _with_earlier_text(entry: Entry, earlier: Snapshot | None) -> Entry:
    """A page that failed keeps its text from the previous snapshot."""
    before = earlier.entry(entry.url) if earlier and entry.state == "failed" and not entry.text else None
    return replace(entry, text=before.text) if before else entry


def _read_web(sources: list[str], peer: Peer, pending: PendingSnapshot, options: ReadOptions) -> tuple[Manifest, int]:
    manifest = Manifest(FORMAT, pending.id, pending.date, (), (), peer.include, recording=bool(options.recording))
    manifest = replace(manifest, ref=peer.ref, paths=peer.paths, version=peer.version)
    if not sources:
        return manifest, 0
    use_memory = options.repair and not options.recording
    known = recall(pending.store.root, pending.date) if use_memory else {}
    fetcher = Fetcher(options, guards.Secret("" if options.recording else peer.header_env, sources), known)
    with progress.step(pending.store.peer) as report:
        crawl = Crawl(peer, sources, fetcher, pending, report)
        asyncio.run(crawl.run())
    if use_memory:
        profiles = {site: host.profile for site, host in fetcher.hosts.items()}
        changed = {site: profile for site, profile in profiles.items() if profile != known.get(site, HostProfile())}
        remember(pending.store.root, changed, pending.date)
    blocked = repeats.find_blocked([*crawl.entries.values(), *crawl.aliases], pending)
    return replace(
        manifest,
        sources=tuple(crawl.sources.values()),
        entries=tuple((crawl.entries | {entry.url: entry for entry in blocked}).values()),
        dead_links=len(crawl.dead),
        unrecorded=sum(entry.reason == Reason.NOT_RECORDED for entry in crawl.dead.values()),
        other_folders=crawl.unlisted.sitemap_pages_out_of_scope,
        cost=ReadCost(fetcher.client.requests, fetcher.client.bytes),
    ), crawl.visitor.resumed


def _with_tree(
    manifest: Manifest, kind: TreeSource, source: str, peer: Peer, pending: PendingSnapshot, options: ReadOptions
) -> Manifest:
    with failing_source(source), kind.open(source, peer.ref, pending.store.root, options) as tree:
        reader = TreeReader(tree, peer, pending, options.limits)
        pages = asyncio.run(reader.entries())
        if not pages:
            raise Unreadable(Reason.BAD_INDEX, "it holds no file of a known format, and none that `include` names")
    scope = (", ".join(reader.paths) or "all the files") + (f" at {tree.ref}" if tree.ref else "")
    return replace(
        manifest,
        sources=(*manifest.sources, Entry(source, "read", commit=tree.commit, scope=scope)),
        entries=(*manifest.entries, *pages),
        version=manifest.version or tree.ref,
    )
