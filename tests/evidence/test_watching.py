"""What a `no` must answer, and what reopens a `no` or a `part`."""

import shutil
import subprocess
import sys

import pytest

from tests.support.workspace import day

GAIN = "Every answer now carries a digital signature, so you can see who signed it."
SHOPS = "# Shops\n\n" + "".join(f"Till {number} prints a paper receipt for groceries. " for number in range(6))


def state(project, row="receipts"):
    return project.cell(row, "acme")["state"]


def queued(project, row="receipts"):
    return next(item for item in project.json("review")["queue"] if item["row"] == row)


@pytest.fixture
def remark(starred, reread):
    """Reads some pages, and marks the `no` again on them."""

    def mark(*flags, **pages):
        reread(**pages)
        starred.run("mark", "receipts", "acme", "no", "--note", "None of these is it.", *flags)

    return mark


def test_a_gain_in_none_of_the_rows_terms_reopens_it_with_only_the_new_text_as_leads(starred, docs, reread):
    diff = reread(help=f"{docs.pages['/docs/help.md']}\n{GAIN}\n")
    item = queued(starred)
    assert (item["hits"], [lead["text"] for lead in item["leads"]]) == ([], [GAIN])
    assert GAIN in diff["readings"][0]["now"]
    assert starred.json("build")["summary"]["stars"] == 0
    assert GAIN in starred.text("site/rows/receipts.md")


def test_new_text_on_another_subject_reopens_nothing(starred, docs, reread):
    reread(users=docs.pages["/docs/users.md"] + "\nUsers can now pick a dark theme and a larger font.\n")
    assert starred.row("receipts")["star"]


def test_a_bare_no_beside_close_leads_is_saved_but_earns_no_star_until_it_has_a_note(starred, reread):
    reread(files=f"# Trust\n\n{GAIN}")
    ran = starred.run("mark", "receipts", "acme", "no")
    assert "digital signature" in ran.out.replace("**", "")
    assert "no star until a note" in ran.err
    assert (state(starred), starred.row("receipts")["star"], starred.rules()) == (
        "standing",
        False,
        ["unanswered-leads"],
    )
    assert queued(starred)["leads"][0]["text"] == GAIN
    starred.run("mark", "receipts", "acme", "no", "--note", "Those are the support desk's replies.")
    assert starred.row("receipts")["star"]


def test_a_bare_no_with_nothing_close_earns_its_star(starred):
    starred.run("add", "row", "r", "--description", "Flies airships.", "--term", "zeppelin", "--command", "true")
    assert starred.run("mark", "r", "acme", "no").err == ""
    assert starred.row("r")["star"]


def test_a_dry_run_shows_what_must_be_answered_and_saves_nothing(starred):
    before = starred.files()
    noted = starred.json("mark", "receipts", "acme", "no", "--note", "Other.", "--dry-run", status=0)
    assert (noted["saved"], len(noted["marks"][0]["hits"])) == (False, 1)
    assert "standing quote" in starred.run("mark", "timetable", "acme", "no", "--dry-run", status=1).err
    assert starred.files() == before


@pytest.mark.parametrize("setting", ["", "parity.toml", "witnesses/capabilities.toml"])
@pytest.mark.slow
def test_further_hits_on_an_ambiguous_term_are_counted_and_reopen_only_under_every_hit(
    starred, remark, reread, setting
):
    remark(users=SHOPS)
    if setting:
        starred.write(setting, starred.text(setting) + "every_hit = true\n")
    diff = reread(
        users=SHOPS + "\n\n## Bakery\n\nThe bakery on the corner keeps its bread receipts in a tin by the oven."
    )
    assert state(starred) == ("stale" if setting else "standing")
    if not setting:
        assert "1 new" in diff["readings"][0]["what"]
        starred.run("build")
        assert "1 more since then" in starred.text("site/rows/receipts.md")


