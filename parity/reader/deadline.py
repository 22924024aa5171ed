"""Stops work on one page that takes too long, or runs out of memory."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from parity.model.unread import Reason, Unreadable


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
