"""Reads a simple Markdown, CSV, TSV or xlsx table as plain text, for `import` and `compare`.

`import` tries this reader first, so that a table that release 1.0 could read still gives the same result.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from parity.errors import ParityError, suggest
from parity.model.ids import slug
from parity.model.verdicts import Verdict
from parity.tables.names import split_terms
from parity.tables.syntaxes import grids_of, is_workbook
from parity.tables.syntaxes.delimited import Delimited
from parity.tables.syntaxes.markdown import MarkdownTable
from parity.tables.syntaxes.source import SourceFile
from parity.tables.syntaxes.workbook import Workbook

_SPELLINGS: dict[Verdict, str] = {
    "ships": "ships|yes|y|true|supported|full|witnessed|ja|oui|sí|si|✓|✔|✅|☑|√|🟢|[x]"
    "|:white_check_mark:|:heavy_check_mark:",
    "part": "part|partial|partially|partly|limited|some|teilweise|~|±|◐|◑|⚠|🟡|🟠|🔶|:warning:",
    "no": "no|n|false|none|unsupported|not supported|nein|non|✗|✘|✕|✖|×|❌|❎|🚫|⛔|🔴|☐|[ ]|:x:",
    "unread": "unread|unknown|tbd|todo|?|??|???|❓|❔|:question:|",
}
_VERDICTS = {word: verdict for verdict, words in _SPELLINGS.items() for word in words.split("|")}
# Authors use these for different things: "x" can be a tick or a cross, and "-" a no or "not checked".
_AMBIGUOUS = ("x", "-", "–", "—", "n/a", "na", "0", "1")
_TEXT_COLUMNS = {
    "description": ("description", "details", "summary"),
    "category": ("category", "group", "area", "section"),
    "terms": ("terms", "keywords"),
    "": ("notes", "note", "comments", "comment", "remarks", "#", "no.", "star"),
}
_STAR = re.compile(r"[\s*★☆⭐†]+$|^[\s*★☆⭐]+")


@dataclass(frozen=True)
class TableLine:
    number: int
    cells: list[str]
    flaw: str = ""


@dataclass(frozen=True)
class PlainRow:
    id: str  # The `slug` of its label.
    label: str
    description: str
    category: str
    terms: tuple[str, ...]
    cells: dict[str, tuple[Verdict, str]]


@dataclass(frozen=True)
class PlainTable:
    """`peers` maps ids to names. A row's `cells` maps each peer id to a verdict and a note."""

    ours: str
    peers: dict[str, str]
    rows: list[PlainRow]
    notes: list[str]


def read_text(file: Path) -> str:
    return SourceFile.read(file).text


def read_lines(file: Path) -> list[list[TableLine]]:
    """The non-empty lines of each table in the file."""
    from parity.documents.formats.markdown.commonmark import plain_cell

    source = SourceFile.read(file)
    if is_workbook(source):
        grids = grids_of(Workbook(source))
    else:
        grids = grids_of(MarkdownTable(source)) or grids_of(Delimited(source))
    tables = []
    for grid in grids:
        words = plain_cell if isinstance(grid.syntax, MarkdownTable) else str
        texts = ((line[0].line, [" ".join(words(cell.raw).split()) for cell in line]) for line in grid.lines)
        lines = (TableLine(number, cells, grid.syntax.flaws.get(number, "")) for number, cells in texts)
        tables.append([line for line in lines if any(line.cells)])
    return tables


def read_plain_table(file: Path, ours: str, *, named: bool) -> PlainTable:
    """`ours` is the project's name or, if `named`, the column that the user gave as their own."""
    grids = [found for grid in read_lines(file) if (found := _from_header(grid))]
    if not grids:
        hint = "it needs a header that names the products, and cells such as yes, no, partial or ?"
        raise ParityError("found no capability table", file=str(file), line=1, hint=hint)
    with_us = [grid for grid in grids if any(_is_us(cell, ours) for cell in grid[0].cells)]
    has_witnesses = any(cell.lower() == "witnessed" for line in grids[0] for cell in line.cells)
    is_a_row = any(_is_us(line.cells[0], ours) for line in grids[0][1:])
    if not with_us and (named or len(grids) > 1 or has_witnesses or is_a_row):
        columns = [cell for grid in grids for cell in grid[0].cells[1:] if cell]
        hint = f"say which column is yours with --ours; {suggest(ours, columns)}"
        raise ParityError(f"no column is named {ours!r}", file=str(file), line=grids[0][0].number, hint=hint)
    grids = with_us or grids
    best = max(grids, key=lambda grid: sum(map(_count_verdicts, grid[1:])))
    # One table is often split under several headings.
    same = [grid for grid in grids if list(map(slug, grid[0].cells[1:])) == list(map(slug, best[0].cells[1:]))]
    if len(same) < len(grids):
        raise ParityError("several tables could be the comparison", file=str(file), hint="choose one with --table LINE")
    return _PlainReader(str(file), best[0], [line for grid in same for line in grid[1:]], ours).table()


