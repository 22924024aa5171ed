"""Reads the whole text of one page, with its includes and frames, from whichever address has it."""

import logging
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from urllib.parse import unquote

from parity.documents import formats
from parity.documents.formats.interface import Document
from parity.model.addresses import is_web, origin, page_key, parts, resolve, route_of, stem_of, top_folder
from parity.model.unread import DEAD, Reason, Unreadable
from parity.reader import deadline, memory, sources
from parity.reader.classify import kinds, placeholders
from parity.reader.http import pointers
from parity.reader.http.client import Forbidden, http_date
from parity.reader.http.fetch import Fetcher, FetchResult, RunOnce, Validators
from parity.reader.pages import includes
from parity.reader.pages.not_found import NotFoundDetector
from parity.reader.scope import PeerHosts
from parity.reader.sources import sitemap

_log = logging.getLogger(__name__)
# No other spelling is tried if the site refused the page, because that would evade the site's block.
_TRY_OTHER_SPELLINGS = DEAD | {Reason.SERVER_ERROR, Reason.EMPTY, Reason.APP_SHELL, Reason.HTTP_ERROR}
# In place of a spelling, for an address that the page itself points to.
_NAMED = "named"
_FRAME_DEPTH, _MAX_FRAMES = 2, 50
# Such a page is unread and not dead, because it may be a real page about that error.
MAY_BE_MISSING = "it says that there is no such page, but the site answers a made-up address with HTTP 404"


@dataclass(frozen=True)
class FetchedPage:
    """`document` is None if the server says that the stored text is still current."""

    url: str
    document: Document | None
    etag: str = ""
    modified: str = ""
    only_title: bool = False

    @property
    def lacks(self) -> str:
        return self.document.lacks if self.document else ""


class NeedsScript(Unreadable):
    """The page is rendered by a script. `alternates` are the addresses that it gives for its text."""

    def __init__(self, detail: str, alternates: list[str]) -> None:
        super().__init__(Reason.APP_SHELL, detail)
        self.alternates = alternates


