"""The shell steps of the workflows and the action, run here with real git. Only pipx, pip and gh are stood in for."""

import os
import shutil
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from unittest.mock import Mock

import pytest
import yaml

from parity import clock
from tests.support.models import KEY, Endpoint
from tests.support.templates import prepared_once
from tests.support.workspace import REPOSITORY, Workspace

TABLE = "| Feature | Ours | Acme |\n|-|-|-|\n| Receipts | ✅ | ❌ |\n| Timetable | ✅ | ✅ |\n"
REPORT = '<testsuite><testcase classname="Receipts" name="signs()"/></testsuite>'
GAINED = "# Files\n\nEach answer comes with a signed receipt, says @someone in #12.\n"


@prepared_once
def team(workspace, docs):
    """A project in a subfolder, with an adopted table and a star whose witness comes from a JUnit report."""
    team = workspace
    team.write("README.md", TABLE)
    team.write("out/report.xml", REPORT)
    team.write(".gitignore", "out/\n")
    team.commit().run("init", "--name", "Ours", "--folder", "docs/our rivals", "--github")
    team.run("adopt", "README.md")
    team.run("add", "peer", "acme", f"{docs.url}/llms.txt")
    team.run("edit", "row", "receipts", "--term", "receipt", "--witness", "Receipts::signs")
    team.run("read", "acme")
    team.run("mark", "receipts", "acme", "no", "--note", "That receipt is for billing.")
    team.run("build", "--junit", "out")
    team.commit()


class Runner:
    def __init__(self, team, folder):
        self.temp, self.checkout = Workspace(folder / "temp"), team.clone(folder / "checkout")
        programs = {"pipx": "", "python": "", "gh": 'cp "${@: -1}" "$RUNNER_TEMP/pull-request.md"'}
        for name, script in programs.items():
            self.temp.write(f"bin/{name}", f"#!/bin/bash\n{script}\n").chmod(0o755)

    def steps(self, steps, folder, **variables):
        """The first step that fails, or else the last."""
        variables |= {"RUNNER_TEMP": str(self.temp.root), "GITHUB_WORKSPACE": str(self.checkout.root)}
        variables |= {
            "GITHUB_RUN_ID": "7",
            "PARITY_SOURCE": "here",
            "PATH": f"{self.temp.root}/bin:{os.environ['PATH']}",
        }
        for step in (step for step in steps if "run" in step):
            done = subprocess.run(
                ["bash", "-eo", "pipefail", "-c", step["run"]],
                cwd=self.checkout.root / step.get("working-directory", folder),
                env=os.environ | variables,
                capture_output=True,
                text=True,
            )
            if done.returncode:
                break
        return done

    def workflow(self, name, **variables):
        workflow = yaml.safe_load(self.checkout.text(f".github/workflows/parity-{name}.yml"))
        folder = workflow["defaults"]["run"]["working-directory"]
        return self.steps(workflow["jobs"][name]["steps"], folder, **variables)

    @property
    def body(self):
        return self.temp.text("pull-request.md")


@pytest.fixture
def runner(team, tmp_path):
    return Runner(team, tmp_path)


@pytest.mark.slow
def test_the_weekly_pull_request_leads_with_what_needs_a_decision(team, runner, docs):
    docs.pages |= {"/docs/files.md": GAINED, "/docs/kites.md": "# Kites\n\nA kite flies on a long string.\n"}
    docs.list()
    done = runner.workflow("read")
    assert done.returncode == 0, done.stdout + done.stderr
    parts = ["Cells to decide: 1", "signed receipt", "Stars: 1", "lost: **receipts**", "New subjects: 1", "Kites"]
    assert sorted(parts, key=runner.body.index) == parts
    assert "@someone" not in runner.body and "#12" not in runner.body
    team.git("switch", "parity/read-7-1")
    team.run("check", "--junit", "out", "--base", "main")
    page = next(name for name in team.git("diff", "--name-only", "main").splitlines() if "/pages/" in name)
    assert team.git("check-attr", "linguist-generated", page).endswith(": set\n")


