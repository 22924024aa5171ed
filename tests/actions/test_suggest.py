"""The first hour with an adopted table, whose rows have only titles."""

import shlex
import tomllib

import pytest

from tests.support.templates import prepared_once
from tests.support.terminal import Terminal

README = "| Feature | Ours | Acme |\n|---|---|---|\n| Scheduled backups | ✅ | ❌ |\n| Dark mode | ❌ | ❌ |\n"
TEST = "tests/test_backup.py::test_scheduled_backup_runs_at_night"


@prepared_once
def adopted(project, docs):
    docs.pages["/docs/jobs.md"] = "# Jobs\n\nBackups run on a schedule.\n\n## Cron\n\nA backup has a cron line.\n"
    project.write("README.md", README)
    names = ("scheduled_backup_runs_at_night", "dark_mode_is_refused", "login")
    project.write("tests/test_backup.py", "".join(f"def test_{name}():\n    assert True\n" for name in names))
    project.run("adopt", "README.md")
    project.run("add", "peer", "acme", f"{docs.url}/llms.txt")
    project.run("read", "acme")


def row(project):
    return tomllib.loads(project.text("witnesses/capabilities.toml"))["rows"]["scheduled-backups"]


def test_doubts_works_before_any_term_is_accepted(adopted):
    (doubt,) = adopted.json("doubts")["doubts"]
    assert (doubt["row"], "Backups run on a schedule." in doubt["leads"][0]["text"]) == ("scheduled-backups", True)


@pytest.mark.slow
def test_terms_come_from_the_title_and_the_docs_and_witnesses_from_the_names_of_tests(adopted):
    before = adopted.files()
    backups, dark = adopted.json("suggest")["suggestions"]
    title, theirs, *_ = backups["terms"]
    assert title == {"text": "scheduled backups", "peers": [], "hits": 0, "by_model": False}
    assert (theirs["peers"], theirs["hits"] > 0) == (["acme"], True)
    # We say that we lack the second, so its test proves nothing of the kind.
    assert (backups["witnesses"], dark["witnesses"]) == ([TEST], [])
    assert adopted.files() == before
    adopted.run(*shlex.split(backups["next"])[1:])
    assert adopted.row("scheduled-backups")["witness"] == "witnessed"


@pytest.mark.slow
def test_accepting_the_terms_saves_no_witness_and_no_verdict(adopted):
    readings = adopted.text("peers/acme.toml")
    adopted.run("suggest", "--accept-terms")
    assert ("scheduled backups" in row(adopted)["terms"], "witness" in row(adopted)) == (True, False)
    assert adopted.text("peers/acme.toml") == readings


def test_witnesses_of_another_runner_come_from_its_report(adopted):
    adopted.write("r.xml", '<testsuite><testcase classname="Jobs" name="schedulesBackups()"/></testsuite>')
    (witness,) = adopted.json("suggest", "--junit", "r.xml")["suggestions"][0]["witnesses"]
    adopted.run("edit", "row", "scheduled-backups", "--witness", witness)
    assert adopted.row("scheduled-backups", "--junit", "r.xml")["witness"] == "witnessed"


@pytest.mark.slow
def test_on_a_terminal_each_answer_is_saved_at_once(adopted):
    terminal = Terminal(adopted, "suggest")
    terminal.until("[q] quit")
    terminal.press("e")
    terminal.until("terms, separated by commas")
    terminal.press("cron, timer\n")
    terminal.until("[q] quit")
    terminal.press("1")
    terminal.until("[q] quit")
    terminal.press("q")
    assert terminal.process.wait() == 0
    assert (row(adopted)["terms"], row(adopted)["witness"]) == (["cron", "timer"], [TEST])
