import json
from collections import Counter

import pytest

from parity.errors import ParityError
from parity.tables.choice import TableHints
from parity.tables.read import read_table
from parity.tables.syntaxes.source import SourceFile


def read(text, name="README.md", **hints):
    return read_table(SourceFile(name, text.encode()), TableHints(("Ours",), named=True, **hints), {})


def describe(statement):
    return statement.value or statement.qualifier or statement.verdict


def summary(table):
    return {row.title: [describe(cell.statement) for cell in row.cells.values()] for row in table.rows}


def test_every_real_table_is_read_with_the_expected_counts(shared):
    for line in (shared / "tables/real/expected.jsonl").read_text().splitlines():
        expected = json.loads(line)
        table = read_table(
            SourceFile.read(shared / "tables/real" / expected["file"]), TableHints((expected["ours"],), True), {}
        )
        cells = [cell for row in table.rows for cell in row.cells.values()]
        found = Counter("value" if cell.statement.value else cell.statement.verdict for cell in cells)
        assert (len(table.rows), len(table.peers)) == (expected["rows"], expected["peers"]), expected["file"]
        assert found["ships"] == expected["yes"], expected["file"]
        assert expected["no"] <= found["no"] <= expected["no"] + expected["other"], expected["file"]
        assert expected["blank"] <= found["unread"] <= expected["blank"] + expected["other"], expected["file"]
        assert all(expected["first_line"] < cell.cell.line <= expected["last_line"] for cell in cells), expected["file"]


SYNTAXES = {
    "bare.md": "Feature | Ours | [Acme][a]\n--|--|--\nSync | ✓ | :x:\nShare | ✓ | ![yes](y.svg)\n\n"
    "[a]: https://acme.example",
    "quoted.md": "> | | Ours | [Acme](https://acme.example) |\n> |-|-|-|\n"
    "> | Sync | ✓ | &#10060; |\n> | Share | ✓ | ✔️[^1] |",
    "rows.md": "| | Sync | Share | Notes |\n|-|-|-|-|\n| **Ours** | ✓ | ✓ | |\n"
    "| [Acme](https://acme.example) | ✗ | ✓ | Old |",
    "page.html": """<table><tr><th rowspan=2>Area<th rowspan=2>Feature<th colspan=2>Products
        <tr><th>Ours<th><a href="https://acme.example"><img src="a.png" alt="Acme logo"></a>
        <tr><td rowspan=2>Files<td>Sync<td>Yes<td><i class="fa fa-times"></i>
        <tr><td>Share<td colspan=2><img src="/img/check@2x.png"></table>""",
    "grid.rst": """
+-------+------+-------+
|       | Ours | Acme_ |
+=======+======+=======+
| Sync  | ✅   | |no|  |
+-------+------+-------+
| Share | ✅   | Yes   |
|       |      | [#a]_ |
+-------+------+-------+

.. _Acme: https://acme.example
.. |no| unicode:: U+2717
""",
    "simple.rst": "===== ==== =====\n..    Ours Acme_\n===== ==== =====\nSync  是   否\n"
    "Share 是   是\n===== ==== =====\n\n.. _acme: https://acme.example",
    "list.rst": """
.. list-table:: Rivals
   :header-rows: 1

   * -
     - Ours
     - `Acme <https://acme.example>`_
   * - Sync
     - :octicon:`check`
     - :octicon:`x`
   * - Share
     - Ja
     -
       Ja
""",
    "csv.rst": """
.. csv-table::
   :header: "Feature", "Ours", "`Acme <https://acme.example>`_"

   "Sync", "Oui", "Non"
   Share, Oui, Oui
""",
    "table.csv": "Our rivals;;\n#;Feature;Ours;[Acme](https://acme.example)\n1;Sync;да;нет\n;;\n2;Share;да;да\n",
}


@pytest.mark.parametrize("name", SYNTAXES)
def test_every_syntax_gives_the_same_table(name):
    table = read(SYNTAXES[name], name)
    assert summary(table) == {"Sync": ["no"], "Share": ["ships"]}
    assert [(peer.name, peer.link) for peer in table.peers] == [("Acme", "https://acme.example")]


def one_cell(text, around=""):
    return read(f"| | Ours | Acme |\n|-|-|-|\n| Sync | ✓ | {text} |\n\n{around}").rows[0].cells["Acme"]


