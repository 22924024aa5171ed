import os
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parity.model.verdicts import Statement
from parity.tables.hints import TableHints
from parity.tables.matching import HeadingMatches, MatchedTable
from parity.tables.read import read_table
from parity.tables.syncing import CellChange, apply_changes
from parity.tables.syntaxes.source import SourceFile

SHIPS, PART, NO = Statement("ships"), Statement("part"), Statement("no")
HEAD = "| | Ours | Acme |\n|-|-|-|\n"


def read(source):
    return read_table(source, TableHints(("Ours",), named=True), {})


def matched(source, legend=None):
    table = read_table(source, TableHints(("Ours",), named=True), legend or {})
    rows, peers = ({at: str(at) for at in range(len(items))} for items in (table.rows, table.peers))
    return MatchedTable(table, HeadingMatches(rows), HeadingMatches(peers))


def rewritten(name, data, truth, url="", legend=None):
    """The file once the first peer's first cell says this, or None if the cell is left."""
    table = matched(SourceFile(name, data), legend)
    change = CellChange(list(table.cells())[1], truth, url)
    after = apply_changes(table, [change], lambda source: matched(source, legend))
    assert bool(change.obstacle) == (after.data == data)
    return None if change.obstacle else after.data


@pytest.mark.parametrize(
    ("ours", "before", "truth", "after"),
    [
        ("✔️", "  ❌[^1]   ", SHIPS, "  ✔️[^1]   "),
        (":white_check_mark:", " :x: (see below) ", SHIPS, " :white_check_mark: (see below) "),
        ("✅ Yes", " ❌ No<sup>2</sup> ", SHIPS, " ✅ Yes<sup>2</sup> "),
        ("Yes", "**No**", SHIPS, "**Yes**"),
        ("![yes](y.svg)", " ![no](n.svg) ", SHIPS, " ![yes](y.svg) "),
        ("✅", " ✅ ", NO, " ❌ "),
        ("✅", " ❌ see [a](u#:~:text=❌) and [b](v) ", SHIPS, " ✅ see [a](u#:~:text=❌) and [b](v) "),
        ("✅", " ❌ ([#12](u)) ", SHIPS, " ✅ ([#12](u)) "),
        ("✅", " ❌ (checked in May 2025) ", SHIPS, " ✅ (checked in May 2025) "),
        ("✅", " [❌][i] ", SHIPS, " [✅][i] "),
        ("✅", " <!-- ❌ --> ❌ <!-- checked --> ", SHIPS, " <!-- ❌ --> ✅ <!-- checked --> "),
        ("✅", " ❌ No ", SHIPS, " ✅ "),
        ("✅", " ❌ (**No**) ", SHIPS, " ✅ "),
        ("✅", " **❌ No**[^1] ", SHIPS, " **✅**[^1] "),
        ('![yes](y.svg "Ours does it over SSH")', " ![no](n.svg) ", SHIPS, " yes "),
        ("<Check />", " <Cross /> ", SHIPS, " <Check /> "),
        (":heavy_check_mark:", " :x:                  ", SHIPS, " :heavy_check_mark:   "),
        (":x:", " :heavy_check_mark:   ", NO, " :x:                  "),
        (":heavy_check_mark:", "         :x:         ", SHIPS, "  :heavy_check_mark: "),
        ("○", " × ", PART, " △ "),
        ("はい", " いいえ ", PART, " 一部 "),
        ("✅", " ❌ ", Statement("ships", "paid"), " ✅ "),
        ("Yes", " No ", Statement("part"), " Partial "),
        ("Redis", " SQLite ", Statement("ships", value="MySQL"), " MySQL "),
    ],
)
def test_a_cell_is_rewritten_in_the_tables_own_symbols(ours, before, truth, after):
    file = HEAD + "| Sync | " + ours + " |{}|\n\n[i]: https://a.example"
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


