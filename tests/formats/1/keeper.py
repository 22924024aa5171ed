"""Keeper: just enough of a backup tool to have something to witness."""

import hashlib
from fnmatch import fnmatch


class Vault:
    def __init__(self, exclude: tuple[str, ...] = ()) -> None:
        self.exclude = exclude
        self.blobs: dict[str, bytes] = {}
        self.names: dict[str, str] = {}

    def back_up(self, files: dict[str, bytes]) -> None:
        for name, data in files.items():
            if not any(fnmatch(name, pattern) for pattern in self.exclude):
                self.names[name] = hashlib.sha256(data).hexdigest()
                self.blobs[self.names[name]] = data

    def restore(self, name: str) -> bytes:
        data = self.blobs[self.names[name]]
        if hashlib.sha256(data).hexdigest() != self.names[name]:
            raise ValueError(f"{name} is damaged")
        return data


def due_hours(every: int) -> list[int]:
    return list(range(0, 24, every))
