"""A search query, made from a row, a reading or typed text."""

from dataclasses import dataclass
from functools import cached_property

from parity.documents.sentences import tidy
from parity.documents.words import FILLER, STOP_WORDS, stems, words
from parity.model.peers import Reading
from parity.model.rows import Row
from parity.search.terms import Terms, alternatives

_MAX_WORDS = 60


@dataclass(frozen=True)
class Query:
    """`about` describes the subject. An exact match of `typed` ranks above any number of matches of its words."""

    about: str
    terms: tuple[str, ...] = ()
    typed: str = ""

    @classmethod
    def for_row(cls, row: Row) -> "Query":
        return cls(row.description, row.terms)

    @classmethod
    def for_lack(cls, row: Row, reading: Reading) -> "Query":
        """Searches for what the peer lacks, according to a `no` or to the note of a `part`."""
        about = f"{reading.note} {reading.note} {row.description}" if reading.verdict == "part" else row.description
        return cls(about, reading.terms or row.terms)

    @classmethod
    def from_text(cls, text: str) -> "Query":
        text = tidy(text).strip('"') or text
        return cls(text, (text,), text)

    @cached_property
    def matcher(self) -> Terms:
        return Terms(self.terms)

    @cached_property
    def _phrases(self) -> list[list[str]]:
        return [] if self.typed else [words(phrase) for term in self.terms for phrase in alternatives(term)]

    @cached_property
    def term_words(self) -> list[str]:
        return [word for phrase in self._phrases for word in phrase]

    @cached_property
    def words(self) -> list[str]:
        return words(self.about)[:_MAX_WORDS] + self.term_words

    @cached_property
    def keywords(self) -> list[str]:
        """The words of `about` that say what the subject is."""
        about = list(dict.fromkeys(words(self.about)[:_MAX_WORDS]))
        return [word for word in about if word not in STOP_WORDS and word not in FILLER] or about

    def is_named_in(self, text: str) -> bool:
        """Whether the text has a term or a keyword. If not, any closeness may come from words that only look alike."""
        return bool(self.matcher.spans(text)) or not set(stems(self.keywords)).isdisjoint(stems(words(text)))

    @cached_property
    def weights(self) -> dict[str, float]:
        """The weight of each word to look for. A word of a long term weighs less than a one-word term."""
        weights: dict[str, float] = {word: 1 for word in words(self.about)[:_MAX_WORDS] if word not in STOP_WORDS}
        for phrase in self._phrases:
            for word in phrase:
                weights[word] = weights.get(word, 0) + 0.7 / len(phrase) ** 0.5
            # Some peers write the phrase as one word.
            weights.setdefault("".join(phrase), 1)
        return weights