def test_a_hit_on_an_ambiguous_term_that_is_close_in_meaning_reopens(starred, remark, reread):
    remark(users=SHOPS)
    reread(users=SHOPS + "\n\n## Trust\n\nEach answer comes with a signed receipt.")
    assert [hit["text"] for hit in queued(starred)["hits"]] == ["Each answer comes with a signed receipt."]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("## Planned\n\n- Receipts\n\n## Features\n\n- Tea", "## Planned\n\n## Features\n\n- Tea\n- Receipts", "stale"),
        ("# T\n\n## Later\n\n- Receipts\n\n## Now\n\n- Tea", "# T\n\n## Now\n\n- Tea\n- Receipts", "stale"),
        ("# Roadmap\n\n- Receipts", "# Highlights\n\n- Receipts", "stale"),
        ("# T\n\n- Receipts\n- Tea", "# Receipts\n\n- Tea", "stale"),
        ("# FAQ\n\n## Are there receipts?\n\nNot yet.", "# FAQ\n\n## Are there receipts?\n\nYes.", "stale"),
        ("# T\n\nTea is hot. Keep the receipt.", "# T\n\nTea is warm. Keep the receipt.", "standing"),
        ("# Shop\n\nKeep the receipt.", "# Store\n\nKeep the receipt.", "standing"),
    ],
)
@pytest.mark.slow
def test_a_hit_is_new_again_when_its_meaning_changes_with_its_place(starred, remark, reread, before, after, expected):
    remark(users=before)
    reread(users=after)
    assert state(starred) == expected
    assert expected == "standing" or "receipts" in queued(starred)["hits"][0]["text"].lower()


def test_the_hit_of_a_term_that_was_taken_off_the_row_is_still_listed(starred, docs, reread):
    reread(users=docs.pages["/docs/users.md"] + "\nKeep your receipt.\n")
    starred.replace("witnesses/capabilities.toml", '["receipt"]', '["zeppelin"]')
    assert [hit["text"] for hit in queued(starred)["hits"]] == ["Keep your receipt."]


def test_a_part_is_reopened_by_what_it_lacks_and_not_by_other_news(starred, reread):
    page = "# Reports\n\nReports can be saved as CSV.\n"
    starred.run("add", "row", "export", "--description", "Writes reports in open formats.", "--term", "zzyzx")
    reread(users=page)
    starred.run("mark", "export", "acme", "part", "--quote", "saved as CSV", "--note", "No JSON export.")
    reread(help="# Help\n\nOur office has moved to the third floor.")
    assert state(starred, "export") == "standing"
    reread(users=page + "\nJSON output is here too.\n")
    assert (state(starred, "export"), queued(starred, "export")["leads"][0]["text"]) == (
        "stale",
        "JSON output is here too.",
    )


def test_a_no_may_cite_a_denial_which_is_watched_and_is_no_substitute_for_the_search(starred, remark, reread):
    remark("--quote", "We do not sign anything", users="# Users\n\nWe do not sign anything.")
    assert starred.row("receipts")["star"]
    assert "answers 1 hit" in starred.run("mark", "receipts", "acme", "no", "--quote", "We do not", status=1).err
    reread(users="# Users\n\nEach user has a name.")
    assert starred.rules() == ["stale-quote"]


GERMAN = {
    "jobs": "# Aufträge\n\nAufträge laufen nach einem Zeitplan, den Sie wählen.",
    "files": "# Dateien\n\nDateien werden einzeln kopiert. Für jede Zahlung gibt es eine Quittung.",
    "users": "# Benutzer\n\nJeder Benutzer hat einen Namen und ein Verzeichnis.",
    "help": "# Hilfe\n\nSchreiben Sie uns, wir antworten innerhalb eines Tages.",
}


@pytest.mark.slow
def test_docs_in_another_language_reopen_a_no_and_are_then_watched_by_every_hit(starred, remark, reread):
    reread(**GERMAN)
    assert ("another language" in queued(starred)["reason"], queued(starred)["prompt"]) == (True, False)
    starred.replace("witnesses/capabilities.toml", '["receipt"]', '["Quittung"]')
    reread(users="".join(f"Kasse {number} druckt eine Quittung. " for number in range(6)))
    assert "not in English" in starred.run("mark", "receipts", "acme", "no", "--note", "Kassen.").err
    reread(help=GERMAN["help"] + " Der Bäcker behält die Quittung.")
    assert state(starred) == "stale"


def test_changelog_fragments_are_no_turnover(starred, reread):
    reread(**{f"changelog.d/{number}": f"Fixed typo {number} on the start page." for number in range(9)})
    assert state(starred) == "standing"


def test_only_cells_with_no_lead_are_confirmed_together(starred, docs, reread):
    starred.run("add", "row", "flight", "--description", "Flies airships.", "--term", "zeppelin")
    starred.run("mark", "flight", "acme", "no", "--note", "Nothing flies.")
    reread(trust=f"# Trust\n\n{GAIN}", fonts="# Fonts\n\nPick a font.", sizes="# Sizes\n\nPick a size.")
    assert (queued(starred, "flight")["prompt"], queued(starred, "flight")["leads"]) == (True, [])
    assert [mark["row"] for mark in starred.json("review", "--confirm", status=0)["marks"]] == ["flight"]
    assert (state(starred), state(starred, "flight")) == ("stale", "standing")
    assert starred.cell("flight", "acme")["note"] == "Nothing flies."
    assert starred.cell("flight", "acme", "--as-of", day(89))["state"] == "standing"