class PageReader:
    def __init__(self, fetcher: Fetcher, sites: PeerHosts, source_urls: list[str]) -> None:
        self.not_found = NotFoundDetector(fetcher, source_urls)
        self.fetcher, self._sites, self._limits = fetcher, sites, fetcher.limits
        self._included: RunOnce[str | None] = RunOnce()

    async def read(self, url: str, repairs: set[str], validators: Validators, *, listed: bool) -> FetchedPage:
        """If no address has the text, raises the failure of the listed address, and not that of a guess."""
        failure: Unreadable | None = None
        # A page with only a title or with a missing part. It is used if no other spelling has more.
        incomplete: FetchedPage | None = None
        needs_script, addresses = False, deque(self._addresses(url))
        while addresses:
            spelling, address = addresses.popleft()
            # Pages are full of dead links, so one that no index lists gets only the likeliest guess.
            if failure and failure.reason in DEAD and not listed and (spelling != "md" or url.endswith(".md")):
                continue
            attempt_repairs: set[str] = set()
            try:
                page = await self.read_exact(address, attempt_repairs, validators)
            except Unreadable as error:
                _log.info("%s: %s", address, error)
                needs_script = needs_script or error.reason == Reason.APP_SHELL
                if address == url:
                    failure = error
                    repairs |= attempt_repairs
                    if error.reason not in _TRY_OTHER_SPELLINGS:
                        raise
                    if isinstance(error, NeedsScript) and self.fetcher.options.repair:
                        addresses.extendleft((_NAMED, other) for other in error.alternates)
                continue
            if page.only_title or page.lacks:
                incomplete = incomplete if incomplete and (incomplete.lacks or page.only_title) else page
            else:
                repairs |= attempt_repairs | self._note_success(url, spelling, address)
                return page
        if incomplete and (incomplete.lacks or not needs_script):
            # Keep no validators: the missing text may appear while this address stays unchanged.
            return replace(incomplete, etag="", modified="")
        raise failure or Unreadable(Reason.EMPTY, "no text beyond a title, and a script draws its twin")

    def _note_success(self, url: str, spelling: str, address: str) -> set[str]:
        """Records which spelling worked on this host, and returns the names of the repairs that it took."""
        if spelling:
            _log.info("%s: read from %s instead", url, address)
        if spelling != _NAMED:
            self.fetcher.host(url).note_spelling(top_folder(url), spelling)
        return {name for name, made in (("twin", spelling), ("moved", origin(address) != origin(url))) if made}

    def _addresses(self, url: str) -> Iterator[tuple[str, str]]:
        if not self.fetcher.options.repair:
            yield "", url
            return
        profile = self.fetcher.host(url).profile
        spellings = {"": url} | other_spellings(url)
        preferred = next((name for name in spellings if name == profile.spellings.get(top_folder(url))), "")
        if profile.moved_to:
            yield preferred, profile.moved_to + spellings[preferred].removeprefix(origin(url))
        yield preferred, spellings.pop(preferred)
        yield from spellings.items()

    async def read_exact(
        self, url: str, repairs: set[str], validators: Validators | None = None, depth: int = 0
    ) -> FetchedPage:
        """Reads this address, and tries no other spelling. `depth` is the number of frames around this page."""
        try:
            fetched = await self.fetcher.get(url, repairs, validators)
        except Forbidden:
            if await self.not_found.uses_403(url):
                raise Unreadable(Reason.NOT_FOUND, "HTTP 403, which this host answers for what it lacks") from None
            raise
        self.not_found.check_redirects(fetched)
        page = FetchedPage(self.fetcher.secret.scrub(fetched.url), None, *self._validators(fetched))
        if fetched.reply.status != 304:
            page = await self._with_document(page, fetched, depth)
        if fetched.url != url:
            repairs.add("moved")
        moved = fetched.permanent and parts(fetched.url)[2:] == parts(url)[2:] and fetched.url != url
        self.fetcher.host(url).note_origin(origin(fetched.url) if moved else "")
        return page

    async def _with_document(self, page: FetchedPage, fetched: FetchResult, depth: int) -> FetchedPage:
        source = fetched.reply.text()
        if source is None or formats.is_unconvertible(parts(fetched.url)[2]):
            if source and formats.named("html").recognises(source):
                await self.not_found.check_text(fetched, formats.convert(source).text)
            with deadline.within(self._limits.page_seconds):
                document = formats.convert_binary(fetched.reply.body)
            return replace(page, document=replace(document, text=self.fetcher.secret.scrub(document.text)))
        source = self.fetcher.secret.scrub(source)
        if sources.is_listing(source) or sitemap.is_feed(source):
            return replace(page, document=Document(source))
        syntax = formats.for_response(source, parts(fetched.url)[2])
        if kinds.is_index_name(fetched.url) or kinds.is_bundle_name(fetched.url):
            memory.require_room(source, syntax, self._limits)
            with deadline.within(self._limits.page_seconds):
                document, has_includes = replace(syntax.convert(source), frames=(), lacks=""), False
        else:
            document, has_includes = await includes.convert(source, fetched.url, syntax, self._include, self._limits)
        page = replace(page, only_title=await self._check(fetched, source, document))
        if not has_includes and not document.frames:
            return replace(page, document=document)
        # Keep no validators: an include or a frame can change while the page does not.
        return replace(page, document=await self._with_frames(document, fetched.url, depth), etag="", modified="")

    async def _check(self, fetched: FetchResult, source: str, document: Document) -> bool:
        """Raises if the document is a placeholder. Returns whether it has only a title."""
        asked, only_title = fetched.hops[0], False
        try:
            with deadline.within(self._limits.page_seconds):
                placeholders.check_page(source, document, redirected=page_key(fetched.url) != page_key(asked))
        except placeholders.OnlyTitle:
            only_title = not kinds.is_index_name(asked)
        except placeholders.ErrorTitle as error:
            reports_missing_pages = (await self.not_found.sample_for(asked)).failure in DEAD
            if not (reports_missing_pages and placeholders.explains_error(asked, document.text)):
                is_unsure = reports_missing_pages and error.reason in DEAD and not self.fetcher.options.recording
                raise Unreadable(error.reason, MAY_BE_MISSING if is_unsure else error.detail) from None
        except Unreadable as failure:
            needs_script = failure.reason in (Reason.APP_SHELL, Reason.EMPTY) and document.html
            if needs_script and (alternates := self._alternates(fetched, source)):
                raise NeedsScript(failure.detail, alternates) from None
            if not (failure.reason == Reason.EMPTY and document.lacks):
                raise
        # The server never sees a route such as #/guide, so every route gets the same body.
        if route_of(asked) and len(document.text) <= placeholders.SHORT_CHARACTERS:
            raise Unreadable(Reason.APP_SHELL, "a script draws the page that this route names")
        await self.not_found.check_text(fetched, document.text)
        return only_title

    def _alternates(self, fetched: FetchResult, source: str) -> list[str]:
        markdown = pointers.related(source, fetched.reply.headers, fetched.url, "alternate", media="markdown")
        moved = pointers.script_target(source, fetched.url)
        onward = [moved] if moved and (self.not_found.is_home(fetched.url) or not self.not_found.is_home(moved)) else []
        return [] if route_of(fetched.hops[0]) else [url for url in (*onward, *markdown[:1]) if url in self._sites]

    async def _include(self, place: str, target: str) -> tuple[str, str] | None:
        paths = includes.candidate_paths(unquote(parts(place)[2]) + ("index" if place.endswith("/") else ""), target)
        for url in [target] if is_web(target) else [f"{origin(place)}/{path}" for path in paths]:
            text = await self._included.get(url, partial(self._fetch_include, url)) if url in self._sites else None
            if text is not None:
                return url, text
        return None

    async def _fetch_include(self, url: str) -> str | None:
        with suppress(Unreadable):
            fetched = await self.fetcher.get(url, set())
            self.not_found.check_redirects(fetched)
            source = fetched.reply.text()
            # HTML in place of an included file is the site's "not found" page.
            if source is not None and (".htm" in url or not formats.named("html").recognises(source)):
                await self.not_found.check_text(fetched, formats.convert(source).text if ".htm" in url else source)
                return self.fetcher.secret.scrub(source)
        return None

    async def _with_frames(self, document: Document, url: str, depth: int) -> Document:
        """The document with the text of its frames added at the end."""
        frames = [frame for target in dict.fromkeys(document.frames) if (frame := resolve(url, target)) != url]
        for number, frame in enumerate(frames):
            inner = None
            if frame in self._sites and depth < _FRAME_DEPTH and number < _MAX_FRAMES:
                with suppress(Unreadable):
                    inner = (await self.read_exact(frame, set(), depth=depth + 1)).document
            if not inner:
                document = replace(document, lacks=document.lacks or "a frame")
                continue
            document = replace(
                document,
                text=f"{document.text}\n\n{_as_markdown(inner)}",
                links=(*document.links, *(resolve(frame, link) for link in inner.links)),
                lacks=document.lacks or inner.lacks,
                around=(*document.around, *inner.around),
            )
        return document

    def _validators(self, fetched: FetchResult) -> tuple[str, str]:
        headers = fetched.reply.headers
        etag, modified = headers.get("etag", ""), headers.get("last-modified", "")
        changed, now = http_date(modified), http_date(headers.get("date", ""))
        # A page that changed within this second could change again and keep the same date.
        reliable = changed and modified.isascii() and (not now or changed < now)
        safe = etag.isascii() and len(etag) < 200 and self.fetcher.secret.scrub(etag) == etag
        return etag if safe else "", modified if reliable else ""


