"""Asks the model several things at a time, within the cap on calls, and never the same thing twice."""

import asyncio
import signal
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from parity import progress
from parity.drafts.answers import Form, parse
from parity.drafts.clients import Client, ModelOptions, NoAnswer
from parity.errors import ParityError
from parity.model.base import digest
from parity.storage import disk

_AT_A_TIME = 4
_FAILURES_IN_A_ROW = 6
_Item = TypeVar("_Item")


class CapReached(Exception):
    pass


class Asker:
    def __init__(self, client: Client, options: ModelOptions, root: Path) -> None:
        self.client = client
        self.calls = self.answers = self.tokens = 0
        self._options, self._root = options, root
        self._failures = 0
        self._runner = asyncio.Runner()

    @contextmanager
    def open(self) -> Iterator[None]:
        with self._runner:
            try:
                yield
            finally:
                self._runner.run(self.client.close())

    def key(self, request: str) -> str:
        return digest(self.client.identity, request)

    def cached(self, request: str, form: type[Form]) -> Form | None:
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(self._cache_file(request).read_bytes(), type=form)
        return None

    def _cache_file(self, request: str) -> Path:
        return disk.cache_folder(self._root) / "answers" / f"{self.key(request)}.json"

    async def ask(self, request: str, form: type[Form]) -> Form:
        """An answer is cached as soon as it arrives, so an interrupted run has paid for nothing in vain."""
        if not (answer := self.cached(request, form)):
            answer = parse(await self._call(request), form)
            disk.write(self._cache_file(request), msgspec.json.encode(answer))
        return answer

    async def _call(self, request: str) -> str:
        if self.calls >= self._options.max_calls:
            raise CapReached
        self.calls += 1
        try:
            async with asyncio.timeout(self._options.seconds):
                text, tokens = await self.client.complete(request)
        except TimeoutError:
            raise self._failed(f"no answer came in {self._options.seconds:g} seconds (--model-seconds)") from None
        except NoAnswer as error:
            self.tokens += error.tokens
            raise self._failed(str(error)) from None
        self._failures = 0
        self.answers += 1
        self.tokens += tokens
        return text

    def _failed(self, why: str) -> Exception:
        self._failures += 1
        if self._failures < _FAILURES_IN_A_ROW:
            return NoAnswer(why)
        return ParityError(f"{_FAILURES_IN_A_ROW} calls in a row failed: {why}", hint="fix that, and run it again")

    def for_each(self, items: Collection[_Item], job: Callable[[_Item], Awaitable[None]], label: str) -> None:
        """Starts the jobs in order, a few at a time. After an error, those that were started and paid for still end."""
        waiting, done = iter(items), 0
        errors: list[Exception] = []

        async def work(report: progress.Report) -> None:
            nonlocal done
            for item in waiting:
                if errors:
                    return
                report(done, len(items))
                try:
                    await job(item)
                except Exception as error:
                    errors.append(error)
                done += 1
                # A cached answer never waits, and Ctrl-C is noticed only while a job does.
                await asyncio.sleep(0)

        async def work_together(report: progress.Report) -> None:
            with _cancelled_by_sigterm():
                async with asyncio.TaskGroup() as group:
                    for _ in range(_AT_A_TIME):
                        group.create_task(work(report))

        with progress.step(label) as report:
            try:
                self._runner.run(work_together(report))
            except asyncio.CancelledError:
                raise SystemExit(128 + signal.SIGTERM) from None
        if errors:
            raise errors[0]


@contextmanager
def _cancelled_by_sigterm() -> Iterator[None]:
    """As asyncio does for Ctrl-C. An exit from the middle of the event loop would leave it unable to clean up."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task
    before = signal.signal(signal.SIGTERM, lambda number, frame: loop.call_soon_threadsafe(task.cancel))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
