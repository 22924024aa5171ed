from collections import defaultdict
from collections.abc import Iterator

from parity.model.addresses import folder_of
from parity.model.base import counted
from parity.model.matrix import Matrix
from parity.model.peers import POSITIVE
from parity.render import words
from parity.render.markdown import bullets, row_link, table
from parity.render.safe import link, md


def coverage_page(matrix: Matrix) -> Iterator[str]:
    names = {peer.id: peer.name for peer in matrix.peers}
    yield "# Coverage"
    yield "[Back to the matrix](index.md)"
    yield "## Gaps"
    yield "Rows that a peer has, and for which we have no passing witness."
    yield bullets(
        f"{row_link(row.id)}: "
        + md(
            ", ".join(
                f"{names[peer]}: {words.cell_label(cell)}"
                for peer, cell in row.cells.items()
                if cell.verdict in POSITIVE
            )
        )
        for row in matrix.rows
        if row.gap
    )
    yield "## Withheld stars"
    withheld = [
        (row_link(row.id), md("; ".join(row.withheld)), md("; ".join(words.settling(row, matrix))))
        for row in matrix.rows
        if row.in_reach
    ]
    yield table(["row", "why", "what would settle it"], withheld) if withheld else "None."
    yield "## Topics"
    yield words.topic_counts(matrix)
    if matrix.coverage.topics:
        yield table(
            ["topic", "status", "pages"],
            (
                (
                    md(topic.id),
                    row_link(topic.row)
                    if topic.row
                    else "owed a row"
                    if topic.status == "owed"
                    else f"left out: {md(topic.reason)}",
                    topic.pages or "matches nothing",
                )
                for topic in matrix.coverage.topics
            ),
        )
    yield "## Uncovered pages"
    yield "Pages that no row cites or is about and no topic covers. A row that we did not think of would be here."
    for peer, pages in matrix.coverage.uncovered.items():
        yield f"### {md(names[peer])}: {counted(len(pages), 'page')}"
        # By folder: an index's own sections are the peer's words, which may not be ours to publish.
        folders = defaultdict(list)
        for url in sorted(pages):
            folders[folder_of(url)].append(link(url.rstrip("/").rpartition("/")[2], url))
        if pages:
            yield bullets(f"{md(folder)}: {', '.join(links)}" for folder, links in folders.items())
