"""What a `no` must answer, and what reopens a `no` or a `part`."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from parity.compat.terms import OldTerms
from parity.documents.sentences import fingerprint
from parity.evidence import known
from parity.model.leads import CLOSE, FEW_HITS, Lead
from parity.model.peers import Reading
from parity.model.results import Excerpt, PageHits, SemanticResult
from parity.model.rows import Row
from parity.search import hits
from parity.search.query import Query
from parity.search.terms import Terms
from parity.storage.corpus import Corpus, Selection

_SAMPLE = 3


@dataclass(frozen=True)
class Watch:
    """A marked reading against a snapshot whose text is whole. `every_hit` is the setting."""

    reading: Reading
    row: Row
    corpus: Corpus
    every_hit: bool = False

    @cached_property
    def new(self) -> Selection | None:
        """A reading of release 1.0 that has not been moved forward does not know what is new."""
        return known.new_since(self.reading, self.corpus) if self.reading.known else ()

    @cached_property
    def _terms(self) -> tuple[str, ...]:
        return self.reading.searched_terms(self.row)

    @property
    def _of_release_1_0(self) -> bool:
        return self.reading.old_terms or not self.reading.known

    @cached_property
    def _newly_placed(self) -> dict[str, Lead]:
        """The hits among the new sentences. One that was seen is new again in a new place."""
        return hits.hits_of(self.corpus, Terms(self._terms), self.new or ())

    @cached_property
    def hits(self) -> dict[str, Lead]:
        terms = OldTerms(self._terms) if self._of_release_1_0 else Terms(self._terms)
        return hits.hits_of(self.corpus, terms) | self._newly_placed

    @cached_property
    def unseen(self) -> dict[str, Lead]:
        """The hits that the reviewer did not see as they are now. A `part` had none to answer."""
        seen = set(self.reading.seen) if self.reading.verdict == "no" else self.hits.keys()
        return {key: hit for key, hit in self.hits.items() if key not in seen or key in self._newly_placed}

    @cached_property
    def never_shown(self) -> dict[str, Lead]:
        """The hits that release 1.0 did not find, which a `no` would have to answer if it were marked again."""
        found = hits.hits_of(self.corpus, Terms(self._terms)) if self._of_release_1_0 else {}
        return {key: hit for key, hit in found.items() if key not in self.reading.seen}

    @cached_property
    def has_more_to_answer(self) -> bool:
        """Whether marking a `no` of release 1.0 again would dismiss what its reviewer never saw. Loads the model."""
        from parity.search.leads import Leads

        return self._of_release_1_0 and bool(self.never_shown or Leads(self.corpus, Query.for_row(self.row)).close())

    def reopening(self, meaning: SemanticResult | None) -> dict[str, Lead]:
        """The unseen hits, less those that are only on ambiguous terms and are not close in meaning."""
        old_no = self._of_release_1_0 and self.reading.verdict == "no"
        if not meaning or meaning.foreign or old_no or self.every_hit or self.row.every_hit:
            return self.unseen
        dismissed = [hit.text for key, hit in self.hits.items() if key not in self.unseen]
        # Nobody has dismissed anything for a term that was added since.
        telling = Terms(
            term for term in self._terms if term not in self.reading.terms or not _is_ambiguous(term, dismissed)
        )
        return {key: hit for key, hit in self.unseen.items() if key in meaning.hits or telling.spans(hit.text)}

    def meaning(self, *, commit_text: bool) -> SemanticResult:
        """Loads the model."""
        from parity.search.leads import Leads

        leads = Leads(self.corpus, Query.for_lack(self.row, self.reading), self.new or ())
        close = leads.close()
        pages = {passage.url: self.corpus.page(passage.url) for passage in close}
        prints = {
            fingerprint(page.lines[at][1]) for item in close if (page := pages[item.url]) for at in item.positions
        }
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
            listed.append(
                PageHits(page, len(keys), kinds["new"], tuple(self.hits[key].text for key in sample), kinds["quiet"])
            )
        return tuple(listed)


def _is_ambiguous(term: str, dismissed: list[str]) -> bool:
    matches = filter(Terms([term]).spans, dismissed)
    return len(list(islice(matches, FEW_HITS + 1))) > FEW_HITS
