"""Keeps the snapshots out of a site that Jekyll builds from the repository, as GitHub Pages does by default.

Jekyll would publish the peers' manuals, and one template tag in a stored page would break the whole site.
"""

import json
import os
import re
from pathlib import Path

from parity.project.find import has_settings
from parity.storage.git import git, top_of_repository

_CONFIGS = ("_config.yml", "_config.yaml")
_SIGNS = (*_CONFIGS, "CNAME", "index.md")
# In Jekyll 3, which GitHub Pages runs, an `exclude` setting replaces these defaults.
_EXCLUDED = (
    "Gemfile",
    "Gemfile.lock",
    "node_modules",
    "vendor/bundle/",
    "vendor/cache/",
    "vendor/gems/",
    "vendor/ruby/",
)


def additions(root: Path) -> dict[Path, list[str]]:
    """Returns the lines that `init` adds to Jekyll's settings, by file."""
    config = _unprotected_config(root) or _possible_config(root)
    if not config or not _can_append(config):
        return {}
    excluded = json.dumps([_snapshots(config, root), *_EXCLUDED], ensure_ascii=False)
    why = "# Keeps the peers' text that parity stores out of GitHub Pages. The other names are Jekyll's defaults."
    return {config: [why, f"exclude: {excluded}"]}


def notes(root: Path, *, starting: bool = False) -> list[str]:
    """Says what is left to do. `starting` is for `init`, which adds the lines itself where it can."""
    if starting and _possible_config(root):
        return ["_config.yml keeps the peers' text out of GitHub Pages. Delete it if Pages does not build this branch"]
    config = _unprotected_config(root)
    if not config or (starting and _can_append(config)):
        return []
    step = (
        "Run parity init" if _can_append(config) else f"In {config.name}, add {_snapshots(config, root)} to `exclude`"
    )
    return [f"Jekyll would publish the peers' text, or fail on it. {step}."]


def _unprotected_config(root: Path) -> Path | None:
    """Returns the settings file, which may not exist yet, of a Jekyll site that would take in the snapshots."""
    top = top_of_repository(root) or root
    for folder in (folder for folder in (root, *root.parents) if folder.is_relative_to(top)):
        signs = _SIGNS if folder in (top, top / "docs") else _CONFIGS
        if any((folder / name).is_file() for name in signs) and not (folder / ".nojekyll").exists():
            config = next((folder / name for name in _CONFIGS if (folder / name).is_file()), folder / _CONFIGS[0])
            return None if b"snapshots" in _settings(config) else config
    return None


def _possible_config(root: Path) -> Path | None:
    """Pages needs no file to be switched on, so a new project on GitHub gets the settings even with no sign of it."""
    top = top_of_repository(root)
    if not top or has_settings(root) or any((top / name).exists() for name in (*_SIGNS, ".nojekyll")):
        return None
    return top / _CONFIGS[0] if not _unprotected_config(root) and "github" in (git(top, "remote", "-v") or "") else None


def _settings(config: Path) -> bytes:
    return re.sub(rb"(?m)(?:^|\s)#.*", b"", config.read_bytes()) if config.is_file() else b""


def _snapshots(config: Path, root: Path) -> str:
    return f"{Path(os.path.relpath(root / 'snapshots', config.parent)).as_posix()}/"


def _can_append(config: Path) -> bool:
    """Whether more lines are enough. parity does not edit a list that the user wrote."""
    return not re.search(rb"(?m)^\W*exclude\W*:|^\.\.\.|\A\s*\{", _settings(config))
