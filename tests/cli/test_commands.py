import re
import shutil
import subprocess
import sys

import pytest
import yaml

from parity.cli.app import command as parity_command
from tests.support.workspace import REPOSITORY, Workspace, day


@pytest.mark.slow
def test_the_demo_has_a_star_a_withheld_star_a_gap_and_a_stale_reading_and_can_be_played_with(tmp_path):
    summary = Workspace(tmp_path).json("demo", status=0)["summary"]
    assert [summary[key] for key in ("stars", "stars_withheld", "gaps", "stale")] == [1, 1, 1, 2]
    assert "not empty" in Workspace(tmp_path).run("demo", status=2).err
    demo = Workspace(tmp_path / "parity-demo")
    (gain,) = [item for item in demo.json("review")["queue"] if item["verdict"] == "no"]
    assert (gain["row"], gain["hits"], gain["leads"][0]["page"].rpartition("/")[2]) == ("encryption", [], "privacy.md")
    assert demo.json("doubts")["doubts"][0]["row"] == "encryption"
    demo.run("check", "--strawman")
    demo.run("read", "--all")
    demo.run("mark", "deduplication", "cairn", "no", "--quote", "Each file is stored whole", "--note", "It says so.")
    assert demo.json("build")["summary"]["stars"] == 2


@pytest.mark.slow
@pytest.mark.slow
def test_the_demo_changes_nothing_in_the_repository_around_it(tmp_path):
    repository = Workspace(tmp_path)
    repository.write(".gitignore", "*.log\n")
    repository.commit().run("demo")
    assert repository.git("status", "--porcelain", "--ignored").splitlines()[0] == "?? parity-demo/"
    assert repository.git("status", "--porcelain", "--ignored", "--", ":!parity-demo") == ""


def test_help_loads_no_heavy_library():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "parity", "--help"], capture_output=True, text=True
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"httpx", "sqlmodel", "sqlalchemy", "markdown_it", "jinja2", "numpy", "rich", "msgspec"}


def test_help_lists_every_command_by_task_on_one_whole_line(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    text = Workspace(tmp_path).run("--help").out
    sections = re.findall(r"(?m)^(\w.*):\n((?:  [a-z]+  .*\n)+)\n", text)
    listed = {title: re.findall(r"(?m)^  (\w+)", lines) for title, lines in sections}
    assert list(listed.items()) == [
        ("Start", ["factcheck", "demo", "adopt", "init", "add"]),
        ("Check and publish", ["check", "build", "sync", "gaps", "digest", "compare"]),
        ("Read the peers' docs", ["read", "search", "show", "diff", "settle", "include", "exclude"]),
        ("Review cells", ["draft", "review", "mark", "doubts", "suggest"]),
        ("Change the project", ["edit", "rename", "remove", "import", "prune"]),
        ("Other", ["mcp", "schema"]),
    ]
    assert {name for names in listed.values() for name in names} == set(parity_command.commands)
    assert max(map(len, text.splitlines())) <= 80
    for group in ([], ["add"], ["edit"], ["rename"], ["remove"]):
        assert not re.search(r"(?m)^  .*\.\.\.$", Workspace(tmp_path).run(*group, "--help").out)


def test_check_says_nothing_about_topics_or_reviews_when_there_are_none(starred):
    out = starred.run("check").out
    assert "Topics" not in out
    assert "To review" not in out


@pytest.mark.parametrize(
    "command",
    [
        ["read", "acme"],
        ["search", "acme", "jobs"],
        ["show", "acme", "jobs.md"],
        ["diff", "acme"],
        ["review"],
        ["gaps"],
        ["doubts"],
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
        (["diff", "acme", "--row", "reciepts"], "did you mean 'receipts'"),
        (["doubts", "acne"], "did you mean 'acme'"),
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
    assert "gone.md: 1 page, not-found (HTTP 404)" in out
    for pattern in (line.split()[4].strip("'") for line in out.splitlines() if "parity exclude" in line):
        starred.run("exclude", "acme", pattern, "--reason", "Not docs.")
    assert starred.row("receipts")["star"]


def test_the_workflows_and_the_action_pass_actionlint(tmp_path, need):
    repository = Workspace(tmp_path).commit()
    (tmp_path / "tool").mkdir()
    assert "parity-pages.yml" not in repository.run("init", "--github", folder="tool").out
    repository.prepend("tool/parity.toml", 'site = "docs/our table"')
    repository.run("init", "--github", "--pages", folder="tool")
    publish = yaml.safe_load(repository.text(".github/workflows/parity-pages.yml"))["jobs"]["publish"]
    assert publish["env"]["SITE"] == "tool/docs/our table"
    assert publish["permissions"] == {"contents": "read", "pages": "write", "id-token": "write"}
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


def test_verbose_says_what_the_reader_and_the_judge_decided(starred, docs):
    docs.pages["/docs/help"] = docs.pages.pop("/docs/help.md")
    log = starred.run("read", "acme", "--verbose").err
    assert f"its scope is {docs.url}/, from {docs.url}/llms.txt" in log
    assert f"{docs.url}/docs/help.md: read from " in log
    assert "judge: receipts: a star" in starred.run("--verbose", "check").err
    assert "judge:" not in starred.run("check").err


@pytest.mark.slow
def test_long_reports_fit_a_screen_or_two_and_say_how_to_get_the_rest(starred, docs):
    rows = "".join(f'\n[rows.r{number}]\ndescription = "Anything."\n' for number in range(60))
    starred.write("witnesses/capabilities.toml", starred.text("witnesses/capabilities.toml") + rows)
    for version in ("old", "new"):
        text = "".join(f"The {version} receipt number {number} is kept. " for number in range(40))
        docs.pages |= {f"/docs/p{number}.md": f"# Part {number}\n\n{text}" for number in range(40)}
        docs.list()
        starred.run("read", "acme")
    for command in (["diff", "acme"], ["review"], ["gaps"], ["check"], ["mark", "receipts", "acme", "no"]):
        short, whole = (starred.run(*command, *flags, status=None).out for flags in ([], ["--all"]))
        assert (len(short.splitlines()) < 100, "--all" in short, len(whole) > len(short)) == (True,) * 3, command


def test_a_peers_line_is_no_command_to_a_ci_runner(starred, reread):
    reread(files="# Files\n\n::error::A receipt is signed.\n\n  ##[error]A receipt is kept.\n")
    for command in (["show", "acme", "files.md"], ["review"], ["diff", "acme"], ["mark", "receipts", "acme", "no"]):
        ran = starred.run(*command, status=None)
        assert "is signed" in ran.out + ran.err
        assert not re.search(r"^\s*::|##\[", ran.out + ran.err, re.M)
