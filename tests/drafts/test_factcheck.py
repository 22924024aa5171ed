import pytest

from tests.support.models import always_no
from tests.support.server import Answer

TABLE = """\
# Ours

| Feature | Ours | [Acme]({url}/llms.txt) | Bolt |
| --- | --- | --- | --- |
| Runs jobs on a timetable. | ✅ | ❌ | ✅ |
| Signs each answer. | ✅ | ❌ | ❌ |
| Flies a zeppelin | ✅ | ✅ | ❌ |
"""


@pytest.fixture
def folder(workspace, docs):
    workspace.write("README.md", TABLE.format(url=docs.url))
    return workspace


def cells(items):
    return [(item["peer"], item["line"]) for item in items]


def test_it_names_the_contradicted_cell_and_writes_nothing(folder, docs, endpoint):
    ran = folder.run("factcheck", "README.md", status=1)
    assert "README.md:5: wrong: Runs jobs on a timetable. at acme" in ran.out
    assert f"“Jobs run on a timetable”\n  {docs.url}/docs/jobs.md" in ran.out
    assert "--source bolt=ADDRESS" in ran.out
    assert [path.name for path in folder.root.iterdir()] == ["README.md"]


def test_a_yes_that_the_docs_do_not_show_is_unchecked(folder, endpoint):
    found = folder.json("factcheck", "README.md", status=1)
    assert (cells(found["wrong"]), found["agreed"]) == ([("acme", 5)], 1)
    assert [cell["reason"] for cell in found["unchecked"] if cell["peer"] == "acme"] == ["the docs do not show it"]


def test_without_a_model_it_gives_doubts_and_no_verdict(folder):
    found = folder.json("factcheck", "README.md", status=0)
    assert (found["wrong"], cells(found["doubts"])[0]) == ([], ("acme", 5))
    assert len(found["doubts"]) + len(found["unchecked"]) == 6


def test_a_peer_that_cannot_be_read_does_not_stop_the_others(folder, serve, endpoint):
    found = folder.json("factcheck", "README.md", "--source", f"Bolt={serve().url}/llms.txt", status=1)
    assert cells(found["wrong"]) == [("acme", 5)]
    assert sum(cell["peer"] == "bolt" for cell in found["unchecked"]) == 3


def test_a_model_that_failed_the_controls_supports_no_cell(folder, endpoint):
    endpoint.model = always_no
    found = folder.json("factcheck", "README.md", status=0)
    assert found["agreed"] == 0
    assert "failed the controls" in found["warnings"][-1]


def test_a_run_that_is_cut_short_still_prints_what_it_found(folder, endpoint):
    endpoint.by_capability["zeppelin"] = lambda asked: Answer("{}", 429, {"Retry-After": "0.01"})
    found = folder.json("factcheck", "README.md", status=1)
    assert (cells(found["wrong"]), "rate limit" in found["stopped"]) == ([("acme", 5)], True)


def test_keep_leaves_a_project_with_the_drafts(folder, endpoint):
    folder.run("factcheck", "README.md", "--keep", status=1)
    assert folder.json("review", "--changed")["queue"][0]["draft"]["verdict"] == "ships"
    assert cells(folder.json("factcheck", "README.md", "--keep", status=1)["wrong"]) == [("acme", 5)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["README.md", "--source", "acne=https://acme.example"], "did you mean 'acme'"),
        (["README.md", "--source", "https://acme.example"], "PEER=ADDRESS"),
        (["NOTES.md"], "error: NOTES.md"),
    ],
)
def test_bad_input_is_named(folder, arguments, message):
    assert message in folder.run("factcheck", *arguments, status=2).err


def test_it_takes_the_direction_as_adopt_does_and_says_how_it_read_the_table(folder):
    folder.write("README.md", "# Ours\n\n| From | Ours | Acme |\n|-|-|-|\n| Ours | ✓ | ✗ |\n| Zed | 🔸 | ✓ |\n")
    assert "--products" in folder.run("factcheck", "README.md", status=2).err
    ran = folder.run("factcheck", "README.md", "--products", "rows", status=2)
    assert "line 3, with the products as rows: Ours against zed" in ran.out and "'🔸' (1)" in ran.err


def test_a_word_that_parity_does_not_know_is_not_supported_as_a_yes(folder, endpoint):
    folder.replace("README.md", "timetable. | ✅ | ❌ | ✅", "timetable. | Cron | Absent | Cron")
    found = folder.json("factcheck", "README.md", status=0)
    assert ("acme", 5) in cells(found["unchecked"]) and found["agreed"] == 1


@pytest.mark.parametrize("sign", ["", "-", "—"])
def test_a_missing_tick_is_a_no_in_a_table_that_has_no_other(folder, endpoint, sign):
    folder.write("README.md", folder.text("README.md").replace("❌", sign))
    found = folder.json("factcheck", "README.md", status=1)
    assert cells(found["wrong"]) == [("acme", 5)]
    assert "was read as one" in found["notes"][-1]
    assert cells(folder.json("factcheck", "README.md", "--no-model")["doubts"])[0] == ("acme", 5)
    assert folder.json("factcheck", "README.md", f"--legend={sign or 'blank'}=unread", status=0)["wrong"] == []


def test_a_blank_beside_crosses_claims_nothing_but_its_quote_is_shown(folder, endpoint):
    folder.replace("README.md", "timetable. | ✅ | ❌", "timetable. | ✅ | ")
    found = folder.json("factcheck", "README.md", status=0)
    assert (cells(found["doubts"]), found["doubts"][0]["quote"]) == ([("acme", 5)], "Jobs run on a timetable")


def test_a_page_in_a_folder_is_named_by_a_path_that_opens(folder, endpoint):
    folder.write("bolt/air.md", "# Air\n\nBolt flies a zeppelin.\n")
    doubts = folder.json("factcheck", "README.md", "--source", "bolt=bolt", "--no-model")["doubts"]
    assert (folder.root / "bolt/air.md").as_posix() in [doubt["page"] for doubt in doubts]


def test_a_run_that_could_read_no_docs_does_not_pass(folder, docs):
    folder.replace("README.md", f"[Acme]({docs.url}/llms.txt)", "Acme")
    found = folder.json("factcheck", "README.md", status=2)
    assert (len(found["unchecked"]), found["stopped"]) == (
        6,
        "no cell was checked, because no peer's docs could be read",
    )


def test_a_run_that_got_no_usable_answer_does_not_pass(folder):
    found = folder.json("factcheck", "README.md", "--model-command", "echo Hello", status=2)
    assert "no answer that can be used" in found["stopped"]
