"""The commands on a real pseudo-terminal."""

import re
import shutil

import pytest

from tests.support.templates import prepared_once
from tests.support.terminal import Terminal


@prepared_once
def drifted(starred, docs):
    docs.pages["/docs/jobs.md"] = "# Jobs\n\nJobs run on a timetable, on paid plans."
    docs.pages["/docs/help.md"] += "\nKeep your receipt.\n"
    starred.run("read", "acme")


@pytest.mark.slow
def test_read_shows_progress(starred):
    terminal = Terminal(starred, "read", "acme")
    assert "4/4" in terminal.until("4 pages read")
    assert terminal.process.wait() == 0


@pytest.mark.slow
def test_review_starts_with_what_blocks_a_star_and_saves_each_answer_at_once(drifted):
    terminal = Terminal(drifted, "review")
    first = terminal.until("[q] quit")
    assert "blocks a star" in first
    assert "Keep your" in first
    terminal.press("\x1b[C")
    assert "why this hit" not in terminal.until("[q] quit")
    terminal.press("c")
    second = terminal.until("[q] quit")
    plain = re.sub(r"\x1b\[[\d;]*m", "", second)
    assert "was: Jobs run on a timetable that you choose." in plain
    assert "now: Jobs run on a timetable, on paid plans." in plain
    assert "was: Jobs run on a timetable" in second
    assert re.search(r"\x1b\[1;33m[^\x1b]*paid", second)
    terminal.process.kill()
    terminal.process.wait()
    assert [row["cells"]["acme"]["state"] for row in drifted.json("check")["rows"]] == ["stale", "standing"]


@pytest.mark.slow
def test_one_key_confirms_cites_or_changes_the_verdict(starred, reread):
    rows = {
        "confirmed": ("ships", [("[q] quit", "c")]),
        "cited": ("ships", [("[q] quit", "1")]),
        "partial": ("part", [("[q] quit", "p"), ("to quote", "1\n"), ("missing", "Paid.\n")]),
        "denied": ("no", [("[q] quit", "n"), ("capability", "Paid.\n")]),
    }
    for row in rows:
        starred.run("add", "row", row, "--description", "Runs jobs on a timetable.", "--term", "cron")
        starred.run("mark", row, "acme", "ships", "--quote", "Jobs run on a timetable")
    starred.run("remove", "row", "timetable")
    reread(jobs="# Jobs\n\nJobs run on a timetable, on paid plans.")
    terminal = Terminal(starred, "review", "acme")
    for prompt, keys in (step for _, steps in rows.values() for step in steps):
        terminal.until(prompt)
        terminal.press(keys)
    terminal.until("4 saved, 0 left")
    assert terminal.process.wait() == 0
    cells = {row["id"]: row["cells"]["acme"] for row in starred.json("check")["rows"]}
    for row, (verdict, _) in rows.items():
        assert (cells[row]["verdict"], cells[row]["state"]) == (verdict, "standing")


def test_without_a_terminal_review_prints_the_queue(drifted):
    assert [item["row"] for item in drifted.json("review")["queue"]] == ["receipts", "timetable"]
    out = drifted.run("review").out
    assert "Keep your **receipt**." in out
    assert "each payment" not in out


@pytest.mark.slow
def test_a_reviewer_can_see_context_open_the_page_search_cite_and_undo(drifted, docs, tmp_path):
    before, opened = drifted.files(), tmp_path / "opened"
    terminal = Terminal(drifted, "review", BROWSER=f"sh -c 'echo \"$0\" > {opened}' %s", NO_COLOR="1")
    terminal.until("[q] quit")
    terminal.press("v")
    assert "we answer within a day" in terminal.until("[q] quit")
    terminal.press("o")
    terminal.until("[q] quit")
    assert opened.read_text().startswith(f"{docs.url}/docs/help.md#:~:text=Keep")
    terminal.press("/")
    terminal.until("search for")
    terminal.press("home folder\n")
    assert "[1] Each user has a name" in terminal.until("[q] quit")
    terminal.press("1")
    assert "marked receipts at acme: ships" in terminal.until("[z] undo")
    terminal.until("[q] quit")
    terminal.press("z")
    assert "receipts at acme: stale" in terminal.until("[q] quit").partition("undone")[2]
    terminal.press(" ")
    assert "timetable at acme" in terminal.until("[q] quit")
    terminal.press("q")
    terminal.until("0 saved, 2 left")
    assert (terminal.process.wait(), drifted.files()) == (0, before)


@pytest.mark.slow
def test_routine_confirmations_take_one_key(starred, docs):
    starred.run("add", "row", "flight", "--description", "Flies airships.", "--term", "zeppelin")
    starred.run("mark", "flight", "acme", "no")
    docs.pages |= {
        f"/docs/{name}.md": f"# {name}\n\nPick a {name} for the window." for name in ("font", "colour", "size")
    }
    docs.list()
    starred.run("read", "acme")
    terminal = Terminal(starred, "review")
    assert "2 cells need only a routine confirmation" in terminal.until("[q] quit")
    terminal.press("c")
    terminal.until("2 saved, 0 left")
    assert (terminal.process.wait(), starred.rules()) == (0, [])


@pytest.mark.slow
def test_slow_steps_other_than_fetching_show_progress_too(starred):
    shutil.rmtree(starred.root / ".parity")
    steps = {"acme: parsing": (["search", "acme", "jobs"], "keep a log"), "the witnesses": (["check"], "check passed")}
    for step, (command, ending) in steps.items():
        terminal = Terminal(starred, *command)
        assert step in terminal.until(ending)
        assert terminal.process.wait() == 0


@pytest.mark.slow
def test_settle_walks_the_groups_and_saves_each_answer(starred, docs):
    docs.list(*(path for path in docs.pages if path.endswith(".md")), "/gone.md", "https://forum.example/latest")
    starred.run("read", "acme", status=1)
    terminal = Terminal(starred, "settle")
    for reason in ("It was removed.", "A forum."):
        terminal.until("[q] quit")
        terminal.press("x")
        terminal.until("reason to show on the site")
        terminal.press(f"{reason}\n")
    terminal.until("every snapshot is complete")
    assert terminal.process.wait() == 0
    assert "A forum." in starred.text("peers/acme.toml")
