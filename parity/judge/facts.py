"""The judge's inputs, apart from the witness outcomes and the date."""

from dataclasses import dataclass

from parity.model.comparison import Comparison
from parity.model.peers import Peer
from parity.model.results import Event, Result
from parity.model.rows import Acceptance, Row, Topic
from parity.model.settings import Settings
from parity.model.snapshot import Snapshot


@dataclass(frozen=True)
class PeerFacts:
    """`snapshot` is the newest one, `results` are by row id, and `matched` are the pages that some row is about."""

    id: str
    peer: Peer
    commit_text: bool
    snapshot: Snapshot | None
    results: dict[str, Result]
    matched: frozenset[str] = frozenset()
    history: tuple[Event, ...] = ()


@dataclass(frozen=True)
class Facts:
    name: str
    settings: Settings
    rows: dict[str, Row]
    peers: list[PeerFacts]
    topics: dict[str, Topic]
    accepted: tuple[Acceptance, ...]
    comparisons: tuple[Comparison, ...] = ()