@pytest.mark.slow
def test_with_a_model_the_weekly_pull_request_leads_with_drafts_that_its_branch_can_accept(team, runner, docs, serve):
    endpoint = Endpoint(serve())
    endpoint.by_capability["signed receipt"] = lambda asked: {"verdict": "ships", "quote": "a signed receipt"}
    docs.pages["/docs/files.md"] = GAINED
    done = runner.workflow("read", PARITY_MODEL="reader", OPENAI_BASE_URL=endpoint.url, OPENAI_API_KEY=KEY)
    assert done.returncode == 0, done.stdout + done.stderr
    assert runner.body.startswith("### Drafts that would change a cell: 1")
    team.git("switch", "parity/read-7-1")
    assert team.json("review", "--accept-drafts")["saved"]


@pytest.mark.slow
def test_a_quiet_week_opens_no_pull_request(team, runner, docs):
    docs.pages["/docs/help.md"] += "\nWe are closed on Sundays.\n"
    done = runner.workflow("read")
    assert done.returncode == 0 and "parity/read" not in team.git("branch"), done.stderr


@pytest.mark.parametrize(("days", "quiet"), [(69, True), (70, False)])
def test_a_week_is_not_quiet_once_the_committed_snapshot_nears_its_age_limit(built, monkeypatch, days, quiet):
    later = datetime.now(UTC) + timedelta(days)
    monkeypatch.setattr(clock, "datetime", Mock(**{"datetime.now.return_value": later}))
    built.run("read", "acme")
    assert built.json("digest")["quiet"] == quiet


