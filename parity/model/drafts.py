"""A language model's answers, and the drafts that wait for a person: snapshots/<peer>/drafts.jsonl."""

from typing import Literal

import msgspec

from parity.model.base import Stored, Value

DraftVerdict = Literal["ships", "part", "no", "unsure"]


class Answer(Stored, frozen=True):
    """What the model says of one cell. `search` are words that it wants looked up before it decides."""

    verdict: DraftVerdict
    quote: str = ""
    note: str = ""
    search: tuple[str, ...] = ()


class Draft(Value, frozen=True):
    """An answer that waits for a person. It changes no state, count or star."""

    verdict: DraftVerdict
    quote: str
    page: str
    note: str
    by: str
    failed_controls: bool = False

    def would_change(self, verdict: str) -> bool:
        return self.verdict not in (verdict, "unsure")


class AskedCell(Stored, frozen=True):
    """The last time that a model was asked about a cell.

    `answers` are by the hash of their request. `cell` hashes the row and its reading, and `text` the pages that the
    draft rests on: the draft is void once either differs. `snapshot` is the one in which it found no gain.
    """

    row: str
    cell: str
    snapshot: str
    answers: dict[str, Answer] = msgspec.field(default_factory=dict)
    draft: Draft | None = None
    text: str = ""
    hits_shown: int = 0