@pytest.mark.parametrize(
    ("rows", "truth"),
    [
        ("| Sync | ✅ | ❌ (planned) |", SHIPS),
        ("| Sync | ✅ | ❌ (always overwrites) |", SHIPS),
        ("| Sync | ✅ | ❌ [broken](https://a.example) |", SHIPS),
        ("| Sync | ✅ | ❌ (v2.0) |", SHIPS),
        ("| Sync | ✅ | ❌ see why it is not there |", SHIPS),
        ("| Sync | ✅ | ❌ 😢 |", SHIPS),
        ("| Sync | ✅ | ❌[^1] |\n\n[^1]: It always overwrites.", SHIPS),
        ("| Sync | ✅ | ❌<sup>2</sup> |\n\n¹ See the FAQ.\n\n² It always overwrites.", SHIPS),
        ("| Sync | ✅ | ❌* |\n\n\\* It always overwrites.", SHIPS),
        ('| Sync | ✅ | <span title="It overwrites">❌</span> |', SHIPS),
        ("| Sync | ✅ | ❌ removed in 2.0 |", SHIPS),
        ("| Sync | ✅ | ❌ nur in der Cloud |", SHIPS),
        ("| Sync | ✅ | ❌ (requires Docker) |", SHIPS),
        ("| Sync | ✅ | ✅ (built-in) |", NO),
        ("| Sync | ✅ | ✅ Postgres |\n| Undo | ✅ | Partial |", PART),
        ("| Sync | ✅ | ✅ / ❌ |", NO),
        ("| Sync | Redis | SQLite |\n| Undo | ✅ | ❌ |", NO),
        ("| 同期 | ✅ | ❌ |", PART),
        ("| Sync | ✅ | ❌ |\n| Undo | ✅ | Node.js only |", PART),
        ("| Sync | ✅ | ❌ |\n| Undo | ✅ | 🟡 |\n\n✅ = yes, 🟡 = needs your own code", PART),
        ("| Sync | Built-in | ❌❌ |", SHIPS),
        ("| Sync | ✅ | [no] |\n\n[no]: https://a.example", SHIPS),
        ("| Sync | ○ | × |", SHIPS),
    ],
)
def test_a_cell_is_left_if_no_sign_would_say_just_the_verdict(rows, truth):
    assert rewritten("t.md", (HEAD + rows).encode(), truth, legend={"node.js only": PART}) is None


def test_each_part_keeps_its_own_language():
    file = HEAD + "| 同期 | はい | {} |\n\n" + HEAD + "| Undo | Yes | Yes |\n| Redo | Yes | No |\n"
    assert rewritten("t.md", file.format("いいえ").encode(), SHIPS).decode() == file.format("はい")


@pytest.mark.parametrize(
    ("text", "is_left"),
    [
        ("| | Ours | Acme | Notes |\n|-|-|-|-|\n| Sync | ✅ | ❌ | Acme always overwrites. |", True),
        ("| | Ours | Acme | Notes |\n|-|-|-|-|\n| Import from Acme | ✅ | ❌ | Needs a server. |", False),
        ("| | Sync | Notes |\n|-|-|-|\n| Ours | ✅ | |\n| Acme | ❌ | Has no sync. |", True),
    ],
)
def test_a_cell_is_left_if_a_column_of_notes_speaks_of_it(text, is_left):
    assert (rewritten("t.md", text.encode(), SHIPS) is None) == is_left


def test_a_list_table_of_myst_is_edited_in_place():
    file = "```{{list-table}}\n* -\n  - Ours\n  - Acme\n* - Sync\n  - ✅\n  - **{}**\n```\n"
    assert rewritten("t.md", file.format("❌").encode(), SHIPS).decode() == file.format("✅")


def test_stray_bytes_and_line_ends_inside_the_cell_stay():
    file = b"\xff\xe2\x9d <table><tr><td><td>Ours<td>Acme<tr><td>Sync<td>%b<td>\r\n %b see caf\xe9\r\n</table> %b"
    tick, cross = "✅".encode(), "❌".encode()
    assert rewritten("t.html", file % (tick, cross, tick), SHIPS) == file % (tick, tick, tick)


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
    file = FILES[name].replace("Redis", "yes")
    assert rewritten(name, file.format("yes").encode(), NO, "https://a.example/b").decode() == file.format(link)


