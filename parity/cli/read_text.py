"""Reads and differences on a terminal."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from parity.cli.output import Line, Styled, some
from parity.model.base import counted
from parity.state.drift import Drift

if TYPE_CHECKING:
    from parity.actions.read import PeerRead

_SHOWN = 25
_REST = "--json has them all"


def peer_read(name: str, done: "PeerRead") -> Iterator[Line]:
    states = Counter(page.state for page in done.pages)
    verdict = Styled("complete", "green") if done.complete else Styled(f"incomplete: {done.shortfall}", "yellow")
    recording = " (from a recording)" if done.recording else ""
    yield [Styled(name, "bold"), f": snapshot {done.snapshot}{recording} is ", verdict]
    found = sum(page.state == "read" for page in done.pages if page.found)
    unlisted = f" ({found} that no index lists)" if found else ""
    yield (
        f"  {counted(states['read'], 'page')} read{unlisted}"
        f", {states['failed']} failed, {states['outside']} outside, {states['excluded']} excluded"
    )
    cost = done.cost
    resumed = f"; {done.resumed} taken from an interrupted read" if done.resumed else ""
    requests = counted(int(cost["requests"]), "request")
    yield f"  cost: {requests}, {cost['bytes']:,.0f} bytes, {cost['seconds']:.1f} s{resumed}"
    if done.repaired:
        yield "  repaired: " + ", ".join(f"{name} ({counted(pages, 'page')})" for name, pages in done.repaired.items())
    unread = [page for page in done.pages if page.state in ("failed", "outside")]
    yield from some(unread, _SHOWN, lambda page: [f"  {page.state}: {page.url} ({page.reason}: {page.detail})"], _REST)
    if done.diff:
        yield from (f"  {line}" for line in _summary(done.diff))
    if done.next:
        yield "  to settle it:"
        yield from some(done.next, _SHOWN, lambda step: [f"    {step}"], _REST)


def _summary(drift: Drift) -> Iterator[str]:
    for item in drift.readings:
        yield f"{item.row} ({item.verdict}) is {item.state}: {item.what}"
        if item.was:
            yield f"  was: {item.was}"
        if item.now:
            yield f"  now: {item.now}"
    tallies = {"added": drift.added, "removed": drift.removed, "moved": drift.moved, "changed": drift.changed}
    uncompared = f", {len(drift.uncompared)} not compared for want of their text" if drift.uncompared else ""
    yield f"pages since {drift.old}: {', '.join(f'{len(pages)} {what}' for what, pages in tallies.items())}{uncompared}"
    if any(item.state == "stale" for item in drift.readings):
        yield f"next: parity review {drift.peer}"


def whole_drift(drift: Drift) -> Iterator[Line]:
    if drift.old == drift.new:
        yield f"{drift.peer}: snapshot {drift.new} has nothing before it to compare with"
        return
    yield Styled(f"{drift.peer}: {drift.old} to {drift.new}", "bold")
    yield from _summary(drift)
    yield from (Styled(f"added: {url}", "green") for url in drift.added)
    yield from (Styled(f"removed: {url}", "red") for url in drift.removed)
    yield from (f"moved: {move.old} -> {move.new}" for move in drift.moved)
    yield from (f"not compared: {url}" for url in drift.uncompared)
    for edit in drift.sentences:
        yield Styled(f"changed: {edit.page}", "bold")
        yield from (Styled(f"  - {sentence}", "red") for sentence in edit.removed)
        yield from (Styled(f"  + {sentence}", "green") for sentence in edit.added)
