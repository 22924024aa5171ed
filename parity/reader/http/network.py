"""Proxies, certificate authorities, and the transport that serves a recording in place of the network."""

import ipaddress
import os
import ssl
from contextlib import suppress
from pathlib import Path
from urllib.request import getproxies, proxy_bypass_environment  # type: ignore[attr-defined]

import certifi
import httpx
import truststore


class Proxies:
    """The environment's proxies. httpx can read them too, but rejects a NO_PROXY with `[::1]` or an IPv6 range."""

    def __init__(self) -> None:
        self._settings = getproxies()
        self._direct = []
        for entry in self._settings.get("no", "").split(","):
            with suppress(ValueError):
                self._direct.append(ipaddress.ip_network(entry.strip().replace("[", "").replace("]", ""), strict=False))

    def for_url(self, url: httpx.URL) -> str | None:
        proxy = self._settings.get(url.scheme) or self._settings.get("all")
        if not proxy or self._is_direct(url):
            return None
        return proxy if "://" in proxy else f"http://{proxy}"

    def _is_direct(self, url: httpx.URL) -> bool:
        with suppress(ValueError):
            if any(ipaddress.ip_address(url.host) in network for network in self._direct):
                return True
        names = self._settings.get("no", "").replace("*.", ".")
        everything = "*" in map(str.strip, names.split(","))
        return everything or bool(proxy_bypass_environment(url.netloc.decode(), {"no": names}))


def tls_context() -> ssl.SSLContext:
    """Trusts the authorities that the environment names, or else the system's and certifi's."""
    if os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR"):
        return httpx.create_ssl_context()
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(certifi.where())
    return context


class Recording(httpx.AsyncBaseTransport):
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        file = self._file(request.url)
        if not file:
            return httpx.Response(404, stream=httpx.ByteStream(b""), extensions={"recording": True})
        return httpx.Response(200, stream=httpx.ByteStream(file.read_bytes()))

    def _file(self, url: httpx.URL) -> Path | None:
        path = url.path.strip("/")
        endings = ("", "/index.html", ".html") if url.path.endswith("/") else ("", ".html", "/index.html")
        names = [path + ending for ending in endings]
        if url.query:
            names.insert(0, f"{path}?{url.query.decode()}")
        for host in (url.netloc.decode(), url.host):
            for name in names:
                file = f"{self._folder}/{host}/{name}"
                # Unlike Path.is_file, this does not raise if the name is too long for the file system.
                if os.path.isfile(file) and Path(file).resolve().is_relative_to(self._folder):  # noqa: PTH113
                    return Path(file)
        return None