@pytest.mark.parametrize(
    ("text", "meant"),
    {
        "**Yes**<sup>2</sup>": "ships",
        "Yes*": "ships",
        "✅ (experimental)": "beta",
        "✅ no paid plan needed": "ships",
        "Enterprise only": "paid",
        "via a plugin": "plugin",
        "🚧 Planned": "planned",
        "N/A": "not-applicable",
        "❌ (needs a plugin)": "no",
        "No, but see below": "no",
        "~~Yes~~ No": "no",
        "✅ / ❌": "part",
        "⚠️ Partial": "part",
        "部分支持": "part",
    }.items(),
)
def test_a_plain_cell_is_read(text, meant):
    assert describe(one_cell(text).statement) == meant


@pytest.mark.parametrize("text", ["", "-", "x", "~", "⚠️", "🟡", "(✅)", "☑️", "✓ no", "No limit", "🔴 Redis", "Linux"])
def test_an_ambiguous_cell_is_never_guessed(text):
    cell = one_cell(text)
    assert (cell.statement.verdict, cell.ambiguous) == ("unread", True)


@pytest.mark.parametrize(
    ("text", "legend", "meant"),
    [
        ("🟡", "- ✓ Built in\n- 🟡 Supported, but through a third-party library", "plugin"),
        ("🟡", "✓ = yes | 🟡 = needs your own code", "part"),
        ("🟡", "Legend: supported ✓, in development 🟡", "planned"),
        (":warning:", "A :warning: means that it is experimental.", "beta"),
        ("-", "`-`: not supported", "no"),
        ("", "A blank means not supported.", "no"),
        ("P", "| Key | Meaning |\n|-|-|\n| ✓ | done |\n| P | feature planned |", "planned"),
        ("➖", "✓ = 完全支持\n\n➖ = 部分支持", "part"),
        ("⚠️", "⚠️ This library is experimental.", "unread"),
        ("🟡", "✓ yes, 🟡 partial or planned", "unread"),
        ("✓", "- ✓ Plugin system\n- ✓ No tracking", "ships"),
    ],
)
def test_a_legend_explains_a_sign_and_other_prose_does_not(text, legend, meant):
    assert describe(one_cell(text, legend).statement) == meant


def test_categories_values_notes_and_editions_are_not_taken_for_peers():
    table = read(
        "| | Ours | Ours Cloud | Acme | Bemerkungen zur Funktion |\n|-|-|-|-|-|\n| **Storage** |\n"
        "| Backend | Redis | S3 | SQLite | |\n| Sync | ✓ | ✓ | ✗[^1] | Nur mit einem zweiten Rechner |\n"
        "| Share | ✓ | ✓ | ✓ | |\n\n[^1]: Gone in *2.0*."
    )
    assert summary(table) == {"Backend": ["SQLite"], "Sync": ["no"], "Share": ["ships"]}
    assert (table.rows[1].category, table.rows[1].cells["Acme"].statement.note) == ("Storage", "Gone in 2.0.")


def against(peer, row):
    return f"## On {row}\n\n| | Ours | {peer} |\n|-|-|-|\n| {row} | ✓ | ✗ |\n\n"


def test_tables_with_the_same_products_are_joined_and_code_samples_are_ignored():
    table = read(
        f"```\n{against('Acme', 'Code')}```\n" + against("Acme", "A") + against("Zed", "B") + against("Acme", "C")
    )
    assert [(row.title, row.category) for row in table.rows] == [("A", "On A"), ("C", "On C")]


def test_two_tables_that_tie_are_listed_with_the_flag_that_chooses_one():
    text = against("Acme", "A") + against("Zed", "B")
    with pytest.raises(ParityError, match=r"(?s)line 3, 1 row against Acme.*line 9.*--table"):
        read(text)
    assert read(text, line=11).peers[0].name == "Zed"


@pytest.mark.parametrize(
    "text",
    [
        "Acme,Ours,Feature\nno,yes,Sync\nyes,yes,Share",
        "Acme,Feature,Ours\nno,Sync,yes\nyes,Share,yes",
        "Rank,Acme,Ours,Feature\n7,no,yes,Sync\n8,yes,yes,Share",
    ],
    ids=["last", "between", "numbered"],
)
def test_the_names_need_not_come_before_the_products(text):
    assert summary(read(text, "t.csv")) == summary(read("Feature,Ours,Acme\nSync,yes,no\nShare,yes,yes", "t.csv"))
