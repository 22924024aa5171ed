"""The contents of peers/PEER.toml: sources, exclusions and readings."""

import datetime
import re
from functools import cached_property

import msgspec

from parity.model.addresses import covers
from parity.model.base import NonBlank, Stored, digest
from parity.model.results import Excerpt
from parity.model.rows import Row
from parity.model.unread import Rule
from parity.model.verdicts import Qualifier, Verdict

MODEL_PREFIX = "model:"


def is_model(reviewer: str) -> bool:
    return reviewer.strip().lower().startswith(MODEL_PREFIX)


def peer_file(peer: str) -> str:
    return f"peers/{peer}.toml"


class Evidence(Stored, frozen=True):
    """A quote from a page. `parity mark` fills in the other fields.

    `prints` are the fingerprints of the sentences that contain it, and `sentences` their text, if commit_text is on.
    `context` has hashes of the heading above them and of nearby limits. `copies` is how often the page had them.
    """

    quote: NonBlank
    page: str = ""
    sentences: tuple[str, ...] = ()
    prints: tuple[str, ...] = ()
    context: tuple[str, ...] = ()
    copies: int = 1


class Clearing(Stored, frozen=True):
    """A model read the `passages` that raised an alarm, of `total` in all, and found that they change nothing."""

    by: str
    date: datetime.date
    note: str = ""
    passages: tuple[Excerpt, ...] = ()
    total: int = 0

    def without_text(self) -> "Clearing":
        return msgspec.structs.replace(self, passages=tuple(Excerpt(item.page) for item in self.passages))


class Reading(Stored, frozen=True, dict=True):
    """A reviewer's verdict on one row for one peer. `parity mark` fills in `snapshot` and the fields after it.

    `snapshot` is the id of the snapshot that was reviewed, and `manifest` its hash. `question` is a hash of the row's
    description. `by` is the reviewer, and begins with `model:` for a language model.
    `terms` are what a `no` searched for. `seen` has the fingerprints of the hits, and `shown` is how many of them the
    reviewer saw, or 0 for all. `leads` is how many passages were close in meaning, and `dismissed` are the best.
    `known` names the file with hashes of every sentence in the docs at the review. `foreign` marks docs not in English.
    `rules` is the version of the text rules that made the fingerprints. `old_terms` marks a `no` from release 1.0.
    `drafted` marks a model's verdict that no person has read. `cleared` are the alarms cleared since the review.
    `tried` is what a person saw for themselves, in the peer's `version`, and `link` is where others can see it.
    `signature` is a checksum that reveals edits by hand.
    """

    verdict: Verdict
    evidence: tuple[Evidence, ...] = ()
    note: str = ""
    qualifier: Qualifier = ""
    value: str = ""
    snapshot: str = ""
    reviewed: datetime.date | None = None
    by: str = ""
    terms: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()
    shown: int = 0
    leads: int = 0
    known: str = ""
    foreign: bool = False
    old_terms: bool = False
    question: str = ""
    manifest: str = ""
    rules: int = 1
    drafted: bool = False
    cleared: tuple[Clearing, ...] = ()
    tried: str = ""
    link: str = ""
    version: str = ""
    dismissed: tuple[Excerpt, ...] = ()
    signature: str = ""

    def signed(self) -> "Reading":
        """Returns a copy with its signature. The note is not signed, so that people can edit it."""
        evidence = [(item.page, item.quote, item.prints) for item in self.evidence]
        basis = (self.snapshot, self.manifest, self.question, self.terms, self.seen, *self.format_2_fields())
        # Fields of later formats are not hashed while they are empty, so that older signatures stay valid.
        refined = (self.qualifier, self.value) if self.qualifier or self.value else ()
        added = (self.drafted, [item.without_text() for item in self.cleared], self.tried, self.link, self.version)
        format_3 = added if any(added) else ()
        pages = [item.page for item in self.dismissed]
        signature = digest(self.verdict, evidence, self.reviewed, self.by, basis, *refined, *format_3, *pages)
        return msgspec.structs.replace(self, signature=signature)

    def without_text(self) -> "Reading":
        """A copy with none of the peer's text but the typed quotes. Its signature stays valid."""
        return msgspec.structs.replace(
            self,
            evidence=tuple(msgspec.structs.replace(item, sentences=()) for item in self.evidence),
            cleared=tuple(item.without_text() for item in self.cleared),
            dismissed=tuple(Excerpt(item.page) for item in self.dismissed),
        )

    def format_2_fields(self) -> tuple[object, ...]:
        """The fields added after format 1, for hashing. Empty for a format 1 reading, so that its hashes stay valid."""
        places = [(item.context, item.copies) for item in self.evidence if item.context or item.copies != 1]
        later = (self.shown, self.leads, self.known, self.foreign, self.old_terms, places)
        return (self.rules, *later) if self.rules != 1 or any(later) else ()

    @cached_property
    def intact(self) -> bool:
        """Whether `mark` wrote the reading and nobody has changed it since."""
        return self.signed().signature == self.signature

    @property
    def is_unverified(self) -> bool:
        """Whether the reading is unverified: it was copied from a table, and was never marked or given a quote."""
        return not (self.evidence or self.terms or self.signature)

    def searched_terms(self, row: Row) -> tuple[str, ...]:
        """The reading's terms and the row's, so that removing a term from the row cannot hide a hit."""
        return tuple(dict.fromkeys((*self.terms, *row.terms)))

    @property
    def by_model(self) -> bool:
        return is_model(self.by)


class Exclusion(Stored, frozen=True):
    """An address or glob of pages to leave unread. The site publishes the `reason`.

    With `partial`, the pages are read, and only content that they refer to but do not contain is left out.
    """

    pattern: NonBlank
    reason: NonBlank
    partial: bool = False


class Peer(Stored, frozen=True):
    """The contents of peers/PEER.toml: where a peer's docs are, and its readings by row id.

    `hosts` are more hosts that belong to the peer, and `include` has globs for more pages to read.
    `ref` is the branch, tag or commit of a git source. `paths` are the only parts of a repository or folder to read.
    `version` is the peer's version that the docs describe. `rules_off` turns off some of parity's built-in exclusions.
    `recording` is a folder to read in place of the network. `header_env` names the environment variable that holds an
    HTTP header for private docs. `commit_text` overrides the project's setting. `formerly` lists earlier ids.
    """

    format: int = 1
    name: str = ""
    sources: tuple[NonBlank, ...] = ()
    hosts: tuple[NonBlank, ...] = ()
    include: tuple[NonBlank, ...] = ()
    ref: str = ""
    paths: tuple[NonBlank, ...] = ()
    version: str = ""
    rules_off: tuple[Rule, ...] = ()
    recording: str = ""
    header_env: str = ""
    commit_text: bool | None = None
    formerly: tuple[str, ...] = ()
    exclusions: tuple[Exclusion, ...] = ()
    readings: dict[str, Reading] = msgspec.field(default_factory=dict)

    @property
    def cited_pages(self) -> set[str]:
        return {item.page for reading in self.readings.values() for item in reading.evidence}

    @property
    def needs_login(self) -> bool:
        """Whether its docs are read with a secret header or an SSH key."""
        return bool(self.header_env) or any(re.match(r"ssh://|[\w.-]+@[\w.-]+:", source) for source in self.sources)

    def exclusion_for(self, url: str, *, partial: bool = False) -> Exclusion | None:
        return next((item for item in self.exclusions if item.partial == partial and covers(item.pattern, url)), None)
