"""Repair memory. sqlmodel is slow to import, so this is opened only once some host has needed a repair."""

import datetime
from pathlib import Path

from parity import disk
from parity.model.hosts import HostProfile

KEEP_DAYS = 30


def _path(root: Path) -> Path:
    return disk.cache_folder(root) / "repairs.db"


def recall(root: Path, today: datetime.date) -> dict[str, HostProfile]:
    if not _path(root).exists():
        return {}
    from parity.store import memory_table

    return memory_table.load(_path(root), today - datetime.timedelta(KEEP_DAYS))


def remember(root: Path, changed: dict[str, HostProfile], today: datetime.date) -> None:
    if changed:
        from parity.store import memory_table

        with disk.locked(root, "repairs"):
            memory_table.save(_path(root), changed, today)
