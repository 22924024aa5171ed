"""Keeps a public source from leading into a private network, and a secret from going to another site."""

import asyncio
import ipaddress
import os
import re
import socket
from collections.abc import Awaitable, Callable

import httpx

from parity.errors import ParityError
from parity.model.addresses import origin
from parity.model.unread import Reason, Unreadable

_NAT64 = ipaddress.ip_network("64:ff9b::/96")


def is_private(address: str) -> bool:
    ip = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(ip, ipaddress.IPv6Address):
        ip = ip.ipv4_mapped or ip.sixtofour or (ipaddress.IPv4Address(int(ip) % 2**32) if ip in _NAT64 else ip)
    return not ip.is_global or ip.is_multicast


async def resolve(host: str) -> list[str]:
    if f".{host}".rstrip(".").endswith(".localhost"):
        return ["127.0.0.1"]
    try:
        found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        return []  # Only a proxy can reach it, if anything can.
    return [str(address[4][0]) for address in found]


class NetworkGuard:
    """Allows a private address only if it is the host of a source, or if all the sources are private."""

    def __init__(self, resolver: Callable[[str], Awaitable[list[str]]]) -> None:
        self._resolve = resolver
        self._private_hosts: set[str] = set()
        self._all_private = False

    async def trust(self, sources: list[httpx.URL]) -> None:
        self._private_hosts = {source.host for source in sources if await self._is_private(source.host)}
        self._all_private = all(source.host in self._private_hosts for source in sources)

    async def _is_private(self, host: str) -> bool:
        return any(map(is_private, await self._resolve(host)))

    def allows_private(self, host: str) -> bool:
        return self._all_private or host in self._private_hosts

    async def admit(self, host: str) -> None:
        if not self.allows_private(host) and await self._is_private(host):
            raise private_address_error()


def private_address_error() -> Unreadable:
    return Unreadable(Reason.PRIVATE_ADDRESS, "a public source led to a private address")


class Secret:
    """The header for private docs. It goes to the sources' own origins and nowhere else."""

    def __init__(self, variable: str, sources: list[str]) -> None:
        self._origins = {origin(source) for source in sources}
        self._header: dict[str, str] = {}
        self._token = ""
        if not variable:
            return
        text = os.environ.get(variable, "").strip()
        match = re.fullmatch(r"(?:([\w-]+):\s+|([\w-]*-[\w-]*|Authorization|Cookie):)?([ -~]+)", text, re.A)
        if not match:
            problem = "holds a character that a header cannot" if text else "is not set"
            raise ParityError(f"{variable} {problem}", hint=f"export {variable}='Authorization: Bearer ...'")
        self._header = {match[1] or match[2] or "Authorization": match[3]}
        self._token = match[3].split()[-1]

    def header_for(self, url: str) -> dict[str, str]:
        return self._header if self._header and origin(url) in self._origins else {}

    def scrub(self, text: str) -> str:
        """Redacts the secret. Docs behind a login often show the user's own key in their examples."""
        return text.replace(self._token, "REDACTED") if len(self._token) >= 8 else text
