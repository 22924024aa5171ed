"""Finds the readings that are affected by the changes between two snapshots of a peer."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial

from msgspec.structs import asdict

from parity.evidence.diff import SnapshotDiff
from parity.judge.cells import judge_cell, reopened_by
from parity.judge.rows import why_open
from parity.model.base import Value, counted
from parity.model.leads import Lead
from parity.model.results import Excerpt
from parity.project.peer import PeerState

_PASSAGES = 3


class AffectedReading(Value, frozen=True):
    """`what` says what happened to the reading. `was` and `now` are the old and the new text, if any.

    `passages` are the first few that reopened a `no` or a `part`. `now` has the first of them.
    """

    row: str
    verdict: str
    state: str
    what: str
    was: str = ""
    now: str = ""
    passages: tuple[Excerpt, ...] = ()


class Drift(SnapshotDiff, frozen=True):
    """A diff with its affected readings. With a `row`, it has only that row's changes and best new `leads`."""

    peer: str
    readings: tuple[AffectedReading, ...]
    row: str = ""
    leads: tuple[Lead, ...] = ()


def drift(state: PeerState, changes: SnapshotDiff) -> Drift:
    affected = _affected_readings(state, changes) if changes.old != changes.new else ()
    readings = sorted(affected, key=lambda item: (item.state == "standing", item.state == "unread" and not item.now))
    return Drift(**asdict(changes), peer=state.id, readings=tuple(readings))


def _affected_readings(state: PeerState, changes: SnapshotDiff) -> Iterator[AffectedReading]:
    facts, after = state.facts, state.archive.corpus(changes.new)
    if after is not state.corpus:
        facts = replace(facts, snapshot=after.snapshot, results=state.log.results(after))
    altered = {*changes.added, *changes.removed, *changes.changed, *changes.uncompared}
    altered |= {url for move in changes.moved for url in (move.old, move.new)}
    for name, row in state.project.rows.items():
        if not (reading := state.peer.readings.get(name)):
            continue
        result, cell = facts.results.get(name), judge_cell(name, row, facts, state.project.settings, date.min)
        affected = partial(AffectedReading, name, cell.verdict, cell.state)
        pages = [(item.page, cited.page) for item, cited in zip(reading.evidence, cell.evidence, strict=True)]
        moves = [new for old, new in pages if old and old != new and new in altered]
        new_text = reopened_by(cell)
        if result and cell.cause == "stale-quote" and altered.intersection(*pages[result.item :][:1]):
            cited = cell.evidence[result.item]
            yield affected(cell.reason, was=cited.sentence or cited.quote, now=result.now)
        elif (cell.verdict, cell.state) == ("no", "unread") or (cell.cause == "stale-no" and (altered or new_text)):
            now = "".join(f"{item.page} {item.text}" for item in new_text[:1]).strip()
            yield affected(why_open(cell), now=now, passages=tuple(new_text[:_PASSAGES]))
        elif notices := [notice for notice in cell.notices if notice.page in altered or notice.kind == "heading"]:
            yield affected(why_open(cell), now=notices[0].text)
        elif quiet := sum(page.quiet for page in cell.hits if page.page in altered):
            yield affected(f"{counted(quiet, 'new hit')} on its terms, probably unrelated. Nothing to do.")
        elif moves and cell.state == "standing":
            yield affected(f"the cited sentence moved to {moves[0]}")
