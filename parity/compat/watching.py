"""Gives a reading of release 1.0 what it needs to be watched by meaning, and for notices, from now on."""

from msgspec.structs import replace

from parity.evidence import known
from parity.evidence.citations import anchored
from parity.model.peers import Evidence, Reading
from parity.model.verdicts import NEGATIVE
from parity.storage.corpus import Corpus, cited_urls


def watched(reading: Reading, newest: Corpus) -> Reading:
    """All that the release last judged counts as known, so the upgrade itself reopens nothing. Loads the model.

    Without that text the reading stays as it is: to take newer text as known would hide what it gained.
    """
    needs_known = reading.verdict in NEGATIVE and not reading.known
    if not needs_known and all(item.context for item in reading.evidence):
        return reading
    corpus = newest.archive.last_of_format_1
    if not corpus:
        return reading
    reading = replace(reading, evidence=tuple(_anchored(item, corpus) for item in reading.evidence))
    if needs_known and corpus.whole:
        from parity.search.corpus_index import indexed

        foreign = indexed(corpus).index.is_foreign
        reading = replace(reading, known=known.of(corpus).name, foreign=foreign, old_terms=reading.verdict == "no")
    return reading.signed()


def _anchored(item: Evidence, corpus: Corpus) -> Evidence:
    pages = map(corpus.page, cited_urls(corpus.snapshot, item.page))
    page = next((page for page in pages if page and item.prints and page.has(item.prints)), None)
    return anchored(item, page) if page and not item.context else item
