"""Coverage gaps, topics and pruning."""

import shlex


def test_uncovered_pages_come_under_their_sections_shared_and_new_ones_first(starred, docs, serve):
    other = serve({"/guide/user.md": "# Users\n\nUsers sign in."}).list()
    starred.run("add", "peer", "other", f"{other.url}/llms.txt")
    docs.pages["/docs/themes.md"] = "# Themes\n\nPick a colour."
    docs.pages["/llms.txt"] += "\n## Looks\n\n- [Themes](/docs/themes.md)\n"
    starred.run("read", "--all")
    found = starred.json("gaps")
    assert [
        (page["page"].rpartition("/")[2], page["section"], page["new"], page["shared"]) for page in found["uncovered"]
    ] == [
        ("themes.md", "Looks", True, []),
        ("users.md", "Docs", False, ["other"]),
        ("user.md", "Docs", False, ["acme"]),
        ("files.md", "Docs", False, []),
        ("help.md", "Docs", False, []),
    ]
    assert [(cell["row"], cell["peer"]) for cell in found["unread"]] == [("timetable", "other"), ("receipts", "other")]
    assert "acme: Looks" in starred.run("gaps").out


def test_topics_cover_pages_and_are_counted_and_flagged(starred):
    starred.run("add", "topic", "accounts", "--page", "*/users.md")
    starred.run("add", "topic", "support", "--page", "/docs/help*", "--left-out", "Not a capability.")
    assert "matches no page" in starred.run("add", "topic", "old", "*/gone.md", "--row", "timetable").err
    starred.run("exclude", "acme", "*/gone.md", "--reason", "Dead.")
    starred.run("build")
    assert [page["page"].rpartition("/")[2] for page in starred.json("gaps")["uncovered"]] == ["files.md"]
    assert starred.rules() == ["unused-exclusion", "unused-topic"]
    assert "1 with a row, 1 waiting for a row, 1 left out" in starred.run("check").out
    assert "1 with a row, 1 waiting for a row, 1 left out" in starred.text("site/coverage.md")


def test_prune_keeps_what_readings_and_the_newest_snapshots_rest_on(starred, docs):
    starred.run("mark", "receipts", "acme", "unread")
    for version in range(3):
        docs.pages["/docs/jobs.md"] = f"# Jobs\n\nVersion {version} of jobs."
        docs.pages["/docs/help.md"] = f"# Help\n\nVersion {version} of help."
        starred.run("read", "acme")
    starred.run("build")
    planned = starred.json("prune", "--dry-run")["removed"]
    assert starred.json("prune")["removed"] == planned
    kept = "".join(path.read_text() for path in starred.root.glob("snapshots/acme/*/pages/**/*.md"))
    assert [words in kept for words in ("timetable", "home folder", "Version 1", "Version 0", "Write to us")] == [
        True
    ] * 3 + [False] * 2
    assert starred.rules("--audit") == ["stale-quote"]
    assert len(starred.json("diff", "acme")["changed"]) == 2


def test_a_page_is_covered_when_a_row_is_about_it_and_not_when_it_has_a_term(starred, docs):
    docs.pages["/docs/timers.md"] = "# Scheduled jobs\n\nRun a job at set times, every day or every week."
    docs.pages["/docs/themes.md"] = "# Themes\n\nPick a colour, a font and icons for the editor window, and cron mails."
    docs.list()
    starred.run("read", "acme")
    listed = [page["page"].rpartition("/")[2] for page in starred.json("gaps")["uncovered"]]
    assert (listed[0], "timers.md" in listed) == ("themes.md", False)


def test_peers_pages_on_one_subject_are_listed_together_with_commands_that_cover_it(starred, docs, serve):
    docs.pages["/docs/themes.md"] = "# Themes\n\nPick a dark or light colour theme for the editor."
    other = serve({"/looks.md": "# Colour themes\n\nThe editor has light and dark themes."}).list()
    starred.run("add", "peer", "other", f"{other.url}/llms.txt")
    docs.list()
    starred.run("read", "--all")
    first, second, *_ = starred.json("gaps")["subjects"]
    assert (first["title"], first["new"], first["peers"]) == ("Themes", True, ["acme", "other"])
    starred.run(*shlex.split(first["add_row"])[1:])
    starred.run(*shlex.split(second["leave_out"])[1:])
    assert {first["title"], second["title"]}.isdisjoint(item["title"] for item in starred.json("gaps")["subjects"])


def test_prune_drops_the_known_sentences_of_a_review_that_was_replaced(starred, docs):
    docs.pages["/docs/help.md"] += "\nOr ring us.\n"
    starred.run("read", "acme")
    starred.run("mark", "receipts", "acme", "no", "--note", "Billing.")
    assert sum("/known/" in file for file in starred.json("prune")["removed"]) == 1
    assert starred.row("receipts", "--audit")["star"]


def test_a_quote_that_was_typed_without_a_page_keeps_only_its_own(project, docs):
    project.run("add", "row", "logs", "--description", "Keeps logs.")
    project.run("add", "peer", "acme", f"{docs.url}/llms.txt")
    typed = '\n[readings.logs]\nverdict = "ships"\nevidence = [{ quote = "They keep a log" }]\n'
    project.write("peers/acme.toml", project.text("peers/acme.toml") + typed)
    for number in range(2):
        docs.pages |= {
            path: f"{docs.pages[path]}\nEdition {number} of {path}.\n" for path in docs.pages if ".md" in path
        }
        project.run("read", "acme")
    removed = project.json("prune", "--keep", 1)["removed"]
    assert sorted(name.rpartition("/")[2] for name in removed) == ["files.md", "help.md", "users.md"]
    assert project.cell("logs", "acme", "--audit")["state"] == "standing"
