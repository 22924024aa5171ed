"""One peer with its readings, its snapshots, and the results of verifying the readings."""

from datetime import date
from functools import cached_property

from parity.clock import today
from parity.evidence.verify import Verifier, is_watched
from parity.evidence.watch import Watch
from parity.judge import history
from parity.judge.cells import judge_cell
from parity.judge.facts import PeerFacts
from parity.model.base import TEXT_RULES
from parity.model.matrix import Cell
from parity.model.peers import Peer
from parity.model.results import Event, Result
from parity.project.load import Project
from parity.project.results import ResultLog
from parity.storage.corpus import Archive, Corpus, MissingText
from parity.storage.snapshots import SnapshotStore


class PeerState:
    """It writes nothing. Without `use_model` it loads no word vectors, and relies on recorded results."""

    def __init__(self, project: Project, name: str, *, use_model: bool = True) -> None:
        self.project = project
        self.id = name
        self.peer = project.peer(name)
        self.store = SnapshotStore(project.root, name)
        self.archive = Archive(self.store, self.peer, project.root)
        self._use_model = use_model

    def edited(self, peer: Peer) -> "PeerState":
        """The state after an edit of the peer's file that is not yet saved."""
        state = PeerState(self.project, self.id, use_model=self._use_model)
        state.peer, state.archive = peer, self.archive.with_peer(peer)
        return state

    @property
    def commit_text(self) -> bool:
        return self.project.settings.commit_text if self.peer.commit_text is None else self.peer.commit_text

    @property
    def corpus(self) -> Corpus | None:
        return self.archive.newest

    @property
    def lacks_text(self) -> MissingText | None:
        return self.archive.missing_text

    def text(self) -> Corpus:
        return self.archive.require_text()

    @cached_property
    def log(self) -> ResultLog:
        verifier = Verifier(self.commit_text, self.project.settings.every_hit, self._use_model)
        return ResultLog(self.store.results(), self.project.rows, self.peer, verifier)

    @cached_property
    def results(self) -> dict[str, Result]:
        return self.log.results(self.corpus) if self.corpus else {}

    def renew_old_results(self) -> None:
        """Recomputes the results of older text rules, if the text is on disk."""
        for name, result in self.results.items():
            if self.corpus and result.rules < TEXT_RULES:
                self.results[name] = self.log.compute(name, self.corpus) or result

    @property
    def facts(self) -> PeerFacts:
        """What the judge needs for this peer's cells."""
        snapshot = self.corpus.snapshot if self.corpus else None
        return PeerFacts(self.id, self.peer, self.commit_text, snapshot, self.results)

    def load_model(self) -> None:
        """Loads the word vectors early, if results will need them."""
        if self.peer.readings:
            from parity.search.embeddings import model

            model()

    def watch(self, name: str) -> Watch | None:
        """None if the reading is not watched, or the text is not on disk."""
        reading = self.peer.readings.get(name)
        if not reading or not is_watched(reading) or not self.corpus or not self.corpus.whole:
            return None
        return self.log.watch(name, self.corpus)

    def cell(self, row: str, as_of: date) -> Cell:
        return judge_cell(row, self.project.rows[row], self.facts, self.project.settings, as_of)

    def is_routine(self, row: str, as_of: date) -> bool:
        """Whether a routine confirmation is enough: the cell has nothing new to read."""
        if not (cell := self.cell(row, as_of)).prompt or self.lacks_text:
            return False
        watch = self.watch(row)
        return cell.awaits_person or (watch is not None and not watch.has_more_to_answer)

    @cached_property
    def history(self) -> tuple[Event, ...]:
        return history.with_new_events(
            self.store.history().events, self.project.rows, self.facts, self.project.settings, today()
        )
