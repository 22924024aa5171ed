"""Reports that real runners wrote, and shapes of those that could not be run here."""

import os

import pytest

from parity.witness.junit.lookup import JunitReports
from tests.support.workspace import day
from tests.witness.record import FOLDER, RUNNERS

PASS = '<testcase classname="C" name="t"/>'
STATES = ("witnessed", "failing", "skipped", "flaky", "missing", "unseen")


def suite(cases, attributes=""):
    return f"<testsuite {attributes}>{cases}</testsuite>"


def case(group, name, inside=""):
    return f"<testcase classname='{group}' name='{name}'>{inside}</testcase>"


def failed(group, name):
    return case(group, name, "<failure/>")


def state_in(path, witness):
    outcome = JunitReports([path]).outcome(witness)
    return outcome.state if outcome else "missing"


@pytest.mark.parametrize("runner", RUNNERS)
def test_each_state_agrees_with_the_real_runner(runner):
    expected = {
        name: state.replace("unseen", "witnessed") for state in STATES for name in RUNNERS[runner].get(state, ())
    }
    assert expected and {name: state_in(FOLDER / "reports" / runner, name) for name in expected} == expected


SUM = case("N.C", 'Parses(input: "1+2")')


@pytest.mark.parametrize(
    ("report", "name", "state"),
    [
        (suite('<testcase classname="C" name="t" status="ignored"/>'), "C::t", "skipped"),
        (suite(case("C", "t", "<ignored/>")), "C::t", "skipped"),
        (suite(case("C", "t", "<failed/>")), "C::t", "failing"),
        (suite(case("C", "t", "<properties/><system-err/>")), "C::t", "witnessed"),
        (suite(f'{PASS}<error message="tear-down broke"/>'), "C::t", "failing"),
        (suite(PASS, 'failures="1"'), "C::t", "failing"),
        (f'<testsuites errors="1">{suite(PASS)}</testsuites>', "C::t", "failing"),
        (suite(PASS + failed("C", "u"), 'failures="1"'), "C::t", "witnessed"),
        (suite(PASS + failed("", "")), "C::t", "failing"),
        (suite(case("", "t") + failed("", "u")), "t", "witnessed"),
        (suite(PASS + failed("C$Inner", "t")), "C", "failing"),
        (suite(case("crate::it", "air::flies")), "crate::it::air::flies", "witnessed"),
        (suite(case("C", "t", "<system-out>\x1b[31m\x00&#x1B;[0m&#7;</system-out>")), "C::t", "witnessed"),
        (suite(case("my tests.test_a", "t") + failed("my tests.test_a.C", "t")), "my tests/test_a.py", "failing"),
        # .NET
        (suite(SUM), "N.C::Parses", "witnessed"),
        (suite(SUM + failed("N.C", 'Parses(input: "(1+2)*3")')), "N.C::Parses", "failing"),
        (suite(SUM + failed("N.C", 'Parses&lt;Int32>(input: "a::b")')), "N.C::Parses", "failing"),
        (suite(SUM + failed('N.C.Parses(input: "1', '5")')), "N.C::Parses", "failing"),
        (suite(SUM + failed("UnknownNamespace.UnknownType", 'N.C.Parses(input: ")")')), "N.C::Parses", "failing"),
        (suite(SUM + failed("N.C", 'ParsesNot(input: "1")')), "N.C::Parses", "witnessed"),
        (suite(case("N.C", "Parses (1,2)")), "N.C::Parses", "witnessed"),
        (suite(case("N.C", "Parses") + failed("N.C", "Parses (1,2)")), "N.C::Parses", "failing"),
        (suite(case("a.test.js", "parses") + failed("a.test.js", "parses (strict)")), "a.test.js::parses", "witnessed"),
        (suite(case("N.C", "N.C.Parses")), "N.C::Parses", "witnessed"),
        (suite(case("N.C", "C.Parses")), "N.C::Parses", "witnessed"),
        (suite(case("N.C", "Parses") + failed("N.C(1.5d)", "Parses")), "N.C::Parses", "failing"),
        # In JavaScript, neither a slash nor a dot makes a subtest.
        (suite(case("a.test.ts", "GET /users/:id")), "a.test.ts::GET /users", "missing"),
        (suite(failed("a.test.ts", "GET /a") + case("a.test.ts", "GET /a/b")), "a.test.ts::GET /a/b", "witnessed"),
        (suite(case("adds 1.5", "adds 1.5")), "adds 1", "missing"),
        (suite(failed("adds 1", "adds 1") + case("adds 1.5", "adds 1.5")), "adds 1.5", "witnessed"),
        # Ginkgo, sbt and PHPUnit
        (suite(case("Air", "[It] flies") + failed("Air", "[AfterSuite]")), "Air::[It] flies", "failing"),
        (suite(PASS + failed("C", "(It is not a test it is a sbt.testing.SuiteSelector)")), "C::t", "failing"),
        (suite(case("Tests.AirTest", "testFly")), "Tests\\AirTest::testFly", "witnessed"),
        # Spock
        (suite(case("a.Spec", "adds up") + failed("a.Spec", "adds up [a: 1, #0]")), "a.Spec::adds up", "failing"),
        # Kotlin
        (suite(case("C", "adds (slowly)()")), "C::adds", "missing"),
        (suite(case("C", "adds two numbers()")), "C::adds two numbers", "witnessed"),
        # go-junit-report, and a parent that fails by itself
        (suite(case("x/air", "[build failed]", "<error/>")), "x/air::TestFly", "failing"),
        (suite(case("x", "TestFly/high") + failed("x", "TestFly")), "x::TestFly/high", "failing"),
        (suite(case("x", "TestFly/high") + failed("x", "TestFly/high#01")), "x::TestFly/high", "failing"),
        # pytest's own crash, and a run that was interrupted
        (suite(PASS + case("C", "u[1]") + "<testcase/>", 'name="pytest"'), "C::u", "failing"),
        (suite(PASS + case("C", "u[1]") + "<testcase/>", 'name="pytest"'), "C::t", "witnessed"),
        (suite(PASS + case("pytest", "internal", "<error/>"), 'name="pytest"'), "C::t", "failing"),
    ],
)
def test_a_case_counts_only_if_it_plainly_passed(tmp_path, report, name, state):
    (tmp_path / "report.xml").write_text(report)
    assert state_in(tmp_path, name) == state


