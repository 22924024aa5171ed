"""Changes the sign of a cell, in the style of its table, and nothing else in the cell."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from parity.model.verdicts import Qualifier, Statement, Verdict
from parity.tables.meaning import split_cell, verdict_of
from parity.tables.read import ComparisonTable, ParsedCell
from parity.tables.remarks import fits, footnotes_of, notes_on
from parity.tables.syntaxes.interface import Syntax
from parity.tables.syntaxes.source import Span
from parity.tables.vocabulary import FAMILIES, is_neutral_word, phrase_meaning

# A picture, an icon, a shortcode, a role, an entity or a substitution.
_SIGN_MARKUP = re.compile(
    r"!\[[^\]]*\](?:\([^)]*\)|\[[^\]]*\])?|<(?:img|input)\b[^>]*>|<[\w.-]+(?:\s[^>]*)?/>|<(i|span)\b[^>]*>\s*</\1>"
    r"|<svg\b.*?</svg>|\{\{.*?\}\}|\{[\w-]+\}`[^`]*`|:[\w+-]+:(?:`[^`]*`)?|(?:&#?\w+;)+|\|[\w-]+\||\\.",
    re.S,
)
_MARKER = "Zq"
_ENGLISH = re.compile(r"\b(?:features?|capabilit\w+|supports?|with|and|the|of|yes)\b", re.I)
# A link with a text fragment around a sign is assumed to be one that parity wrote.
_TEXT_FRAGMENT = "#:~:text="

# The markup of a sign. It has two pieces if a word repeats the symbol, as in "✅ Yes".
Spelling = tuple[str, ...]


class Rewrite(NamedTuple):
    """The cell's new markup. If there is an `obstacle`, it is only a suggestion."""

    raw: str
    obstacle: str = ""


class _Sign(NamedTuple):
    """Where each piece is in the cell's markup, and the words after them. `spans` is None if they were not found."""

    spans: tuple[Span, ...] | None
    remark: str


