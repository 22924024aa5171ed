"""parity must find the rows that the reference renderers draw."""

import os

import cmarkgfm
import pytest
from docutils import nodes
from docutils.core import publish_doctree
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from parity.tables.syntaxes import find_tables
from parity.tables.syntaxes.source import SourceFile

HEADERS = ["| a | b |\n|-|-|", "a | b\n--|--", "| a | b | c |\n| :-: | -: | - |"]
ROWS = [
    *("| x | y |", "x | y", "| x |", "| x | y | z | w |", "|| y |", "**x**", "| --- | --- |", r"| x \| y | z |"),
    *("| `x|y` | z |", "| `<!--` | y |", "| `-->` | y |", "| x <!-- y --> | z |", "  | x | y |"),
]
OTHERS = [
    *("", "", "text", "# title", "```", "````", "~~~", "- ```\n  x\n  ```", "- item", "> quote", "***"),
    *("<!-- x -->", "<!--\n\n| a | b |\n|-|-|\n\n-->", "    code", "`<!--`", "<div>\n", "</div>\n"),
]
TABLE = st.builds(
    lambda header, rows, prefix: prefix[0] + "\n".join([header, *rows]).replace("\n", f"\n{prefix[1]}"),
    st.sampled_from(HEADERS),
    st.lists(st.sampled_from(ROWS), max_size=4),
    st.sampled_from([("", ""), ("", ""), ("> ", "> "), ("- ", "  "), ("1. > ", "   > "), ("\n    ", "    ")]),
)


def texts(grid):
    return [[cell.text for cell in line] for line in grid.lines]


@settings(max_examples=int(os.environ.get("FUZZ", 150)), deadline=None, derandomize=True)
@given(st.lists(st.one_of(TABLE, st.sampled_from(OTHERS)), max_size=6))
@pytest.mark.slow
def test_markdown_tables_have_the_rows_that_github_draws(blocks):
    text = "\n".join(blocks) + "\n"
    page = LexborHTMLParser(cmarkgfm.github_flavored_markdown_to_html(text, cmarkgfm.Options.CMARK_OPT_UNSAFE))
    drawn = [
        [[" ".join(it.text().split()) for it in row.css("th, td")] for row in table.css("tr")]
        for table in page.css("table")
    ]
    found = []
    for grid in find_tables(SourceFile("t.md", text.encode())).grids:
        # parity says so where it reads on after GitHub has stopped.
        stop = min(
            (at for at, flaw in grid.syntax.flaws.items() if "GitHub" in flaw and at >= grid.first_line), default=999
        )
        rows = [row for row, line in zip(texts(grid), grid.lines, strict=True) if line[0].line < stop]
        found += [[(row + [""] * 3)[: len(rows[0])] for row in rows]] if rows else []
    assert found == drawn


GRID = """\
+------+-----------+
|      | 製品      |
+------+-----+-----+
| a    | b   | c   |
+======+=====+=====+
| d    | x|y | é   |
| e    +-----+-----+
|      | f   | g   |
+------+-----+-----+
"""
SIMPLE = (
    "===  ===  ===\na    both\n---  --------\nb    c    d\n===  ===  ===\ne    是   f and more\n     g\n===  ===  ===\n"
)
LIST = ".. list-table::\n\n   * - a\n     - b\n       c\n\n   * - d\n     - e\n"


def indented(opening, text):
    return f"{opening}\n\n" + "".join(f"   {line}\n" for line in text.splitlines())


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        SIMPLE,
        LIST,
        indented(".. table:: Rivals", GRID),
        indented("-  Rivals:", SIMPLE),
        *(indented(opening, table) + f"\n{LIST}" for opening in ("Write::", ".. old") for table in (GRID, LIST)),
        indented(".. code:: text", SIMPLE) + f"\n{GRID}",
        indented(".. csv-table::\n   :delim: U+003B\n   :header: a; b", 'c, d; "e; f"'),
        indented('.. csv-table::\n   :header: "a", "b"\n            "c", "d"\n   :widths: 1 1', "e, f"),
        indented(".. csv-table:: Rivals\n   :quote: '", "a, 'b, c'\nd, e"),
    ],
)
def test_rest_tables_have_the_cells_that_docutils_draws(text):
    document = publish_doctree(text, settings_overrides={"halt_level": 2, "syntax_highlight": "none"})
    drawn = [
        [" ".join(it.astext().split()) for it in table.findall(nodes.entry)] for table in document.findall(nodes.table)
    ]
    grids = find_tables(SourceFile("t.rst", text.encode())).grids
    assert [[cell.text for cell in dict.fromkeys(it for line in grid.lines for it in line)] for grid in grids] == drawn


def test_a_rest_table_that_docutils_cannot_draw_is_named_with_its_line():
    found = find_tables(SourceFile("t.rst", GRID.replace("| f   |", "| ff   |").encode()))
    assert (found.grids, list(found.unreadable)) == ([], [8])
