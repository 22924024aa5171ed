"""Stops work on one page that takes too long."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from parity.model.unread import Reason, Unreadable


class _Late(BaseException):
    """Not an Exception, which a parser's own handlers would swallow."""


def _interrupt(number: int, frame: object) -> None:
    raise _Late


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """Counts processor time, so a busy machine fails no page. Only a Unix program's main thread can be stopped."""
    timed = sys.platform != "win32" and threading.current_thread() is threading.main_thread()
    try:
        if timed:
            signal.signal(signal.SIGVTALRM, _interrupt)
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
        try:
            yield
        finally:
            if timed:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except _Late:
        raise Unreadable(Reason.TOO_COMPLEX, f"converting it takes over {seconds:g} s (limits.page_seconds)") from None
    except RecursionError:
        raise Unreadable(Reason.TOO_COMPLEX, "it is nested too deeply") from None
