"""Release 1.0, installed from this repository's history, as the baseline for whole waits."""

import subprocess
import sys
from functools import cache
from pathlib import Path

from tests.support.workspace import REPOSITORY

COMMIT = "59b853c"


@cache
def installed() -> list[str]:
    """Its command. It is installed once, under .parity/; pip needs its package index for that."""
    home = REPOSITORY / ".parity" / f"release-{COMMIT}"
    program = home / "bin/parity"
    if not program.exists():
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
        subprocess.run([home / "bin/pip", "install", "-qq", f"git+{REPOSITORY.as_uri()}@{COMMIT}"], check=True)
    return [str(program)]


def run(program: list[str], folder: Path, *arguments: object, stdin: str = "") -> str:
    """What the command prints. Status 1, such as that of an incomplete snapshot, is no failure here."""
    command = [*program, *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, text=True)
    if done.returncode > 1:
        raise RuntimeError(f"{command} failed: {done.stderr}")
    return done.stdout