class CellWriter:
    def __init__(self, table: ComparisonTable) -> None:
        self._table = table
        rows = ([row.ours, *row.cells.values()] for row in table.rows)
        self._in_value_rows = {id(cell) for row in rows if any(it.statement.value for it in row) for cell in row}
        self._signs: dict[tuple[Syntax, str], _Sign] = {}
        # By table, as the parts of a comparison may differ in style or language.
        self._spellings: dict[int, Counter[Spelling]] = defaultdict(Counter)
        for parsed in table.cells:
            raw = parsed.cell.raw
            if parsed.statement.verdict != "unread" and not parsed.statement.value:
                spelling = tuple(raw[start:end] for start, end in self._sign(parsed.syntax, raw).spans or ())
                self._spellings[id(parsed.grid)][spelling] += bool(spelling)
        self._choices: dict[tuple[int, Verdict, Qualifier], list[Spelling]] = {}

    def remark(self, parsed: ParsedCell) -> str:
        """The words after the cell's sign, unless they only repeat the sign."""
        return "" if parsed.statement.value else self._sign(parsed.syntax, parsed.cell.raw).remark

    def _read(self, syntax: Syntax, raw: str) -> Statement | None:
        return verdict_of(syntax.content_of(raw).text, self._table.legend)

    def _sign(self, syntax: Syntax, raw: str) -> _Sign:
        if (syntax, raw) not in self._signs:
            sign, remark = split_cell(syntax.content_of(raw).text, self._table.legend)
            repeated = phrase_meaning(remark) if is_neutral_word(remark) or not _has_words(remark) else None
            whole = self._read(syntax, raw)
            is_one = not sign or (repeated and whole and repeated == Statement(whole.verdict))
            pieces = [piece for piece in ((sign, remark) if is_one else (sign,)) if piece]
            spans = [span for piece in pieces if (span := _locate(syntax, raw, piece))] if pieces else [Span(0, 0)]
            self._signs[syntax, raw] = _Sign(
                tuple(spans) if len(spans) >= len(pieces) else None, "" if is_one else remark
            )
        return self._signs[syntax, raw]

    def rewritten(self, parsed: ParsedCell, truth: Statement) -> Rewrite:
        syntax, raw = parsed.syntax, parsed.cell.raw
        is_value = bool(truth.value) and id(parsed) in self._in_value_rows
        spellings = [(syntax.escape(truth.value),)] if is_value else self._spellings_of(parsed, truth)
        if not spellings:
            step = f"parity adopt --legend SYMBOL={truth.verdict} gives it one"
            return Rewrite("", f"the table has no sign that says just `{truth.verdict}`; {step}")
        spans, remark = self._sign(syntax, raw)
        suggestion = " ".join(spellings[0])
        if parsed.statement.value and not is_value:
            return Rewrite(suggestion, "it has a value, and no sign")
        if parsed.statement.value:
            whole = _locate(syntax, raw, syntax.content_of(raw).text)
            spans, remark = whole and (whole,), ""
        if remark and (is_value or not fits(remark, truth)):
            return Rewrite(suggestion, f"its remark {remark[:60]!r} may be false beside the new verdict")
        notes = (*footnotes_of(parsed), *notes_on(parsed, self._table))
        if note := next((text for text in notes if not fits(text, truth)), ""):
            return Rewrite(suggestion, f"the note {note[:60]!r} may be false beside the new verdict")
        if remark and _runs_on(parsed.cell.text, remark):
            # "✅ docs" must not become "Partial docs".
            spellings = [it for it in spellings if not _has_words(syntax.content_of(it[-1]).text)]
            if not spellings:
                return Rewrite(suggestion, f"a word in place of its sign would run into its remark {remark[:60]!r}")
        obstacle = "its sign cannot be changed without changing its markup"
        for spelling in spellings if spans else ():
            for new in _replacements(raw, spans or (), spelling):
                if self._is_faithful(parsed, new, remark, truth if is_value else Statement(truth.verdict)):
                    if fits(tooltip := syntax.content_of(new).tooltip, truth):
                        return Rewrite(new)
                    obstacle = f"the tooltip {tooltip[:60]!r} may be false beside the new verdict"
        return Rewrite(suggestion, obstacle)

    def _is_faithful(self, parsed: ParsedCell, raw: str, remark: str, truth: Statement) -> bool:
        before, after = parsed.cell.content, parsed.syntax.content_of(raw)
        if after.link != before.link or (after.link and not after.text):
            return False
        if truth.value:
            return after.text == " ".join(truth.value.split())
        found = self._read(parsed.syntax, raw)
        return bool(found and found.verdict == truth.verdict and self._sign(parsed.syntax, raw).remark == remark)

    def _spellings_of(self, parsed: ParsedCell, truth: Statement) -> list[Spelling]:
        """The signs that say this and no more, best first."""
        key = id(parsed.grid), truth.verdict, truth.qualifier
        if key not in self._choices:
            known = list(dict.fromkeys(self._known_spellings(parsed)))
            wanted = dict.fromkeys((Statement(truth.verdict, truth.qualifier), Statement(truth.verdict)))
            self._choices[key] = [
                spelling
                for statement in wanted
                for spelling in known
                if self._read(parsed.syntax, " ".join(spelling)) == statement
                and all(self._is_neutral(parsed.syntax.content_of(piece).text) for piece in spelling)
            ]
        return self._choices[key]

    def _known_spellings(self, parsed: ParsedCell) -> Iterator[Spelling]:
        """The table's own signs, the symbols of the legend and of the other parts, then signs of the same family."""
        own = [spelling for spelling, count in self._spellings[id(parsed.grid)].most_common() if count]
        yield from own
        others = (spelling for counts in self._spellings.values() for spelling, count in counts.most_common() if count)
        legend = ((sign.upper() if len(sign) == 1 else sign,) for sign in self._table.legend)
        yield from (it for it in (*others, *legend) if not _has_words(parsed.syntax.content_of(" ".join(it)).text))
        for spelling in own:
            families = [next((it for it in FAMILIES if piece.removesuffix("\ufe0f") in it), ()) for piece in spelling]
            yield from zip(*families, strict=False)
            yield from ((sign,) for family in families for sign in family)
        text = " ".join(cell.text for line in parsed.grid.lines for cell in line)
        if _ENGLISH.search(text) and all(character.isascii() for character in text if character.isalpha()):
            yield from (("yes",), ("no",), ("partial",))

    def _is_neutral(self, text: str) -> bool:
        if text.casefold() in self._table.specific_signs:
            return False
        return is_neutral_word(text) if _has_words(text) else len(text) == 1 or len(set(text)) != 1

    def linked(self, parsed: ParsedCell, raw: str, url: str) -> str | None:
        """The cell's markup with its sign linked, or None if the syntax does not allow it. Keeps an author's link."""
        syntax, content = parsed.syntax, parsed.syntax.content_of(raw)
        if not content.text or (content.link and _TEXT_FRAGMENT not in content.link):
            return raw
        if not (spans := self._sign(syntax, raw).spans):
            return raw if content.link else None
        start, end = spans[0].start, spans[-1].end
        link = syntax.link(raw[start:end], url)
        if content.link:
            if not (old := re.search(syntax.link_pattern(raw[start:end]), raw)):
                return raw
            start, end = old.span()
        linked = link and raw[:start] + link + raw[end:]
        return linked if linked and syntax.content_of(linked).text == content.text else None


