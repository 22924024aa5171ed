"""The words for each kind of event in the history. A change is its short title and the blocks that explain it."""

from collections.abc import Iterator

from parity.judge.timeline import RowLife, Timeline
from parity.model.base import counted
from parity.model.log import CellLogged, Kind, NoticeLogged, RemovalLogged, RowLogged, StarLogged
from parity.model.matrix import MatrixPeer
from parity.model.peers import is_model
from parity.model.results import Event
from parity.site.pages import evidence, labels, links, reasons
from parity.site.pages.blocks import Badge, Block, Bullets, Folded, Link, Paragraph, Styled, Text
from parity.site.pages.labels import CellLabel

Change = tuple[str, list[Block]]


def recorded(by: str) -> list[Block]:
    return [Paragraph(f"Recorded by {by}.", "aside")] if by else []


def _step(product: str, was: CellLabel, now: CellLabel) -> Change:
    step = Paragraph([Styled("strong", product), " ", Badge(was), " → ", Badge(now)])
    return f"{product}: {was.text} → {now.text}", [step]


def of_row(before: RowLogged, event: RowLogged) -> Change | None:
    title, blocks = "Reworded", list[Block]()
    if (was := labels.our_label(before)) != (now := labels.our_label(event)):
        title, blocks = _step(event.ours, was, now)
        blocks.append(Paragraph(reasons.explain_witness(event.witness, event.ours)))
    if before.title != event.title and before.title != before.description:
        blocks.append(Paragraph(f"The feature was called “{before.title}”, and is now “{event.title}”."))
    if before.description.split() != event.description.split():
        blocks += [
            Paragraph("Its description changed."),
            *evidence.before_and_after(before.description, event.description),
        ]
    return (title, [*blocks, *recorded(event.by)]) if blocks else None


def _short_label(event: Event) -> CellLabel:
    """Leaves out details such as "was yes", which the previous label already shows."""
    label = labels.peer_label(event)
    return CellLabel(label.kind, label.word, label.detail if event.state != "stale" else "", label.listed)


def of_cell(before: Event, logged: CellLogged, peer: MatrixPeer | None) -> Change | None:
    event = logged.cell
    if (was := _short_label(before)) == (now := _short_label(event)):
        return None
    title, blocks = _step(logged.name, was, now)
    blocks += [Paragraph(reasons.explain_state(event, logged.name)), *_evidence(event, peer), *recorded(logged.by)]
    if {item.quote for item in before.evidence} - {item.quote for item in event.evidence}:
        blocks.append(Folded("The evidence before", list(evidence.citations(before, peer))))
    return title, blocks


def _evidence(event: Event, peer: MatrixPeer | None) -> Iterator[Block]:
    yield from evidence.citations(event, peer)
    yield from evidence.trial(event.tried)
    if event.leads:
        heading = "The passages that were cleared" if event.cleared_by else "What was new, and possibly about this"
        yield Folded(heading, list(evidence.passages(event.leads, peer)))
    if event.state == "standing":
        yield from evidence.note(event.note)
        if event.terms:
            yield Paragraph(f"Searched for {evidence.terms(event.terms)}.", "aside")
        if event.by and not event.tried:
            yield Paragraph(f"Checked by {reasons.reviewer(event.by)}.", "aside")
        if event.cleared_by:
            yield Paragraph(f"An AI model cleared the alarm: {reasons.reviewer(event.cleared_by)}.", "aside")


def short_evidence(event: Event, peer: MatrixPeer | None) -> Text:
    if event.tried:
        return f"Tried by {event.by}: {event.tried}"
    by = f" Checked by {reasons.reviewer(event.by)}." if event.by and event.reviewed else ""
    if event.evidence:
        item = event.evidence[0]
        words = item.sentence or item.quote
        return [Link(f"“{words}”", links.source(peer, item.page, words).to), by]
    return f"{f'Searched for {evidence.terms(event.terms)}. ' if event.terms else ''}{event.note}{by}".strip()


def of_notices(event: NoticeLogged, peer: MatrixPeer | None) -> Change:
    blocks: list[Block] = [Paragraph(Styled("strong", event.name))]
    if event.notices:
        return f"{event.name}: a notice appeared", [*blocks, *evidence.notices(event.notices, peer)]
    if event.cleared:
        title = f"{event.name}: an alarm was cleared (model-labelled)"
        return title, [*blocks, *evidence.clearings([event.cleared], peer)]
    how = f"The answer was checked again by {reasons.reviewer(event.by)}." if event.by else "The text changed again."
    return f"{event.name}: the notice no longer applies", [*blocks, Paragraph(f"The notice no longer applies. {how}")]


