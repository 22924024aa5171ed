import io
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from tests.support import published

SIGNS = {"ships": "✅", "no": "❌", "part": "⚠️", "unread": "?", "witnessed": "✔"}
WORDS = {"ships": "YES", "no": "No", "part": "Partial", "unread": "?"}


def joined(grid, separator, spelling=None, end="\n"):
    return "".join(separator.join((spelling or {}).get(cell, cell) for cell in line) + end for line in grid)


def workbook(grid):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes on the next sheet"])
    sheet = book.create_sheet()
    for line in (["Our table"], [], *grid):
        sheet.append([None, *line])
    book.save(data)
    return data.getvalue()


FORMS = {
    "table.md": lambda grid: published.TABLE.read_text(),
    "README.md": lambda grid: (
        "# Hi\n\n| os | works |\n|--|--|\n| mac | yes |\n\n## Peers\n\n" + published.TABLE.read_text() + "\nBye."
    ),
    "comma.csv": lambda grid: joined(grid, ","),
    "signs.tsv": lambda grid: joined(grid, "\t", SIGNS, "\r\n").encode("utf-16"),
    "titled.csv": lambda grid: ("Vergleich, Überblick;;\n\n" + joined(grid, ";", WORDS, "\n;;;\n")).encode("cp1252"),
    "bars.txt": lambda grid: "\ufeff" + joined(grid, " | ").upper(),
    "reversed.csv": lambda grid: joined([line[::-1] for line in grid], ","),
    "book.xlsx": workbook,
}


@pytest.mark.parametrize("name", FORMS)
def test_the_published_table_gives_claims_and_no_stars_in_every_form(shared, project, name):
    project.write("parity.toml", 'name = "Flywheel"')
    project.write(name, FORMS[name](published.grid()))
    project.run("import", name)
    matrix = project.json("check", status=0)
    keys = ("rows", "absent", "stars", "stars_claimed", "rows_with_unread")
    assert [matrix["summary"][key] for key in keys] == [48, 48, 0, 10, 9]
    peers = ("codex", "cursor", "claude-code", "hermes", "omp")
    assert [[row["cells"][peer]["verdict"] for peer in peers] for row in matrix["rows"]] == [
        line[2:] for line in published.grid()[1:]
    ]


@pytest.mark.parametrize("cell", ["x", "-", "maybe", "no limit", "✓ no"])
def test_an_ambiguous_cell_is_kept_as_unread(project, cell):
    project.write("t.csv", f"feature,ours,Acme\nSync,yes,no\nShare,yes,{cell}\n")
    project.run("import", "t.csv")
    assert [row["cells"]["acme"]["verdict"] for row in project.json("check")["rows"]] == ["no", "unread"]


def test_any_table_that_adopt_reads_can_be_imported_without_being_followed(project):
    project.write("t.html", "<table><tr><td><td>Sync<td>Share<tr><td>ours<td>✓<td>✓<tr><td>Acme<td>-<td>beta</table>")
    assert project.json("import", "t.html")["unexplained"] == {"-": 1}
    project.run("import", "t.html", "--legend", "-=no")
    matrix = project.json("check")
    cells = [
        (row["title"], row["cells"]["acme"]["verdict"], row["cells"]["acme"]["qualifier"]) for row in matrix["rows"]
    ]
    assert (cells, "tables" in matrix) == ([("Sync", "no", ""), ("Share", "ships", "beta")], False)


@pytest.mark.slow
def test_a_workbook_with_a_huge_cell_is_refused_and_a_styled_last_row_is_nothing(project):
    book = openpyxl.Workbook()
    for line in (["feature", "ours", "acme"], ["Sync", "yes", "MARK"], ["Share", "yes", "no"]):
        book.active.append(line)
    book.active["A1048576"].font = openpyxl.styles.Font(bold=True)
    book.save(project.root / "styled.xlsx")
    assert project.json("import", "styled.xlsx")["rows"] == 2
    with ZipFile(project.root / "styled.xlsx") as small, ZipFile(project.root / "huge.xlsx", "w", ZIP_DEFLATED) as huge:
        for name in small.namelist():
            huge.writestr(name, small.read(name).replace(b"MARK", b"x" * 3_000_000))
    assert "over a megabyte" in project.run("import", "huge.xlsx", status=2).err


def test_categories_notes_and_markup_carry_over_and_review_takes_it_from_there(project, docs):
    project.write(
        "t.md",
        "| | **We** | [Acme Co](x) |\n|-|-|-|\n| **Daily** | | |\n| `C++` jobs ★ | ✓ | yes (beta) |\n| Sync | ✓ | |",
    )
    assert "did you mean" in project.run("import", "t.md", "--ours", "wee", status=2).err
    project.run("import", "t.md", "--ours", "we")
    row = project.row("cpp-jobs")
    assert (row["description"], row["category"], row["cells"]["acme-co"]["note"]) == ("C++ jobs", "Daily", "beta")
    assert [(item["state"], item["next"]) for item in project.json("review")["queue"]] == [
        (state, "parity add peer acme-co SOURCE") for state in ("unsourced", "unread")
    ]
    project.run("add", "peer", "acme-co", f"{docs.url}/llms.txt")
    project.run("read", "--all")
    project.run("mark", "cpp-jobs", "acme-co", "ships", "--quote", "Jobs run")


def test_a_sourced_reading_is_never_overwritten(starred):
    starred.write("t.csv", "feature,ours,acme\ntimetable,yes,no\nreceipts,yes,yes\n")
    before = starred.files()
    assert len(starred.json("import", "t.csv")["kept"]) == 2
    assert starred.files() == before


def test_no_row_is_lost_or_merged_in_silence(project):
    project.write("t.csv", "feature,ours,acme\nSync,yes,no\nOffline mode,,\nShare,yes,no\n* As of March,,\n")
    done = project.json("import", "t.csv")
    assert (done["new_rows"], len(done["notes"])) == (["sync", "offline-mode", "share"], 1)
    project.write("t.csv", "feature,ours,acme\n> 1 GB,yes,no\n< 1 GB,yes,no\n")
    assert project.json("import", "t.csv")["new_rows"] == ["1-gb", "1-gb-2"]


def test_products_as_rows_are_not_imported_as_capabilities(project):
    project.write("t.csv", "tool,Sync,Share\nours,yes,yes\nAcme,no,yes\n")
    assert project.json("import", "t.csv")["peers"] == ["acme"]


def test_a_title_in_another_script_gets_a_readable_id_once(project):
    project.write("t.csv", "feature,description,ours,Ракета\nСинхронизация,Works offline,yes,no\n")
    runs = [project.json("import", "t.csv") for _ in range(2)]
    assert [(run["new_rows"], run["new_peers"]) for run in runs] == [(["sinkhronizatsiya"], ["raketa"]), ([], [])]
