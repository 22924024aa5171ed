"""Finds where a tag or a comment in Markdown is closed, without searching any stretch of the page twice."""

import re
from functools import cached_property

_FENCE = re.compile(r"\n[ \t>]*+(?:```|~~~)")


class Closers:
    def __init__(self, source: str) -> None:
        self._source = source
        # For each closer, the position up to which it was searched for in vain.
        self._none_before: dict[str, int] = {}

    @cached_property
    def _last(self) -> dict[str, int]:
        return {tag[1]: tag.start() for tag in re.finditer(r"</([\w.-]++)>", self._source)}

    def is_closed(self, name: str, start: int) -> bool:
        return self._last.get(name, -1) >= start

    def after(self, closer: str, start: int) -> int:
        """The position after the closer, or -1. One in a code sample shows that the opener was only a mention."""
        if start < self._none_before.get(closer, 0):
            return -1
        position = self._source.find(closer, start)
        if position < 0 or self._ends_in_code(self._source[start:position]):
            self._none_before[closer] = len(self._source) + 1 if position < 0 else position
            return -1
        return position + len(closer)

    def _ends_in_code(self, between: str) -> bool:
        return len(_FENCE.findall(between)) % 2 == 1 or between.rpartition("\n")[2].count("`") % 2 == 1
