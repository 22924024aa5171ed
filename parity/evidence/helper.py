"""The process that `second_core` starts."""

import sys
from pathlib import Path

import msgspec

from parity.evidence.corpus import Archive
from parity.evidence.second_core import Job
from parity.model.peers import Peer
from parity.store.snapshots import SnapshotStore

if __name__ == "__main__":
    job = msgspec.json.decode(sys.stdin.buffer.read(), type=Job)
    archive = Archive(SnapshotStore(Path(job.root), job.peer), Peer(), Path(job.root))
    for text in job.texts:
        archive.chunks(text)
        archive.forget_pages()
