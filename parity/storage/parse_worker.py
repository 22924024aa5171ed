"""A second process that parses pages into the cache while the command does other work.

The two share only the cache, so a worker that fails or is stopped costs only time. It does not use `multiprocessing`,
since that would run a calling program's main module again.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

import msgspec

from parity.model.base import text_hash
from parity.model.snapshot import StoredText
from parity.storage.cache import PageCache, text_key

# With less text than this, the command is done before the worker has started.
_MIN_BYTES = 200_000


class _ParseJob(msgspec.Struct):
    """The text is at one of the `paths`: a read in progress moves its files when it ends."""

    text: StoredText
    paths: list[str]


class ParseWorker:
    """Parses texts in the order in which they are offered, so the command should start from the other end."""

    def __init__(self, root: Path, peer: str) -> None:
        self._arguments = [str(root), peer]
        self._offered: set[str] = set()
        self._waiting: list[bytes] = []
        self._bytes = 0
        self._process: subprocess.Popen[bytes] | None = None

    def offer(self, text: StoredText, *paths: Path) -> None:
        if text_key(text) in self._offered or text.kind == "index" or (os.cpu_count() or 1) < 2:
            return
        self._offered.add(text_key(text))
        self._waiting.append(msgspec.json.encode(_ParseJob(text, list(map(str, paths)))) + b"\n")
        with suppress(OSError):
            self._bytes += paths[0].stat().st_size
            if self._bytes > _MIN_BYTES:
                self._send()

    def _send(self) -> None:
        # -P: a project may have a folder of its own that is named like one of our imports.
        command = [sys.executable, "-P", "-m", "parity.storage.parse_worker", *self._arguments]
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


def _read_jobs(jobs: SimpleQueue[_ParseJob | None]) -> None:
    """Reads jobs as they arrive, so that the command never waits on a full pipe."""
    for line in sys.stdin.buffer:
        jobs.put(msgspec.json.decode(line, type=_ParseJob))
    jobs.put(None)


def _source(job: _ParseJob) -> str | None:
    for path in job.paths:
        with suppress(OSError):
            if text_hash(data := Path(path).read_bytes()) == job.text.hash:
                return data.decode()
    return None


def main(root: str, peer: str) -> None:
    jobs: SimpleQueue[_ParseJob | None] = SimpleQueue()
    threading.Thread(target=_read_jobs, args=(jobs,), daemon=True).start()
    cache = PageCache(Path(root), peer)
    while job := jobs.get():
        if job.text not in cache and (source := _source(job)) is not None:
            cache.add(job.text, source)


if __name__ == "__main__":
    main(*sys.argv[1:])
