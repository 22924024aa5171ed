import shutil
import subprocess
import sys

import pytest

PYTHON = """
import pytest
open("runs", "a").write("x")
def test_passes(): pass
def test_fails(): assert False
@pytest.mark.xfail
def test_expected_failure(): assert False
class TestGroup:
    @pytest.mark.parametrize("n", [1, 0])
    def test_cases(self, n): assert n
"""
JAVASCRIPT = """
import { test } from "node:test";
test("adds up", () => {});
test("fails", () => { throw new Error("no"); });
test("skips", { skip: true }, () => {});
"""


@pytest.mark.slow
def test_a_real_pytest_report_is_used_and_only_the_rest_is_run(project, witness):
    project.write("w/test_a.py", PYTHON)
    project.write("w/test_broken.py", "import nothing_of_the_kind")
    command = [sys.executable, "-m", "pytest", "--junitxml=report.xml", "--continue-on-collection-errors"]
    subprocess.run(command, cwd=project.root, capture_output=True)
    project.write("w/test_broken.py", "def test_it(): pass")
    project.write("w/test_new.py", "def test_it(): pass")
    expected = {
        "w/test_a.py::test_passes": "witnessed",
        "w.test_a::test_passes": "witnessed",
        "w/test_a.py::test_fails": "failing",
        "w/test_a.py::test_expected_failure": "skipped",
        "w/test_a.py::TestGroup::test_cases[1]": "witnessed",
        "w/test_a.py::TestGroup::test_cases": "failing",
        "w/test_a.py::TestGroup": "failing",
        "w/test_broken.py::test_it": "failing",
        "w/test_new.py::test_it": "witnessed",
        "w.test_a::test_gone": "missing",
    }
    assert witness(expected, "--junit", "report.xml") == list(expected.values())
    assert project.text("runs") == "x"


@pytest.mark.slow
def test_a_real_report_from_nodes_test_runner(project, witness, need):
    project.write("a.test.mjs", JAVASCRIPT)
    command = [need(shutil.which("node"), "Node.js 20 or later"), "--test", "--test-reporter=junit", "a.test.mjs"]
    project.write("report.xml", subprocess.run(command, cwd=project.root, capture_output=True).stdout)
    assert witness(["test::adds up", "test::fails", "test::skips"], "--junit", "report.xml") == [
        "witnessed",
        "failing",
        "skipped",
    ]


@pytest.mark.parametrize(
    ("second", "state"),
    [
        ('<testcase classname="a::b" name="c"><failure/></testcase>', "failing"),
        ('<testcase classname="a::b" name="c"><flakyFailure/></testcase>', "flaky"),
        ('<testcase classname="a::b" name="c" status="notrun"/>', "witnessed"),
    ],
)
def test_the_worst_result_of_a_test_counts_across_reports(project, witness, second, state):
    project.write("one.xml", '<testsuite><testcase classname="a::b" name="c"/></testsuite>')
    project.write("two.xml", f"<testsuites><testsuite>{second}</testsuite></testsuites>")
    assert witness(["a::b::c"], "--junit", "two.xml", "--junit", "one.xml") == [state]


@pytest.mark.parametrize(
    ("text", "message"),
    [("<testsuite>\n<testcase", "report.xml:2: not well-formed"), ("<html/>", "not a JUnit report")],
)
def test_a_bad_report_is_a_clear_error(project, text, message):
    project.write("report.xml", text)
    assert message in project.run("check", "--junit", "report.xml", status=2).err
