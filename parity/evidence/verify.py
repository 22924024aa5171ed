"""How one reading fares against a snapshot's text."""

from collections import defaultdict

from msgspec.structs import replace

from parity.evidence import quotes
from parity.evidence.addresses import cited_urls
from parity.evidence.corpus import Corpus
from parity.evidence.hits import Hit, term_hits
from parity.evidence.moves import pair_pages
from parity.model.base import digest
from parity.model.peers import POSITIVE, Evidence, Reading
from parity.model.results import PageHits, Result
from parity.model.rows import Row
from parity.model.snapshot import Snapshot
from parity.text.sentences import tidy
from parity.text.symbols import plain_signs

_WORDS_TO_MOVE = 6
_TURNOVER_LIMIT = 1 / 3
_SAMPLE_SENTENCES = 3
# A sentence at least this like the cited one is taken as an edit of it.
_AN_EDIT = 0.85


def is_verifiable(reading: Reading) -> bool:
    return bool(reading.evidence) if reading.verdict in POSITIVE else reading.verdict == "no" and reading.intact


def reading_key(reading: Reading) -> str:
    """All of a reading that bears on how it fares; not its note, its reviewer or its date."""
    evidence = [(item.page, item.quote, item.prints) for item in reading.evidence]
    return digest(evidence, reading.snapshot, reading.manifest, reading.seen, reading.intact, *reading.later_fields())


def inputs_key(reading: Reading, row: Row, snapshot: Snapshot, *, commit_text: bool) -> str:
    terms = sorted(reading.searched_terms(row)) if reading.verdict == "no" else None
    return digest(reading_key(reading), terms, snapshot.key, commit_text)


def verify(reading: Reading, row: Row, corpus: Corpus, *, commit_text: bool) -> Result | None:
    """None if the text that would tell is not on disk. Without commit_text, the result has none of the peer's words."""
    if reading.verdict == "no":
        return _verify_no(reading, row, corpus, commit_text)
    results = [_verify_quote(item, reading, corpus) for item in reading.evidence]
    for status in ("quote-not-found", "quote-changed"):
        for position, result in enumerate(results):
            if result and result.status == status:
                return replace(result, item=position, now=result.now if commit_text else "")
    held = [result for result in results if result and result.read]
    if len(held) < len(results):
        return None
    return Result("holds", min(filter(None, (item.read for item in held))), tuple(item.pages[0] for item in held))


def _verify_no(reading: Reading, row: Row, corpus: Corpus, commit_text: bool) -> Result | None:
    archive, snapshot = corpus.archive, corpus.snapshot
    reviewed = archive.corpus(reading.snapshot).snapshot if reading.snapshot in archive.ids else None
    if not reviewed or not reviewed.intact or reviewed.manifest.digest != reading.manifest:
        return Result("snapshot-missing")
    if not corpus.whole:
        return None
    hits = term_hits(corpus, reading.searched_terms(row))
    new = hits.keys() - set(reading.seen)
    read = min((text.date for text in snapshot.pages.values()), default=snapshot.date)
    result = Result("new-hits" if new else "holds", read, hits=_by_page(hits, new, commit_text))
    if not new and reviewed.id != snapshot.id and pair_pages(reviewed, snapshot).turnover >= _TURNOVER_LIMIT:
        return replace(result, status="reorganised")
    return result


def _by_page(hits: dict[str, Hit], new: set[str], commit_text: bool) -> tuple[PageHits, ...]:
    pages = defaultdict(list)
    for key, hit in hits.items():
        pages[hit.page].append(key)
    listed = []
    for page, keys in pages.items():
        sample = sorted(keys, key=lambda key: key not in new)[:_SAMPLE_SENTENCES] if commit_text else []
        listed.append(PageHits(page, len(keys), len(new.intersection(keys)), tuple(hits[key].text for key in sample)))
    return tuple(listed)


def _verify_quote(item: Evidence, reading: Reading, corpus: Corpus) -> Result | None:
    archive = corpus.archive
    names = [reading.snapshot] if reading.snapshot in archive.ids else archive.ids
    origins = [archive.corpus(name) for name in names]
    # A quote typed by hand has no fingerprints: it means the sentence in which it first appeared.
    first = next(
        filter(None, (quotes.locate(old, item.quote, cited_urls(old.snapshot, item.page)) for old in origins)), None
    )
    if not reading.intact and not first:
        searched = origins if reading.snapshot in archive.ids else [corpus]
        readable = all(old.page(url) for old in searched for url in cited_urls(old.snapshot, item.page))
        return Result("quote-not-found") if readable else None
    if first and not reading.intact:
        item = Evidence(item.quote, first.page, first.sentences, first.prints)
    cited = cited_urls(corpus.snapshot, item.page)
    if not all(map(corpus.page, cited)):
        return None
    url = _holder(item, corpus, cited)
    if not url:
        if not corpus.whole:
            return None
        was = " ".join(first.sentences) if first else item.quote
        now = quotes.locate(corpus, item.quote, cited)
        edit = " ".join(now.sentences) if now else successor(was, corpus, cited)
        edited = bool(edit) and quotes.likeness(was, edit) >= _AN_EDIT
        url = _moved_to(item, corpus, origins[0] if edited else None)
        if not url:
            return Result("quote-changed", now=edit)
    if not first and not _is_within(item, corpus, url):
        return Result("quote-not-found")
    return Result("holds", corpus.snapshot.pages[url].date, (url,))


def successor(sentence: str, corpus: Corpus, urls: list[str]) -> str:
    """The sentence on these pages that seems to have taken this one's place, if any."""
    return "".join(
        hit.text for hit in quotes.nearest(corpus, sentence, urls, 1) if quotes.likeness(sentence, hit.text) >= 0.5
    )


def _holder(item: Evidence, corpus: Corpus, urls: list[str]) -> str:
    for url in urls:
        if (page := corpus.page(url)) and item.prints and page.has(item.prints):
            return url
    return ""


def _moved_to(item: Evidence, corpus: Corpus, before_edit: Corpus | None) -> str:
    """Where the sentences went. If they were edited in place, a copy that was there all along is no move."""
    for url, text in corpus.snapshot.pages.items():
        if text.kind == "page" and _holder(item, corpus, [url]) and (page := corpus.page(url)):
            if sum(len(quotes.words(page.prints[key])) for key in item.prints) < _WORDS_TO_MOVE:
                return ""
            old = cited_urls(before_edit.snapshot, url) if before_edit else []
            if not (before_edit and old and (not before_edit.page(old[0]) or _holder(item, before_edit, old))):
                return url
    return ""


def _is_within(item: Evidence, corpus: Corpus, url: str) -> bool:
    """For when the first snapshot's text is gone: the fingerprints must at least be those of the quote's sentences."""
    page = corpus.page(url)
    sentences = [page.prints[key] for key in item.prints] if page else []
    # By words alone, since other text rules may have kept other marks.
    quote, whole = ("".join(quotes.words(tidy(plain_signs(text)))) for text in (item.quote, " ".join(sentences)))
    return bool(quotes.locate(corpus, item.quote, [url]) or (quote and quote in whole))
