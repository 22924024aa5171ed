"""Sends one HTTP request, limited in time and size. Every error becomes an `Unreadable` with a reason."""

import asyncio
import datetime
import ssl
import zlib
from collections import defaultdict
from contextlib import aclosing
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import lru_cache
from itertools import chain
from typing import Any, cast

import httpx

from parity import __version__
from parity.documents.decoding import decode
from parity.errors import ParityError
from parity.model.unread import Reason, Unreadable
from parity.reader.http import guards, network
from parity.reader.options import DEFAULT_CONNECTIONS, ReadOptions
from parity.reader.scope import has_web_host

AGENT = "parity"
REDIRECTS = (301, 302, 303, 307, 308)
_GZIP = b"\x1f\x8b"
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

    def text(self) -> str | None:
        """None if the body is binary."""
        return decode(self.body, self.charset)


class Throttled(Unreadable):
    """An error that too many connections can cause."""


class Challenged(Unreadable):
    """A check for bots that came with the status of an outage. It is never retried."""


class Forbidden(Unreadable):
    """HTTP 403. Some hosts also send it for a missing file."""


@lru_cache(maxsize=256)
def parse_url(url: str) -> httpx.URL:
    try:
        parsed = httpx.URL(url)
        if has_web_host(url) and parsed.host and (parsed.port or 0) < 2**16:
            return parsed
    except (httpx.InvalidURL, ValueError):
        pass
    raise Unreadable(Reason.MALFORMED, "not a valid web address")


class HttpClient:
    def __init__(self, options: ReadOptions, guard: guards.NetworkGuard) -> None:
        self.requests = 0
        self.bytes = 0
        self._options = options
        self._guard = guard
        self._transport = network.Recording(options.recording) if options.recording else options.transport
        self._tls: ssl.SSLContext | None = None
        self._cookies = httpx.Cookies()
        # One transport for each connection, because httpx's pool gets slower as it holds more connections.
        # They are used without httpx's client, which would add a third to the processor time of a request.
        self._idle: dict[str | None, list[httpx.AsyncBaseTransport]] = defaultdict(list)
        self._proxies = network.Proxies()
        self._free = asyncio.Semaphore(options.connections or DEFAULT_CONNECTIONS)

    async def close(self) -> None:
        for transport in chain(*self._idle.values()):
            await transport.aclose()

    def _new_transport(self, proxy: str | None) -> httpx.AsyncBaseTransport:
        if self._transport:
            return self._transport
        try:
            self._tls = self._tls or network.tls_context()
            return httpx.AsyncHTTPTransport(verify=self._tls, proxy=proxy, trust_env=False)
        except (OSError, ValueError, ImportError, httpx.InvalidURL) as error:
            hint = "check SSL_CERT_FILE, SSL_CERT_DIR, HTTPS_PROXY and ALL_PROXY (SOCKS needs httpx[socks])"
            raise ParityError(f"the proxy or CA settings are unusable ({type(error).__name__})", hint=hint) from None

    async def send(self, url: httpx.URL, headers: dict[str, str], seconds: float) -> Reply:
        async with self._free:
            proxy = None if self._transport else self._proxies.for_url(url)
            transport = self._idle[proxy].pop() if self._idle[proxy] else self._new_transport(proxy)
            self.requests += 1
            try:
                async with asyncio.timeout(seconds):
                    return await self._exchange(transport, url, headers)
            except (TimeoutError, httpx.TimeoutException):
                detail = f"no whole answer in {seconds:.3g} s (limits.request_seconds)"
                raise Unreadable(Reason.TIMEOUT, detail) from None
            except (httpx.InvalidURL, UnicodeError):
                raise Unreadable(Reason.MALFORMED, "it redirects to an invalid address") from None
            except (httpx.HTTPError, OSError) as error:
                raise _transport_failure(error) from None
            finally:
                self._idle[proxy].append(transport)

    async def _exchange(self, transport: httpx.AsyncBaseTransport, url: httpx.URL, headers: dict[str, str]) -> Reply:
        limit = self._options.limits.page_bytes
        extensions = {} if self._guard.allows_private(url.host) else {"trace": _RebindingCheck(url.host).check}
        request = httpx.Request("GET", url, headers=_HEADERS, cookies=self._cookies, extensions=extensions)
        request.headers.update(headers)
        async with aclosing(await transport.handle_async_request(request)) as response:
            if "set-cookie" in response.headers:
                response.request = request
                self._cookies.extract_cookies(response)
            # Error bodies are read only to keep the connection, and only if that is cheap.
            length = response.headers.get("content-length", "")
            size = int(length) if length.isdecimal() else None
            ok = response.status_code in (200, 203)
            if ok and (size or 0) > limit:
                raise too_large(limit)
            data = b""
            if ok or response.status_code == 304 or (size is not None and size < min(2**16, limit)):
                data = await self._read_body(response, limit)
        _raise_for_status(response)
        if ok:
            data = _decompress(data, response.headers.get("content-encoding", ""), limit)
        return Reply(response.status_code, response.headers, data, response.charset_encoding or "")

    async def _read_body(self, response: httpx.Response, limit: int) -> bytes:
        data = bytearray()
        async for chunk in cast(httpx.AsyncByteStream, response.stream):
            self.bytes += len(chunk)
            data += chunk
            if len(data) > limit:
                raise too_large(limit)
        return bytes(data)


