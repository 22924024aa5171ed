"""Verifies one reading against a snapshot's text."""

from dataclasses import dataclass

from msgspec.structs import replace

from parity.evidence.citations import verify_quote
from parity.evidence.respelling import respelt
from parity.evidence.watch import Watch
from parity.model.base import digest
from parity.model.peers import Reading
from parity.model.results import Result, SemanticResult
from parity.model.rows import Row
from parity.model.snapshot import Snapshot
from parity.model.verdicts import POSITIVE
from parity.storage.corpus import Corpus

_TURNOVER_LIMIT = 1 / 3


def is_verifiable(reading: Reading) -> bool:
    return bool(reading.evidence) if reading.verdict in POSITIVE else reading.verdict == "no" and reading.intact


def is_watched(reading: Reading) -> bool:
    return reading.intact and (reading.verdict == "no" or (reading.verdict == "part" and bool(reading.known)))


def reading_key(reading: Reading) -> str:
    """A hash of the fields that a result depends on. The note, the reviewer and the date are not among them."""
    evidence = [(item.page, item.quote, item.prints) for item in reading.evidence]
    return digest(
        evidence, reading.snapshot, reading.manifest, reading.seen, reading.intact, *reading.format_2_fields()
    )


@dataclass(frozen=True)
class Verifier:
    """Without `commit_text`, a result holds no text of the peer's.

    Without `use_model`, no word vectors are loaded, so a search by meaning must be on record already.
    """

    commit_text: bool
    every_hit: bool = False
    use_model: bool = True

    def inputs_key(self, reading: Reading, row: Row, snapshot: Snapshot) -> str:
        terms = sorted(reading.searched_terms(row)) if reading.verdict == "no" or reading.known else None
        watched = (self.every_hit or row.every_hit,) if reading.known else ()
        return digest(reading_key(reading), terms, snapshot.key, self.commit_text, *watched)

    def verify(self, watch: Watch, earlier: SemanticResult | None = None) -> Result | None:
        """None if it needs text that is not on disk, or a search by meaning that is not allowed."""
        reading, corpus = watch.reading, watch.corpus
        quoted = self._quotes(reading, corpus) if reading.evidence else Result("holds")
        if not quoted or quoted.status != "holds" or not is_watched(reading):
            return quoted
        reviewed = corpus.archive.named(reading.snapshot)
        as_reviewed = reviewed and reviewed.snapshot.manifest.digest == reading.manifest
        if reading.verdict == "no" and not (reviewed and as_reviewed and reviewed.snapshot.intact):
            return Result("snapshot-missing")
        if not corpus.whole:
            return None
        if watch.new is None:
            return replace(quoted, status="snapshot-missing")
        meaning = self._meaning(watch, earlier) if watch.new else None
        if watch.new and not meaning:
            return None
        reopening = watch.reopening(meaning)
        result = replace(quoted, hits=watch.by_page(reopening, commit_text=self.commit_text), meaning=meaning)
        if reading.verdict == "no":
            dates = (text.date for text in corpus.snapshot.pages.values())
            result = replace(result, read=min(dates, default=corpus.snapshot.date))
        if reopening:
            return replace(result, status="new-hits")
        if meaning and meaning.leads:
            return replace(result, status="new-leads")
        if meaning and _changed_language(watch, meaning):
            return replace(result, status="new-language")
        if reading.verdict == "no" and reviewed and watch.turnover(reviewed.snapshot) >= _TURNOVER_LIMIT:
            return replace(result, status="reorganised")
        return result

    def _quotes(self, reading: Reading, corpus: Corpus) -> Result | None:
        results = [verify_quote(respelt(item, reading, corpus), reading, corpus) for item in reading.evidence]
        for status in ("quote-not-found", "quote-changed"):
            for position, result in enumerate(results):
                if result and result.status == status:
                    return replace(result, item=position, now=result.now if self.commit_text else "")
        holding = [result for result in results if result and result.read]
        if len(holding) < len(results):
            return None
        # A new limit beside a denial only supports the `no`.
        found = [notice for item in holding for notice in item.notices] if reading.verdict in POSITIVE else []
        notices = dict.fromkeys(notice if self.commit_text else replace(notice, text="") for notice in found)
        read, pages = min(filter(None, (item.read for item in holding))), tuple(item.pages[0] for item in holding)
        return Result("holds", read, pages, notices=tuple(notices))

    def _meaning(self, watch: Watch, earlier: SemanticResult | None) -> SemanticResult | None:
        # The row's words and the note are left out, so that `check` needs no word vectors after an edit of them.
        inputs = digest(reading_key(watch.reading), watch.corpus.snapshot.key, self.commit_text)
        if earlier and earlier == earlier.keyed(inputs):
            return earlier
        return watch.meaning(commit_text=self.commit_text).keyed(inputs) if self.use_model else None


def _changed_language(watch: Watch, meaning: SemanticResult) -> bool:
    """A change between two languages other than English shows only in that nearly every sentence is new."""
    if meaning.foreign != watch.reading.foreign:
        return True
    new = sum(len(positions) for _, positions in watch.new or ())
    return meaning.foreign and new > 0.9 * sum(len(page.lines) for _, page in watch.corpus)
