"""A followed table, from `adopt` through `check` to `sync`."""

from tests.support.templates import prepared_once
from tests.support.workspace import Workspace

README = """\
# Ours

| Feature   | Ours | [Acme](https://acme.example/docs) |
| --------- | ---- | ------ |
| Timetable | ✅   | ❌[^1] |
| Receipts  | ✅   | ❌     |
| Dark mode | ✅   | 🟡     |
| Storage   | S3   | Redis  |

[^1]: As of May.
"""


@prepared_once
def followed(starred):
    """The evidence says that Acme ships the timetable, which the table denies."""
    starred.write("README.md", README)
    starred.run("adopt", "README.md")


def findings(project):
    return [(item["rule"], item["file"], item["line"]) for item in project.json("check")["findings"]]


def test_adopt_starts_a_project_that_passes_check_and_leaves_the_file_alone(tmp_path):
    project = Workspace(tmp_path / "repository")
    project.write("README.md", README)
    ran = project.run("adopt", "README.md", "--json")
    assert (ran.json["rows"], ran.json["peers"]) == (["timetable", "receipts", "dark-mode", "storage"], ["acme"])
    cells = [(cell["text"], cell["verdict"], cell["line"]) for cell in ran.json["cells"]]
    assert cells == [("❌", "no", 5), ("❌", "no", 6), ("🟡", "unread", 7), ("Redis", "ships", 8)]
    assert "'🟡' (1)" in ran.err
    before = project.files()
    assert "parity add peer acme https://acme.example/docs" in project.run("adopt").out
    assert (project.files(), project.text("README.md")) == (before, README)
    matrix = project.json("check", status=0)
    assert [item["rule"] for item in matrix["findings"]] == ["incomplete-snapshot"]
    assert (matrix["summary"]["gaps"], matrix["tables"][0]["without_evidence"]) == (0, 7)
    assert (matrix["rows"][3]["title"], matrix["rows"][3]["claim"]["value"]) == ("Storage", "S3")


def test_a_refused_table_leaves_nothing_behind_and_names_the_flag(tmp_path):
    project = Workspace(tmp_path / "repository")
    project.write("table.md", README.replace("Ours", "Keeper"))
    error = project.run("adopt", "table.md", status=2).err
    assert "Feature, Keeper, Acme" in error and "--ours" in error
    assert [path.name for path in project.root.iterdir()] == ["table.md"]


def test_a_row_that_is_only_named_like_the_folder_is_not_taken_for_our_product(tmp_path):
    project = Workspace(tmp_path / "storage")
    project.write("table.md", README.replace("Ours", "Keeper"))
    error = project.run("adopt", "table.md", status=2).err
    assert "table.md:8" in error and "--ours" in error
    assert project.json("adopt", "table.md", "--ours", "Keeper")["peers"] == ["acme"]


def test_a_legend_that_is_given_is_remembered(followed):
    followed.run("adopt", "--legend", "🟡=plugin")
    followed.run("adopt")
    assert followed.cell("dark-mode", "acme")["qualifier"] == "plugin"
    assert "'often' is not a verdict" in followed.run("adopt", "--legend", "🟡=often", status=2).err


def test_a_contradicted_cell_is_reported_at_its_line_and_synced_alone(followed):
    followed.write("README.md", README.replace("\n", "\r\n"))
    annotations = followed.run("check", "--format", "github", status=1).out
    assert "::error file=README.md,line=5,title=parity table-contradicted::" in annotations
    before = followed.files()
    assert "+| Timetable | ✅   | ✅[^1] |" in followed.run("sync", "--dry-run").out
    assert followed.files() == before
    followed.run("sync")
    assert followed.text("README.md") == README.replace("❌[^1]", "✅[^1]").replace("\n", "\r\n")
    assert findings(followed) == []


