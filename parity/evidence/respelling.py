"""Carries a review over to sentences in which only an apostrophe was mended.

It compares with the text that was reviewed. Where that is not on disk, a mended sentence counts as changed.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from parity.documents.page import Page, Passage
from parity.documents.sentences import fingerprint
from parity.evidence import quotes
from parity.evidence.citations import anchored
from parity.model.peers import Evidence, Reading
from parity.storage.corpus import Corpus, cited_urls

# Also the accents and the modifier letter that people type for one. After a digit it is a unit.
_APOSTROPHE = re.compile("(?<=[^\\W\\d])['`\u00b4\u02bc]")


@dataclass(frozen=True)
class Respelling:
    """`sentences` maps those of the `reviewed` page that were mended to their present spelling."""

    reviewed: Page
    sentences: dict[str, str]

    @cached_property
    def page(self) -> Page:
        """The reviewed page with those sentences mended, and no other change."""

        def mended(text: str) -> str:
            return self.sentences.get(text, text)

        def passage(old: Passage) -> Passage:
            path = " > ".join(map(mended, old.heading.split(" > ")))
            return Passage(path, old.kind, tuple(map(mended, old.sentences)), mended(old.section))

        return Page(list(map(passage, self.reviewed.passages)))

    @cached_property
    def prints(self) -> dict[str, str]:
        return {fingerprint(was): fingerprint(now) for was, now in self.sentences.items()}


def on_page(reading: Reading, corpus: Corpus, url: str) -> Respelling | None:
    """What was mended on a page since the review, if anything."""

    def find() -> Respelling | None:
        reviewed = corpus.archive.named(reading.snapshot)
        if not reviewed or reviewed is corpus:
            return None
        old, new = next(map(reviewed.page, cited_urls(reviewed.snapshot, url)), None), corpus.page(url)
        if not old or not new or old is new:
            return None
        was, now = _prose(old), _prose(new)
        added = {_APOSTROPHE.sub("", text): text for text in sorted(now - was)}
        sentences = {text: added[bare] for text in was - now if (bare := _APOSTROPHE.sub("", text)) in added}
        return Respelling(old, sentences) if sentences else None

    return corpus.remembered(("respelling", reading.snapshot, url), find)


def _prose(page: Page) -> set[str]:
    """In code, an apostrophe is a quotation mark that changes the meaning."""
    return {text for passage in page.citable if passage.kind != "code" for text in passage.sentences}


def respelt(item: Evidence, reading: Reading, corpus: Corpus) -> Evidence:
    """The evidence as it would be if the page had been mended before the review. The quote itself must be exact."""
    urls = cited_urls(corpus.snapshot, item.page) if item.context and reading.intact else []
    mended = on_page(reading, corpus, urls[0]) if urls else None
    if not mended or not mended.reviewed.has(item.prints):
        return item
    prints = tuple(mended.prints.get(key, key) for key in item.prints)
    if prints != item.prints and not quotes.locate(corpus, item.quote, urls):
        return item
    was, now = anchored(item, mended.reviewed), anchored(replace(item, prints=prints), mended.page)
    # The recorded context may be newer than the reviewed page, so take over only what the mending changed.
    heading = now.context[0] if item.context[0] == was.context[0] else item.context[0]
    return replace(item, prints=prints, context=(heading, *item.context[1:], *now.context[1:]))
