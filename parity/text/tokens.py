"""The places in Markdown where it may be something else: code, scripts, callouts, comments, templates and tags."""

import re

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


def next_token(source: str, position: int) -> re.Match[str] | None:
    """Its `lastgroup` names its kind."""
    token = _TOKEN.match(source, position)
    while not token and (start := _TOKEN_START.search(source, position)):
        position = start.end()
        if not start["code"]:
            token = _TOKEN.match(source, position if start[0] == "\n" else start.start())
    return token
