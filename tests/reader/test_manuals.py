"""Real manuals and indexes, from the address that a user types."""

from collections import Counter

import pytest

from benchmarks.manuals import Manual, manuals


@pytest.mark.parametrize(
    ("name", "unread", "word"),
    [
        ("instaloader", {}, "resumable"),
        ("just", {}, "dotenv"),
        ("docsify", {}, "coverpage"),
        ("tendb", {"other-site": 3}, "branch"),
        ("nbdev", {}, "netlify"),
        ("griffe", {"not-recorded": 1}, "dataclasses"),
        ("lefthook", {}, "parallel"),
        ("tavily", {"not-recorded": 3, "other-site": 2}, "crawl"),
        ("rubocop", {}, "neovim"),
    ],
)
def test_a_manual_is_read_with_no_exclusion_typed(shared, reading, name, unread, word):
    manual: Manual = next(manual for manual in manuals() if manual.name == name)
    states = reading(manual.address, "", recording=manual.recording)
    assert Counter(page.reason for page in reading.last.pages if page.state in ("failed", "outside")) == unread
    assert Counter(states.values())["read"] + unread.get("not-recorded", 0) >= manual.pages
    assert any(word in file.read_text().lower() for file in reading.project.root.glob("snapshots/p/*/pages/**/*.*"))
