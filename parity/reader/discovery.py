"""From a source to its index. A docs home page leads to an llms.txt, or else to a sitemap."""

import re
from dataclasses import dataclass

from selectolax.lexbor import LexborHTMLParser

from parity.model.addresses import origin, parts
from parity.model.failures import TRANSIENT, Reason, Unreadable
from parity.reader import documents, kinds, sitemaps
from parity.reader.fetch import Fetched
from parity.reader.pages import PageReader
from parity.text.decoding import decode
from parity.text.links import Index, resolve

_DESCRIBED_BY = re.compile(r"""<([^>]+)>[^,<]*rel=["']?[^"',;]*describedby""", re.I)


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
    if sitemaps.is_sitemap(text):
        return await _read_index(reader, source, repairs)
    places = list(dict.fromkeys([source, home.url if home else source]))
    folders = [_folder(place) for place in places] + [
        origin(place) + end for end in ("/", "/docs/") for place in places
    ]
    indexes = [*(_described_by(home, text) if home else ()), *(f"{folder}llms.txt" for folder in folders)]
    maps = [f"{folders[0]}sitemap.xml", *(await reader.fetcher.robots(source)).sitemaps]
    maps += [f"{folder}sitemap.xml" for folder in folders]
    for url in dict.fromkeys([*indexes, *maps]):
        try:
            start = await _read_index(reader, url, repairs)
        except Unreadable as failure:
            # An index that is there but faulty must not give way to a poorer one.
            if (
                failure.reason in (*TRANSIENT, Reason.TOO_LARGE, Reason.BLOCKED, Reason.NEEDS_LOGIN, Reason.ROBOTS)
                and (await reader.misses.like(url)).failure != failure.reason
            ):
                raise Unreadable(failure.reason, f"{failure.detail}, at {url}") from None
            continue
        wider = url in maps and not url.startswith(folders[0])
        return Start(start.url, start.text, start.index, parts(folders[0])[2] if wider else "")
    if text and not documents.is_html(text):
        return await _read_index(reader, source, repairs)
    raise Unreadable(Reason.BAD_INDEX, "found no llms.txt and no sitemap for it")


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


def _described_by(home: Fetched, text: str) -> list[str]:
    targets = _DESCRIBED_BY.findall(home.reply.headers.get("link", ""))
    targets += [node.attributes["href"] for node in LexborHTMLParser(text).css("link[rel~=describedby i][href]")]
    return [resolve(home.url, target) for target in targets if target]
