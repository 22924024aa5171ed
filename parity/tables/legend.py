"""Reads what a table's signs mean from the legend near it."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from parity.model.verdicts import QUALIFIERS, Statement
from parity.tables.meaning import UNREAD, Legend, sign_meaning
from parity.tables.syntaxes.interface import Grid
from parity.tables.syntaxes.workbook import Workbook
from parity.tables.vocabulary import SIGNS, phrase_meaning, qualifiers_in

_LINES_AROUND = 25
_BLANK = r"(?:an? )?(?:blank|empty)(?: cells?)?"
_MEANS = r"\s*(?:[=:：→]+|(?:means?|indicates?|denotes?|stands for|表示)(?: that)?)\s*"
_TITLE = re.compile(r"(?i)\b(?:legende?|légende|leyenda|legenda|key|symbols)\b|图例|圖例|凡例|легенда|обозначения")
_UNKNOWN = r"unknown|untested|not (?:yet )?(?:tested|checked|verified|known|sure)|unclear|未知|未测试"
# As in "feature is missing".
_SUBJECT = r"^(?:\w+ (?:is |are )?)?"
_ABSENT = (
    rf"{_SUBJECT}(?:not?|un(?:supp|avail)\w+|missing|absent|lack\w*|does ?n.t|nicht|kein\w*|pas|не|нет)\b|^[不无無未非]"
)
_FILLER = r"\b(?:it|the|this|feature|is|are|only)\b ?"
_LIMITED = (
    r"partial|partly|limit|incomplete|\bsome\b|\bbut\b|requir|\bneeds?\b|manual|workaround|caveat|restrict|effort|\bbasic\b"
    r"|teilweise|eingeschränkt|partiel|parcial|частичн|ограничен|部分|有限|一部|부분"
)
_PRESENT = (
    rf"{_SUBJECT}(?:support|yes|built.?in|native|available|included|implemented|full|present|has\b)|^(?:完全)?支持"
)


class TableLegend(NamedTuple):
    """`specific` has the signs whose description says more than their verdict, such as "only on Linux"."""

    meanings: dict[str, Statement]
    specific: frozenset[str]


def read_legend(signs: Collection[str], tables: Sequence[Grid], others: Sequence[Grid]) -> TableLegend:
    """The meanings of the `signs` that `tables` use, from the prose around them or from the `others`."""
    found: dict[str, set[Statement]] = defaultdict(set)
    specific = set()
    for sign, words in (*_in_prose(signs, tables), *_in_tables(signs, others)):
        # Feature lists use ticks as bullets, so only an exact phrase can redefine a well-known sign.
        statement = phrase_meaning(words) if sign_meaning(sign, {}) else _described_verdict(words)
        if statement:
            found[sign.casefold()].add(statement)
        elif sign in SIGNS and _described_verdict(words) == Statement(SIGNS[sign]):
            found[sign].add(Statement(SIGNS[sign]))
        if not sign_meaning(sign, {}) and not phrase_meaning(re.sub(_FILLER, "", words.casefold())):
            specific.add(sign.casefold())
    meanings = {sign: meanings.pop() for sign, meanings in found.items() if len(meanings) == 1}
    return TableLegend(meanings, frozenset(specific))


def customary_signs(signs: Collection[str], text: str) -> dict[str, Statement]:
    """An empty circle is a no beside full and half ones. In East Asia it is the tick, and a triangle is partial."""
    if any(SIGNS.get(sign) == "ships" for sign in signs):
        return {}
    if {"●", "◐", "○"} <= set(signs) and not any(SIGNS.get(sign) == "no" for sign in signs):
        return {"●": Statement("ships"), "◐": Statement("part"), "○": Statement("no")}
    if not {"●", "◐", "◑", "⬤"}.isdisjoint(signs):
        return {}
    if "O" in signs and "X" in signs:
        return {"o": Statement("ships"), "x": Statement("no")}
    circles = [sign for sign in "○◯〇⭕◎" if sign in signs]
    has_other = any(SIGNS.get(sign) == "no" or sign == "△" for sign in signs)
    if circles and (has_other or re.search("[ぁ-ヿ一-鿿가-힣]", text)):
        return dict.fromkeys(circles, Statement("ships")) | {"△": Statement("part")}
    return {}


def ambiguous_signs(signs: Collection[str], legend: Legend) -> set[str]:
    """In a table that also has another tick, ☑ means something else, unless the legend explains it."""
    return {"☑"} & set(signs) - set(legend) if {"✅", "✔", "✓"} & set(signs) else set()


def _described_verdict(words: str) -> Statement | None:
    words = words.casefold().strip()
    if statement := phrase_meaning(words):
        return statement
    if re.search(_UNKNOWN, words):
        return UNREAD
    qualifiers = qualifiers_in(words)
    if re.search(_ABSENT, words) and not re.search(r"\b(?:fully|completely)\b", words):
        return Statement(QUALIFIERS[qualifiers[0]], qualifiers[0]) if qualifiers else Statement("no")
    # "Partial or planned" is two verdicts.
    limited = re.search(_LIMITED, re.sub(r"\b(?:no|without)\b[^,.;()]*", "", words))
    verdicts = {QUALIFIERS[name] for name in qualifiers} | ({"part"} if limited else set())
    if " or " in words.replace("/", " or ") and len(verdicts) > 1:
        return None
    if qualifiers:
        return Statement(QUALIFIERS[qualifiers[0]], qualifiers[0])
    return Statement("part") if limited else Statement("ships") if re.search(_PRESENT, words) else None


def _in_tables(signs: Collection[str], grids: Sequence[Grid]) -> Iterator[tuple[str, str]]:
    for grid in grids:
        pairs = [[cell.text for cell in line] for line in grid.lines if len(line) == 2]
        for entries in (pairs, [pair[::-1] for pair in pairs]):
            keys = [sign for sign, _ in entries if sign in signs]
            # A legend lists each sign once. Other tables repeat them.
            if len(keys) == len(set(keys)) > 1:
                yield from ((sign, words) for sign, words in entries if sign in signs)


def _in_prose(signs: Collection[str], tables: Sequence[Grid]) -> Iterator[tuple[str, str]]:
    lines = _nearby_lines(tables)
    # A letter or a dash counts as a sign only if "=", "means" or the like follows it.
    patterns = [
        rf"(?<!\S){re.escape(sign)}(?={_MEANS})" if sign.isascii() and sign[0] != ":" else re.escape(sign)
        for sign in sorted({*signs, *SIGNS} - {""}, key=len, reverse=True)
        if len(sign) < 3 or not phrase_meaning(sign)
    ]
    any_sign = re.compile("|".join([*patterns, rf"\b(?:{_BLANK})\b(?=\W*{_MEANS})"]), re.I)
    entries = [entry for line in lines for entry in _entries(line, any_sign)]
    # A single line that starts with ⚠ is a warning, not a legend.
    is_legend = len({sign for sign, _, _ in entries}) > 1 or any(map(_TITLE.search, lines))
    for sign, words, stated in entries:
        if sign in signs and (stated or is_legend):
            yield sign, words


def _entries(line: str, any_sign: re.Pattern[str]) -> Iterator[tuple[str, str, bool]]:
    """Yields each sign of a line, its words, and whether "=", "means" or the like joins them."""
    line = re.sub(r"[\"“”'`]", "", line)
    marks = list(any_sign.finditer(line))
    texts = any_sign.split(line)
    sign_first = not any(map(str.isalnum, texts[0])) or texts[0].rstrip().endswith((":", "："))
    sign_last = len(marks) > 1 and not sign_first and not any(map(str.isalnum, texts[-1]))
    for mark, words in zip(marks, texts[:-1] if sign_last else texts[1:], strict=False):
        stated = re.match(rf"\W*?{_MEANS}", words)
        words = words[stated.end() :] if stated else words.rpartition(": ")[2] or words if sign_last else words
        # What follows a separator belongs to a sign that the table does not use.
        words = re.split(r"(?<=\w)\W*[·•|｜]", words)[0] if not sign_last else words
        if stated or sign_first or sign_last:
            sign = "" if re.fullmatch(_BLANK, mark[0], re.I) else mark[0]
            yield sign, re.sub(r"^\W+|(?:\W+(?:and|an?))*\W*$", "", words), bool(stated)


def _nearby_lines(tables: Sequence[Grid]) -> list[str]:
    """The prose around the tables, and the table lines that hold only a remark."""
    lines = [line for grid in tables for line in grid.lines]
    remarks = [texts.pop() for line in lines if len(texts := {cell.text for cell in line} - {""}) == 1]
    syntax = tables[0].syntax
    if isinstance(syntax, Workbook):
        return remarks
    spans = [(grid.lines[0][0].line - 1, grid.lines[-1][-1].line) for grid in tables]
    around = {at for first, last in spans for at in range(max(0, first - _LINES_AROUND), last + _LINES_AROUND)}
    around -= {at for first, last in spans for at in range(first, last)}
    prose = (syntax.source.lines[at] for at in sorted(around) if at < len(syntax.source.lines))
    unbulleted = (
        re.sub(r"^[\s>]*(?:[-*+]\s+(?![=:]))?", "", line) for line in prose if not line.lstrip().startswith("| ")
    )
    return [*remarks, *(syntax.content_of(line[:2000]).text for line in unbulleted)]
