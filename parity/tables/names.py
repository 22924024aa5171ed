"""The names of rows and products: their ids, and when two are the same."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

_ASIDE = re.compile(r"\s*[(（][^()（）]*[)）]")
_VERSION = re.compile(r"[\s@]+v?\d[\w.]*$")
_EDITIONS = "pro|plus|cloud|enterprise|ee|ce|community|oss|lite|premium|free|server|next"
_US = ("us", "we", "ours", "this")
_THIS = re.compile(
    r"(?i)\b(?:this|our) (?:one|project|library|lib|package|crate|gem|tool|repo|repository|module|plugin|app|fork)\b"
    r"|\((?:this|ours|us)\)|本项目|本專案"
)


@lru_cache(maxsize=8192)
def key(name: str) -> str:
    """The same for two spellings of a name: case, spaces, hyphens and decoration do not count."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return re.sub(r"[^\w+#<>]|_", "", folded) or folded


def label(text: str) -> str:
    """A name without the stars and emoji that decorate it."""

    def is_decoration(character: str) -> bool:
        return character in " *\u200d" or (unicodedata.category(character) == "So" and character != "°")

    start = next((at for at, character in enumerate(text) if not is_decoration(character)), 0)
    end = next((at for at in range(len(text), 0, -1) if not is_decoration(text[at - 1])), len(text))
    # In `--from-*` the star is part of the name.
    return text[start : end + (text[end - 1 : end + 1] in ("-*", ".*", "/*", "_*"))]


def bare(name: str) -> str:
    """Without what follows it in brackets."""
    return label(_ASIDE.sub("", name)) or name


def likeness(name: str, ours: str) -> int:
    """How surely a heading names our product, from 4 down to 0."""
    if not name or not ours:
        return 0
    if key(name) == key(ours):
        return 4
    if key(ours) in (key(bare(name)), key(_VERSION.sub("", bare(name))), key(name.rpartition("/")[2])):
        return 3
    if is_edition(name, ours):
        return 2
    return 1 if re.search(rf"(?<![\w-]){re.escape(ours)}(?![\w-])", bare(name), re.I) else 0


def says_us(name: str) -> bool:
    return key(name) in _US or bool(_THIS.search(name))


def is_edition(name: str, ours: str) -> bool:
    """ "Acme Cloud" is an edition of Acme. "acme-parser" may be anyone's."""
    stem = re.escape(_VERSION.sub("", bare(ours)))
    return bool(re.match(rf"{stem}(?:[\s(（@]|-(?:{_EDITIONS})$|$)", name, re.I))


def is_rewording(old: str, new: str) -> bool:
    """Whether a name only gained or lost words, or had a slip mended. HTTP/3 is no rewording of HTTP/2."""
    before, after = (set(re.findall(r"\w+", name.casefold())) for name in (old, new))
    if re.findall(r"\d+", old) != re.findall(r"\d+", new) or not (before and after):
        return False
    if (before ^ after) & {"no", "not", "non", "without"}:
        return False
    return before <= after or after <= before or (key(old)[:2] == key(new)[:2] and _ratio(old, new) >= 0.92)


def _ratio(one: str, other: str) -> float:
    return SequenceMatcher(None, key(one), key(other)).ratio()
