"""Stops work on one page that takes too long, or too much memory."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from parity.documents.formats.interface import Format
from parity.documents.words import words
from parity.model.settings import Limits
from parity.model.unread import Reason, Unreadable

# Each of these starts a line, sentence, element or cell. The cost was measured on pages made of little else.
_MARKS, _BYTES_PER_MARK = ("\n", ". ", "。", "<", "[", "|", "*", "`"), 250
# Each distinct word gets a vector in the search index.
_BYTES_PER_WORD = 2400
_STEP = 2**20


class _TimeIsUp(BaseException):
    """Not an Exception, because a parser's own handlers would catch that."""


def _interrupt(number: int, frame: object) -> None:
    raise _TimeIsUp


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """Counts CPU time, so that a busy machine fails no page. The limit works only in the main thread, on Unix."""
    timed = sys.platform != "win32" and threading.current_thread() is threading.main_thread()
    try:
        if timed:
            signal.signal(signal.SIGVTALRM, _interrupt)
            # It repeats, because Python ignores an exception that is raised in a finalizer.
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)
        try:
            yield
        finally:
            if timed:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except _TimeIsUp:
        raise Unreadable(Reason.TOO_COMPLEX, f"converting it takes over {seconds:g} s (limits.page_seconds)") from None
    except RecursionError:
        raise Unreadable(Reason.TOO_COMPLEX, "it is nested too deeply") from None
    except MemoryError:
        raise Unreadable(Reason.TOO_LARGE, "the machine has too little memory to convert it") from None


def require_memory(source: str, syntax: Format, limits: Limits) -> None:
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
