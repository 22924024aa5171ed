"""Splitting and fingerprinting sentences.

Readings store these fingerprints, so a change here is a change of file format.
"""

import hashlib
import re
import unicodedata
from datetime import date, timedelta

_TYPOGRAPHY = {
    **dict.fromkeys("‘’‚‛′", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("\u2010\u2011", "-"),
    **dict.fromkeys("\u00ad\u200b\u2060\ufeff\ufe0f", ""),
    "…": "...",
}
_TYPOGRAPHIC = re.compile(f"[{''.join(_TYPOGRAPHY)}]")
_END = re.compile(r"""[.!?]+["')\]]* |[。！？]+[」』）]* ?""")
_ABBREVIATION = re.compile(r"(?:\b(?:e\.g|i\.e|vs|cf|approx|incl|z\.B|U\.S|Dr|Mr|Ms|Inc)|^\d+)\.$", re.I)
_SOFT_END = re.compile(r"""(?:\betc\.|\.\.\.|[.!?]["')\]])$""")
_LINK_PARAMETERS = re.compile(r"(https?://[^\s?#]+)[?#]\S*")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?"
_CLOCK = r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:z|utc|gmt|[+-]\d\d:?\d\d)?"
MOMENT = re.compile(
    rf"(?:\d{{4}}[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/.]\d\d?[-/.]\d{{4}}"
    rf"|(?:{_MONTH},? )?(?:{_MONTH} \d\d?(?:st|nd|rd|th)?,?|\d\d?\.? (?:de )?[^\W\d]{{3,10}}\.?(?: de)?) \d{{4}})"
    rf"(?:(?:t|,? (?:at )?){_CLOCK})?|{_CLOCK}|\d+ \w+ ago",
    re.I,
)
_STAMP = re.compile(
    r"\W*(?:(?:this|the|page|site|docs|documentation|was|last) )*"
    r"(?:updated?|modified|edited|built|build|generated|rendered|deployed"
    r"|zuletzt \w+|aktualisiert|erstellt|generiert|stand|dernière \w+(?: à jour)?|mise? à jour|généré"
    r"|última \w+|actualizado|generado|atualizado|обновлено|最終更新日?|更新日|最后更新|更新时间)"
    r"(?: (?:on|at|time|date|am|um|le|el|em))*\W*\0(?:\W+by [\w .-]{1,40}|\W+[0-9a-f]{7,40})?\W*",
    re.I,
)


def tidy(text: str) -> str:
    """One spelling for white space, typographic quotes and accents."""
    if not text.isascii():
        text = _TYPOGRAPHIC.sub(lambda match: _TYPOGRAPHY[match[0]], unicodedata.normalize("NFC", text))
    return " ".join(text.split())


def split_sentences(text: str) -> list[str]:
    """Splits tidy prose. In doubt it does not split: a longer sentence only notices more changes."""
    sentences, start = [], 0
    for end in _END.finditer(text):
        sentence = text[start : end.end()].rstrip()
        tail = sentence[-12:]
        if _ABBREVIATION.search(tail) or (_SOFT_END.search(tail) and text[end.end() : end.end() + 1].islower()):
            continue
        sentences.append(sentence)
        start = end.end()
    return [*sentences, text[start:]] if text[start:] else sentences


def is_build_stamp(sentence: str) -> bool:
    """A sentence that says nothing but when the page was made."""
    return len(sentence) < 120 and bool(_STAMP.fullmatch(MOMENT.sub("\0", sentence)))


def moment_shape(sentence: str, read: date) -> str:
    """The sentence less its dates, if they could be a build time: a time of day, or about the day of the read."""
    days = re.findall(r"\d{4}-\d\d-\d\d", sentence)
    recent = any((read - timedelta(7)).isoformat() <= day <= read.isoformat() for day in days)
    return MOMENT.sub("\0", sentence) if len(sentence) < 200 and (recent or re.search(_CLOCK, sentence)) else ""


def fingerprint(sentence: str) -> str:
    """Equal for sentences that differ only by spacing, link parameters or a closing full stop."""
    if "://" in sentence:
        sentence = _LINK_PARAMETERS.sub(r"\1", sentence)
    return hashlib.sha256(sentence.replace(" ", "").rstrip(".").encode()).hexdigest()[:12]
