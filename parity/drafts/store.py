"""Keeps a peer's drafts in the project, where the weekly job can commit them."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

import msgspec

from parity.clock import today
from parity.errors import ParityError
from parity.model.base import digest
from parity.model.drafts import AskedCell, Draft
from parity.project.peer import PeerState
from parity.review.requests import MarkRequest
from parity.storage import disk
from parity.storage.snapshots import DRAFTS

_CONFLICT_MARKERS = ("<<<<<<<", "|||||||", "=======", ">>>>>>>")


def cell_key(state: PeerState, row: str) -> str:
    asked = state.project.rows[row]
    return digest(asked.question, asked.title, asked.terms, state.peer.readings.get(row))


def text_key(state: PeerState, draft: Draft) -> str:
    """A `ships` rests on the page that it quotes. Any other verdict says that something is on no page."""
    if not state.corpus:
        return ""
    snapshot = state.corpus.snapshot
    if draft.verdict == "ships":
        return digest([text.hash for url, text in snapshot.pages.items() if url == draft.page])
    return digest(sorted(text.hash for text in snapshot.pages.values()), snapshot.complete)


class DraftStore:
    """One line for each cell, so that a merge conflict reads as the lines of both sides."""

    def __init__(self, state: PeerState) -> None:
        self._state = state
        self._path = state.store.folder / DRAFTS
        self._lines: dict[str, list[AskedCell]] = defaultdict(list)
        data = disk.read(state.project.root, self._path) or b""
        for number, line in enumerate(data.decode("utf-8-sig", errors="replace").split("\n"), 1):
            if line.strip() and not line.startswith(_CONFLICT_MARKERS):
                try:
                    asked = msgspec.json.decode(line, type=AskedCell)
                except msgspec.DecodeError as error:
                    hint = "delete that line; parity draft asks about its cell again"
                    raise ParityError(str(error), file=state.store.relative(DRAFTS), line=number, hint=hint) from None
                self._lines[asked.row].append(asked)

    def asked(self, row: str) -> AskedCell | None:
        """None if the row or its reading has changed since."""
        lines = [line for name in (row, *self._state.project.rows[row].formerly) for line in self._lines.get(name, ())]
        key = cell_key(self._state, row) if lines else ""
        return max((line for line in lines if line.cell == key), key=self._has_draft, default=None)

    def _has_draft(self, asked: AskedCell) -> bool:
        return asked.draft is not None and asked.text == text_key(self._state, asked.draft)

    def draft(self, row: str) -> Draft | None:
        asked = self.asked(row)
        return asked.draft if asked and self._has_draft(asked) else None

    def acceptance(self, row: str) -> MarkRequest | None:
        """The mark that would record the cell's draft as the model's, if it has a draft with a verdict."""
        asked, draft = self.asked(row), self.draft(row)
        if not (asked and draft) or draft.verdict == "unsure":
            return None
        return MarkRequest.from_draft(row, self._state.id, draft, self._state.cell(row, today()), asked.hits_shown)

    def files(self, changes: Mapping[str, AskedCell | None]) -> dict[Path, str | None]:
        """The file with these changes, and without the lines that are void. None removes a cell's line."""
        cells = {row: changes[row] if row in changes else self.asked(row) for row in sorted(self._state.project.rows)}
        lines = (msgspec.structs.replace(asked, row=row) for row, asked in cells.items() if asked)
        text = "".join(msgspec.json.encode(line).decode() + "\n" for line in lines)
        return {self._path: text or None} if text or self._path.exists() else {}
