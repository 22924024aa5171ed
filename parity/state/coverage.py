"""Which of a peer's pages each row looks at. Finding out needs every page parsed, so the answer is recorded."""

from collections.abc import Mapping

from parity import progress
from parity.evidence.corpus import Corpus
from parity.evidence.hits import matching_pages
from parity.model.base import digest
from parity.model.results import Matches
from parity.model.rows import Row
from parity.state.peer import PeerState


def _keyed(row: Row, corpus: Corpus, pages: str) -> Matches:
    return Matches(digest(sorted(row.terms), corpus.snapshot.key, pages), pages)


def recorded(state: PeerState) -> dict[str, Matches]:
    """Those on record that still fit their row and the snapshot."""
    rows, corpus = state.project.rows, state.corpus
    return {
        name: matches
        for name, matches in state.log.stored.matches.items()
        if corpus and name in rows and matches == _keyed(rows[name], corpus, matches.pages)
    }


def renewed(state: PeerState) -> dict[str, Matches]:
    """The same, and those that the text on disk adds."""
    found, corpus = recorded(state), state.corpus
    due = {name: row for name, row in state.project.rows.items() if row.terms and name not in found}
    if due and corpus and corpus.whole:
        for name, row in progress.track(due.items(), f"{state.id}: matching rows"):
            matched = set(matching_pages(corpus, row.terms))
            bits = sum(1 << at for at, url in enumerate(corpus.snapshot.pages) if url in matched)
            found[name] = _keyed(row, corpus, f"{bits:x}")
    return found


def as_published(state: PeerState) -> dict[str, Matches]:
    """Those that the site was built with. Without commit_text, a clone may have built it with no text to search."""
    stored = state.log.stored
    return recorded(state) if not state.commit_text and (stored.readings or stored.matches) else renewed(state)


def pages(state: PeerState, matches: Mapping[str, Matches]) -> frozenset[str]:
    bits = 0
    for item in matches.values():
        bits |= int(item.pages, 16)
    urls = state.corpus.snapshot.pages if state.corpus else {}
    return frozenset(url for at, url in enumerate(urls) if bits >> at & 1)
