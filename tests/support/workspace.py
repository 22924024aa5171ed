"""A project in a temporary folder, driven as a user would drive it."""

import io
import json
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from unittest import mock

from parity.cli import main
from parity.clock import today

REPOSITORY = Path(__file__).parents[2]
SHARED = REPOSITORY.parent / "shared"
PARITY = [sys.executable, "-m", "parity"]


def day(offset):
    return (today() + timedelta(offset)).isoformat()


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class Workspace:
    def __init__(self, root):
        self.root = Path(root)
        self.root.mkdir(parents=True, exist_ok=True)

    def run(self, *arguments, status=0, stdin="", folder="."):
        """Runs the command line in this process. A status of None accepts any."""
        out, err = io.StringIO(), io.StringIO()
        with (
            chdir(self.root / folder),
            redirect_stdout(out),
            redirect_stderr(err),
            mock.patch.multiple(
                sys, argv=["parity", *map(str, arguments)], stdin=io.TextIOWrapper(io.BytesIO(stdin.encode()))
            ),
            mock.patch("signal.signal"),
        ):
            try:
                main()
            except SystemExit as stop:
                ran = Ran(stop.code or 0, out.getvalue(), err.getvalue())
        assert status in (None, ran.status), f"status {ran.status}\n{ran.out[-3000:]}\n{ran.err}"
        return ran

    def json(self, *arguments, status=None):
        return self.run(*arguments, "--json", status=status).json

    def batch(self, marks, status=0):
        return self.run("mark", "--batch", "-", stdin="\n".join(map(json.dumps, marks)), status=status)

    def cell(self, row, peer, *flags):
        return self.row(row, *flags)["cells"][peer]

    def row(self, row, *flags):
        return next(item for item in self.json("check", *flags)["rows"] if item["id"] == row)

    def rules(self, *flags):
        return [finding["rule"] for finding in self.json("check", *flags)["findings"]]

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def text(self, name):
        return (self.root / name).read_bytes().decode()

    def replace(self, name, old, new):
        assert old in self.text(name)
        self.write(name, self.text(name).replace(old, new))

    def prepend(self, name, line):
        self.write(name, f"{line}\n{self.text(name)}")

    def line(self, finding):
        """The line that a finding points at."""
        return self.text(finding["file"]).split("\n")[finding["line"] - 1]

    def files(self):
        paths = (path for path in self.root.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in paths if not {".parity", ".git", "__pycache__"} & set(path.parts)}

    def git(self, *arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "init.defaultBranch=main"]
        return subprocess.run(
            ["git", *identity, *map(str, arguments)], cwd=self.root, check=True, capture_output=True, text=True
        ).stdout

    def commit(self):
        self.git("init")
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message", "Save")
        return self

    def clone(self, folder, *options):
        self.git("clone", *options, self.root, folder)
        return Workspace(folder)
