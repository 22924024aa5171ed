"""The matrix: every cell as parity judged it. The site is rendered from it, and matrix.json holds it."""

import datetime
from typing import Literal

import msgspec

from parity.model.base import Value
from parity.model.comparison import Comparison
from parity.model.outcomes import WitnessState
from parity.model.peers import Clearing
from parity.model.results import CellState, Event, Excerpt, Notice, PageHits
from parity.model.rows import Acceptance
from parity.model.verdicts import Qualifier, Verdict

# The first thing that a cell lacks. judge/steps.py gives the command for each.
Need = Literal[
    "source",
    "read",
    "unread-pages",
    "new-read",
    "terms",
    "verdict",
    "review",
    "note",
    "person",
    "confirmation",
    "trial",
]
# The other reasons why a row has no star.
Obstacle = Literal["peer-has-it", "no-peer", "no-test", "test-not-passing", "claims-part", "claims-no", "values"]


class Citation(Value, frozen=True):
    """A quote, with the whole `sentence` that contains it.

    `address` is where the page was read, if not at `page`. `now` is the sentence's new text, if it has changed.
    """

    page: str
    quote: str
    sentence: str
    changelog: bool = False
    address: str = ""
    now: str = ""


class Cell(Value, frozen=True):
    """One row for one peer: the reviewer's `verdict`, and its `state` against the newest snapshot.

    `reason` explains the state in words, and `cause` is the rule id of its finding, if there is one.
    `snapshot` is the one that was reviewed, `read` the date of its evidence, and `expires` the last day that it stands.
    `unconfirmed` marks a model-labelled `no` that needs a person's confirmation.
    `terms` are what a `no` searched for. `hits_shown` is how many `hits` the reviewer saw, or 0 for all.
    `leads` are the best new passages that reopened the cell. `unanswered` counts the close leads of a `no` with no
    note.
    `prompt` marks a routine confirmation: a `no` that is stale only from age or changed pages.
    `terms_only` is true if the docs are not in English, so that they are searched by terms and not by meaning.
    `basis` says whose word it is: a person's reading, a model's, either with an alarm that a model `cleared` since, or
    what a person `tried`. `awaits_person` is true if `require_person` holds a clearing back.
    `close` counts the passages close in meaning at the review of a `no`, and `dismissed` are the best of them.
    `needs` is the first thing that an undecided cell lacks, and `next` is the command that supplies it.
    `news` is what would reopen a `no` that is unread only because its snapshot is incomplete.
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
    basis: Literal["", "person", "model", "cleared", "trial"] = ""
    cleared: tuple[Clearing, ...] = ()
    awaits_person: bool = False
    tried: str = ""
    link: str = ""
    close: int = 0
    dismissed: tuple[Excerpt, ...] = ()
    needs: Need | Literal[""] = ""
    next: str = ""
    news: str = ""

    @property
    def verdict_or_state(self) -> str:
        """The verdict if the cell is standing, and otherwise its state."""
        return self.verdict if self.state == "standing" else self.state

    @property
    def is_decided(self) -> bool:
        """Whether the cell is standing and needs nothing more from a reviewer."""
        return self.state == "standing" and not (
            self.unconfirmed or self.unanswered or self.notices or self.awaits_person
        )


class Claim(Value, frozen=True):
    """What we say about our own product. Only a witness verifies it."""

    verdict: Verdict
    qualifier: Qualifier = ""
    value: str = ""
    note: str = ""


class Blocker(Value, frozen=True):
    """One reason why a row has no star. `peer` is empty if it is on our side. `next` is empty if no step can help."""

    cause: Need | Obstacle
    peer: str = ""
    next: str = ""


class MatrixRow(Value, frozen=True):
    """One capability, with the state of our `witness` and each peer's cell.

    `withheld` lists the reasons why it has no star. `expires` is the last day of its star, if it has one.
    `in_reach` is true if only cells that still need a review keep it from a star.
    `star_claimed` is true if every verdict is `no`, but some have no evidence.
    `gap` is true if a peer has the capability and we have no passing witness for it.
    `possible_gap` is true if we have no passing witness, and too little is known to say whether it is a gap.
    `blockers` are the causes of `withheld`, each with its next step.
    """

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
    possible_gap: bool = False
    blockers: tuple[Blocker, ...] = ()


class Unread(Value, frozen=True):
    """A page that was not read, or a whole folder of `pages` pages that was not fetched."""

    url: str
    state: str
    reason: str
    detail: str
    pages: int = 1


class Excluded(Value, frozen=True):
    """Pages left out on purpose: by a `pattern` in the peer's file, or by a built-in `rule`, which lists its `urls`."""

    pattern: str
    reason: str
    pages: int
    rule: str = ""
    urls: tuple[str, ...] = ()


class Source(Value, frozen=True):
    """Where a peer's docs are. `scope` is the folder that was read, and `index` the list of pages that was used."""

    url: str
    commit: str
    scope: str = ""
    index: str = ""


class HeadToHead(Value, frozen=True):
    """The rows on which we lead, equal or trail one peer. A row is `left_out` if either side is not known."""

    ahead: tuple[str, ...]
    level: tuple[str, ...]
    behind: tuple[str, ...]
    left_out: tuple[str, ...]


class MatrixPeer(Value, frozen=True):
    """One peer, with a summary of its newest snapshot.

    `shortfall` says why the snapshot is not complete, and is empty if it is.
    `read`, `failed`, `outside` and `excluded` count its entries by state. `found` counts read pages that no index
    lists.
    `other_folders` counts the pages that a sitemap lists outside the scope.
    `exclusions` come from the peer's file, and `left_out` from parity's built-in rules.
    `answered` maps a page's listed address to the address at which it was read, where the two differ.
    """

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
    """A topic, and how many pages it matches. `status` is `row`, `left-out` or `owed` (it still needs a row)."""

    id: str
    status: str
    row: str
    reason: str
    pages: int


class Coverage(Value, frozen=True):
    """How much of the peers' docs the rows cover.

    `with_row`, `owed` and `left_out` count the topics by status. `uncovered` lists each peer's pages that no row or
    topic is about.
    """

    with_row: int
    owed: int
    left_out: int
    topics: tuple[TopicStatus, ...]
    uncovered: dict[str, tuple[str, ...]]


class Summary(Value, frozen=True):
    """Totals. `stale`, `unsourced` and `model_labelled` count cells, and the other fields count rows."""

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
    """The settings that decide how strict the matrix is."""

    repeat: int
    strawman: bool
    require_person: bool
    snapshot_max_days: int
    review_max_days: int


class Matrix(Value, frozen=True):
    """The contents of site/matrix.json.

    `version` is parity's own. `as_of` is the date used to measure age, and `seal` is a hash of all the inputs.
    """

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
    """A published matrix to compare with. It has only the keys of matrix.json that every release can read."""

    as_of: datetime.date
    rows: tuple[BaselineRow, ...]
    version: str = ""
    peers: tuple[BaselinePeer, ...] = ()
    accepted: tuple[Acceptance, ...] = ()
    coverage: BaselineCoverage | None = None
