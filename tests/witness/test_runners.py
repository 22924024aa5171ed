"""Reports in the shapes that the common runners write."""

import os

import pytest

from tests.support.workspace import day

PASS = '<testcase classname="C" name="t"/>'


def suite(cases, attributes=""):
    return f"<testsuite {attributes}>{cases}</testsuite>"


@pytest.mark.parametrize(
    ("report", "name", "state"),
    [
        (suite('<testcase classname="C" name="t" status="ignored"/>'), "C::t", "skipped"),
        (suite(f'{PASS}<error message="tear-down broke"/>'), "C::t", "failing"),
        (suite(PASS, 'failures="1"'), "C::t", "failing"),
        (suite(f'{PASS}<testcase classname="C" name="u"><failure/></testcase>', 'failures="1"'), "C::t", "witnessed"),
        # Surefire and nextest
        (suite('<testcase classname="C" name="t"><flakyFailure/></testcase>'), "C::t", "flaky"),
        (suite('<testcase classname="a.C" name="adds(int)[1]"/>'), "a.C::adds", "witnessed"),
        (suite('<testcase classname="crate::it" name="air::flies"/>'), "crate::it::air::flies", "witnessed"),
        # Gradle
        (suite('<testcase classname="C" name="works()"/>'), "C::works", "witnessed"),
        (suite(f'{PASS}<testcase classname="C" name="executionError"><failure/></testcase>'), "C::t", "failing"),
        # jest-junit and vitest
        (suite('<testcase classname=" adds up" name=" adds up"/>'), "adds up", "witnessed"),
        (suite('<testcase classname="a.test.js" name="sums &gt; adds"/>'), "a.test.js::sums", "witnessed"),
        # go-junit-report
        (suite('<testcase classname="x/air" name="[build failed]"><error/></testcase>'), "x/air::TestFly", "failing"),
    ],
)
def test_a_case_counts_only_if_it_plainly_passed(project, witness, report, name, state):
    project.write("report.xml", report)
    assert witness([name], "--junit", "report.xml") == [state]


@pytest.mark.parametrize(("other", "state"), [("<skipped/>", "witnessed"), ("<failure/>", "failing")])
@pytest.mark.parametrize("given", [["target"], ["target/*.xml"], ["target/a.xml", "target/b.xml"]])
def test_a_skip_in_another_job_is_nothing_and_a_failure_counts(project, witness, other, state, given):
    project.write("target/a.xml", suite(PASS))
    project.write("target/b.xml", suite(f'<testcase classname="C" name="t">{other}</testcase>'))
    project.write("target/pom.xml", "<project/>")
    assert witness(["C::t"], "--junit", *given) == [state]


def test_a_near_name_is_offered_and_an_old_report_is_a_warning(project, witness):
    project.write("report.xml", suite('<testcase classname="a.Air" name="flies()"/>', f'timestamp="{day(-900)}T10:00"'))
    assert witness(["Air::flies", "a.Air::flies"], "--junit", "report.xml") == ["missing", "witnessed"]
    findings = {item["rule"]: item["message"] for item in project.json("check", "--junit", "report.xml")["findings"]}
    assert "a.Air::flies()" in findings["witness-missing"] and day(-900) in findings["old-report"]


@pytest.mark.parametrize(
    ("plugin", "decorator"),
    [("pytest_retry.retry_plugin", "pytest.mark.flaky(retries=2)"), ("flaky.flaky_pytest_plugin", "flaky.flaky")],
)
@pytest.mark.slow
def test_a_pass_on_a_retry_is_flaky(project, witness, monkeypatch, plugin, decorator):
    monkeypatch.setenv("PYTEST_PLUGINS", plugin)
    body = "    tries.append(1)\n    assert len(tries) > 1\n"
    project.write("test_a.py", f"import flaky, pytest\ntries = []\n@{decorator}\ndef test_a():\n{body}")
    assert witness(["test_a.py::test_a"]) == ["flaky"]


@pytest.mark.slow
def test_a_hooks_git_variables_do_not_reach_a_witness(project, witness, monkeypatch):
    project.write("test_a.py", "import os\ndef test_a():\n    assert 'GIT_INDEX_FILE' not in os.environ\n")
    monkeypatch.setenv("GIT_INDEX_FILE", os.fspath(project.root / "index"))
    assert witness(["test_a.py::test_a", {"command": 'test -z "$GIT_INDEX_FILE"'}]) == ["witnessed"] * 2


@pytest.mark.slow
def test_a_laptop_keeps_only_a_pass_that_the_site_already_shows(project, write_rows, witness, monkeypatch):
    skips = "@pytest.mark.skipif('LAPTOP' in os.environ, reason='no GPU')\n"
    project.write("test_a.py", f"import os, pytest\n{skips}def test_a(): pass\n{skips}def test_b(): pass\n")
    write_rows(["test_a.py::test_a"])
    project.run("build")
    monkeypatch.setenv("LAPTOP", "1")
    assert "--keep-witnesses" in project.run("build", status=1).out
    project.run("build", "--keep-witnesses")
    assert witness(["test_a.py::test_a", "test_a.py::test_b"], "--keep-witnesses") == ["witnessed", "skipped"]
    project.write("test_a.py", "def test_a(): assert 0\n")
    assert witness(["test_a.py::test_a"], "--keep-witnesses") == ["failing"]
