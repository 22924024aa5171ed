"""One peer's files together, and the upkeep of its results and history."""

import dataclasses
from collections.abc import Iterator
from datetime import date
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from parity.actions.texts import library_of, newest_text
from parity.evidence import hold
from parity.evidence.corpus import Corpus
from parity.evidence.hits import matching_pages
from parity.judge.cells import judge_cell
from parity.judge.facts import PeerFacts
from parity.model.base import FORMAT, digest
from parity.model.peers import Peer, Reading
from parity.model.results import Event, History, Matches, Result, Results
from parity.model.rows import Row
from parity.project.load import Project


class Dossier:
    """`peer` stands in for the peer's file, for an edit that is not yet saved. An audit trusts no cache.

    `search` is off where the site on disk is being judged, and not renewed.
    """

    def __init__(
        self, project: Project, name: str, *, peer: Peer | None = None, audit: bool = False, search: bool = True
    ) -> None:
        self.project = project
        self.id = name
        self.peer = peer or project.peer(name)
        self.commit_text = project.settings.commit_text if self.peer.commit_text is None else self.peer.commit_text
        self.library = library_of(project, name, self.peer, cached=not audit)
        self.shelf = self.library.shelf
        self.corpus = self.library.newest
        self._audit = audit
        self._search = search

    def text(self) -> Corpus:
        """The newest snapshot, for a command that cannot do without its text."""
        return newest_text(self.library)

    @cached_property
    def recorded(self) -> Results:
        return self.shelf.results()

    def recorded_result(self, name: str) -> Result | None:
        """The recorded result, if its key still matches."""
        result = self.recorded.readings.get(name)
        return result if result and self.corpus and result == result.keyed(self._inputs(name, self.corpus)) else None

    def _inputs(self, name: str, corpus: Corpus) -> str:
        return hold.inputs_key(
            self.peer.readings[name], self.project.rows[name], corpus.snapshot, commit_text=self.commit_text
        )

    @cached_property
    def results(self) -> dict[str, Result]:
        held = ((name, self._result(name, row, reading)) for name, row, reading in self._readings())
        return {name: result for name, result in held if result}

    def _readings(self) -> Iterator[tuple[str, Row, Reading]]:
        rows = self.project.rows
        return ((name, rows[name], self.peer.readings[name]) for name in rows if name in self.peer.readings)

    def _result(self, name: str, row: Row, reading: Reading) -> Result | None:
        if not self.corpus or not hold.can_be_held(reading):
            return None
        recorded = self.recorded_result(name)
        if recorded and not self._audit:
            return recorded
        result = hold.hold(reading, row, self.corpus, commit_text=self.commit_text)
        if not result:
            return recorded
        if not reading.intact:
            # A reading typed by hand does not say which description it answered, so its first result does.
            key, earlier = hold.reading_key(reading), self.recorded.readings.get(name)
            result = replace(
                result, reading=key, question=earlier.question if earlier and earlier.reading == key else row.question
            )
        return result.keyed(self._inputs(name, self.corpus))

    @cached_property
    def matches(self) -> dict[str, Matches]:
        found = (
            (name, self._matches(name, row, self.corpus))
            for name, row in self.project.rows.items()
            if row.terms and self.corpus
        )
        return {name: matches for name, matches in found if matches}

    def _matches(self, name: str, row: Row, corpus: Corpus) -> Matches | None:
        def keyed(pages: str) -> Matches:
            return Matches(digest(sorted(row.terms), corpus.snapshot.key, pages), pages)

        recorded = self.recorded.matches.get(name)
        valid = recorded if recorded and recorded == keyed(recorded.pages) else None
        # Without commit_text, a clone may have built the site with no text to search. That site must pass here too.
        excused = (
            not valid
            and not self.commit_text
            and not self._search
            and bool(self.recorded.readings or self.recorded.matches)
        )
        if (valid and not self._audit) or excused or not corpus.whole:
            return valid
        matched = set(matching_pages(corpus, row.terms))
        return keyed(f"{sum(1 << at for at, url in enumerate(corpus.snapshot.pages) if url in matched):x}")

    def facts(self) -> PeerFacts:
        """Enough to judge cells."""
        return PeerFacts(
            self.id, self.peer, self.commit_text, self.corpus.snapshot if self.corpus else None, self.results
        )

    def whole_facts(self) -> PeerFacts:
        """With the history and the pages that rows match, which only the whole matrix needs."""
        bits = 0
        for matches in self.matches.values():
            bits |= int(matches.pages, 16)
        pages = self.corpus.snapshot.pages if self.corpus else {}
        matched = frozenset(url for at, url in enumerate(pages) if bits >> at & 1)
        return dataclasses.replace(self.facts(), matched=matched, history=self.history)

    @cached_property
    def history(self) -> tuple[Event, ...]:
        """What is on record, and then any change since."""
        events = self.shelf.history().events
        if not self.corpus:
            return events
        last, facts, snapshot = {event.row: event for event in events}, self.facts(), self.corpus.snapshot
        for name, row in self.project.rows.items():
            # Without ageing, so that the history does not depend on the day it is written.
            cell, before = judge_cell(name, row, facts, self.project.settings, date.min), last.get(name)
            now = (cell.verdict, cell.state, cell.reviewed, cell.by)
            was = (
                (before.verdict, before.state, before.reviewed, before.by) if before else ("unread", "unread", None, "")
            )
            if now != was and cell.cause != "stale-unverified":
                reviewed = cell.reviewed if cell.reviewed != was[2] else None
                day = max(filter(None, (snapshot.date, reviewed, before.date if before else None)))
                events += (
                    Event(name, day, cell.verdict, cell.state, snapshot.id, cell.reviewed, cell.by, cell.reason),
                )
        return events

    def records(self, *, with_matches: bool = False) -> dict[Path, str]:
        """The files that record the results. Matches need every page parsed, so only `build` renews them."""
        if not self.corpus:
            return {}
        # A result that cannot be worked out here stays: it fits again if the edit is undone.
        kept = {name: result for name, result in self.recorded.readings.items() if name in self.peer.readings}
        results = Results(
            FORMAT,
            self.results if self.corpus.present else kept | self.results,
            self.matches if with_matches else self.recorded.matches,
        )
        return self.shelf.records(results, History(FORMAT, self.history), commit_text=self.commit_text)
