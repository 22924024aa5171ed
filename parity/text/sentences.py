"""Splitting and fingerprinting sentences.

Readings store these fingerprints, so a change here needs new text rules and a migration.
"""

import re
import unicodedata
from collections.abc import Iterable

from parity.model.base import text_hash
from parity.text.symbols import plain_signs

_TYPOGRAPHY = {
    **dict.fromkeys("‘’‚‛′", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("\u2010\u2011", "-"),
    **dict.fromkeys("\u00ad\u200b\u2060\ufeff\ufe0f", ""),
    "…": "...",
}
_TYPOGRAPHIC = re.compile(f"[{''.join(_TYPOGRAPHY)}]")
_END = re.compile(r"""[.!?。！？](?:(?<=[.!?])[.!?]*["')\]]* |(?<=[。！？])[。！？]*[」』）]* ?)""")
_ABBREVIATION = re.compile(r"(?:\b(?:e\.g|i\.e|vs|cf|approx|incl|z\.B|U\.S|Dr|Mr|Ms|Inc)|^\d+)\.$", re.I)
_SOFT_END = re.compile(r"""(?:\betc\.|\.\.\.|[.!?]["')\]])$""")
_LINK_PARAMETERS = re.compile(r"(https?://[^\s?#]+)[?#]\S*")


def tidy(text: str) -> str:
    """One spelling for white space, typographic quotes and accents."""
    if not text.isascii():
        text = _TYPOGRAPHIC.sub(lambda match: _TYPOGRAPHY[match[0]], unicodedata.normalize("NFC", text))
    return " ".join(text.split())


def tidy_lines(lines: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, lines)))


def split_sentences(text: str) -> list[str]:
    """Splits tidy prose. In doubt it does not split: a longer sentence only notices more changes."""
    sentences, start = [], 0
    for end in _END.finditer(text):
        sentence = text[start : end.end()].rstrip()
        tail = sentence[-12:]
        if _ABBREVIATION.search(tail) or (text[end.end() : end.end() + 1].islower() and _SOFT_END.search(tail)):
            continue
        sentences.append(sentence)
        start = end.end()
    return [*sentences, text[start:]] if text[start:] else sentences


def essence(sentence: str) -> str:
    """Equal for sentences that differ only by spacing, dashes, style of tick, link parameters or a full stop."""
    if "://" in sentence:
        sentence = _LINK_PARAMETERS.sub(r"\1", sentence)
    # CommonMark leaves the asterisks of bold text that touches CJK brackets, and some sites typeset dashes.
    sentence = plain_signs(sentence).replace("**", "").replace("–", "--").replace("—", "---")
    return sentence.replace(" ", "").rstrip(".")


def fingerprint(sentence: str) -> str:
    return text_hash(essence(sentence).encode())[:12]
