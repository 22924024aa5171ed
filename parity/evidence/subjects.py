"""What pages are about."""

from parity.evidence.corpus import Corpus
from parity.evidence.indexes import indexed, openings, page_closeness
from parity.evidence.query import Query
from parity.model.addresses import page_key
from parity.model.rows import Row
from parity.ranking.model import Floats

_ABOUT = 0.42
# A term in a title settles it, unless it is plainly meant in another sense.
_ABOUT_WITH_A_TERM = 0.25


def pages_about(corpus: Corpus, row: Row) -> set[str]:
    """Those whose title and opening are close to the row. A term further down a page does not make it so."""
    query, about, by_terms_alone = Query.for_row(row), set(), indexed(corpus).index.is_foreign
    for url, closeness in page_closeness(corpus, query).items():
        if closeness >= _ABOUT:
            about.add(url)
        elif by_terms_alone or closeness >= _ABOUT_WITH_A_TERM:
            page = corpus.page(url)
            if query.matcher.spans(f"{page.title if page else ''} / {page_key(url).rpartition('/')[2]}"):
                about.add(url)
    return about


def subject_vectors(corpus: Corpus) -> dict[str, Floats]:
    """For each page, a unit vector of what it is about, less what all these docs are about."""
    pages = openings(corpus)
    return dict(zip(pages.urls, pages.index.distinctive(), strict=True))
