"""What actions ask of the world around a project: the date, git, and who is at work."""

import datetime
import getpass
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from parity import disk
from parity.project.load import Project


def today() -> datetime.date:
    return datetime.datetime.now(datetime.UTC).date()


@contextmanager
def editing(root: Path) -> Iterator[Project]:
    """The project, read under its lock so that no other command's change is lost."""
    with disk.locked(root):
        yield Project(root)


def git(root: Path, *arguments: str) -> str | None:
    """What git prints, or None if it fails or is not installed."""
    try:
        done = subprocess.run(["git", *arguments], cwd=root, input=b"", capture_output=True)
    except (OSError, ValueError):
        return None
    return None if done.returncode else done.stdout.decode(errors="replace")


def folder_in_repository(root: Path) -> str:
    """Such as `tools/table/`. Empty at the top of a repository, and outside one."""
    return (git(root, "rev-parse", "--show-prefix") or "").strip()


def reviewer(root: Path) -> str:
    try:
        return (git(root, "config", "user.name") or "").strip() or getpass.getuser()
    except (KeyError, OSError):
        return "unknown"
