from collections.abc import Iterator

from parity.model.comparison import Comparison
from parity.render import words
from parity.render.markdown import bullets, table
from parity.render.safe import md


def comparison_page(comparison: Comparison) -> Iterator[str]:
    yield f"# {md(comparison.title)}"
    yield f"Worked out from {md(comparison.file)}, which is under the seal. [Back to the matrix](../index.md)"
    yield table(words.ARM_COLUMNS, (list(map(md, words.arm_cells(arm))) for arm in comparison.arms))
    for pair in comparison.pairs:
        yield f"## {md(pair.arm)} against {md(pair.baseline)}"
        yield f"**{md(pair.conclusion)}**"
        yield bullets(
            [
                f"Tasks that both completed: {md(words.paired(pair, 'task', 'tasks'))}",
                f"With duplicates collapsed: {md(words.paired(pair.collapsed, 'family', 'families'))}",
            ]
        )
        if pair.excluded:
            yield table(["excluded task", "reason"], ((md(item.task), md(item.reason)) for item in pair.excluded))
    yield "## What was not measured"
    yield bullets(map(md, comparison.not_measured)) if comparison.not_measured else "The project has not said."
