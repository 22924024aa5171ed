"""What a cell says. One that could mean two things is unread."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from parity.model.verdicts import QUALIFIERS, Statement
from parity.tables.names import label
from parity.tables.vocabulary import LIGHTS, SIGNS, WORDS, phrase, qualifiers_in

# What each sign of one table means. A blank is "".
Legend = Mapping[str, Statement]
UNREAD = Statement("unread")

_PICTURE = re.compile(r":[a-z0-9][\w+-]*:")
_BRACKETED = re.compile(r"[(\[]\s?[^\w\s]\s?[)\]]|\[[ x]\]", re.I)
_REMARK = re.compile(r"\s*[(（,，;；:：]|\s+[-–—/]\s|\.\s|\s*(?=[^\w\s\0-\x7f])")
# After these, any word may follow. After "no" it may be "no limit".
_OPENERS = re.compile(r"(yes|partial(?:ly)?|partly|limited|planned|ja|oui|да|no(?= (?:but|unless|except)\b))\s", re.I)
# In a row of values, these still name no thing that the product has.
_HEDGES = re.compile(r"\b(?:not?|none|n/a|without|requires?|needs?|only|but|if|unless|see)\b|\?", re.I)
_LONGEST_VALUE = 80


class CellParts(NamedTuple):
    """`sign` is the symbol or word that leads a cell, and `remark` the rest."""

    sign: str
    remark: str


def parts(text: str, legend: Legend) -> CellParts:
    # A star at the end points at a footnote, unless the legend has a use for it.
    text = text if text.casefold() in legend else re.sub(r"(?<=[^*\s])\s*\*+$", "", text)
    if text.casefold() in legend or phrase(text) or (len(text) < 2 and not text.isdecimal()):
        return CellParts(text, "")
    if end := _sign_length(text):
        return CellParts(text[:end].strip(), _bare(text[end:]))
    for match in (_REMARK.search(text), _OPENERS.match(text)):
        end = 0 if not match else match.end() if match.re is _OPENERS else match.start()
        if (sign := text[:end].strip()) and (sign.casefold() in legend or phrase(sign) or sign in ("x", "X")):
            return CellParts(sign, _bare(text[end:]))
    return CellParts("", text) if any(map(str.isalnum, text)) else CellParts(text, "")


def _sign_length(text: str) -> int:
    if match := _PICTURE.match(text) or _BRACKETED.match(text) or re.match(r"[~?–—-]+(?=\s+\D)", text):
        return match.end()
    return len(list(takewhile(_is_symbol, text)))


def _is_symbol(character: str) -> bool:
    return character in "⁉‼\u200d" or character in SIGNS or unicodedata.category(character) == "So"


def _bare(remark: str) -> str:
    remark = remark.strip(" ,，;；:：.").removeprefix("- ").removeprefix("– ").removeprefix("— ")
    return match[1] if (match := re.fullmatch(r"[(（]([^()（）]*)[)）]", remark)) else remark


def sign_meaning(sign: str, legend: Legend) -> Statement | None:
    """None if the sign is ambiguous."""
    if sign.casefold() in legend:
        return legend[sign.casefold()]
    # ✅✅ is a louder tick.
    return phrase(sign[0] if len(set(sign)) == 1 and sign[0] in SIGNS else sign)


def meaning(text: str, legend: Legend) -> Statement | None:
    """None if nothing explains the cell."""
    sign, remark = parts(text, legend)
    said = sign_meaning(sign, legend) if sign or not remark else None
    if not said or not remark:
        return said
    if sign in LIGHTS and sign not in legend and not _repeats(remark, said):
        return None
    second = phrase(parts(remark.removeprefix("/").strip(), legend).sign)
    if second and not second.qualifier and {said.verdict, second.verdict} == {"ships", "no"}:
        # "✓ / ✗" is some of each. "✓ No" is a no that the authors like, or a slip. "No ✓" is plainly the first.
        if remark.startswith("/"):
            return Statement("part", note=text)
        if sign.casefold() not in WORDS:
            return None
    if _repeats(remark, said):
        return said
    fitting = (name for name in qualifiers_in(remark) if QUALIFIERS[name] == said.verdict)
    return replace(said, qualifier=said.qualifier or next(fitting, ""), note=remark)


def _repeats(remark: str, said: Statement) -> bool:
    return phrase(remark) == Statement(said.verdict)


def row_meanings(texts: Sequence[str], legend: Legend) -> list[Statement | None]:
    """The first text is our own. In a row without ticks, words that are no verdict are values."""
    found = [meaning(text, legend) or _after_sign(text, legend) for text in texts]
    values = [at for at, text in enumerate(texts) if not found[at] and _is_value(text, legend)]
    ticked = any(said and said.verdict == "ships" and not said.qualifier for said in found)
    if (values[:1] == [0] and (len(values) > 1 or not ticked)) or (len(values) > 1 and not ticked):
        for at, text in enumerate(texts):
            if at in values or _is_value_among_others(text, found[at]):
                found[at] = Statement("ships", value=label(text))
    return found


def _is_value_among_others(text: str, said: Statement | None) -> bool:
    """Such as "Commercial" beside "MIT", or "C" beside "Go"."""
    if said:
        return said.qualifier in ("paid", "beta") and text.isalpha()
    return len(text) == 1 and text.isupper() and text not in "XOV"


def _after_sign(text: str, legend: Legend) -> Statement | None:
    """An ambiguous sign may be spelled out beside it, as in "⚠ Partial"."""
    sign, remark = parts(text, legend)
    if not sign or not remark or (sign_meaning(sign, legend) and sign not in LIGHTS):
        return None
    said = meaning(remark, {})
    # Beside a warning sign, "yes" and "no" are not the whole story.
    return said if said and (said.qualifier or said.verdict == "part") else None


def _is_value(text: str, legend: Legend) -> bool:
    sign, remark = parts(text, legend)
    return not sign and 0 < len(remark) <= _LONGEST_VALUE and not _HEDGES.search(remark)
