import json
import shutil

import pytest

from tests.support.workspace import day

PEER = "peers/acme.toml"


def only_error(project, rule, *flags):
    (finding,) = [item for item in project.json("check", *flags, status=1)["findings"] if item["rule"] == rule]
    return finding


def test_matrix_json_is_checks_object_without_the_findings_and_check_writes_nothing(built):
    before = built.files()
    assert built.json("check", "--strict", "--audit", status=0) == json.loads(built.text("site/matrix.json")) | {
        "findings": []
    }
    assert built.files() == before


def test_time_alone_warns_but_does_not_fail(built):
    assert "stale-age" in built.run("check", "--as-of", day(400)).out
    built.run("check", "--as-of", day(400), "--strict", status=1)


@pytest.mark.parametrize(
    ("file", "old", "new", "rule"),
    [
        ("site/index.md", "timetable.md", "other.md", "site-outdated"),
        ("site/rows/timetable.md", "you choose", "we choose", "site-outdated"),
        ("site/matrix.json", '"stars": 1', '"stars": 2', "site-outdated"),
        (PEER, 'quote = "Jobs run on a timetable"', 'quote = "Jobs never run"', "quote-not-found"),
        (PEER, 'quote = "Jobs run on a timetable"', 'quote = "They keep a log"', "edited-reading"),
        (PEER, "that you choose", "that we choose", "edited-reading"),
        (PEER, 'verdict = "ships"', 'verdict = "no" # now', "edited-reading"),
        ("snapshots/acme/*/pages/*/docs/jobs.md", "keep a log", "keep no log", "edited-text"),
        (
            "snapshots/acme/*/manifest.json",
            '/users.md","state":"read"',
            '/users.md","state":"excluded"',
            "edited-manifest",
        ),
    ],
)
@pytest.mark.slow
def test_a_hand_edit_is_caught_at_its_file_and_line(built, file, old, new, rule):
    name = next(built.root.glob(file)).relative_to(built.root).as_posix()
    built.replace(name, old, new)
    finding = only_error(built, rule)
    assert (finding["file"], new in built.line(finding)) == (name, True)
    assert not built.row("timetable")["star"]
    built.run("build", "--accept", "Trust me.", status=0 if rule == "site-outdated" else 1)


def test_polishing_a_note_is_no_forgery(built):
    built.replace(PEER, "for billing", "for payments")
    built.run("build")
    assert built.row("receipts")["star"]


def test_an_edited_result_is_not_believed(built, docs):
    docs.pages["/docs/help.md"] += "\nEvery answer now has a signed receipt.\n"
    built.run("read", "acme")
    built.replace("snapshots/acme/results.json", '"new-hits"', '"holds"')
    assert not built.row("receipts")["star"]


def test_results_are_worked_out_again_when_they_are_lost(built):
    built.write("snapshots/acme/results.json", "<<<<<<< a merge conflict")
    assert built.rules() == []


def test_deleting_committed_text_is_an_error(built):
    next(built.root.glob("snapshots/acme/*/pages/*/docs/help.md")).unlink()
    assert built.rules() == ["missing-text"]


def test_a_site_from_another_version_is_compared_by_its_claims(built):
    built.write("site/matrix.json", json.dumps(json.loads(built.text("site/matrix.json")) | {"version": "0.9"}))
    built.write("site/index.md", "Laid out otherwise.")
    assert built.rules() == []
    built.replace("site/matrix.json", '"star": false', '"star": true')
    assert built.rules() == ["site-outdated"]


