"""The front page: the text above and below the table."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta

from parity.model.base import Value, counted
from parity.model.matrix import Matrix, MatrixRow
from parity.site.pages import labels, reasons
from parity.site.pages.blocks import (
    COVERAGE,
    FEED,
    Block,
    Bullets,
    Heading,
    Link,
    Paragraph,
    RowAnchor,
    SiteFile,
    Styled,
    Table,
    comparison_anchor,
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


def front_page(matrix: Matrix) -> FrontPage:
    about = [text.strip() for text in re.split(r"\n\s*\n", matrix.about) if text.strip()]
    fits = sum(len("".join(about[: at + 1])) <= _INTRO_CHARS for at in range(len(about)))
    above: list[Block] = [*map(Paragraph, about[:fits]), Paragraph(_summary(matrix), "aside")]
    more: list[Block] = [Heading(2, "About this comparison"), *map(Paragraph, about[fits:])] if about[fits:] else []
    below = [*more, *_stars(matrix), *_products(matrix), *_extras(matrix), *_method(matrix)]
    return FrontPage(title(matrix), _summary(matrix), above, below)


def title(matrix: Matrix) -> str:
    names = [peer.name for peer in matrix.peers]
    others = reasons.join_names(names) if 0 < len(names) <= _MAX_PEERS_IN_TITLE else f"{len(names)} other products"
    return f"{matrix.name} compared with {others}"


def _summary(matrix: Matrix) -> str:
    return (
        f"{counted(len(matrix.rows), 'feature')}, as of {matrix.as_of}. {matrix.name} is judged by its own tests, "
        "the others by their documentation. Open an answer for its evidence."
    )


def current_until(matrix: Matrix) -> date:
    """The last day before any evidence in the matrix expires."""
    days = min(matrix.method.snapshot_max_days, (date.max - matrix.as_of).days)
    expiries = (cell.expires for row in matrix.rows for cell in row.cells.values() if cell.expires)
    return min(expiries, default=matrix.as_of + timedelta(days))


def row_link(row: MatrixRow) -> Link:
    return Link(labels.title(row), RowAnchor(row.id))


def _stars(matrix: Matrix) -> Iterator[Block]:
    total = matrix.summary
    yield Heading(2, f"What only {matrix.name} has")
    if total.stars:
        yield Bullets([[row_link(row), f" (counts until {row.expires})"] for row in matrix.rows if row.star])
    else:
        yield Paragraph(reasons.why_no_stars(matrix))
    tally = f"{counted(total.gaps, 'gap')} and {counted(total.stars_withheld, 'withheld star')}"
    yield Paragraph(["The other side of it: ", Link(tally, COVERAGE), ", and the subjects that are not compared."])
    if total.stars_claimed:
        yield Heading(3, "Claimed without evidence")
        yield Paragraph("These are not stars. Every other product was entered as a no, some with nothing to back it.")
        yield Bullets([row_link(row) for row in matrix.rows if row.star_claimed])


def _products(matrix: Matrix) -> Iterator[Block]:
    if not matrix.peers:
        return
    yield Heading(2, "The other products")
    shown = Counter(cell.verdict_or_state for row in matrix.rows for cell in row.cells.values())
    tally = [f"{shown[kind]:,} {word.lower()}" for kind, (_, word) in labels.KINDS.items() if shown[kind]]
    if tally:
        yield Paragraph(f"The answers about them: {reasons.join_names(tally)}.")
    yield Table(
        ["Product", "Documentation read on", "Pages read", "Not read", "Left out", f"{matrix.name} is"],
        [
            [
                [Link(peer.name, peer_anchor(peer.id)), f" {labels.version(peer)}".rstrip()],
                f"{peer.date or 'never'}{' (from a recording)' if peer.recording else ''}",
                f"{peer.read:,}",
                f"{reasons.unread_pages(peer):,}" if peer.complete or peer.unread else peer.shortfall,
                f"{peer.excluded:,}",
                f"ahead on {len(score.ahead)}, level on {len(score.level)}, behind on {len(score.behind)}",
            ]
            for peer in matrix.peers
            for score in [peer.head_to_head]
        ],
    )


def _extras(matrix: Matrix) -> Iterator[Block]:
    if matrix.comparisons:
        yield Heading(2, "Measured comparisons")
        yield Bullets([Link(item.title, comparison_anchor(at)) for at, item in enumerate(matrix.comparisons)])
    if matrix.accepted:
        yield Heading(2, "Withdrawn from this comparison")
        rows = [[str(item.date), item.loss, item.reason] for item in matrix.accepted]
        yield Table(["Date", "What was withdrawn", "Reason"], rows)


def _method(matrix: Matrix) -> Iterator[Block]:
    yield Heading(2, "What this does not prove")
    yield Bullets(
        [
            "An answer about another product is what its documentation said on a date. It may do more, or less.",
            "“Not found” means that a search, by words and by meaning, turned up nothing that a reviewer took for "
            "the feature. The product may call it something else, or document it elsewhere.",
            f"A passing test shows that {matrix.name} has a feature, and not how well it works.",
            f"{matrix.name} chose the features, the products and the pages that were left out.",
        ]
    )
    yield Heading(2, "How this was made")
    yield Paragraph(" ".join(_rules(matrix)))
    data = [Link(name, SiteFile(name)) for name in ("matrix.json", "matrix.csv")]
    yield Paragraph(["The data is in ", data[0], " and ", data[1], ". A ", Link("feed", FEED), " follows the changes."])
    rebuild = Styled("code", f"parity build --as-of {matrix.as_of}")
    yield Paragraph(["To rebuild: ", rebuild, ". The hash of the inputs: ", Styled("code", matrix.seal)], "aside")


def _rules(matrix: Matrix) -> Iterator[str]:
    method, labelled = matrix.method, matrix.summary.model_labelled
    yield (
        f"Documentation counts for {method.snapshot_max_days} days after it is read, "
        f"and a “not found” for {method.review_max_days} days after its review."
    )
    if method.repeat > 1:
        yield f"Each pytest test and command had to pass {method.repeat} repeated runs; another runner's counts once."
    if method.strawman:
        yield f"Each pytest test also had to fail against a strawman: {matrix.name} with every function emptied."
    if labelled:
        yield f"{counted(labelled, 'answer is', 'answers are')} model-labelled: judged by an AI model, not a person."
    bases = Counter(cell.basis for row in matrix.rows for cell in row.cells.values())
    if bases["cleared"]:
        yield f"For {counted(bases['cleared'], 'answer')}, only an AI model has read what is new since the review."
    if bases["trial"]:
        yield f"{counted(bases['trial'], 'answer is', 'answers are')} marked “tried”: a person's word, and not a quote."
    if method.require_person:
        yield "A model's “not found” counts toward a star only once a person has confirmed it."
