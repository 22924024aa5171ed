import json

import pytest

pytestmark = pytest.mark.slow
PACKAGE = '''
def register(function):
    return function

def table():
    return {"two": 2}

TWO = table()["two"]

@register
def double(n):
    """Twice n."""
    return TWO * n

class Box:
    @property
    def size(self):
        return 3

def numbers():
    yield 1
'''
SCRIPT = "def main():\n    print('hello')\n\nif __name__ == '__main__':\n    main()\n"
TESTS = """
import subprocess, sys, pytest, tool
@pytest.fixture
def touchy(): return tool.double(1) + 1
@pytest.fixture
def four(): return tool.double(2)
def test_after_fixture(touchy): assert tool.double(1) == 2
def test_of_fixture(four): assert four == 4
def test_only_fixture(touchy): pass
def run(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=True, **options).stdout
def test_function(): assert tool.double(2) == 4
def test_property(): assert tool.Box().size == 3
def test_generator(): assert list(tool.numbers()) == [1]
def test_module(): assert run("-m", "tool") == "hello\\n"
def test_script(): assert run("tool/__main__.py") == "hello\\n"
def test_own_environment(): assert run("-m", "tool", env={"PYTHONPATH": "."}) == "hello\\n"
def test_nothing(): assert True
def test_only_imports(): assert tool.TWO == 2 and tool.double.__doc__
def test_late_import():
    from tool import late
    assert late.FOUR == 4
def test_only_exit_status(): run("-m", "tool")
"""
REAL = ["after_fixture", "of_fixture", "function", "property", "generator", "module", "script", "own_environment"]
VACUOUS = ["only_fixture", "nothing", "only_imports", "late_import", "only_exit_status"]


@pytest.fixture(autouse=True)
def tool(project):
    project.write("pyproject.toml", '[project]\nname = "tool"')
    project.write("tool/__init__.py", PACKAGE)
    project.write("tool/__main__.py", SCRIPT)
    project.write("tool/late.py", "import tool\nFOUR = tool.double(2)")
    project.write("w/test_tool.py", TESTS)


def test_a_witness_that_passes_against_the_strawman_is_vacuous(witness):
    tests = [f"w/test_tool.py::test_{name}" for name in REAL + VACUOUS]
    assert witness(tests, "--strawman") == ["witnessed"] * len(REAL) + ["vacuous"] * len(VACUOUS)
    assert set(witness(tests)) == {"witnessed"}


def test_as_a_flag_it_only_makes_one_run_stricter(project, write_rows):
    write_rows(["w/test_tool.py::test_nothing"])
    project.run("build")
    assert project.rules("--strawman") == ["witness-vacuous"]
    assert project.rules() == []
    assert "strawman" not in project.text("site/index.md")


def test_as_settings_they_apply_to_build_and_the_site_says_so(project, write_rows):
    project.prepend("parity.toml", "strawman = true\nrepeat = 2")
    write_rows(["w/test_tool.py::test_nothing"])
    project.run("build")
    assert json.loads(project.text("site/matrix.json"))["rows"][0]["witness"] == "vacuous"
    assert all(words in project.text("site/index.md") for words in ("strawman", "2 repeated runs"))


def test_it_asks_for_the_code_when_it_cannot_tell(project, write_rows):
    write_rows(["w/test_tool.py::test_function"])
    project.write("pyproject.toml", "")
    assert "code = " in project.run("check", "--strawman", status=2).err
    project.prepend("parity.toml", 'code = ["tol"]')
    assert "no such package" in project.run("check", "--strawman", status=2).err
