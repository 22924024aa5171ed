"""results.json as a lock file: a recorded result is reused while its inputs are unchanged."""

import logging
from collections.abc import Mapping

from msgspec.structs import replace

from parity import progress
from parity.compat.migrate import migrate
from parity.compat.resplit import MigratedReading
from parity.compat.watch import watch_for
from parity.evidence import verify
from parity.evidence.watch import Watch
from parity.model.base import TEXT_RULES
from parity.model.peers import Peer
from parity.model.results import ALARM_RULES, Result, ResultsFile
from parity.model.rows import Row
from parity.storage.corpus import Corpus

_log = logging.getLogger(__name__)


class ResultLog:
    def __init__(self, stored: ResultsFile, rows: Mapping[str, Row], peer: Peer, verifier: verify.Verifier) -> None:
        self.stored = stored
        self._rows = rows
        self._readings = peer.readings
        self.verifier = verifier
        self.verifiable = [name for name in rows if name in peer.readings and verify.is_verifiable(peer.readings[name])]

    def results(self, corpus: Corpus) -> dict[str, Result]:
        """A reading is left out if its recorded result is outdated and the text is not on disk."""
        results = {name: self.recorded(name, corpus) for name in self.verifiable}
        due = [name for name, result in results.items() if not result]
        for name in progress.track(due, f"{corpus.archive.store.peer}: verifying"):
            results[name] = self.compute(name, corpus)
        return {name: result for name, result in results.items() if result}

    def recorded(self, name: str, corpus: Corpus) -> Result | None:
        stored = (side.readings.get(name) for side in corpus.archive.store.result_sides)
        return next((item for item in stored if item and item == item.keyed(self._inputs(name, corpus))), None)

    def migrated(self, name: str, corpus: Corpus) -> MigratedReading | None:
        reading, row = self._readings[name], self._rows[name]
        return corpus.remembered(("migrated", reading, row), lambda: migrate(reading, row, corpus))

    def watch(self, name: str, corpus: Corpus) -> Watch:
        """Made once, so that the result and the reviewer's leads share its searches."""
        migrated = self.migrated(name, corpus)
        inputs = migrated.reading if migrated else self._readings[name], self._rows[name]
        return corpus.remembered(("watch", *inputs), lambda: watch_for(*inputs, corpus, self.verifier.every_hit))

    def compute(self, name: str, corpus: Corpus) -> Result | None:
        """Verifies a reading against the text, under the present text rules."""
        reading, row = self._readings[name], self._rows[name]
        migrated = self.migrated(name, corpus)
        earlier = self.stored.readings.get(name, Result("holds"))
        result = self.verifier.verify(self.watch(name, corpus), earlier.meaning) if migrated else None
        outcome = result.status if result else "no result without the text or the word vectors"
        _log.info("%s at %s, against snapshot %s: %s", name, corpus.archive.store.peer, corpus.snapshot.id, outcome)
        if not migrated or not result:
            return None
        result = replace(result, rules=TEXT_RULES, alarm_rules=ALARM_RULES, missed=migrated.missed)
        if not reading.intact:
            # A reading typed by hand does not say which description it answered, so its first result does.
            key = verify.reading_key(reading)
            question = earlier.question if earlier.reading == key else row.question
            result = replace(result, reading=key, question=question)
        return result.keyed(self._inputs(name, corpus))

    def reworded(self, name: str, result: Result, corpus: Corpus) -> Result:
        """The result of a reading typed by hand, as an answer to the row's present description."""
        return replace(result, question=self._rows[name].question).keyed(self._inputs(name, corpus))

    def _inputs(self, name: str, corpus: Corpus) -> str:
        return self.verifier.inputs_key(self._readings[name], self._rows[name], corpus.snapshot)
