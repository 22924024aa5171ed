"""What parity asks of the repository that a project lies in."""

import getpass
import subprocess
from pathlib import Path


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


def top_of_repository(folder: Path) -> Path | None:
    # By its files, since the variables of a git hook make git take any current folder for the top.
    return next((above for above in (folder, *folder.parents) if (above / ".git").exists()), None)


def reviewer(root: Path) -> str:
    try:
        return (git(root, "config", "user.name") or "").strip() or getpass.getuser()
    except (KeyError, OSError):
        return "unknown"
