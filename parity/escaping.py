"""Escapes untrusted text for terminals, Markdown, URLs and spreadsheets."""

import re
from functools import lru_cache
from urllib.parse import quote

from parity.model.addresses import is_web
from parity.model.forge_pages import viewable

# Control codes, and the characters that reorder text on screen.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# The `escaped` group gets a backslash. The rest become entities, since GitHub and Python-Markdown disagree about a
# backslash before them. The lookahead is for speed: it skips letters and spaces.
_MARKDOWN = re.compile(
    r"(?=[^A-Za-z ])(?:"
    r"(?P<escaped>[\\`*\[\]|]|(?<![^\W_])_|_(?![^\W_])|^[#+-]|(?<= )#+$)|[<>&~${}]|^(?:=|!!!|:::|\?\?\?))"
)
_NUMBERED = re.compile(r"^(\d+)([.)]) ")
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}


def printable(text: str) -> str:
    return text if text.isprintable() else _CONTROL.sub("\ufffd", text)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _entity(character: str) -> str:
    return _ENTITIES.get(character, f"&#{ord(character)};")


def md(text: object) -> str:
    """The text on one line, escaped for Markdown."""
    return _md(str(text))


@lru_cache(maxsize=1024)  # A large site repeats the same few strings in most of its cells.
def _md(text: str) -> str:
    escaped = _MARKDOWN.sub(
        lambda match: f"\\{match[0]}" if match["escaped"] else _entity(match[0][0]) + match[0][1:], one_line(text)
    )
    return _NUMBERED.sub(r"\1\\\2 ", escaped) if escaped[:1].isdigit() else escaped


def href(url: str) -> str:
    """The URL, escaped for Markdown or an HTML attribute. Empty if it is not a web address."""
    url = viewable(url)
    return quote(url, safe="%/:?#=&@+,;~!$", errors="replace") if is_web(url) else ""


def at_text(url: str, text: str) -> str:
    """The URL with a text fragment, so that a browser scrolls to this text."""
    # A fragment cannot span table cells.
    words = max(text.split(" | "), key=len).split()
    ends = [words] if len(words) <= 12 else [words[:5], words[-5:]]
    fragment = ",".join(quote(" ".join(end), safe="", errors="replace").replace("-", "%2D") for end in ends)
    return f"{url}{'' if '#' in url else '#'}:~:text={fragment}" if words else url


def spreadsheet(text: str) -> str:
    """The text, escaped so that a spreadsheet does not run it as a formula."""
    text = one_line(text)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