def _as_markdown(document: Document) -> str:
    if document.syntax == "markdown":
        return document.text
    return "\n\n".join(passage.text for passage in formats.parse(document.text, document.syntax))


def other_spellings(url: str) -> dict[str, str]:
    """Other spellings of the address, such as the Markdown version, likeliest first. Hosts learn which key works."""
    _, _, path, query = parts(url)
    stem = stem_of(path.removesuffix("/"))
    if route := route_of(url).removesuffix(".md").rstrip("/"):
        paths = {"md": f"{stem}/{route}.md", "readme": f"{stem}/{route}/README.md"}
    elif unclosed := re.match(r"(.*?\.\w+):? ", path):
        # The index has the link's closing bracket after the description, by mistake.
        paths = {"unclosed": unclosed[1]}
    elif re.search(r"\.mdx?$", path):
        paths = {"bare": stem or "/", "slash": f"{stem}/", "md": f"{stem}.md", "index-md": f"{stem}/index.md"}
        paths = {"html": path.rpartition(".")[0]} | paths if ".htm" in path else paths | {"html": f"{stem}.html"}
    elif re.search(r"\.(?:txt|xml|gz|json|ya?ml|pdf)$", path):
        paths = {}
    else:
        html = path if ".htm" in path else f"{stem}/index.html" if path.endswith("/") else f"{stem}.html"
        paths = {"md": f"{stem}.md", "index-md": f"{stem}/index.md", "html-md": f"{html}.md"}
    tail = f"?{query}" if query else ""
    return {name: origin(url) + other + tail for name, other in paths.items() if other not in (path, ".md", ".html")}
