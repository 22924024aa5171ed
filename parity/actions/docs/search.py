"""Searches and shows a peer's stored text."""

from itertools import islice
from pathlib import Path

from parity.errors import ParityError
from parity.model.base import Value
from parity.model.leads import Lead
from parity.project.facts import each_peer
from parity.project.load import Project
from parity.project.peer import PeerState
from parity.search.query import Query
from parity.storage.corpus import page_named


class SearchResult(Value, frozen=True):
    """`verdicts` are those recorded for the row, by peer. They are what to hold the hits against."""

    hits: tuple[Lead, ...]
    verdicts: dict[str, str]
    warnings: tuple[str, ...]


class ShowResult(Value, frozen=True):
    peer: str
    page: str
    snapshot: str
    read: str
    text: str


def search(root: Path, peer: str = "", query: str = "", row: str = "", limit: int = 10) -> SearchResult:
    """Without a peer it searches them all, and `limit` is for each."""
    from parity.search.leads import Leads

    project = Project(root)
    if peer:
        project.peer(peer)
    if bool(query.strip()) == bool(row):
        raise ParityError(
            "give either words to search for or a row",
            hint="parity search PEER QUERY, or --row ROW; a query that is one of these flags goes after --",
        )
    asked = Query.for_row(project.row(row)) if row else Query.from_text(query)
    verdicts: dict[str, str] = {}
    lists, warnings = [], []
    for state in each_peer(project, peer):
        name = state.id
        if row:
            verdicts[name] = state.peer.readings[row].verdict if row in state.peer.readings else "unread"
        if not peer and (obstacle := state.lacks_text):
            warnings.append(f"{obstacle.cause}; next: {obstacle.next}")
            continue
        corpus = state.text()
        if shortfall := corpus.snapshot.shortfall:
            warnings.append(f"{name}: snapshot {corpus.snapshot.id} is incomplete: {shortfall}")
        leads = Leads(corpus, asked)
        if leads.foreign:
            warnings.append(f"{name}: the docs are not in English, so they were searched by words and not by meaning")
        lists.append(list(islice(leads.by_page(), limit)))
    # Scores of different peers cannot be compared, so each peer's best come first.
    ranked = sorted(((place, hit) for hits in lists for place, hit in enumerate(hits)), key=lambda pair: pair[0])
    return SearchResult(tuple(hit for _, hit in ranked), verdicts, tuple(warnings))


def show(root: Path, peer: str, url: str) -> ShowResult:
    state = PeerState(Project(root), peer)
    snapshot = state.text().snapshot
    source = next((item for item in snapshot.manifest.sources if item.text and url in (item.url, item.final)), None)
    entry = source or snapshot.entry(page_named(snapshot, url))
    assert entry and entry.text
    text = state.store.text(entry.text)
    if text is None:
        file = state.store.relative(entry.text.file)
        raise ParityError(
            "this is not the text that was read", file=file, hint=f"git restore {file}, or parity read {peer}"
        )
    return ShowResult(peer, entry.url, snapshot.id, entry.text.date.isoformat(), text)
