"""Holds the files under snapshots/ against their hashes."""

from collections.abc import Iterator

from parity.actions.context import git
from parity.actions.dossier import Dossier
from parity.model.base import counted, text_hash
from parity.model.findings import Finding, finding
from parity.model.peers import peer_file
from parity.model.snapshot import Text
from parity.store.shelf import MANIFEST, RESULTS


def first_difference(one: str, other: str) -> int:
    lines, others = one.split("\n"), other.split("\n")
    same = next((at for at, pair in enumerate(zip(lines, others, strict=False)) if pair[0] != pair[1]), None)
    return (min(len(lines) - 1, len(others)) if same is None else same) + 1


def faults(dossier: Dossier, *, audit: bool) -> Iterator[Finding]:
    """In the newest snapshot and those that readings name; in an audit, in all."""
    ids = dossier.library.ids
    named = {reading.snapshot for reading in dossier.peer.readings.values()}
    texts: dict[str, Text] = {}
    for snapshot in (
        dossier.library.corpus(name).snapshot for name in ids if audit or name in named or name == ids[-1]
    ):
        if not snapshot.intact:
            file = dossier.shelf.relative(snapshot.id, MANIFEST)
            message = "the manifest is not what the read wrote"
            yield finding("edited-manifest", file, message, f"git restore {file}", line=_edited_line(dossier, file))
        texts |= {text.file: text for text in snapshot.manifest.texts}
    for text in texts.values():
        if (data := dossier.shelf.data(text.file)) is not None and text_hash(data) != text.hash:
            file = dossier.shelf.relative(text.file)
            converted = text_hash(data.replace(b"\r\n", b"\n")) == text.hash
            message = (
                "its line ends were converted; parity init keeps git from that"
                if converted
                else "it is not the text that was read"
            )
            fix = f"git restore {file}, or delete it and parity read {dossier.id}"
            yield finding(
                "edited-text",
                file,
                f"the stored page does not match its hash: {message}",
                fix,
                line=_edited_line(dossier, file),
            )
    if dossier.commit_text and dossier.corpus and not dossier.corpus.present:
        gone = [text.file for text in dossier.corpus.snapshot.pages.values() if not dossier.shelf.has(text)]
        message = f"the text of {counted(len(gone), 'page')} is missing, such as {dossier.shelf.relative(gone[0])}"
        fix = f"commit it, or parity read {dossier.id}, or set commit_text = false"
        yield finding("missing-text", peer_file(dossier.id), message, fix, key=("sources",))
    for name, result in dossier.results.items() if audit else ():
        if (recorded := dossier.recorded_result(name)) and recorded != result:
            file = dossier.shelf.relative(RESULTS)
            message = f"{name}: the recorded result is not what the text gives"
            yield finding(
                "wrong-result",
                peer_file(dossier.id),
                message,
                f"delete {file}, then parity build",
                key=("readings", name),
            )


def _edited_line(dossier: Dossier, file: str) -> int:
    """A hash cannot say where a file changed, but git can: against the version that added it."""
    root = dossier.project.root
    added = (git(root, "log", "--diff-filter=A", "--format=%H", "-1", "--", file) or "").strip()
    original = git(root, "show", f"{added}:./{file}")
    return first_difference((root / file).read_bytes().decode(errors="replace"), original) if original else 1
