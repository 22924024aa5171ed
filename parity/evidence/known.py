"""The sentences that the docs had at a review, as hashes. So even a clone without that text knows what is new."""

import base64
import struct
from dataclasses import dataclass
from functools import cached_property

from parity.compat.text import pair_of, was_reviewed_in
from parity.documents.timestamps import is_build_stamp
from parity.model.base import digest
from parity.model.peers import Reading
from parity.storage.corpus import Corpus, Selection


@dataclass(frozen=True)
class KnownSentences:
    keys: frozenset[int]

    @cached_property
    def text(self) -> str:
        return base64.encodebytes(struct.pack(f">{len(self.keys)}I", *sorted(self.keys))).decode()

    @property
    def name(self) -> str:
        return _name(self.text)


def _name(text: str) -> str:
    return digest("".join(text.split()))


def of(corpus: Corpus) -> KnownSentences:
    return corpus.remembered(
        "known", lambda: KnownSentences(frozenset(key for _, page in corpus for key in page.hashes.placed))
    )


def at_review(reading: Reading, corpus: Corpus) -> KnownSentences | None:
    text = corpus.archive.store.known(reading.known)
    if text is not None and _name(text) == reading.known:
        data = base64.b64decode(text)
        return KnownSentences(frozenset(struct.unpack(f">{len(data) // 4}I", data)))
    # Not saved yet, or lost: the reviewed text gives it again.
    for other in (corpus.archive.named(reading.snapshot), corpus.archive.last_of_format_1, corpus):
        if other and other.whole and of(other).name == reading.known:
            return of(other)
    return None


def new_since(reading: Reading, corpus: Corpus) -> Selection | None:
    """The sentences that are new, or are in a new place. None if what the reviewer knew is lost."""

    reconverted = was_reviewed_in(reading, corpus.archive)

    def find() -> Selection | None:
        known = at_review(reading, corpus)
        if not known:
            return None
        selection = []
        for url, page in corpus:
            new = [at for at, key in enumerate(page.hashes.placed) if key not in known.keys]
            if new and reconverted and (same := _unchanged_sections(known, corpus, url)):
                new = [at for at in new if page.lines[at][0].heading not in same]
            if corpus.snapshot.pages[url].secondary:
                new = [at for at in new if page.lines[at][1] not in corpus.page_sentences]
            if new := [at for at in new if not is_build_stamp(page.lines[at][1])]:
                selection.append((url, tuple(new)))
        return tuple(selection)

    return corpus.remembered(("new", reading.known, reconverted), find)


def _unchanged_sections(known: KnownSentences, corpus: Corpus, url: str) -> set[str]:
    """The headings under which the page would still give what release 1.0 stored, though it is now stored otherwise."""
    pair = pair_of(corpus, url)
    lines = list(zip(pair.former.lines, pair.former.hashes.placed, strict=True)) if pair else []
    changed = {passage.heading for (passage, _), key in lines if key not in known.keys}
    return {passage.heading for (passage, _), _ in lines} - changed
