"""What lives in peers/: sources, exclusions and readings."""

import datetime

import msgspec

from parity.model.addresses import covers
from parity.model.base import NonBlank, Stored, digest
from parity.model.rows import Row
from parity.model.unread import Rule
from parity.model.verdicts import Qualifier, Verdict

MODEL_PREFIX = "model:"


def peer_file(peer: str) -> str:
    return f"peers/{peer}.toml"


class Evidence(Stored, frozen=True):
    """A quote. `mark` adds the fingerprints of the sentences that hold it and, under commit_text, their text.

    `context` is hashes of the heading over them and of the limits beside them; `copies`, how often the page had them.
    """

    quote: NonBlank
    page: str = ""
    sentences: tuple[str, ...] = ()
    prints: tuple[str, ...] = ()
    context: tuple[str, ...] = ()
    copies: int = 1


class Reading(Stored, frozen=True):
    """A reviewer's verdict on one row for one peer. `rules` are the text rules that made its fingerprints.

    `known` names the set of sentences that the docs had at the review. `leads` is how many passages were close in
    meaning then, and `shown` how many of the hits the reviewer was shown, if not all. `old_terms` marks a `no` of
    release 1.0, and `foreign` docs that were not in English.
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
    signature: str = ""

    def signed(self) -> "Reading":
        """The signature is a checksum that shows hand edits. It leaves out the note, which people may polish."""
        evidence = [(item.page, item.quote, item.prints) for item in self.evidence]
        basis = (self.snapshot, self.manifest, self.question, self.terms, self.seen, *self.later_fields())
        # Left out where there are none, so that signatures of format 1 stay valid.
        refined = (self.qualifier, self.value) if self.qualifier or self.value else ()
        signature = digest(self.verdict, evidence, self.reviewed, self.by, basis, *refined)
        return msgspec.structs.replace(self, signature=signature)

    def later_fields(self) -> tuple[object, ...]:
        """What hashes cover of the fields that format 1 lacks. Nothing for its readings, whose hashes so stay valid."""
        places = [(item.context, item.copies) for item in self.evidence if item.context or item.copies != 1]
        later = (self.shown, self.leads, self.known, self.foreign, self.old_terms, places)
        return (self.rules, *later) if self.rules != 1 or any(later) else ()

    @property
    def intact(self) -> bool:
        """`mark` wrote it, and nobody has changed it since."""
        return self.signed().signature == self.signature

    @property
    def is_hearsay(self) -> bool:
        """It only repeats a table: nobody has marked it, or given it a quote."""
        return not (self.evidence or self.terms or self.signature)

    def searched_terms(self, row: Row) -> tuple[str, ...]:
        """Taking a term off the row does not hide its hits from a `no` that was made with it."""
        return tuple(dict.fromkeys((*self.terms, *row.terms)))

    @property
    def by_model(self) -> bool:
        return self.by.strip().lower().startswith(MODEL_PREFIX)


class Exclusion(Stored, frozen=True):
    """An address or glob that is left unread, with the reason that the site publishes.

    With `partial` the pages are read, and only what they point at and do not hold is left out.
    """

    pattern: NonBlank
    reason: NonBlank
    partial: bool = False


class Peer(Stored, frozen=True):
    """peers/<peer>.toml. `ref` and `paths` narrow a tree. `rules_off` are parity's own exclusions that do not apply."""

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

    def exclusion_for(self, url: str, *, partial: bool = False) -> Exclusion | None:
        return next((item for item in self.exclusions if item.partial == partial and covers(item.pattern, url)), None)
