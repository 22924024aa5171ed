"""A table whose headings have been matched with a project's rows and peers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from parity.tables.comparison import Said, Table
from parity.tables.matching import Matching
from parity.tables.meaning import parts


class Placed(NamedTuple):
    """A cell, with its row's and its peer's id. Our own has no peer."""

    row: str
    peer: str
    said: Said


@dataclass(frozen=True)
class Held:
    table: Table
    rows: Matching
    peers: Matching

    @property
    def file(self) -> str:
        return self.table.source.name

    def cells(self) -> Iterator[Placed]:
        """In the table's order, and only those that have ids."""
        peers = {self.table.peers[at].name: name for at, name in self.peers.ids.items()}
        for at, name in sorted(self.rows.ids.items()):
            row = self.table.rows[at]
            yield Placed(name, "", row.ours)
            yield from (Placed(name, peers[peer], said) for peer, said in row.cells.items() if peer in peers)

    def unexplained(self) -> Counter[str]:
        """The signs that a legend could explain, with how many cells each leads."""
        ambiguous = (said for _, _, said in self.cells() if said.ambiguous)
        return Counter(said.as_typed(parts(said.cell.text, {}).sign) for said in ambiguous)
