"""Finds the pages that each row is about. That needs the text and the word vectors, so results.json caches it."""

from collections.abc import Mapping

from parity import progress
from parity.model.base import digest
from parity.model.matrix import Baseline
from parity.model.results import MatchedPages
from parity.model.rows import Row
from parity.project.peer import PeerState
from parity.storage.corpus import Corpus


def _keyed(row: Row, corpus: Corpus, pages: str) -> MatchedPages:
    return MatchedPages(digest(row.question, sorted(row.terms), corpus.snapshot.key, pages), pages)


def recorded(state: PeerState) -> dict[str, MatchedPages]:
    """Returns the cached matches that are still valid for their row and the snapshot."""
    rows, corpus = state.project.rows, state.corpus
    return {
        name: matches
        for name, matches in state.log.stored.matches.items()
        if corpus and name in rows and matches == _keyed(rows[name], corpus, matches.pages)
    }


def renewed(state: PeerState) -> dict[str, MatchedPages]:
    """Returns the valid cached matches, and computes the missing ones if the text is on disk."""
    found, corpus = recorded(state), state.corpus
    missing = {name: row for name, row in state.project.rows.items() if name not in found}
    if missing and corpus and corpus.whole:
        from parity.search.corpus_index import pages_about

        for name, row in progress.track(missing.items(), f"{state.id}: matching rows to pages"):
            about = pages_about(corpus, row)
            bits = sum(1 << at for at, url in enumerate(corpus.snapshot.pages) if url in about)
            found[name] = _keyed(row, corpus, f"{bits:x}")
    return found


def pages(state: PeerState, matches: Mapping[str, MatchedPages]) -> frozenset[str]:
    """Returns the addresses of the pages that at least one row is about."""
    bits = 0
    for item in matches.values():
        bits |= int(item.pages, 16)
    urls = state.corpus.snapshot.pages if state.corpus else {}
    return frozenset(url for at, url in enumerate(urls) if bits >> at & 1)


def pages_without_model(state: PeerState, published: Baseline | None) -> frozenset[str]:
    """Like `pages`, for `check`. If a row has no cached match, trusts the site, since only a build computes one."""
    matches = recorded(state)
    uncovered = published.coverage.uncovered.get(state.id) if published and published.coverage else None
    if state.corpus and uncovered is not None and len(matches) < len(state.project.rows):
        return frozenset(state.corpus.snapshot.pages) - frozenset(uncovered)
    return pages(state, matches)
