"""File names for pages: readable, inside the snapshot, and distinct on any disk."""

import re

from parity.model.addresses import parts
from parity.model.base import digest

_UNSAFE = re.compile(r"[^a-z0-9_.-]+")
_DEVICE = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)")
# Coding agents take files of these names as instructions, wherever they lie.
_INSTRUCTIONS = ("agents.md", "claude.md", "gemini.md", "skill.md")
# Windows allows 260 characters for the whole path, with the checkout's and the snapshot's folders.
_LONGEST = 110


def file_name(url: str, suffix: str = ".md") -> str:
    """The address itself where that is safe. Any other name carries a hash of the address after `@`."""
    scheme, host, path, query = parts(url)
    segments = [host, *path.split("/")[1:]] if scheme else path.split("/")
    *folders, leaf = segments if len(segments) > 1 else [*segments, ""]
    safe = [_folder(name) for name in folders[:6]]
    plain = safe[1:] == folders[1:] and _safe(leaf) == leaf and leaf.endswith(suffix) and leaf not in _INSTRUCTIONS
    if not plain or query or len("/".join([*safe, leaf])) > _LONGEST:
        leaf = f"{_safe(leaf).removesuffix(suffix)}@{digest(url, length=12)}{suffix}"
    while len("/".join([*safe, leaf])) > _LONGEST and safe:
        safe.pop()
    return "/".join([*safe, leaf])


def _folder(name: str) -> str:
    # A folder must not take a name that a page could need.
    safe = _safe(name)[:30].rstrip(".")
    return f"{safe}_" if not safe or name.lower().endswith((".md", ".txt")) else safe


def _safe(name: str) -> str:
    name = _UNSAFE.sub("-", name.lower())[:60].strip(".") or "index"
    return f"_{name}" if _DEVICE.match(name) else name
