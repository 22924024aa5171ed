"""Finds the words that go with a cell's sign, and tells whether they stay true beside another sign."""

import re
import unicodedata
from collections.abc import Iterator

from parity.model.verdicts import Statement
from parity.tables.layout import name_of
from parity.tables.names import without_brackets
from parity.tables.read import ComparisonTable, ParsedCell
from parity.tables.syntaxes.markup import FOOTNOTE
from parity.tables.vocabulary import DENIAL, phrase_meaning

_SEE = re.compile(r"(?:see|cf|siehe|voir|véase|veja|см)\b[^,;()]*|[详参]?见[^，；]*", re.I)
# A remark that has only these words and numbers says where or when the cell was checked.
_SOURCE_WORDS = re.compile(
    r"https?://\S+|\b(?:docs?|documentation|sources?|refs?|links?|details|here|issues?|pr|faq|notes?|and"
    r"|last|checked|tested|verified|as of|in|on|version|v(?=\d)"
    r"|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)(?![a-z])",
    re.I,
)
# Without one of these, "v2.0" or "in 2027" beside a cross says when the capability comes or went.
_LABELS_A_NUMBER = re.compile(r"#|://|checked|tested|verified|as of|\b(?:docs?|sources?|issues?|pr|notes?)\b", re.I)


def fits(remark: str, truth: Statement) -> bool:
    """Most remarks explain the old verdict. Only a pointer, a date of checking or the new verdict itself may stay."""
    remark = remark.strip(" .()")
    if phrase_meaning(remark) in (truth, Statement(truth.verdict)):
        return True
    if _SEE.fullmatch(remark):
        return not DENIAL.search(remark)
    is_bare_number = any(map(str.isdecimal, remark)) and not _LABELS_A_NUMBER.search(remark)
    return not is_bare_number and not re.search(r"[^\d\s#.,:;/()\[\]-]", _SOURCE_WORDS.sub("", remark))


def footnotes_of(parsed: ParsedCell) -> Iterator[str]:
    """The cell's footnotes, and those that are only a later line that starts with the same mark."""
    syntax, raw = parsed.syntax, parsed.cell.raw
    if defined := syntax.footnotes(raw):
        yield from defined
        return
    marks = " ".join([*FOOTNOTE.findall(raw), *re.findall(r"\*+$", parsed.cell.text)])
    for mark in re.findall(r"\d+|\*+|[†‡]+|\b[a-z]\b", _without_markup(marks)) if parsed.cell.spans else ():
        opening = re.compile(rf"[\s>|_.-]*[(\[{{^#]*{re.escape(mark)}(?![\d*])[)\]}}^.:\s]*(.*\w.*)")
        later = (opening.match(_without_markup(line)) for line in syntax.source.lines[parsed.grid.last_line - 1 :])
        if match := next(filter(None, later), None):
            yield syntax.content_of(match[1]).text


def notes_on(parsed: ParsedCell, table: ComparisonTable) -> Iterator[str]:
    """What a column of notes says about this cell: it is on the cell's line, and names its peer or its capability."""
    row = next(row for row in table.rows if any(it is parsed for it in (row.ours, *row.cells.values())))
    product = next((name for name, it in row.cells.items() if it is parsed), table.ours.name)
    subject, heading = (row.title, product) if table.direction == "rows" else (product, row.title)
    line = next((line for line in parsed.grid.lines if any(cell is parsed.cell for cell in line)), ())
    naming = re.compile(rf"(?<![\w-]){re.escape(subject)}(?![\w-])", re.I)
    for cell in (cell for cell in line if cell is not parsed.cell and naming.search(cell.text)):
        is_heading = without_brackets(name_of(cell)) == without_brackets(heading)
        if not is_heading and not any(cell is other.cell for other in table.cells):
            yield cell.text


def _without_markup(text: str) -> str:
    return re.sub(r"</?\w[^>]*>|\\|\(#[^)]*\)", "", unicodedata.normalize("NFKC", text))
