"""Reads all of a peer's sources into one snapshot."""

import asyncio
import datetime
import time
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from parity.errors import ParityError
from parity.model.base import FORMAT, digest
from parity.model.failures import Reason, Unreadable
from parity.model.lessons import Lessons
from parity.model.peers import Peer, peer_file
from parity.model.snapshot import Cost, Entry, Manifest, Snapshot
from parity.model.sources import source_kind
from parity.reader import scope, trees
from parity.reader.crawl import Crawl, SourceUnreadable
from parity.reader.fetch import Fetcher
from parity.reader.options import Options
from parity.store import memory
from parity.store.draft import Draft
from parity.store.shelf import Shelf


@dataclass(frozen=True)
class Read:
    manifest: Manifest
    previous: Manifest | None
    resumed: int


def read(shelf: Shelf, peer: Peer, date: datetime.date, options: Options, *, commit_text: bool) -> Read:
    """Needs the peer's read lock. A source that cannot be read at all raises, and leaves no snapshot."""
    started = time.monotonic()
    draft = Draft(shelf, date, digest(peer.sources, str(options.recording)))
    web = [source for source in peer.sources if source_kind(source) == "web"]
    try:
        manifest, resumed = _read_web(web, peer, draft, options)
        for source in peer.sources:
            if source not in web:
                entry, pages = _read_tree(source, peer, draft, options)
                manifest = replace(manifest, sources=(*manifest.sources, entry), entries=(*manifest.entries, *pages))
    except SourceUnreadable as error:
        raise ParityError(
            f"cannot read {error.source}: {error.failure.detail} [{error.failure.reason}]; no snapshot was written",
            file=peer_file(shelf.peer),
            hint="check the folder given to --from"
            if options.recording
            else "check the source's address, or try later",
        ) from None
    earlier = Snapshot(draft.previous, Peer()) if draft.previous else None
    entries = {entry.url: _with_earlier_text(entry, earlier) for entry in manifest.entries}
    cost = replace(manifest.cost, seconds=round(time.monotonic() - started, 2))
    manifest = replace(manifest, entries=tuple(entries.values()), cost=cost).signed()
    shelf.prepare(commit_text=commit_text)
    draft.publish(manifest)
    return Read(manifest, draft.previous, resumed)


def _with_earlier_text(entry: Entry, earlier: Snapshot | None) -> Entry:
    before = earlier.entry(entry.url) if earlier and entry.state == "failed" else None
    return replace(entry, text=before.text) if before else entry


def _read_web(sources: list[str], peer: Peer, draft: Draft, options: Options) -> tuple[Manifest, int]:
    manifest = Manifest(FORMAT, draft.id, draft.date, (), (), peer.include, recording=bool(options.recording))
    if not sources:
        return manifest, 0
    learns = options.repair and not options.recording
    known = memory.recall(draft.shelf.root, draft.date) if learns else {}
    fetcher = Fetcher(options, scope.Secret("" if options.recording else peer.header_env, sources), known)
    crawl = Crawl(peer, sources, fetcher, draft)
    asyncio.run(crawl.run())
    if learns:
        learned = {
            site: host.lessons for site, host in fetcher.hosts.items() if host.lessons != known.get(site, Lessons())
        }
        memory.remember(draft.shelf.root, learned, draft.date)
    return replace(
        manifest,
        sources=tuple(crawl.sources.values()),
        entries=tuple(crawl.entries.values()),
        dead_links=crawl.dead_links,
        other_folders=crawl.other_folders,
        cost=Cost(fetcher.wire.requests, fetcher.wire.bytes),
    ), crawl.visitor.resumed


def _read_tree(source: str, peer: Peer, draft: Draft, options: Options) -> tuple[Entry, list[Entry]]:
    base, root, commit = source.rstrip("/"), draft.shelf.root, ""
    try:
        if source_kind(source) == "folder":
            files = trees.folder_files(root / Path(source.removeprefix("file://")).expanduser())
            pages = trees.entries(base, files, peer, draft, options, html=True)
        elif options.recording:
            files = trees.folder_files(options.recording / "repo")
            pages = trees.entries(f"{base}/blob/HEAD", files, peer, draft, options, html=False)
        else:
            with trees.git_files(source, root, options) as (commit, files):
                pages = trees.entries(f"{base}/blob/HEAD", files, peer, draft, options, html=False)
        if not pages:
            raise Unreadable(
                Reason.BAD_INDEX, "it holds no Markdown, MDX, reST or text file, and none that `include` names"
            )
    except Unreadable as failure:
        raise SourceUnreadable(source, failure) from None
    return Entry(source, "read", commit=commit), pages
