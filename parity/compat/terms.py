"""How release 1.0 matched terms. It applies to a `no` of that release until it is marked again. Never change it."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache

from parity.documents.sentences import tidy
from parity.documents.words import common_start, is_boundary, squash
from parity.model.base import Value

_JOINERS = r"\-_–"
_NOT_INFLECTED = ("news", "thing", "string", "during", "canvas")
_ENDINGS = (("ies", "y"), ("ied", "y"), ("s", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))
_TAKE_ES = ("s", "x", "z", "o", "ch", "sh")


def _bases(word: str) -> set[str]:
    """The word, and what it may be an inflection of."""
    if word in _NOT_INFLECTED or word.endswith(("ss", "us", "eed")) or word[3:].endswith("is"):
        return {word}
    bases = {word.removesuffix(ending) + stub for ending, stub in _ENDINGS if word.endswith(ending)}
    if word.endswith("es") and word[:-2].endswith(_TAKE_ES):
        bases.add(word[:-2])
    for stem in (word.removesuffix(ending) for ending in ("ed", "ing") if word.endswith(ending)):
        doubled = len(stem) > 1 and stem[-1] == stem[-2] and stem[-1] not in "aeiouls"
        if doubled or stem[3:].endswith(("ell", "oll")):
            bases.add(stem[:-1])
    if word[4:].endswith(("ation", "ations")):
        bases.add(word.rpartition("ion")[0] + "e")
    return {word} | {base for base in bases if len(base) > 2 and (set(base) & set("aeiouy") or word == f"{base}s")}


def _inflections(base: str) -> set[str]:
    forms = {base, f"{base}s"}
    if len(base) < 3:
        return forms
    stems = {base.removesuffix("e")}
    vowels = [letter in "aeiou" for letter in base[-3:]]
    if base[-1] == "y" and not vowels[1]:
        forms |= {base[:-1] + ending for ending in ("ies", "ied", "ier", "iers")}
    elif vowels == [False, True, False] and base[-1] not in "wxy":
        # "plan" gives "planned" and never "planed"; a longer word may go either way.
        stems = {base + base[-1]} | (stems if len(re.findall("[aeiouy]+", base)) > 1 else set())
    if base.endswith(_TAKE_ES):
        forms.add(f"{base}es")
    if len(base) > 6 and base.endswith("ate"):
        forms |= {f"{base[:-1]}ion", f"{base[:-1]}ions"}
    return forms | {f"{base}ly", f"{base}ing"} | {stem + end for stem in stems for end in ("ed", "ing", "er", "ers")}


def _forms(word: str) -> set[str]:
    if not (word.isascii() and word.isalpha()):
        return {word, f"{word}s"} if word[-1].isalnum() and word.isascii() else {word}
    return {form for base in _bases(word) for form in _inflections(base)}


class _Term(Value, frozen=True, dict=True):
    """`stems` are what squashed text must contain for the pattern to be worth trying."""

    stems: tuple[str, ...]
    expression: str

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.expression, re.I)


@lru_cache(maxsize=4096)
def _compile(term: str) -> _Term:
    stems, patterns = [], []
    for word in re.findall(rf"[^\s{_JOINERS}]+", tidy(term).lower()):
        spellings = sorted(_forms(word), key=lambda form: (-len(form), form))
        stem = common_start(spellings)
        endings = "|".join(re.escape(form.removeprefix(stem)) for form in spellings)
        stems.append(squash(stem))
        patterns.append("[-_]?".join(map(re.escape, stem)) + f"(?:{endings})")
    return _Term(tuple(stems), rf"[\s{_JOINERS}]*".join(patterns))


class OldTerms:
    def __init__(self, terms: Iterable[str]) -> None:
        self._terms = [_compile(term) for term in terms if any(map(str.isalnum, term))]
        self.probes = [max(term.stems, key=len) for term in self._terms]

    def spans(self, text: str) -> list[tuple[int, int]]:
        squashed = squash(text)
        spans = []
        for term in self._terms:
            position = 0 if all(stem in squashed for stem in term.stems) else len(text)
            while position < len(text) and (match := term.pattern.search(text, position)):
                whole = is_boundary(text, match.start()) and is_boundary(text, match.end())
                if whole:
                    spans.append(match.span())
                position = match.end() if whole else match.start() + 1
        return sorted(spans)
