"""A row's page: our witness, and the evidence for each peer."""

from collections.abc import Iterator, Sequence

from parity.judge.cells import reopened_by
from parity.judge.timeline import Timeline
from parity.model.base import Value, counted
from parity.model.matrix import Cell, Matrix, MatrixPeer, MatrixRow
from parity.model.results import Event
from parity.model.settings import Settings
from parity.model.verdicts import POSITIVE
from parity.site.pages import changes, evidence, labels, links, reasons
from parity.site.pages.blocks import (
    Block,
    Bullets,
    Folded,
    Link,
    Paragraph,
    Quote,
    Styled,
    Text,
    for_maintainers,
    peer_anchor,
)
from parity.site.pages.labels import CellLabel

_MAX_NEW_HITS = 3
_MAX_UNFOLDED = 8


class CellPanel(Value, frozen=True):
    """The evidence for one cell. `peer` is empty for our own cell."""

    peer: str
    product: str
    label: CellLabel
    blocks: list[Block]


class RowPage(Value, frozen=True):
    id: str
    title: str
    subtitle: str
    label: CellLabel | None
    panels: list[CellPanel]


def row_pages(matrix: Matrix, settings: Settings, timeline: Timeline) -> dict[str, RowPage]:
    corrections = links.CorrectionLinks(settings.corrections)
    pages = {}
    for row in matrix.rows:
        life = timeline.row(row.id)
        ours = [*_our_evidence(row, matrix, settings.source_url), *_star(row, matrix, timeline)]
        panels = [CellPanel("", matrix.name, labels.our_label(row), ours)]
        for peer in matrix.peers:
            cell, past = row.cells[peer.id], life.cells.get(timeline.peer(peer.id), [])
            blocks = list(_peer_evidence(cell, peer, past))
            panels.append(CellPanel(peer.id, peer.name, labels.peer_label(cell), blocks))
        for panel in panels if corrections else ():
            panel.blocks.append(_correction(corrections, row, panel))
        label = labels.row_label(row, matrix.name, changes.after_removal(life, timeline))
        pages[row.id] = RowPage(row.id, labels.title(row), labels.subtitle(row), label, panels)
    return pages


def _correction(corrections: links.CorrectionLinks, row: MatrixRow, panel: CellPanel) -> Paragraph:
    cell = row.cells.get(panel.peer)
    lines = [
        f"Cell: {row.id}, {panel.peer or panel.product}",
        f"It says: {panel.label.text}",
        *(f"Source: {item.address or item.page}" for item in (cell.evidence if cell else ()) if item.page),
        "It should say:",
        "Where to see that:",
    ]
    address = corrections.address(f"Correction: {labels.title(row)} ({panel.product})", lines)
    return Paragraph(Link("Suggest a correction", address), "action")


def _our_evidence(row: MatrixRow, matrix: Matrix, source_url: str) -> Iterator[Block]:
    sentence = reasons.explain_witness(row.witness, matrix.name)
    if row.claim and (answer := labels.answer(row.claim)):
        sentence += f" Its own answer is “{answer}”."
    elif row.claim and row.claim.note:
        sentence += " Its own answer is not a plain yes or no."
    elif row.witness == "absent":
        sentence += " It makes no claim."
    yield Paragraph(sentence)
    tests: list[Text] = [links.witness(row, test, source_url) for test in row.tests]
    if row.command:
        tests.append(["The command ", Styled("code", row.command)])
    yield from (Paragraph(test, "source") for test in tests)
    yield from evidence.note(row.claim.note if row.claim else "")


def _star(row: MatrixRow, matrix: Matrix, timeline: Timeline) -> Iterator[Block]:
    yield Paragraph(reasons.explain_row(row, matrix))
    if row.star:
        modelled = [peer.name for peer in matrix.peers if row.cells[peer.id].basis in ("model", "cleared")]
        yield from changes.star_caveats(timeline.row(row.id), timeline, modelled)
    elif row.in_reach:
        yield from star_blockers(row, matrix)
    elif not row.gap:
        yield from for_maintainers(blocker.next for blocker in row.blockers if not blocker.peer)


def star_blockers(row: MatrixRow, matrix: Matrix) -> Iterator[Block]:
    """Why the star is withheld, and the next step for each cell that blocks it."""
    cells = reasons.blocking_cells(row, matrix)
    yield Bullets([[reasons.explain_cell(cell, peer), " ", *reasons.next_step(cell, peer)] for peer, cell in cells])
    for peer, cell in cells:
        if cell.needs == "note":
            yield from _close_passages(cell, peer, f"The passages of {peer.name}'s")
    yield from for_maintainers(blocker.next for blocker in row.blockers)


