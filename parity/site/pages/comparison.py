"""A measured comparison."""

from collections.abc import Iterator

from parity.model.comparison import Comparison
from parity.site.pages.blocks import Block, Bullets, Heading, Paragraph, SitePage, Styled, Table
from parity.site.pages.summary import arm_cells, paired

_COLUMNS = ("Product", "Passed, of all tasks", "Passed, of those graded", "Median time", "Cost")


def comparison_page(comparison: Comparison) -> SitePage:
    return SitePage(comparison.title, list(_blocks(comparison)))


def _blocks(comparison: Comparison) -> Iterator[Block]:
    yield Paragraph(f"The same tasks were given to each product. The figures are worked out from {comparison.file}.")
    yield Table(_COLUMNS, [arm_cells(arm) for arm in comparison.arms])
    for pair in comparison.pairs:
        yield Heading(2, f"{pair.arm} against {pair.baseline}")
        yield Paragraph(Styled("strong", pair.conclusion))
        yield Bullets(
            [
                f"Tasks that both completed: {paired(pair, 'task', 'tasks')}",
                f"With duplicates collapsed: {paired(pair.collapsed, 'family', 'families')}",
            ]
        )
        if pair.excluded:
            yield Table(["Task left out", "Reason"], [[item.task, item.reason] for item in pair.excluded])
    yield Heading(2, "What was not measured")
    yield Bullets(comparison.not_measured) if comparison.not_measured else Paragraph("The project has not said.")
