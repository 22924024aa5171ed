"""Scores chunks against a query, by its words (BM25) and by its meaning."""

import io
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import count
from typing import cast

import msgspec
import numpy as np
from numpy.typing import NDArray

from parity.documents.chunks import NO_WORDS, Chunks
from parity.documents.words import STOP_WORDS, stems
from parity.search.embeddings import DIMENSIONS, Floats, model, use_one_thread

_Ints = NDArray[np.intp]

_BM25_K1, _BM25_B = 1.2, 0.75
# How many chunks get an exact score for meaning.
_SHORTLIST = 400
# The share of closeness that comes from pairing words. The rest compares the two texts as wholes.
_PAIRED_SHARE = 0.55
# Long chunks match some words by chance, so short ones get a small bonus. The sizes are in words.
_BREVITY_BONUS, _SENTENCE_SIZE, _FULL_SIZE = 0.03, 12, 80
# A word that the docs lack must not outweigh all the others.
_MAX_RARITY = 7
# Added to the number of chunks, because a few pages cannot show which words are rare.
_PRIOR_CHUNKS = 50
_ENGLISH = "the and of to is are you your for with that this it can be on or by from not each at has have when".split()


class SavedIndex(msgspec.Struct, frozen=True, gc=False):
    """A `ChunkIndex` with the parts that are slow to compute."""

    chunks: Chunks
    words_by_stem: dict[str, list[int]]
    vectors: bytes
    is_foreign: bool


