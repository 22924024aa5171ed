"""Where a read may go: the peer's own sites, and the folders in which it follows links."""

import re
from collections import Counter

from parity.model.addresses import covers, folder_of, is_web, page_key, parts
from parity.model.peers import Peer

_HOST = re.compile(r"(?:[^\s:@\[\]/\\]+|\[[0-9a-f:.]+\])(?::[0-6]?\d{1,4})?")


def has_web_host(url: str) -> bool:
    return is_web(url) and bool(_HOST.fullmatch(parts(url)[1]))


class PeerHosts:
    """The peer's sites: each source's host and its subdomains, the peer's `hosts`, and what `include` names."""

    def __init__(self, peer: Peer) -> None:
        self._sites: set[tuple[str, str | None]] = set()
        self._included = [pattern for pattern in peer.include if is_web(pattern)]
        for host in peer.hosts:
            name, port = _name_and_port(parts(host)[1] or host.lower().strip("/").removeprefix("*."))
            self._sites.add((name, port or None))

    def add(self, source: str) -> None:
        self._sites.add(_name_and_port(parts(source)[1]))

    def __contains__(self, url: str) -> bool:
        name, port = _name_and_port(parts(url)[1])
        if any(covers(pattern, url) for pattern in self._included):
            return True
        return is_web(url) and any(
            (name == site or name.endswith(f".{site}") or f"www.{name}" == site) and site_port in (None, port)
            for site, site_port in self._sites
        )


def _name_and_port(host: str) -> tuple[str, str]:
    name, colon, port = host.rpartition(":")
    return (name, "" if port in ("80", "443") else port) if colon and port.isdecimal() else (host, "")


def folder_key(url: str) -> str:
    """The address in the form `host/path/`, without "www."."""
    return page_key(url).removeprefix("www.") + "/"


def parents(url: str) -> list[str]:
    """The keys of the folders above a page, widest first. The last is the page itself, which may be a folder too."""
    key = folder_key(url)
    return [key[: slash.end()] for slash in re.finditer("/", key)]


class Scope:
    """Where links are followed: the sources' folders, the listed pages' folders, and what `include` names."""

    def __init__(self, peer: Peer) -> None:
        self._included = peer.include
        self._folders: set[str] = set()
        self._above_listed: set[str] = set()

    def add(self, folder: str) -> None:
        self._folders.add(folder_key(folder))

    def add_listed(self, urls: list[str]) -> None:
        """A site's root counts only if most pages are directly in it, as an index often lists one such as /pricing."""
        folders = [folder_of(url).removeprefix("www.") for url in urls]
        self._above_listed.update(key for url in urls for key in parents(url))
        roots = Counter(folder for folder in folders if folder.count("/") == 1)
        self._folders |= set(folders) - {root for root, count in roots.items() if 2 * count <= len(folders)}
        self._folders |= {folder_key(url) for url in urls if re.search(r"./(?:index\.\w+)?$", parts(url)[2])}

    def has_folder(self, folder: str) -> bool:
        """Whether any listed page is in the folder or below it."""
        return folder_key(folder) in self._above_listed

    def is_included(self, url: str) -> bool:
        return any(covers(pattern, url) for pattern in self._included)

    def __contains__(self, url: str) -> bool:
        return not self._folders.isdisjoint(parents(url)) or self.is_included(url)
