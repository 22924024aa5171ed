"""Paces the requests to one host, and learns how best to request its pages."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec.structs import replace

from parity.model.unread import Unreadable
from parity.storage.host_memory import HostProfile

# One unusual page must not change how the whole host is treated.
_TIMES_TO_LEARN = 3
_FAILURES_TO_GIVE_UP = 16


class HostAbandoned(Unreadable):
    """The request was not sent, because too many requests to this host failed."""


class Host:
    def __init__(self, profile: HostProfile, connections: int) -> None:
        self.profile = profile
        self.crawl_delay = 0.0
        self._connections = min(connections, profile.connections or connections)
        self._active = 0
        self._not_before = 0.0
        self._turn = asyncio.Condition()
        self._recent_refusals: deque[bool] = deque(maxlen=8)
        self._slowed_at = 0.0
        self._failures = 0
        self._given_up: Unreadable | None = None
        self._votes: Counter[tuple[str, str]] = Counter()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        async with self._turn:
            await self._turn.wait_for(lambda: self._active < self._connections)
            self._active += 1
        try:
            while (wait := self._not_before - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            if self._given_up:
                detail = f"not asked, as the host kept failing: {self._given_up.detail}"
                raise HostAbandoned(self._given_up.reason, detail)
            self.pause(self.crawl_delay)
            yield
        finally:
            async with self._turn:
                self._active -= 1
                self._turn.notify()

    def pause(self, seconds: float) -> None:
        self._not_before = max(self._not_before, time.monotonic() + seconds)

    def note_reply(self) -> None:
        self._failures = 0
        self._recent_refusals.append(False)

    def note_throttled(self, started: float) -> bool:
        """Halves the number of connections if several refusals come close together. Returns whether it did."""
        # Requests that started before the last halving say nothing about the new number.
        if started < self._slowed_at:
            return False
        self._recent_refusals.append(True)
        if sum(self._recent_refusals) < 3 or self._connections == 1:
            return False
        self._recent_refusals.clear()
        self._slowed_at = time.monotonic()
        self._connections //= 2
        self.profile = replace(self.profile, connections=self._connections)
        return True

    def note_failure(self, failure: Unreadable) -> None:
        """Counts an address that stayed unreachable, so that a dead host is not retried for every page."""
        self._failures += 5 if failure.retry_after else 1
        if self._failures >= _FAILURES_TO_GIVE_UP:
            self._given_up = failure

    def note_slow(self) -> None:
        self.profile = replace(self.profile, slow=True)

    def note_spelling(self, folder: str, spelling: str) -> None:
        """An empty `spelling` means the address as listed."""
        if self._vote(f"spelling in {folder}", spelling, self.profile.spellings.get(folder, "")):
            self.profile = replace(self.profile, spellings=self.profile.spellings | {folder: spelling})

    def note_origin(self, origin: str) -> None:
        """An empty `origin` means the host itself."""
        if self._vote("origin", origin, self.profile.moved_to):
            self.profile = replace(self.profile, moved_to=origin)

    def _vote(self, question: str, answer: str, current: str) -> bool:
        """Counts a vote for `answer`. Returns whether it has enough votes to replace the `current` answer."""
        self._votes[question, answer] += 1
        return self._votes[question, answer] > max(_TIMES_TO_LEARN - 1, self._votes[question, current])
