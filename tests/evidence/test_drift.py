import shutil

import pytest

from tests.support.server import Answer
from tests.support.workspace import day

JOBS, HELP = "/docs/jobs.md", "/docs/help.md"
SENTENCE = "Jobs run on a timetable that you choose."


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("# Work\n\n- Jobs run on a [timetable](/x?sid=2)\n  that *you* choose.", "standing"),
        (f"<html><nav>Menu</nav><main><h1>Jobs</h1><p>New. {SENTENCE}</p></main></html>", "standing"),
        (f"\ufeff<Note>\r\n    {SENTENCE}\r\n</Note>", "standing"),
        ("No Jobs run on a timetable that you choose.", "stale"),
        ("Jobs run on a timetable that you choose, on paid plans.", "stale"),
        ("Jobs do not run on a timetable that you choose.", "stale"),
        (f"~~{SENTENCE}~~ Gone.", "stale"),
        (f"<html><p><s>{SENTENCE}</s> Gone.</p></html>", "stale"),
        (f"<!-- {SENTENCE} --> Gone.", "stale"),
        (Answer("", 404), "standing"),
    ],
)
def test_a_quote_stands_while_its_whole_sentence_does(starred, docs, reread, text, state):
    reread(jobs=text)
    assert starred.cell("timetable", "acme")["state"] == state


@pytest.mark.parametrize(
    ("tick", "cross"), [("✓", "✗"), ("![yes](t.png)", "![no](c.png)"), ('<i class="tick" />', '<i class="x" />')]
)
@pytest.mark.slow
def test_a_table_row_whose_tick_becomes_a_cross_goes_stale(starred, docs, reread, tick, cross):
    table = "| Feature | Plan | Free |\n|---|---|---|\n| Timed jobs | Pro | {} |\n"
    reread(jobs=table.format(tick))
    starred.run("mark", "timetable", "acme", "ships", "--quote", "Timed jobs\tPro")
    assert reread(jobs=table.format(cross))["readings"][0]["state"] == "stale"


@pytest.mark.parametrize(
    ("sign", "state"),
    [("✅", "standing"), ("✔️", "standing"), ("![yes](t.png)", "standing"), ("❌", "stale"), (":x:", "stale")],
)
@pytest.mark.slow
def test_a_tick_may_be_restyled(starred, docs, reread, sign, state):
    table = "| Feature | Free |\n|---|---|\n| Timed jobs | {} |\n"
    reread(jobs=table.format(":white_check_mark:"))
    starred.run("mark", "timetable", "acme", "ships", "--quote", "Timed jobs")
    changed = reread(jobs=table.format(sign))["changed"]
    assert (starred.cell("timetable", "acme")["state"], bool(changed)) == (state, state == "stale")


def test_a_restyled_quote_stands_without_the_text_that_it_was_cited_from(starred, docs, reread):
    table = "# Plans\n\n| Feature | Free | Pro |\n|---|---|---|\n| Timed jobs | {0} | {0} |\n"
    reread(jobs=table.format("✔"))
    starred.run("mark", "timetable", "acme", "ships", "--quote", "Timed jobs\t✔")
    for folder in starred.root.glob("snapshots/acme/*/pages"):
        shutil.rmtree(folder)
    reread(jobs=table.format("✅"))
    assert starred.cell("timetable", "acme")["state"] == "standing"


@pytest.mark.parametrize(
    ("around", "state"),
    [
        ("// {}", "stale"),
        ("/*\n{}\n*/", "stale"),
        ("  /* retired\n\n  {}\n  other(); */", "stale"),
        ("<!--\n{}\n-->", "stale"),
        ("/* Set-up. */\n{}\n/* Done. */", "standing"),
        ("/*\nSet-up.\n*/\n{}", "standing"),
        ("/*.log\n{}\n**/tmp", "standing"),
    ],
)
@pytest.mark.slow
def test_a_line_of_code_that_is_commented_out_goes_stale(starred, docs, reread, around, state):
    page, line = "# Jobs\n\nSet it up like this.\n\n```\n{}\n```\n", "jobs.every(day);"
    reread(jobs=page.format(line))
    starred.run("mark", "timetable", "acme", "ships", "--quote", line)
    reread(jobs=page.format(around.format(line)))
    assert starred.cell("timetable", "acme")["state"] == state


@pytest.mark.parametrize(("page", "state"), [("help", "standing"), ("changelog", "stale"), ("llms-full", "stale")])
def test_a_sentence_may_move_but_not_into_a_changelog_or_bundle(starred, docs, reread, page, state):
    reread(jobs="# Jobs\n\nSee elsewhere.", **{page: f"# Other\n\n{SENTENCE}"})
    cell = starred.cell("timetable", "acme")
    assert (cell["state"], cell["evidence"][0]["page"]) == (state, docs.url + (HELP if state == "standing" else JOBS))


def test_a_short_sentence_never_moves(starred, docs, reread):
    starred.run("mark", "timetable", "acme", "ships", "--quote", "They keep a log")
    reread(jobs=SENTENCE, help="They keep a log.")
    assert starred.cell("timetable", "acme")["state"] == "stale"


def test_an_old_copy_does_not_hide_that_the_cited_sentence_was_negated(starred, docs, reread):
    reread(help=SENTENCE)
    starred.run("mark", "timetable", "acme", "ships", "--quote", SENTENCE)
    reread(jobs="Jobs do not run on a timetable that you choose.")
    assert starred.cell("timetable", "acme")["state"] == "stale"


