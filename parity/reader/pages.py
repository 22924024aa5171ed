"""Reads one page from whichever address has its text."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass

from parity.model.addresses import origin, page_key, parts, top_folder
from parity.model.failures import DEAD, Reason, Unreadable
from parity.reader import sources, stand_ins
from parity.reader.client import http_date
from parity.reader.fetch import Fetched, Fetcher
from parity.reader.misses import Misses
from parity.text import formats
from parity.text.decoding import decode
from parity.text.formats.interface import Document

_log = logging.getLogger(__name__)
# A twin is never tried on a page that was refused: that would be evasion.
_TWIN_MAY_HELP = DEAD | {Reason.SERVER_ERROR, Reason.EMPTY, Reason.APP_SHELL, Reason.HTTP_ERROR}
Validators = dict[str, dict[str, str]]


@dataclass(frozen=True)
class Got:
    """`document` is None where the server says that the stored text is still current."""

    url: str
    document: Document | None
    etag: str = ""
    modified: str = ""


def twins(url: str) -> dict[str, str]:
    """Other spellings of a page, by the name under which a host's preference is remembered."""
    _, _, path, query = parts(url)
    stem = re.sub(r"(?:/index)?(?:\.html?)?(?:\.mdx?)?/?$", "", path, count=1)
    if re.search(r"\.(?:mdx?)$", path):
        paths = {"bare": stem or "/", "slash": f"{stem}/", "md": f"{stem}.md", "index-md": f"{stem}/index.md"}
        if ".htm" in path:
            paths = {"html": path.rpartition(".")[0]} | paths
    elif re.search(r"\.(?:txt|xml|gz|json|ya?ml|pdf)$", path):
        paths = {}
    else:
        paths = {"md": f"{stem}.md", "index-md": f"{stem}/index.md"}
    tail = f"?{query}" if query else ""
    return {name: origin(url) + twin + tail for name, twin in paths.items() if twin not in (path, ".md")}


class PageReader:
    def __init__(self, fetcher: Fetcher, homes: list[str]) -> None:
        self.fetcher = fetcher
        self.misses = Misses(fetcher, homes)

    async def read(self, url: str, repairs: set[str], validators: Validators, *, listed: bool) -> Got:
        """If no address has the text, the failure is that of the address as listed: our guesses do not count."""
        host = self.fetcher.host(url)
        failure: Unreadable | None = None
        for twin, address in self._addresses(url):
            # Pages are full of dead links, so one that no index lists gets only the likeliest guess.
            if failure and failure.reason in DEAD and not listed and (twin != "md" or url.endswith(".md")):
                continue
            attempt: set[str] = set()
            try:
                got = await self.read_address(address, attempt, validators)
            except Unreadable as error:
                _log.info("%s: %s", address, error)
                if address == url:
                    failure = error
                    repairs |= attempt
                    if error.reason not in _TWIN_MAY_HELP:
                        raise
                continue
            repairs |= attempt
            if twin:
                _log.info("%s: read from its twin %s", url, address)
                repairs.add("twin")
            if origin(address) != origin(url):
                repairs.add("moved")
            host.twin_worked(top_folder(url), twin)
            return got
        assert failure is not None
        raise failure

    def _addresses(self, url: str) -> Iterator[tuple[str, str]]:
        if not self.fetcher.options.repair:
            yield "", url
            return
        profile = self.fetcher.host(url).profile
        spellings = {"": url} | twins(url)
        liked = next((name for name in spellings if name == profile.twins.get(top_folder(url))), "")
        if profile.moved_to:
            yield liked, profile.moved_to + spellings[liked].removeprefix(origin(url))
        yield liked, spellings.pop(liked)
        yield from spellings.items()

    async def read_address(self, url: str, repairs: set[str], validators: Validators | None = None) -> Got:
        fetched = await self.fetcher.get(url, repairs, validators)
        self.misses.vet_route(fetched)
        document = None if fetched.reply.status == 304 else await self._document(fetched)
        if fetched.url != url:
            repairs.add("moved")
        moved = fetched.permanent and parts(fetched.url)[2:] == parts(url)[2:] and fetched.url != url
        self.fetcher.host(url).served_from(origin(fetched.url) if moved else "")
        return Got(self.fetcher.secret.scrub(fetched.url), document, *self._validators(fetched))

    async def _document(self, fetched: Fetched) -> Document:
        source = decode(fetched.reply.body, fetched.reply.charset)
        if source is None:
            raise Unreadable(Reason.NOT_TEXT, "a PDF, an image or other binary data")
        source = self.fetcher.secret.scrub(source)
        if sources.is_listing(source):
            return Document(source)
        document = formats.convert(source)
        stand_ins.vet(source, document, redirected=page_key(fetched.url) != page_key(fetched.hops[0]))
        await self.misses.vet_text(fetched, document.text)
        return document

    def _validators(self, fetched: Fetched) -> tuple[str, str]:
        headers = fetched.reply.headers
        etag, modified = headers.get("etag", ""), headers.get("last-modified", "")
        changed, now = http_date(modified), http_date(headers.get("date", ""))
        # A page changed within this second could change again without its date doing so.
        settled = changed and modified.isascii() and (not now or changed < now)
        safe = etag.isascii() and len(etag) < 200 and self.fetcher.secret.scrub(etag) == etag
        return etag if safe else "", modified if settled else ""
