"""Reads, unread pages and differences on a terminal."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from parity.cli.output import Line, StyledText, clipped, some
from parity.cli.text.leads import lead_lines
from parity.evidence.diff import PageEdit
from parity.model.addresses import is_web
from parity.model.base import counted
from parity.project.drift import AffectedReading, Drift
from parity.project.unread import UnreadGroup

if TYPE_CHECKING:
    from parity.actions.docs.read import ReadResult, SourceRead
_SHOWN = 6
_READINGS = 6
if TYPE_CHECKING:
    from parity.actions.docs.settle import ExcludeResult, IncludeResult, SettleResult
_LONGEST_COMMAND = 600


def peer_read(name: str, done: "ReadResult") -> Iterator[Line]:
    states = Counter(page.state for page in done.pages)
    verdict = (
        StyledText("complete", "green") if done.complete else StyledText(f"incomplete: {done.shortfall}", "yellow")
    )
    recording = " (from a recording)" if done.recording else ""
    yield [StyledText(name, "bold"), f": snapshot {done.snapshot}{recording} is ", verdict]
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
    yield from some(done.unread, _SHOWN, with_commands, f"parity settle {name} --all")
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
    def touched(item: AffectedReading) -> Iterator[Line]:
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

    def edited(edit: PageEdit) -> Iterator[Line]:
        yield StyledText(f"changed: {edit.page}", "bold")
        for sign, style, sentences in (("-", "red", edit.removed), ("+", "green", edit.added)):
            lines = [
                StyledText(f"  {sign} {text if everything else clipped(text, length=200)[0]}", style)
                for text in sentences
            ]
            yield from some(lines, limit(max(2, 12 // len(drift.sentences))), lambda line: [line])

    if drift.old == drift.new:
        yield f"{drift.peer}: snapshot {drift.new} has nothing before it to compare with"
        return
    yield StyledText(f"{drift.peer}: {drift.old} to {drift.new}", "bold")
    yield from _summary(drift, limit(_READINGS), "--all lists them")
    if drift.leads:
        yield StyledText("the best of what is new:", "bold")
        yield from some(drift.leads, None, lead_lines)
    yield from some(drift.added, limit(10), lambda url: [StyledText(f"added: {url}", "green")])
    yield from some(drift.removed, limit(5), lambda url: [StyledText(f"removed: {url}", "red")])
    yield from some(drift.moved, limit(5), lambda move: [f"moved: {move.old} -> {move.new}"])
    yield from some(drift.uncompared, limit(3), lambda url: [f"not compared: {url}"])
    most_changed = sorted(drift.sentences, key=lambda edit: -len(edit.added) - len(edit.removed))
    rest = "--all lists them" if drift.row else "--row ROW keeps to what bears on a row, and --all lists them"
    yield from some(most_changed, limit(4), edited, rest)


def described(group: UnreadGroup, limit: int | None) -> Iterator[Line]:
    place = group.urls[0] if len(group.urls) == 1 else group.place
    yield ["  ", StyledText(place, "blue"), f": {counted(group.pages, 'page')}, {group.reason} ({group.detail})"]
    if len(group.urls) > 1:
        yield from some(
            group.urls, limit, lambda url: [StyledText(f"      {url}", "dim")], "--json has them all", indent=6
        )


def with_commands(group: UnreadGroup, *, everything: bool = False) -> Iterator[Line]:
    yield from described(group, None if everything else 3)
    if group.take_in:
        yield f"    take in: {group.take_in}"
    is_short = everything or len(group.exclude) <= _LONGEST_COMMAND
    yield f"    exclude: {group.exclude if is_short else 'the command is long; parity settle --all prints it'}"


def unsettled(found: "SettleResult", *, everything: bool) -> Iterator[Line]:
    for item in found.peers:
        yield [StyledText(item.peer, "bold"), f": {item.shortfall}"]
        yield from some(
            item.groups, None if everything else 10, lambda group: with_commands(group, everything=everything)
        )
        if item.next:
            yield f"  next: {item.next}"
    if not found.peers:
        yield "nothing is unread"


def excluded(done: "ExcludeResult") -> Iterator[Line]:
    state = "complete" if done.complete else "not yet complete"
    yield f"excluded {counted(len(done.pages), 'link')}; {done.peer} is {state}"
    yield from some(done.pages, 10, lambda url: [f"  {url}"], "--json has them all")


def included(done: "IncludeResult") -> Iterator[Line]:
    yield from (f"added {', '.join(values)} to `{key}` of {done.peer}" for key, values in done.added.items())
    yield f"next: {done.next}"
