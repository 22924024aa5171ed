"""One HTTP request, bounded in time and size, with every fault turned into a typed reason."""

import asyncio
import datetime
import ssl
from collections import defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from http.cookiejar import CookieJar
from itertools import chain
from typing import Any, cast

import httpx

from parity import __version__
from parity.errors import ParityError
from parity.model.unread import Reason, Unreadable
from parity.reader.http import body, guards, network
from parity.reader.http.network import Recording
from parity.reader.options import DEFAULT_CONNECTIONS, ReadOptions

AGENT = "parity"
REDIRECTS = (301, 302, 303, 307, 308)
_HEADERS = {
    "User-Agent": f"{AGENT}/{__version__} (documentation reader)",
    "Accept": "text/markdown, text/plain;q=0.9, text/html;q=0.8, */*;q=0.5",
    "Accept-Encoding": "gzip, deflate",
}


@dataclass(frozen=True)
class Reply:
    status: int
    headers: httpx.Headers
    body: bytes
    charset: str


class Throttled(Unreadable):
    """A fault that too many connections can cause."""


class Forbidden(Unreadable):
    """A 403, which is also how some hosts say that they lack a file."""


class HttpClient:
    def __init__(self, options: ReadOptions, guard: guards.NetworkGuard) -> None:
        self.requests = 0
        self.bytes = 0
        self._options = options
        self._guard = guard
        self._transport = Recording(options.recording) if options.recording else options.transport
        self._tls: ssl.SSLContext | None = None
        self._cookies = CookieJar()
        # A client for each connection: httpx's pool spends more time the more connections it holds.
        self._idle: dict[str | None, list[httpx.AsyncClient]] = defaultdict(list)
        self._proxies = network.Proxies()
        self._free = asyncio.Semaphore(options.connections or DEFAULT_CONNECTIONS)

    async def close(self) -> None:
        for client in chain(*self._idle.values()):
            await client.aclose()

    def _client(self, proxy: str | None) -> httpx.AsyncClient:
        try:
            self._tls = self._tls or network.tls_context()
            return httpx.AsyncClient(
                headers=_HEADERS,
                cookies=self._cookies,
                verify=self._tls,
                timeout=None,
                transport=self._transport,
                proxy=proxy,
                trust_env=False,
            )
        except (OSError, ValueError, ImportError, httpx.InvalidURL) as error:
            hint = "check SSL_CERT_FILE, SSL_CERT_DIR, HTTPS_PROXY and ALL_PROXY (SOCKS needs httpx[socks])"
            raise ParityError(f"the proxy or CA settings are unusable ({type(error).__name__})", hint=hint) from None

    async def send(self, url: httpx.URL, headers: dict[str, str], seconds: float) -> Reply:
        async with self._free:
            proxy = None if self._transport else self._proxies.for_url(url)
            client = self._idle[proxy].pop() if self._idle[proxy] else self._client(proxy)
            self.requests += 1
            try:
                async with asyncio.timeout(seconds):
                    return await self._exchange(client, url, headers)
            except (TimeoutError, httpx.TimeoutException):
                raise Unreadable(
                    Reason.TIMEOUT, f"no whole answer in {seconds:.3g} s (limits.request_seconds)"
                ) from None
            except (httpx.InvalidURL, UnicodeError):
                raise Unreadable(Reason.MALFORMED, "it redirects to an invalid address") from None
            except (httpx.HTTPError, OSError) as error:
                raise _transport_fault(error) from None
            finally:
                self._idle[proxy].append(client)

    async def _exchange(self, client: httpx.AsyncClient, url: httpx.URL, headers: dict[str, str]) -> Reply:
        limit = self._options.limits.page_bytes
        extensions = {} if self._guard.allows_private(url.host) else {"trace": _Rebinding(url.host).check}
        async with client.stream("GET", url, headers=headers, extensions=extensions) as response:
            # Error bodies are read only to keep the connection, and only if that is cheap.
            length = response.headers.get("content-length", "")
            size = int(length) if length.isdecimal() else None
            wanted = response.status_code in (200, 203)
            if wanted and (size or 0) > limit:
                raise body.too_large(limit)
            data = b""
            if wanted or response.status_code == 304 or (size is not None and size < min(2**16, limit)):
                data = await body.collect(self._counted(response), limit)
        _raise_for_status(response)
        if wanted:
            data = body.decompress(data, response.headers.get("content-encoding", ""), limit)
        return Reply(response.status_code, response.headers, data, response.charset_encoding or "")

    async def _counted(self, response: httpx.Response) -> AsyncIterator[bytes]:
        async for chunk in cast(httpx.AsyncByteStream, response.stream):
            self.bytes += len(chunk)
            yield chunk


class _Rebinding:
    """Checks the address that was really connected to, in case a name's answer changed after the guard asked."""

    def __init__(self, host: str) -> None:
        self._host = host
        self._direct = False

    async def check(self, event: str, details: dict[str, Any]) -> None:
        if event == "connection.connect_tcp.started":
            self._direct = details["host"] == self._host
        elif event == "connection.connect_tcp.complete" and self._direct:
            stream = details["return_value"]
            if guards.is_private(stream.get_extra_info("server_addr")[0]):
                await stream.aclose()
                raise guards.refusal()


def _transport_fault(error: BaseException) -> Unreadable:
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return Unreadable(Reason.TLS, "its certificate is not trusted; SSL_CERT_FILE can name your CA")
        cause = cause.__cause__ or cause.__context__
    if isinstance(error, httpx.ProxyError):
        return Unreadable(Reason.UNREACHABLE, "the proxy refused the connection")
    if isinstance(error, httpx.ConnectError):
        return Throttled(Reason.UNREACHABLE, "could not connect")
    if "location header" in str(error):
        return Unreadable(Reason.MALFORMED, "it redirects to an invalid address")
    return Throttled(Reason.CUT, "the connection ended before the answer did")


def _raise_for_status(response: httpx.Response) -> None:
    status = response.status_code
    detail = f"HTTP {status}"
    if status in (200, 203, 304) or (status in REDIRECTS and "location" in response.headers):
        return
    if status in (403, 406, 451) or "cf-mitigated" in response.headers:
        plain = status == 403 and "cf-mitigated" not in response.headers
        raise (Forbidden if plain else Unreadable)(Reason.BLOCKED, detail)
    if status in (429, 503):
        reason = Reason.RATE_LIMITED if status == 429 else Reason.SERVER_ERROR
        raise Throttled(reason, detail, retry_after=_retry_after(response.headers))
    if status >= 500 or status in (408, 425):
        raise Unreadable(Reason.SERVER_ERROR, detail, retry_after=_retry_after(response.headers))
    if response.extensions.get("recording"):
        raise Unreadable(Reason.NOT_RECORDED, "the recording lacks it")
    reasons = {
        404: Reason.NOT_FOUND,
        410: Reason.NOT_FOUND,
        401: Reason.NEEDS_LOGIN,
        204: Reason.EMPTY,
        206: Reason.CUT,
    }
    raise Unreadable(reasons.get(status, Reason.HTTP_ERROR), detail)


def http_date(value: str) -> datetime.datetime | None:
    try:
        moment = parsedate_to_datetime(value)
    except (ValueError, OverflowError):
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=datetime.UTC)


def _retry_after(headers: httpx.Headers) -> float | None:
    value = headers.get("retry-after", "").strip()
    if value.replace(".", "", 1).isdecimal():
        return float(value)
    # Against the server's own clock, where it gives one.
    until, now = http_date(value), http_date(headers.get("date", "")) or datetime.datetime.now(datetime.UTC)
    return max(0, (until - now).total_seconds()) if until else None
