"""Splitting and fingerprinting sentences.

Readings store these fingerprints, so a change here needs new text rules and a migration.
"""

import re
import unicodedata
from collections.abc import Iterable

from parity.documents.symbols import plain_signs
from parity.model.base import text_hash

_TYPOGRAPHY = {
    **dict.fromkeys("‘’‚‛′", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("\u2010\u2011", "-"),
    **dict.fromkeys("\u00ad\u200b\u2060\ufeff\ufe0f", ""),
    "…": "...",
}
_TYPOGRAPHIC = re.compile(f"[{''.join(_TYPOGRAPHY)}]")
_END = re.compile(r"""[.!?。！？](?:(?<=[.!?])(?<![.!?]{2})[.!?]*+["')\]]*+ |(?<=[。！？])[。！？]*[」』）]* ?)""")
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|vs|cf|approx|incl|U\.S|Dr|Mr|Ms|Inc|z\. ?B|d\. ?h|bzw|ggf|inkl|zzgl|p\. ?ej)|^\d+)\.$", re.I
)
_MONTH = (
    r"(?:J[aä]n(?:uar|ner)?|Feb(?:ruar)?|Mär?z|Apr(?:il)?|Mai|Jun[ie]?|Jul[iy]?|Aug(?:ust)?|Sep(?:t|tember)?"
    r"|O[ck]t(?:ober)?|Nov(?:ember)?|De[cz](?:ember)?|Mar)\b"
)
# Full stops that do not end a sentence, as the next word shows: "31. Dezember", "am 3. Tag", "Dec. 31", "z. B.".
_CONTINUES = re.compile(
    rf"(?<![\w.])(?:\d\d?\. (?:{_MONTH}|\d\d?\. |[a-zà-ž]{{3,12}}\.? \d{{4}})"
    r"|(?i:de[mnrs]|die|das|[aiu]m|zu[mr]|vom|beim|jede[mnrs]?|ab|bis|seit) \d{1,3}\. "
    rf"|(?:{_MONTH}|No|Nr|Fig|ca|max|min)\. \d|z\. B|d\. h|p\. ej)"
)
_MAY_CONTINUE = re.compile(r"\d\. |\. \d|(?<= [zdp])\. ")
_SOFT_END = re.compile(r"""(?:\betc\.|\.\.\.|[.!?]["')\]])$""")
_LINK_PARAMETERS = re.compile(r"(https?://[^\s?#]++)(?:[?#]\S*)?")


def tidy(text: str) -> str:
    """Normalizes white space, typographic quotes and accents."""
    if not text.isascii():
        text = _TYPOGRAPHIC.sub(lambda match: _TYPOGRAPHY[match[0]], unicodedata.normalize("NFC", text))
    return " ".join(text.split())


def tidy_lines(lines: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, lines)))


def split_sentences(text: str) -> list[str]:
    """Splits text that `tidy` returned. If unsure, it does not split: a longer sentence only detects more changes."""
    sentences, start = [], 0
    for end in _END.finditer(text):
        tail = text[max(start, end.end() - 13) : end.end()].rstrip()[-12:]
        if _ABBREVIATION.search(tail) or (text[end.end() : end.end() + 1].islower() and _SOFT_END.search(tail)):
            continue
        if _continues(text, end.start()):
            continue
        sentences.append(text[start : end.end()].rstrip())
        start = end.end()
    return [*sentences, text[start:]] if text[start:] else sentences


def _continues(text: str, stop: int) -> bool:
    if not _MAY_CONTINUE.search(text, max(0, stop - 1), stop + 3):
        return False
    phrases = (_CONTINUES.match(text, start) for start in range(max(0, stop - 10), stop))
    return any(phrase and phrase.end() > stop + 1 for phrase in phrases)


def essence(sentence: str) -> str:
    """A form for comparing that ignores spacing, dash and tick styles, link parameters and a final full stop."""
    if "://" in sentence:
        sentence = _LINK_PARAMETERS.sub(r"\1", sentence)
    # CommonMark leaves the asterisks of bold text that touches CJK brackets, and some sites typeset dashes.
    sentence = plain_signs(sentence).replace("**", "").replace("–", "--").replace("—", "---")
    return sentence.replace(" ", "").rstrip(".")


def fingerprint(sentence: str) -> str:
    return text_hash(essence(sentence).encode())[:12]
