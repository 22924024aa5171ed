"""Reads and differences on a terminal."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from parity.cli import settle_text
from parity.cli.lead_text import lead_lines
from parity.cli.output import Line, Styled, clipped, some
from parity.evidence.diff import Edit
from parity.model.addresses import is_web
from parity.model.base import counted
from parity.state.drift import Drift, Touched

if TYPE_CHECKING:
    from parity.actions.read import PeerRead, SourceRead

_SHOWN = 6
_READINGS = 6


def peer_read(name: str, done: "PeerRead") -> Iterator[Line]:
    states = Counter(page.state for page in done.pages)
    verdict = Styled("complete", "green") if done.complete else Styled(f"incomplete: {done.shortfall}", "yellow")
    recording = " (from a recording)" if done.recording else ""
    yield [Styled(name, "bold"), f": snapshot {done.snapshot}{recording} is ", verdict]
    yield from map(_source, done.sources)
    found = sum(page.state == "read" for page in done.pages if page.found)
    unlisted = f" ({found} that no index lists)" if found and any(source.index for source in done.sources) else ""
    yield (
        f"  {counted(states['read'], 'page')} read{unlisted}"
        f", {states['failed']} failed, {states['outside']} outside, {states['excluded']} excluded"
    )
    if rules := Counter(page.rule for page in done.pages if page.rule):
        yield "  left out by rule: " + ", ".join(f"{rule} ({count})" for rule, count in rules.most_common())
    if done.unrecorded:
        yield f"  the recording lacks {counted(done.unrecorded, 'linked page')}, taken as dead; --verbose names them"
    cost = done.cost
    resumed = f"; {done.resumed} taken from an interrupted read" if done.resumed else ""
    requests = counted(int(cost["requests"]), "request")
    yield f"  cost: {requests}, {cost['bytes']:,.0f} bytes, {cost['seconds']:.1f} s{resumed}"
    if done.repaired:
        yield "  repaired: " + ", ".join(f"{name} ({counted(pages, 'page')})" for name, pages in done.repaired.items())
    if done.diff:
        yield from _summary(done.diff, _READINGS, f"parity diff {name} --all", "  ")
    yield from some(done.unread, _SHOWN, settle_text.with_commands, f"parity settle {name} --all")
    if done.unread:
        yield f"  next: parity settle {name}, which walks these on a terminal"
    elif done.next:
        yield f"  next: {done.next[0]}"


def _source(source: "SourceRead") -> str:
    if source.index:
        return f"  scope {source.scope}, by the index {source.index}"
    if is_web(source.scope):
        return f"  scope {source.scope}, by following links, as it has no index or sitemap"
    return f"  scope {source.scope} of {source.source}" + (f", commit {source.commit[:12]}" if source.commit else "")


def _summary(drift: Drift, limit: int | None, rest: str, indent: str = "") -> Iterator[Line]:
    def touched(item: Touched) -> Iterator[Line]:
        yield f"{indent}{item.row} ({item.verdict}) is {item.state}: {item.what}"
        if item.was:
            yield f"{indent}  was: {clipped(item.was)[0]}"
        if item.now:
            yield f"{indent}  now: {clipped(item.now)[0]}"

    yield from some(drift.readings, limit, touched, rest)
    tallies = {"added": drift.added, "removed": drift.removed, "moved": drift.moved, "changed": drift.changed}
    pages = ", ".join(f"{len(pages)} {what}" for what, pages in tallies.items())
    if drift.uncompared:
        pages += f", {len(drift.uncompared)} not compared for want of their text"
    yield f"{indent}pages {f'that bear on {drift.row} ' if drift.row else ''}since {drift.old}: {pages}"
    if any(item.state == "stale" for item in drift.readings):
        yield f"{indent}next: parity review {drift.peer}"


def whole_drift(drift: Drift, *, everything: bool) -> Iterator[Line]:
    def limit(few: int) -> int | None:
        return None if everything else few

    def edited(edit: Edit) -> Iterator[Line]:
        yield Styled(f"changed: {edit.page}", "bold")
        for sign, style, sentences in (("-", "red", edit.removed), ("+", "green", edit.added)):
            lines = [
                Styled(f"  {sign} {text if everything else clipped(text, length=200)[0]}", style) for text in sentences
            ]
            yield from some(lines, limit(max(2, 12 // len(drift.sentences))), lambda line: [line])

    if drift.old == drift.new:
        yield f"{drift.peer}: snapshot {drift.new} has nothing before it to compare with"
        return
    yield Styled(f"{drift.peer}: {drift.old} to {drift.new}", "bold")
    yield from _summary(drift, limit(_READINGS), "--all lists them")
    if drift.leads:
        yield Styled("the best of what is new:", "bold")
        yield from some(drift.leads, None, lead_lines)
    yield from some(drift.added, limit(10), lambda url: [Styled(f"added: {url}", "green")])
    yield from some(drift.removed, limit(5), lambda url: [Styled(f"removed: {url}", "red")])
    yield from some(drift.moved, limit(5), lambda move: [f"moved: {move.old} -> {move.new}"])
    yield from some(drift.uncompared, limit(3), lambda url: [f"not compared: {url}"])
    most_changed = sorted(drift.sentences, key=lambda edit: -len(edit.added) - len(edit.removed))
    rest = "--all lists them" if drift.row else "--row ROW keeps to what bears on a row, and --all lists them"
    yield from some(most_changed, limit(4), edited, rest)
