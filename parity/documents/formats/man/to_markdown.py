"""Converts a man page to Markdown. A macro that it does not know shows its arguments, so no word is lost."""

import re
from collections.abc import Iterator
from itertools import takewhile

from parity.documents.formats.man import mdoc
from parity.documents.formats.man.mdoc import JOIN
from parity.documents.formats.man.roff import Interpreter, Line, plain
from parity.documents.markup.samples import as_paragraph, escape, fenced

_HEADINGS = {"TH": "#", "Dt": "#", "SH": "##", "Sh": "##", "SS": "###", "Ss": "###"}
# Their arguments are sizes, styles and dates.
_BREAKS = frozenset("PP LP P HP RS RE sp Sp YS Pp Lp Bl El Rs Re Dd Os TQ TP".split())
_SILENT = frozenset("br PD DT UC AT IX Bk Ek Bf Ef Sm Tg Db LINKSTYLE".split())
_ALTERNATING = frozenset("BR BI IB IR RB RI".split())
_OPENS_CODE, _ENDS_CODE = ("nf", "EX", "Vb"), ("fi", "EE", "Ve", "Ed")
_EXIT_STATUS = "The {} utility exits 0 on success, and >0 if an error occurs."


def to_markdown(source: str) -> str:
    return "\n\n".join(_Converter().blocks(Interpreter().lines(source.replace(JOIN, "")))) + "\n"


def _joined(pieces: list[str], gap: str = " ") -> str:
    return re.sub(rf"[ \n]?{JOIN}[ \n{JOIN}]*", "", gap.join(pieces))


class _Converter:
    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._is_code = False
        # The mark of a block that the next line of text is all of: a heading, or a list's term.
        self._awaited: str | None = None
        self._name = self._address = ""

    def blocks(self, lines: Iterator[Line]) -> Iterator[str]:
        for line in lines:
            if line.macro == "TS":
                yield from self._end_block()
                yield self._table(list(takewhile(lambda inner: inner.macro != "TE", lines)))
            elif line.macro in _OPENS_CODE or line.macro in (*_ENDS_CODE, "Bd"):
                yield from self._end_block()
                self._is_code = line.macro in _OPENS_CODE or bool(re.search("-literal|-unfilled", line.text))
            elif line.macro in _BREAKS or not (line.macro or line.text.strip() or self._is_code):
                yield from self._end_block()
                self._awaited = "" if line.macro in ("TP", "TQ") else None
            elif line.macro in _HEADINGS:
                yield from self._end_block()
                self._is_code, self._awaited = False, f"{_HEADINGS[line.macro]} "
                yield from self._title(line)
            elif line.macro in ("IP", "It", "Dl", "D1", "SY"):
                yield from self._end_block()
                yield from self._item(line)
            elif line.macro not in _SILENT:
                yield from self._add(self._words(line))
        yield from self._end_block()

    def _title(self, line: Line) -> Iterator[str]:
        if line.macro not in ("TH", "Dt"):
            yield from self._add(self._words(line))
            return
        name, section, _, *footer = map(plain, (*line.arguments, "", "", ""))
        yield from self._add(f"{name}({section})")
        yield from self._add(" ".join(footer).strip())
        yield from self._end_block()

    def _item(self, line: Line) -> Iterator[str]:
        term = plain("".join(line.arguments[:1])) if line.macro == "IP" else self._words(line)
        if line.macro != "IP" or not re.fullmatch(r"\W?|\d+\.|o", term.strip()):
            yield from self._add(term)
        if line.macro != "SY" and "Xo" not in line.arguments:
            yield from self._end_block()

    def _words(self, line: Line) -> str:
        arguments = line.arguments if line.macro else []
        if line.macro == "Nm" and not self._name:
            self._name = "".join(arguments[:1])
        if line.macro in ("UR", "MT"):
            self._address = plain(line.text)
            return ""
        if not line.macro:
            text = line.text
        elif line.macro in ("UE", "ME"):
            text = f"<{self._address}>{''.join(arguments)}"
        elif line.macro == "Ex":
            text = _EXIT_STATUS.format(self._name)
        elif line.macro in _ALTERNATING:
            text = "".join(arguments)
        elif line.macro == "MR":
            name, section, after, *_ = (*arguments, "", "", "")
            text = f"{name}({section}){after}"
        elif line.macro in mdoc.MACROS or line.macro in ("It", "Dl", "D1", "Sh", "Ss") or line.macro.startswith("%"):
            text = mdoc.words([line.macro if line.macro in mdoc.MACROS else "No", *arguments], self._name)
        else:
            text = " ".join(arguments)
        return plain(text) + JOIN * (text.endswith(r"\c") and not text.endswith(r" \c"))

    def _add(self, words: str) -> Iterator[str]:
        if words or self._is_code:
            self._pieces.append(words)
        if words and self._awaited is not None and not words.endswith(JOIN):
            yield from self._end_block()

    def _end_block(self) -> Iterator[str]:
        text, mark = _joined(self._pieces, "\n" if self._is_code else " "), self._awaited or ""
        self._pieces, self._awaited = [], None
        if text.strip():
            line = escape(" ".join(text.split()))
            yield fenced(text.strip("\n")) if self._is_code else mark + line if mark else as_paragraph(line)

    def _table(self, lines: list[Line]) -> str:
        """tbl: options and formats up to a line that ends in a full stop, and then the rows."""
        rows: list[str] = []
        tab, is_format = "\t", True
        for line in lines:
            if is_format or line.macro == "T&":
                chosen = re.search(r"\btab ?\((.)\)", line.text)
                tab, is_format = chosen[1] if chosen else tab, not line.text.rstrip().endswith(".")
            elif line.macro not in _BREAKS | _SILENT and line.text.strip() not in ("_", "=", ""):
                words = self._words(line).replace("\t" if line.macro else JOIN, " ")
                if rows and rows[-1].count("T{") > rows[-1].count("T}"):
                    rows[-1] = _joined([rows[-1], words])
                else:
                    rows.append(words.replace(JOIN, ""))
        cells = [[escape(cell.strip()) for cell in re.sub("T[{}]", "", row).split(tab)] for row in rows]
        written = [f"| {' | '.join(row)} |" for row in cells]
        return "\n".join([*written[:1], *("|" + " --- |" * len(row) for row in cells[:1]), *written[1:]])
