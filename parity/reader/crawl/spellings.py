"""Learns whether a site serves one page at /a, /a/, /a.html and /a.md, so that it need not fetch them all."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from parity.documents import boilerplate
from parity.documents.words import words
from parity.model.addresses import origin, page_key, parts, route_of, stem_of
from parity.model.snapshot import Entry, StoredText
from parity.model.unread import DEAD, Reason
from parity.storage.pending import PendingSnapshot

_SAMPLES = 3
# A site offers Markdown because programs cannot, or may not, read its HTML.
_NOT_FOR_PROGRAMS = DEAD | {Reason.APP_SHELL, Reason.EMPTY, Reason.BLOCKED, Reason.ROBOTS}
# A site, the ending of a known page, and the other ending.
_Pair = tuple[str, str, str]
Likeness = Literal["same", "copy", "other"]


def identity(url: str) -> str:
    """The same for all spellings of an address. Any query can select another page, so it counts."""
    key, query = page_key(url, any_ref=False).removeprefix("www."), parts(url)[3]
    return "?".join([key, *sorted(filter(None, query.split("&")))]) if query else key


def _ending(url: str) -> str:
    path = parts(url)[2] or "/"
    return "#" if route_of(url) else path.removeprefix(stem_of(path.rstrip("/")))


def _has_markdown(pair: _Pair) -> bool:
    return ".md" in pair[1] + pair[2]


@dataclass(frozen=True)
class _Difference:
    """`added` are the words of a page's content that its other spelling lacks. `size` counts all its words."""

    added: frozenset[str] = frozenset()
    size: int = 0
    has_new_sentence: bool = False


class Spellings:
    """The known spellings of each address. A new one is fetched, unless such pairs have proved to be one page."""

    def __init__(self, earlier: Mapping[str, Entry], pending: PendingSnapshot, *, learn: bool) -> None:
        self._earlier, self._pending, self._learn = earlier, pending, learn
        self._texts: dict[str, dict[str, StoredText | None]] = {}
        self._paths: set[str] = set()
        self._samples: dict[_Pair, list[_Difference]] = defaultdict(list)
        self._same: dict[_Pair, bool] = {}
        pages = [url for url, entry in earlier.items() if entry.text and not entry.text.secondary]
        # What were two pages in the previous snapshot is always fetched twice.
        self._distinct = {key for key, count in Counter(map(identity, pages)).items() if count > 1}

    def add(self, url: str, text: StoredText | None = None) -> None:
        texts = self._texts.setdefault(key := identity(url), {})
        texts[_ending(url)] = texts.get(_ending(url)) or text
        self._paths.add(key.partition("?")[0])

    def __contains__(self, url: str) -> bool:
        return _ending(url) in self._texts.get(identity(url), ())

    def has_any(self, url: str) -> bool:
        return identity(url) in self._texts

    def has_path_of(self, url: str) -> bool:
        return identity(url).partition("?")[0] in self._paths

    def _others(self, url: str) -> dict[_Pair, StoredText | None]:
        texts, own = self._texts.get(identity(url), {}), _ending(url)
        return {(origin(url), ending, own): text for ending, text in texts.items() if ending != own}

    def is_assumed_known(self, url: str) -> bool:
        return self._learn and any(map(self._same.get, self._others(url))) and identity(url) not in self._distinct

    def samples_first(self, urls: Iterable[str]) -> list[str]:
        """The addresses to fetch now. The others wait for what the samples show."""
        now, undecided = [], defaultdict(list)
        # The same samples as last time, so that none seems to be a page that was removed.
        for url in sorted(urls, key=lambda url: (url not in self._earlier, url)):
            pair, text = next(iter(self._others(url).items()), (None, None))
            if pair and pair not in self._same:
                undecided[pair].append((url, text))
            else:
                now.append(url)
        for pair, waiting in undecided.items():
            samples = [url for url, text in waiting if text][: _SAMPLES - len(self._samples[pair])]
            now += samples or [url for url, _ in waiting]
        return sorted(now)

    def compare(self, entry: Entry) -> Likeness:
        """What a fetched link is to the pages at its other spellings. A "copy" has a little text that they lack."""
        others = self._others(entry.url) or self._others(entry.address)
        # Only a Markdown version can stand in for a page that failed.
        originals = {pair: text for pair, text in others.items() if text and (not entry.reason or ".md" in pair[1])}
        if not originals or not (entry.text or entry.reason in _NOT_FOR_PROGRAMS):
            return "other"
        differences = {pair: self._difference(entry.text, text) for pair, text in originals.items()}
        pair = min(differences, key=lambda pair: (len(differences[pair].added), differences[pair].has_new_sentence))
        self._note(pair, closest := differences[pair])
        return "other" if 2 * len(closest.added) > closest.size else "copy" if closest.has_new_sentence else "same"

    def _note(self, pair: _Pair, difference: _Difference) -> None:
        if self._same.get(pair) is False:
            return
        samples = self._samples[pair]
        samples.append(difference)
        if len(samples) < _SAMPLES:
            return
        if _has_markdown(pair):
            # HTML adds the words of its theme to every page, and a few of its own, such as the next page's title.
            theme = frozenset.intersection(*(sample.added for sample in samples))
            self._same[pair] = all(5 * len(sample.added - theme) <= sample.size for sample in samples)
        else:
            self._same[pair] = not any(sample.added for sample in samples)

    def _difference(self, text: StoredText | None, original: StoredText) -> _Difference:
        if not text or text.hash == original.hash:
            return _Difference()
        own, known = self._sentences(text), self._sentences(original)
        content = frozenset(words(" ".join(sentence for sentence, is_content in own.items() if is_content)))
        return _Difference(content.difference(words(" ".join(known))), len(content), not own.keys() <= known.keys())

    def _sentences(self, text: StoredText) -> dict[str, bool]:
        """Each sentence, and whether it is content."""
        page = boilerplate.parse(self._pending.text(text) or "", text.syntax, ())
        return {sentence: part.kind != "boilerplate" for part in page.passages for sentence in part.sentences}
