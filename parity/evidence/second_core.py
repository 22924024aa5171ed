"""A helper process that parses pages into the cache while the command does other work.

They share nothing but the cache, so a helper that fails or is stopped costs only time. It is no `multiprocessing`
child, since that would run a calling program's main module again.
"""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import msgspec

from parity.model.snapshot import Text
from parity.store.page_cache import text_key

# Below this, the work is done before the helper has started.
_WORTH_BYTES = 200_000


class Job(msgspec.Struct):
    """The text is at one of the `paths`: a read in progress moves its files when it ends."""

    text: Text
    paths: list[str]


class SecondCore:
    """It works in the order of the offers, so the command should work from the other end."""

    def __init__(self, root: Path, peer: str) -> None:
        self._arguments = [str(root), peer]
        self._offered: set[str] = set()
        self._waiting: list[bytes] = []
        self._bytes = 0
        self._process: subprocess.Popen[bytes] | None = None

    def offer(self, text: Text, *paths: Path) -> None:
        if text_key(text) in self._offered or text.kind == "index" or (os.cpu_count() or 1) < 2:
            return
        self._offered.add(text_key(text))
        self._waiting.append(msgspec.json.encode(Job(text, list(map(str, paths)))) + b"\n")
        with suppress(OSError):
            self._bytes += paths[0].stat().st_size
            if self._bytes > _WORTH_BYTES:
                self._send()

    def _send(self) -> None:
        # -P: a project may have a folder of its own that is named like one of our imports.
        command = [sys.executable, "-P", "-m", "parity.evidence.helper", *self._arguments]
        self._process = self._process or subprocess.Popen(
            command, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        jobs, self._waiting = b"".join(self._waiting), []
        assert self._process.stdin is not None
        self._process.stdin.write(jobs)

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
        self._process, self._bytes, self._waiting = None, 0, []
        self._offered.clear()
