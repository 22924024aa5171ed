"""Checks the stored files: snapshots against their hashes, and results against the text."""

from collections.abc import Iterable, Iterator

from parity import progress
from parity.compat.migrate import results_agree
from parity.model.base import counted, text_hash
from parity.model.findings import Finding, finding, first_difference
from parity.model.peers import peer_file
from parity.model.snapshot import StoredText
from parity.project.peer import PeerState
from parity.storage.corpus import Archive
from parity.storage.git import git
from parity.storage.snapshots import MANIFEST, RESULTS


def faults(state: PeerState, snapshots: Iterable[str]) -> Iterator[Finding]:
    texts: dict[str, StoredText] = {}
    for snapshot in (state.archive.corpus(name).snapshot for name in snapshots):
        if not snapshot.intact:
            file = state.store.relative(snapshot.id, MANIFEST)
            message, fix = "the manifest is not what the read wrote", f"git checkout HEAD -- {file}"
            yield finding("edited-manifest", file, message, fix, line=_edited_line(state, file))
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


def _edited_text(state: PeerState, text: StoredText, data: bytes) -> Finding:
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


def audit(state: PeerState) -> list[Finding]:
    """Sets the state's results to what the text gives, trusting neither results.json nor the caches."""
    corpus = Archive(state.store, state.peer, cache_root=None).newest
    state.results, findings = {}, []
    for name in progress.track(state.log.verifiable if corpus else [], f"{state.id}: auditing"):
        assert corpus is not None
        recorded, fresh = state.log.recorded(name, corpus), state.log.compute(name, corpus)
        if recorded and fresh and not results_agree(recorded, fresh):
            state.results[name] = fresh
            # The record is not wrong if only the newer text rules can see the difference.
            if not fresh.missed:
                message = f"{name}: the recorded result is not what the text gives"
                fix = f"delete {state.store.relative(RESULTS)}, then parity build"
                findings.append(finding("wrong-result", peer_file(state.id), message, fix, key=("readings", name)))
        elif result := recorded or fresh:
            state.results[name] = result
    return findings
