"""Searches and shows a peer's stored text."""

from itertools import islice
from pathlib import Path

from parity.actions.texts import library_of, newest_text
from parity.errors import ParityError, suggest
from parity.evidence.hits import Hit
from parity.evidence.search import Query
from parity.evidence.search import search as rank
from parity.model.addresses import page_key, parts
from parity.model.base import Value
from parity.model.snapshot import Snapshot
from parity.project.load import Project


class Searched(Value, frozen=True):
    """`verdicts` are those recorded for the row, by peer. They are what to hold the hits against."""

    hits: tuple[Hit, ...]
    verdicts: dict[str, str]
    warnings: tuple[str, ...]


class Shown(Value, frozen=True):
    peer: str
    page: str
    snapshot: str
    read: str
    text: str


def search(root: Path, peer: str = "", query: str = "", row: str = "", limit: int = 10) -> Searched:
    """Without a peer it searches them all, and `limit` is for each."""
    project = Project(root)
    if peer:
        project.peer(peer)
    if bool(query.strip()) == bool(row):
        raise ParityError(
            "give either words to search for or a row",
            hint="parity search PEER QUERY, or --row ROW; a query that is one of these flags goes after --",
        )
    asked = Query.for_row(project.row(row)) if row else Query.typed(query)
    verdicts: dict[str, str] = {}
    lists, warnings = [], []
    for name in [peer] if peer else project.peer_ids:
        library = library_of(project, name)
        if row:
            verdicts[name] = library.peer.readings[row].verdict if row in library.peer.readings else "unread"
        try:
            corpus = newest_text(library)
        except ParityError as error:
            if peer:
                raise
            warnings.append(f"{error.message}; next: {error.hint}")
            continue
        if shortfall := corpus.snapshot.recorded_shortfall:
            warnings.append(f"{name}: snapshot {corpus.snapshot.id} is incomplete: {shortfall}")
        lists.append(list(islice(rank(corpus, asked), limit)))
    # Scores of different peers cannot be compared, so each peer's best come first.
    ranked = sorted(((place, hit) for hits in lists for place, hit in enumerate(hits)), key=lambda pair: pair[0])
    return Searched(tuple(hit for _, hit in ranked), verdicts, tuple(warnings))


def page_named(snapshot: Snapshot, url: str) -> str:
    """The page that a user means by an address in any spelling, or by the end of one."""
    entry = snapshot.entry(url)
    tail = "/" + page_key(url).lstrip("/")
    ending = [] if entry else [item for item in snapshot.entries if f"/{page_key(item.url)}".endswith(tail)]
    entry = entry or (ending[0] if len(ending) == 1 else None)
    if not entry and ending:
        raise ParityError(
            f"{url} fits several pages", hint=f"give more of it: {', '.join(item.url for item in ending[:5])}"
        )
    if not entry:
        names = (item.url if "://" in url else parts(item.url)[2] for item in snapshot.entries)
        hint = suggest(url, names, "parity search gives the addresses of pages")
        raise ParityError(f"snapshot {snapshot.id} has no page {url}", hint=hint)
    if not entry.text:
        raise ParityError(f"{entry.url} has no text: it is {entry.state} ({entry.reason})", hint="choose another page")
    return entry.url


def show(root: Path, peer: str, url: str) -> Shown:
    library = library_of(Project(root), peer)
    snapshot = newest_text(library).snapshot
    source = next((item for item in snapshot.manifest.sources if item.text and url in (item.url, item.final)), None)
    entry = source or snapshot.entry(page_named(snapshot, url))
    assert entry and entry.text
    text = library.shelf.text(entry.text)
    if text is None:
        file = library.shelf.relative(entry.text.file)
        raise ParityError(
            "this is not the text that was read", file=file, hint=f"git restore {file}, or parity read {peer}"
        )
    return Shown(peer, entry.url, snapshot.id, entry.text.date.isoformat(), text)