def test_links_go_to_the_sentence_and_a_second_run_changes_nothing(followed, docs):
    assert followed.json("sync", "--links")["linked"] == 1
    link = f"[✅]({docs.url}/docs/jobs.md#:~:text=Jobs%20run%20on%20a%20timetable)"
    assert followed.text("README.md") == README.replace("❌[^1]", f"{link}[^1]")
    before = followed.files()
    assert (followed.json("sync", "--links")["diff"], followed.files()) == ("", before)


def test_our_own_cell_follows_its_witness(followed):
    followed.run("edit", "row", "receipts", "--command", "false")
    assert ("table-contradicted", "README.md", 6) in findings(followed)
    followed.run("sync")
    assert "| Receipts  | ❌   | ❌     |" in followed.text("README.md")
    assert [rule for rule, _, _ in findings(followed)] == ["witness-failing"]


def test_a_stale_reading_contradicts_nothing(followed, reread):
    reread(jobs="# Jobs\n\nJobs are started by hand.\n")
    assert followed.json("sync")["rewritten"] == []


def test_rows_and_columns_that_are_moved_reworded_or_added_by_hand_lose_no_reading(followed):
    followed.write(
        "README.md",
        "| | Acme Cloud | Zed | Ours |\n|-|-|-|-|\n| Timetable of jobs | ✅ | ❌ | ✅ |\n| Storage | - | Redis | S3 |\n"
        "| Search | ✅ | ✅ | ✅ |\n| **receipts** | ❌ | ❌ | ✅ |\n",
    )
    changes = [line for rule, file, line in findings(followed) if (rule, file) == ("table-changed", "README.md")]
    assert sorted(set(changes)) == [1, 3, 4, 5]
    done = followed.json("adopt")
    assert (done["rows"], done["peers"]) == (["timetable", "storage", "search", "receipts"], ["acme", "zed"])
    matrix = followed.json("check", status=0)
    assert [row["cells"]["acme"]["state"] for row in matrix["rows"][:2]] == ["standing", "standing"]
    assert "table-changed" not in [item["rule"] for item in matrix["findings"]]


def test_another_name_in_the_same_place_is_not_taken_for_the_same_row(followed):
    followed.replace("README.md", "Timetable", "Cron")
    (finding,) = followed.json("check", status=0)["findings"]
    assert "parity edit row timetable --title=Cron" in finding["fix"]
    followed.run("edit", "row", "timetable", "--title", "Cron")
    assert findings(followed) == [("table-contradicted", "README.md", 5)]


def test_a_table_that_cannot_be_found_fails_the_check_until_it_is_found_or_removed(followed):
    (followed.root / "README.md").rename(followed.root / "RIVALS.md")
    assert ("table-missing", "README.md", 1) in findings(followed)
    followed.run("adopt", "RIVALS.md")
    assert findings(followed) == [("table-contradicted", "RIVALS.md", 5)]
    followed.replace("RIVALS.md", "| Ours |", "| Keeper |")
    assert ("table-missing", "RIVALS.md", 3) in findings(followed)
    followed.run("remove", "table", "RIVALS.md")
    followed.run("check")


def test_a_removed_row_stays_away_and_a_renamed_one_stays_followed(followed):
    followed.run("remove", "row", "dark-mode")
    followed.run("rename", "row", "timetable", "cron")
    followed.run("rename", "peer", "acme", "rival")
    assert findings(followed) == [("table-contradicted", "README.md", 5)]
    assert followed.json("adopt")["rows"] == ["cron", "receipts", "storage"]


def test_a_table_above_the_project_is_checked_and_synced(tmp_path):
    repository = Workspace(tmp_path / "repository")
    repository.write("README.md", README)
    repository.commit().run("init", "--folder", "docs/parity")
    repository.run("adopt", "README.md")
    repository.run("edit", "row", "receipts", "--command", "exit 1")
    assert ("table-contradicted", "../../README.md", 6) in findings(repository)
    repository.run("sync")
    assert "| Receipts  | ❌" in repository.text("README.md")
