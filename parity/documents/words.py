"""Splits text into words and stems them, in the same way for terms and for search."""

import re
import threading
from collections.abc import Iterable
from functools import cache
from itertools import takewhile

import Stemmer

STEMMER_VERSION = Stemmer.version()
STOP_WORDS = frozenset(
    "a about after all also an and any are as at be before by can do does each every for from has have how i "
    "if in including into is it its may no not of on one only or other own s so such than that the their them "
    "then there these they this to what when where whether which while who with without you your".split()
)
# Words that a row's title can do without. Not "no" or "without", which change it.
FILLER = frozenset(
    "a an the of for and is are can has have it its your support supports supported built builtin built-in native"
    " natively feature capability ability".split()
)
# Scripts that are written without spaces have no word boundaries.
_UNSPACED = (("\u0e00", "\u0e7f"), ("\u3040", "\u30ff"), ("\u3400", "\u9fff"), ("\uac00", "\ud7af"))
# Not compiled until it is used, because compiling such wide ranges is slow.
_WORD = r"[^\W_{0}]+|[{0}]".format("".join(map("-".join, _UNSPACED)))
_FOREIGN_LETTER = re.compile(r"[^\0-\x7f](?<=\w)")
# Several times as fast as `_WORD`, for text whose only other characters are dashes and arrows.
_ASCII_WORDS = bytes(code if bytes([code]).isalnum() else 32 for code in range(256)).lower()
_FULL_WIDTH = re.compile("[\uff01-\uff5e]")


def narrow(text: str) -> str:
    """Replaces full-width characters with ASCII. The length stays, so a span means the same in both."""
    return text if text.isascii() else _FULL_WIDTH.sub(lambda match: chr(ord(match[0]) - 0xFEE0), text)


def words(text: str) -> list[str]:
    if not text.isascii() and _FOREIGN_LETTER.search(text):
        return re.findall(_WORD, narrow(text).lower())
    return text.encode("ascii", "replace").translate(_ASCII_WORDS).decode().split()


def is_unspaced(character: str) -> bool:
    return not character.isascii() and any(low <= character <= high for low, high in _UNSPACED)


def is_boundary(text: str, position: int) -> bool:
    pair = text[position - 1 : position + 1] if position else ""
    return len(pair) < 2 or not pair.isalnum() or any(map(is_unspaced, pair))


def squash(text: str) -> str:
    """Removes what terms ignore (case, spaces, hyphens), so that a substring search can rule a text out."""
    return narrow(text).lower().replace(" ", "").replace("-", "").replace("_", "").replace("–", "")


@cache
def _stemmer(thread: int) -> Stemmer.Stemmer:
    """One for each thread: a stemmer has state."""
    return Stemmer.Stemmer("english", 0)


def stems(lowered: list[str]) -> list[str]:
    return list(_stemmer(threading.get_ident()).stemWords(lowered))


def stem(word: str) -> str:
    return stems([word.lower()])[0]


def common_start(texts: Iterable[str]) -> str:
    same = takewhile(lambda characters: len(set(characters)) == 1, zip(*texts, strict=False))
    return "".join(characters[0] for characters in same)
