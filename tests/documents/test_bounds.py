"""No document breaks a parser. To fuzz for longer, set FUZZ to a number of examples."""

import os
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parity.documents import formats
from parity.documents.page import Page
from parity.model.unread import Unreadable
from tests.support.documents import pdf

EXAMPLES = settings(max_examples=int(os.environ.get("FUZZ", 150)), derandomize=True, deadline=None, database=None)
COMMON = [
    *"\n\n\n |*`[]{}<>:=\"'\\/.-#,0",
    "\n\n",
    "\n|===\n",
    "    ",
    "word",
    "é",
    "a.md",
    "99999999999999999999",
    "²",
]
PIECES = {
    "markdown": "```|~~~|<!--@include: |-->|<<< |{* | *}|{!|!}|--8<-- |{{#include |}}|{% include |%}|{{< | >}}|::: "
    "|{literalinclude} |:lines: |import A from |<A |/>|<table>|<td rowspan=|---\n|[^1]|![|](",
    "html": "<html>|<main>|<table>|<tr>|<td colspan=|<td rowspan=|<pre>|</|<ol start=|<li>|<a href=|<base href=|<h1>"
    "|<iframe src=|<div role=tabpanel>|<svg>|<img alt=|<dl>|<details>",
    "asciidoc": "= |== |===\n|,===\n|----\n|////\n|[cols=|2+|.2+|3*|a|include::|[]|lines=|tag=|leveloffset=|:a: |{a}"
    "|ifdef::|endif::|xref:|<<|>>|pass:|++|::|footnote:",
    "sphinx": ".. |::|\n   |=====\n|+--+--+\n|list-table|csv-table|include|literalinclude|:lines: |:widths: "
    "|:start-line: |replace|unicode|raw|code|* - |:ref:|_|__|:header-rows: ",
    "openapi": 'openapi: 3.1.0\n|paths:|"$ref": |description: |&a |*a|<<: |- |!!binary |"\\ud800"|? |---\n',
    "notebook": '{"cells": [|{"cell_type": |"code"|"markdown"|"source": |"outputs": [|"data": |"text/html": |null|]}',
    "man": ".TH |\n.SH |\n.de a\n|\n.a |\n..\n|\n.if |\n.ie n |\n.el |\\{|\\}|\\|\\*a|\n.ds a |\\$1|\\[u"
    "|\n.TS\n|T{|\n.It |Op |Xr |\n.nf\n|\n.TP\n|\n.so ",
    "plain": "=head1 |h2. |#+include: |* |=item ",
}


@cache
def sources(name):
    return st.lists(st.sampled_from(COMMON + PIECES[name].split("|") * 2), max_size=40).map("".join)


def split(document):
    return Page(formats.parse(document.text, document.syntax)).sentences


@pytest.mark.parametrize("name", PIECES)
@EXAMPLES
@given(data=st.data())
@pytest.mark.slow
def test_any_source_is_read_or_refused_with_a_reason(name, data):
    syntax, source = formats.named(name), data.draw(sources(name))
    with suppress(Unreadable):
        end = 0
        for include in syntax.includes(source):
            assert end <= include.start < include.end <= len(source)
            end = include.end
            syntax.embedded(source[include.start : end], source)
        for sentence in split(syntax.convert(source)):
            assert sentence.encode() and "\n" not in sentence


@EXAMPLES
@given(st.integers(0, 600), st.integers(0, 20), st.binary(max_size=8))
@pytest.mark.slow
def test_a_damaged_pdf_is_read_or_refused_with_a_reason(at, lost, noise):
    whole = pdf(["It flies."])
    with suppress(Unreadable):
        assert split(formats.convert_binary(whole[:at] + noise + whole[at + lost :]))


@pytest.mark.parametrize(
    "noise", ["`" * 80_000, "." * 400_000, "<A b={ " * 80_000, "[" * 80_000, "{{< a " * 40_000], ids=len
)
@pytest.mark.slow
def test_degenerate_markup_ends_and_hides_no_earlier_text(noise):
    assert any("First words." in sentence for sentence in split(formats.convert(f"# Noise\n\nFirst words. {noise}")))


def test_a_degenerate_page_spoils_no_other(starred, reread):
    reread(noise=f"# Noise\n\nFirst words. {'`' * 80_000}")
    assert starred.json("search", "acme", "timetable")["hits"][0]["page"].endswith("/jobs.md")
