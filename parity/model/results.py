"""How readings fared against the text: the lock file that lets `check` run without it."""

import datetime
from typing import Literal

import msgspec

from parity.model.base import Stored, digest
from parity.model.outcomes import WitnessState
from parity.model.verdicts import Qualifier, Verdict

Status = Literal[
    "holds",
    "quote-changed",
    "quote-not-found",
    "new-hits",
    "new-leads",
    "reorganised",
    "new-language",
    "snapshot-missing",
]
CellState = Literal["standing", "stale", "unsourced", "unread"]


class PageHits(Stored, frozen=True):
    """The term hits on one page. The sentences are a sample, kept only under commit_text.

    `new` ones reopen the cell. `quiet` ones are new too, but are on an ambiguous term and not close in meaning.
    """

    page: str
    count: int
    new: int = 0
    sentences: tuple[str, ...] = ()
    quiet: int = 0


class Excerpt(Stored, frozen=True):
    """A place in the docs. Its heading and text are kept only under commit_text."""

    page: str
    heading: str = ""
    text: str = ""


class Notice(Stored, frozen=True):
    """Something new beside a quote that may limit it. `text` is kept only under commit_text."""

    page: str
    kind: Literal["limit", "heading"]
    text: str = ""


class SemanticResult(Stored, frozen=True):
    """What the model made of the sentences that are new since a review. With it on record, `check` needs no model.

    `leads` counts the close passages, `best` are the first of them, and `hits` the term hits that lie in any.
    """

    key: str = ""
    foreign: bool = False
    leads: int = 0
    best: tuple[Excerpt, ...] = ()
    hits: tuple[str, ...] = ()

    def keyed(self, inputs: str) -> "SemanticResult":
        return msgspec.structs.replace(self, key=digest(inputs, msgspec.structs.replace(self, key="")))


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
    meaning: SemanticResult | None = None
    notices: tuple[Notice, ...] = ()
    missed: bool = False
    rules: int = 1
    key: str = ""

    def keyed(self, inputs: str) -> "Result":
        """The key covers the outcome too, so a result that was edited matches nothing."""
        return msgspec.structs.replace(self, key=digest(inputs, msgspec.structs.replace(self, key="")))


class MatchedPages(Stored, frozen=True):
    """The pages that a row is about, as a hexadecimal bit set over the snapshot's pages."""

    key: str
    pages: str


class ResultsFile(Stored, frozen=True):
    format: int
    readings: dict[str, Result] = msgspec.field(default_factory=dict)
    matches: dict[str, MatchedPages] = msgspec.field(default_factory=dict)


class Quoted(Stored, frozen=True):
    """A citation as it was. `sentence`, and `now` for one that changed, are kept only under commit_text."""

    page: str
    quote: str
    sentence: str = ""
    now: str = ""


class Event(Stored, frozen=True):
    """A cell took a new verdict or state, or was reviewed again. Format 1 has nothing after `reason`.

    `terms` are what a `no` searched for, and `leads` the new passages that reopened the cell.
    """

    row: str
    date: datetime.date
    verdict: Verdict
    state: CellState
    snapshot: str = ""
    reviewed: datetime.date | None = None
    by: str = ""
    reason: str = ""
    cause: str = ""
    qualifier: Qualifier = ""
    value: str = ""
    note: str = ""
    evidence: tuple[Quoted, ...] = ()
    terms: tuple[str, ...] = ()
    leads: tuple[Excerpt, ...] = ()


class History(Stored, frozen=True):
    format: int
    events: tuple[Event, ...] = ()


class StarCause(Stored, frozen=True):
    """A peer's cell on the day that it helped to win a star, or took one away."""

    peer: str
    verdict: Verdict
    state: CellState
    cause: str = ""


class StarEvent(Stored, frozen=True):
    """A build that won or lost a star. `witness` is None if the row was gone."""

    row: str
    date: datetime.date
    star: Literal["won", "lost"]
    witness: WitnessState | None
    grounds: tuple[StarCause, ...] = ()
