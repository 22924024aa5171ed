"""Matches terms in text: whole words by their stems, ignoring case, and hyphens or spaces inside a word."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Protocol

from parity.documents.sentences import tidy
from parity.documents.words import common_start, is_boundary, is_unspaced, narrow, squash, stem

Span = tuple[int, int]
_JOINERS = r"\s\-_–"
_EXCEPT = re.compile(r' -"([^"]+)"')
_ALTERNATIVES = re.compile(r"\s*[,;]\s+|(?<=[^\W\d])[,;|](?=[^\W\d])|\s+(?:[/|]|or|OR)\s+")
# A slash separates alternatives (SSO/SAML), but not the short halves of one name (CI/CD, I/O).
_SLASHED = re.compile(r"(?:[^\W_]{3,}|[^\W\d_]\d)(?:/(?:[^\W_]{3,}|[^\W\d_]\d))+")
# Latin, Greek and Cyrillic: the scripts in which a word may have an ending.
_LETTER = "[a-zß-öø-\u052f]"
_ER_ENDING = re.compile(r"(?<=...)ers?$")
# The stemmer gives different stems to "aliases" and "alias", and to "queue" and "queuing".
_MISSTEMMED = re.compile(r"(?<=..as)(?:es|ed|ing)$|(?<=...u)e$")


class Matcher(Protocol):
    """A text can match only if its squashed form contains one of the `probes`."""

    probes: list[str]

    def spans(self, text: str) -> list[Span]: ...


@dataclass(frozen=True)
class _Word:
    """A match must have one of the `stems`, if there are any."""

    start: str
    pattern: str
    stems: frozenset[str] = frozenset()

    def accepts(self, matched: str) -> bool:
        return not self.stems or not self.stems.isdisjoint(_matched_stems(matched))


@lru_cache(maxsize=4096)
def _matched_stems(matched: str) -> frozenset[str]:
    word = squash(matched)
    # The stemmer keeps the -er of a short word, but "linter" should match "lint".
    return _word_stems(word) | {stem(_ER_ENDING.sub("ed", word))}


def _word_stems(word: str) -> frozenset[str]:
    return frozenset({stem(word), stem(_MISSTEMMED.sub("", word.lower()))})


def _with_separators(start: str, word: str) -> str:
    """A pattern for the start of a word. It allows a hyphen anywhere, and a space between parts of some length."""
    pattern = re.escape(start[:1])
    for at, letter in enumerate(start[1:], 1):
        spaced = 2 <= at <= len(word) - 2 or is_unspaced(letter)
        pattern += ("[-_ ]?" if spaced else "[-_]?") + re.escape(letter)
    return pattern


def _compile_word(word: str, *, exact: bool) -> _Word:
    if word.endswith("*") and word.rstrip("*"):
        start = word.rstrip("*").removesuffix(".") or word.rstrip("*")
        return _Word(start, _with_separators(start, start) + r"[^\W_]*")
    if exact or not re.fullmatch(f"{_LETTER}+", word, re.I):
        plural = "s?" if not exact and word[-1].isascii() and word[-1].isalnum() else ""
        return _Word(word, _with_separators(word, word) + plural)
    acronym = word.removesuffix("s")
    if len(acronym) > 1 and acronym.isupper():
        return _Word(acronym, f"{_with_separators(acronym, acronym)}(?:s|(?-i:(?<=[A-Z])(?:ed|ing)))?")
    if len(acronym) == 3 and acronym[0].isupper() and acronym[2].isupper():
        # An acronym such as DoT must not match the ordinary word in lower case.
        return _Word(acronym, f"(?-i:{acronym}|{acronym.upper()})s?")
    # The stemmer may respell the last letter: retry, retries.
    stems = _word_stems(word)
    start = common_start([word.lower(), *(it.removesuffix("i") for it in stems)]) or word[0]
    return _Word(start, _with_separators(start, word) + f"{_LETTER}*", stems)


class _Phrase:
    def __init__(self, text: str) -> None:
        exact = len(text) > 2 and text[0] == text[-1] == '"'
        self._words = [
            _compile_word(word, exact=exact) for word in re.findall(rf"[^{_JOINERS}]+", text[1:-1] if exact else text)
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
    """The phrases that a term stands for, any of which is a match."""
    text = _EXCEPT.sub("", narrow(tidy(term)))
    listed = [text] if text.startswith('"') else _ALTERNATIVES.split(text)
    choices = ([word.split("/") if _SLASHED.fullmatch(word) else [word] for word in item.split()] for item in listed)
    phrases = (" ".join(words) for item in choices for words in product(*item))
    return [phrase for phrase in phrases if any(map(str.isalnum, phrase))]


@lru_cache(maxsize=4096)
def _compile_term(term: str) -> tuple[list[_Phrase], list[_Phrase]]:
    """The phrases to find, and the exceptions (-"phrase") inside which a match does not count."""
    excepted = [phrase for phrase in _EXCEPT.findall(narrow(tidy(term))) if any(map(str.isalnum, phrase))]
    return list(map(_Phrase, alternatives(term))), list(map(_Phrase, excepted))


class Terms:
    def __init__(self, terms: Iterable[str]) -> None:
        self._phrases = [(phrase, excepted) for wanted, excepted in map(_compile_term, terms) for phrase in wanted]
        self.probes = [max(phrase.starts, key=len) for phrase, _ in self._phrases]

    def spans(self, text: str) -> list[Span]:
        squashed, text = squash(text), narrow(text)
        spans = []
        for phrase, excepted in self._phrases:
            if all(start in squashed for start in phrase.starts):
                ignored = [span for other in excepted for span in other.spans(text)]
                spans += [(a, b) for a, b in phrase.spans(text) if not any(c <= a and b <= d for c, d in ignored)]
        return sorted(spans)
