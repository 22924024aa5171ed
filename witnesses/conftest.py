"""The witnesses drive the real command line, so each fails when parity's functions are hollowed out."""

import pytest

from tests.support.server import Site
from tests.support.workspace import Workspace


@pytest.fixture
def site():
    site = Site({"/a.md": "# Jobs\n\nJobs run on a timetable.", "/b.md": "# Files\n\nFiles are copied."}).list()
    yield site
    site.close()


@pytest.fixture
def project(tmp_path, site):
    """One peer, read, and one witnessed row."""
    project = Workspace(tmp_path)
    project.run("init")
    project.run("add", "peer", "p", f"{site.url}/llms.txt")
    project.run("add", "row", "r", "--description", "Flies.", "--term", "fly", "--command", "true")
    project.run("read", "p")
    return project


@pytest.fixture
def tested(project, monkeypatch):
    """Adds the row `t`, whose witness is a test that proves nothing."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    project.write("test_ours.py", "def test_it():\n    assert True\n")
    project.run("add", "row", "t", "--description", "Lands.", "--witness", "test_ours.py::test_it")
