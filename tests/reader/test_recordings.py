"""Real sites, replayed over HTTP, cloned, or read from their recordings."""

import shutil
from collections import Counter

import pytest

from parity.documents.boilerplate import content_of
from tests.support.workspace import REPOSITORY, Workspace


@pytest.fixture
def replay(shared, serve, reading):
    def read(recording, host, path):
        return reading(serve().replay(shared / "sites" / recording, host), path)

    return read


@pytest.mark.parametrize(
    ("recording", "host", "path", "pages"),
    [
        ("claude-code/2026-08-22", "code.claude.com", "/docs/llms.txt", 189),
        ("codex/2026-07-09", "developers.openai.com", "/codex/llms.txt", 96),
        ("html-mkdocs-mini-swe-agent/2026-07-23", "mini-swe-agent.com", "/latest/", 50),
        ("html-sphinx-ansys-actions/2026-08-22", "actions.docs.ansys.com", "/sitemap.xml", 19),
    ],
)
def test_a_whole_recording_is_complete(replay, reading, recording, host, path, pages):
    states = Counter(replay(recording, host, path).values())
    assert states.pop("read") == pages
    assert states.keys() <= {"assets", "source-listings", "other-spellings"}
    assert reading.last.complete


def test_html_loses_its_navigation_and_keeps_its_hidden_tabs(replay, reading):
    states = replay("html-docusaurus-ts-jest/2026-07-22", "kulshekhar.github.io", "/ts-jest/sitemap.xml")
    assert Counter(states.values()) == {"read": 28, "other-versions": 122, "app-shell": 1}
    # The blog's page has a frame and nothing in it.
    assert states["/ts-jest/blog"] == "app-shell"
    text = content_of(reading.text("/ts-jest/docs/getting-started/installation"))
    assert "pnpm add" in text
    assert not any(
        chrome in text for chrome in ("Skip to main content", "On this page", "Copyright", "Troubleshooting")
    )


def test_docs_in_git_are_read_from_a_real_repository(shared, project, tmp_path):
    shutil.copytree(shared / "sites/hermes/2026-07-20/repo", tmp_path / "repo", copy_function=shutil.copyfile)
    (tmp_path / "repo").chmod(0o755)
    project.run(
        "add", "peer", "p", Workspace(tmp_path / "repo").commit().clone(tmp_path / "p.git", "--bare").root.as_uri()
    )
    assert len(project.json("read", "p", status=0)["peers"]["p"]["pages"]) == 198


@pytest.fixture
def own_peer(shared, project):
    """Reads one of this repository's own peers from its recording, and gives the pages."""

    def read(peer, date):
        shutil.copy(REPOSITORY / f"peers/{peer}.toml", project.root / "peers")
        done = project.json("read", peer, "--from", shared / "sites" / peer / date, "--date", date)["peers"][peer]
        assert done["snapshot"] == date
        return done["pages"]

    return read


def test_cursor_has_one_malformed_link_which_is_excluded(own_peer):
    pages = own_peer("cursor", "2026-08-22")
    assert Counter(page["state"] for page in pages) == {"read": 215, "excluded": 29}
    assert Counter(page["rule"] for page in pages if page["rule"]) == {"blog": 15, "legal": 1, "assets": 12}
    (by_hand,) = [page["url"] for page in pages if page["state"] == "excluded" and not page["rule"]]
    assert by_hand == "https://cursor.comhttps://cursor.com/changelog.md"


def test_an_incomplete_recording_names_its_missing_pages_and_refuses_a_no(own_peer, project):
    pages = own_peer("codex", "2026-08-21")
    assert Counter(page["state"] for page in pages) == {"read": 136, "excluded": 2, "failed": 10, "outside": 1}
    missing = {page["url"].rpartition("/")[2] for page in pages if page["state"] != "read"}
    assert {"docs.md", "videos.md", "llms-full.txt", "codex-for-oss"} < missing
    project.run("add", "row", "r", "--description", "Proves theorems.", "--term", "zzyzx")
    assert "/videos.md" in project.run("mark", "r", "codex", "no", status=1).err


def test_a_git_source_is_read_from_its_recording(own_peer):
    assert [page["state"] for page in own_peer("omp", "2026-07-05")] == ["read"] * 123
