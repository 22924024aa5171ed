"""Reads the docs among a tree of files."""

import logging
from pathlib import PurePosixPath
from urllib.parse import quote

from parity import progress
from parity.model.addresses import covers
from parity.model.failures import Reason, Unreadable
from parity.model.peers import Peer
from parity.model.settings import Limits
from parity.model.snapshot import Entry
from parity.reader import body, kinds, stand_ins
from parity.reader.sources.interface import File, Tree
from parity.store.draft import Draft
from parity.text import formats
from parity.text.decoding import decode

_log = logging.getLogger(__name__)


def entries(tree: Tree, peer: Peer, draft: Draft, limits: Limits) -> list[Entry]:
    """The docs among the files, and those that `include` adds."""
    globs = [variant for glob in peer.include for variant in (glob, glob.replace("**/", ""), f"{glob.rstrip('/')}/*")]
    chosen = [file for file in tree.files if _is_docs(file, tree) or any(covers(glob, file.path) for glob in globs)]
    _log.info("%s: %d of its %d files are docs, or are named by `include`", tree.base, len(chosen), len(tree.files))
    chosen.sort(key=lambda file: file.path)
    read = []
    for number, file in enumerate(progress.track(chosen, draft.store.peer), 1):
        url = f"{tree.base}/{quote(file.path, errors='surrogateescape')}"
        try:
            if number > limits.pages:
                raise Unreadable(Reason.PAGE_LIMIT, "more files than limits.pages")
            read.append(Entry(url, "excluded") if peer.exclusion_for(url) else _entry(url, file, draft, limits))
        except Unreadable as failure:
            _log.info("%s: failed: %s", url, failure)
            read.append(Entry(url, "failed", failure.reason, failure.detail))
    return read


def _is_docs(file: File, tree: Tree) -> bool:
    path = PurePosixPath(file.path)
    if found := formats.for_file(file.path):
        return found.in_repositories or not tree.is_repository
    # A part of the tree that lies elsewhere may hold docs.
    return path.name == "README" or (not file.load and not path.suffix)


def _entry(url: str, file: File, draft: Draft, limits: Limits) -> Entry:
    if not file.load:
        return Entry(url, "outside", "other-tree", "a submodule, or a link that leads out of the source")
    if file.size > limits.page_bytes:
        raise body.too_large(limits.page_bytes)
    try:
        source = decode(file.load())
    except OSError:
        raise Unreadable(Reason.BLOCKED, "the file cannot be opened") from None
    if source is None or source.startswith("version https://git-lfs"):
        raise Unreadable(Reason.NOT_TEXT, "binary data, or a Git LFS pointer")
    other = formats.named("code" if PurePosixPath(file.path).suffix else "markdown")
    document = (formats.for_file(file.path) or other).convert(source)
    if document.html:
        stand_ins.vet(source, document)
    kind = "bundle" if kinds.is_bundle_name(url) else kinds.page_kind(f"/{file.path}")
    return Entry(url, "read", text=draft.add(url, document.text, kind, document.syntax))
