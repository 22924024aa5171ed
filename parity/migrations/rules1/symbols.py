import re
from collections.abc import Mapping

TICK, CROSS = "✓", "✗"

_NAMES = ("alt", "aria-label", "title", "icon", "data-icon", "name", "src", "class", "className", "value", "checked")
_CROSSES = frozenset("x xmark cross times close cancel no not false minus ban unsupported unavailable".split())
_TICKS = frozenset("check checkmark tick yes true checked done supported available included".split())


def names(tag: str, attributes: Mapping[str, str | None]) -> list[str]:
    if attributes.get("type") == "checkbox":
        return [TICK if "checked" in attributes else CROSS]
    values = [(name, attributes.get(name) or "") for name in _NAMES]
    given = [value.partition("?")[0].rpartition("/")[2][:60] if name == "src" else value for name, value in values]
    if tag[:1].isupper() or "-" in tag:
        given.append(tag)
    return list(filter(None, given))


def sign(described: list[str]) -> str:
    """A tick or a cross, if a picture's names say that it is one. So another icon set is no change."""
    words = {word.lower() for word in re.findall(rf"[A-Z]?[a-z]+|[A-Z]|[{TICK}{CROSS}]", " ".join(described))}
    return CROSS if words & {CROSS, *_CROSSES} else TICK if words & {TICK, *_TICKS} else ""
