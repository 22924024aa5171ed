"""Estimates the memory that a page would take, so that one huge page fails alone."""

from parity.documents.formats.interface import Format
from parity.documents.words import words
from parity.model.settings import Limits
from parity.model.unread import Reason, Unreadable

# Each of these starts a line, sentence, element or cell. The cost was measured on pages made of little else.
_MARKS, _BYTES_PER_MARK = ("\n", ". ", "。", "<", "[", "|", "*", "`"), 250
# Each distinct word gets a vector in the search index.
_BYTES_PER_WORD = 2400
_STEP = 2**20


def require_room(source: str, syntax: Format, limits: Limits) -> None:
    """Fails before the work starts: a process that runs out of memory is usually killed, with all its other pages."""
    room = limits.memory_megabytes * 2**20
    if len(source) * _BYTES_PER_WORD < room:
        return  # Most pages are too short to be worth counting.
    room -= len(source) * syntax.memory_per_character + sum(map(source.count, _MARKS)) * _BYTES_PER_MARK
    vocabulary: set[str] = set()
    for start in range(0, len(source), _STEP):
        vocabulary.update(words(source[start : start + _STEP]))
        if len(vocabulary) * _BYTES_PER_WORD > room:
            detail = f"searching it would take over {limits.memory_megabytes:g} MB; see limits.memory_megabytes"
            raise Unreadable(Reason.TOO_LARGE, detail)
