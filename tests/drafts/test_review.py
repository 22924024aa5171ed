"""The reviewer's queue, and trials."""

import pytest

from tests.support.terminal import Terminal
from tests.support.workspace import day

TRIAL = ("mark", "receipts", "acme", "ships", "--tried", "Ran it, and <b>saw</b> a signature.", "--by", "tester")


def test_news_comes_first_and_cells_of_an_unread_peer_are_one_line(alarmed):
    alarmed.run("add", "peer", "aardvark", "https://aardvark.example/llms.txt")
    alarmed.run("add", "row", "export", "--description", "Exports files.", "--command", "true")
    queue = [(item["row"], item["peer"]) for item in alarmed.json("review")["queue"]]
    assert queue[:2] == [("receipts", "acme"), ("export", "acme")]
    assert [item["row"] for item in alarmed.json("review", "--changed")["queue"]] == ["receipts"]
    lines = [line for line in alarmed.run("review").out.splitlines() if "aardvark" in line]
    assert lines == ["3 cells must wait, because aardvark has not been read; next: parity read aardvark"]


def test_a_first_verdict_does_not_bury_an_alarm(alarmed, endpoint):
    alarmed.run("add", "row", "export", "--description", "Exports files.", "--term", "export", "--command", "true")
    assert alarmed.json("draft", "--row", "export")["drafted"]
    assert [item["row"] for item in alarmed.json("review", "--changed")["queue"]] == ["receipts", "export"]


@pytest.mark.slow
def test_enter_makes_a_draft_the_reviewers_own(gained, endpoint):
    gained.run("draft")
    terminal = Terminal(gained, "review", "--by", "tester")
    assert "accept the draft" in terminal.until("[q] quit")
    terminal.press("\n")
    terminal.until("1 saved")
    cell = gained.cell("receipts", "acme")
    assert (cell["verdict"], cell["by"], cell["basis"]) == ("ships", "tester", "person")


@pytest.mark.slow
def test_an_enter_after_another_key_accepts_no_draft_unseen(unverified, endpoint):
    unverified.write("peers/acme.toml", unverified.text("peers/acme.toml").partition("[readings.")[0])
    unverified.run("draft")
    terminal = Terminal(unverified, "review")
    terminal.until("[q] quit")
    terminal.press("u\n")
    for _ in range(2):
        terminal.until("[q] quit")
    terminal.press("q")
    terminal.until("1 saved, 1 left")


@pytest.mark.slow
def test_a_model_that_accepts_a_draft_makes_no_star(unverified, endpoint):
    unverified.run("mark", "receipts", "acme", "unread")
    unverified.run("draft")
    terminal = Terminal(unverified, "review", "--changed", "--by", "model:other")
    terminal.until("[q] quit")
    terminal.press("\n")
    terminal.until("1 saved")
    assert not unverified.row("receipts")["star"]


def test_any_mark_answers_a_draft_even_one_that_changes_nothing(unverified, endpoint):
    unverified.run("mark", "receipts", "acme", "unread")
    unverified.run("draft")
    unverified.run("mark", "receipts", "acme", "unread")
    assert unverified.json("review", "--changed")["queue"] == []


@pytest.mark.slow
@pytest.mark.parametrize("keys", [["c"], ["n", "\n"]])
def test_the_same_answer_keeps_the_same_note(alarmed, keys):
    terminal = Terminal(alarmed, "review")
    for prompt, key in zip(("[q] quit", "Enter keeps the note"), keys, strict=False):
        terminal.until(prompt)
        terminal.press(key)
    terminal.until("1 saved")
    cell = alarmed.cell("receipts", "acme")
    assert (cell["state"], cell["note"]) == ("standing", "That receipt is for billing.")


def test_a_trial_is_a_persons_word_and_never_a_quote(starred, endpoint):
    starred.run(*TRIAL, "--link", "https://ours.example/trial")
    starred.run("build")
    cell = starred.cell("receipts", "acme", "--audit")
    assert (cell["state"], cell["basis"], cell["evidence"]) == ("standing", "trial", [])
    page = starred.text("site/rows/receipts.md")
    assert f"Tried on {day(0)} by tester" in page
    assert "https://ours.example/trial" in page
    assert "documentation says" not in page
    assert not any(line.startswith(">") for line in page.splitlines())
    assert starred.json("draft")["calls"] == 0


def test_a_trial_needs_no_docs_and_goes_stale_with_age_or_a_new_version(project):
    project.run("add", "peer", "acme", "https://acme.example/llms.txt", "--version", "1")
    project.run("add", "row", "receipts", "--description", "Signs each answer.")
    project.run(*TRIAL)
    assert project.cell("receipts", "acme", "--as-of", day(180))["state"] == "standing"
    assert project.cell("receipts", "acme", "--as-of", day(181))["cause"] == "stale-trial"
    project.run("edit", "peer", "acme", "--version", "2")
    project.run("review", "--confirm")
    assert "stale-trial" in project.rules()


def test_a_trial_that_was_edited_or_typed_is_unsourced(starred):
    starred.run(*TRIAL)
    starred.replace("peers/acme.toml", "Ran it", "Heard of it")
    assert "edited-reading" in starred.rules()
    head = starred.text("peers/acme.toml").partition("[readings.")[0]
    starred.write("peers/acme.toml", head + '[readings.receipts]\nverdict = "ships"\ntried = "Yes."\nby = "tester"\n')
    assert starred.cell("receipts", "acme")["state"] == "unsourced"


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["no", "--tried", "Looked.", "--note", "Not it."], 1),
        (["ships", "--tried", "Ran it.", "--by", "model:reader"], 1),
        (["part", "--tried", "Ran it."], 1),
        (["ships", "--tried", "Ran it.", "--quote", "A receipt"], 2),
        (["ships", "--tried", "Ran it.", "--link", "javascript:go()"], 2),
        (["ships", "--quote", "A receipt", "--link", "https://ours.example"], 2),
    ],
)
def test_what_a_trial_cannot_carry_is_refused(starred, arguments, status):
    before = starred.files()
    starred.run("mark", "receipts", "acme", *arguments, status=status)
    assert starred.files() == before
