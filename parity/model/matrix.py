"""The judged table: everything that any renderer shows, and the shape of matrix.json."""

import datetime

import msgspec

from parity.model.base import Value
from parity.model.comparison import Comparison
from parity.model.outcomes import WitnessState
from parity.model.results import CellState, Event, Excerpt, Notice, PageHits
from parity.model.rows import Acceptance
from parity.model.verdicts import Qualifier, Verdict


class Citation(Value, frozen=True):
    """`address` is where the page really answered, if not at `page`. `now` is what a changed sentence became."""

    page: str
    quote: str
    sentence: str
    changelog: bool = False
    address: str = ""
    now: str = ""


class Cell(Value, frozen=True):
    """`cause` is the rule id of the finding that explains the state, if there is one.

    `unanswered` counts the close leads of a `no` without a note. `prompt` marks a `no` that only age or turnover
    reopened. `leads` are the best of the new passages that reopened it.
    """

    verdict: Verdict
    state: CellState
    reason: str = ""
    cause: str = ""
    evidence: tuple[Citation, ...] = ()
    note: str = ""
    by: str = ""
    model_labelled: bool = False
    unconfirmed: bool = False
    reviewed: datetime.date | None = None
    snapshot: str = ""
    read: datetime.date | None = None
    expires: datetime.date | None = None
    terms: tuple[str, ...] = ()
    hits: tuple[PageHits, ...] = ()
    hits_shown: int = 0
    leads: tuple[Excerpt, ...] = ()
    notices: tuple[Notice, ...] = ()
    unanswered: int = 0
    prompt: bool = False
    terms_only: bool = False
    qualifier: Qualifier = ""
    value: str = ""

    @property
    def shown(self) -> str:
        """The verdict while it stands, and else the state."""
        return self.verdict if self.state == "standing" else self.state

    @property
    def settled(self) -> bool:
        """It stands, and asks nothing more of a reviewer."""
        return self.state == "standing" and not (self.unconfirmed or self.unanswered or self.notices)


class Claim(Value, frozen=True):
    """What we say of ourselves. Only a witness makes it more than our word."""

    verdict: Verdict
    qualifier: Qualifier = ""
    value: str = ""
    note: str = ""


class MatrixRow(Value, frozen=True):
    """`in_reach` says that the star is withheld only until some cells are settled."""

    id: str
    description: str
    category: str
    witness: WitnessState
    tests: tuple[str, ...]
    command: str
    star: bool
    star_claimed: bool
    in_reach: bool
    gap: bool
    expires: datetime.date | None
    withheld: tuple[str, ...]
    cells: dict[str, Cell]
    title: str = ""
    claim: Claim | None = None


class Unread(Value, frozen=True):
    """`pages` is over 1 for a folder that was not fetched."""

    url: str
    state: str
    reason: str
    detail: str
    pages: int = 1


class Excluded(Value, frozen=True):
    """One of the peer's own exclusions has a `pattern`. One that parity made has a `rule`, and the `urls` left out."""

    pattern: str
    reason: str
    pages: int
    rule: str = ""
    urls: tuple[str, ...] = ()


class Source(Value, frozen=True):
    """`scope` is the folder that was read for it, and `index` the listing that was followed, if any."""

    url: str
    commit: str
    scope: str = ""
    index: str = ""


class HeadToHead(Value, frozen=True):
    ahead: tuple[str, ...]
    level: tuple[str, ...]
    behind: tuple[str, ...]
    left_out: tuple[str, ...]


class MatrixPeer(Value, frozen=True):
    """`answered` gives, for each page that was listed at one address and read at another, the one that answered."""

    id: str
    name: str
    sources: tuple[Source, ...]
    include: tuple[str, ...]
    shortfall: str
    exclusions: tuple[Excluded, ...]
    head_to_head: HeadToHead
    history: tuple[Event, ...]
    snapshot: str = ""
    date: datetime.date | None = None
    recording: bool = False
    complete: bool = False
    read: int = 0
    failed: int = 0
    outside: int = 0
    excluded: int = 0
    found: int = 0
    dead_links: int = 0
    other_folders: int = 0
    unread: tuple[Unread, ...] = ()
    version: str = ""
    left_out: tuple[Excluded, ...] = ()
    ref: str = ""
    paths: tuple[str, ...] = ()
    answered: dict[str, str] = msgspec.field(default_factory=dict)


class TopicStatus(Value, frozen=True):
    id: str
    status: str
    row: str
    reason: str
    pages: int


class Coverage(Value, frozen=True):
    with_row: int
    owed: int
    left_out: int
    topics: tuple[TopicStatus, ...]
    uncovered: dict[str, tuple[str, ...]]


class Summary(Value, frozen=True):
    rows: int
    witnessed: int
    absent: int
    stars: int
    stars_claimed: int
    rows_with_unread: int
    gaps: int
    stars_withheld: int
    stale: int
    unsourced: int
    model_labelled: int


class Method(Value, frozen=True):
    repeat: int
    strawman: bool
    require_person: bool
    snapshot_max_days: int
    review_max_days: int


class Matrix(Value, frozen=True):
    """site/matrix.json."""

    schema: int
    version: str
    name: str
    about: str
    as_of: datetime.date
    seal: str
    summary: Summary
    method: Method
    rows: tuple[MatrixRow, ...]
    peers: tuple[MatrixPeer, ...]
    coverage: Coverage
    accepted: tuple[Acceptance, ...]
    comparisons: tuple[Comparison, ...]

    @property
    def witnesses(self) -> dict[str, WitnessState]:
        return {row.id: row.witness for row in self.rows}


class BaselineCell(Value, frozen=True):
    verdict: str
    state: str


class BaselineRow(Value, frozen=True):
    id: str
    witness: str
    star: bool
    cells: dict[str, BaselineCell]


class BaselinePeer(Value, frozen=True):
    id: str
    date: datetime.date | None = None
    snapshot: str = ""


class BaselineCoverage(Value, frozen=True):
    uncovered: dict[str, tuple[str, ...]]


class Baseline(Value, frozen=True):
    """The part of a matrix.json that every version of parity can read."""

    as_of: datetime.date
    rows: tuple[BaselineRow, ...]
    version: str = ""
    peers: tuple[BaselinePeer, ...] = ()
    accepted: tuple[Acceptance, ...] = ()
    coverage: BaselineCoverage | None = None
