"""Holds the files under snapshots/ against their hashes."""

from collections.abc import Iterable, Iterator

from parity.git import git
from parity.model.base import counted, text_hash
from parity.model.findings import Finding, finding, first_difference
from parity.model.peers import peer_file
from parity.model.snapshot import Text
from parity.state.peer import PeerState
from parity.store.snapshots import MANIFEST


def faults(state: PeerState, snapshots: Iterable[str]) -> Iterator[Finding]:
    texts: dict[str, Text] = {}
    for snapshot in (state.archive.corpus(name).snapshot for name in snapshots):
        if not snapshot.intact:
            file = state.store.relative(snapshot.id, MANIFEST)
            message = "the manifest is not what the read wrote"
            yield finding(
                "edited-manifest", file, message, f"git checkout HEAD -- {file}", line=_edited_line(state, file)
            )
        texts |= {text.file: text for text in snapshot.manifest.texts}
    for text in texts.values():
        if (data := state.store.data(text.file)) is not None and text_hash(data) != text.hash:
            yield _edited_text(state, text, data)
    if state.commit_text and state.corpus and state.lacks_text:
        gone = [text.file for text in state.corpus.snapshot.pages.values() if not state.store.has(text)]
        message = f"the text of {counted(len(gone), 'page')} is missing, such as {state.store.relative(gone[0])}"
        fix = f"commit it, or parity read {state.id}, or set commit_text = false"
        yield finding("missing-text", peer_file(state.id), message, fix, key=("sources",))


def relied_on(state: PeerState) -> list[str]:
    """The newest snapshot, and those that readings name."""
    named = {reading.snapshot for reading in state.peer.readings.values()}
    return [name for name in state.archive.ids if name in named or name == state.archive.ids[-1]]


def _edited_text(state: PeerState, text: Text, data: bytes) -> Finding:
    file = state.store.relative(text.file)
    if text_hash(data.replace(b"\r\n", b"\n")) == text.hash:
        cause = "its line ends were converted; parity init keeps git from that"
    else:
        cause = "it is not the text that was read"
    message = f"the stored page does not match its hash: {cause}"
    fix = f"git checkout HEAD -- {file}, or delete it and parity read {state.id}"
    return finding("edited-text", file, message, fix, line=_edited_line(state, file))


def _edited_line(state: PeerState, file: str) -> int:
    """A hash cannot say where a file changed, but git can: against the version that added it."""
    root = state.project.root
    added = (git(root, "log", "--diff-filter=A", "--format=%H", "-1", "--", file) or "").strip()
    original = git(root, "show", f"{added}:./{file}")
    return first_difference((root / file).read_bytes().decode(errors="replace"), original) if original else 1
