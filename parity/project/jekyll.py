"""Keeps the snapshots out of a site that Jekyll builds from the repository, as GitHub Pages does by default.

Jekyll would publish the peers' manuals, and one template tag in a stored page would break the whole site.
"""

import json
import os
import re
from pathlib import Path

from parity.project.find import has_settings
from parity.storage.git import top_of_repository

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


def unprotected_config(root: Path) -> Path | None:
    """Returns the settings file, which may not exist yet, of a Jekyll site that would take in the snapshots."""
    top = top_of_repository(root) or root
    for folder in (folder for folder in (root, *root.parents) if folder.is_relative_to(top)):
        signs = _SIGNS if folder == top else _CONFIGS
        if any((folder / name).is_file() for name in signs) and not (folder / ".nojekyll").exists():
            config = next((folder / name for name in _CONFIGS if (folder / name).is_file()), folder / _CONFIGS[0])
            return None if b"snapshots" in _settings(config) else config
    return None


def _settings(config: Path) -> bytes:
    return re.sub(rb"(?m)(?:^|\s)#.*", b"", config.read_bytes()) if config.is_file() else b""


def _snapshots(config: Path, root: Path) -> str:
    return f"{Path(os.path.relpath(root / 'snapshots', config.parent)).as_posix()}/"


def can_append(config: Path) -> bool:
    """Whether more lines are enough. parity does not edit a list that the user wrote."""
    return not re.search(rb"(?m)^\W*exclude\W*:|^\.\.\.|\A\s*\{", _settings(config))


def lines_for(config: Path, root: Path) -> list[str]:
    excluded = json.dumps([_snapshots(config, root), *_EXCLUDED], ensure_ascii=False)
    return [
        "# The first is the peers' text that parity stores. The others are Jekyll's defaults.",
        f"exclude: {excluded}",
    ]


def notes(root: Path, *, starting: bool = False) -> list[str]:
    """Says what is left to do. `starting` is for `init`, which adds the lines itself where it can."""
    config = unprotected_config(root)
    top = top_of_repository(root) if starting and not config and not has_settings(root) else None
    # Pages needs no file to be switched on, so a repository may be such a site without a sign of it.
    if top and not any((top / name).exists() for name in (*_SIGNS, ".nojekyll")):
        return ["if GitHub Pages builds this repository's root, create an empty _config.yml and run parity init again"]
    if not config or (starting and can_append(config)):
        return []
    step = "Run parity init" if can_append(config) else f"In {config.name}, add {_snapshots(config, root)} to `exclude`"
    return [f"Jekyll would publish the peers' text, or fail on it. {step}."]
