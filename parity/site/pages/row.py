"""A row's page: our witness, and the evidence for each peer."""

from collections.abc import Iterator

from parity.judge.cells import reopened_by
from parity.model.base import Value, counted
from parity.model.matrix import Cell, Matrix, MatrixPeer, MatrixRow
from parity.model.settings import Settings
from parity.site.pages import evidence, labels, links, reasons
from parity.site.pages.blocks import Block, Bullets, Folded, Link, Paragraph, Quote, Span, Styled, Text, peer_anchor
from parity.site.pages.labels import CellLabel

_MAX_NEW_HITS = 3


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


def row_pages(matrix: Matrix, settings: Settings) -> dict[str, RowPage]:
    corrections = links.CorrectionLinks(settings.corrections)
    pages = {}
    for row in matrix.rows:
        panels = [
            CellPanel("", matrix.name, labels.our_label(row), list(_our_evidence(row, matrix, settings.source_url)))
        ]
        for peer in matrix.peers:
            cell = row.cells[peer.id]
            panels.append(
                CellPanel(peer.id, peer.name, labels.peer_label(cell), list(_peer_evidence(row.id, cell, peer)))
            )
        for panel in panels if corrections else ():
            panel.blocks.append(_correction(corrections, row, panel))
        pages[row.id] = RowPage(
            row.id, labels.title(row), labels.subtitle(row), labels.row_label(row, matrix.name), panels
        )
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
    elif row.witness == "absent":
        sentence += " It makes no claim."
    yield Paragraph(sentence)
    tests: list[Text] = [links.witness(row, test, source_url) for test in row.tests]
    if row.command:
        tests.append(["The command ", Styled("code", row.command)])
    yield from (Paragraph(test, "source") for test in tests)
    yield from evidence.note(row.claim.note if row.claim else "")
    yield Paragraph(reasons.explain_row(row, matrix))
    if row.in_reach:
        yield star_blockers(row, matrix)


def star_blockers(row: MatrixRow, matrix: Matrix) -> Bullets:
    """Why the star is withheld, and the next step for each cell that blocks it."""
    return Bullets(
        [
            [reasons.explain_cell(cell, peer), " ", *_step(step)]
            for peer, cell in reasons.blocking_cells(row, matrix)
            if (step := reasons.next_step(row.id, cell, peer))
        ]
    )


def _step(step: reasons.NextStep) -> list[Span]:
    return [Styled("strong", "Next step:"), f" {step.words} For maintainers: ", Styled("code", step.command)]


def _peer_evidence(row: str, cell: Cell, peer: MatrixPeer) -> Iterator[Block]:
    yield Paragraph(reasons.explain_cell(cell, peer))
    yield from evidence.citations(cell, peer)
    yield from evidence.notices(cell.notices, peer)
    new_hits = [item for item in reopened_by(cell) if item not in cell.leads]
    yield from evidence.leads([*cell.leads, *new_hits[:_MAX_NEW_HITS]], peer)
    yield from evidence.trial(cell.tried, cell.link)
    yield from evidence.note(cell.note)
    yield from evidence.clearings(cell.cleared, peer)
    if cell.terms:
        yield Paragraph([f"{_search_summary(cell, peer)} ", Link("What was read", peer_anchor(peer.id))], "aside")
    if cell.hits:
        yield Folded(f"Matches on {counted(len(cell.hits), 'page')}", list(_hits(cell, peer)))
    if step := reasons.next_step(row, cell, peer):
        yield Paragraph(_step(step))
    if provenance := " ".join(_provenance(cell)):
        yield Paragraph(provenance, "aside")


def _hits(cell: Cell, peer: MatrixPeer) -> Iterator[Block]:
    for page in cell.hits:
        yield from map(Quote, page.sentences)
        link = links.source(peer, page.page, "".join(page.sentences[:1]))
        yield Paragraph([link, f" ({counted(page.count, 'match', 'matches')})"], "source")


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
    pages = counted(peer.read, "page") + (f" ({peer.excluded} more excluded)" if peer.excluded else "")
    return f"Searched {pages} for {evidence.terms(cell.terms)}: {'; '.join(found) or 'no matches'}."


def _provenance(cell: Cell) -> Iterator[str]:
    if cell.state != "standing" and cell.verdict != "unread":
        yield f"The answer on record, which does not count now, is “{labels.answer(cell)}”."
    who = f" by {cell.by}" if cell.by else ""
    if cell.model_labelled:
        who += " (model-labelled)"
    if cell.reviewed:
        yield f"{'Tried' if cell.tried else 'Checked'} on {cell.reviewed}{who}."
    elif who:
        yield f"Entered{who}, with no date."
    if cell.model_labelled:
        yield "That is an AI model's judgement."
    if cell.read:
        yield f"The documentation was last read on {cell.read}."
    if cell.expires:
        yield f"This counts until {cell.expires}, unless it changes first."
    if cell.terms_only:
        yield "It is not in English, so it is watched for the search words only."
