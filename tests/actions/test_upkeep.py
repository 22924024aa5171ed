"""Coverage gaps, topics and pruning."""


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
        ("users.md", "Docs", False, ["other"]),
        ("themes.md", "Looks", True, []),
        ("user.md", "Docs", False, ["acme"]),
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
    assert starred.json("gaps")["uncovered"] == []
    assert starred.rules() == ["unused-exclusion", "unused-topic"]
    for text in (starred.run("check").out, starred.text("site/coverage.md")):
        assert "1 with a row, 1 owed one, 1 left out" in text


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
