"""Drafts in a team's repository."""

import pytest

from tests.support.models import capable

FILE = "snapshots/acme/drafts.jsonl"


@pytest.fixture
def drafted(gained, endpoint):
    gained.run("draft")
    return gained


def has_draft(project):
    return any(item["draft"] for item in project.json("review")["queue"])


def test_a_clone_has_the_drafts_and_pays_for_no_answer_again(drafted, tmp_path):
    clone = drafted.commit().clone(tmp_path / "clone")
    done = clone.json("draft", status=0)
    assert (done["calls"], len(done["drafted"])) == (0, 1)
    clone.run("review", "--accept-drafts")
    assert clone.cell("receipts", "acme")["verdict"] == "ships"


def test_build_takes_the_conflict_markers_out_of_the_drafts(drafted):
    ours = drafted.text(FILE)
    theirs = ours.replace('"receipts"', '"timetable"')
    drafted.write(FILE, f"<<<<<<< HEAD\n{ours}=======\n{theirs}>>>>>>> other\n")
    assert FILE in drafted.json("build")["settled"]
    assert drafted.text(FILE) == ours + theirs and has_draft(drafted)


def test_a_draft_is_void_once_its_page_changes_but_not_another_page(drafted, reread):
    reread(users="# Users\n\nUsers have names.\n")
    assert has_draft(drafted)
    reread(help="# Help\n\nNo answer carries a digital signature, or a receipt.\n")
    assert not has_draft(drafted)
    assert drafted.json("review", "--accept-drafts")["marks"] == []


def test_a_draft_is_void_once_its_row_changes_but_follows_a_new_id(drafted):
    drafted.run("rename", "row", "receipts", "signed")
    drafted.run("rename", "peer", "acme", "apex")
    assert has_draft(drafted)
    drafted.run("edit", "row", "signed", "--description", "Signs each question.")
    assert not has_draft(drafted)


def test_without_commit_text_only_the_quote_is_stored(gained, docs, endpoint):
    gained.run("edit", "peer", "acme", "--no-commit-text")
    copied = {"note": "It says: “each answer carries a digital signature, as its receipt”. So yes."}
    endpoint.by_capability["Signs each answer."] = lambda asked: capable(asked) | copied | {"search": asked.passages}
    assert gained.json("draft")["drafted"][0]["note"] == "It says: … So yes."
    assert "carries a digital signature" in gained.text(FILE)
    assert "as its receipt" not in gained.text(FILE)


def test_without_commit_text_a_clearing_holds_no_text(alarmed, endpoint):
    alarmed.run("draft")
    alarmed.run("edit", "peer", "acme", "--no-commit-text")
    alarmed.run("build")
    assert alarmed.row("receipts")["star"]
    holders = [path for path, data in alarmed.files().items() if b"for a refund" in data]
    assert all("pages" in path.parts for path in holders)


def test_a_file_with_a_bom_crlf_and_conflict_markers_is_read(drafted):
    line = drafted.text(FILE).strip()
    drafted.write(FILE, f"\ufeff<<<<<<< ours\r\n{line}\r\n=======\r\n{line}\r\n>>>>>>> theirs\r\n")
    assert has_draft(drafted)


def test_a_damaged_line_is_named(drafted):
    drafted.write(FILE, drafted.text(FILE) + "{oops\n")
    assert f"{FILE}:2: " in drafted.run("review", status=2).err
    drafted.run("check")


def test_a_mark_made_while_the_model_reads_is_kept(alarmed, endpoint):
    def slow_reader(asked):
        alarmed.replace("peers/acme.toml", "is for billing", "is for invoices")
        return {"verdict": "no", "note": "A refund."}

    endpoint.by_capability["Signs each answer."] = slow_reader
    assert "changed during the run" in alarmed.json("draft")["dropped"][0]["reason"]
    assert alarmed.cell("receipts", "acme")["note"] == "That receipt is for invoices."
