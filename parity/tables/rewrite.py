"""Writes a verdict as the table's own authors would have."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from parity.model.verdicts import Qualifier, Statement, Verdict
from parity.tables.meaning import meaning, parts
from parity.tables.read import ComparisonTable, ParsedCell
from parity.tables.syntaxes.interface import Syntax
from parity.tables.syntaxes.markup import FOOTNOTE
from parity.tables.vocabulary import phrase, qualifiers_in

# A picture, a shortcode, an entity, a role or a substitution.
_DRAWN_SIGN = re.compile(r"!\[[^\]]*\](?:\([^)]*\)|\[[^\]]*\])?|<img\b[^>]*>|:[\w+-]+:(?:`[^`]*`)?|&#?\w+;|\|[\w-]+\|")
# For a table that has only the one or the other.
_OPPOSITES = (("✅", "❌"), ("✓", "✗"), ("✔", "✘"), ("Yes", "No"), ("yes", "no"), ("Y", "N"), ("YES", "NO"))
_WORDS: dict[str, str] = {"ships": "yes", "part": "partial", "no": "no", "not-applicable": "N/A"}
# What marks a link as one that parity wrote.
_TO_A_SENTENCE = "#:~:text="


class CellWriter:
    def __init__(self, table: ComparisonTable) -> None:
        self._legend = table.legend
        self._of_values = {id(said) for row in table.rows for said in _value_row([row.ours, *row.cells.values()])}
        # How often each verdict is spelled in each way. Signs cut from longer cells, and the legend's, count as 0.
        self._spellings: dict[tuple[Verdict, Qualifier], Counter[str]] = defaultdict(Counter)
        for said in table.cells:
            sign = self._sign(said)
            found = None if said.ambiguous or sign is None else self._read(said.syntax, sign)
            if found and sign is not None and not found.note:
                self._spellings[found.verdict, found.qualifier][sign] += not self.remark(said)
        for sign, found in table.legend.items():
            self._spellings[found.verdict, found.qualifier][sign] += 0

    def _read(self, syntax: Syntax, raw: str) -> Statement | None:
        return meaning(syntax.words(raw).text, self._legend)

    def remark(self, said: ParsedCell) -> str:
        """The words that follow its sign, unless they only repeat it."""
        found = meaning(said.cell.text, self._legend)
        return found.note if found else ""

    def _sign(self, said: ParsedCell, raw: str | None = None) -> str | None:
        """The markup that states the cell's verdict: no footnote, link, emphasis or remark."""
        raw = said.cell.raw if raw is None else raw
        text = said.syntax.words(raw).text
        found = meaning(text, self._legend)
        if not found or not found.note:
            core = said.syntax.unlinked(FOOTNOTE.sub("", raw)).strip()
            core = re.sub(r"^<(b|strong|em|i)>(.*)</\1>$", r"\2", core).strip("*_") or core
            return core if core in raw else None
        sign = parts(text, self._legend).sign
        match = re.search(f"{re.escape(sign)}\ufe0f?", raw) or _DRAWN_SIGN.search(raw)
        return match[0] if match else None

    def rewritten(self, said: ParsedCell, truth: Statement) -> str:
        """The cell with another verdict. Its footnotes stay, and so does a remark that could go with either."""
        syntax, raw = said.syntax, self._without_own_link(said, said.cell.raw)
        new = self._spelling(said, truth)
        old, remark = self._sign(said, raw), self.remark(said)
        if old and new and not (remark and (truth.value or qualifiers_in(remark) or phrase(remark))):
            swapped = raw.replace(old, new, 1)
            if self._says(syntax, swapped, truth):
                return swapped
        return new + "".join(FOOTNOTE.findall(raw))

    def _says(self, syntax: Syntax, raw: str, truth: Statement) -> bool:
        found = self._read(syntax, raw)
        return found.verdict == truth.verdict if found else bool(truth.value)

    def _spelling(self, said: ParsedCell, truth: Statement) -> str:
        fitting = (raw for raw in self._candidates(said, truth) if self._says(said.syntax, raw, truth))
        return next(fitting, _WORDS[truth.verdict])

    def _candidates(self, said: ParsedCell, truth: Statement) -> Iterator[str]:
        signs = [sign for sign, _ in self._spellings[truth.verdict, ""].most_common()] or self._unused(truth.verdict)
        if truth.value and id(said) in self._of_values:
            yield said.syntax.escape(truth.value)
        if truth.qualifier:
            yield from (sign for sign, _ in self._spellings[truth.verdict, truth.qualifier].most_common())
            has_sign = signs[0] and truth.qualifier != "not-applicable"
            yield f"{signs[0]} ({truth.qualifier})" if has_sign else _WORDS.get(truth.qualifier, truth.qualifier)
        yield from signs

    def _unused(self, verdict: Verdict) -> list[str]:
        """A spelling to go with the others, for a verdict that the table has never given."""
        used = (self._spellings["ships", ""] + self._spellings["no", ""]).most_common(1)
        usual = used[0][0].removesuffix("\ufe0f") if used else ""
        pair = next((pair for pair in _OPPOSITES if usual in pair), None)
        if pair and verdict != "part":
            return [pair[verdict == "no"]]
        return [_WORDS[verdict].capitalize() if usual.istitle() else _WORDS[verdict]]

    def _without_own_link(self, said: ParsedCell, raw: str) -> str:
        return said.syntax.unlinked(raw) if _TO_A_SENTENCE in raw else raw

    def linked(self, said: ParsedCell, raw: str, url: str) -> str | None:
        """The cell with its sign linked, or None if the syntax cannot. A link that its authors made stays."""
        syntax, bare = said.syntax, self._without_own_link(said, raw)
        if syntax.words(bare).link or not syntax.words(bare).text:
            return raw
        sign = self._sign(said, bare)
        link = syntax.link(sign, url) if sign else None
        linked = bare.replace(sign, link, 1) if sign and link else None
        return linked if linked and syntax.words(linked).text == syntax.words(bare).text else None


def _value_row(cells: list[ParsedCell]) -> list[ParsedCell]:
    return cells if any(said.statement.value for said in cells) else []
