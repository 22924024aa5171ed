"""Rewrites a cell's verdict in the style of the rest of the table."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from parity.model.verdicts import Qualifier, Statement, Verdict
from parity.tables.meaning import meaning, split_cell
from parity.tables.read import ComparisonTable, ParsedCell
from parity.tables.syntaxes.interface import Syntax
from parity.tables.syntaxes.markup import FOOTNOTE
from parity.tables.vocabulary import phrase_meaning, qualifiers_in

# A picture, a shortcode, an entity, a role or a substitution.
_SIGN_MARKUP = re.compile(r"!\[[^\]]*\](?:\([^)]*\)|\[[^\]]*\])?|<img\b[^>]*>|:[\w+-]+:(?:`[^`]*`)?|&#?\w+;|\|[\w-]+\|")
# Pairs of yes and no, for a table that so far uses only one of the two.
_OPPOSITES = (("✅", "❌"), ("✓", "✗"), ("✔", "✘"), ("Yes", "No"), ("yes", "no"), ("Y", "N"), ("YES", "NO"))
_WORDS: dict[str, str] = {"ships": "yes", "part": "partial", "no": "no", "not-applicable": "N/A"}
# A link with a text fragment is assumed to be one that parity wrote.
_TEXT_FRAGMENT = "#:~:text="


class CellWriter:
    def __init__(self, table: ComparisonTable) -> None:
        self._legend = table.legend
        rows = ([row.ours, *row.cells.values()] for row in table.rows)
        self._in_value_rows = {id(cell) for row in rows if any(it.statement.value for it in row) for cell in row}
        # Counts the spellings of each verdict. A sign that has a remark, or is only in the legend, adds 0.
        self._spellings: dict[tuple[Verdict, Qualifier], Counter[str]] = defaultdict(Counter)
        for parsed in table.cells:
            sign = self._sign(parsed)
            found = None if parsed.ambiguous or sign is None else self._read(parsed.syntax, sign)
            if found and sign is not None and not found.note:
                self._spellings[found.verdict, found.qualifier][sign] += not self.remark(parsed)
        for sign, found in table.legend.items():
            self._spellings[found.verdict, found.qualifier][sign] += 0

    def _read(self, syntax: Syntax, raw: str) -> Statement | None:
        return meaning(syntax.content_of(raw).text, self._legend)

    def remark(self, parsed: ParsedCell) -> str:
        """The words after the cell's sign, unless they only repeat the sign."""
        found = meaning(parsed.cell.text, self._legend)
        return found.note if found else ""

    def _sign(self, parsed: ParsedCell, raw: str | None = None) -> str | None:
        """The markup that states the cell's verdict, without footnote, link, emphasis or remark."""
        raw = parsed.cell.raw if raw is None else raw
        text = parsed.syntax.content_of(raw).text
        found = meaning(text, self._legend)
        if not found or not found.note:
            core = parsed.syntax.unlinked(FOOTNOTE.sub("", raw)).strip()
            core = re.sub(r"^<(b|strong|em|i)>(.*)</\1>$", r"\2", core).strip("*_") or core
            return core if core in raw else None
        sign = split_cell(text, self._legend).sign
        match = re.search(f"{re.escape(sign)}\ufe0f?", raw) or _SIGN_MARKUP.search(raw)
        return match[0] if match else None

    def rewritten(self, parsed: ParsedCell, truth: Statement) -> str:
        """The cell's markup with a new verdict. Keeps footnotes, and any remark that fits either verdict."""
        syntax, raw = parsed.syntax, self._without_own_link(parsed, parsed.cell.raw)
        new = self._spelling(parsed, truth)
        old, remark = self._sign(parsed, raw), self.remark(parsed)
        if old and new and not (remark and (truth.value or qualifiers_in(remark) or phrase_meaning(remark))):
            swapped = raw.replace(old, new, 1)
            if self._reads_as(syntax, swapped, truth):
                return swapped
        return new + "".join(FOOTNOTE.findall(raw))

    def _reads_as(self, syntax: Syntax, raw: str, truth: Statement) -> bool:
        found = self._read(syntax, raw)
        return found.verdict == truth.verdict if found else bool(truth.value)

    def _spelling(self, parsed: ParsedCell, truth: Statement) -> str:
        valid = (raw for raw in self._candidates(parsed, truth) if self._reads_as(parsed.syntax, raw, truth))
        return next(valid, _WORDS[truth.verdict])

    def _candidates(self, parsed: ParsedCell, truth: Statement) -> Iterator[str]:
        used = [sign for sign, _ in self._spellings[truth.verdict, ""].most_common()]
        signs = used or self._new_spelling(truth.verdict)
        if truth.value and id(parsed) in self._in_value_rows:
            yield parsed.syntax.escape(truth.value)
        if truth.qualifier:
            yield from (sign for sign, _ in self._spellings[truth.verdict, truth.qualifier].most_common())
            has_sign = signs[0] and truth.qualifier != "not-applicable"
            yield f"{signs[0]} ({truth.qualifier})" if has_sign else _WORDS.get(truth.qualifier, truth.qualifier)
        yield from signs

    def _new_spelling(self, verdict: Verdict) -> list[str]:
        """A spelling in the table's style for a verdict that the table does not use yet."""
        used = (self._spellings["ships", ""] + self._spellings["no", ""]).most_common(1)
        usual = used[0][0].removesuffix("\ufe0f") if used else ""
        pair = next((pair for pair in _OPPOSITES if usual in pair), None)
        if pair and verdict != "part":
            return [pair[verdict == "no"]]
        return [_WORDS[verdict].capitalize() if usual.istitle() else _WORDS[verdict]]

    def _without_own_link(self, parsed: ParsedCell, raw: str) -> str:
        return parsed.syntax.unlinked(raw) if _TEXT_FRAGMENT in raw else raw

    def linked(self, parsed: ParsedCell, raw: str, url: str) -> str | None:
        """The cell's markup with its sign linked, or None if the syntax does not allow it. Keeps an author's link."""
        syntax, bare = parsed.syntax, self._without_own_link(parsed, raw)
        if syntax.content_of(bare).link or not syntax.content_of(bare).text:
            return raw
        sign = self._sign(parsed, bare)
        link = syntax.link(sign, url) if sign else None
        linked = bare.replace(sign, link, 1) if sign and link else None
        return linked if linked and syntax.content_of(linked).text == syntax.content_of(bare).text else None