@pytest.mark.parametrize("answer", [{"verdict": "no", "note": "Not it."}, {"verdict": "unsure"}])
@pytest.mark.slow
def test_a_clearing_or_a_draft_alone_is_worth_a_commit_once(built, docs, serve, monkeypatch, answer):
    endpoint = Endpoint(serve())
    endpoint.by_capability["for a refund"] = lambda asked: answer
    monkeypatch.setenv("OPENAI_BASE_URL", endpoint.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    docs.pages["/docs/help.md"] += "\nKeep your receipt for a refund.\n"
    quiet = []
    for options in ([], ["draft"], ["draft"]):
        for command in (["read", "acme"], *([name, "--model", "reader"] for name in options), ["build"]):
            built.run(*command)
        quiet.append(built.json("digest")["quiet"])
        built.commit()
    assert quiet == [False, False, True]


@pytest.mark.slow
def test_a_failing_step_is_named_in_the_pull_request_and_fails_the_job(runner, docs):
    runner.checkout.run("edit", "row", "receipts", "--command", "exit 1")
    runner.checkout.run("add", "peer", "dead", f"{docs.url}/gone/llms.txt")
    assert runner.workflow("read").returncode == 1
    assert "A source could not be read" in runner.body and "The site could not be built" in runner.body


@pytest.mark.slow
def test_the_check_workflow_takes_reports_and_annotates_the_teams_own_table(runner):
    runner.checkout.write("out/report.xml", REPORT)
    assert runner.workflow("check", BASE="HEAD", JUNIT="out/*.xml").returncode == 0
    runner.checkout.replace("README.md", "❌", "✅")
    done = runner.workflow("check", BASE="HEAD", JUNIT="out")
    assert done.returncode == 1 and "::error file=README.md,line=3,title=parity table-contradicted::" in done.stdout


@pytest.mark.parametrize("programs", ["bin", "Scripts"])
@pytest.mark.slow
def test_the_action_finds_its_programs_on_any_system(runner, programs):
    runner.checkout.write("out/report.xml", REPORT)
    runner.temp.write("python/lib/libpython.so", "")
    # As on a self-hosted runner, each program starts only if the loader is told where its library is.
    loader = '#!/bin/sh\ntest -f "${LD_LIBRARY_PATH##*:}/libpython.so" || exit 127\n'
    python = runner.temp.write("python/bin/python", loader)
    parity = runner.temp.write(f"parity/{programs}/parity", f'{loader}exec "{sys.executable}" -m parity "$@"\n')
    for program in (python, parity, runner.temp.write(f"parity/{programs}/python", loader)):
        program.chmod(0o755)
    steps = yaml.safe_load((REPOSITORY / "action.yml").read_text())["runs"]["steps"]
    steps = [step | {"working-directory": "."} for step in steps]
    done = runner.steps(steps, ".", PYTHON=str(python), BASE="HEAD", ARGUMENTS="--audit\n--junit out")
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
def test_a_body_stays_within_githubs_limit():
    from parity.actions.review.digest import ClearedAlarm, Digest, DigestCell, DigestDraft, NewSubject
    from parity.cli.text.digest import body
    from parity.judge.ratchet import StarChange
    from parity.model.drafts import Draft

    long = "語*" * 2000
    cells = [DigestCell(long, long, "no", long, True, long, long, ())] * 900
    changes, subjects = (
        [StarChange(long, "lost", long)] * 900,
        [NewSubject(long, (long,), f"https://a.example/{long}")] * 900,
    )
    drafts = [DigestDraft(long, long, "no", Draft("ships", long, long, long, long))] * 900
    cleared = [ClearedAlarm(long, long, long, long)] * 900
    text = body(Digest(cells, changes, subjects, 9, (long,), (long,), drafts, cleared))
    assert len(text.encode()) < 65_536 and "more: `parity review`" in text


@pytest.mark.parametrize(
    ("file", "text", "command", "reports"),
    [
        ("go.mod", "", "gotestsum", "junit.xml"),
        ("Cargo.toml", "", "nextest run", "target/nextest/default/junit.xml"),
        ("pom.xml", "", "mvn", "**/surefire-reports"),
        ("build.gradle.kts", "", "gradle test", "**/build/test-results"),
        ("package.json", '{"devDependencies": {"vitest": "3"}}', "vitest run", "junit.xml"),
        ("package.json", '{"devDependencies": {"jest": "30"}}', "jest-junit", "junit.xml"),
        ("package.json", '{"devDependencies": {"mocha": "11"}}', "mocha --reporter xunit", "junit.xml"),
        ("package.json", '{"scripts": {"test": "node --test"}}', "node --test", "junit.xml"),
        ("CMakeLists.txt", "", "ctest", "build/junit.xml"),
        ("test/fly.bats", "", "bats", "report.xml"),
    ],
)
def test_the_check_workflow_runs_the_tests_of_another_language(workspace, need, file, text, command, reports):
    workspace.write(f"tool/{file}", text)
    workspace.write("tool/pyproject.toml", "[tool.codespell]\n")
    workspace.git("init")
    assert "runs your tests with" in workspace.run("init", "--github", folder="tool").err
    workflow = yaml.safe_load(workspace.text(".github/workflows/parity-check.yml"))
    step = workflow["jobs"]["check"]["steps"][-2]
    assert command in step["run"] and (step["working-directory"], workflow["env"]["JUNIT"]) == (
        "tool",
        f"tool/{reports}",
    )
    assert "pytest" not in workspace.text(".github/workflows/parity-read.yml")
    done = subprocess.run([need(shutil.which("actionlint"), "actionlint")], cwd=workspace.root, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"")


@pytest.mark.parametrize(("file", "known"), [("setup.py", True), ("Air.csproj", False)])
def test_init_says_what_to_fill_in_for_a_runner_that_it_does_not_know(workspace, file, known):
    workspace.write(file, "")
    assert ("set JUNIT to its path" not in workspace.run("init", "--github").err) == known
    assert "pip install pytest" in workspace.text(".github/workflows/parity-check.yml")
