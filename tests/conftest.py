import compileall
import os
import signal
import socket
import sys
from pathlib import Path

import pytest

from tests.support.server import Answer, Site
from tests.support.templates import prepared_once
from tests.support.workspace import REPOSITORY, SHARED, Workspace

# A test that uses one of these is left out of the quick tier, as is one marked `slow`.
SLOW_FIXTURES = {"serve", "shared", "browser", "real_witnesses"}


def pytest_configure(config):
    """As an installation would, so that no subprocess compiles parity anew where Python may not write bytecode."""
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(REPOSITORY / "parity", quiet=1)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")
        if not item.get_closest_marker("slow"):
            item.add_marker("quick")


@pytest.fixture(scope="session")
def session_patch():
    with pytest.MonkeyPatch.context() as patch:
        yield patch


@pytest.fixture(scope="session", autouse=True)
def loopback_only(session_patch):
    """No test may even look up another address, or inherit a proxy, an authority or an environment from the machine."""
    look_up = socket.getaddrinfo

    def local(host, *arguments, **options):
        if host not in ("127.0.0.1", b"127.0.0.1", "localhost", b"localhost"):
            raise socket.gaierror(f"a test looked up {host!r}")
        return look_up(host, *arguments, **options)

    session_patch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    session_patch.setenv("SSL_CERT_DIR", os.devnull)
    session_patch.setattr(socket, "getaddrinfo", local)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")] + [
        "VIRTUAL_ENV",
        "SSL_CERT_FILE",
        "GITHUB_STEP_SUMMARY",
        "PARITY_MODEL",
        "OPENAI_BASE_URL",
        "OPENAI_API_KEY",
    ]:
        session_patch.delenv(name, raising=False)


@pytest.fixture(scope="session", autouse=True)
def bare_witnesses(session_patch):
    """Loading this environment's plugins would be most of a witness run. A test names those that it needs."""
    session_patch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")


@pytest.fixture(scope="session", autouse=True)
def interruptible():
    """A background job ignores Ctrl-C, and the programs that tests interrupt would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def no_fsync(session_patch):
    """No test cuts the power, and a file that has reached the disk is far slower to write and to delete."""
    session_patch.setattr(os, "fsync", lambda descriptor: None)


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
def workspace(tmp_path):
    """An empty folder."""
    return Workspace(tmp_path / "project")


@prepared_once
def project(workspace):
    workspace.run("init", "--name", "ours")


@pytest.fixture(scope="session")
def docs_server():
    """One server for all tests, because the prepared projects hold its port in their addresses."""
    site = Site()
    yield site
    site.close()


@pytest.fixture
def docs(docs_server):
    docs_server.requests = []
    docs_server.fallback = Answer("no such page", 404)
    docs_server.pages = {
        "/docs/jobs.md": "# Jobs\n\nJobs run on a **timetable** that you choose. They keep a log.\n",
        "/docs/files.md": "# Files\n\nFiles are copied one at a time. A receipt is sent for each payment.\n",
        "/docs/users.md": "# Users\n\nEach user has a name and a home folder.\n",
        "/docs/help.md": "# Help\n\nWrite to us, and we answer within a day.\n",
    }
    return docs_server.list()


@prepared_once
def starred(project, docs):
    """One peer, `acme`, that ships `timetable` and lacks `receipts`, which is our star. Not yet built.

    Both rows are witnessed by the command `true`, which is far quicker than a run of pytest.
    """
    project.run("add", "peer", "acme", f"{docs.url}/llms.txt")
    for row, description, term in (
        ("timetable", "Runs jobs on a timetable.", "cron"),
        ("receipts", "Signs each answer.", "receipt"),
    ):
        project.run("add", "row", row, "--description", description, "--term", term, "--command", "true")
    project.run("read", "acme")
    project.run("mark", "timetable", "acme", "ships", "--quote", "Jobs run on a timetable")
    project.run("mark", "receipts", "acme", "no", "--note", "That receipt is for billing.")


@prepared_once
def built(starred):
    """The starred project with its site, committed."""
    starred.run("build")
    starred.commit()


@pytest.fixture
def real_witnesses(starred):
    """The starred project, with tests in witnesses/test_ours.py as its witnesses."""
    starred.write(
        "witnesses/test_ours.py", "def test_timetable():\n    assert True\n\ndef test_receipts():\n    assert 1\n"
    )
    rows = starred.text("witnesses/capabilities.toml")
    for row in ("timetable", "receipts"):
        rows = rows.replace('command = "true"', f'witness = ["witnesses/test_ours.py::test_{row}"]', 1)
    starred.write("witnesses/capabilities.toml", rows)
    return starred


@pytest.fixture
def reread(starred, docs):
    """Changes some pages, reads the peer again, and gives the difference."""

    def read(**pages):
        docs.pages |= {f"/docs/{name}.md": text for name, text in pages.items()}
        docs.list()
        return starred.json("read", "acme")["peers"]["acme"]["diff"]

    return read
