"""What earlier reads learned about each host."""

import datetime
from pathlib import Path

import msgspec

from parity.model.base import Value
from parity.storage import disk

KEEP_DAYS = 30


class HostProfile(Value, frozen=True):
    """How one host likes to be asked, so that the next page and the next read start from it.

    `twins` holds the spelling that works in each top folder.
    """

    connections: int = 0
    slow: bool = False
    twins: dict[str, str] = msgspec.field(default_factory=dict)
    moved_to: str = ""


def _path(root: Path) -> Path:
    return disk.cache_folder(root) / "repairs.db"


def recall(root: Path, today: datetime.date) -> dict[str, HostProfile]:
    if not _path(root).exists():
        return {}
    from parity.storage import memory_table

    return memory_table.load(_path(root), today - datetime.timedelta(KEEP_DAYS))


def remember(root: Path, changed: dict[str, HostProfile], today: datetime.date) -> None:
    if changed:
        from parity.storage import memory_table

        with disk.locked(root, "repairs"):
            memory_table.save(_path(root), changed, today)
