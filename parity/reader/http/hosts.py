"""The pace at one host, and what has been learned about it."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec.structs import replace

from parity.model.unread import Unreadable
from parity.storage.host_memory import HostProfile

# One odd page is no reason to treat a whole host differently.
_TIMES_TO_LEARN = 3
_FAILURES_TO_GIVE_UP = 16


class Host:
    def __init__(self, profile: HostProfile, connections: int) -> None:
        self.profile = profile
        self.crawl_delay = 0.0
        self.waiting = 0
        self._connections = min(connections, profile.connections or connections)
        self._active = 0
        self._not_before = 0.0
        self._turn = asyncio.Condition()
        self._pushed_back: deque[bool] = deque(maxlen=8)
        self._slowed_at = 0.0
        self._failures = 0
        self._given_up: Unreadable | None = None
        self._worked: Counter[tuple[str, str]] = Counter()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        async with self._turn:
            self.waiting += 1
            await self._turn.wait_for(lambda: self._active < self._connections)
            self.waiting -= 1
            self._active += 1
        try:
            while (wait := self._not_before - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            if self._given_up:
                raise HostAbandoned(
                    self._given_up.reason, f"not asked, as the host kept failing: {self._given_up.detail}"
                )
            self.pause(self.crawl_delay)
            yield
        finally:
            async with self._turn:
                self._active -= 1
                self._turn.notify()

    def pause(self, seconds: float) -> None:
        self._not_before = max(self._not_before, time.monotonic() + seconds)

    def answered(self) -> None:
        self._failures = 0
        self._pushed_back.append(False)

    def pushed_back(self, started: float) -> bool:
        """Halves the connections if refusals come in a burst. Says whether it did."""
        # Requests that set out before the last halving say nothing about the new number.
        if started < self._slowed_at:
            return False
        self._pushed_back.append(True)
        if sum(self._pushed_back) < 3 or self._connections == 1:
            return False
        self._pushed_back.clear()
        self._slowed_at = time.monotonic()
        self._connections //= 2
        self.profile = replace(self.profile, connections=self._connections)
        return True

    def failed(self, failure: Unreadable) -> None:
        """Notes an address that stayed out of reach. A dead host must not cost every page its retries."""
        self._failures += 5 if failure.retry_after else 1
        if self._failures >= _FAILURES_TO_GIVE_UP:
            self._given_up = failure

    def needed_longer(self) -> None:
        self.profile = replace(self.profile, slow=True)

    def twin_worked(self, folder: str, twin: str) -> None:
        """An empty twin is the address as listed."""
        if self._prevails(f"twin in {folder}", twin, self.profile.spellings.get(folder, "")):
            self.profile = replace(self.profile, spellings=self.profile.spellings | {folder: twin})

    def served_from(self, origin: str) -> None:
        """An empty origin is the host itself."""
        if self._prevails("origin", origin, self.profile.moved_to):
            self.profile = replace(self.profile, moved_to=origin)

    def _prevails(self, question: str, answer: str, held: str) -> bool:
        self._worked[question, answer] += 1
        return self._worked[question, answer] > max(_TIMES_TO_LEARN - 1, self._worked[question, held])


class HostAbandoned(Unreadable):
    pass
