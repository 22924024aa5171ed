import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parity.model.verdicts import Statement
from parity.tables.choice import TableHints
from parity.tables.read import read_table
from parity.tables.rewrite import CellWriter
from parity.tables.syntaxes.source import SourceFile

SHIPS, NO = Statement("ships"), Statement("no")
HEAD = "| | Ours | Acme |\n|-|-|-|\n"


def read(source):
    return read_table(source, TableHints(("Ours",), named=True), {})


def rewritten(name, data, truth, url=""):
    """The file once Acme's first cell says this, or None if it has no room."""
    table = read(SourceFile(name, data))
    parsed, writer = table.rows[0].cells["Acme"], CellWriter(table)
    raw = writer.rewritten(parsed, truth)
    edits = parsed.syntax.put(parsed.cell, writer.linked(parsed, raw, url) if url else raw)
    return edits and table.source.edited(edits).data


@pytest.mark.parametrize(
    ("ours", "before", "truth", "after"),
    [
        ("✔️", "  ❌[^1]   ", SHIPS, "  ✔️[^1]   "),
        (":white_check_mark:", " :x: (see below) ", SHIPS, " :white_check_mark: (see below) "),
        ("✅ Yes", " ❌ No<sup>2</sup> ", SHIPS, " ✅ Yes<sup>2</sup> "),
        ("Yes", "**No**", SHIPS, "**Yes**"),
        ("![yes](y.svg)", " ![no](n.svg) ", SHIPS, " ![yes](y.svg) "),
        ("✅", " ✅ ", NO, " ❌ "),
        ("✅", " ❌ (planned) ", SHIPS, " ✅ "),
        ("✅", " ❌ ", Statement("ships", "paid"), " ✅ (paid) "),
        ("Yes", " No ", Statement("part"), " Partial "),
        ("Redis", " SQLite ", Statement("ships", value="MySQL"), " MySQL "),
    ],
)
def test_a_cell_is_rewritten_in_the_tables_own_symbols(ours, before, truth, after):
    file = HEAD + "| Sync | " + ours + " |{}|\n"
    assert rewritten("t.md", file.format(before).encode(), truth).decode() == file.format(after)


@pytest.mark.parametrize(
    ("legend", "before", "truth", "after"),
    [
        ("🟡 = with a plugin", " ✓ ", Statement("part", "plugin"), " 🟡 "),
        ("blank = no", "  ✓  ", NO, "     "),
        ("blank = no", "     ", SHIPS, " ✓   "),
    ],
)
def test_the_legend_gives_symbols_too(legend, before, truth, after):
    file = HEAD + "| Sync | ✓ |{}|\n| Share | 🟡 | |\n\n" + legend
    assert rewritten("t.md", file.format(before).encode(), truth).decode() == file.format(after)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_other_byte_stays(encoding):
    file = "Größe und Überblick\r\n\n| | Ours | Acme |\r|-|-|-|\r\n| Café | ja | {} |  \r\n| Tür | ja | nein |"
    assert rewritten("t.md", file.format("nein").encode(encoding), SHIPS) == file.format("ja").encode(encoding)


RULE = "+------+------+{0}+\n|      | Ours | Acme{1}|\n+------+------+{0}+\n| Sync | Yes  |{{}}|\n+------+------+{0}+\n"
FILES = {
    "t.md": HEAD + "| Sync | Redis | {} |\n",
    "t.html": "<table><tr><td><td>Ours<td>Acme<tr><td>Sync<td>Redis<td>{}</table>",
    "t.rst": ".. list-table::\n\n   * -\n     - Ours\n     - Acme\n   * - Sync\n     - Redis\n     - {}\n",
    "t.csv": "Feature,Ours,Acme\nSync,Redis,{}\n",
}


def test_a_drawn_table_keeps_its_columns_or_is_left_alone():
    file = RULE.format("-" * 11, " " * 6)
    assert rewritten("t.rst", file.format(" No [#a]_  ").encode(), SHIPS).decode() == file.format(" Yes [#a]_ ")
    assert rewritten("t.rst", file.format(" No [#a]_  ").encode(), Statement("part")) is None


@pytest.mark.parametrize(
    ("name", "link"),
    [
        ("t.md", "[no](https://a.example/b)"),
        ("t.html", '<a href="https://a.example/b">no</a>'),
        ("t.rst", "`no <https://a.example/b>`__"),
    ],
)
def test_a_link_is_written_in_the_files_own_syntax(name, link):
    assert rewritten(name, FILES[name].format("SQLite").encode(), NO, "https://a.example/b").decode() == FILES[
        name
    ].format(link)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*"|`*_\\\"',<>&[](){}", "</td>", "<img src=x>", "[a](b)", "-->", " a"]), max_size=6))
@pytest.mark.slow
def test_a_peers_text_stays_text(pieces):
    value = f"Big{''.join(pieces)}Store"
    for name in ("t.md", "t.html", "t.rst", "t.csv"):
        table = read(
            SourceFile(name, rewritten(name, FILES[name].format("SQLite").encode(), Statement("ships", value=value)))
        )
        (cell,) = [parsed.cell for row in table.rows for parsed in row.cells.values()]
        assert (cell.raw if name == "t.csv" else cell.text) == value