def _peer_evidence(cell: Cell, peer: MatrixPeer, past: Sequence[Event]) -> Iterator[Block]:
    yield Paragraph(reasons.explain_cell(cell, peer))
    yield from evidence.citations(cell, peer)
    yield from evidence.notices(cell.notices, peer)
    new_hits = [item for item in reopened_by(cell) if item not in cell.leads]
    yield from evidence.leads([*cell.leads, *new_hits[:_MAX_NEW_HITS]], peer)
    yield from evidence.trial(cell.tried, cell.link)
    if cell.terms:
        yield Paragraph([f"{_search_summary(cell, peer)} ", Link("What was read", peer_anchor(peer.id))], "aside")
    has_dismissed = cell.verdict == "no" and (cell.close or cell.hits) and cell.by
    who = "the AI model" if cell.model_labelled else cell.by
    yield from evidence.note(cell.note, f"Why {who} dismissed them" if has_dismissed else "Note")
    if hits := list(_hits(cell, peer)):
        title = f"Matches on {counted(len(cell.hits), 'page')}"
        yield from [Folded(title, hits)] if len(hits) > _MAX_UNFOLDED else [Paragraph(f"{title}:", "label"), *hits]
    yield from _close_passages(
        cell, peer, "Not yet explained" if cell.unanswered else "Close in meaning, and dismissed"
    )
    yield from evidence.clearings(cell.cleared, peer)
    if cell.verdict_or_state == "no":
        yield from _overturned(past, peer)
    if cell.needs:
        yield Paragraph(reasons.next_step(cell, peer))
    if provenance := " ".join(_provenance(cell)):
        yield Paragraph(provenance, "record")
    yield from for_maintainers([cell.next])


def _overturned(past: Sequence[Event], peer: MatrixPeer) -> Iterator[Block]:
    """A `no` that replaced a proven yes helps us, so the visitor sees that proof too."""
    if event := next((it for it in reversed(past) if it.state == "standing" and it.verdict in POSITIVE), None):
        yield Paragraph(f"An earlier answer, of {event.date}, was “{labels.answer(event)}”. It rested on:", "label")
        yield from (*evidence.citations(event, peer), *evidence.trial(event.tried))


def _hits(cell: Cell, peer: MatrixPeer) -> Iterator[Block]:
    for page in cell.hits:
        yield from (Quote(sentence, is_proof=False) for sentence in page.sentences)
        link = links.source(peer, page.page, "".join(page.sentences[:1]))
        yield Paragraph([link, f" ({counted(page.count, 'match', 'matches')})"], "source")


def _close_passages(cell: Cell, peer: MatrixPeer, heading: str) -> Iterator[Block]:
    if cell.dismissed:
        best = f" (the best {len(cell.dismissed)} of {cell.close:,})" if cell.close > len(cell.dismissed) else ""
        yield from (Paragraph(f"{heading}{best}:", "label"), *evidence.passages(cell.dismissed, peer))
    elif cell.close and cell.verdict == "no":
        yield Paragraph(f"{heading}: {counted(cell.close, 'passage')}. The review did not record which.", "aside")


def _search_summary(cell: Cell, peer: MatrixPeer) -> str:
    new, quiet = sum(page.new for page in cell.hits), sum(page.quiet for page in cell.hits)
    dismissed = sum(page.count for page in cell.hits) - new - quiet
    found = [f"{counted(dismissed, 'match', 'matches')}, judged to be about something else"] if dismissed else []
    if dismissed and cell.hits_shown:
        found[0] += f" (the reviewer was shown the best {cell.hits_shown})"
    if quiet:
        found.append(f"{quiet} more since then, which look unrelated")
    if new:
        found.append(f"{counted(new, 'new match', 'new matches')}, not yet reviewed")
    if cell.close:
        found.append(f"{counted(cell.close, 'passage')} close in meaning")
    if not (found or cell.cleared) and cell.state == "standing":
        found.append("no matches")
    pages = counted(peer.read, "page") + (f" ({peer.excluded} more excluded)" if peer.excluded else "")
    return f"Searched {pages} for {evidence.terms(cell.terms)}{': ' if found else ''}{'; '.join(found)}."


def _provenance(cell: Cell) -> Iterator[str]:
    if cell.state in ("stale", "unread") and cell.verdict != "unread":
        yield f"The answer on record, which does not count now, is “{labels.answer(cell)}”."
    who = f" by {cell.by}" if cell.by else ""
    if cell.reviewed:
        verb = "Tried" if cell.tried else "Checked" if cell.state == "standing" else "Recorded"
        yield f"{verb} on {cell.reviewed}{who}."
    elif who:
        yield f"Entered{who}, with no date."
    if cell.model_labelled:
        yield "That is an AI model's judgement (model-labelled)."
    if cell.read:
        yield f"The documentation was last read on {cell.read}."
    if cell.expires:
        yield f"This counts until {cell.expires}, unless it changes first."
    if cell.terms_only:
        yield "It is not in English, so it is watched for the search words only."
