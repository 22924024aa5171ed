"""Finds hits: the sentences that have one of a row's terms."""

from collections.abc import Iterable, Iterator

from parity.documents.page import Page, Passage
from parity.documents.sentences import fingerprint
from parity.documents.timestamps import is_build_stamp
from parity.model.leads import Lead
from parity.search.terms import Matcher, Span
from parity.storage.corpus import Corpus, Selection


def lead(corpus: Corpus, url: str, passage: Passage, text: str, marks: Iterable[Span] = ()) -> Lead:
    kinds = (corpus.snapshot.pages[url].kind, passage.kind)
    labels = tuple(
        kind for kind in kinds if kind in ("changelog", "bundle", "copy", "notes", "code", "program", "boilerplate")
    )
    return Lead(corpus.archive.store.peer, url, passage.heading, text, tuple(marks), labels)


def on_page(page: Page, terms: Matcher, among: Iterable[int] | None = None) -> Iterator[tuple[int, list[Span]]]:
    """The position of each matching sentence, with the spans of its matches."""
    positions = page.positions_with(terms.probes)
    for at in positions if among is None else sorted(set(positions).intersection(among)):
        sentence = page.lines[at][1]
        if (spans := terms.spans(sentence)) and not is_build_stamp(sentence):
            yield at, spans


def find_hits(corpus: Corpus, terms: Matcher, among: Selection | None = None) -> dict[str, Lead]:
    """The matching sentences by fingerprint. The first one is kept, so a bundle adds only what no page has."""
    hits: dict[str, Lead] = {}
    wanted = dict(among or ())
    for url, text in corpus.distinct_texts():
        page = corpus.archive.page_with(text, terms.probes) if among is None or url in wanted else None
        if not page:
            continue
        for at, spans in on_page(page, terms, wanted.get(url)):
            passage, sentence = page.lines[at]
            hits.setdefault(fingerprint(sentence), lead(corpus, url, passage, sentence, spans))
    return hits
