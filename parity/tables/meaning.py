"""Turns the text of a cell into a verdict. A cell that could mean two things is unread."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from parity.model.verdicts import QUALIFIERS, Statement
from parity.tables.names import undecorated
from parity.tables.vocabulary import (
    CONDITION,
    COSTS,
    DENIAL,
    NOTHING,
    SIGNS,
    TRAFFIC_LIGHTS,
    WORDS,
    phrase_meaning,
    qualifiers_in,
)

# What each sign of one table means. The key for a blank cell is "".
Legend = Mapping[str, Statement]
UNREAD = Statement("unread")

_PICTURE = re.compile(r":[a-z0-9][\w+-]*:")
_BRACKETED = re.compile(r"[(\[]\s?[^\w\s]\s?[)\]]|\[[ x]\]", re.I)
_REMARK = re.compile(r"\s*[(（,，;；:：]|\s+[-–—/]\s|\.\s|\s*(?=[^\w\s\0-\x7f])")
# Verdicts that any word may follow. A bare "no" is not one, because of values such as "no limit".
_OPENERS = re.compile(r"(yes|partial(?:ly)?|partly|limited|planned|ja|oui|да|no(?= (?:but|unless|except)\b))\s", re.I)
# As in "Yes on Linux, no on Windows".
_SECOND_ANSWER = re.compile(r"[,;/] (yes|no) (?:for|on|in|with)\b", re.A | re.I)
_NO_ANSWER = re.compile(r"\b(?:n/a|see)\b|[?？]", re.I)
_LONGEST_VALUE = 80


class CellParts(NamedTuple):
    """`sign` is the symbol or word that starts a cell, and `remark` is the rest."""

    sign: str
    remark: str


def row_meanings(texts: Sequence[str], legend: Legend, title: str = "") -> list[Statement | None]:
    """The first text is our own cell. In a row without ticks, words that are not verdicts are values."""
    found = [verdict_of(text, legend) for text in texts]
    values = [at for at, text in enumerate(texts) if not found[at] and _is_value(text, legend)]
    ticked = any(statement and statement.verdict == "ships" and not statement.qualifier for statement in found)
    signs = (split_cell(text, legend).sign.casefold() for text in texts)
    nothing = [at for at, sign in enumerate(signs) if sign in NOTHING and sign not in legend]
    # A team does not list what it lacks as "None".
    if not ticked and (COSTS.search(title) or nothing[:1] == [0]):
        values = sorted([*values, *nothing])
    if (values[:1] == [0] and (len(values) > 1 or not ticked)) or (len(values) > 1 and not ticked):
        for at, text in enumerate(texts):
            if at in values or _is_value_among_others(text, found[at]):
                found[at] = Statement("ships", value=undecorated(text))
    return found


def verdict_of(text: str, legend: Legend) -> Statement | None:
    """None if the cell is ambiguous, or has a value."""
    return _meaning(text, legend) or _spelled_out(text, legend)


def _meaning(text: str, legend: Legend) -> Statement | None:
    sign, remark = split_cell(text, legend)
    statement = sign_meaning(sign, legend) if sign or not remark else None
    if not statement or not remark:
        return statement
    if sign in TRAFFIC_LIGHTS and sign not in legend and not _repeats(remark, statement):
        return None
    second = phrase_meaning(split_cell(remark.removeprefix("/").strip(), legend).sign)
    if second and not second.qualifier and {statement.verdict, second.verdict} == {"ships", "no"}:
        # "✓ / ✗" is partial. "No ✓" is a no that the authors are proud of. "✓ No" is that, or a mistake.
        if remark.startswith("/"):
            return Statement("part", note=text)
        if sign.casefold() not in WORDS:
            return None
    if (other := _SECOND_ANSWER.search(remark)) and {statement.verdict, WORDS[other[1].lower()]} == {"ships", "no"}:
        return Statement("part", note=text)
    if _repeats(remark, statement):
        return statement
    # In "✓ partial" and "✓ (planned)" the word corrects the tick.
    if statement == Statement("ships") and phrase_meaning(remark) in (Statement("part"), Statement("no", "planned")):
        return phrase_meaning(remark)
    qualifiers = (name for name in qualifiers_in(remark) if QUALIFIERS[name] == statement.verdict)
    return replace(statement, qualifier=statement.qualifier or next(qualifiers, ""), note=remark)


def sign_meaning(sign: str, legend: Legend) -> Statement | None:
    """None if the sign is ambiguous."""
    if sign.casefold() in legend:
        return legend[sign.casefold()]
    # ✅✅ means the same as ✅.
    return phrase_meaning(sign[0] if len(set(sign)) == 1 and sign[0] in SIGNS else sign)


def split_cell(text: str, legend: Legend) -> CellParts:
    text = text.replace("\ufffd", "").strip() or text  # A stray byte is not part of a sign.
    # A trailing asterisk marks a footnote, unless the legend defines it.
    text = text if text.casefold() in legend else re.sub(r"(?<=[^*\s])\s*\*+$", "", text)
    if text.casefold() in legend or phrase_meaning(text) or (len(text) < 2 and not text.isdecimal()):
        return CellParts(text, "")
    if end := _sign_length(text):
        return CellParts(text[:end].strip(), _trimmed(text[end:]))
    for match in (_REMARK.search(text), _OPENERS.match(text)):
        end = 0 if not match else match.end() if match.re is _OPENERS else match.start()
        if (sign := text[:end].strip()) and (sign.casefold() in legend or phrase_meaning(sign) or sign in ("x", "X")):
            return CellParts(sign, _trimmed(text[end:]))
    return CellParts("", text) if any(map(str.isalnum, text)) else CellParts(text, "")


def _sign_length(text: str) -> int:
    if match := _PICTURE.match(text) or _BRACKETED.match(text) or re.match(r"[~?–—-]+(?=\s+\D)", text):
        return match.end()
    return len(list(takewhile(_is_symbol, text)))


def _is_symbol(character: str) -> bool:
    return character in "⁉‼\u200d" or character in SIGNS or unicodedata.category(character) == "So"


def _trimmed(remark: str) -> str:
    remark = remark.strip(" ,，;；:：.").removeprefix("- ").removeprefix("– ").removeprefix("— ")
    return match[1] if (match := re.fullmatch(r"[(（]([^()（）]*)[)）]", remark)) else remark


def _repeats(remark: str, statement: Statement) -> bool:
    return phrase_meaning(remark) == Statement(statement.verdict)


def _is_value_among_others(text: str, statement: Statement | None) -> bool:
    """Whether text that looks like a sign is a value here, as "Commercial" is beside "MIT", or "C" beside "Go"."""
    if statement:
        return statement.qualifier in ("paid", "beta") and text.isalpha()
    return len(text) == 1 and text.isupper() and text not in "XOV"


def _spelled_out(text: str, legend: Legend) -> Statement | None:
    """An ambiguous sign may be spelled out beside it, as in "⚠ Partial"."""
    sign, remark = split_cell(text, legend)
    if not sign or not remark or (sign_meaning(sign, legend) and sign not in TRAFFIC_LIGHTS):
        return None
    statement = _meaning(remark, {})
    # After a warning sign, a plain "yes" or "no" is still ambiguous.
    return statement if statement and (statement.qualifier or statement.verdict == "part") else None


def _is_value(text: str, legend: Legend) -> bool:
    sign, remark = split_cell(text, legend)
    is_hedged = any(pattern.search(remark) for pattern in (DENIAL, CONDITION, _NO_ANSWER))
    return not sign and 0 < len(remark) <= _LONGEST_VALUE and not is_hedged
