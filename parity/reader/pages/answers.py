"""Turns the answer at one address into a document, with the text that it includes or frames."""

from contextlib import suppress
from dataclasses import dataclass, replace
from urllib.parse import unquote

from parity.documents import formats
from parity.documents.decoding import decode
from parity.documents.formats.interface import Document
from parity.model.addresses import is_web, origin, page_key, parts, resolve, route_of
from parity.model.unread import DEAD, Reason, Unreadable
from parity.reader import deadline, sources
from parity.reader.classify import kinds
from parity.reader.classify.placeholders import SHORT_CHARACTERS, ErrorTitle, OnlyTitle, explains_error, vet
from parity.reader.http import pointers
from parity.reader.http.client import Forbidden, http_date
from parity.reader.http.fetch import Fetcher, FetchResult, RunOnce
from parity.reader.pages import includes
from parity.reader.pages.not_found import NotFoundDetector
from parity.reader.scope import PeerHosts

# Conditional headers, by the address that they came from.
Validators = dict[str, dict[str, str]]
_FRAME_DEPTH, _MOST_FRAMES = 2, 50


@dataclass(frozen=True)
class FetchedPage:
    """`document` is None where the server says that the stored text is still current."""

    url: str
    document: Document | None
    etag: str = ""
    modified: str = ""
    only_title: bool = False

    @property
    def lacks(self) -> str:
        return self.document.lacks if self.document else ""


class NeedsScript(Unreadable):
    """A page that a script draws, with the addresses at which it says that its text is."""

    def __init__(self, detail: str, alternates: list[str]) -> None:
        super().__init__(Reason.APP_SHELL, detail)
        self.alternates = alternates


