"""Normalizes ticks and crosses, so that a tick turning into a cross is a change but a new icon style is not."""

import re
from collections.abc import Mapping

TICK, CROSS = "✓", "✗"

_NAMES = ("alt", "aria-label", "title", "icon", "data-icon", "name", "src", "class", "className", "value", "checked")
_CROSSES = frozenset("x xmark cross times close cancel no not false minus ban unsupported unavailable".split())
_TICKS = frozenset("check checkmark tick yes true checked done supported available included".split())
_WEAK_CROSSES = frozenset(("x", "no", "not"))
_WORD = re.compile(rf"[A-Z]?[a-z]+|[A-Z]|[{TICK}{CROSS}]")
# Sizes as in `check@2x.png` and `16x16`, and utility classes.
_STYLING = re.compile(
    r"(?<=\d)x(?![a-z])|(?<=@)x(?=\d)|\b(?:space|gap|translate|overflow|inset|border|scale|divide)-x\b"
    r"|\bnot?-(?:prose|content|italic|sr-only|underline|zoom|wrap|border|shadow|margin|print|lightbox|select)\b"
)
_GLYPHS = {
    **dict.fromkeys(("✔", "✅", "☑", "🗸", ":white_check_mark:", ":heavy_check_mark:", ":material-check:"), TICK),
    **dict.fromkeys(("✘", "❌", "✖", "✕", "❎", ":x:", ":heavy_multiplication_x:", ":material-close:"), CROSS),
}
_ANY_GLYPH = re.compile("|".join(_GLYPHS))


def plain_signs(text: str) -> str:
    """Replaces every style of tick with ✓, and every style of cross with ✗."""
    if (not text.isascii() or text.count(":") > 1) and _ANY_GLYPH.search(text):
        for glyph, plain in _GLYPHS.items():
            text = text.replace(glyph, plain)
    return text


def names(tag: str, attributes: Mapping[str, str | None]) -> list[str]:
    """The attribute values that describe a picture or icon."""
    if attributes.get("type") == "checkbox":
        return [TICK if "checked" in attributes else CROSS]
    values = [(name, attributes.get(name) or "") for name in _NAMES]
    given = [value.partition("?")[0].rpartition("/")[2][:60] if name == "src" else value for name, value in values]
    if tag[:1].isupper() or "-" in tag:
        given.append(tag)
    return list(filter(None, given))


def sign(described: list[str]) -> str:
    """A tick or a cross if a picture's names show that it is one, and otherwise ""."""
    names = _STYLING.sub(" ", " ".join(described)).split()
    groups = [[word.lower() for word in _WORD.findall(name)] for name in names]
    if any(map(_is_cross, groups)):
        return CROSS
    words = {word for group in groups for word in group}
    return TICK if words & {TICK, *_TICKS} else CROSS if words & _WEAK_CROSSES else ""


def image_in_table(alt: str | None, source: str | None) -> str:
    """The text for an image in a table cell: a tick, a cross, or else its description or file name."""
    described = names("img", {"alt": alt, "src": source})
    return sign(described) or "".join(described[:1])


def _is_cross(words: list[str]) -> bool:
    """Inside a longer name, `x`, `no` and `not` lose to a tick in another name: many class names contain them."""
    found = {CROSS, *_CROSSES}.intersection(words)
    return bool(found - _WEAK_CROSSES) or bool(found and (len(words) == 1 or _TICKS.intersection(words)))
