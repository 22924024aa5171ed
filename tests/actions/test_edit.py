import json

import pytest

from parity.judge.duplicates import gist


def test_renames_keep_readings_and_history_and_are_no_loss(starred):
    starred.run("add", "topic", "billing", "--page", "*/files.md", "--row", "receipts")
    starred.run("build")
    starred.commit()
    for kind, old, new in (("row", "receipts", "proof"), ("row", "proof", "signing"), ("peer", "acme", "rival")):
        starred.run("rename", kind, old, new)
    assert starred.json("build", status=0)["changes"] == []
    matrix = starred.json("check", "--base", "HEAD", "--audit", status=0)
    assert [(row["id"], row["star"]) for row in matrix["rows"]] == [("timetable", False), ("signing", True)]
    assert (matrix["findings"], matrix["coverage"]["topics"][0]["row"]) == ([], "signing")
    events = json.loads(starred.text("snapshots/rival/history.json"))["events"]
    assert [event["row"] for event in events] == ["timetable", "signing"]
    assert not (starred.root / "snapshots/acme").exists()


def test_a_rename_onto_another_id_changes_nothing_and_a_removal_is_a_loss(starred):
    starred.run("build")
    before = starred.files()
    assert "exists already" in starred.run("rename", "row", "receipts", "Timetable", status=2).err
    assert starred.files() == before
    starred.run("remove", "row", "timetable")
    starred.run("rename", "row", "receipts", "timetable")
    assert {"lost-witness", "lost-reading"} <= set(starred.rules())
    starred.run("remove", "peer", "acme")
    assert "lost-peer" in starred.rules()


def test_an_edit_changes_only_what_it_names(starred):
    starred.run("edit", "row", "receipts", "--title", "Receipts", "--add-term", "signature", "--claim", "beta")
    starred.run("edit", "row", "receipts", "--note", "Since 2.0.")
    starred.run("edit", "peer", "acme", "--name", "Acme Co")
    row = starred.row("receipts")
    assert (row["title"], row["star"], row["cells"]["acme"]["terms"]) == ("Receipts", True, ["receipt", "signature"])
    assert row["claim"] == {"verdict": "ships", "qualifier": "beta", "value": "", "note": "Since 2.0."}
    assert "--reworded receipts" in starred.run("edit", "row", "receipts", "--description", "Signs mail.").err
    assert "must not be blank" in starred.run("edit", "row", "receipts", "--description", "", status=2).err


def test_a_row_that_repeats_another_is_a_warning(project):
    project.run("add", "row", "retries", "--description", "Supports automatic retries")
    assert "the same as retries" in project.run("add", "row", "again", "--description", "Automatic retry support").err
    assert project.rules() == ["duplicate-row"]


@pytest.mark.parametrize(
    ("one", "other"),
    [("HTTP/2", "HTTP/3"), ("CSV to JSON", "JSON to CSV"), ("C", "C++"), ("With a server", "Without a server")],
)
def test_rows_that_only_look_alike_are_not(one, other):
    assert gist(one) != gist(other)
