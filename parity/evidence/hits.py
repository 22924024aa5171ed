"""The sentences that a `no` has to answer."""

from collections.abc import Iterable, Iterator

from parity.evidence.corpus import Corpus
from parity.evidence.terms import Terms
from parity.model.base import Value
from parity.model.peers import Reading
from parity.model.rows import Row
from parity.text.page import Page, Passage
from parity.text.sentences import fingerprint
from parity.text.stamps import is_build_stamp


class Hit(Value, frozen=True):
    """Whole sentences of a page. `marks` are the spans of `text` that matched."""

    peer: str
    page: str
    heading: str
    text: str
    marks: tuple[tuple[int, int], ...]
    labels: tuple[str, ...]


def hit(corpus: Corpus, url: str, passage: Passage, text: str, marks: Iterable[tuple[int, int]]) -> Hit:
    kinds = (corpus.snapshot.pages[url].kind, passage.kind)
    labels = tuple(kind for kind in kinds if kind in ("changelog", "bundle", "code", "program"))
    return Hit(corpus.archive.store.peer, url, passage.heading, text, tuple(marks), labels)


def _matches(page: Page, terms: Terms) -> Iterator[tuple[Passage, str, list[tuple[int, int]]]]:
    for passage in page.passages_with(terms.leads) if terms.may_match(page.squashed) else ():
        for sentence in passage.sentences:
            if (spans := terms.spans(sentence)) and not is_build_stamp(sentence):
                yield passage, sentence, spans


def term_hits(corpus: Corpus, terms: Iterable[str]) -> dict[str, Hit]:
    """Each sentence that matches, once, by fingerprint. So a bundle adds only what no page says."""
    matcher = Terms(terms)
    hits: dict[str, Hit] = {}
    for url, page in corpus:
        for passage, sentence, spans in _matches(page, matcher):
            hits.setdefault(fingerprint(sentence), hit(corpus, url, passage, sentence, spans))
    return hits


def unanswered(corpus: Corpus, row: Row, reading: Reading | None = None) -> dict[str, Hit]:
    """What a `no` must answer: the hits that its reviewer, if it has had one, did not see."""
    if not reading or not reading.intact:
        return term_hits(corpus, row.terms)
    seen = set(reading.seen)
    return {key: hit for key, hit in term_hits(corpus, reading.searched_terms(row)).items() if key not in seen}


def matching_pages(corpus: Corpus, terms: Iterable[str]) -> list[str]:
    matcher = Terms(terms)
    return [url for url in corpus.snapshot.pages if (page := corpus.page(url)) and any(_matches(page, matcher))]
