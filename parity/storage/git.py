"""Runs git in the project's repository, and parses conflict markers."""

import getpass
import os
import re
import subprocess
from pathlib import Path

# Git sets these for a hook. If they stayed set, git in any other folder would work on the hook's commit.
_HOOK_VARIABLES = """GIT_ALTERNATE_OBJECT_DIRECTORIES GIT_AUTHOR_DATE GIT_COMMON_DIR GIT_CONFIG GIT_CONFIG_PARAMETERS
GIT_DIR GIT_GRAFT_FILE GIT_IMPLICIT_WORK_TREE GIT_INDEX_FILE GIT_INTERNAL_SUPER_PREFIX GIT_NO_REPLACE_OBJECTS
GIT_OBJECT_DIRECTORY GIT_PREFIX GIT_QUARANTINE_PATH GIT_REPLACE_REF_BASE GIT_SHALLOW_FILE GIT_WORK_TREE""".split()
# The sides of a merge, rebase or cherry-pick in progress.
MERGE_REFS = ("HEAD", "MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD")
_MARKER = "<<<<<<< "  # Much quicker to look for than a whole conflict.
_CONFLICT = re.compile(
    r"^<{7} [^\n]*\n(?P<ours>.*?)(?:^\|{7}[^\n]*\n.*?)??^={7}\r?\n(?P<theirs>.*?)^>{7} [^\n]*\n?", re.M | re.S
)


def environment_outside_hooks() -> dict[str, str]:
    """The environment, as it would be outside a git hook."""
    return {name: value for name, value in os.environ.items() if name not in _HOOK_VARIABLES}


def git(root: Path, *arguments: str) -> str | None:
    """What git prints, or None if it fails or is not installed."""
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=root, env=environment_outside_hooks(), input=b"", capture_output=True
        )
    except (OSError, ValueError):
        return None
    return None if done.returncode else done.stdout.decode(errors="replace")


def top_of_repository(folder: Path) -> Path | None:
    return next((above for above in (folder, *folder.parents) if (above / ".git").exists()), None)


def reviewer(root: Path) -> str:
    try:
        return (git(root, "config", "user.name") or "").strip() or getpass.getuser()
    except (KeyError, OSError):
        return "unknown"


def sides(text: str) -> tuple[str, str]:
    """The text with our side of each conflict, and with theirs."""
    if _MARKER not in text:
        return text, text
    return _CONFLICT.sub(r"\g<ours>", text), _CONFLICT.sub(r"\g<theirs>", text)


def conflict_line(text: str, after: str = "") -> int:
    """The line of the first conflict, or 0. With `after`, skips conflicts before the TOML table of that name."""
    if _MARKER not in text:
        return 0
    header = re.search(rf"^\[.*\.\"?{re.escape(after)}\"?\]", text, re.M) if after else None
    conflicts = [found for found in _CONFLICT.finditer(text) if not header or found.end() > header.start()]
    return text.count("\n", 0, conflicts[0].start()) + 1 if conflicts else 0
