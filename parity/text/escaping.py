"""Plain text as Markdown that says the same."""

import re

_SPECIAL = re.compile(r"[\\`*\[\]<~|]|&(?=#?\w+;)|\{(?=[%/#])|(?<![^\W_])_|_(?![^\W_])")
_OPENS_BLOCK = re.compile(r"^(?:\d+(?=[.)] )|(?=[#>+=:!?-]))")


def escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def as_paragraph(line: str) -> str:
    """Keeps a line from opening a list, a heading or any other block."""
    return _OPENS_BLOCK.sub(lambda match: match[0] + "\\", line, count=1)