class AnswerReader:
    def __init__(self, fetcher: Fetcher, sites: PeerHosts, homes: list[str]) -> None:
        self.misses = NotFoundDetector(fetcher, homes)
        self._fetcher, self._sites, self._limits = fetcher, sites, fetcher.options.limits
        self._included: RunOnce[str | None] = RunOnce()

    async def read(
        self, url: str, repairs: set[str], validators: Validators | None = None, depth: int = 0
    ) -> FetchedPage:
        """`depth` counts the frames around it."""
        try:
            fetched = await self._fetcher.get(url, repairs, validators)
        except Forbidden:
            if await self.misses.are_forbidden(url):
                raise Unreadable(Reason.NOT_FOUND, "HTTP 403, which this host answers for what it lacks") from None
            raise
        self.misses.vet_route(fetched)
        got = FetchedPage(self._fetcher.secret.scrub(fetched.url), None, *self._validators(fetched))
        if fetched.reply.status != 304:
            got = await self._with_document(got, fetched, depth)
        if fetched.url != url:
            repairs.add("moved")
        moved = fetched.permanent and parts(fetched.url)[2:] == parts(url)[2:] and fetched.url != url
        self._fetcher.host(url).served_from(origin(fetched.url) if moved else "")
        return got

    async def _with_document(self, got: FetchedPage, fetched: FetchResult, depth: int) -> FetchedPage:
        source = decode(fetched.reply.body, fetched.reply.charset)
        if source is None or formats.is_unconvertible(parts(fetched.url)[2]):
            if source and formats.named("html").recognises(source):
                await self.misses.vet_text(fetched, formats.convert(source).text)
            with deadline.within(self._limits.page_seconds):
                document = formats.convert_binary(fetched.reply.body)
            return replace(got, document=replace(document, text=self._fetcher.secret.scrub(document.text)))
        source = self._fetcher.secret.scrub(source)
        if sources.is_listing(source):
            return replace(got, document=Document(source))
        syntax = formats.of_body(source, parts(fetched.url)[2])
        if kinds.is_index_name(fetched.url) or kinds.is_bundle_name(fetched.url):
            done = includes.ExpandedDocument(replace(syntax.convert(source), frames=(), lacks=""), whole=True)
        else:
            done = await includes.convert(source, fetched.url, syntax, self._include, self._limits)
        got = replace(got, only_title=await self._vet(fetched, source, done.document))
        if done.whole and not done.document.frames:
            return replace(got, document=done.document)
        return replace(got, document=await self._framed(done.document, fetched.url, depth), etag="", modified="")

    async def _vet(self, fetched: FetchResult, source: str, document: Document) -> bool:
        """Raises if it stands in for the page. Says whether it has only a title."""
        asked, only_title = fetched.hops[0], False
        try:
            with deadline.within(self._limits.page_seconds):
                vet(source, document, redirected=page_key(fetched.url) != page_key(asked))
        except OnlyTitle:
            only_title = not kinds.is_index_name(asked)
        except ErrorTitle:
            honest = (await self.misses.like(asked)).failure in DEAD
            if not (honest and explains_error(asked, document.text)):
                raise
        except Unreadable as failure:
            is_drawn = failure.reason in (Reason.APP_SHELL, Reason.EMPTY) and document.html
            if is_drawn and (alternates := self._alternates(fetched, source)):
                raise NeedsScript(failure.detail, alternates) from None
            if not (failure.reason == Reason.EMPTY and document.lacks):
                raise
        # The server never sees a route, so all of them get this one body.
        if route_of(asked) and len(document.text) <= SHORT_CHARACTERS:
            raise Unreadable(Reason.APP_SHELL, "a script draws the page that this route names")
        await self.misses.vet_text(fetched, document.text)
        return only_title

    def _alternates(self, fetched: FetchResult, source: str) -> list[str]:
        markdown = pointers.related(source, fetched.reply.headers, fetched.url, "alternate", media="markdown")
        moved = pointers.script_target(source, fetched.url)
        onward = [moved] if moved and (self.misses.is_home(fetched.url) or not self.misses.is_home(moved)) else []
        return [] if route_of(fetched.hops[0]) else [url for url in (*onward, *markdown[:1]) if url in self._sites]

    async def _include(self, place: str, target: str) -> tuple[str, str] | None:
        paths = includes.places(unquote(parts(place)[2]) + ("index" if place.endswith("/") else ""), target)
        for url in [target] if is_web(target) else [f"{origin(place)}/{path}" for path in paths]:
            if url in self._sites and (text := await self._included.get(url, lambda: self._source(url))) is not None:  # noqa: B023
                return url, text
        return None

    async def _source(self, url: str) -> str | None:
        with suppress(Unreadable):
            fetched = await self._fetcher.get(url, set())
            self.misses.vet_route(fetched)
            source = decode(fetched.reply.body, fetched.reply.charset)
            # A web page in place of a fragment is the site's answer for what it does not serve.
            if source is not None and (".htm" in url or not formats.named("html").recognises(source)):
                await self.misses.vet_text(fetched, formats.convert(source).text if ".htm" in url else source)
                return self._fetcher.secret.scrub(source)
        return None

    async def _framed(self, document: Document, url: str, depth: int) -> Document:
        """With the text of its frames after its own."""
        frames = [frame for target in dict.fromkeys(document.frames) if (frame := resolve(url, target)) != url]
        for number, frame in enumerate(frames):
            inner = None
            if frame in self._sites and depth < _FRAME_DEPTH and number < _MOST_FRAMES:
                with suppress(Unreadable):
                    got = await self.read(frame, set(), depth=depth + 1)
                    inner = got.document
            if not inner:
                document = replace(document, lacks=document.lacks or "a frame")
                continue
            document = replace(
                document,
                text=f"{document.text}\n\n{_as_markdown(inner)}",
                links=(*document.links, *(resolve(frame, link) for link in inner.links)),
                lacks=document.lacks or inner.lacks,
            )
        return document

    def _validators(self, fetched: FetchResult) -> tuple[str, str]:
        headers = fetched.reply.headers
        etag, modified = headers.get("etag", ""), headers.get("last-modified", "")
        changed, now = http_date(modified), http_date(headers.get("date", ""))
        # A page changed within this second could change again without its date doing so.
        settled = changed and modified.isascii() and (not now or changed < now)
        safe = etag.isascii() and len(etag) < 200 and self._fetcher.secret.scrub(etag) == etag
        return etag if safe else "", modified if settled else ""


def _as_markdown(document: Document) -> str:
    if document.syntax == "markdown":
        return document.text
    return "\n\n".join(passage.text for passage in formats.parse(document.text, document.syntax))
