from collections import defaultdict
from collections.abc import Iterator

from parity.actions.gaps import Gaps, Uncovered
from parity.cli.output import Line, Styled, some
from parity.render.safe import one_line

_REST = "--all lists them"


def gaps(found: Gaps, *, everything: bool) -> Iterator[Line]:
    many, few = (10**9, 10**9) if everything else (40, 8)
    yield Styled(f"Gaps: {len(found.gaps)}", "bold")
    yield from (f"  {row}" for row in found.gaps)
    for state, cells in (("Unread", found.unread), ("Stale", found.stale), ("Unsourced", found.unsourced)):
        yield Styled(f"{state} cells: {len(cells)}", "bold")
        yield from some(cells, many, lambda cell: [f"  {cell.row} at {cell.peer}: {cell.reason}"], _REST)
    yield Styled(f"Topics owed a row: {len(found.owed)}", "bold")
    yield from (f"  {one_line(topic.id)}" for topic in found.owed)
    yield Styled(f"Uncovered pages: {len(found.uncovered)}", "bold")
    # The pages come most telling first, so the sections do too.
    sections = defaultdict(list)
    for page in found.uncovered:
        sections[page.peer, page.section].append(page)
    for (peer, section), pages in sections.items():
        yield f"  {peer}: {one_line(section)}"
        yield from some(pages, few, _page, _REST)
    if found.uncovered:
        yield "next: parity add row, or parity add topic ID --page GLOB [--row ROW | --left-out REASON]"


def _page(page: Uncovered) -> list[Line]:
    tags = ["new"] if page.new else []
    if page.shared:
        tags.append(f"also at {', '.join(page.shared)}")
    return [[f"    {page.page}", Styled(f"  ({'; '.join(tags)})" if tags else "", "yellow")]]
