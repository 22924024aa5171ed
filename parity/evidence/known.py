"""The hashes of the sentences that the docs had at a review, which show what is new even without the old text."""

import base64
import struct
from dataclasses import dataclass
from functools import cached_property

from parity.documents.sentences import fingerprint
from parity.documents.timestamps import is_build_stamp
from parity.evidence import contents, respelling
from parity.model.base import digest
from parity.model.peers import Reading
from parity.storage.corpus import Corpus, Selection, cited_urls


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
    # The file is lost or not yet saved, but a snapshot with the same sentences gives it again.
    for other in map(corpus.archive.named, [reading.snapshot, *reversed(corpus.archive.ids)]):
        if other and other.whole and of(other).name == reading.known:
            return of(other)
    return None


def new_since(reading: Reading, corpus: Corpus) -> Selection | None:
    """The sentences that say something new, or stand in a new place. None if the record of the old ones is lost."""
    changed = _changed(reading, corpus)
    if changed is None:
        return None
    selection = []
    for url, positions in changed:
        if (mended := _respelling(reading, corpus, url)) and (page := corpus.page(url)):
            old = set(mended.page.hashes.placed) - set(mended.reviewed.hashes.placed)
            positions = tuple(at for at in positions if page.hashes.placed[at] not in old)
        if entries := _entries(corpus, url):
            positions = tuple(at for at in positions if at not in entries)
        if positions:
            selection.append((url, positions))
    return tuple(selection)


def restated(reading: Reading, corpus: Corpus) -> set[str]:
    """The fingerprints of the new sentences that only repeat or respell a hit which the reviewer saw."""
    seen, found = set(reading.seen), set[str]()
    for url, _ in _changed(reading, corpus) or ():
        if mended := _respelling(reading, corpus, url):
            found |= {now for was, now in mended.prints.items() if was in seen}
        if (entries := _entries(corpus, url).items()) and (page := corpus.page(url)):
            found |= {fingerprint(page.lines[at][1]) for at, heading in entries if fingerprint(heading) in seen}
    return found


def _entries(corpus: Corpus, url: str) -> dict[int, str]:
    return corpus.remembered(("contents", url), lambda: contents.entries(page) if (page := corpus.page(url)) else {})


def _respelling(reading: Reading, corpus: Corpus, url: str) -> respelling.Respelling | None:
    # Of a `part`'s snapshot, `prune` keeps only the cited pages, and a result must not depend on the others.
    is_kept = reading.verdict == "no" or any(url in cited_urls(corpus.snapshot, item.page) for item in reading.evidence)
    return respelling.on_page(reading, corpus, url) if is_kept else None


def _changed(reading: Reading, corpus: Corpus) -> Selection | None:
    def find() -> Selection | None:
        known = at_review(reading, corpus)
        if not known:
            return None
        selection = []
        for url, page in corpus:
            new = [at for at, key in enumerate(page.hashes.placed) if key not in known.keys]
            new = [at for at in new if not corpus.repeats(url, page.lines[at])]
            if new := [at for at in new if not is_build_stamp(page.lines[at][1])]:
                selection.append((url, tuple(new)))
        return tuple(selection)

    return corpus.remembered(("new", reading.known), find)
