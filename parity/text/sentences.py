"""Splitting and fingerprinting sentences.

Readings store these fingerprints, so a change here is a change of file format.
"""

import re
import unicodedata

from parity.model.base import text_hash
from parity.text.symbols import plain_signs

_TYPOGRAPHY = {
    **dict.fromkeys("‘’‚‛′", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("\u2010\u2011", "-"),
    **dict.fromkeys("\u00ad\u200b\u2060\ufeff\ufe0f", ""),
    "…": "...",
}
# Left to `re` to compile on first use, which a search is spared.
_TYPOGRAPHIC = f"[{''.join(_TYPOGRAPHY)}]"
_END = r"""[.!?]+["')\]]* |[。！？]+[」』）]* ?"""
_ABBREVIATION = r"(?i)(?:\b(?:e\.g|i\.e|vs|cf|approx|incl|z\.B|U\.S|Dr|Mr|Ms|Inc)|^\d+)\.$"
_SOFT_END = r"""(?:\betc\.|\.\.\.|[.!?]["')\]])$"""
_LINK_PARAMETERS = r"(https?://[^\s?#]+)[?#]\S*"


def tidy(text: str) -> str:
    """One spelling for white space, typographic quotes and accents."""
    if not text.isascii():
        text = re.sub(_TYPOGRAPHIC, lambda match: _TYPOGRAPHY[match[0]], unicodedata.normalize("NFC", text))
    return " ".join(text.split())


def split_sentences(text: str) -> list[str]:
    """Splits tidy prose. In doubt it does not split: a longer sentence only notices more changes."""
    sentences, start = [], 0
    for end in re.finditer(_END, text):
        sentence = text[start : end.end()].rstrip()
        tail = sentence[-12:]
        if re.search(_ABBREVIATION, tail) or (re.search(_SOFT_END, tail) and text[end.end() : end.end() + 1].islower()):
            continue
        sentences.append(sentence)
        start = end.end()
    return [*sentences, text[start:]] if text[start:] else sentences


def essence(sentence: str) -> str:
    """Equal for sentences that differ only by spacing, dashes, style of tick, link parameters or a full stop."""
    if "://" in sentence:
        sentence = re.sub(_LINK_PARAMETERS, r"\1", sentence)
    # CommonMark leaves the asterisks of bold text that touches CJK brackets, and some sites typeset dashes.
    sentence = plain_signs(sentence).replace("**", "").replace("–", "--").replace("—", "---")
    return sentence.replace(" ", "").rstrip(".")


def fingerprint(sentence: str) -> str:
    return text_hash(essence(sentence).encode())[:12]
