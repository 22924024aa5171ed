"""Recognizes when a page was built, and how long that took, so that neither counts as a change."""

import re
from datetime import date, timedelta

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?"
_CLOCK = r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:z|utc|gmt|[+-]\d\d:?\d\d)?"
_DATE_OR_TIME = (
    rf"(?:\d{{4}}[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/.]\d\d?[-/.]\d{{4}}"
    rf"|(?:{_MONTH},? )?(?:{_MONTH} \d\d?(?:st|nd|rd|th)?,?|\d\d?\.? (?:de )?[^\W\d]{{3,10}}\.?(?: de)?) \d{{4}})"
    rf"(?:(?:t|,? (?:at )?){_CLOCK})?|{_CLOCK}|\d+ \w+ ago"
    r"|(?:\d+[.,]\d{2,} ?(?:s|secs?|seconds)|\d+(?:[.,]\d+)? ?(?:ms|milliseconds))\b"
)
_STAMP = (
    r"\W*(?:(?:this|the|page|site|docs|documentation|was|last) )*"
    r"(?:updated?|modified|edited|built|build|generated|rendered|deployed|served"
    r"|zuletzt \w+|aktualisiert|erstellt|generiert|stand|dernière \w+(?: à jour)?|mise? à jour|généré"
    r"|última \w+|actualizado|generado|atualizado|обновлено|最終更新日?|更新日|最后更新|更新时间)"
    r"(?: (?:on|at|in|time|date|am|um|le|el|em))*\W*\0(?:\W+by [\w .-]{1,40}|\W+[0-9a-f]{7,40})?\W*"
)
# A fast check: every match of `_DATE_OR_TIME` contains one of these.
_MAY_BE_DATED = re.compile(r"[0-9](?:\d{3}|[:.,]\d\d| ?m[si]| \w+ (?i:ago))")


def without_times(sentence: str) -> str:
    """Replaces each date, time and measured duration with a NUL character."""
    return re.sub(_DATE_OR_TIME, "\0", sentence, flags=re.I) if _MAY_BE_DATED.search(sentence) else sentence


def is_build_stamp(sentence: str) -> bool:
    """Whether the sentence only says when the page was built."""
    shape = without_times(sentence) if len(sentence) < 120 else ""
    return "\0" in shape and bool(re.fullmatch(_STAMP, shape, re.I))


def without_build_times(sentence: str, read: date) -> str:
    """The sentence without its dates. Empty if it has none, or if one is too late to be a build time."""
    if len(sentence) >= 200 or not _MAY_BE_DATED.search(sentence):
        return ""
    tomorrow = (read + timedelta(1)).isoformat()
    future = any(day > tomorrow for day in re.findall(r"\b20\d\d(?:-\d\d-\d\d)?", sentence))
    return "" if future else without_times(sentence)