def test_github_gets_escaped_annotations_and_a_summary(built, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    built.run("edit", "row", "receipts", "--command", "echo '100% <b>|bad'; false")
    lines = built.run("check", "--format", "github", status=1).out.splitlines()
    (line,) = [line for line in lines if "witness-failing" in line]
    assert line.startswith("::error file=witnesses/capabilities.toml,line=")
    assert "%0A" in line
    assert "100%25 <b>|bad" in line
    assert any(line.startswith("::notice title=parity::star lost: receipts") for line in lines)
    assert "100% &lt;b&gt;\\|bad" in (tmp_path / "summary.md").read_text()


@pytest.mark.slow
def test_a_clone_with_converted_line_ends_and_hostile_ignore_rules_passes(starred, tmp_path):
    starred.write(".gitignore", "docs/\n*.txt\n__pycache__\n")
    starred.run("build")
    clone = starred.commit().clone(tmp_path / "clone", "--config", "core.autocrlf=true")
    assert "\r\n" in clone.text("site/index.md")
    assert clone.rules("--audit") == []


@pytest.mark.slow
def test_the_whole_cycle_without_committed_text(starred, docs, tmp_path):
    starred.prepend("parity.toml", "commit_text = false")
    starred.run("build")
    starred.commit()
    committed = starred.git("grep", "-h", "")
    assert "Jobs run on a timetable" in committed
    assert not any(words in committed for words in ("that you choose", "each payment", "home folder"))

    weekly = starred.clone(tmp_path / "weekly")
    assert "no text to audit" in weekly.run("check", "--strict", "--audit").err
    assert weekly.json("build")["written"] == []
    docs.pages["/docs/help.md"] += "\nEvery answer now has a signed receipt.\n"
    weekly.run("read", "--all")
    assert weekly.json("build")["changes"][0]["star"] == "lost"
    assert "signed receipt" not in weekly.commit().git("grep", "-h", "")

    reviewer = weekly.clone(tmp_path / "reviewer")
    assert reviewer.rules() == ["stale-no"]
    assert "parity read acme" in reviewer.run("mark", "receipts", "acme", "no", status=2).err
    reviewer.run("read", "acme")
    assert [hit["text"] for hit in reviewer.json("review")["queue"][0]["hits"]] == [
        "Every answer now has a signed receipt."
    ]
    reviewer.run("mark", "receipts", "acme", "ships", "--quote", "signed receipt")
    reviewer.run("build")
    starred.git("pull", reviewer.commit().root)
    assert starred.rules("--audit") == []


def test_without_text_or_result_a_cell_is_stale(starred):
    starred.prepend("parity.toml", "commit_text = false")
    shutil.rmtree(next(starred.root.glob("snapshots/acme/*/pages")))
    assert starred.rules() == ["stale-unverified"] * 2


@pytest.mark.slow
def test_a_clone_without_text_builds_only_what_a_machine_with_text_would_pass(starred, tmp_path):
    starred.prepend("parity.toml", "commit_text = false")
    starred.run("build")
    clone = starred.commit().clone(tmp_path / "clone")
    clone.replace("witnesses/capabilities.toml", '["receipt"]', '["receipt", "more"]')
    assert "parity read acme" in clone.run("build", status=2).err
    clone.run("exclude", "acme", "*/nothing.md", "--reason", "Dead.")
    clone.git("restore", "peers", "witnesses")
    clone.run("add", "row", "users", "--description", "Has users.", "--term", "user")
    assert clone.json("build")["summary"]["stars"] == 1
    starred.git("pull", clone.commit().root)
    assert starred.rules("--audit") == []


def test_text_that_git_still_tracks_is_pointed_out(built):
    built.prepend("parity.toml", "commit_text = false")
    assert "git rm -r --cached" in built.run("build").err


def test_the_summary_counts_a_row_once_and_says_why_its_star_is_withheld(project):
    project.write("table.csv", "feature,ours,anvil,cairn\nKites,yes,no,no\nBoats,yes,no,no\nCarts,yes,no,?\n")
    project.run("import", "table.csv")
    for row in ("kites", "carts"):
        project.run("edit", "row", row, "--command", "true")
    shown = project.run("check", status=None).out
    assert "0 stars, 2 withheld, 1 claimed without evidence;" in shown
    assert "kites: for anvil, cairn, the `no` has no evidence" in shown
    assert "; for cairn, no verdict is recorded yet\n" in shown