def of_star(star: StarLogged, then: Timeline) -> tuple[list[str], list[Block]]:
    """The caveats for its title, and its explanation."""
    row = then.row(star.row)
    if star.witness is None:
        return ["the feature was removed"], [Paragraph("The feature was taken out of the comparison.")]
    blocks: list[Block] = []
    names, modelled = [], []
    for ground in star.grounds:
        peer = then.peers.find(ground.peer)
        name, checks = (peer.name, row.cells.get(peer, [])) if peer else (ground.peer, [])
        check = next((it for it in reversed(checks) if (it.verdict, it.state) == (ground.verdict, ground.state)), None)
        sentence = reasons.explain_state(check if check and check.tried else ground, name)
        if star.star == "lost" and (ground.verdict, ground.state) == ("no", "standing"):
            sentence += " But its review was not finished."
        blocks += [Paragraph(sentence), *(_evidence(check, None) if check else ())]
        names.append(name)
        if check and check.state == "standing" and (is_model(check.by) or check.cleared_by):
            modelled.append(name)
    caveats, test = ["model-labelled"] * bool(modelled), reasons.explain_witness(star.witness, star.ours)
    if star.star == "lost":
        if star.witness != "witnessed":
            blocks.insert(0, Paragraph(test))
        elif not then.peers:
            blocks.append(Paragraph("No other product is left to compare with."))
        elif not blocks and row.last and row.last.claim:
            blocks.append(Paragraph(f"{star.ours}'s own answer is now “{labels.answer(row.last.claim)}”."))
        return caveats, blocks
    caveats += [f"after {peer.name} was removed" for peer, _ in then.removed_rivals(row)]
    searched = f"{test} It was not found in the documentation of {reasons.join_names(names)}."
    return caveats, [
        Paragraph(searched),
        *star_caveats(row, then, modelled),
        *([Folded("The searches", blocks)] if blocks else []),
    ]


def after_removal(row: RowLife, timeline: Timeline) -> str:
    """The words that go wherever this row's star does, if a removed rival stood in its way."""
    names = [peer.name for peer, _ in timeline.removed_rivals(row)]
    return f"after the removal of {reasons.join_names(names)}" if names else ""


def star_caveats(row: RowLife, timeline: Timeline, modelled: list[str]) -> Iterator[Block]:
    """What a sceptic should know about a star. `modelled` are the peers whose answers rest on a model."""
    for peer, cell in timeline.removed_rivals(row):
        assert peer.removal
        answer = labels.peer_label(cell).text if cell else "Not checked"
        why = f"The reason given: {peer.reason}" if peer.reason else "No reason was given."
        removed = f"{peer.name} was removed from the comparison on {peer.removal.date}."
        yield Paragraph(f"{removed} Its last answer, “{answer}”, stood in the way of this star. {why}", "warning")
    if modelled:
        yield Paragraph(f"For {reasons.join_names(modelled)}, that rests on an AI model's judgement (model-labelled).")


def removal(event: RemovalLogged, reason: str, then: Timeline) -> Iterator[Block]:
    yield Paragraph([Styled("strong", "Reason:"), f" {reason}"] if reason else "No reason was given.")
    if event.kind == "peer":
        cells = [(row.name, row.cell(then.peer(event.id))) for row in then.rows.values()]
    else:
        cells = [(peer.name, then.row(event.id).cell(peer)) for peer in then.peers.values()]
    if lines := [f"{name}: {labels.peer_label(cell).text}" for name, cell in cells if cell]:
        yield Folded("Its last answers", [Bullets(lines)])


def _names(timeline: Timeline, kind: Kind) -> dict[str, str]:
    lives = [*timeline.removed_of(kind), *timeline.lives(kind).values()]
    return {old: life.name for life in lives for old in life.formerly} | {life.id: life.name for life in lives}


def loss(name: str, timeline: Timeline) -> str:
    """A loss as witnesses/accepted.toml names it, in words."""
    rows, peers = _names(timeline, "row"), _names(timeline, "peer")
    match name.split(" "):
        case ["witness", row]:
            return f"The passing test of “{rows.get(row, row)}”"
        case ["reading", row, peer]:
            return f"The answer for {peers.get(peer, peer)} on “{rows.get(row, row)}”"
        case ["peer", peer]:
            return f"The product {peers.get(peer, peer)}"
        case ["snapshot", peer]:
            return f"The newest copy of {peers.get(peer, peer)}'s documentation"
        case ["history"]:
            return "Earlier entries of the history"
    return name


def acceptance(losses: list[str], reason: str, by: str) -> Change:
    title = f"Withdrawn: {losses[0] if len(losses) == 1 else counted(len(losses), 'item')}"
    return title, [Bullets(losses), Paragraph([Styled("strong", "Reason:"), f" {reason}"]), *recorded(by)]
