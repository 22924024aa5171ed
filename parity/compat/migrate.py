"""Migrates a reading from older text rules to the present ones. It keeps its reviewer and its date."""

import logging
from collections.abc import Callable

from msgspec.structs import replace

from parity.compat import reconverted, resplit
from parity.compat.resplit import MigratedReading
from parity.model.base import TEXT_RULES
from parity.model.peers import Reading
from parity.model.results import ALARM_RULES, Result
from parity.model.rows import Row
from parity.storage.corpus import Corpus

_log = logging.getLogger(__name__)
# Gives None if it needs text that is not on disk.
Migration = Callable[[Reading, Row, Corpus], MigratedReading | None]


def _native_parser(reading: Reading, row: Row, corpus: Corpus) -> MigratedReading | None:
    from parity.compat import rules1

    return resplit.migrate(reading, row, corpus, rules1.parse)


# The first takes a reading from rules 1 to rules 2, and so on. Only ever append.
MIGRATIONS: tuple[Migration, ...] = (_native_parser,)


def migrate(reading: Reading, row: Row, corpus: Corpus) -> MigratedReading | None:
    """The reading as the present rules would have written it. One that `mark` did not sign is never signed here."""
    peer, signed, missed = corpus.archive.store.peer, reading.intact, False
    for rules, migration in enumerate(MIGRATIONS, 1):
        if reading.rules != rules:
            continue
        step = migration(reading, row, corpus)
        if not step:
            return None
        reading, missed = replace(step.reading, rules=rules + 1), missed or step.missed
        if signed:
            reading = reading.signed()
            _log.info("%s: a reading of text rules %d is now one of rules %d", peer, rules, rules + 1)
    return MigratedReading(reconverted.migrate(reading, row, corpus), missed)


def results_agree(recorded: Result, fresh: Result) -> bool:
    """Older rules gave other details, so such a result is wrong only if it holds and the fresh one fails."""
    if (recorded.rules, recorded.alarm_rules) == (TEXT_RULES, ALARM_RULES):
        return recorded == fresh
    return recorded.status != "holds" or fresh.status in ("holds", "reorganised")
