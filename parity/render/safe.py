"""Keeps the words of peers and users as text, wherever they are written."""

import re
from urllib.parse import quote

from parity.model.addresses import is_web

# Control codes, and the marks that reorder text on screen.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# Entities where GitHub and Python-Markdown disagree about a backslash.
_MARKDOWN = re.compile(
    r"(?P<escaped>[\\`*\[\]|]|(?<![^\W_])_|_(?![^\W_])|^[#+-]|(?<= )#+$)|[<>&~${}]|^(?:=|!!!|:::|\?\?\?)"
)
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}


def printable(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _entity(character: str) -> str:
    return _ENTITIES.get(character, f"&#{ord(character)};")


def md(text: object) -> str:
    escaped = _MARKDOWN.sub(
        lambda match: f"\\{match[0]}" if match["escaped"] else _entity(match[0][0]) + match[0][1:],
        one_line(str(text)),
    )
    return re.sub(r"^(\d+)([.)]) ", r"\1\\\2 ", escaped)


def href(url: str) -> str:
    """The address, safe inside Markdown or an attribute, if it is one that a browser may open."""
    return (
        quote(url.replace(".git/blob/HEAD/", "/blob/HEAD/"), safe="%/:?#=&@+,;~!$", errors="replace")
        if is_web(url)
        else ""
    )


def link(label: str, url: str) -> str:
    return f"[{md(label)}]({target})" if (target := href(url)) else md(label)


def at_text(url: str, text: str) -> str:
    """An address that opens the page at this text."""
    # A fragment cannot span table cells.
    words = max(text.split(" | "), key=len).split()
    ends = [words] if len(words) <= 12 else [words[:5], words[-5:]]
    fragment = ",".join(quote(" ".join(end), safe="", errors="replace").replace("-", "%2D") for end in ends)
    return f"{url}#:~:text={fragment}" if words else url


def spreadsheet(text: str) -> str:
    text = one_line(text)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
