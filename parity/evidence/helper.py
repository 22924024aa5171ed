"""The process that `SecondCore` starts."""

import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

import msgspec

from parity.evidence.second_core import Job
from parity.model.base import text_hash
from parity.store.page_cache import PageCache


def _take_jobs(jobs: SimpleQueue[Job | None]) -> None:
    """At once, so that the command never waits on a full pipe."""
    for line in sys.stdin.buffer:
        jobs.put(msgspec.json.decode(line, type=Job))
    jobs.put(None)


def _source(job: Job) -> str | None:
    for path in job.paths:
        with suppress(OSError):
            if text_hash(data := Path(path).read_bytes()) == job.text.hash:
                return data.decode()
    return None


def main(root: str, peer: str) -> None:
    jobs: SimpleQueue[Job | None] = SimpleQueue()
    threading.Thread(target=_take_jobs, args=(jobs,), daemon=True).start()
    cache = PageCache(Path(root), peer)
    while job := jobs.get():
        if job.text not in cache and (source := _source(job)) is not None:
            cache.add(job.text, source)


if __name__ == "__main__":
    main(*sys.argv[1:])
