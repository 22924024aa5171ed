"""How readings fared against the text: the lock file that lets `check` run without it."""

import datetime
from typing import Literal

import msgspec

from parity.model.base import Stored, digest
from parity.model.peers import Verdict

Status = Literal["holds", "quote-changed", "quote-not-found", "new-hits", "reorganised", "snapshot-missing"]
CellState = Literal["standing", "stale", "unsourced", "unread"]


class PageHits(Stored, frozen=True):
    """The term hits on one page. The sentences are a sample, kept only under commit_text."""

    page: str
    count: int
    new: int = 0
    sentences: tuple[str, ...] = ()


class Result(Stored, frozen=True):
    """`missed` says that what reopened the cell was there all along, and older text rules did not see it."""

    status: Status
    read: datetime.date | None = None
    pages: tuple[str, ...] = ()
    item: int = 0
    now: str = ""
    hits: tuple[PageHits, ...] = ()
    reading: str = ""
    question: str = ""
    missed: bool = False
    rules: int = 1
    key: str = ""

    def keyed(self, inputs: str) -> "Result":
        """The key covers the outcome too, so a result that was edited matches nothing."""
        return msgspec.structs.replace(self, key=digest(inputs, msgspec.structs.replace(self, key="")))


class Matches(Stored, frozen=True):
    """The pages on which a row's terms occur, as a hexadecimal bit set over the snapshot's pages."""

    key: str
    pages: str


class Results(Stored, frozen=True):
    format: int
    readings: dict[str, Result] = msgspec.field(default_factory=dict)
    matches: dict[str, Matches] = msgspec.field(default_factory=dict)


class Event(Stored, frozen=True):
    """A cell took a new verdict or state, or was reviewed again."""

    row: str
    date: datetime.date
    verdict: Verdict
    state: CellState
    snapshot: str = ""
    reviewed: datetime.date | None = None
    by: str = ""
    reason: str = ""


class History(Stored, frozen=True):
    format: int
    events: tuple[Event, ...] = ()
