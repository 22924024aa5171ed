"""What parity records under snapshots/: the result of verifying each reading, and the history of its cell."""

import datetime
from typing import Literal

import msgspec

from parity.model.base import Stored, digest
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
# Raise it when less text raises an alarm, so that an audit does not take an earlier alarm for an edited result.
ALARM_RULES = 2


class PageHits(Stored, frozen=True):
    """The hits on one page. `sentences` is a sample, stored only if commit_text is on.

    `new` counts the new hits that reopen the cell. `quiet` counts the new hits that do not, because their term is
    ambiguous and they are not close in meaning.
    """

    page: str
    count: int
    new: int = 0
    sentences: tuple[str, ...] = ()
    quiet: int = 0


class Excerpt(Stored, frozen=True):
    """A place in the docs. `heading` and `text` are stored only if commit_text is on."""

    page: str
    heading: str = ""
    text: str = ""


class Notice(Stored, frozen=True):
    """New text beside a quote that may limit it. `text` is stored only if commit_text is on."""

    page: str
    kind: Literal["limit", "heading"]
    text: str = ""


class SemanticResult(Stored, frozen=True):
    """How close in meaning the text added since a review is. It is stored so that `check` needs no word vectors.

    `leads` counts the close passages, `best` are the top few, and `hits` identifies the hits inside any of them.
    `foreign` marks docs that are not in English. `key` is a hash of the inputs and of this result.
    """

    key: str = ""
    foreign: bool = False
    leads: int = 0
    best: tuple[Excerpt, ...] = ()
    hits: tuple[str, ...] = ()

    def keyed(self, inputs: str) -> "SemanticResult":
        return msgspec.structs.replace(self, key=digest(inputs, msgspec.structs.replace(self, key="")))


class Result(Stored, frozen=True):
    """The result of verifying one reading against the newest snapshot.

    `read` is the date of the oldest text that it relies on, and `pages` are where its quotes are now.
    `item` is the position of the quote that failed, and `now` the new text of its sentence.
    `reading` and `question` are hashes of a reading typed by hand and of the description that it answered.
    `missed` is true if the text that reopened the cell is not new, but older text rules did not see it.
    `rules` is the version of the text rules that gave the result, and `alarm_rules` that of what raises an alarm.
    """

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
    alarm_rules: int = 1
    key: str = ""

    def keyed(self, inputs: str) -> "Result":
        """Returns a copy whose key is a hash of the inputs and the result, so that an edited result is never used."""
        return msgspec.structs.replace(self, key=digest(inputs, msgspec.structs.replace(self, key="")))


class MatchedPages(Stored, frozen=True):
    """The pages that a row is about, as a hexadecimal bit set over the snapshot's pages."""

    key: str
    pages: str


class ResultsFile(Stored, frozen=True):
    """The contents of results.json, by row id. Like a lock file, it lets `check` run without the peer's text."""

    format: int
    readings: dict[str, Result] = msgspec.field(default_factory=dict)
    matches: dict[str, MatchedPages] = msgspec.field(default_factory=dict)


class Quoted(Stored, frozen=True):
    """A citation as it was at an event. `sentence` and its new text, `now`, are stored only if commit_text is on."""

    page: str
    quote: str
    sentence: str = ""
    now: str = ""


class Event(Stored, frozen=True):
    """A change of a cell's verdict or state, or a new review of it. Format 1 has no fields after `reason`.

    `terms` are what a `no` searched for, and `leads` are the new passages that reopened the cell, or that a model
    cleared. `cleared_by` names that model. `tried` is what a person saw for themselves.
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
    cleared_by: str = ""
    tried: str = ""

    def without_text(self) -> "Event":
        """A copy with none of the peer's text but the typed quotes."""
        evidence = tuple(Quoted(item.page, item.quote) for item in self.evidence)
        return msgspec.structs.replace(self, evidence=evidence, leads=tuple(Excerpt(it.page) for it in self.leads))


class History(Stored, frozen=True):
    """The contents of history.json."""

    format: int
    events: tuple[Event, ...] = ()
