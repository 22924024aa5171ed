"""A helper process that fills the page cache from the far end, while the command works from the near one.

They share nothing but the cache, so a helper that fails or is stopped costs only time. It is no `multiprocessing`
child, since that would run a calling program's main module again.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from parity.model.snapshot import Text
from parity.store.snapshots import SnapshotStore

# Below this, the work is done before the helper has started.
_WORTH_BYTES = 1_500_000


class Job(msgspec.Struct):
    root: str
    peer: str
    texts: list[Text]


@contextmanager
def second_core(store: SnapshotStore, cache_root: Path | None, texts: list[Text]) -> Iterator[None]:
    size = sum((store.folder / text.file).stat().st_size for text in texts)
    if not cache_root or size < _WORTH_BYTES or (os.cpu_count() or 1) < 2:
        yield
        return
    with tempfile.TemporaryFile() as job:
        job.write(msgspec.json.encode(Job(str(store.root), store.peer, texts[::-1])))
        job.seek(0)
        # -P: a project may have a folder of its own that is named like one of our imports.
        command = [sys.executable, "-P", "-m", "parity.evidence.helper"]
        with subprocess.Popen(command, stdin=job, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as helper:
            try:
                yield
            finally:
                helper.kill()
