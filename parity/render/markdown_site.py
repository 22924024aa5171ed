"""The Markdown pages, and the short table for a README."""

from collections.abc import Iterable, Iterator, Mapping
from urllib.parse import quote

from parity.model.base import counted
from parity.model.matrix import Matrix, MatrixPeer, MatrixRow
from parity.render import marks
from parity.render.document import (
    FRONT,
    MENU,
    Badge,
    Block,
    Bullets,
    Feature,
    Heading,
    Link,
    Page,
    Paragraph,
    Place,
    Span,
    Styled,
    Table,
    Text,
    joined,
    peer_place,
)
from parity.render.markdown import Markdown, anchor
from parity.render.pages.front import Front, current_until, feature
from parity.render.pages.row import RowPage

_README_ROWS = 12


def markdown_pages(
    matrix: Matrix, front: Front, rows: Mapping[str, RowPage], pages: Mapping[Place, Page]
) -> dict[str, str]:
    every = {FRONT: Page(front.title, list(_front(matrix, front))), **pages}
    every |= {Place(f"rows/{name}"): Page(row.title, list(_row(row))) for name, row in rows.items()}
    menu = Paragraph(joined(MENU, " · "))
    return {
        f"{place.page}.md": Markdown("../" * place.page.count("/")).blocks([Heading(1, page.title), menu, *page.blocks])
        + "\n\n"
        for place, page in every.items()
    }


def _front(matrix: Matrix, front: Front) -> Iterator[Block]:
    yield from front.above
    yield Paragraph(f"After {current_until(matrix)}, some of this evidence is too old to count.")
    legend: list[Text] = [[Styled("strong", mark.signed), f": {meaning}"] for mark, meaning in marks.legend(matrix)]
    if legend:
        yield Bullets(legend)
    for category, rows in marks.by_category(matrix.rows).items():
        if category:
            yield Heading(2, category)
        yield _table(matrix, rows)
    yield from front.below


def _row(row: RowPage) -> Iterator[Block]:
    if row.subtitle:
        yield Paragraph(row.subtitle)
    if row.mark:
        yield Paragraph(Styled("strong", row.mark.signed))
    for answer in row.answers:
        yield Heading(2, f"{answer.product}: {answer.mark.signed}", anchor(answer.peer))
        yield from answer.blocks


def _column(peer: MatrixPeer) -> list[Span]:
    details = ", ".join(filter(None, (marks.version(peer), f"read {peer.date}" if peer.date else "not read")))
    return [Link(peer.name, peer_place(peer.id)), f" ({details})"]


def _table(matrix: Matrix, rows: Iterable[MatrixRow]) -> Table:
    lines: list[list[Text]] = []
    for row in rows:
        mark = marks.of_row(row, matrix.name)
        lines.append(
            [
                [feature(row), f" {marks.KINDS[mark.kind][0]}" if mark else ""],
                Badge(marks.of_ours(row), Feature(row.id)),
                *(Badge(marks.of_peer(cell), Feature(row.id, peer)) for peer, cell in row.cells.items()),
            ]
        )
    return Table(["Feature", matrix.name, *map(_column, matrix.peers)], lines)


def readme_table(matrix: Matrix, site: str) -> str:
    """Stars, gaps and then the rest, up to a length that suits a README. `site` is relative to that file."""
    first = sorted(matrix.rows, key=lambda row: (not row.star, not row.gap))
    shown = {row.id for row in first[:_README_ROWS]}
    some = f"{len(shown)} of {counted(len(first), 'feature')}. " if len(shown) < len(first) else ""
    signs = f"★ only {matrix.name} has it; ☆ that is still being checked; ▽ a gap. "
    caption = Paragraph([f"{some}{signs}The ", Link("whole comparison", FRONT), " has the legend and the evidence."])
    return Markdown(quote(f"{site}/")).blocks(
        [_table(matrix, (row for row in matrix.rows if row.id in shown)), caption]
    )
