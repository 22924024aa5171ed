"""From a source to its index. A docs home page leads to an llms.txt, or else to a sitemap."""

import logging
import re
from dataclasses import dataclass

from parity.model.addresses import origin, parts
from parity.model.failures import TRANSIENT, Reason, Unreadable
from parity.reader import kinds, sources
from parity.reader.pages import PageReader
from parity.reader.sources.interface import Home
from parity.text import formats
from parity.text.decoding import decode
from parity.text.links import Index

_log = logging.getLogger(__name__)
_FAULTS = (*TRANSIENT, Reason.TOO_LARGE, Reason.BLOCKED, Reason.NEEDS_LOGIN, Reason.ROBOTS)


@dataclass(frozen=True)
class Start:
    """`within` narrows a whole site's sitemap to the folder of the docs."""

    url: str
    text: str
    index: Index
    within: str = ""


async def find_index(reader: PageReader, source: str, repairs: set[str]) -> Start:
    if re.search(r"\.(?:txt|xml|xml\.gz)$", parts(source)[2]):
        return await _read_index(reader, source, repairs)
    try:
        home = await reader.fetcher.get(source, repairs)
    except Unreadable as failure:
        if failure.reason not in (Reason.NOT_FOUND, Reason.NOT_RECORDED):
            raise
        home = None
    text = (decode(home.reply.body, home.reply.charset) or "") if home else ""
    if sources.is_listing(text):
        return await _read_index(reader, source, repairs)
    places = list(dict.fromkeys([source, home.url if home else source]))
    folders = [*map(_folder, places), *(origin(place) + end for end in ("/", "/docs/") for place in places)]
    header = home.reply.headers.get("link", "") if home else ""
    site = Home(places[-1], text, header, folders, list((await reader.fetcher.robots(source)).sitemaps))
    if start := await _first_listing(reader, site, repairs):
        return start
    if text and not formats.named("html").recognises(text):
        _log.info("%s: it has no listing, so it is taken for one itself", source)
        return await _read_index(reader, source, repairs)
    raise Unreadable(Reason.BAD_INDEX, "found no llms.txt and no sitemap for it")


async def _first_listing(reader: PageReader, site: Home, repairs: set[str]) -> Start | None:
    for kind in sources.listings():
        for url in dict.fromkeys(kind.candidates(site)):
            try:
                start = await _read_index(reader, url, repairs)
            except Unreadable as failure:
                _log.info("%s: no index there: %s", url, failure)
                # An index that is there but faulty must not give way to a poorer one.
                if failure.reason in _FAULTS and (await reader.misses.like(url)).failure != failure.reason:
                    raise Unreadable(failure.reason, f"{failure.detail}, at {url}") from None
                continue
            wider = kind.spans_the_site and not url.startswith(site.folders[0])
            return Start(start.url, start.text, start.index, parts(site.folders[0])[2] if wider else "")
    return None


async def _read_index(reader: PageReader, url: str, repairs: set[str]) -> Start:
    try:
        got = await reader.read_address(url, repairs)
    except Unreadable as failure:
        raise (
            Unreadable(Reason.BAD_INDEX, "the index lists no pages") if failure.reason == Reason.EMPTY else failure
        ) from None
    assert got.document is not None
    return Start(got.url, got.document.text, kinds.as_index(got.document, got.url))


def _folder(url: str) -> str:
    path = re.sub(r"/[^/]*\.(?:html?|mdx?|php)$", "", parts(url)[2])
    return f"{origin(url)}{path.rstrip('/')}/"