def has_own_link(parsed: ParsedCell) -> bool:
    return _TEXT_FRAGMENT in parsed.cell.content.link


def _has_words(text: str) -> bool:
    """A single Latin letter is a symbol, and so is the `:name:` of a picture."""
    return any(map(str.isalpha, text)) and not re.fullmatch(r"[A-Za-z]|:[\w+-]+:|\[x\]", text)


def _runs_on(text: str, remark: str) -> bool:
    """Whether no bracket or punctuation sets the remark off."""
    return not re.search(r"[(（,，;；:：.–—-]\s*$", text.rpartition(remark)[0])


def _locate(syntax: Syntax, raw: str, piece: str) -> Span | None:
    """Finds the markup that shows a piece of text, by replacing each candidate to see what the cell shows then."""
    if raw == piece:
        return Span(0, len(raw))
    expected = syntax.content_of(raw).text.replace(piece, _MARKER, 1).replace(" ", "")
    literal = r"\s+".join("\ufe0f?".join(map(re.escape, word)) for word in piece.split())
    for match in (
        *_SIGN_MARKUP.finditer(raw),
        *re.finditer(f"{literal}[\ufe0e\ufe0f]?", raw),
        *re.finditer(r"(?s).+", raw),
    ):
        is_bare = match[0] != raw or not re.search(r"<!--|\[|<su[pb]", raw) or _SIGN_MARKUP.fullmatch(raw)
        if (
            is_bare
            and syntax.content_of(raw[: match.start()] + _MARKER + raw[match.end() :]).text.replace(" ", "") == expected
        ):
            return Span(*match.span())
    return None


def _replacements(raw: str, spans: tuple[Span, ...], spelling: Spelling) -> Iterator[str]:
    """The markup with the new sign. Where the old sign has one piece, one piece of the new sign is tried first."""
    if len(spans) == 2:
        (start, middle), (resume, end) = spans
        between, after = raw[middle:resume], raw[end:]
        # A word that is dropped takes its brackets and emphasis with it.
        before_word = between.rstrip("(*_`")
        closing = between[len(before_word) :][::-1].replace("(", ")")
        if len(spelling) == 2:
            yield raw[:start] + spelling[0] + between + spelling[1] + after
        elif after.startswith(closing):
            yield raw[:start] + spelling[0] + before_word.rstrip(" ,:–—-") + after.removeprefix(closing)
        return
    start, end = spans[0]
    for sign in dict.fromkeys((spelling[0], " ".join(spelling))):
        yield (raw[:start] + sign + raw[end:]).strip()
