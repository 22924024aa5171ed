"""Reads one page from whichever address has its text: its own, or that of its Markdown version."""

import logging
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from parity.model.addresses import origin, parts, route_of, stem_of, top_folder
from parity.model.unread import DEAD, Reason, Unreadable
from parity.reader.http.fetch import Fetcher
from parity.reader.pages.answers import AnswerReader, FetchedPage, NeedsScript, Validators
from parity.reader.scope import PeerHosts

_log = logging.getLogger(__name__)
# A twin is never tried on a page that was refused: that would be evasion.
_TWIN_MAY_HELP = DEAD | {Reason.SERVER_ERROR, Reason.EMPTY, Reason.APP_SHELL, Reason.HTTP_ERROR}
_NAMED = "named"


def twins(url: str) -> dict[str, str]:
    """By the name under which a host's preference is remembered, likeliest first."""
    _, _, path, query = parts(url)
    stem = stem_of(path.removesuffix("/"))
    if route := route_of(url).removesuffix(".md").rstrip("/"):
        paths = {"md": f"{stem}/{route}.md", "readme": f"{stem}/{route}/README.md"}
    elif unclosed := re.match(r"(.*?\.\w+):? ", path):
        # The index's author closed the link after its note.
        paths = {"unclosed": unclosed[1]}
    elif re.search(r"\.mdx?$", path):
        paths = {"bare": stem or "/", "slash": f"{stem}/", "md": f"{stem}.md", "index-md": f"{stem}/index.md"}
        paths = {"html": path.rpartition(".")[0]} | paths if ".htm" in path else paths | {"html": f"{stem}.html"}
    elif re.search(r"\.(?:txt|xml|gz|json|ya?ml|pdf)$", path):
        paths = {}
    else:
        appended = (
            f"{path}.md" if ".htm" in path else f"{stem}/index.html.md" if path.endswith("/") else f"{stem}.html.md"
        )
        paths = {"md": f"{stem}.md", "index-md": f"{stem}/index.md", "html-md": appended}
    tail = f"?{query}" if query else ""
    return {name: origin(url) + twin + tail for name, twin in paths.items() if twin not in (path, ".md", ".html")}


class PageReader:
    def __init__(self, fetcher: Fetcher, sites: PeerHosts, homes: list[str]) -> None:
        self.fetcher = fetcher
        self.answers = AnswerReader(fetcher, sites, homes)

    async def read(self, url: str, repairs: set[str], validators: Validators, *, listed: bool) -> FetchedPage:
        """If no address has the text, the failure is that of the address as listed: our guesses do not count."""
        failure: Unreadable | None = None
        # What a twin may better: a page that has only its title, or that lacks a part.
        lesser: FetchedPage | None = None
        drawn, addresses = False, deque(self._addresses(url))
        while addresses:
            twin, address = addresses.popleft()
            # Pages are full of dead links, so one that no index lists gets only the likeliest guess.
            if failure and failure.reason in DEAD and not listed and (twin != "md" or url.endswith(".md")):
                continue
            attempt: set[str] = set()
            try:
                got = await self.answers.read(address, attempt, validators)
            except Unreadable as error:
                _log.info("%s: %s", address, error)
                drawn = drawn or error.reason == Reason.APP_SHELL
                if address == url:
                    failure = error
                    repairs |= attempt
                    if error.reason not in _TWIN_MAY_HELP:
                        raise
                    if isinstance(error, NeedsScript) and self.fetcher.options.repair:
                        addresses.extendleft((_NAMED, other) for other in error.alternates)
                continue
            if got.only_title or got.lacks:
                lesser = lesser if lesser and (lesser.lacks or got.only_title) else got
            else:
                repairs |= attempt | self._worked(url, twin, address)
                return got
        if lesser and (lesser.lacks or not drawn):
            # It may grow while the answer at this address stays the same.
            return replace(lesser, etag="", modified="")
        raise failure or Unreadable(Reason.EMPTY, "no text beyond a title, and a script draws its twin")

    def _worked(self, url: str, twin: str, address: str) -> set[str]:
        """Teaches the host, and gives the repairs that this took."""
        if twin:
            _log.info("%s: read from its twin %s", url, address)
        if twin != _NAMED:
            self.fetcher.host(url).twin_worked(top_folder(url), twin)
        return {name for name, made in (("twin", twin), ("moved", origin(address) != origin(url))) if made}

    def _addresses(self, url: str) -> Iterator[tuple[str, str]]:
        if not self.fetcher.options.repair:
            yield "", url
            return
        profile = self.fetcher.host(url).profile
        spellings = {"": url} | twins(url)
        liked = next((name for name in spellings if name == profile.spellings.get(top_folder(url))), "")
        if profile.moved_to:
            yield liked, profile.moved_to + spellings[liked].removeprefix(origin(url))
        yield liked, spellings.pop(liked)
        yield from spellings.items()
