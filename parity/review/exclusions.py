"""Searches excluded pages, to warn when an exclusion hides hits from a `no`."""

from functools import cached_property

from msgspec.structs import replace

from parity.documents.page import Page
from parity.model.rows import Row
from parity.project.peer import PeerState
from parity.search import hits
from parity.search.terms import Terms


class ExcludedText:
    """The pages that were read and then excluded, while their text is on disk."""

    def __init__(self, state: PeerState) -> None:
        self._state = state

    @cached_property
    def _pages(self) -> dict[str, Page]:
        state = self._state
        if not state.corpus or not state.peer.exclusions:
            return {}
        everything = state.archive.with_peer(replace(state.peer, exclusions=())).corpus(state.corpus.snapshot.id)
        excluded = (url for url in everything.snapshot.pages if url not in state.corpus.snapshot.pages)
        return {url: page for url in excluded if (page := everything.page(url))}

    def pages_with_hits(self, row: Row) -> list[str]:
        terms = Terms(row.terms)
        return [url for url, page in self._pages.items() if any(hits.on_page(page, terms))]
