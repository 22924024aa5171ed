"""Compares two snapshots of a peer, and reports the readings that the changes affect."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from parity.documents.sentences import fingerprint
from parity.errors import ParityError, suggest
from parity.evidence.diff import PageEdit, difference
from parity.model.leads import CLOSE, Lead
from parity.project.drift import Drift, drift
from parity.project.load import Project
from parity.project.peer import PeerState
from parity.search.query import Query
from parity.storage.corpus import Corpus, cited_urls

_MAX_LEADS = 5


def diff(root: Path, name: str, old: str = "", new: str = "", row: str = "") -> Drift:
    state = PeerState(Project(root), name)
    ids = state.archive.ids
    if not ids:
        raise ParityError(f"{name} has not been read", hint=f"parity read {name}")
    for given in filter(None, (old, new)):
        if given not in ids:
            raise ParityError(f"{name} has no snapshot {given!r}", hint=suggest(given, ids))
    if row:
        state.project.row(row)
    whole = drift(state, difference(state.archive.corpus(old or ids[-2:][0]), state.archive.corpus(new or ids[-1])))
    return _narrow_to_row(whole, state, row) if row else whole


def _narrow_to_row(whole: Drift, state: PeerState, row: str) -> Drift:
    before, after = state.archive.corpus(whole.old), state.archive.corpus(whole.new)
    query = Query.for_row(state.project.rows[row])
    added = {edit.page: edit.added for edit in whole.sentences}
    gained, leads = _relevant_sentences(after, query, whole.added, added)
    earlier = {move.new: move.old for move in whole.moved}
    old_pages = {edit.page: cited_urls(before.snapshot, earlier.get(edit.page, edit.page)) for edit in whole.sentences}
    removed = {url: edit.removed for edit in whole.sentences for url in old_pages[edit.page]}
    lost, _ = _relevant_sentences(before, query, whole.removed, removed)
    evidence = state.peer.readings[row].evidence if row in state.peer.readings else ()
    cited = {key for item in evidence for key in item.prints}
    lost_texts, cited_pages = set().union(*lost.values()), {item.page for item in evidence}
    edits = [
        PageEdit(
            edit.page,
            tuple(text for text in edit.removed if text in lost_texts or fingerprint(text) in cited),
            tuple(text for text in edit.added if text in gained.get(edit.page, ())),
        )
        for edit in whole.sentences
    ]
    edits = [edit for edit in edits if edit.removed or edit.added]
    return replace(
        whole,
        row=row,
        leads=leads,
        readings=tuple(item for item in whole.readings if item.row == row),
        added=tuple(url for url in whole.added if url in gained),
        removed=tuple(url for url in whole.removed if url in lost or url in cited_pages),
        changed=tuple(edit.page for edit in edits),
        moved=tuple(move for move in whole.moved if move.old in cited_pages),
        sentences=tuple(edits),
    )


def _relevant_sentences(
    corpus: Corpus, query: Query, pages: Iterable[str], sentences: Mapping[str, Iterable[str]]
) -> tuple[dict[str, set[str]], tuple[Lead, ...]]:
    """Searches the given pages and sentences. Returns the hits and close sentences by page, and the best leads."""
    from parity.search.leads import Leads

    selection = []
    for url in (*pages, *sentences):
        if page := corpus.page(url):
            wanted = set(sentences.get(url, page.sentences))
            selection.append((url, tuple(at for at, (_, text) in enumerate(page.lines) if text in wanted)))
    ranked = Leads(corpus, query, tuple(selection))
    close = {(passage.url, at) for passage in ranked.close() for at in passage.positions}
    relevant = defaultdict(set)
    for url, positions in selection:
        lines = page.lines if (page := corpus.page(url)) else []
        for at in positions:
            if (url, at) in close or query.matcher.spans(lines[at][1]):
                relevant[url].add(lines[at][1])
    top = islice(ranked, 3 * _MAX_LEADS)
    best = (lead for lead in top if lead.closeness >= CLOSE or query.matcher.spans(lead.text))
    return dict(relevant), tuple(islice(best, _MAX_LEADS))
