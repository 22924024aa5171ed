import sys
import venv
from pathlib import Path

import psutil
import pytest

from parity.witness.environment import find_python

KINDS = """
import os, unittest, pytest
open("processes", "a").write("x")
def test_passes(): pass
def test_passes_not(): assert False
def test_skips(): pytest.skip("later")
@pytest.mark.xfail
def test_expected_failure(): assert False
@pytest.mark.xfail
def test_unexpected_pass(): pass
@pytest.mark.parametrize("n", [1, 2, "a::b/c"])
def test_cases(n): assert n != 2
@pytest.fixture
def messy():
    yield
    raise OSError
def test_teardown(messy): pass
class TestGroup:
    def test_one(self): pass
class Old(unittest.TestCase):
    def test_parts(self):
        with self.subTest(): self.fail()
def test_not_a_witness(): os._exit(3)
"""
EXPECTED = {
    "test_passes": "witnessed",
    "test_passes_not": "failing",
    "test_skips": "skipped",
    "test_expected_failure": "skipped",
    "test_unexpected_pass": "skipped",
    "test_cases": "failing",
    "test_cases[1]": "witnessed",
    "test_cases[a::b/c]": "witnessed",
    "test_teardown": "failing",
    "TestGroup": "witnessed",
    "TestGroup::test_one": "witnessed",
    "Old::test_parts": "failing",
    "test_gone": "missing",
    "test_pass": "missing",
}
BROKEN = {
    "bad_import": ("import nothing_of_the_kind", "failing"),
    "bad_syntax": ("def test_it(:", "failing"),
    "import_exits": ("import sys; sys.exit(0)", "failing"),
    "import_dies": ("import os; os._exit(0)", "failing"),
    "dies": ("import os\ndef test_it(): os._exit(0)", "failing"),
    "exits": ("import pytest\ndef test_it(): pytest.exit('bye', 0)", "failing"),
    "interrupts": ("def test_it(): raise KeyboardInterrupt", "failing"),
    "import_skips": ("import pytest; pytest.importorskip('nothing_of_the_kind')", "skipped"),
    "empty": ("", "missing"),
}
GOOD = "w/test_good.py::test_it"


@pytest.fixture(autouse=True)
def good(project):
    project.write("w/test_good.py", "def test_it(): pass")


def test_every_kind_of_outcome_comes_from_one_process(project, witness):
    project.write("w/test_kinds.py", KINDS)
    assert witness([f"w/test_kinds.py::{name}" for name in EXPECTED]) == list(EXPECTED.values())
    assert project.text("processes") == "x"


@pytest.mark.slow
def test_a_row_needs_all_of_its_tests_and_may_honestly_name_none(witness):
    assert witness([{"witness": [GOOD, "w/test_none.py::test_it"]}, {}, f"./{GOOD}", "w"]) == [
        "missing",
        "absent",
        "witnessed",
        "witnessed",
    ]


@pytest.mark.slow
def test_a_broken_test_file_spoils_no_other(project, witness):
    for name, (text, _) in BROKEN.items():
        project.write(f"x/test_{name}.py", text)
    *states, good = witness([*(f"x/test_{name}.py::test_it" for name in BROKEN), GOOD])
    assert dict(zip(BROKEN, states, strict=True)) == {name: state for name, (_, state) in BROKEN.items()}
    assert good == "witnessed"


@pytest.mark.slow
def test_a_broken_conftest_spoils_no_other_folder(project, witness):
    project.write("x/test_a.py", "def test_it(): pass")
    project.write("x/conftest.py", "raise OSError")
    assert witness(["x/test_a.py::test_it", GOOD]) == ["failing", "witnessed"]


@pytest.mark.slow
def test_files_of_the_same_name_in_two_folders_both_run(project, witness):
    project.write("x/test_good.py", "def test_it(): pass")
    assert witness([GOOD, "x/test_good.py::test_it"]) == ["witnessed", "witnessed"]


@pytest.mark.slow
def test_the_projects_options_cannot_cut_the_run_short(project, witness, monkeypatch):
    monkeypatch.setenv("PYTEST_PLUGINS", "xdist.plugin")
    project.write("../pytest.ini", "[pytest]\naddopts = -x -m slow -n 2")
    project.write("w/test_a.py", "def test_it(): assert False")
    assert witness(["w/test_a.py::test_it", GOOD]) == ["failing", "witnessed"]


@pytest.mark.slow
def test_a_case_that_a_plugin_drops_is_not_a_pass(project, witness):
    project.write("w/conftest.py", "def pytest_collection_modifyitems(items): items.pop()")
    project.write("w/test_a.py", "import pytest\n@pytest.mark.parametrize('n', [1, 0])\ndef test_it(n): assert n")
    assert witness(["w/test_a.py::test_it"]) == ["skipped"]


@pytest.mark.slow
def test_a_hanging_witness_is_stopped_with_its_children(project, witness):
    project.prepend("parity.toml", "witness_seconds = 3")
    project.write(
        "w/test_a.py",
        "import subprocess, time\ndef test_it():\n"
        "    child = subprocess.Popen(['sleep', '300'], start_new_session=True)\n"
        "    with open('child', 'w') as file: file.write(str(child.pid))\n    time.sleep(300)",
    )
    assert witness(["w/test_a.py::test_it", GOOD]) == ["failing", "witnessed"]
    child = int(project.text("child"))
    assert not psutil.pid_exists(child) or psutil.Process(child).status() == psutil.STATUS_ZOMBIE


@pytest.mark.slow
def test_mixed_runs_are_flaky(project, witness):
    project.write(
        "w/test_a.py",
        "import os\ndef test_it():\n    first = not os.path.exists('ran')\n    open('ran', 'w')\n    assert first",
    )
    assert witness(["w/test_a.py::test_it", GOOD], "--repeat", "2") == ["flaky", "witnessed"]


def test_commands_and_their_controls(witness):
    rows = [
        {"command": "test -f parity.toml", "control": "test -f nothing"},
        {"command": ["sh", "-c", "exit 3"]},
        {"command": "true", "control": "true"},
        {"command": "true", "control": "no-such-program"},
        {"command": ["no-such-program"]},
    ]
    assert witness(rows) == ["witnessed", "failing", "vacuous", "vacuous", "missing"]


def test_a_hanging_command_is_stopped(project, witness):
    project.prepend("parity.toml", "witness_seconds = 0.05")
    assert witness([{"command": "sleep 300"}]) == ["failing"]


@pytest.mark.slow
def test_witnesses_run_in_the_projects_own_environment_which_lacks_parity(project, witness):
    venv.create(project.root / ".venv")
    project.write(
        "w/test_a.py",
        "import importlib.util\ndef test_it():\n    import only_here\n"
        "    assert not importlib.util.find_spec('parity')",
    )
    project.run("add", "row", "r", "--description", "A row.", "--witness", GOOD)
    assert "has no pytest" in project.run("check", status=2).err
    packages = next(project.root.glob(".venv/lib/*/site-packages"))
    for name in ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments", "py.py"):
        (packages / name).symlink_to(Path(pytest.__file__).parents[1] / name)
    (packages / "only_here.py").touch()
    assert witness(["w/test_a.py::test_it"]) == ["witnessed"]


def test_the_python_is_chosen_in_the_documented_order(project, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert find_python(project.root, "") == sys.executable
    own, active, named = (str(project.write(f"{name}/bin/python", "")) for name in (".venv", "active", "named"))
    assert find_python(project.root, "") == own
    monkeypatch.setenv("VIRTUAL_ENV", str(project.root / "active"))
    assert (find_python(project.root, ""), find_python(project.root, "named")) == (active, named)
