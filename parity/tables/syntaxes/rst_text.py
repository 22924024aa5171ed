"""The markup inside a cell of reStructuredText."""

import re
from functools import cached_property
from html import escape

from parity.tables.syntaxes.interface import Syntax
from parity.tables.syntaxes.markup import FOOTNOTE, CellText, from_html, tidy, with_signs

_INLINE = re.compile(
    r"\\(?P<escaped>.)|``(?P<code>.+?)``|\*\*?(?P<bold>[^*\s][^*]*)\*\*?|\|(?P<substitution>[^|\s][^|]*)\|(?P<linked>_*)"
    r"|(?::[\w:-]+:)?`(?P<label>[^`<]*?)\s*(?:<(?P<target>[^`]+)>)?`(?P<reference>_*)|(?P<name>\b[^\W_][\w.+-]*?)__?(?!\w)"
    r"|(?P<other>[<>&])"
)
_LINK = re.compile(r"`([^`<]+) <[^`]+>`__")


class RstText(Syntax):
    never_in = (".md", ".mdx", ".markdown", ".html", ".htm")

    def render(self, raw: str) -> CellText:
        return from_html(_INLINE.sub(self._as_html, with_signs(FOOTNOTE.sub("", raw))))

    def _as_html(self, match: re.Match[str]) -> str:
        if match["bold"]:
            return f"<b>{escape(match['bold'])}</b>"
        if match["code"]:
            return f"<code>{escape(match['code'])}</code>"
        if name := match["substitution"]:
            return self._linked(self._substitute(name), name if match["linked"] else "")
        if match["label"] is None and not match["name"]:
            return escape((match["escaped"] or match["other"]).strip())
        label = match["label"] or match["name"] or match["target"] or ""
        if match["target"] and match["reference"]:
            return f'<a href="{escape(match["target"])}">{escape(label)}</a>'
        return self._linked(escape(label), label)

    def _linked(self, html: str, name: str) -> str:
        target = self._definitions.get(f"_{name}:".casefold(), "")
        return f'<a href="{escape(target)}">{html}</a>' if target else html

    def _substitute(self, name: str) -> str:
        kind, _, value = self._definitions.get(f"|{name}|".casefold(), "").partition("::")
        if kind == "unicode":
            codes = re.findall(r"(?i)(?:U\+|0x|\\u|&#x)([\da-f]{2,5})", value.partition(" .. ")[0])
            return "".join(f"&#x{code};" for code in codes)
        if kind in ("replace", "raw"):
            return with_signs(value.strip().removeprefix("html"))
        # Defined as a picture, or in a file that this one includes.
        return f'<img alt="{escape(name)}" src="{escape("".join(value.split()[:1]))}">'

    @cached_property
    def _definitions(self) -> dict[str, str]:
        """Targets, substitutions and footnotes."""
        pattern = r"^ *\.\. (_`?[^:\n]+:|\|[^|\n]+\||\[[^\]\n]+\])(.*(?:\n+ +(?![ .]).*)*)"
        found = re.findall(pattern, self.source.text, re.M)
        return {name.replace("`", "").casefold(): tidy(value) for name, value in found}

    def footnotes(self, raw: str) -> list[str]:
        # Those without a name go by their order in the whole file.
        marks = (mark.removesuffix("_").casefold() for mark in FOOTNOTE.findall(raw) if mark not in ("[#]_", "[*]_"))
        return [self.words(self._definitions[mark]).text for mark in marks if mark in self._definitions]

    def escape(self, text: str) -> str:
        return re.sub(r"[\\`*_|\[\]:@]|^\W|(?<=^\w)[.)](?= )", r"\\\g<0>", tidy(text))

    def link(self, raw: str, url: str) -> str | None:
        """Markup does not nest."""
        return None if re.search(r"[`*|<\n]", raw) else f"`{raw} <{url}>`__"

    def unlinked(self, raw: str) -> str:
        return _LINK.sub(r"\1", raw)
