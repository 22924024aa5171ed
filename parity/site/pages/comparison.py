"""The page for a measured comparison. The terminal shares its wording of the figures."""

from collections.abc import Iterator

from parity.model.base import counted
from parity.model.comparison import Arm, Comparison, Paired
from parity.site.pages.blocks import Block, Bullets, Heading, Paragraph, SitePage, Styled, Table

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
                f"Tasks that both completed: {paired_summary(pair, 'task', 'tasks')}",
                f"With duplicates collapsed: {paired_summary(pair.collapsed, 'family', 'families')}",
            ]
        )
        if pair.excluded:
            yield Table(["Task left out", "Reason"], [[item.task, item.reason] for item in pair.excluded])
    yield Heading(2, "What was not measured")
    yield Bullets(comparison.not_measured) if comparison.not_measured else Paragraph("The project has not said.")


def arm_cells(arm: Arm) -> list[str]:
    time = (
        "not reported"
        if arm.median_seconds is None
        else f"{arm.median_seconds:g} s ({arm.timed} of {arm.attempts} reported)"
    )
    cost = "not reported" if arm.cost is None else f"{arm.cost:.10g} ({arm.costed} of {arm.attempts} reported)"
    return [arm.arm, f"{arm.passed} of {arm.attempts}", f"{arm.passed} of {arm.graded}", time, cost]


def paired_summary(pair: Paired, unit: str, units: str) -> str:
    if pair.interval is None:
        return f"0 {units}."
    return (
        f"{pair.arm_passed} against {pair.baseline_passed} passes in {counted(pair.valid, unit, units)}; "
        f"{counted(pair.gains, 'gain')}, {counted(pair.regressions, 'regression')}; "
        f"difference {pair.difference:+.4f} (95% interval {pair.interval[0]:+.4f} to {pair.interval[1]:+.4f}); "
        f"exact McNemar p {'< 0.0001' if pair.p < 0.0001 else f'= {pair.p:.4f}'}."
    )