class _RebindingCheck:
    """Checks the IP address of the actual connection, in case the DNS answer changed after the guard checked it."""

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
                raise guards.private_address_error()


def _transport_failure(error: BaseException) -> Unreadable:
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return Unreadable(Reason.TLS, "its certificate is not trusted; SSL_CERT_FILE can name your CA")
        cause = cause.__cause__ or cause.__context__
    if isinstance(error, httpx.ProxyError):
        return Unreadable(Reason.UNREACHABLE, "the proxy refused the connection")
    if isinstance(error, httpx.ConnectError):
        return Throttled(Reason.UNREACHABLE, "could not connect")
    return Throttled(Reason.CUT, "the connection ended before the answer did")


def _raise_for_status(response: httpx.Response) -> None:
    status = response.status_code
    detail = f"HTTP {status}"
    if status in (200, 203, 304) or (status in REDIRECTS and "location" in response.headers):
        return
    if status in (403, 406, 451) or "cf-mitigated" in response.headers:
        if status >= 500 or status == 429:
            raise Challenged(Reason.BLOCKED, detail)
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
    # Use the server's own clock if it sends the date.
    until, now = http_date(value), http_date(headers.get("date", "")) or datetime.datetime.now(datetime.UTC)
    return max(0, (until - now).total_seconds()) if until else None


def too_large(limit: int) -> Unreadable:
    return Unreadable(Reason.TOO_LARGE, f"over {limit / 2**20:g} MB (limits.page_megabytes)")


def _decompress(body: bytes, content_encoding: str, limit: int) -> bytes:
    """Used in place of httpx's own decoders, which have no size limit."""
    for encoding in reversed(content_encoding.lower().replace(",", " ").split()):
        if encoding in ("gzip", "x-gzip", "deflate"):
            body = _inflate(body, limit)
        elif encoding in ("br", "zstd", "compress"):
            raise Unreadable(Reason.NOT_TEXT, "compressed in a way that was not asked for")
    # A file that is itself compressed, such as sitemap.xml.gz.
    return _inflate(body, limit) if body.startswith(_GZIP) else body


def _inflate(data: bytes, limit: int) -> bytes:
    wrapped = data.startswith(_GZIP) or (len(data) > 1 and data[0] & 15 == 8 and int.from_bytes(data[:2]) % 31 == 0)
    members: list[bytes] = []
    room = limit
    while not members or data.startswith(_GZIP):
        stream = zlib.decompressobj(zlib.MAX_WBITS | 32 if wrapped else -zlib.MAX_WBITS)
        try:
            members.append(stream.decompress(data, room + 1))
        except zlib.error:
            raise Unreadable(Reason.CUT, "the compressed body is damaged") from None
        room -= len(members[-1])
        if room < 0 or len(members) > 1000:
            raise too_large(limit)
        if not stream.eof:
            raise Unreadable(Reason.CUT, "the compressed body ends early")
        data = stream.unused_data
    return b"".join(members)
