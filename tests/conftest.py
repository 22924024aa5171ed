import compileall
import os
import socket
import sys
from pathlib import Path

import pytest

from tests.support.server import Site
from tests.support.workspace import REPOSITORY, SHARED, Workspace


def pytest_configure(config):
    """As an installation would, so that no subprocess compiles parity anew where Python may not write bytecode."""
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(REPOSITORY / "parity", quiet=1)


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """No test may even look up another address, or inherit a proxy, an authority or an environment from the machine."""
    look_up = socket.getaddrinfo

    def local(host, *arguments, **options):
        if host not in ("127.0.0.1", b"127.0.0.1", "localhost", b"localhost"):
            raise socket.gaierror(f"a test looked up {host!r}")
        return look_up(host, *arguments, **options)

    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("SSL_CERT_DIR", os.devnull)
    monkeypatch.setattr(socket, "getaddrinfo", local)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")] + [
        "VIRTUAL_ENV",
        "SSL_CERT_FILE",
        "GITHUB_STEP_SUMMARY",
    ]:
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def bare_witnesses(monkeypatch):
    """Loading this environment's plugins would be most of a witness run. A test names those that it needs."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")


@pytest.fixture(scope="session")
def need():
    """Skips where something is absent. In CI nothing may be."""

    def check(present, what):
        if not present:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
        return present

    return check


@pytest.fixture(scope="session")
def shared(need):
    need(SHARED.is_dir(), "the recordings in ../shared")
    return SHARED


@pytest.fixture
def serve():
    sites = []

    def start(pages=(), **options):
        sites.append(Site(pages, **options))
        return sites[-1]

    yield start
    for site in sites:
        site.close()


@pytest.fixture
def project(tmp_path):
    workspace = Workspace(tmp_path / "project")
    workspace.run("init", "--name", "ours")
    return workspace


@pytest.fixture
def docs(serve):
    pages = {
        "/docs/jobs.md": "# Jobs\n\nJobs run on a **timetable** that you choose. They keep a log.\n",
        "/docs/files.md": "# Files\n\nFiles are copied one at a time. A receipt is sent for each payment.\n",
        "/docs/users.md": "# Users\n\nEach user has a name and a home folder.\n",
        "/docs/help.md": "# Help\n\nWrite to us, and we answer within a day.\n",
    }
    return serve(pages).list()


@pytest.fixture
def starred(project, docs):
    """One peer, `acme`, that ships `timetable` and lacks `receipts`, which is our star. Not yet built."""
    project.write(
        "witnesses/test_ours.py", "def test_timetable():\n    assert True\n\ndef test_receipts():\n    assert 1\n"
    )
    project.run("add", "peer", "acme", f"{docs.url}/llms.txt")
    for row, description, term in (
        ("timetable", "Runs jobs on a timetable.", "cron"),
        ("receipts", "Signs each answer.", "receipt"),
    ):
        project.run(
            "add",
            "row",
            row,
            "--description",
            description,
            "--term",
            term,
            "--witness",
            f"witnesses/test_ours.py::test_{row}",
        )
    project.run("read", "acme")
    project.run("mark", "timetable", "acme", "ships", "--quote", "Jobs run on a timetable")
    project.run("mark", "receipts", "acme", "no", "--note", "That receipt is for billing.")
    return project


@pytest.fixture
def reread(starred, docs):
    """Changes some pages, reads the peer again, and gives the difference."""

    def read(**pages):
        docs.pages |= {f"/docs/{name}.md": text for name, text in pages.items()}
        docs.list()
        return starred.json("read", "acme")["peers"]["acme"]["diff"]

    return read