STYLES = [("✅", "❌", "partial"), (":white_check_mark:", ":x:", "limited"), ("Yes", "No", "Partial"), ("○", "×", "△")]
FORMS = [
    "{}",
    "**{}**",
    "[{}](https://a.example/No#:~:text=Yes)",
    "[{}][i]",
    "{}[^1]",
    "{} (see [a](b))",
    "{} <!-- No -->",
]
ROWS = {
    "t.md": (HEAD, "| Row {} |{}|{}|\n", "\n[i]: https://a.example\n\n[^1]: In May.\n"),
    "t.html": (
        "<table><tr><td><td>Ours<td>Acme",
        "<tr><td>Row {}<td>{}<td>{}\n",
        "</table>\n\n[i]: https://a.example\n",
    ),
}
SIGN = st.integers(0, 2)
CELL = st.tuples(SIGN, SIGN, st.sampled_from(FORMS), st.integers(0, 3), st.integers(0, 20))


@settings(max_examples=int(os.environ.get("FUZZ", 60)), deadline=None, derandomize=True)
@given(
    st.sampled_from(list(ROWS)), st.sampled_from(STYLES), st.lists(CELL, max_size=6), st.sampled_from(["\n", "\r\n"])
)
@pytest.mark.slow
def test_sync_changes_only_contradicted_signs_and_a_second_run_changes_nothing(name, style, cells, end):
    cells = [*((sign, sign, "{}", 1, 1) for sign in range(3)), *cells]
    truths = [(SHIPS, NO, PART)[cell[1]] for cell in cells]

    def lines(which):
        head, row, tail = ROWS[name]
        texts = (" " * left + form.format(style[signs[which]]) + " " * right for *signs, form, left, right in cells)
        text = head + "".join(row.format(at, style[0], text) for at, text in enumerate(texts)) + tail
        return text.replace("\n", end).encode()

    def synced(source):
        table = matched(source)
        pairs = zip((cell for cell in table.cells() if cell.peer), truths, strict=True)
        changes = [CellChange(cell, truth) for cell, truth in pairs if cell.parsed.statement.verdict != truth.verdict]
        return apply_changes(table, changes, matched), changes

    after, _ = synced(SourceFile(name, lines(0)))
    for old, wanted, new in zip(*(data.splitlines(True) for data in (lines(0), lines(1), after.data)), strict=True):
        assert new == old if old == wanted else without_padding(new) == without_padding(wanted)
    assert synced(after) == (after, [])


def without_padding(line):
    return re.sub(rb" *(\||<td>|\r?\n) *", rb"\1", line)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*"|`*_\\\"',<>&[](){}", "</td>", "<img src=x>", "[a](b)", "-->", " a"]), max_size=6))
@pytest.mark.slow
def test_a_peers_text_stays_text(pieces):
    value = f"Big{''.join(pieces)}Store"
    for name in ("t.md", "t.html", "t.rst", "t.csv"):
        data = rewritten(name, FILES[name].format("SQLite").encode(), Statement("ships", value=value))
        # CSV cannot escape markup, so such a cell is left.
        if data or name != "t.csv":
            assert read(SourceFile(name, data)).rows[0].cells["Acme"].cell.text == value


@pytest.mark.parametrize(
    ("before", "truth", "after"), [(" " * 11, SHIPS, "     ✓     "), ("     ✓     ", PART, "  partial  ")]
)
def test_a_centered_column_stays_centered(before, truth, after):
    file = "| Feature | Ours |   Acme    |\n| - | - | :-------: |\n| Sync | ✓ |{}|\n"
    assert rewritten("t.md", file.format(before).encode(), truth).decode() == file.format(after)
