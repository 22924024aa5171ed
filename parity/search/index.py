"""Scores chunks against a query, by its words (BM25) and by its meaning."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import count

import numpy as np

from parity.documents.chunks import Chunks
from parity.documents.words import STOP_WORDS, stems
from parity.search.embeddings import Floats, Ints, model, starts_of

# The usual constants of BM25.
_SATURATION, _LENGTH = 1.2, 0.75
_SHORTLIST = 400
# How much of closeness comes from pairing words, and how much from the two texts as wholes.
_BY_WORD = 0.55
# Among a full chunk's words, some are near any word by chance. A lone sentence lacks that luck, and is owed it.
_BREVITY, _SENTENCE, _FULL_CHUNK = 0.03, 12, 80
# A word that these docs lack must not outweigh all the others, nor should a few pages say what is rare.
_RAREST, _PRIOR_CHUNKS = 7, 50
_ENGLISH = "the and of to is are you your for with that this it can be on or by from not each at has have when".split()


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + np.float32(1e-9))
    return unit


class ChunkIndex:
    """`owner[n]` is the number of the page that chunk n came from, and `positions[n]` its sentences there."""

    def __init__(self, pages: Iterable[Chunks]) -> None:
        numbers: dict[str, int] = defaultdict(count().__next__)
        words, sizes, owner = [np.empty(0, np.int32)], [], []
        self.positions: list[tuple[int, ...]] = []
        for number, page in enumerate(pages):
            own = np.fromiter(map(numbers.__getitem__, page.vocabulary), np.int32)
            words.append(own[np.frombuffer(page.words, np.uintc)])
            sizes += page.sizes
            owner += [number] * len(page.sizes)
            self.positions += page.positions
        self.owner: Ints = np.array(owner, np.intp)
        self._vocabulary = list(numbers)
        self._words = np.concatenate(words)
        self._sizes: Ints = np.array(sizes, np.intp)
        self._starts = starts_of(self._sizes)
        self._norms = np.zeros(len(sizes), np.float32)
        self._postings: dict[str, tuple[Ints, Ints]] = {}

    def __len__(self) -> int:
        return len(self._sizes)

    @cached_property
    def _spellings(self) -> dict[str, list[int]]:
        spellings = defaultdict(list)
        for number, stem in enumerate(stems(self._vocabulary)):
            spellings[stem].append(number)
        return dict(spellings)

    @cached_property
    def _vectors(self) -> Floats:
        return model().vectors(self._vocabulary)

    @cached_property
    def _lengths(self) -> Floats:
        lengths: Floats = np.sqrt(np.einsum("ij,ij->i", self._vectors, self._vectors)) + np.float32(1e-9)
        return lengths

    def _chunks_with(self, stem: str) -> tuple[Ints, Ints]:
        """The chunks that have a word of this stem, and how many each has."""
        if stem not in self._postings:
            found = np.zeros(len(self._words), bool)
            for number in self._spellings.get(stem, ()):
                found |= self._words == number
            chunks = np.searchsorted(self._starts, np.flatnonzero(found), "right") - 1
            self._postings[stem] = np.unique(chunks, return_counts=True)
        return self._postings[stem]

    def has_all(self, words: Sequence[str]) -> bool:
        return all(stem in self._spellings for stem in stems(list(words)))

    def frequency(self, word: str) -> int:
        """How many chunks have it, with any ending."""
        return len(self._chunks_with(stems([word])[0])[0])

    def rarity(self, words: Sequence[str]) -> Floats:
        counts = np.array([len(self._chunks_with(stem)[0]) for stem in stems(list(words))])
        rarity: Floats = np.log((len(self) + _PRIOR_CHUNKS) / (counts + 1)).astype(np.float32)
        return rarity

    def by_words(self, weights: dict[str, float], docs: "ChunkIndex") -> Floats:
        """BM25. `docs` says how rare each word is, for an index of only some sentences."""
        scores = np.zeros(len(self), np.float32)
        if not len(self):
            return scores
        damping = _SATURATION * (1 - _LENGTH + _LENGTH * self._sizes / self._sizes.mean())
        for stem, weight, rarity in zip(
            stems(list(weights)), weights.values(), docs.rarity(list(weights)), strict=True
        ):
            chunks, counts = self._chunks_with(stem)
            scores[chunks] += weight * rarity * counts / (counts + damping[chunks])
        return scores

    def by_meaning(self, words: list[str], docs: "ChunkIndex", also: Iterable[int] = ()) -> Floats:
        """Closeness, from 0 to 1, of the likeliest chunks and of those in `also`. The others get 0.

        The cosine of two sums is led by what all these docs talk about. So each telling word of the query is also
        paired with its nearest word in the chunk, and rare ones count most.
        """
        scores = np.zeros(len(self), np.float32)
        if not words or not len(self):
            return scores
        along = self._vectors @ _unit(model().vectors(words).sum(0))
        dots = np.add.reduceat(along[self._words], self._starts)
        likeliest = np.argsort(-dots / self._rough_norms)[:_SHORTLIST]
        chosen = np.union1d(likeliest, np.fromiter(also, np.intp))
        telling = [word for word in dict.fromkeys(words) if word not in STOP_WORDS] or words
        likeness = self._vectors @ _unit(model().vectors(telling)).T / self._lengths[:, None]
        members, starts = self._members(chosen)
        paired = np.maximum.reduceat(likeness[members], starts).clip(0)
        weights = docs.rarity(telling).clip(0.1, _RAREST)
        cosines = dots[chosen] / self._exact_norms(chosen)
        scores[chosen] = (1 - _BY_WORD) * cosines + _BY_WORD * paired @ weights / weights.sum()
        scores[chosen] += self.brevity[chosen]
        return scores.clip(0, 1)

    @cached_property
    def brevity(self) -> Floats:
        """What each chunk's closeness is given for being short."""
        credit: Floats = _BREVITY * np.log(_FULL_CHUNK / self._sizes.clip(_SENTENCE, _FULL_CHUNK), dtype=np.float32)
        return credit

    def distinctive(self) -> Floats:
        """A unit vector for each chunk, without what a large set of them has in common."""
        if not len(self):
            return self._vectors
        vectors = _unit(np.add.reduceat(self._vectors[self._words], self._starts))
        return _unit(vectors - vectors.sum(0) / np.float32(len(self) + 20))

    def _members(self, chunks: Ints) -> tuple[Ints, Ints]:
        """The words of some chunks end to end, and where each chunk's begin."""
        sizes = self._sizes[chunks]
        starts = starts_of(sizes)
        return self._words[np.repeat(self._starts[chunks] - starts, sizes) + np.arange(sizes.sum())], starts

    @cached_property
    def _rough_norms(self) -> Floats:
        """As if no two words had anything in common. Good enough to shortlist by, and a hundredth of the work."""
        norms: Floats = np.sqrt(np.add.reduceat((self._lengths**2)[self._words], self._starts))
        return norms

    def _exact_norms(self, chunks: Ints) -> Floats:
        for chunk in chunks[self._norms[chunks] == 0]:
            words = self._words[self._starts[chunk] : self._starts[chunk] + self._sizes[chunk]]
            self._norms[chunk] = np.linalg.norm(self._vectors[words].sum(0)) + 1e-9
        return self._norms[chunks]

    @cached_property
    def is_foreign(self) -> bool:
        """Whether the text is in a language that the model does not know: anything but English."""
        counts = np.bincount(self._words, minlength=len(self._vocabulary))
        counts[[not word.isalpha() for word in self._vocabulary]] = 0
        english = sum(counts[number] for stem in set(stems(_ENGLISH)) for number in self._spellings.get(stem, ()))
        if counts.sum() < 15 or english >= 0.06 * counts.sum():
            return False
        # Terse English has few small words too, but the model has its other words whole.
        return bool(counts[model().whole_words(self._vocabulary)].sum() < 0.75 * counts.sum())
