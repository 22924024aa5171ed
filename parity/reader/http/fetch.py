"""Fetches an address politely: robots.txt, waits, retries and redirects."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec.structs import replace
from protego import Protego

from parity.model.addresses import is_web, origin, resolve
from parity.model.unread import TRANSIENT, Reason, Unreadable
from parity.reader.http import guards
from parity.reader.http.client import AGENT, REDIRECTS, Challenged, HttpClient, Reply, Throttled, parse_url
from parity.reader.http.hosts import Host, HostAbandoned
from parity.reader.http.pointers import refresh_target
from parity.reader.options import DEFAULT_CONNECTIONS, ReadOptions
from parity.storage.host_memory import HostProfile

_log = logging.getLogger(__name__)

_ATTEMPTS = 5
# About how often the event loop must go round to finish one request, and to send the next.
_LOOP_STEPS_OF_A_REQUEST = 30
_T = TypeVar("_T")
# Conditional request headers, by the address that they belong to.
Validators = dict[str, dict[str, str]]


@dataclass(frozen=True)
class FetchResult:
    """`hops` has every address from the requested one to the last. `permanent` is false after a temporary redirect."""

    hops: tuple[str, ...]
    reply: Reply
    permanent: bool

    @property
    def url(self) -> str:
        return self.hops[-1]


class RunOnce(Generic[_T]):
    """Runs a job once for each key, however many pages wait for it."""

    def __init__(self) -> None:
        self._tasks: dict[object, asyncio.Task[_T]] = {}

    async def get(self, key: object, job: Callable[[], Coroutine[Any, Any, _T]]) -> _T:
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(job())
        return await self._tasks[key]


async def _no_addresses(host: str) -> list[str]:
    return []


class Fetcher:
    def __init__(self, options: ReadOptions, secret: guards.Secret, memory: dict[str, HostProfile]) -> None:
        self.options, self.limits = options, options.limits
        self.secret = secret
        self.guard = guards.NetworkGuard(_no_addresses if options.recording else options.resolve or guards.resolve)
        self.client = HttpClient(options, self.guard)
        self.hosts: dict[str, Host] = {}
        # Origins with no index. Their pages are found through menus, which only the HTML has.
        self.prefer_html: set[str] = set()
        self._memory = memory
        self._turn = asyncio.Lock()
        self._admitted: RunOnce[None] = RunOnce()
        self._robots: RunOnce[Protego] = RunOnce()

    def host(self, url: str) -> Host:
        site = origin(url)
        if site not in self.hosts:
            profile = self._memory.get(site, HostProfile())
            if self.options.connections:
                profile = replace(profile, connections=0)
            self.hosts[site] = Host(profile, self.options.connections or DEFAULT_CONNECTIONS)
        return self.hosts[site]

    async def get(
        self, url: str, repairs: set[str], validators: Validators | None = None, *, robots: bool = True
    ) -> FetchResult:
        """Follows redirects, and adds the name of each repair that it makes to `repairs`."""
        hops, permanent = [url], True
        while True:
            host = parse_url(url).host
            await self._admitted.get(host, partial(self.guard.admit, host))
            if robots and not (await self.robots(url)).can_fetch(url, AGENT):
                raise Unreadable(Reason.ROBOTS, "robots.txt disallows it")
            conditions = (validators or {}).get(url, {})
            reply = await self._send_with_retries(url, conditions, repairs)
            if reply.status == 304 and not conditions:
                raise Unreadable(Reason.HTTP_ERROR, "HTTP 304, though no validator was sent")
            target = (
                reply.headers["location"] if reply.status in REDIRECTS else refresh_target(reply.body, reply.headers)
            )
            if not target or (reply.status not in REDIRECTS and resolve(url, target) == url):
                return FetchResult(tuple(hops), reply, permanent)
            url = resolve(url, target)
            permanent = permanent and reply.status in (301, 308)
            if not is_web(url):
                raise Unreadable(Reason.MALFORMED, "it redirects to something that is not a web address")
            # An address may come twice, because a cookie check redirects back to it.
            if hops.count(url) > 1 or len(hops) > self.limits.redirects:
                raise Unreadable(Reason.REDIRECT_LOOP, "the redirects loop, or pass limits.redirects")
            hops.append(url)

    async def robots(self, url: str) -> Protego:
        return await self._robots.get(origin(url), lambda: self._read_robots(origin(url)))

    async def _read_robots(self, site: str) -> Protego:
        try:
            fetched = await self.get(f"{site}/robots.txt", set(), robots=False)
        except Unreadable as failure:
            # RFC 9309: an unreachable robots.txt forbids everything, and a missing one forbids nothing.
            if failure.reason in TRANSIENT or failure.reason == Reason.TLS or isinstance(failure, Challenged):
                raise Unreadable(failure.reason, f"{failure.detail} (asking for robots.txt)") from None
            return Protego.parse("")
        rules = Protego.parse(fetched.reply.body[: 2**19].decode("utf-8-sig", errors="replace"))
        if not self.options.recording:
            self.host(site).crawl_delay = min(rules.crawl_delay(AGENT) or 0, self.limits.wait_seconds)
        return rules

    async def _send_with_retries(self, url: str, conditions: dict[str, str], repairs: set[str]) -> Reply:
        """Retries until there is a reply, or no repair is left to try."""
        host, limits = self.host(url), self.limits
        headers = conditions | self.secret.header_for(url)
        if origin(url) in self.prefer_html:
            headers["Accept"] = "text/html, */*;q=0.5"
        # Start with a short timeout: it is faster to drop a stalled connection and open a new one.
        short_timeout = self.options.repair and not host.profile.slow
        attempts, waited = 0, 0.0
        while True:
            try:
                async with host.slot():
                    started = time.monotonic()
                    seconds = limits.request_seconds / (3 if short_timeout else 1)
                    reply = await self.client.send(parse_url(url), headers, seconds)
            except HostAbandoned:
                raise
            except Unreadable as failure:
                if failure.reason not in TRANSIENT or not self.options.repair:
                    host.note_reply()
                    raise
                if failure.reason == Reason.TIMEOUT and short_timeout:
                    short_timeout = False
                    repairs.add("longer-timeout")
                    continue
                if isinstance(failure, Throttled) and host.note_throttled(started):
                    repairs.add("fewer-connections")
                else:
                    attempts += 1
                delay = max(failure.retry_after or 0, self.options.backoff * 2 ** max(0, attempts - 1))
                waited += delay
                if failure.reason == Reason.TIMEOUT or attempts >= _ATTEMPTS or waited > limits.wait_seconds:
                    raise self._give_up(host, failure, waited) from None
                _log.info("%s: %s; asking again in %g s", self.secret.scrub(url), failure, delay)
                await self._wait(host, failure, delay, repairs)
            else:
                host.note_reply()
                if time.monotonic() - started > limits.request_seconds / 3:
                    host.note_slow()
                await self._let_requests_pass()
                return reply

    async def _let_requests_pass(self) -> None:
        """Converting a page blocks the event loop. So pages take turns, and the requests go on between any two."""
        async with self._turn:
            for _ in range(0 if self.options.recording else _LOOP_STEPS_OF_A_REQUEST):
                await asyncio.sleep(0)

    def _give_up(self, host: Host, failure: Unreadable, waited: float) -> Unreadable:
        if failure.retry_after and waited > self.limits.wait_seconds:
            detail = f"{failure.detail}, and it asks for a wait past limits.wait_seconds"
            failure = Unreadable(Reason.RATE_LIMITED, detail, retry_after=failure.retry_after)
        if failure.reason in (Reason.UNREACHABLE, Reason.TIMEOUT, Reason.RATE_LIMITED):
            host.note_failure(failure)
        return failure

    async def _wait(self, host: Host, failure: Unreadable, delay: float, repairs: set[str]) -> None:
        if failure.retry_after is not None or failure.reason == Reason.RATE_LIMITED:
            host.pause(delay)
            repairs.add("waited")
        else:
            await asyncio.sleep(delay)
            repairs.add("retried")
