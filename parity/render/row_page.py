from collections.abc import Iterator
from urllib.parse import quote

from parity.model.matrix import Cell, Matrix, MatrixPeer, MatrixRow
from parity.render import words
from parity.render.markdown import anchor, bullets
from parity.render.safe import at_text, href, link, md


def test_address(row: MatrixRow, test: str, source: str) -> str:
    """`source` is the project's root: a web address, or a path from the page."""
    path = test.partition("::")[0]
    is_file = path.endswith(".py") or ("/" in path and " " not in path)
    if row.witness == "missing" or not is_file or path.startswith("/"):
        return ""
    return f"{href(source) or source}/{quote(path, errors='replace')}"


def row_page(matrix: Matrix, row: MatrixRow, source: str) -> Iterator[str]:
    yield words.starred(f"# {md(row.id)}", row)
    yield md(row.description)
    if row.star:
        yield f"Among these peers, only {md(matrix.name)} has this. The star expires after {row.expires}."
    else:
        yield "This is a gap. It has no star:" if row.gap else "This row has no star:"
        yield bullets(map(md, row.withheld))
    yield "[Back to the matrix](../index.md)"
    yield "## Witness"
    ours = f"{md(matrix.name)}: **{row.witness}**."
    yield f"{ours} The row names no test." if row.witness == "absent" else ours
    if row.tests or row.command:
        # An HTML link, since MkDocs rejects a Markdown one that leaves the site's folder.
        tests = (
            f'<a href="{url}">{md(test)}</a>' if (url := test_address(row, test, source)) else md(test)
            for test in row.tests
        )
        yield bullets([*tests, f"command: {md(row.command)}"] if row.command else tests)
    for peer in matrix.peers:
        yield from _cell(peer, row.cells[peer.id])


def _cell(peer: MatrixPeer, cell: Cell) -> Iterator[str]:
    yield f'<a id="{anchor(peer.id)}"></a>'
    yield f"## {md(peer.name)}: {md(words.cell_label(cell))}"
    for item in cell.evidence:
        yield f"> {md(item.sentence or item.quote)}"
        if item.page:
            yield link(item.page, at_text(item.page, item.quote))
        if item.changelog:
            yield words.CHANGELOG
    for label, page, text in words.watched(cell):
        yield f"{label}: {link(page, at_text(page, text))}"
        if text:
            yield f"> {md(text)}"
    if cell.terms:
        yield f"{md(words.searched(cell, peer))} See [what was read](../peers/{peer.id}.md)."
    if cell.hits:
        yield bullets(
            f"{link(page.page, at_text(page.page, ''.join(page.sentences[:1])))} ({page.count})"
            + "".join(f"\n    - {md(sentence)}" for sentence in page.sentences)
            for page in cell.hits
        )
    if cell.note:
        yield f"Note: {md(cell.note)}"
    yield md(f"{words.cell_story(cell)} {words.provenance(cell)}")
