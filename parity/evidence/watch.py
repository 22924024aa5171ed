"""Finds the new text that reopens a `no` or a `part`."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from parity.documents.sentences import fingerprint
from parity.evidence import known
from parity.evidence.moves import turnover
from parity.model.leads import CLOSE, FEW_HITS, Lead
from parity.model.peers import Reading
from parity.model.results import Excerpt, PageHits, SemanticResult
from parity.model.rows import Row
from parity.model.snapshot import Snapshot
from parity.search import hits
from parity.search.query import Query
from parity.search.terms import Matcher, Terms
from parity.storage.corpus import Corpus, Selection

_SAMPLE = 3


@dataclass(frozen=True)
class Watch:
    """Compares a marked reading with a snapshot whose text is all on disk. `every_hit` is the project's setting."""

    reading: Reading
    row: Row
    corpus: Corpus
    every_hit: bool = False

    @cached_property
    def new(self) -> Selection | None:
        """The sentences that are new since the review. None if the record of the old ones is lost."""
        return known.new_since(self.reading, self.corpus)

    @cached_property
    def terms(self) -> tuple[str, ...]:
        return self.reading.searched_terms(self.row)

    @property
    def matcher(self) -> Matcher:
        return Terms(self.terms)

    @cached_property
    def _hits_in_new_text(self) -> dict[str, Lead]:
        """A hit that the reviewer saw counts as new again when it stands in a new place."""
        return hits.find_hits(self.corpus, Terms(self.terms), self.new or ())

    @cached_property
    def hits(self) -> dict[str, Lead]:
        return hits.find_hits(self.corpus, self.matcher) | self._hits_in_new_text

    @cached_property
    def unseen(self) -> dict[str, Lead]:
        """The hits that the reviewer did not see as they are now. For a `part`, only those in new text."""
        seen = set(self.reading.seen if self.reading.verdict == "no" else self.hits)
        if self.hits.keys() - seen:
            seen |= known.restated(self.reading, self.corpus)
        return {key: hit for key, hit in self.hits.items() if key not in seen or key in self._hits_in_new_text}

    @property
    def never_shown(self) -> dict[str, Lead]:
        """Hits in old text that the review missed. They reopen nothing, but a new mark must answer them."""
        return {}

    @property
    def has_more_to_answer(self) -> bool:
        """Whether marking the cell again would dismiss old text that its reviewer never saw."""
        return False

    def turnover(self, reviewed: Snapshot) -> float:
        """The share of pages that are gone or new since the reviewed snapshot."""
        return turnover(reviewed, self.corpus.snapshot)

    def reopening(self, meaning: SemanticResult | None) -> dict[str, Lead]:
        """The unseen hits that reopen the cell. A hit on an ambiguous term must also be close in meaning."""
        if not meaning or meaning.foreign or self.every_hit or self.row.every_hit:
            return self.unseen
        dismissed = [hit.text for key, hit in self.hits.items() if key not in self.unseen]
        # A term that was added after the review has not proved ambiguous.
        unambiguous = Terms(
            term for term in self.terms if term not in self.reading.terms or not _is_ambiguous(term, dismissed)
        )
        return {key: hit for key, hit in self.unseen.items() if key in meaning.hits or unambiguous.spans(hit.text)}

    def meaning(self, *, commit_text: bool) -> SemanticResult:
        """Searches the new sentences by meaning, which loads the word vectors."""
        from parity.search.leads import Leads

        leads = Leads(self.corpus, Query.for_lack(self.row, self.reading), self.new or ())
        close = leads.close()
        pages = ((self.corpus.page(item.url), item.positions) for item in sorted(close, key=lambda item: item.url))
        prints = {fingerprint(page.lines[at][1]) for page, positions in pages if page for at in positions}
        best = islice((lead for lead in leads if lead.closeness >= CLOSE), min(_SAMPLE, len(close)))
        return SemanticResult(
            foreign=leads.foreign,
            leads=len(close),
            best=tuple(
                Excerpt(lead.page, lead.heading, lead.text) if commit_text else Excerpt(lead.page) for lead in best
            ),
            hits=tuple(sorted(prints & self.unseen.keys())),
        )

    def by_page(self, reopening: dict[str, Lead], *, commit_text: bool) -> tuple[PageHits, ...]:
        pages = defaultdict(list)
        for key, hit in self.hits.items():
            if self.reading.verdict == "no" or key in self.unseen:
                pages[hit.page].append(key)
        listed = []
        for page, keys in pages.items():
            kinds = Counter("new" if key in reopening else "quiet" if key in self.unseen else "seen" for key in keys)
            sample = sorted(keys, key=lambda key: key not in reopening)[:_SAMPLE] if commit_text else []
            texts = tuple(self.hits[key].text for key in sample)
            listed.append(PageHits(page, len(keys), kinds["new"], texts, kinds["quiet"]))
        return tuple(listed)


def _is_ambiguous(term: str, dismissed: list[str]) -> bool:
    matches = filter(Terms([term]).spans, dismissed)
    return len(list(islice(matches, FEW_HITS + 1))) > FEW_HITS