@pytest.mark.parametrize(
    ("declared", "encoding"), [("UTF-8", "utf-8-sig"), ("UTF-8", "utf-16"), ("ISO-8859-1", "latin-1")]
)
def test_a_report_is_read_in_any_encoding(tmp_path, declared, encoding):
    report = f'<?xml version="1.0" encoding="{declared}"?>\r\n{suite(case("C", "café"))}'
    (tmp_path / "report.xml").write_bytes(report.encode(encoding))
    assert state_in(tmp_path, "C::café") == "witnessed"


def test_a_report_that_a_killed_runner_left_empty_is_not_ignored(project):
    project.write("target/a.xml", suite(PASS))
    project.write("target/b.xml", "")
    assert "b.xml" in project.run("check", "--junit", "target", status=2).err


def test_the_finding_says_that_a_failure_could_not_be_placed(project, write_rows):
    write_rows(["example.com/air/teardown::TestPasses"])
    printed = project.run("check", "--junit", FOLDER / "reports/gotestsum", status=1).out
    assert "a failure outside any single test may belong to it: TestMain" in printed


def test_the_hint_for_gradles_nameless_cases_works(project, write_rows, witness):
    project.write("report.xml", suite(case("a.Air", "[1] a") + case("a.Air", "[2] b")))
    write_rows(["a.Air::flies"])
    assert "name the class: 'a.Air'" in project.run("check", "--junit", "report.xml", status=1).out
    assert witness(["a.Air"], "--junit", "report.xml") == ["witnessed"]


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


def test_a_build_without_the_report_keeps_a_failure_too(project, write_rows, witness):
    project.write("report.xml", suite(PASS + failed("C", "u")))
    write_rows(["C::t", "C::u"])
    project.run("build", "--junit", "report.xml")
    assert not project.json("build", "--keep-witnesses")["written"]
    assert witness(["C::t", "C::u", "C::v"], "--keep-witnesses") == ["witnessed", "failing", "missing"]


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
