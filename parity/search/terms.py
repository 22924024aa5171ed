"""Terms match whole words by their stems, ignoring case, hyphens and spaces inside a word."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Protocol

from parity.documents.sentences import tidy
from parity.documents.words import is_boundary, is_unspaced, narrow, squash, stem

Span = tuple[int, int]
_JOINERS = r"\s\-_–"
_EXCEPT = re.compile(r' -"([^"]+)"')
# A slash parts names (SSO/SAML), and not the halves of one (CI/CD, I/O).
_ALTERNATIVES = re.compile(r"\s*[,;]\s+|(?<=[^\W\d])[,;|](?=[^\W\d])|\s+(?:[/|]|or|OR)\s+")
_SLASHED = re.compile(r"(?:[^\W_]{3,}|[^\W\d_]\d)(?:/(?:[^\W_]{3,}|[^\W\d_]\d))+")
# Latin, Greek and Cyrillic: the scripts in which a word may have an ending.
_LETTER = "[a-zß-öø-\u052f]"
_AGENT = re.compile(r"(?<=...)ers?$")
# The stemmer parts aliases from alias, and queue from queuing.
_MISSTEMMED = re.compile(r"(?<=..as)(?:es|ed|ing)$|(?<=...u)e$")


class Matcher(Protocol):
    """`probes` are such that squashed text without any of them cannot match."""

    probes: list[str]

    def spans(self, text: str) -> list[Span]: ...


@dataclass(frozen=True)
class _Word:
    """A match must have one of the `stems`, if there are any."""

    start: str
    pattern: str
    stems: frozenset[str] = frozenset()

    def accepts(self, matched: str) -> bool:
        return not self.stems or not self.stems.isdisjoint(_stems_of(matched))


@lru_cache(maxsize=4096)
def _stems_of(matched: str) -> frozenset[str]:
    word = squash(matched)
    # The stemmer leaves the -er of a short word: a linter lints.
    return _own_stems(word) | {stem(_AGENT.sub("ed", word))}


def _own_stems(word: str) -> frozenset[str]:
    return frozenset({stem(word), stem(_MISSTEMMED.sub("", word.lower()))})


def _spread(start: str, word: str) -> str:
    """A hyphen may fall anywhere in a word; a space, only between parts that could be words."""
    pattern = re.escape(start[:1])
    for at, letter in enumerate(start[1:], 1):
        spaced = 2 <= at <= len(word) - 2 or is_unspaced(letter)
        pattern += ("[-_ ]?" if spaced else "[-_]?") + re.escape(letter)
    return pattern


def _word(word: str, *, exact: bool) -> _Word:
    if word.endswith("*") and word.rstrip("*"):
        start = word.rstrip("*").removesuffix(".") or word.rstrip("*")
        return _Word(start, _spread(start, start) + r"[^\W_]*")
    if exact or not re.fullmatch(f"{_LETTER}+", word, re.I):
        plural = "s?" if not exact and word[-1].isascii() and word[-1].isalnum() else ""
        return _Word(word, _spread(word, word) + plural)
    acronym = word.removesuffix("s")
    if len(acronym) > 1 and acronym.isupper():
        return _Word(acronym, f"{_spread(acronym, acronym)}(?:s|(?-i:(?<=[A-Z])(?:ed|ing)))?")
    if len(acronym) == 3 and acronym[0].isupper() and acronym[2].isupper():
        # In lower case, DoT is an ordinary word.
        return _Word(acronym, f"(?-i:{acronym}|{acronym.upper()})s?")
    # The stemmer may respell the last letter: retry, retries.
    stems = _own_stems(word)
    start = os.path.commonprefix([word.lower(), *(it.removesuffix("i") for it in stems)]) or word[0]  # noqa: RUF071
    return _Word(start, _spread(start, word) + f"{_LETTER}*", stems)


class _Phrase:
    def __init__(self, text: str) -> None:
        exact = len(text) > 2 and text[0] == text[-1] == '"'
        self._words = [
            _word(word, exact=exact) for word in re.findall(rf"[^{_JOINERS}]+", text[1:-1] if exact else text)
        ]
        self.starts = [squash(word.start) for word in self._words]
        self._pattern = re.compile(rf"[{_JOINERS}]*".join(f"({word.pattern})" for word in self._words), re.I)

    def spans(self, text: str) -> Iterator[Span]:
        position = 0
        while position < len(text) and (match := self._pattern.search(text, position)):
            start, end = match.span()
            # A version may follow a name: OAuth2.
            versioned = text[end - 1].isalpha() and text[end : end + 1].isdecimal()
            whole = is_boundary(text, start) and (versioned or is_boundary(text, end))
            if whole and all(map(_Word.accepts, self._words, match.groups())):
                yield start, end
                position = end
            else:
                position = start + 1


def alternatives(term: str) -> list[str]:
    """The phrases that a term asks for."""
    text = _EXCEPT.sub("", narrow(tidy(term)))
    listed = [text] if text.startswith('"') else _ALTERNATIVES.split(text)
    choices = ([word.split("/") if _SLASHED.fullmatch(word) else [word] for word in item.split()] for item in listed)
    phrases = (" ".join(words) for item in choices for words in product(*item))
    return [phrase for phrase in phrases if any(map(str.isalnum, phrase))]


@lru_cache(maxsize=4096)
def _compile(term: str) -> tuple[list[_Phrase], list[_Phrase]]:
    """The phrases that match, and those inside which a match does not count."""
    excepted = [phrase for phrase in _EXCEPT.findall(narrow(tidy(term))) if any(map(str.isalnum, phrase))]
    return list(map(_Phrase, alternatives(term))), list(map(_Phrase, excepted))


class Terms:
    def __init__(self, terms: Iterable[str]) -> None:
        self._phrases = [(phrase, excepted) for wanted, excepted in map(_compile, terms) for phrase in wanted]
        self.probes = [max(phrase.starts, key=len) for phrase, _ in self._phrases]

    def spans(self, text: str) -> list[Span]:
        squashed, text = squash(text), narrow(text)
        spans = []
        for phrase, excepted in self._phrases:
            if all(start in squashed for start in phrase.starts):
                barred = [span for other in excepted for span in other.spans(text)]
                spans += [(a, b) for a, b in phrase.spans(text) if not any(c <= a and b <= d for c, d in barred)]
        return sorted(spans)
