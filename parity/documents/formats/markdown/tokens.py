"""Finds where code, scripts, callouts, tags and comments start and end in Markdown."""

import re
from functools import cached_property

_TOKEN = re.compile(
    r"""
      (?P<fence>^[ \t>]*+(?:(?:[-*+]|\d++[.)])[ \t]++)?(?P<marks>`{3,}+(?=[^`\n]*+$)|~{3,}+).*$)
    | (?P<script>^(?:export[ ](?:const|let|var|function|default|async|\{)|import[ ](?:.*[ ]from[ ]["']|["']|\{$)))
    | (?P<callout>^[ \t]*+(?::{3,}+|!!!|\?\?\?\+?|===(?=[ ]"))[ ]?[\w-]*+(?P<title>.*)$)
    | (?P<escaped>\\.)
    | (?P<ticks>`++)
    | (?P<comment><!--|\{[ ]*+/\*|\{%-?[ ]*+comment[ ]*+-?%\})
    | (?P<template>\{%[^%\n]*+%\}|\{\{[<%](?:[^{}\n]|\{(?!\{))*+(?<=[>%])\}\}|\{"[ ]"\}|(?<=>[ ])\[![A-Za-z]++\])
    | (?P<unseen>\{\#[\w-]++(?:[ ]\.[\w-]++)*+\}|(?<=\))\{:[^{}\n]*+\}|\[\^[\w-]++\](?!:))
    | (?P<tag></?(?P<name>[A-Za-z][\w.-]*+)(?=[\s/>]))
    """,
    re.M | re.X,
)
# Where a token could start. Scanning for this is several times as fast as trying `_TOKEN` at every character.
# It passes over plain code spans, which are most of the tokens and stay as they are.
_TOKEN_START = re.compile(
    r"[\\`<{\[\n](?:(?<=`)(?P<code>[^`\n]{1,2000}+`(?!`))|(?<=[\\`<{])|(?<=\[)(?=[!^])"
    r"|(?<=\n)(?=[ \t>*+\d.)-]*+(?:```|~~~|:::|!!!|\?{3}|===)|export |import ))"
)
_FENCE = re.compile(r"\n[ \t>]*+(?:```|~~~)")


def next_token(source: str, position: int) -> re.Match[str] | None:
    """Its `lastgroup` names its kind."""
    token = _TOKEN.match(source, position)
    while not token and (start := _TOKEN_START.search(source, position)):
        position = start.end()
        if not start["code"]:
            token = _TOKEN.match(source, position if start[0] == "\n" else start.start())
    return token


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