@pytest.mark.slow
def test_a_clone_without_the_old_text_reopens_by_meaning_too_and_commits_none_of_the_words(starred, docs, tmp_path):
    starred.prepend("parity.toml", "commit_text = false")
    starred.run("build")
    weekly = starred.commit().clone(tmp_path / "weekly")
    docs.pages["/docs/help.md"] += "\nWe are closed on Sundays.\n"
    weekly.run("read", "acme")
    assert state(weekly) == "standing"
    docs.pages["/docs/users.md"] += f"\n{GAIN}\n"
    weekly.run("read", "acme")
    weekly.run("build")
    assert "digital signature" not in weekly.commit().git("grep", "-h", "")
    assert weekly.clone(tmp_path / "ci").rules("--audit") == ["stale-no"]


@pytest.mark.parametrize("flags", [[], ["--audit"]])
@pytest.mark.slow
def test_check_loads_no_model_even_after_a_term_is_added(starred, docs, reread, flags):
    reread(users=docs.pages["/docs/users.md"] + "\nPick a dark theme.\n")
    starred.replace("witnesses/capabilities.toml", '["receipt"]', '["receipt", "zeppelin"]')
    command = [sys.executable, "-X", "importtime", "-m", "parity", "check", *flags]
    done = subprocess.run(command, cwd=starred.root, capture_output=True, text=True)
    assert "receipts ★" in done.stdout
    assert not {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()} & {"numpy", "tokenizers"}


def test_what_only_the_model_can_say_is_never_guessed_by_check(starred, docs, reread):
    reread(users=docs.pages["/docs/users.md"] + f"\n{GAIN}\n")
    starred.replace("snapshots/acme/results.json", '"leads":1', '"leads":0')
    assert starred.rules() == ["stale-unverified"]
    starred.run("build")
    assert starred.rules() == ["stale-no"]


def test_known_sentences_that_were_edited_are_not_believed(starred, docs, reread):
    next(starred.root.glob("snapshots/acme/known/*")).write_text("AAAA\n")
    shutil.rmtree(next(starred.root.glob("snapshots/acme/*/pages")))
    reread(users=docs.pages["/docs/users.md"] + "\nPick a dark theme.\n")
    assert state(starred) == "stale"


def test_excluding_a_page_with_a_hit_is_pointed_out_then_and_at_each_mark(starred):
    assert "hides a hit on receipts" in starred.run("exclude", "acme", "*/files.md", "--reason", "Billing.").err
    assert "an exclusion hides hits" in starred.run("mark", "receipts", "acme", "no", "--note", "None.").err


def test_close_text_on_a_page_whose_exclusion_is_lifted_is_new(starred, reread):
    reread(users=f"# Trust\n\n{GAIN}")
    starred.run("exclude", "acme", "*/users.md", "--reason", "Not docs.")
    starred.run("mark", "receipts", "acme", "no", "--note", "Billing.")
    starred.replace("peers/acme.toml", "*/users.md", "*/other.md")
    assert starred.json("build")["summary"]["stars"] == 0


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ("Not supported yet:\n\n- Receipts\n\nSupported:\n\n- Fonts", "Supported:\n\n- Receipts\n- Fonts"),
        ("Are there receipts? Thanks for asking. Not yet.", "Are there receipts? Thanks for asking. Yes."),
    ],
)
@pytest.mark.slow
def test_a_seen_hit_is_new_again_under_another_lead_in_or_with_another_answer(starred, remark, reread, was, now):
    remark(faq=f"# Status\n\n{was}")
    reread(faq=f"# Status\n\n{now}")
    assert state(starred) == "stale"


def test_an_unrelated_edit_does_not_dismiss_the_hit_of_a_term_that_was_added(starred, remark, reread):
    remark(shops=SHOPS + "Groceries are weighed.")
    starred.replace("witnesses/capabilities.toml", '"receipt"', '"receipt", "groceries"')
    assert state(starred) == "stale"
    reread(garden="# Garden\n\nTomatoes grow well.")
    assert state(starred) == "stale"
