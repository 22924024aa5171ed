"""Installs earlier releases from this repository's history, as baselines."""

import subprocess
import sys
from functools import cache
from pathlib import Path

from tests.support.workspace import REPOSITORY

_COMMITS = {"1.0": "59b853c", "1.1": "a442e94"}


@cache
def installed(version: str = "1.0") -> list[str]:
    """The command that runs a release. The first call installs it under .parity/, which needs a package index."""
    commit = _COMMITS[version]
    home = REPOSITORY / ".parity" / f"release-{commit}"
    program = home / "bin/parity"
    if not program.exists():
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
        subprocess.run([home / "bin/pip", "install", "-qq", f"git+{REPOSITORY.as_uri()}@{commit}"], check=True)
    return [str(program)]


def run(program: list[str], folder: Path, *arguments: object, stdin: str = "") -> str:
    """What the command prints. Exit status 1, as for an incomplete snapshot, is not a failure here."""
    command = [*program, *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, text=True)
    if done.returncode > 1:
        raise RuntimeError(f"{command} failed: {done.stderr}")
    return done.stdout
