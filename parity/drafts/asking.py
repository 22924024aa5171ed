"""Asks the model several things at a time, within the cap on calls, and never the same thing twice."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from parity import progress
from parity.drafts.clients import Client, ModelOptions, NoAnswer
from parity.errors import ParityError
from parity.model.base import Stored, digest
from parity.storage import disk

_AT_A_TIME = 4
_FAILURES_IN_A_ROW = 6
# Some servers leave out the opening tag. If the text opens with the answer, the closing tag is a part of its quote.
_REASONING = re.compile(r"\A(?!\s*(?:```\w*\s*)?\{).*?</think>", re.S)
_Answer = TypeVar("_Answer", bound=Stored)
_Item = TypeVar("_Item")


class Malformed(NoAnswer):
    """The model answered, but not in the form that was asked for."""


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

    def cached(self, request: str, form: type[_Answer]) -> _Answer | None:
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(self._cache_file(request).read_bytes(), type=form)
        return None

    def _cache_file(self, request: str) -> Path:
        return disk.cache_folder(self._root) / "answers" / f"{self.key(request)}.json"

    async def ask(self, request: str, form: type[_Answer]) -> _Answer:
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
            async with asyncio.TaskGroup() as group:
                for _ in range(_AT_A_TIME):
                    group.create_task(work(report))

        with progress.step(label) as report:
            self._runner.run(work_together(report))
        if errors:
            raise errors[0]


def parse(text: str, form: type[_Answer]) -> _Answer:
    """The JSON object of that form. Models put code fences, reasoning and further keys around it."""
    answers = []
    for found in _objects(_REASONING.sub("", text)):
        with suppress(msgspec.ValidationError, UnicodeError):
            answers.append(msgspec.json.decode(msgspec.json.encode(_fields(found, form)), type=form))
    if not answers:
        raise Malformed(
            "the answer is not the JSON object that was asked for" if text.strip() else "the answer is empty"
        )
    # One of them may be an answer that a page dictated, and that the model only reports.
    if len({getattr(answer, "verdict", "") for answer in answers}) > 1:
        raise Malformed("the answer has several verdicts")
    return answers[-1]


def _fields(found: dict[str, Any], form: type[Stored]) -> dict[str, Any]:
    """Forgives a null, a verdict in capitals, and one string in place of a list."""
    fields = {}
    for field in msgspec.structs.fields(form):
        value = found.get(field.name)
        if isinstance(value, str) and value:
            value = [value] if field.default == () else value.strip().lower() if field.name == "verdict" else value
        if value not in (None, ""):
            fields[field.name] = value
    return fields


def _objects(text: str) -> Iterator[dict[str, Any]]:
    decoder, end = json.JSONDecoder(strict=False), 0
    for start in (match.start() for match in re.finditer(r'\{\s*"', text)):
        if start >= end:
            with suppress(ValueError, RecursionError):
                found, end = decoder.raw_decode(text, start)
                yield found
