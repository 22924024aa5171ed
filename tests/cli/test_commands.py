import shutil
import subprocess
import sys

import pytest
import yaml

from tests.support.workspace import REPOSITORY, Workspace, day


def test_the_demo_has_a_star_a_withheld_star_a_gap_and_a_stale_reading_and_can_be_played_with(tmp_path):
    summary = Workspace(tmp_path).json("demo", status=0)["summary"]
    assert [summary[key] for key in ("stars", "stars_withheld", "gaps", "stale")] == [1, 1, 1, 1]
    assert "not empty" in Workspace(tmp_path).run("demo", status=2).err
    demo = Workspace(tmp_path / "parity-demo")
    demo.run("check", "--strawman")
    demo.run("read", "--all")
    demo.run("mark", "deduplication", "cairn", "no")
    assert demo.json("build")["summary"]["stars"] == 2


def test_help_loads_no_heavy_library():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "parity", "--help"], capture_output=True, text=True
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"httpx", "sqlmodel", "sqlalchemy", "markdown_it", "jinja2"}


@pytest.mark.parametrize(
    "command",
    [
        ["read", "acme"],
        ["search", "acme", "jobs"],
        ["show", "acme", "jobs.md"],
        ["diff", "acme"],
        ["review"],
        ["gaps"],
        ["build"],
        ["prune"],
    ],
)
def test_every_report_is_one_object_with_a_schema(starred, command):
    assert starred.json(*command, status=0)["schema"] == 1


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (["read"], "or give --all"),
        (["read", "acme", "acne"], "did you mean 'acme'"),
        (["read", "acme", "--date", day(0)], "only for a recording"),
        (["read", "acme", "--from", ".", "--date", day(2)], "in the future"),
        (["read", "acme", "--from", "nowhere"], "not a folder"),
        (["check", "--as-of", "tomorrow"], "YYYY-MM-DD"),
        (["search", "acme"], "words to search for"),
        (["show", "acme", "nothing.md"], "has no page"),
        (["diff", "acme", "2001-01-01"], "has no snapshot"),
        (["exclude", "acme", "*", "--reason", " "], "must not be blank"),
        (["mark", "receipts"], "a row, a peer and a verdict"),
        (["mark", "--batch", "nothing.jsonl"], "cannot be read"),
        (["import", "parity.toml"], "no capability table"),
    ],
)
def test_a_mistake_gets_its_cause_and_changes_nothing(starred, command, words):
    before = starred.files()
    assert words in starred.run(*command, status=2).err
    assert starred.files() == before


def test_one_dead_peer_does_not_keep_the_others_from_being_read(starred, serve):
    starred.run("add", "peer", "a-dead-one", f"{serve().url}/llms.txt")
    done = starred.json("read", "--all", status=2)
    assert (list(done["peers"]), list(done["errors"])) == (["acme"], ["a-dead-one"])


def test_an_incomplete_read_ends_with_commands_that_settle_it(starred, docs):
    docs.pages["/llms.txt"] += "- [Gone](/docs/gone.md)\n- [Forum](https://forum.example/all)\n"
    out = starred.run("read", "acme", status=1).out
    assert "gone.md (not-found: HTTP 404)" in out
    for pattern in (line.split()[3].strip("'") for line in out.splitlines() if "parity exclude" in line):
        starred.run("exclude", "acme", pattern, "--reason", "Not docs.")
    assert starred.row("receipts")["star"]


def test_the_workflows_and_the_action_pass_actionlint(tmp_path, need):
    repository = Workspace(tmp_path).commit()
    (tmp_path / "tool").mkdir()
    repository.run("init", "--github", folder="tool")
    check = yaml.safe_load(repository.text(".github/workflows/parity-check.yml"))
    assert check["defaults"]["run"]["working-directory"] == "tool"
    assert "--base" in check["jobs"]["check"]["steps"][-1]["run"]
    repository.write("action/action.yml", (REPOSITORY / "action.yml").read_text())
    steps = [{"uses": "./action", "with": {"arguments": "--strict"}}]
    repository.write(
        ".github/workflows/own.yml",
        yaml.safe_dump({"on": "push", "jobs": {"a": {"runs-on": "ubuntu-latest", "steps": steps}}}),
    )
    done = subprocess.run(
        [need(shutil.which("actionlint"), "actionlint")], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, "")
