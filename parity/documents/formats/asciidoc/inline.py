"""Removes the inline markup from a line of AsciiDoc."""

import html
import re

from parity.documents import symbols

ATTRIBUTE_ENTRY = re.compile(r":!?(\w[\w-]*+)!?:(?:[ \t]++(.*)|$)")

_BUILT_IN = {"nbsp": " ", "sp": " ", "empty": "", "blank": "", "zwsp": "", "vbar": "|", "plus": "+", "cpp": "C++"}
_BUILT_IN |= {"lt": "<", "gt": ">", "amp": "&", "startsb": "[", "endsb": "]", "asterisk": "*", "backtick": "`"}
_LONGEST_VALUE = 500
_REFERENCE = re.compile(r"(?<!\\)\{(\w[\w-]*+)\}")
_LABEL = r"\[(?P<label>(?:[^\[\]\\]|\\.|\[[^\[\]]*+\])*+)\]"
_MARKUP = re.compile(
    r"`\+(?P<literal>(?:[^`+]|\+(?!`))*+)\+`|\+\+\+?(?P<passed>[^\s+][^+]*+)\+\+\+?"
    r"|(?<![\w+])\+(?P<plain>[^\s+][^+]*+)(?<! )\+(?![\w+])"
    r"|\\(?P<escaped>[*_`#{+\[^~|]|<<|(?=https?:))"
    r"|\[\.?line-through\]#++[^#]*+#++|\[\[\[?[\w:.-]++(?:,[^\[\]]*+)?\]\]\]?|\(\(\([^()]*+\)\)\)"
    rf"|\b(?P<macro>https?|link|xref|mailto|image|icon|kbd|btn|menu|footnote|pass|stem|anchor|indexterm2?):"
    rf"(?P<target>[^\s\[\]]{{0,500}}+){_LABEL}"
    r"|<<(?P<anchor>[\w#./][^<>,]*+)(?:,(?P<title>[^<>]*+))?>>"
    r"|(?<!\w)\[[.#]?[\w .-]{1,80}+\](?=[#*_`])"
    r"|(?P<twice>\*\*|__|``|##)(?P<inner>(?:(?!(?P=twice)).){1,500}+)(?P=twice)"
    r"|(?<![\w;:}*`#])(?P<mark>[*_`#])(?=\S)(?P<marked>(?:(?!(?P=mark)(?!\w)).){1,500}+)(?<=\S)(?P=mark)"
    r"|\^(?P<raised>[^\s^]{1,50}+)\^|(?P<entity>&#?\w{1,20};)"
)
_DEEPEST = 4


class Inline:
    """`asides` collects the text that is not part of its sentence: footnotes and picture descriptions."""

    def __init__(self) -> None:
        self._attributes = dict(_BUILT_IN)
        self.asides: list[str] = []

    def define(self, name: str, value: str) -> None:
        # Bounded, since definitions can double each other.
        self._attributes[name.lower()] = self.expanded(value)[:_LONGEST_VALUE]

    def expanded(self, text: str) -> str:
        return _REFERENCE.sub(lambda match: self._attributes.get(match[1].lower(), match[0]), text)

    def words(self, text: str, *, in_table: bool = False) -> str:
        return self._plain(self.expanded(text), in_table, 0)

    def _plain(self, text: str, in_table: bool, depth: int) -> str:
        return _MARKUP.sub(lambda match: self._replace(match, in_table, depth + 1), text) if depth < _DEEPEST else text

    def _replace(self, match: re.Match[str], in_table: bool, depth: int) -> str:
        if match["macro"]:
            return self._macro(match, in_table, depth)
        if match["raised"]:
            return f" {match['raised']}"
        if match["entity"]:
            return html.unescape(match[0])
        if inner := match["inner"] or match["marked"] or match["title"]:
            return self._plain(inner, in_table, depth)
        return match["literal"] or match["passed"] or match["plain"] or match["escaped"] or match["anchor"] or ""

    def _macro(self, match: re.Match[str], in_table: bool, depth: int) -> str:
        name, target, label = match["macro"], match["target"], match["label"].replace("\\]", "]")
        if name in ("image", "icon"):
            alt = label.partition(",")[0].strip('"')
            alt = "" if re.match(r"(?!alt=)\w+=", alt) else alt.removeprefix("alt=").strip('"')
            if in_table:
                return symbols.image_in_table(alt, target)
            self.asides.append(alt)
        elif name == "footnote":
            self.asides.append(self._plain(label, in_table, depth))
        elif name == "menu":
            return f"{target} > {label}" if label else target
        elif name in ("kbd", "btn", "pass", "stem", "indexterm2"):
            return label
        elif name not in ("anchor", "indexterm"):
            label = re.sub(r"(?:^|, ?)(?:window|role|opts)=[^,]*+", "", label).rstrip("^").strip('"')
            return self._plain(label, in_table, depth) or (f"{name}:{target}" if name.startswith("http") else target)
        return ""
