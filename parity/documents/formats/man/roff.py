"""The part of roff that man pages use: escapes, strings, conditions and the page's own macros."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from parity.model.unread import Reason, Unreadable

_NAME = r"(?:\((..)|\[([^\]]*+)\]|(.))"
_STRING = re.compile(rf"\\\\|\\\*{_NAME}")
_ESCAPE = re.compile(
    r"\\(?:[fFgkmMnVY$][+-]?(?:\(..|\[[^\]]*+\]|.)|s[+-]?(?:\(..|\[[^\]]*+\]|[1-3]\d|\d)"
    r"|[bDhHlLNoRSvwxXZ](?P<quote>.).*?(?P=quote)|\((?P<short>..)|\[(?P<long>[^\]]*+)\]|C'(?P<named>[^']*+)'|(?P<one>.))"
)
_COMMENT = re.compile(r'^((?:[^\\]|\\[^"#])*+)\\["#].*')
_REQUEST = re.compile(r"[.'][ \t]*+([^\s\\]*+)[ \t]*+(.*)")
_IGNORE = re.compile(r"[.'][ \t]*+ig\b")
_ARGUMENT = re.compile(r'"((?:[^"]|"")*+)"?|((?:[^\s\\]|\\.?)++)')
_CONDITION = re.compile(r"""!?(?:[ntoev](?!\w)|[dmrcFS] ?\S++|(['"]).*?\1.*?\1|\S++)[ \t]*+""")
_GLYPHS = dict(
    pair.split("=", 1)
    for pair in (
        "aq=' dq=\" lq=\" rq=\" oq=' cq=' em=— en=– hy=- mi=- bu=• co=© rg=® tm=™ ti=~ ha=^ ga=` aa=' rs=\\ sl=/ ba=| "
        "or=| at=@ sh=# Do=$ lB=[ rB=] lC={ rC=} la=< ra=> Fo=« Fc=» pl=+ mu=× de=° ->=→ <-=← +-=± ul=_ ss=ß OK=✓ "
        "Eu=€ sc=§ mc=µ fi=fi fl=fl ff=ff"
    ).split()
) | {"<=": "≤", ">=": "≥", "!=": "≠", "eq": "="}
_ACCENTS = {":": "\u0308", "'": "\u0301", "`": "\u0300", "^": "\u0302", "~": "\u0303", ",": "\u0327", "o": "\u030a"}
_ONE_CHARACTER = dict.fromkeys("&|^%:/,)!acdprtuz{}", "") | dict.fromkeys("~0", " ") | {"e": "\\", "E": "\\"}
_PREDEFINED = {
    "lq": '"',
    "rq": '"',
    "Lq": '"',
    "Rq": '"',
    "R": "®",
    "Tm": "™",
    "Ba": "|",
    "Lt": "<",
    "Gt": ">",
    "Am": "&",
}
# These requests set up the page, and show nothing.
_SETUP = frozenset(
    "ad am bd bp ce char cs cu defcolor di do ec eo ev fam fl fp ft ftr hc hla hw hy hym hys in it itc lf lg ll ls lt "
    "mk mso na ne nh nm nr ns pc pl pn po ps rm rn rr rs rt so ss ta tc ti tm tr ul vs warn wh".split()
)
_DEEPEST, _MOST_EXPANDED, _LONGEST_STRING = 10, 500_000, 2000


class Line(NamedTuple):
    """`macro` is empty for text. `text` still has its escapes."""

    macro: str
    text: str

    @property
    def arguments(self) -> list[str]:
        return [quoted.replace('""', '"') or bare for quoted, bare in _ARGUMENT.findall(self.text)]


def plain(text: str) -> str:
    return _ESCAPE.sub(_shown, text) if "\\" in text else text


def _shown(escape: re.Match[str]) -> str:
    if escape["one"]:
        return _ONE_CHARACTER.get(escape["one"], escape["one"])
    name = escape["short"] or escape["long"] or escape["named"] or ""
    if re.fullmatch(r"u(?!D[89A-F])[0-9A-F]{4,5}(?:_0[0-9A-F]{3})*", name):
        return "".join(chr(int(code, 16)) for code in name[1:].split("_"))
    if name not in _GLYPHS and len(name) == 2 and name[0] in _ACCENTS:
        return unicodedata.normalize("NFC", name[1] + _ACCENTS[name[0]])
    return _GLYPHS.get(name, "")


def _definition(lines: Iterator[str], end: str) -> list[str]:
    """The lines up to the request `end`, which is usually a second dot."""
    body: list[str] = []
    for line in lines:
        if (request := _REQUEST.match(line)) and request[1] == end:
            return body
        body.append(line.strip())
    raise _never_ends("definition")


def _never_ends(what: str) -> Unreadable:
    """Skipping it would drop the rest of the page in silence."""
    return Unreadable(Reason.NOT_TEXT, f"a man page with a {what} that never ends")


class Interpreter:
    """It takes every branch that a terminal might, since extra text cannot cause a false star."""

    def __init__(self) -> None:
        self._strings = dict(_PREDEFINED)
        self._macros: dict[str, list[str]] = {}
        self._skips_else = False
        self._expanded = 0

    def lines(self, source: str) -> Iterator[Line]:
        lines = (_COMMENT.sub(r"\1", line) or ("." if line else "") for line in source.split("\n"))
        return self._run(iter(re.sub(r"(?<!\\)(?<!\\\{)\\\n", "", "\n".join(lines)).split("\n")), 0)

    def _run(self, lines: Iterator[str], depth: int) -> Iterator[Line]:
        for line in lines:
            while (request := _REQUEST.match(line)) and request[1] in ("if", "ie", "el", "nop"):
                line = self._branch(request[1], request[2], lines)
                # The condition may be false, so it must hide nothing.
                line = "." if _IGNORE.match(line) else line
            name, rest = request.groups() if request else ("", line)
            if name.rstrip("1") in ("de", "am", "ig"):
                macro, end = ([""] * (name == "ig") + rest.split() + [".", "."])[:2]
                body = _definition(lines, end)
                if name.startswith("de"):
                    self._macros.setdefault(macro, body)
            elif name in ("ds", "ds1", "as"):
                key, _, value = rest.partition(" ")
                before = self._strings.get(key, "") if name == "as" else ""
                self._strings[key] = (before + self._with_strings(value.lstrip().removeprefix('"')))[:_LONGEST_STRING]
            elif name in self._macros and depth < _DEEPEST:
                yield from self._run(self._call(Line(name, rest)), depth + 1)
            elif not request or (name and name not in _SETUP and name != "als"):
                yield Line(name, self._with_strings(rest))

    def _branch(self, name: str, rest: str, lines: Iterator[str]) -> str:
        """The line that a condition guards, or an empty request if it is only for a typesetter."""
        condition = _CONDITION.match(rest) if name in ("if", "ie") else None
        test, body = (condition[0].strip(), rest[condition.end() :]) if condition else ("", rest)
        is_skipped = test in ("t", "!n") or (name == "el" and self._skips_else)
        if name == "ie":
            self._skips_else = test in ("n", "!t", r"\n(.g", r"\n[.g]")
        open_braces = body.count(r"\{") - body.count(r"\}")
        while is_skipped and open_braces > 0:
            if (line := next(lines, None)) is None:
                raise _never_ends("condition")
            open_braces += line.count(r"\{") - line.count(r"\}")
        return "." if is_skipped else body.removeprefix(r"\{").removesuffix("\\").strip() or "."

    def _call(self, call: Line) -> Iterator[str]:
        values = {str(number): value for number, value in enumerate(call.arguments, 1)}
        values |= dict.fromkeys("*@", " ".join(call.arguments))
        for line in self._macros[call.macro]:
            text = re.sub(r"\\\$([\d*@])", lambda match: values.get(match[1], ""), line.replace("\\\\", "\\"))
            self._expanded += 1 + len(text) // 100
            if self._expanded > _MOST_EXPANDED:
                raise Unreadable(Reason.TOO_COMPLEX, "its macros expand to too much")
            yield text

    def _with_strings(self, text: str) -> str:
        return _STRING.sub(lambda use: self._strings.get(use[use.lastindex], "") if use.lastindex else use[0], text)
