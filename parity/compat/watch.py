"""Watches the readings of older releases. Release 1.0 matched terms differently, and recorded less at a review."""

import re
from functools import cached_property

from msgspec.structs import replace

from parity.compat.terms import OldTerms
from parity.compat.text import pair_of, was_reviewed_in
from parity.evidence import known
from parity.evidence.citations import anchored, page_with
from parity.evidence.moves import turnover
from parity.evidence.watch import Watch
from parity.model.leads import Lead
from parity.model.peers import Evidence, Reading
from parity.model.results import SemanticResult
from parity.model.rows import Row
from parity.model.snapshot import Snapshot
from parity.model.verdicts import NEGATIVE
from parity.search.hits import find_hits
from parity.search.query import Query
from parity.search.terms import Matcher, Terms
from parity.storage.corpus import Corpus, Selection, cited_urls

_FORMATS_ADDED_SINCE = re.compile(r"\.(?:adoc|asciidoc|qmd|rmd|ipynb|pdf|json|ya?ml)$", re.I)


def watch_for(reading: Reading, row: Row, corpus: Corpus, every_hit: bool) -> Watch:
    if reading.old_terms or not reading.known:
        return _OldReadingWatch(reading, row, corpus, every_hit)
    is_old = any(was_reviewed_in(reading, corpus.archive, old_format) for old_format in (1, 2))
    return (_OldTextWatch if is_old else Watch)(reading, row, corpus, every_hit)


class _OldTextWatch(Watch):
    """For a review of text that an older release stored. What is only stored or found differently now is not new."""

    @cached_property
    def new(self) -> Selection | None:
        new = known.new_since(self.reading, self.corpus)
        if not new:
            return new
        if was_reviewed_in(self.reading, self.corpus.archive, 1):
            return self.corpus.remembered(("new since 1.0", self.reading.known), lambda: self._in_changed_sections(new))
        if was_reviewed_in(self.reading, self.corpus.archive, 2):
            return self.corpus.remembered(("new since 1.1", self.reading.known), lambda: self._of_new_origin(new))
        return new

    def _of_new_origin(self, new: Selection) -> Selection:
        reviewed, selection = known.at_review(self.reading, self.corpus), []
        for url, positions in new:
            if reviewed and (pair := pair_of(self.corpus, url, 2)):
                lines = zip(pair.former.lines, pair.former.hashes.placed, strict=True)
                changed = {sentence for (_, sentence), key in lines if key not in reviewed.keys}
                origins = (pair.origins.get(pair.page.lines[at][1]) for at in positions)
                positions = tuple(at for at, was in zip(positions, origins, strict=True) if not was or was & changed)
            if positions:
                selection.append((url, positions))
        return tuple(selection)

    def _in_changed_sections(self, new: Selection) -> Selection:
        reviewed, selection = known.at_review(self.reading, self.corpus), []
        for url, positions in new:
            if reviewed and (pair := pair_of(self.corpus, url, 1)):
                lines = list(zip(pair.former.lines, pair.former.hashes.placed, strict=True))
                changed = {passage.heading for (passage, _), key in lines if key not in reviewed.keys}
                unchanged = {passage.heading for (passage, _), _ in lines} - changed
                positions = tuple(at for at in positions if pair.page.lines[at][0].heading not in unchanged)
            if positions:
                selection.append((url, positions))
        return tuple(selection)

    def turnover(self, reviewed: Snapshot) -> float:
        """Leaves out the pages that release 1.0 did not look for."""
        now = self.corpus.snapshot
        entries = now.entries if reviewed.manifest.format == 1 else ()
        return turnover(reviewed, now, {it.url for it in entries if it.found or _FORMATS_ADDED_SINCE.search(it.url)})


class _OldReadingWatch(_OldTextWatch):
    """For a reading that release 1.0 marked. It is watched as it was then, until it is marked again."""

    @cached_property
    def new(self) -> Selection | None:
        return super().new if self.reading.known else ()

    @property
    def matcher(self) -> Matcher:
        return OldTerms(self.terms)

    @cached_property
    def never_shown(self) -> dict[str, Lead]:
        found = find_hits(self.corpus, Terms(self.terms))
        return {key: hit for key, hit in found.items() if key not in self.reading.seen}

    @cached_property
    def has_more_to_answer(self) -> bool:
        from parity.search.leads import Leads

        return bool(self.never_shown or Leads(self.corpus, Query.for_row(self.row)).close())

    def reopening(self, meaning: SemanticResult | None) -> dict[str, Lead]:
        return self.unseen if self.reading.verdict == "no" else super().reopening(meaning)


def with_watch_fields(reading: Reading, newest: Corpus) -> Reading:
    """Adds what an old reading needs to be watched by meaning and for notices. It loads the word vectors.

    The last text that release 1.0 read counts as known, so the upgrade itself reopens nothing. Without that text the
    reading stays as it is, because taking newer text as known would hide what the docs gained.
    """
    needs_known = reading.verdict in NEGATIVE and not reading.known
    if not needs_known and all(item.context for item in reading.evidence):
        return reading
    corpus = newest.archive.last_of_format(1)
    if not corpus:
        return reading
    reading = replace(reading, evidence=tuple(_anchored(item, corpus) for item in reading.evidence))
    if needs_known and corpus.whole:
        from parity.search.corpus_index import indexed

        foreign = indexed(corpus).index.is_foreign
        reading = replace(reading, known=known.of(corpus).name, foreign=foreign, old_terms=reading.verdict == "no")
    return reading.signed()


def _anchored(item: Evidence, corpus: Corpus) -> Evidence:
    page = corpus.page(page_with(item, corpus, cited_urls(corpus.snapshot, item.page)))
    return anchored(item, page) if page and not item.context else item
