"""The pieces that the Markdown pages are built from, and the front page."""

from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote

from parity.model.matrix import Matrix, MatrixRow
from parity.render import words
from parity.render.safe import md


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The cells are Markdown already."""
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (header, ["---"] * len(header), *rows))


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items) or "None."


def row_link(name: str, base: str = "") -> str:
    return f"[{md(name)}]({base}rows/{name}.md)"


def anchor(peer: str) -> str:
    return f"peer-{peer.lower()}"


def comparison_page(position: int) -> str:
    return f"comparisons/{position + 1}.md"


def matrix_table(matrix: Matrix, rows: Iterable[MatrixRow], base: str = "") -> str:
    header = ["capability", md(matrix.name), *(f"[{md(peer.name)}]({base}peers/{peer.id}.md)" for peer in matrix.peers)]
    return table(
        header,
        (
            [
                words.starred(row_link(row.id, base), row),
                f"[{row.witness}]({base}rows/{row.id}.md#witness)",
                *(
                    f"[{words.cell_label(cell)}]({base}rows/{row.id}.md#{anchor(peer)})"
                    for peer, cell in row.cells.items()
                ),
            ]
            for row in rows
        ),
    )


def withheld_stars(matrix: Matrix) -> str:
    return bullets(f"{row_link(row.id)}: {md('; '.join(row.withheld))}" for row in matrix.rows if row.in_reach)


def index(matrix: Matrix) -> Iterator[str]:
    yield f"# {md(matrix.name)} against its peers"
    yield from (md(paragraph) for paragraph in matrix.about.split("\n\n") if paragraph.strip())
    yield f"As of {matrix.as_of}. {' '.join(words.counts(matrix))}"
    yield "Each cell links to its evidence."
    yield "## Matrix"
    for category, rows in words.by_category(matrix.rows).items():
        if category:
            yield f"### {md(category)}"
        yield matrix_table(matrix, rows)
    yield table(["legend", "meaning"], ((md(label), meaning) for label, meaning in words.LEGEND.items()))
    yield from _stars(matrix)
    yield "## Peers"
    yield table(
        ["peer", "read on", "pages read", "failed", "outside", "excluded", "snapshot"],
        (
            (f"[{md(peer.name)}](peers/{peer.id}.md)", words.read_date(peer), *counts, md(words.completeness(peer)))
            for peer in matrix.peers
            for counts in [(peer.read, peer.failed, peer.outside, peer.excluded)]
        ),
    )
    yield words.topic_counts(matrix)
    yield "The [coverage page](coverage.md) has the topics, the gaps, and the pages that no row covers."
    if matrix.comparisons:
        yield "## Measured comparisons"
        yield bullets(f"[{md(item.title)}]({comparison_page(at)})" for at, item in enumerate(matrix.comparisons))
    if matrix.accepted:
        yield "## Accepted losses"
        yield table(
            ["date", "what was lost", "reason"],
            ((item.date, md(item.loss), md(item.reason)) for item in matrix.accepted),
        )
    yield "## What this does not prove"
    yield bullets(map(md, words.limits(matrix)))
    yield "## Method"
    yield " ".join(words.method(matrix))
    yield f"The seal is a hash of every input: `{matrix.seal}`"
    yield f"To rebuild this site: `parity build --as-of {matrix.as_of}`."
    yield "The data is in [matrix.json](matrix.json) and [matrix.csv](matrix.csv)."


def _stars(matrix: Matrix) -> Iterator[str]:
    yield "## Stars"
    yield bullets(f"{row_link(row.id)}: expires after {row.expires}" for row in matrix.rows if row.star)
    if matrix.summary.stars_withheld:
        yield "### Withheld"
        yield withheld_stars(matrix)
    if matrix.summary.stars_claimed:
        yield "### Claimed without evidence"
        yield "These are not stars. Every peer's verdict was entered as no, and some have nothing behind them."
        yield bullets(row_link(row.id) for row in matrix.rows if row.star_claimed)


def readme_table(matrix: Matrix, site: str) -> str:
    """Stars, gaps and then the rest, up to a length that suits a README. `site` is relative to that file."""
    base = quote(f"{site}/")
    rows = sorted(matrix.rows, key=lambda row: (not row.star, not row.gap))
    shown = {row.id for row in rows[:12]}
    some = f"{len(shown)} of {len(rows)} rows. " if len(shown) < len(rows) else ""
    caption = f"{some}{words.counts(matrix)[1]} The [whole matrix]({base}index.md) has the dates and the legend."
    return f"{matrix_table(matrix, (row for row in matrix.rows if row.id in shown), base)}\n\n{caption}"
