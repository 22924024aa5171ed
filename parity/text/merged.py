"""Cells that span rows. A row is one sentence, so it has to say what they say."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

# What is repeated is bounded, so that a small table cannot grow into a huge text.
_MOST_CARRIED, _LONGEST_CARRIED = 12, 400


class Cell(NamedTuple):
    text: str
    down: int = 1
    across: int = 1


def filled(rows: Iterable[list[Cell]], mark: str = "") -> Iterator[list[str]]:
    """Each row with the cells that reach into it from above, each of those behind `mark`."""
    above: list[tuple[int, Cell]] = []
    for row in rows:
        texts: list[str] = []
        below: list[tuple[int, Cell]] = []
        column, own = 0, row[::-1]
        while above or own:
            if above and (not own or above[0][0] <= column):
                column, cell = above.pop(0)
                texts.append(mark + cell.text[:_LONGEST_CARRIED])
            else:
                cell = own.pop()
                texts.append(cell.text)
            if cell.down > 1 and len(below) < _MOST_CARRIED:
                below.append((column, cell._replace(down=cell.down - 1)))
            column += cell.across
        above = below
        yield texts
