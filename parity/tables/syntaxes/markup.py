"""Extracts the visible text of a cell. Each syntax converts its markup to HTML first."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser
from urllib.parse import unquote

from parity.tables.vocabulary import phrase_meaning, picture_sign

# Footnote marks: [^1], [#]_, <sup>1</sup>, [1], {1}, a superscript digit, a dagger, or trailing asterisks.
FOOTNOTE = re.compile(
    r"\[\^[^\]\s]+\]|\[(?:#[\w-]*|\*|\d+)\]_|<sup\b[^>]*>(?![A-Za-z]{3}).{0,200}?</sup>|:sup:`[^`]*`|\^\d+\^"
    r"|(?<!\])\\?\[\[?\d{1,2}\\?\]\]?(?:\(#[^)]*\))?(?![(\[])|\{\d{1,2}(?:, ?\d{1,2})*\}|[⁰¹²³⁴-⁹†‡]+|(?:\\\*)+$",
    re.I,
)
# The icons of Sphinx, MyST and Hugo, and the shortcodes of GitHub and MkDocs.
_ICON = re.compile(
    r"[:{](?:octicon|fa[brs]?|icon|material-\w+)[:}]`([^`;]+)[^`]*`|\{\{[<%]([^{}]+)[>%]\}\}|(?<![^\W\d]):([a-z+][\w+-]*):"
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u2060\ufeff\u00ad"))
_BREAKS = ("br", "p", "div", "li", "sup", "sub", "small")
_HIDDEN = ("del", "s", "strike", "script", "style")
_BOLD = ("b", "strong", "em", "i", "h1", "h2", "h3", "h4", "h5", "h6")
_BADGE = re.compile(r"shields\.io|badge|packagephobia|travis-ci|codecov|coveralls|isitmaintained|pepy\.tech", re.I)
_STATIC_BADGE = re.compile(r"/badge/(?:[^/]*-)?([^/-]+)-\w+(?:\.\w+)?$")
_PICTURE_NAMES = ("icon", "name", "data-icon", "src", "class", "classname")


@dataclass(frozen=True)
class CellText:
    """`text` shows each picture as a sign. `name` has only the words or, if there are none, a picture's caption."""

    text: str = ""
    name: str = ""
    link: str = ""
    emphasised: bool = False
    badge: bool = False  # Whether it shows a status badge, such as a count of downloads, and no words.
    tooltip: str = ""  # What shows only on hover or after a click.


def tidy(text: str) -> str:
    return " ".join(text.translate(_INVISIBLE).split())


def plain(text: str) -> CellText:
    return CellText(tidy(with_signs(text)), tidy(text))


def with_signs(text: str) -> str:
    """Replaces icons and shortcodes with the signs that they show."""
    return _ICON.sub(_icon, text)


def _icon(match: re.Match[str]) -> str:
    from rich.emoji import Emoji

    if not match[3]:
        return picture_sign("", match[1] or match[2])
    emoji = Emoji.replace(match[0])
    return emoji if emoji != match[0] else picture_sign("", match[3]) if re.search("[-_]", match[3]) else match[0]


def from_html(html: str) -> CellText:
    reader = _TextCollector()
    reader.feed(html)
    reader.close()
    text, name = tidy("".join(reader.text)), tidy("".join(reader.words))
    emphasised = any(map(str.isalnum, name)) and not any(map(str.isalnum, "".join(reader.unemphasised)))
    is_badge, tooltip = reader.has_badge and not name, tidy(" ".join(reader.tooltips))
    return CellText(text, name or reader.caption or text, reader.link, emphasised, is_badge, tooltip)


class _TextCollector(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text: list[str] = []
        self.words: list[str] = []
        self.unemphasised: list[str] = []
        self.tooltips: list[str] = []
        self.link = self.caption = ""
        self.has_badge = False
        self._open: list[str] = []
        self._tooltip = ""  # The tag that opened a text that shows only on hover or after a click.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if self._tooltip:
            return
        # A picture's short caption only names the picture.
        captions = (values.get(name, "") for name in ("title", "alt", "tip", "data-tooltip"))
        self.tooltips += (text for text in captions if tag != "img" or len(text.split()) > 3)
        if values.get("role") == "tooltip" or re.search(r"tooltip-?(?:text|content)", values.get("class", ""), re.I):
            self._tooltip = tag
        elif tag in _BREAKS:
            self.handle_data(" ")
        elif tag == "a":
            self.link = self.link or values.get("href", "")
        elif tag == "input":
            self.text.append("☐" if values.get("checked", "{false}").startswith("{false}") else "✓")
        elif tag == "img" or self._is_icon(tag, values):
            self._picture(tag, values)
        if tag in (*_HIDDEN, *_BOLD, "code"):
            self._open.append(tag)

    def _is_icon(self, tag: str, values: dict[str, str]) -> bool:
        """An icon font's empty element, or a component such as <Check />."""
        source = self.get_starttag_text() or ""
        is_component = source.endswith("/>") and (source[1].isupper() or "-" in tag)
        return is_component or tag == "svg" or bool(re.search(r"\bfa-|\bbi-|icon-|\bmdi-", values.get("class", "")))

    def _picture(self, tag: str, values: dict[str, str]) -> None:
        caption = tidy(next(filter(None, map(values.get, ("alt", "aria-label", "label", "text", "title"))), ""))
        if _BADGE.search(address := values.get("src", "").partition("?")[0]) and "//" in address:
            # Only a fixed message can be a verdict. The address of "closed issues" must not be read as a cross.
            message = unquote(match[1]).replace("_", " ") if (match := _STATIC_BADGE.search(address)) else caption
            self.caption = self.caption or caption
            self.has_badge = self.has_badge or not phrase_meaning(tidy(message))
            self.text.append(" :badge: " if self.has_badge else f" {message} ")
            return
        values["src"] = unquote(values.get("src", "").partition("?")[0].rpartition("/")[2]).rsplit(".", 1)[0][:60]
        # Props such as `checked={false}` turn a component off.
        is_off = tag not in ("img", "svg") and ("no" in values or any("{false}" in it for it in values.values()))
        names = (" ".join(filter(None, map(values.get, _PICTURE_NAMES))) or self._component_name(tag)) + " off" * is_off
        self.caption = self.caption or re.sub(r"(?i)\W+(logo|icon)$", "", caption or values["src"])
        self.text.append(f" {picture_sign(caption, names)} ")

    def _component_name(self, tag: str) -> str:
        """The parser lowers the case, which hides the tick in <IconCheck />. Legends know the others in lower case."""
        name = (self.get_starttag_text() or "")[1 : len(tag) + 1]
        return name if picture_sign("", name) in ("✓", "✗") else tag

    def handle_endtag(self, tag: str) -> None:
        if tag == "summary" or self._tooltip == tag:
            self._tooltip = "details" if tag == "summary" else ""
        if tag in self._open:
            self._open.remove(tag)

    def handle_data(self, data: str) -> None:
        if self._tooltip:
            self.tooltips.append(data)
        elif not any(tag in _HIDDEN for tag in self._open):
            data = data if "code" in self._open else with_signs(data)
            self.text.append(data)
            self.words.append(data)
            if not any(tag in _BOLD for tag in self._open):
                self.unemphasised.append(data)