class JoinedChunks:
    """Gathers the chunks of several pages, with one vocabulary."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = defaultdict(count().__next__)
        self._words = io.BytesIO()
        self._sizes: list[int] = []
        self._positions: list[tuple[int, ...]] = []

    def add(self, part: Chunks) -> range:
        """Returns the numbers that its chunks now have."""
        renumbered = np.fromiter(map(self._numbers.__getitem__, part.vocabulary), np.uintc)
        self._words.write(renumbered[np.frombuffer(part.words, np.uintc)].tobytes())
        self._sizes += part.sizes
        self._positions += part.positions
        return range(len(self._sizes) - len(part.sizes), len(self._sizes))

    def chunks(self) -> Chunks:
        # With the placeholder, the vocabulary also covers any single sentence of these pages.
        return Chunks(list(self._numbers | {NO_WORDS: 0}), self._words.getvalue(), self._sizes, self._positions)


class ChunkIndex:
    """For chunks that are only part of a peer's docs, `docs` is the index of the whole, which knows what is rare."""

    def __init__(self, chunks: Chunks, docs: "ChunkIndex | None" = None) -> None:
        use_one_thread()
        self.positions = chunks.positions
        self._chunks, self._docs = chunks, docs
        self._words = np.frombuffer(chunks.words, np.uintc)
        self._sizes: _Ints = np.array(chunks.sizes, np.intp)
        self._starts = _starts(self._sizes)
        self._norms = np.zeros(len(self), np.float32)
        self._postings: dict[str, tuple[_Ints, _Ints]] = {}
        self._saved_rows: dict[str, int] = {}

    def saved(self) -> SavedIndex:
        # A view is saved as bytes are, and needs no copy.
        vectors = cast(bytes, self._vectors.reshape(-1).data)
        return SavedIndex(self._chunks, self._words_by_stem, vectors, self.is_foreign)

    @classmethod
    def restored(cls, saved: SavedIndex, docs: "ChunkIndex | None" = None) -> "ChunkIndex":
        index = cls(saved.chunks, docs)
        index._words_by_stem, index.is_foreign = saved.words_by_stem, saved.is_foreign
        index._vectors = np.frombuffer(saved.vectors, np.float32).reshape(-1, DIMENSIONS)
        index._saved_rows = dict(zip(saved.chunks.vocabulary, count()))
        return index

    def __len__(self) -> int:
        return len(self._sizes)

    def has_all(self, words: Sequence[str]) -> bool:
        return all(stem in self._words_by_stem for stem in stems(list(words)))

    def frequency(self, word: str) -> int:
        """How many chunks have the word, with any ending."""
        return len(self._chunks_with(stems([word])[0])[0])

    def rarity(self, words: Sequence[str]) -> Floats:
        """The inverse document frequency of each word, in the whole docs."""
        if self._docs is not None:
            return self._docs.rarity(words)
        counts = np.array(list(map(self.frequency, words)))
        rarity: Floats = np.log((len(self) + _PRIOR_CHUNKS) / (counts + 1)).astype(np.float32)
        return rarity

    def by_words(self, weights: dict[str, float]) -> Floats:
        """Each chunk's BM25 score."""
        scores = np.zeros(len(self), np.float32)
        if not len(self):
            return scores
        damping = _BM25_K1 * (1 - _BM25_B + _BM25_B * self._sizes / self._sizes.mean())
        words = list(weights)
        for stem, weight, rarity in zip(stems(words), weights.values(), self.rarity(words), strict=True):
            chunks, counts = self._chunks_with(stem)
            scores[chunks] += weight * rarity * counts / (counts + damping[chunks])
        return scores

    def share_of(self, words: list[str]) -> Floats:
        """The share of the words that each chunk has. Rare words count most."""
        shares = np.zeros(len(self), np.float32)
        weights = self.rarity(words).clip(0.1, _MAX_RARITY)
        for stem, weight in zip(stems(words), weights, strict=True):
            shares[self._chunks_with(stem)[0]] += weight / weights.sum()
        return shares

    def by_meaning(self, words: list[str], also: Iterable[int] = ()) -> Floats:
        """Closeness from 0 to 1, for a shortlist of likely chunks and for the chunks in `also`. The others get 0.

        The cosine of two whole texts is dominated by the general subject of the docs. So each keyword of the query is
        also paired with its nearest word in the chunk, and rare keywords count most.
        """
        scores = np.zeros(len(self), np.float32)
        if not words or not len(self):
            return scores
        word_dots = self._vectors @ _unit(self._embed(words).sum(0))
        dots = np.add.reduceat(word_dots[self._words], self._starts)
        shortlist = np.argsort(-dots / self._rough_norms)[:_SHORTLIST]
        chosen = np.array(sorted({*shortlist.tolist(), *also}), np.intp)
        keywords = [word for word in dict.fromkeys(words) if word not in STOP_WORDS] or words
        similarity = self._vectors @ _unit(self._embed(keywords)).T / self._lengths[:, None]
        members, starts = self._words_in(chosen)
        paired = np.maximum.reduceat(similarity[members], starts).clip(0)
        weights = self.rarity(keywords).clip(0.1, _MAX_RARITY)
        cosines = dots[chosen] / self._exact_norms(chosen)
        scores[chosen] = (1 - _PAIRED_SHARE) * cosines + _PAIRED_SHARE * paired @ weights / weights.sum()
        scores[chosen] += self.brevity_bonus[chosen]
        return scores.clip(0, 1)

    @cached_property
    def brevity_bonus(self) -> Floats:
        sizes = self._sizes.clip(_SENTENCE_SIZE, _FULL_SIZE)
        bonus: Floats = _BREVITY_BONUS * np.log(_FULL_SIZE / sizes, dtype=np.float32)
        return bonus

    def centred_vectors(self) -> Floats:
        """A unit vector for each chunk, minus what the chunks have in common. Less is subtracted if they are few."""
        if not len(self):
            return np.empty((0, DIMENSIONS), np.float32)
        vectors = _unit(np.add.reduceat(self._vectors[self._words], self._starts))
        return _unit(vectors - vectors.sum(0) / np.float32(len(self) + 20))

    @cached_property
    def is_foreign(self) -> bool:
        """Whether the text is not in English, the only language that the model knows."""
        vocabulary = self._chunks.vocabulary
        # In parts, because bincount copies its input at twice the size.
        counts = np.sum([np.bincount(part, minlength=len(vocabulary)) for part in np.array_split(self._words, 16)], 0)
        counts[[not word.isalpha() for word in vocabulary]] = 0
        english = sum(counts[number] for stem in set(stems(_ENGLISH)) for number in self._words_by_stem.get(stem, ()))
        if counts.sum() < 15 or english >= 0.06 * counts.sum():
            return False
        # Terse English also has few of the common words, but most of its other words are single tokens.
        return bool(counts[model().are_single_tokens(vocabulary)].sum() < 0.75 * counts.sum())

    @cached_property
    def _words_by_stem(self) -> dict[str, list[int]]:
        numbers = defaultdict(list)
        for number, stem in enumerate(stems(self._chunks.vocabulary)):
            numbers[stem].append(number)
        return dict(numbers)

    def _chunks_with(self, stem: str) -> tuple[_Ints, _Ints]:
        """The chunks that have words with this stem, and how many such words each has."""
        if stem not in self._postings:
            found = np.zeros(len(self._words), bool)
            for number in self._words_by_stem.get(stem, ()):
                found |= self._words == number
            counts = np.bincount(np.searchsorted(self._starts, np.flatnonzero(found), "right") - 1)
            self._postings[stem] = np.flatnonzero(counts), counts[counts > 0]
        return self._postings[stem]

    def _words_in(self, chunks: _Ints) -> tuple[NDArray[np.uintc], _Ints]:
        """The words of these chunks in one array, and where each chunk starts in it."""
        sizes = self._sizes[chunks]
        starts = _starts(sizes)
        return self._words[np.repeat(self._starts[chunks] - starts, sizes) + np.arange(sizes.sum())], starts

    @cached_property
    def _vectors(self) -> Floats:
        """A row for each word of the vocabulary."""
        return self._embed(self._chunks.vocabulary)

    def _embed(self, words: list[str]) -> Floats:
        """The words' vectors. A restored index needs the model only for a word that the docs lack."""
        if self._docs is not None:
            return self._docs._embed(words)
        if self._saved_rows and all(word in self._saved_rows for word in words):
            return self._vectors[[self._saved_rows[word] for word in words]]
        return model().vectors(words)

    @cached_property
    def _lengths(self) -> Floats:
        lengths: Floats = np.sqrt(np.einsum("ij,ij->i", self._vectors, self._vectors)) + np.float32(1e-9)
        return lengths

    @cached_property
    def _rough_norms(self) -> Floats:
        """The chunks' norms if all words were orthogonal. Good enough for the shortlist, at 1% of the cost."""
        norms: Floats = np.sqrt(np.add.reduceat((self._lengths**2)[self._words], self._starts))
        return norms

    def _exact_norms(self, chunks: _Ints) -> Floats:
        for chunk in chunks[self._norms[chunks] == 0]:
            words = self._words[self._starts[chunk] : self._starts[chunk] + self._sizes[chunk]]
            self._norms[chunk] = np.linalg.norm(self._vectors[words].sum(0)) + 1e-9
        return self._norms[chunks]


def _starts(sizes: _Ints) -> _Ints:
    """Where each group starts, when groups of these sizes follow one another."""
    return np.cumsum(sizes) - sizes


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + np.float32(1e-9))
    return unit
