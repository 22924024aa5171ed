"""Searches and shows a peer's stored text."""

import shlex
from itertools import islice
from pathlib import Path

from parity.errors import ParityError, suggest
from parity.model.base import Value
from parity.model.leads import Lead
from parity.project.load import Project
from parity.search.query import Query
from parity.storage.corpus import Archive, page_named
from parity.storage.snapshots import SnapshotStore


class SearchResult(Value, frozen=True):
    """`verdicts` has each peer's recorded verdict for the row, to compare the hits with.

    `not_read` are the peers that were not searched, because they have no text on disk.
    """

    hits: tuple[Lead, ...]
    verdicts: dict[str, str]
    warnings: tuple[str, ...]
    not_read: tuple[str, ...]


class ShowResult(Value, frozen=True):
    peer: str
    page: str
    snapshot: str
    read: str
    text: str


def search(root: Path, peer: str = "", query: str = "", row: str = "", limit: int = 10) -> SearchResult:
    """With no `peer`, searches every peer. `limit` applies to each peer."""
    from parity.search.leads import Leads  # Imports numpy, which `show` does not need.

    project = Project(root)
    if peer and peer not in project.peer_ids:
        raise _unknown_peer(project, peer, query, row)
    if bool(query.strip()) == bool(row):
        raise ParityError(
            "give either words to search for or a row",
            hint="parity search PEER QUERY, or --row ROW; a query that is one of these flags goes after --",
        )
    asked = Query.for_row(project.row(row)) if row else Query.from_text(query)
    verdicts: dict[str, str] = {}
    hits_by_peer, warnings, not_read = [], [], []
    for name in [peer] if peer else project.peer_ids:
        archive = _archive(project, name)
        if row:
            verdicts[name] = archive.peer.readings[row].verdict if row in archive.peer.readings else "unread"
        if not peer and (missing := archive.missing_text):
            warnings.append(f"{missing.cause}; next: {missing.next}")
            not_read.append(name)
            continue
        corpus = archive.require_text()
        if shortfall := corpus.snapshot.shortfall:
            warnings.append(f"{name}: snapshot {corpus.snapshot.id} is incomplete: {shortfall}")
        leads = Leads(corpus, asked)
        if leads.foreign:
            warnings.append(f"{name}: the docs are not in English, so they were searched by words and not by meaning")
        hits_by_peer.append(list(islice(leads.spread(), limit)))
        archive.forget_pages()
    # Scores of different peers cannot be compared, so each peer's best come first.
    ranked = sorted(((place, hit) for hits in hits_by_peer for place, hit in enumerate(hits)), key=lambda pair: pair[0])
    return SearchResult(tuple(hit for _, hit in ranked), verdicts, tuple(warnings), tuple(not_read))


def _unknown_peer(project: Project, peer: str, query: str, row: str) -> ParityError:
    """The word is more likely the start of the query than a peer that is yet to be added."""
    names = project.peer_ids
    if not names:
        return ParityError("there is no peer to search", hint="parity add peer NAME SOURCE")
    words = ["--row", row] if row else [f"{peer} {query}".strip()]
    command = shlex.join(["parity", "search", names[0], *words])
    hint = f"name one of {', '.join(names)} first, as in: {command}" if len(names) > 1 else command
    return ParityError(f"unknown peer {peer!r}: a search starts with the peer's id", hint=suggest(peer, names, hint))


def show(root: Path, peer: str, url: str) -> ShowResult:
    archive = _archive(Project(root), peer)
    snapshot = archive.require_text().snapshot
    source = next((item for item in snapshot.manifest.sources if item.text and url in (item.url, item.final)), None)
    entry = source or snapshot.entry(page_named(snapshot, url))
    assert entry and entry.text
    text = archive.store.text(entry.text)
    if text is None:
        file = archive.store.relative(entry.text.file)
        raise ParityError(
            "this file has changed since the page was read",
            file=file,
            hint=f"git restore {file}, or parity read {peer}",
        )
    return ShowResult(peer, entry.url, snapshot.id, entry.text.date.isoformat(), text)


def _archive(project: Project, peer: str) -> Archive:
    # Not through `PeerState`, whose imports (the judge and all the checks of evidence) would slow every search.
    return Archive(SnapshotStore(project.root, peer), project.peer(peer), project.root)
