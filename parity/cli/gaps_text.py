from collections.abc import Iterator

from parity.actions.gaps import Gaps
from parity.cli.output import Line, Styled, some
from parity.render.safe import one_line
from parity.state.subjects import Subject


def gaps(found: Gaps, *, everything: bool) -> Iterator[Line]:
    def limit(few: int) -> int | None:
        return None if everything else few

    sections = {page.page: f"{page.peer}: {one_line(page.section)}" for page in found.uncovered}

    def subject_lines(subject: Subject) -> Iterator[Line]:
        tags = ["new"] if subject.new else []
        tags.append(f"at {', '.join(subject.peers)}" if len(subject.peers) > 1 else sections[subject.pages[0]])
        yield [f"  {one_line(subject.title)}", Styled(f"  ({'; '.join(tags)})", "yellow")]
        yield from some(subject.pages, limit(2), lambda url: [Styled(f"    {url}", "blue")], "in the command below")
        yield from (Styled(f"    {command}", "dim") for command in (subject.add_row, subject.leave_out))

    yield Styled(f"Gaps: {len(found.gaps)}", "bold")
    yield from some(found.gaps, limit(10), lambda row: [f"  {row}"])
    for state, cells in (("Unread", found.unread), ("Stale", found.stale), ("Unsourced", found.unsourced)):
        yield Styled(f"{state} cells: {len(cells)}", "bold")
        yield from some(cells, limit(4), lambda cell: [f"  {cell.row} at {cell.peer}: {cell.reason}"])
    yield Styled(f"Topics owed a row: {len(found.owed)}", "bold")
    yield from some(found.owed, limit(4), lambda topic: [f"  {one_line(topic.id)}"])
    yield Styled(f"Subjects that no row is about: {len(found.subjects)}, on {len(found.uncovered)} pages", "bold")
    yield from some(found.subjects, limit(10), subject_lines)
