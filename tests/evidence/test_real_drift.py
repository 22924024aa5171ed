"""The events that are known to lie between the recordings' dates."""

import pytest


@pytest.fixture
def between(shared, project):
    """Marks rows at one date of a recording, reads the next, and gives the cells and the difference."""

    def run(peer, first, second, marks, source, new_source=None):
        project.write("parity.toml", "snapshot_max_days = 100000")
        project.run("add", "peer", "p", source)
        project.run("read", "p", "--from", shared / "sites" / peer / first, "--date", first, status=None)
        for row, mark in marks.items():
            project.run("add", "row", row, "--description", row, "--term", mark.pop("term", row))
        project.batch([{"row": row, "peer": "p", "verdict": "ships"} | mark for row, mark in marks.items()])
        project.replace("peers/p.toml", f'["{source}"]', f'["{new_source or source}"]')
        diff = project.json("read", "p", "--from", shared / "sites" / peer / second, "--date", second)["peers"]["p"][
            "diff"
        ]
        return {row["id"]: row["cells"]["p"] for row in project.json("check")["rows"]}, diff

    return run


def test_claude_code_removes_adds_moves_and_lifts(between):
    marks = {
        "removed": {"quote": "Ultraplan is in research preview"},
        "appeared": {"verdict": "no", "term": "cross-session messaging", "note": "Not this."},
        "moved": {"quote": "common language runtimes, build tools"},
        "lifted": {"verdict": "part", "quote": "File entries support only", "note": "No masking."},
    }
    cells, diff = between("claude-code", "2026-07-10", "2026-08-22", marks, "https://code.claude.com/docs/llms.txt")
    assert [cell["state"] for cell in cells.values()] == ["stale", "stale", "standing", "stale"]
    assert cells["moved"]["evidence"][0]["page"].endswith("/cloud-environments.md")
    assert "https://code.claude.com/docs/en/ultraplan.md" in diff["removed"]
    assert "https://code.claude.com/docs/en/cross-session-messaging.md" in diff["added"]
    assert {item["row"] for item in diff["readings"]} == set(marks)


def test_a_quote_that_survives_in_a_longer_sentence_goes_stale(between):
    marks = {"handoff": {"quote": "won't move with the thread"}}
    cells, diff = between("codex", "2026-05-29", "2026-07-09", marks, "https://developers.openai.com/codex/llms.txt")
    assert cells["handoff"]["state"] == "stale"
    assert ".worktreeinclude" in diff["readings"][0]["now"]


def test_a_page_renamed_across_hosts_keeps_its_quote(between):
    marks = {"rules": {"quote": "Use rules to control which commands"}}
    sources = "https://developers.openai.com/codex/llms.txt", "https://learn.chatgpt.com/docs/llms.txt"
    cells, diff = between("codex", "2026-07-09", "2026-08-21", marks, *sources)
    new = "https://learn.chatgpt.com/docs/agent-configuration/rules.md"
    assert (cells["rules"]["state"], cells["rules"]["evidence"][0]["page"]) == ("standing", new)
    assert {"from": "https://developers.openai.com/codex/rules.md", "to": new} in diff["moved"]


def test_a_page_that_left_the_index_takes_its_quote_with_it(between):
    marks = {"indexing": {"quote": "indexes your codebase so Agent"}}
    cells, diff = between("cursor", "2026-07-10", "2026-08-22", marks, "https://cursor.com/llms.txt")
    assert cells["indexing"]["state"] == "stale"
    assert "https://cursor.com/help/customization/indexing.md" in diff["removed"]