class _PlainReader:
    def __init__(self, file: str, header: TableLine, lines: list[TableLine], ours: str) -> None:
        self._file, self._header = file, header
        self._lines = [line for line in lines if line.cells != header.cells and not line.cells[0].startswith("# ")]
        width = max(len(line.cells) for line in (header, *lines))
        self._names = header.cells + [""] * (width - len(header.cells))
        used = [at for at, name in enumerate(self._names) if name or any(self._cell(line, at) for line in lines)]
        self._roles = {
            role: at for at in used for role, names in _TEXT_COLUMNS.items() if self._names[at].lower() in names
        }
        known = [name for names in _TEXT_COLUMNS.values() for name in names]
        free = [at for at in used if self._names[at].lower() not in known]
        # A spreadsheet's own row numbers are not the capability.
        numbered = len(free) > 2 and all(self._cell(line, free[0]).isdecimal() for line in self._lines)
        free = (free[1:] if numbered else free) or used
        self._label = next((at for at in free if self._holds_names(at)), free[0])
        products = [at for at in free if at != self._label]
        self._ours = next((self._names[at] for at in products if _is_us(self._names[at], ours)), "")
        self._peers = self._peer_columns([at for at in products if not self._ours or self._names[at] != self._ours])

    def _error(self, line: TableLine, message: str, hint: str) -> ParityError:
        return ParityError(message, file=self._file, line=line.number, hint=hint)

    def _cell(self, line: TableLine, column: int | None) -> str:
        return line.cells[column] if column is not None and column < len(line.cells) else ""

    def _holds_names(self, column: int) -> bool:
        cells = [self._cell(line, column) for line in self._lines]
        return 2 * sum(_verdict(cell) is None for cell in cells) > len(cells)

    def _peer_columns(self, columns: list[int]) -> dict[str, int]:
        peers: dict[str, int] = {}
        for at in columns:
            name = slug(self._names[at])
            if not name:
                line = next((line for line in self._lines if self._cell(line, at)), self._header)
                hint = "name the column, or quote the stray separator"
                raise self._error(line, f"column {at + 1} has a value but no name", hint)
            if name in peers:
                raise self._error(self._header, f"two columns are named {self._names[at]!r}", "rename one")
            peers[name] = at
        if not peers:
            raise self._error(self._header, "the table has no column for a peer", "add one for each peer")
        return peers

    def table(self) -> PlainTable:
        rows: dict[str, PlainRow] = {}
        category, notes = "", [f"line {it.number}: {it.flaw}" for it in (self._header, *self._lines) if it.flaw]
        labels: dict[str, str] = {}
        # If the table starts with a category, a single-cell line is a category. Otherwise it is an empty row.
        grouped = _is_single_cell(self._lines[0]) if self._lines else False
        for line in self._lines:
            label = _STAR.sub("", self._cell(line, self._label))
            footnote = line is self._lines[-1] and (
                grouped or len(label.split()) > 5 or not line.cells[0][:1].isalnum()
            )
            if _is_single_cell(line) and (grouped or footnote or not label):
                text = next(filter(None, line.cells))
                category = category if footnote else text
                notes.append(f"line {line.number}: {text!r} was taken as a {'footnote' if footnote else 'category'}")
                continue
            if (other := labels.setdefault(slug(label), label)).lower() != label.lower():
                raise self._error(line, f"{label!r} and {other!r} would get the same id", "reword one")
            if not slug(label):
                raise self._error(line, "this row has no capability name", "name it, or delete the row")
            category = self._cell(line, self._roles.get("category")) or category
            description = self._cell(line, self._roles.get("description")) or label
            terms = split_terms(self._cell(line, self._roles.get("terms")))
            cells = {peer: self._read_cell(line, label, at) for peer, at in self._peers.items()}
            row = PlainRow(slug(label), label, description, category, terms, cells)
            if rows.setdefault(row.id, row).cells != cells:
                hint = "merge or rename the rows"
                raise self._error(line, f"{label!r} is in the table twice, with different verdicts", hint)
        peers = {peer: self._names[at] for peer, at in self._peers.items()}
        return PlainTable(self._ours, peers, list(rows.values()), notes)

    def _read_cell(self, line: TableLine, label: str, column: int) -> tuple[Verdict, str]:
        text = self._cell(line, column)
        if verdict := _verdict(text):
            return verdict
        problem = "could mean more than one thing" if text.lower() in _AMBIGUOUS else "is not a verdict"
        message = f"row {label!r}, column {self._names[column]!r}: {text!r} {problem}"
        raise self._error(line, message, "write yes, no, partial or ?")


def _verdict(cell: str) -> tuple[Verdict, str] | None:
    text = cell.replace("\ufe0f", "").strip()
    if (word := text.lower().rstrip(".*†¹²³ ")) in _VERDICTS and (word or not text):
        return _VERDICTS[word], ""
    # "yes (beta)" and "✓ via plugin", but not "no limit".
    match = re.fullmatch(r"([^\w\s(\[:])\s*(.+)|(\w+)\s*(?:[(,:;]|[-–—]\s)\s*(.+?)\)?", text)
    if not match or (first := (match[1] or match[3]).lower()) not in _VERDICTS:
        return None
    rest = (match[2] or match[4]).strip()
    agreed = _VERDICTS.get(rest.lower(), _VERDICTS[first]) == _VERDICTS[first]
    return (_VERDICTS[first], "" if rest.lower() in _VERDICTS else rest) if agreed else None


def _is_single_cell(line: TableLine) -> bool:
    return sum(map(bool, line.cells)) == 1


def _count_verdicts(line: TableLine) -> int:
    return sum(
        bool(cell) and (_verdict(cell) is not None or cell.lower() in _AMBIGUOUS[:-2]) for cell in line.cells[1:]
    )


def _from_header(grid: list[TableLine]) -> list[TableLine]:
    """Drops any titles above the header, which is the widest line before the first verdict."""
    first = next((at for at, line in enumerate(grid) if at and _count_verdicts(line)), 0)
    widths = [sum(map(bool, line.cells)) for line in grid[:first]]
    return grid[widths.index(max(widths)) :] if widths else []


def _is_us(header: str, ours: str) -> bool:
    names = {slug(header), slug(re.sub(r"\(.*\)", "", header))}
    return slug(ours).replace("-", "") in {name.replace("-", "") for name in names} or bool(names & {"us", "ours"})
