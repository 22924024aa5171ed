"""Progress reports from long steps. The command line decides whether to show them."""

from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import TypeVar

# Called with the number of items done and the total.
Report = Callable[[int, int], None]
Display = Callable[[str], AbstractContextManager[Report]]

_T = TypeVar("_T")
_display: ContextVar[Display] = ContextVar("display", default=lambda label: nullcontext(lambda done, total: None))


@contextmanager
def shown_by(display: Display) -> Iterator[None]:
    token = _display.set(display)
    try:
        yield
    finally:
        _display.reset(token)


def step(label: str) -> AbstractContextManager[Report]:
    return _display.get()(label)


def track(items: Collection[_T], label: str) -> Iterator[_T]:
    """Yields the items, and reports progress as one step."""
    if items:
        with step(label) as report:
            for done, item in enumerate(items):
                report(done, len(items))
                yield item
