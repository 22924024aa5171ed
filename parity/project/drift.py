"""What changed between two of a peer's snapshots, and first of all which readings it touches."""

from dataclasses import replace
from datetime import date

from msgspec.structs import asdict

from parity.evidence.diff import SnapshotDiff
from parity.judge.cells import judge_cell, reopened_by
from parity.judge.rows import unsettled_because
from parity.model.base import Value, counted
from parity.model.leads import Lead
from parity.project.peer import PeerState
from parity.storage.corpus import Corpus


class AffectedReading(Value, frozen=True):
    row: str
    verdict: str
    state: str
    what: str
    was: str = ""
    now: str = ""


class Drift(SnapshotDiff, frozen=True):
    """With a `row`, it is cut down to what bears on that, and `leads` are the best of the new text."""

    peer: str
    readings: tuple[AffectedReading, ...]
    row: str = ""
    leads: tuple[Lead, ...] = ()


def drift(state: PeerState, changes: SnapshotDiff) -> Drift:
    touched = _touched(state, state.archive.corpus(changes.new), changes) if changes.old != changes.new else []
    return Drift(**asdict(changes), peer=state.id, readings=tuple(touched))


def _touched(state: PeerState, after: Corpus, changes: SnapshotDiff) -> list[AffectedReading]:
    rows = {name: row for name, row in state.project.rows.items() if name in state.peer.readings}
    facts = state.facts
    if after is not state.corpus:
        facts = replace(facts, snapshot=after.snapshot, results=state.log.results(after))
    altered = {*changes.added, *changes.removed, *changes.changed, *changes.uncompared}
    altered |= {url for move in changes.moved for url in (move.old, move.new)}
    touched = []
    for name, row in rows.items():
        reading, result = state.peer.readings[name], facts.results.get(name)
        cell = judge_cell(name, row, facts, state.project.settings, date.min)
        pages = [(item.page, cited.page) for item, cited in zip(reading.evidence, cell.evidence, strict=True)]
        fresh = reopened_by(cell)
        if result and cell.cause == "stale-quote" and altered.intersection(*pages[result.item :][:1]):
            was = cell.evidence[result.item]
            touched.append(
                AffectedReading(name, cell.verdict, cell.state, cell.reason, was.sentence or was.quote, result.now)
            )
        elif (cell.verdict, cell.state) == ("no", "unread") or (cell.cause == "stale-no" and (altered or fresh)):
            now = "".join(f"{item.page} {item.text}" for item in fresh[:1])
            touched.append(AffectedReading(name, cell.verdict, cell.state, cell.reason, now=now.strip()))
        elif notices := [notice for notice in cell.notices if notice.page in altered or notice.kind == "heading"]:
            touched.append(
                AffectedReading(name, cell.verdict, cell.state, unsettled_because(cell), now=notices[0].text)
            )
        elif quiet := sum(page.quiet for page in cell.hits if page.page in altered):
            what = f"{counted(quiet, 'new hit')} on an ambiguous term, and none close in meaning"
            touched.append(AffectedReading(name, cell.verdict, cell.state, what))
        elif cell.state == "standing" and (
            moves := [now for was, now in pages if was and was != now and now in altered]
        ):
            touched.append(AffectedReading(name, cell.verdict, cell.state, f"the cited sentence moved to {moves[0]}"))
    return sorted(touched, key=lambda item: item.state == "standing")
