"""What is asked of a peer's docs."""

from dataclasses import dataclass
from functools import cached_property

from parity.documents.sentences import tidy
from parity.documents.words import STOP_WORDS, words
from parity.model.peers import Reading
from parity.model.rows import Row
from parity.search.terms import Terms, alternatives

_MOST_WORDS = 60


@dataclass(frozen=True)
class Query:
    """`about` says what is meant, and `terms` are words for it. `typed` outranks any number of its parts."""

    about: str
    terms: tuple[str, ...] = ()
    typed: str = ""

    @classmethod
    def for_row(cls, row: Row) -> "Query":
        return cls(row.description, row.terms)

    @classmethod
    def for_lack(cls, row: Row, reading: Reading) -> "Query":
        """What a `no` or a `part` says that the peer lacks. A `part` says so in its note."""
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
        return words(self.about)[:_MOST_WORDS] + self.term_words

    @cached_property
    def weights(self) -> dict[str, float]:
        """The words to look for. A word of a long term says less than a term that is one word."""
        weights: dict[str, float] = {word: 1 for word in words(self.about)[:_MOST_WORDS] if word not in STOP_WORDS}
        for phrase in self._phrases:
            for word in phrase:
                weights[word] = weights.get(word, 0) + 0.7 / len(phrase) ** 0.5
            # Peers differ over hyphens.
            weights.setdefault("".join(phrase), 1)
        return weights
