"""A followed table, from `adopt` through `check` to `sync`."""

import textwrap

import pytest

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


def test_sync_never_takes_away_our_claim_and_names_the_test(followed):
    followed.write("test_broken.py", "import not_installed\n\ndef test_it(): pass\n")
    followed.run("edit", "row", "receipts", "--witness", "test_broken.py::test_it")
    error = followed.run("sync", status=1).err
    assert "README.md:6" in error and "test_broken.py::test_it" in error
    assert followed.text("README.md") == README.replace("❌[^1]", "✅[^1]")


def test_a_no_that_awaits_a_person_takes_no_tick_from_a_peer(followed):
    followed.replace("README.md", "| Receipts  | ✅   | ❌", "| Receipts  | ✅   | ✅")
    followed.write("parity.toml", "require_person = true\n" + followed.text("parity.toml"))
    followed.run("mark", "receipts", "acme", "no", "--note", "It is for billing.", "--by", "model:small")
    assert "parity review acme" in followed.run("sync", status=1).err
    assert "| Receipts  | ✅   | ✅" in followed.text("README.md")


def test_sync_adds_our_claim_when_its_witness_passes(followed):
    followed.replace("README.md", "| Receipts  | ✅", "| Receipts  | ❌")
    followed.run("adopt")
    followed.run("edit", "row", "receipts", "--command", "true")
    followed.run("sync")
    assert (followed.text("README.md"), findings(followed)) == (README.replace("❌[^1]", "✅[^1]"), [])


def test_an_edit_that_is_saved_while_the_witnesses_run_is_kept(followed):
    followed.run("edit", "row", "receipts", "--command", "(echo Saved; cat README.md) > new && mv new README.md")
    followed.run("sync")
    assert followed.text("README.md") == "Saved\n" + README.replace("❌[^1]", "✅[^1]")


def test_sync_writes_nothing_if_the_project_changes_while_the_witnesses_run(followed):
    followed.run("edit", "row", "receipts", "--command", "echo '# Saved' >> witnesses/capabilities.toml")
    assert "changed while sync ran" in followed.run("sync", status=2).err
    assert followed.text("README.md") == README


def test_a_read_only_file_is_refused(followed):
    (followed.root / "README.md").chmod(0o444)
    assert "read-only" in followed.run("sync", status=2).err
    assert followed.text("README.md") == README


def test_a_stray_byte_hides_no_contradiction_and_is_written_back(followed):
    file = followed.root / "README.md"
    file.write_bytes(README.encode() + b"caf\xe9")
    assert findings(followed) == [("table-contradicted", "README.md", 5)]
    followed.run("sync")
    assert file.read_bytes() == README.replace("❌[^1]", "✅[^1]").encode() + b"caf\xe9"


@pytest.mark.parametrize("text", ["🔸", "Redis"])
def test_a_cell_that_can_no_longer_be_read_is_not_borne_out(followed, text):
    followed.run("sync")
    before = followed.json("check")["tables"][0]["borne_out"]
    followed.replace("README.md", "| ✅   | ✅[^1]", f"| {text} | {text}")
    assert followed.json("check")["tables"][0]["borne_out"] == before - 2
    assert ("table-changed", "README.md", 5) in findings(followed)


TABLE = README.partition("\n\n")[2].partition("\n\n")[0] + "\n"


@pytest.mark.parametrize("copy", [f"# History\n\n{TABLE}\n", textwrap.indent(TABLE, "    ") + "\n"])
def test_a_copy_above_the_table_is_not_rewritten(followed, copy):
    followed.write("README.md", copy + README)
    followed.run("sync")
    assert followed.text("README.md") == copy + README.replace("❌[^1]", "✅[^1]")


def test_a_copy_does_not_take_the_place_of_a_table_that_lost_our_name(followed):
    followed.write("README.md", README.replace("| Ours |", "| Keeper |") + f"\n# History\n\n{TABLE}")
    assert "none is named 'Ours'" in followed.run("sync", status=2).err


def test_a_copy_under_the_same_heading_is_refused_until_one_is_chosen(followed):
    copied = README.replace(TABLE, f"{TABLE}\nNow:\n\n{TABLE}")
    followed.write("README.md", copied)
    assert "--table" in followed.run("sync", status=2).err
    followed.run("adopt", "--table", "12")
    assert [cell["line"] for cell in followed.json("sync")["rewritten"]] == [14]


def test_comments_in_the_list_of_tables_are_kept(followed):
    followed.replace("witnesses/tables.toml", 'receipts = "Receipts"', '# Ask Finance.\nreceipts = "Receipts" # Why')
    followed.replace("README.md", "| Storage ", "| Search | ✅ | ✅ |\n| Storage ")
    followed.run("adopt", "--legend", "🟡=part")
    text = followed.text("witnesses/tables.toml")
    assert '# Ask Finance.\nreceipts = "Receipts" # Why\n' in text and 'search = "Search"' in text


def test_a_dry_run_shows_the_reading_and_writes_nothing(tmp_path, followed):
    fresh = Workspace(tmp_path / "fresh")
    fresh.write("README.md", README)
    before = followed.files()
    for project in (fresh, followed):
        lines = [
            line.split()
            for line in project.run("adopt", "README.md", "--dry-run", "--skip", "Receipts").out.splitlines()
        ]
        assert lines[1:5] == [
            ["Ours", "(you)", "acme"],
            ["Timetable", "ships", "no"],
            ["Dark", "mode", "ships", "unread", "(🟡)"],
            ["Storage", '"S3"', '"Redis"'],
        ]
    assert ([path.name for path in fresh.root.iterdir()], followed.files()) == (["README.md"], before)


