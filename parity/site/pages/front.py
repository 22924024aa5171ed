"""The front page: the text above and below the table."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from parity.judge.timeline import Timeline
from parity.model.base import Value, counted
from parity.model.matrix import HeadToHead, Matrix, MatrixPeer, MatrixRow
from parity.site.pages import changes, labels, method, reasons
from parity.site.pages.blocks import (
    COVERAGE,
    Block,
    Bullets,
    Heading,
    Link,
    Paragraph,
    RowAnchor,
    Table,
    Text,
    comparison_anchor,
    joined,
    peer_anchor,
)

# A longer introduction would push the table off a phone's first screen, so the rest of `about` goes below it.
_INTRO_CHARS = 280
_MAX_PEERS_IN_TITLE = 3


class FrontPage(Value, frozen=True):
    title: str
    summary: str
    above: list[Block]
    below: list[Block]


def front_page(matrix: Matrix, timeline: Timeline) -> FrontPage:
    about = [text.strip() for text in re.split(r"\n\s*\n", matrix.about) if text.strip()]
    fits = sum(len("".join(about[: at + 1])) <= _INTRO_CHARS for at in range(len(about)))
    summary, intro = method.summary(matrix), [Paragraph(text) for text in about[:fits]]
    above: list[Block] = [*intro, Paragraph(summary, "aside")]
    if matrix.rows and not method.has_evidence(matrix):
        above = [Paragraph(summary, "warning"), *intro]
    more: list[Block] = [Heading(2, "About this comparison"), *map(Paragraph, about[fits:])] if about[fits:] else []
    below = [*more, *_stars(matrix, timeline), *_products(matrix), *_extras(matrix, timeline), *method.blocks(matrix)]
    return FrontPage(title(matrix), summary, above, below)


def title(matrix: Matrix) -> str:
    names = [peer.name for peer in matrix.peers]
    others = reasons.join_names(names) if len(names) <= _MAX_PEERS_IN_TITLE else f"{len(names)} other products"
    return f"{matrix.name} compared with {others}" if names else f"The features of {matrix.name}"


def current_until(matrix: Matrix) -> date | None:
    """The last day before any evidence in the matrix expires. None if there is no evidence."""
    if not method.has_evidence(matrix):
        return None
    days = min(matrix.method.snapshot_max_days, (date.max - matrix.as_of).days)
    expiries = (cell.expires for row in matrix.rows for cell in row.cells.values() if cell.expires)
    return min(expiries, default=matrix.as_of + timedelta(days))


def row_link(row: MatrixRow) -> Link:
    return Link(labels.title(row), RowAnchor(row.id))


def _stars(matrix: Matrix, timeline: Timeline) -> Iterator[Block]:
    total = matrix.summary
    yield Heading(2, f"What only {matrix.name} has")
    if total.stars:
        yield Bullets([[row_link(row), f" ({_star_terms(row, timeline)})"] for row in matrix.rows if row.star])
    else:
        yield Paragraph(reasons.why_no_stars(matrix))
    unknown = sum(row.possible_gap for row in matrix.rows)
    counts = {"gap": total.gaps, "possible gap": unknown, "withheld star": total.stars_withheld}
    if tally := [counted(count, noun) for noun, count in counts.items() if count]:
        yield Paragraph(["Still open: ", Link(reasons.join_names(tally), COVERAGE), "."])
    # A claimed star with a passing test is among the withheld ones.
    if claimed := [row for row in matrix.rows if row.star_claimed and not row.in_reach]:
        yield Heading(3, "Claimed without evidence")
        yield Paragraph("These are not stars. Every other product was entered as a no, some with nothing to back it.")
        yield Bullets([*map(row_link, claimed)])


def _star_terms(row: MatrixRow, timeline: Timeline) -> str:
    terms = [f"counts until {row.expires}"]
    if any(cell.basis in ("model", "cleared") for cell in row.cells.values()):
        terms.append("rests on an AI model's judgement")
    if removal := changes.after_removal(timeline.row(row.id), timeline):
        terms.append(f"won {removal}")
    return "; ".join(terms)


def _products(matrix: Matrix) -> Iterator[Block]:
    if not matrix.peers:
        return
    yield Heading(2, "The other products")
    if not any(peer.snapshot for peer in matrix.peers):
        names = joined(Link(peer.name, peer_anchor(peer.id)) for peer in matrix.peers)
        yield Paragraph(["No documentation has been read yet for ", *names, "."])
        return
    lines: list[list[Text]] = [
        [
            [Link(peer.name, peer_anchor(peer.id)), f" {labels.version(peer)}".rstrip()],
            _what_was_read(peer),
            _score(peer.head_to_head, reasons.unconfirmed_wins(matrix, peer)),
        ]
        for peer in matrix.peers
    ]
    yield Table(["Product", "Documentation", f"{matrix.name} is"], lines)


def _what_was_read(peer: MatrixPeer) -> str:
    if not peer.snapshot:
        return f"Not read: {peer.shortfall}."
    read = f"{counted(peer.read, 'page')} on {peer.date}{', from a recording' if peer.recording else ''}"
    others = {"not read": reasons.unread_pages(peer), "left out": peer.excluded}
    lacking = [] if peer.complete or peer.unread else [peer.shortfall]
    return "; ".join([read, *(f"{count:,} {words}" for words, count in others.items() if count), *lacking])


def _score(score: HeadToHead, unconfirmed: int) -> str:
    ahead = f"ahead on {{}} ({unconfirmed} not confirmed)" if unconfirmed else "ahead on {}"
    counts = {ahead: score.ahead, "level on {}": score.level, "behind on {}": score.behind}
    tally = ", ".join(words.format(len(rows)) for words, rows in counts.items() if rows)
    return f"{tally}; {len(score.left_out)} not counted" if tally and score.left_out else tally or "not compared yet"


def _extras(matrix: Matrix, timeline: Timeline) -> Iterator[Block]:
    if matrix.comparisons:
        yield Heading(2, "Measured comparisons")
        yield Bullets([Link(item.title, comparison_anchor(at)) for at, item in enumerate(matrix.comparisons)])
    if matrix.accepted:
        yield Heading(2, "Withdrawn from this comparison")
        rows = [[str(item.date), changes.loss(item.loss, timeline), item.reason] for item in matrix.accepted]
        yield Table(["Date", "What was withdrawn", "Reason"], rows)
