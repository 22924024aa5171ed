import json
import textwrap
from collections import Counter

import pytest

from parity.errors import ParityError
from parity.model.ids import free_id
from parity.tables.hints import TableHints, with_guessed_names
from parity.tables.read import read_table
from parity.tables.refusals import AmbiguousTable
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
    "myst.md": ":::{list-table} Rivals\n:header-rows: 1\n\n* -\n  - Ours\n  - [Acme](https://acme.example)\n"
    "* - Sync\n  - ✓\n  - ✗\n* - Share\n  - ✓\n  - ✓\n:::\n",
    "blocks.rst": """
.. list-table::

   *
     - Feature
     - Ours
     - `Acme <https://acme.example>`_
   *
     - | Sync
     - .. image:: yes.png
     - .. image:: a.png
          :alt: no
   *
     - Share
     - Yes
     - | Yes
       | (since 2.0)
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
        "Ｙｅｓ": "ships",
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
        "✅ Partial": "part",
        "Yes on Linux, no on Windows": "part",
        "✅ (coming soon)": "planned",
        "Not possible": "no",
        '<IconCheck color="green" />': "ships",
        "<IconX />": "no",
        "<Check on={false} />": "unread",
        "![](check-disabled.svg)": "unread",
        '<input type="checkbox" checked={false} />': "no",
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
        ("🔸", "Key: ✓ full · 🔸 none · $ needs a paid plan", "no"),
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
        f"```\n{against('Acme', 'Code')}```\n" + against("Acme", "A") + against("Zed", "B") + against("Acme", "C"),
        lines=(11,),
    )
    assert [(row.title, row.category) for row in table.rows] == [("A", "On A"), ("C", "On C")]


def test_two_tables_that_tie_are_listed_with_the_flag_that_chooses_one():
    text = against("Acme", "A") + against("Zed", "B")
    with pytest.raises(ParityError, match=r"(?s)line 3, 1 row against Acme.*line 9.*--table"):
        read(text)
    assert read(text, lines=(11,)).peers[0].name == "Zed"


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


def test_a_column_of_ticks_and_dashes_does_not_stand_in_for_missing_names():
    with pytest.raises(ParityError, match="no table compares"):
        read("Ours,Acme,Zed\nyes,-,no\nyes,-,no\nyes,yes,yes", "t.csv")


def table_of(*rows):
    lines = [f"| {row} |" for row in rows]
    return "\n".join([lines[0], "|-" * (rows[0].count("|") + 1) + "|", *lines[1:]]) + "\n\n"


TICKS = table_of("Feature | Ours | Acme", "Sync | ✓ | ✗", "Share | ✓ | ✓", "Search | ✓ | ✗")
READ = {"Sync": ["no"], "Share": ["ships"], "Search": ["no"]}


def test_a_block_of_badges_is_left_out_and_does_not_turn_the_table_sideways():
    badge = "[![{0}](https://img.shields.io/{1}/{0})](https://a.example)"
    kinds = ("downloads", "issues-closed", "checks")
    rows = [f"{kind} | {badge.format('ours', kind)} | {badge.format('acme', kind)}" for kind in kinds]
    fixed = "![](https://img.shields.io/badge/-yes-green) | ![](https://img.shields.io/badge/-no-red)"
    table = read(table_of(" | `ours` v2 | Acme", f"Sync | {fixed}", *rows))
    assert summary(table) == {"Sync": ["no"]}
    assert [note.partition(":")[0] for note in table.notes if "badges" in note] == ["line 4", "line 5", "line 6"]


@pytest.mark.parametrize("heading", ["Comparison", "Why Ours?"])
def test_a_larger_table_of_platforms_is_not_the_comparison(heading):
    platforms = table_of("Package | Linux | macOS | Windows", *(f"{it} | ✓ | ✓ | ✗" for it in ("Ours", *"abcdef")))
    table = read(f"## Status\n\n{platforms}## {heading}\n\n{TICKS}")
    assert summary(table) == READ
    assert "--table 3 uses it instead" in table.notes[0]


def test_a_table_that_could_be_read_either_way_is_refused_until_the_direction_is_given():
    text = table_of("From | Ours | Acme", "Ours | ✓ | ✗", "Zed | ✗ | ✓")
    with pytest.raises(AmbiguousTable, match="--products"):
        read(text)
    assert [read(text, products=way).peers[0].name for way in ("columns", "rows")] == ["Acme", "Zed"]


@pytest.mark.parametrize(
    ("corner", "ours", "peer"),
    [("Tool", "zeppelin", "Acme"), ("", "**zeppelin**", "Acme"), ("", "zeppelin", "[Acme](https://a.example)")],
)
def test_a_row_named_like_the_folder_is_ours_if_the_rows_look_like_products(corner, ours, peer):
    source = SourceFile("t.md", table_of(f"{corner} | Sync | Undo", f"{peer} | ✓ | ✗", f"{ours} | ✓ | ✓").encode())
    table = read_table(source, TableHints(("zeppelin",), folder="zeppelin"), {})
    assert summary(table) == {"Sync": ["ships"], "Undo": ["no"]}


@pytest.mark.parametrize("heading", ["This work", "Zeppelin (this language)", "本ツール", "Dieses Projekt"])
def test_a_heading_may_call_our_product_this_one(heading):
    source = SourceFile("t.md", TICKS.replace("Ours", heading).encode())
    assert summary(read_table(source, TableHints(("repository",)), {})) == READ


def test_a_table_and_its_copy_are_not_joined_unless_both_are_named():
    text = f"## In 2020\n\n{TICKS}## Today\n\n{TICKS}"
    with pytest.raises(AmbiguousTable, match=r"(?s)line 3.*In 2020.*line 11.*Today"):
        read(text)
    assert (read(text, lines=(12,)).lines, read(text, lines=(3, 12)).lines) == ([11], [3, 11])


def test_a_line_in_a_table_without_us_does_not_choose_its_neighbour():
    with pytest.raises(ParityError, match="none is named 'Ours'"):
        read(table_of("Flag | Use", "-v | Logs") + TICKS, lines=(1,))


@pytest.mark.parametrize(
    "before",
    [
        "- ```sh\n  pip install ours\n  ```\n\n",
        "````md\n```\n````\n\n",
        "Start a comment with `<!--`.\n\n",
        "".join(f"    {line}\n" for line in TICKS.replace("✗", "✓").splitlines()) + "Now:\n\n",
        f"<!--\n\n{TICKS}-->\n",
        "A line of text.\n",
    ],
)
def test_code_and_comments_before_the_table_change_nothing(before):
    table = read(before + TICKS + "End it with `-->`.\n\n```\n```\n")
    assert (summary(table), table.notes) == (READ, [])


@pytest.mark.parametrize(
    ("name", "opening"), [("t.md", '!!! note "Rivals"'), ("t.md", '=== "Rivals"'), ("t.mdx", "<Tabs>")]
)
def test_an_indented_table_is_read_where_the_site_generator_draws_it(name, opening):
    assert summary(read(f"{opening}\n\n{textwrap.indent(TICKS, '    ')}", name)) == READ


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("**Storage**", ""),
        ("| --- | --- | --- |", "line 4: '---' is neither"),
        ("| `<!--` | | |", "line 4: '<!--' is not a capability"),
        ("| `a|b` | ✓ | ✗ |", "line 4: '`a' has a stray"),
        ("| `a|b` | ✓ | |", "line 4: '`a' has a stray"),
        ("", "line 5: GitHub ends the table"),
        ("<!-- | Old | ✓ | ✓ | -->", "line 5: GitHub ends the table"),
    ],
)
def test_an_odd_line_is_named_and_the_rows_after_it_are_read(line, note):
    table = read(TICKS.replace("| Share", f"{line}\n| Share") + "-->")
    assert summary(table) == READ
    assert "".join(table.notes).startswith(note) and bool(table.notes) == bool(note)


@pytest.mark.parametrize("text", ["<details>\n" + TICKS, TICKS.replace("|-|-|-|", "|-|-|")])
def test_a_table_that_github_does_not_draw_is_read_with_a_note(text):
    table = read(text)
    assert summary(table) == READ and "GitHub does not draw" in table.notes[0]


def test_a_csv_row_with_a_stray_comma_is_named():
    table = read("Feature,Ours,Acme\nSync,yes,no\nFast, safe,yes,no\nShare,yes,yes\n", "t.csv")
    assert list(summary(table)) == ["Sync", "Share"] and table.notes[0].startswith("line 3:")


def test_columns_and_tables_that_are_left_out_are_named():
    text = table_of("Feature | Ours | Acme | Notes | ", "Sync | ✓ | ✗ | Slow | ✓") + table_of("Acme | Zed", "1 s | 2 s")
    assert [note[:30] for note in read(text).notes] == [
        "line 5: this table names a pee",
        "line 1: column 5 has no name, ",
        "line 1: the column 'Notes' is ",
    ]


def test_a_column_of_labels_before_the_products_is_no_peer():
    table = read(table_of("Feature | Priority | Ours | Acme", "Sync | High | ✓ | ✗", "Share | Low | ✓ | ✓"))
    assert summary(table) == {"Sync": ["no"], "Share": ["ships"]} and "'Priority' is not a product" in table.notes[0]


def test_a_version_or_a_footnote_in_one_part_does_not_make_another_peer():
    table = read(
        table_of(" | Ours | Rival v1.2 {2}", "Sync | ✓ | no {3}") + table_of(" | Ours | Rival", "Undo | ✓ | ✓")
    )
    assert ([peer.name for peer in table.peers], summary(table)) == (["Rival"], {"Sync": ["no"], "Undo": ["ships"]})


def test_names_that_differ_only_in_a_separator_are_two_peers():
    table = read(table_of(" | Ours | my-tool | my_tool", "Sync | ✓ | ✗ | ✓"))
    assert summary(table) == {"Sync": ["no", "ships"]}


@pytest.mark.parametrize(
    ("row", "meant"),
    [
        ("Sync | ✓ | [![yes]<sup>*</sup>][7] | [✗][7]", ["ships", "no"]),
        ("Sync | × | ○ | △", ["ships", "part"]),
        ("Sync | O | O | X", ["ships", "no"]),
        ("Sync | ● | ○ | ×", ["unread", "no"]),
        ("Sync | ● | ◐ | ○", ["part", "no"]),
        ("Sync | ✓ | ○ | ×", ["unread", "no"]),
        ("调度 | 无锁 | 数据库锁 | 不详", ["数据库锁", "unread"]),
        ("Requirements | None | Java | None", ["Java", "None"]),
        ("Runtime | None, it is static | JVM | CLR", ["JVM", "CLR"]),
        ("再生 | できる | できない | 設定があればできる", ["no", "unread"]),
        ("Speicher | Redis | nicht vorgesehen | 仅内存", ["unread", "unread"]),
        ("Maximum size | 2 GB | None | 1 GB", ["None", "1 GB"]),
        ("Eviction | LRU | FIFO | None", ["FIFO", "no"]),
        ("Sync | ✓ | lacking | absent", ["unread", "unread"]),
    ],
)
def test_a_sign_is_read_by_the_custom_of_its_row_and_table(row, meant):
    table = read(table_of(" | Ours | Acme | Zed", row) + "[yes]: y.svg\n[7]: https://a.example")
    assert list(summary(table).values()) == [meant]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("离线同步", "li-xian-tong-bu"),
        ("Синхронизация", "sinkhronizatsiya"),
        ("🚀", "rocket"),
        ("✨ Größe", "grosse"),
        ('Sync [ℹ️](## "Works offline")', "sync"),
        ('<span class="tooltip">Sync<span class="tooltiptext">Works offline</span></span>', "sync"),
        ('<Tooltip text="Sync" />', "sync"),
        ("<details><summary>Sync</summary>Works offline</details>", "sync"),
        ("Aux", "aux-2"),
    ],
)
def test_a_title_gives_an_id_that_can_be_typed(title, name):
    assert free_id((), read(table_of(" | Ours | Acme", f"{title} | ✓ | ✗")).rows[0].title) == name


@pytest.mark.parametrize("other", ["", table_of("Flag | Use", "-v | Logs")])
def test_a_table_in_the_props_of_a_component_is_refused_as_that(other):
    with pytest.raises(ParityError, match="<Features> gets its data as props"):
        read(other + '<Features\n  wide={true}\n  products={["Ours", "Acme"]}\n/>\n', "t.mdx")


def test_a_stray_byte_is_named_and_changes_no_verdict():
    table = read_table(
        SourceFile("t.md", TICKS.encode().replace(b" |\n| Sh", b"\xa0|\n| Sh")), TableHints(("Ours",)), {}
    )
    assert (summary(table), table.notes) == (READ, ["line 3: a byte in it is not UTF-8"])


def test_a_header_of_two_lines_names_each_capability_by_both():
    table = read(
        "<table><tr><th rowspan=2>Tool<th rowspan=2>Undo<th colspan=2>Read<tr><th>CSV<th>JSON"
        "<tr><td>Ours<td>✓<td>✓<td>✓<tr><td>Acme<td>✓<td>✓<td>✗</table>"
    )
    assert (summary(table), table.notes) == ({"Undo": ["ships"], "Read: CSV": ["ships"], "Read: JSON": ["no"]}, [])


@pytest.mark.parametrize(
    ("upper", "lower", "peers"),
    [("Acme | ", "Free | Pro", ["Acme Free", "Acme Pro"]), ("Others | Others", "Acme | 7zip", ["Acme", "7zip"])],
)
def test_a_header_of_two_lines_names_each_peer(upper, lower, peers):
    table = read(table_of(f"Feature | Ours | {upper}", f" | | {lower}", "Sync | ✓ | ✗ | ✓"))
    assert ([peer.name for peer in table.peers], summary(table), table.notes) == (peers, {"Sync": ["no", "ships"]}, [])


def test_a_heading_that_only_names_a_plan_is_our_own_edition():
    table = read(table_of("Feature | Ours | Enterprise | Next", "Sync | ✗ | ✓ | ✓"))
    assert [peer.name for peer in table.peers] == ["Next"] and "edition of your own" in table.notes[0]


def test_a_row_of_totals_is_no_peer():
    table = read(table_of("Tool | Sync | Undo", "Ours | ✓ | ✓", "Acme | ✗ | ✓", "Total | 1 | 2"))
    assert [peer.name for peer in table.peers] == ["Acme"] and "'Total' is not a product" in table.notes[0]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (("Task | kite | Acme", "Read | 4 ms | 9 ms", "Write | 3 ms | 8 ms"), "figures or versions"),
        (("Package | Linux | macOS", "kite | ✓ | ✓", "string | ✓ | ✗"), "lists platforms"),
        (("Name | Purpose", "KITE | Turns it on", "COLORS | Adds colours"), "only one capability"),
        (("Old | Use | Kind", "kite.fly | soar | function", "land | stop | method"), "only mentions your product"),
    ],
)
def test_a_table_that_names_us_but_compares_nothing_is_adopted_only_on_request(rows, cause):
    source = SourceFile("t.md", f"## Install\n\n{table_of(*rows)}".encode())
    with pytest.raises(ParityError, match=cause) as refusal:
        read_table(source, TableHints(("kite",)), {})
    assert "--table 3" in refusal.value.hint
    assert read_table(source, TableHints(("kite",), lines=(3,)), {}).lines == [3]


def test_a_comparison_needs_no_ticks_and_no_heading():
    text = "Hello.\n\n" + table_of(" | kite | Acme", "Store | S3 | Redis", "Language | Go | C")
    assert len(read_table(SourceFile("t.md", text.encode()), TableHints(("kite",)), {}).rows) == 2


@pytest.mark.parametrize(
    "title",
    ["# Kite", "# ![logo](a.png) Kite: it flies", '<h1 align="center">\n  🪁 Kite\n</h1>', "Kite - it flies\n====="],
)
def test_our_name_is_guessed_from_the_title_and_not_from_code(title, tmp_path):
    source = SourceFile("README.md", f"```sh\n# install\n```\n\n{title}\n".encode())
    assert with_guessed_names(tmp_path, source, TableHints(())).ours == (tmp_path.name, "Kite")