TWO_WAYS = "| From | Ours | Acme |\n|-|-|-|\n| Ours | ✓ | ✗ |\n| Zed | ✗ | ✓ |\n"


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [
        (TWO_WAYS, ["--products", "rows"], ["--products", "columns"]),
        (README, ["--ours", "Acme"], ["--ours", "Ours"]),
        (README + "\n| | Ours | Zed |\n|-|-|-|\n| Undo | ✓ | ✗ |\n", ["--table", "12"], ["--table", "3"]),
        (README, [], ["--skip", "Storage"]),
    ],
)
def test_a_wrong_adoption_is_redone_with_a_flag(tmp_path, text, wrong, right):
    def adopted(name, *attempts):
        project = Workspace(tmp_path / name / "ours")
        project.write("README.md", text)
        for flags in attempts:
            project.run("adopt", "README.md", *flags)
        matrix = project.json("check", status=0)
        return matrix["name"], matrix["rows"], matrix["tables"]

    assert adopted("redone", wrong, right) == adopted("right", right)


def test_redoing_keeps_whatever_has_evidence(followed):
    done = followed.json("adopt", "--skip", "Timetable", "--skip", "Storage")
    assert (done["removed_rows"], followed.cell("timetable", "acme")["state"]) == (["storage"], "standing")


def test_a_terminal_is_asked_for_the_direction(tmp_path, monkeypatch):
    project = Workspace(tmp_path / "ours")
    project.write("README.md", TWO_WAYS)
    assert "--products" in project.run("adopt", "README.md", status=2).err
    answers = iter(["7", "2"])
    monkeypatch.setattr("parity.cli.interactive.tables.is_interactive", lambda: True)
    monkeypatch.setattr("typer.prompt", lambda _: next(answers))
    assert "against zed" in project.run("adopt", "README.md").out


@pytest.mark.parametrize("text", [TWO_WAYS, TWO_WAYS.replace("Zed", "Acme")])
@pytest.mark.parametrize("way", ["columns", "rows"])
def test_the_direction_is_remembered(tmp_path, text, way):
    project = Workspace(tmp_path / "ours")
    project.write("README.md", text)
    project.run("adopt", "README.md", "--products", way)
    assert project.json("adopt")["products"] == way


def test_a_stale_reading_contradicts_nothing(followed, reread):
    reread(jobs="# Jobs\n\nJobs are started by hand.\n")
    assert followed.json("sync")["rewritten"] == []


def test_rows_and_columns_that_are_moved_restyled_or_added_by_hand_lose_no_reading(followed):
    followed.write(
        "README.md",
        "| | `ACME`[^1] | Zed | Ours |\n|-|-|-|-|\n| Timetable¹ | ✅ | ❌ | ✅ |\n| Storage | - | Redis | S3 |\n"
        "| Search | ✅ | ✅ | ✅ |\n| **receipts** | ❌ | ❌ | ✅ |\n",
    )
    changes = [line for rule, file, line in findings(followed) if (rule, file) == ("table-changed", "README.md")]
    assert sorted(set(changes)) == [1, 4, 5]
    done = followed.json("adopt")
    assert (done["rows"], done["peers"]) == (["timetable", "storage", "search", "receipts"], ["acme", "zed"])
    matrix = followed.json("check", status=0)
    assert [row["cells"]["acme"]["state"] for row in matrix["rows"][:2]] == ["standing", "standing"]
    assert "table-changed" not in [item["rule"] for item in matrix["findings"]]


@pytest.mark.parametrize(
    ("old", "new"), [("Timetable", "Timetable UI"), ("[Acme]", "[Acme Lite]"), ("[Acme]", "[Acme (Lite)]")]
)
def test_a_heading_in_other_words_loses_its_evidence(followed, old, new):
    followed.replace("README.md", old, new)
    assert followed.json("sync")["rewritten"] == []
    assert "means the same: parity remove" in followed.run("adopt").err
    assert followed.json("sync")["rewritten"] == []


def test_a_heading_that_is_shortened_to_its_id_loses_its_evidence_too(followed):
    followed.replace("README.md", "Timetable", "Offline timetable")
    followed.run("edit", "row", "timetable", "--title", "Offline timetable")
    followed.run("adopt")
    followed.replace("README.md", "Offline timetable", "Timetable")
    assert followed.json("sync")["rewritten"] == []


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
    repository.write("README.md", README.replace("| Receipts  | ✅", "| Receipts  | ❌"))
    repository.commit().run("init", "--folder", "docs/parity")
    repository.run("adopt", "README.md")
    repository.run("edit", "row", "receipts", "--command", "exit 0")
    assert ("table-contradicted", "../../README.md", 6) in findings(repository)
    repository.run("sync")
    assert "| Receipts  | ✅" in repository.text("README.md")


def test_a_word_that_gives_no_verdict_is_shown_as_it_stands(workspace):
    workspace.write("README.md", "# Ours\n\n| Feature | Ours | Acme |\n|-|-|-|\n| Sync | ✅ | Sometimes |\n")
    assert "unread (Sometimes)" in workspace.run("adopt", "README.md").out
    workspace.run("build")
    assert "Sometimes" in workspace.text("site/index.md")