@pytest.mark.parametrize("footer", ["Last updated {day}.", "Imetengenezwa {day} 10:0{number}:00"])
@pytest.mark.slow
def test_link_parameters_and_build_times_are_no_change_but_a_deadline_is(project, serve, footer):
    site = serve()
    project.run("add", "peer", "p", f"{site.url}/llms.txt")

    def read(number, deadline):
        stamp = footer.format(day=day(-number), number=number)
        site.pages = {f"/{name}.md?sid={number}": f"See [{name}](/a.md?sid={number}).\n\n{stamp}" for name in "abc"}
        site.pages[f"/c.md?sid={number}"] += f"\n\nSupport ends {deadline} 00:00 UTC."
        site.list()
        project.run("read", "p")
        return project.json("diff", "p")

    read(2, "2031-06-01")
    assert [read(1, "2031-06-01")[key] for key in ("added", "removed", "changed", "moved")] == [[]] * 4
    edit = {
        "page": f"{site.url}/c.md?sid=0",
        "removed": ["Support ends 2031-06-01 00:00 UTC."],
        "added": ["Support ends 2030-06-01 00:00 UTC."],
    }
    assert read(0, "2030-06-01")["sentences"] == [edit]


def test_diff_names_pages_and_puts_the_touched_readings_first(starred, docs, reread):
    moved = docs.pages.pop("/docs/users.md")
    del docs.pages[HELP]
    diff = reread(people=moved, audit="# Audit\n\nEach answer has a signed receipt.", jobs="Jobs run by hand.")
    assert diff == {key: value for key, value in starred.json("diff", "acme").items() if key != "schema"}
    assert (diff["added"], diff["removed"], diff["changed"]) == tuple(
        [docs.url + path] for path in ("/docs/audit.md", HELP, JOBS)
    )
    assert diff["moved"] == [{"from": f"{docs.url}/docs/users.md", "to": f"{docs.url}/docs/people.md"}]
    assert [item["row"] for item in diff["readings"]] == ["timetable", "receipts"]
    text = starred.run("diff", "acme", day(0), f"{day(0)}.2").out
    assert text.index(f"was: {SENTENCE}") < text.index("signed receipt") < text.index("added: ")


@pytest.mark.parametrize("heading", ["", "## Examples\n\n"])
def test_a_copy_on_the_same_page_does_not_hide_that_the_cited_sentence_was_negated(starred, reread, heading):
    page = "# Jobs\n\n{}\n\n" + heading + SENTENCE
    reread(jobs=page.format(SENTENCE))
    starred.run("mark", "timetable", "acme", "ships", "--quote", SENTENCE)
    reread(jobs=page.format(SENTENCE) + " They keep a log.")
    assert starred.cell("timetable", "acme")["state"] == "standing"
    reread(jobs=page.format("Jobs no longer run on a timetable."))
    (item,) = starred.json("review")["queue"]
    assert (item["state"], item["cited"][0]["now"]) == ("stale", "Jobs no longer run on a timetable.")


def test_nor_does_an_old_version_of_the_docs_that_appears_at_the_same_time(starred, reread):
    reread(**{"jobs": "# Jobs\n\nJobs do not run on a timetable that you choose.", "v1/jobs": f"# Jobs\n\n{SENTENCE}"})
    assert starred.cell("timetable", "acme")["state"] == "stale"


def test_a_lost_quote_comes_with_the_closest_sentence_by_meaning_from_any_page(starred, reread):
    reworded = "You pick the schedule on which each job is started."
    reread(jobs="# Jobs\n\nSee elsewhere.", timers=f"# Timers\n\nTimers are cheap. {reworded}")
    (item,) = (item for item in starred.json("review")["queue"] if item["row"] == "timetable")
    assert (item["state"], item["leads"][0]["text"]) == ("stale", reworded)


def test_diff_by_row_keeps_to_what_bears_on_it(starred, docs, reread):
    gain = "Every answer is now signed with our key."
    reread(help=f"{docs.pages[HELP]}\n## Trust\n\n{gain}", users="# Users\n\nUsers pick a theme.", fonts="Pick a font.")
    diff = starred.json("diff", "acme", "--row", "receipts")
    assert (diff["added"], diff["changed"], diff["leads"][0]["text"]) == ([], [docs.url + HELP], gain)
    assert [item["row"] for item in diff["readings"]] == ["receipts"]
    assert "theme" not in starred.run("diff", "acme", "--row", "receipts").out


def test_a_copy_in_an_old_version_does_not_save_a_sentence_that_was_replaced(starred, reread):
    reread(**{"jobs": f"# Jobs\n\n{SENTENCE}", "v1/jobs": f"# Old jobs\n\n{SENTENCE}"})
    reread(jobs="# Jobs\n\nThis has been taken out.")
    assert starred.cell("timetable", "acme")["state"] == "stale"


def test_nor_does_a_summary_hide_a_negation_under_a_renamed_heading(starred, reread):
    page = "# Jobs\n\n## {}\n\n{}\n\n## Summary\n\n" + SENTENCE
    reread(jobs=page.format("When", SENTENCE))
    starred.run("mark", "timetable", "acme", "ships", "--quote", SENTENCE)
    reread(jobs=page.format("Timing", "Jobs no longer run on a timetable."))
    assert starred.cell("timetable", "acme")["state"] == "stale"
