"""Terms match whole words, ignoring case, hyphens and regular English endings."""

import os
import re
from collections.abc import Iterable
from functools import lru_cache

from parity.model.base import Value
from parity.text.page import squash
from parity.text.sentences import tidy

# Scripts that are written without spaces have no word boundaries to respect.
_UNSPACED = (("\u0e00", "\u0e7f"), ("\u3040", "\u30ff"), ("\u3400", "\u9fff"), ("\uac00", "\ud7af"))
_JOINERS = r"\-_–"
_NOT_INFLECTED = re.compile(r".*(?:ss|us|eed)|.{3,}is|news|thing|string|during|canvas")


def is_letter(character: str) -> bool:
    """Whether a character makes a word go on."""
    return character.isalnum() and (character.isascii() or not any(low <= character <= high for low, high in _UNSPACED))


def _bases(word: str) -> set[str]:
    """The word, and what it may be an inflection of."""
    bases = set()
    if not _NOT_INFLECTED.fullmatch(word):
        for ending, stubs in (("ies", "y"), ("ied", "y"), ("s", ""), ("ed", " e"), ("ing", " e")):
            if word.endswith(ending):
                bases |= {word.removesuffix(ending) + stub for stub in stubs.split(" ")}
        bases |= {match[1] for match in re.finditer(r"^(.*(?:[sxzo]|[cs]h))es$", word)}
        bases |= {match[1] for match in re.finditer(r"^(.*([^aeiouls]))\2(?:ed|ing)$", word)}
        bases |= {match[1] for match in re.finditer(r"^(.{3,}[eo]l)l(?:ed|ing)$", word)}
        bases |= {f"{match[1]}e" for match in re.finditer(r"^(.{4,}at)ions?$", word)}
    return {word} | {base for base in bases if len(base) > 2 and (re.search("[aeiouy]", base) or word == f"{base}s")}


def _inflections(base: str) -> set[str]:
    forms = {base, f"{base}s"}
    if len(base) < 3:
        return forms
    stems = {base.removesuffix("e")}
    if re.search("[^aeiou]y$", base):
        forms |= {base[:-1] + ending for ending in ("ies", "ied", "ier", "iers")}
    elif re.search("[^aeiou][aeiou][^aeiouwxy]$", base):
        # "plan" gives "planned" and never "planed"; a longer word may go either way.
        stems = {base + base[-1]} | (stems if len(re.findall("[aeiouy]+", base)) > 1 else set())
    if re.search("(?:[sxzo]|[cs]h)$", base):
        forms.add(f"{base}es")
    if len(base) > 6 and base.endswith("ate"):
        forms |= {f"{base[:-1]}ion", f"{base[:-1]}ions"}
    return forms | {f"{base}ly", f"{base}ing"} | {stem + end for stem in stems for end in ("ed", "ing", "er", "ers")}


def forms(word: str) -> set[str]:
    if not (word.isascii() and word.isalpha()):
        return {word, f"{word}s"} if word[-1].isalnum() and word.isascii() else {word}
    return {form for base in _bases(word) for form in _inflections(base)}


class _Term(Value, frozen=True):
    """`stems` are what squashed text must contain for the pattern to be worth trying."""

    stems: tuple[str, ...]
    pattern: re.Pattern[str]


@lru_cache(maxsize=4096)
def _compile(term: str) -> _Term:
    stems, patterns = [], []
    for word in re.findall(rf"[^\s{_JOINERS}]+", tidy(term).lower()):
        spellings = sorted(forms(word), key=lambda form: (-len(form), form))
        stem = os.path.commonprefix(spellings)  # noqa: RUF071 (words, not paths)
        endings = "|".join(re.escape(form.removeprefix(stem)) for form in spellings)
        stems.append(stem)
        patterns.append("[-_]?".join(map(re.escape, stem)) + f"(?:{endings})")
    return _Term(tuple(stems), re.compile(rf"[\s{_JOINERS}]*".join(patterns), re.I))


class Terms:
    def __init__(self, terms: Iterable[str]) -> None:
        self._terms = [_compile(term) for term in terms if any(map(str.isalnum, term))]
        self.leads = [max(term.stems, key=len) for term in self._terms]

    def may_match(self, squashed: str) -> bool:
        return any(all(stem in squashed for stem in term.stems) for term in self._terms)

    def spans(self, text: str) -> list[tuple[int, int]]:
        squashed = squash(text)
        spans = []
        for term in self._terms:
            position = 0 if all(stem in squashed for stem in term.stems) else len(text)
            while position < len(text) and (match := term.pattern.search(text, position)):
                whole = is_boundary(text, match.start()) and is_boundary(text, match.end())
                spans += [match.span()] * whole
                position = match.end() if whole else match.start() + 1
        return sorted(spans)


def is_boundary(text: str, position: int) -> bool:
    return not (0 < position < len(text) and is_letter(text[position - 1]) and is_letter(text[position]))
