"""The output of `parity read`, `diff`, `settle`, `include` and `exclude`."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from parity.cli.output import Line, StyledText, clipped, limited
from parity.cli.text.leads import lead_lines
from parity.evidence.diff import PageEdit
from parity.model.addresses import is_web
from parity.model.base import counted
from parity.project.drift import AffectedReading, Drift
from parity.project.unread import UnreadGroup

if TYPE_CHECKING:
    from parity.actions.docs.read import ReadResult, SourceRead
    from parity.actions.docs.settle import ExcludeResult, IncludeResult, SettleResult

_MAX_GROUPS = 6
_MAX_READINGS = 6
_MAX_COMMAND_CHARS = 600


def read_lines(name: str, result: "ReadResult") -> Iterator[Line]:
    states = Counter(page.state for page in result.pages)
    state = (
        StyledText("complete", "green") if result.complete else StyledText(f"incomplete: {result.shortfall}", "yellow")
    )
    recording = " (from a recording)" if result.recording else ""
    yield [StyledText(name, "bold"), f": snapshot {result.snapshot}{recording} is ", state]
    yield from map(_source_line, result.sources)
    found = sum(page.state == "read" for page in result.pages if page.found)
    unlisted = f" ({found} that no index lists)" if found and any(source.index for source in result.sources) else ""
    yield (
        f"  {counted(states['read'], 'page')} read{unlisted}"
        f", {states['failed']} failed, {states['outside']} out of scope, {states['excluded']} excluded"
    )
    if rules := Counter(page.rule for page in result.pages if page.rule for _ in range(page.pages)):
        yield "  left out by rule: " + ", ".join(f"{rule} ({count})" for rule, count in rules.most_common())
    warned = [page for page in result.pages if page.state == "read" and page.detail]
    yield from limited(
        warned, _MAX_GROUPS, lambda page: [f"  warning: {page.url}: {page.detail}"], "--json has them all"
    )
    for pattern in result.unused_includes:
        yield f"  warning: `include` names {pattern}, which matches no page or file"
    if result.unrecorded:
        pages = counted(result.unrecorded, "linked page")
        yield f"  the recording lacks {pages}, counted as dead; --verbose lists them"
    cost = result.cost
    resumed = f"; {result.resumed} reused from an interrupted read" if result.resumed else ""
    requests = counted(int(cost["requests"]), "request")
    yield f"  cost: {requests}, {cost['bytes']:,.0f} bytes, {cost['seconds']:.1f} s{resumed}"
    if result.repaired:
        yield "  repaired: " + ", ".join(
            f"{name} ({counted(pages, 'page')})" for name, pages in result.repaired.items()
        )
    if result.diff:
        yield from _drift_summary(result.diff, _MAX_READINGS, f"parity diff {name} --all", "  ")
    yield from limited(result.unread, _MAX_GROUPS, _group_with_commands, f"parity settle {name} --all")
    if result.unread:
        yield f"  next: parity settle {name}, to include or exclude these pages"
    elif result.next:
        yield f"  next: {result.next[0]}"


def _source_line(source: "SourceRead") -> str:
    if source.index:
        return f"  scope {source.scope}, by the index {source.index}"
    if is_web(source.scope):
        return f"  scope {source.scope}, by following links, since the site has no index or sitemap"
    return f"  scope {source.scope} of {source.source}" + (f", commit {source.commit[:12]}" if source.commit else "")


def _drift_summary(drift: Drift, limit: int | None, rest: str, indent: str = "") -> Iterator[Line]:
    def reading_lines(item: AffectedReading) -> Iterator[Line]:
        yield f"{indent}{item.row} ({item.verdict}) is {item.state}: {item.what}"
        if item.was:
            yield f"{indent}  was: {clipped(item.was)[0]}"
        for passage in item.passages:
            yield f"{indent}  new: {passage.page} {clipped(passage.text, length=200)[0]}".rstrip()
        if item.now and not item.passages:
            yield f"{indent}  now: {clipped(item.now)[0]}"

    yield from limited(drift.readings, limit, reading_lines, rest)
    tallies = {"added": drift.added, "removed": drift.removed, "moved": drift.moved, "changed": drift.changed}
    pages = ", ".join(f"{len(pages)} {what}" for what, pages in tallies.items())
    if drift.uncompared:
        pages += f", {len(drift.uncompared)} not compared because their text is not stored"
    yield f"{indent}pages {f'about {drift.row} ' if drift.row else ''}since {drift.old}: {pages}"
    if any(item.state == "stale" for item in drift.readings):
        yield f"{indent}next: parity review {drift.peer}"


def diff_lines(drift: Drift, *, everything: bool) -> Iterator[Line]:
    def limit(few: int) -> int | None:
        return None if everything else few

    def edit_lines(edit: PageEdit) -> Iterator[Line]:
        yield StyledText(f"changed: {edit.page}", "bold")
        for sign, style, sentences in (("-", "red", edit.removed), ("+", "green", edit.added)):
            lines = [
                StyledText(f"  {sign} {text if everything else clipped(text, length=200)[0]}", style)
                for text in sentences
            ]
            yield from limited(lines, limit(max(2, 12 // len(drift.sentences))), lambda line: [line])

    if drift.old == drift.new:
        yield f"{drift.peer}: snapshot {drift.new} has no earlier snapshot to compare with"
        return
    yield StyledText(f"{drift.peer}: {drift.old} to {drift.new}", "bold")
    yield from _drift_summary(drift, limit(_MAX_READINGS), "--all lists them")
    if drift.leads:
        yield StyledText("the most relevant new text:", "bold")
        yield from limited(drift.leads, None, lead_lines)
    yield from limited(drift.added, limit(10), lambda url: [StyledText(f"added: {url}", "green")])
    yield from limited(drift.removed, limit(5), lambda url: [StyledText(f"removed: {url}", "red")])
    yield from limited(drift.moved, limit(5), lambda move: [f"moved: {move.old} -> {move.new}"])
    yield from limited(drift.uncompared, limit(3), lambda url: [f"not compared: {url}"])
    most_changed = sorted(drift.sentences, key=lambda edit: -len(edit.added) - len(edit.removed))
    rest = "--all lists them" if drift.row else "--all lists them, and --row ROW shows only those about one row"
    yield from limited(most_changed, limit(4), edit_lines, rest)


def group_lines(group: UnreadGroup, limit: int | None) -> Iterator[Line]:
    place = group.urls[0] if len(group.urls) == 1 else group.place
    yield ["  ", StyledText(place, "blue"), f": {counted(group.pages, 'page')}, {group.reason} ({group.detail})"]
    if len(group.urls) > 1:
        yield from limited(
            group.urls, limit, lambda url: [StyledText(f"      {url}", "dim")], "--json has them all", indent=6
        )


def _group_with_commands(group: UnreadGroup, *, everything: bool = False) -> Iterator[Line]:
    yield from group_lines(group, None if everything else 3)
    if group.take_in:
        yield f"    include: {group.take_in}"
    is_short = everything or len(group.exclude) <= _MAX_COMMAND_CHARS
    yield f"    exclude: {group.exclude if is_short else 'the command is long; parity settle --all prints it'}"


def settle_lines(result: "SettleResult", *, everything: bool) -> Iterator[Line]:
    for item in result.peers:
        yield [StyledText(item.peer, "bold"), f": {item.shortfall}"]
        yield from limited(
            item.groups, None if everything else 10, lambda group: _group_with_commands(group, everything=everything)
        )
        if item.next:
            yield f"  next: {item.next}"
    if not result.peers:
        yield "nothing is unread"


def exclude_lines(result: "ExcludeResult") -> Iterator[Line]:
    state = "complete" if result.complete else "not yet complete"
    yield f"excluded {counted(len(result.pages), 'link')}; {result.peer} is {state}"
    yield from limited(result.pages, 10, lambda url: [f"  {url}"], "--json has them all")


def include_lines(result: "IncludeResult") -> Iterator[Line]:
    yield from (f"added {', '.join(values)} to `{key}` of {result.peer}" for key, values in result.added.items())
    yield f"next: {result.next}"
