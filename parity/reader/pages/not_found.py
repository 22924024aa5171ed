"""Recognises a site's own "no such page", in any wording, by asking for an address that cannot exist."""

import re
from dataclasses import dataclass

from parity.documents import formats
from parity.documents.decoding import decode
from parity.model.addresses import folder_of, origin, page_key, parts, top_folder
from parity.model.base import digest
from parity.model.unread import Reason, Unreadable
from parity.reader import deadline
from parity.reader.classify.placeholders import title, words
from parity.reader.http.fetch import Fetcher, FetchResult, RunOnce

_HOME = re.compile(r"(?:/[a-z]{2}(?:-[a-z]{2,4})?|/home|/docs?|/documentation){0,2}", re.I)
_LOGIN = re.compile(r"/(?:log-?in|sign-?in|sign_in|sso|saml|oauth2?|authorize|auth)\b", re.I)
_RETURN = re.compile(r"(?:^|&)(?:next|return\w*|redirect\w*|continue|callback\w*|client_id|from|rd)=", re.I)


@dataclass(frozen=True)
class NotFoundSample:
    """The answer to a made-up address: a failure, or else a page, and where it was served from."""

    failure: Reason | None = None
    url: str = ""
    redirected: bool = False
    text: str = ""


class NotFoundDetector:
    def __init__(self, fetcher: Fetcher, sources: list[str]) -> None:
        self._fetcher = fetcher
        self._homes = {folder_of(url).rstrip("/") for url in sources} | {page_key(url) for url in sources}
        self._sources = sources
        self._probes: RunOnce[NotFoundSample] = RunOnce()

    async def like(self, url: str) -> NotFoundSample:
        """Sites route by top folder and by ending, so each pair has its own miss."""
        top = top_folder(url)
        ending = re.search(r"(?:\.(?:mdx?|html?|txt|xml)|(?<=.)/)?$", parts(url)[2])
        name = f"no-such-page-{digest(top, length=10)}{ending[0] if ending else ''}"
        probe = "/".join(filter(None, (origin(url), top, name)))
        return await self._probes.get(probe, lambda: self._probe(probe))

    async def are_forbidden(self, url: str) -> bool:
        """Whether this host answers 403 for what it lacks. It must do so beside a source too, which is no wall."""
        beside = [source for source in self._sources if origin(source) == origin(url)][:1]
        return bool(beside) and all([(await self.like(other)).failure == Reason.BLOCKED for other in (*beside, url)])

    async def _probe(self, url: str) -> NotFoundSample:
        try:
            fetched = await self._fetcher.get(url, set())
            with deadline.within(self._fetcher.options.limits.page_seconds):
                text = formats.convert(decode(fetched.reply.body, fetched.reply.charset) or "").text
        except Unreadable as failure:
            return NotFoundSample(failure.reason)
        return NotFoundSample(None, fetched.url, page_key(fetched.url) != page_key(url), text)

    def is_home(self, url: str) -> bool:
        key = page_key(url)
        return key in self._homes or bool(_HOME.fullmatch(key[len(parts(url)[1]) :]))

    def vet_route(self, fetched: FetchResult) -> None:
        """Raises if the redirects ended somewhere that stands in for the page."""
        asked, *later = fetched.hops
        if not later or page_key(asked) == page_key(fetched.url):
            return
        _, host, path, query = parts(fetched.url)
        if (
            _LOGIN.search(f"/{host}{path}")
            and not _LOGIN.search(asked)
            and (_RETURN.search(query) or host != parts(asked)[1])
        ):
            raise Unreadable(Reason.NEEDS_LOGIN, "it redirects to a login")
        if page_key(fetched.url).endswith(("/404", "/not-found")):
            raise Unreadable(Reason.SOFT_NOT_FOUND, "it redirects to the site's page for a miss")
        if any(map(self.is_home, later)) and not self.is_home(asked):
            raise Unreadable(Reason.SENT_HOME, "it redirects to the home page")

    async def vet_text(self, fetched: FetchResult, text: str) -> None:
        """Raises if the text is what the site serves for a page that it does not have."""
        asked = fetched.hops[0]
        miss = await self.like(asked)
        # Where a miss is answered with a real page, that page is still itself.
        if miss.failure or self.is_home(asked) or (miss.redirected and page_key(asked) == page_key(miss.url)):
            return
        if _resembles(text, asked, miss):
            raise Unreadable(Reason.SOFT_NOT_FOUND, "HTTP 200, but a made-up address gets the same page")


def _resembles(text: str, url: str, miss: NotFoundSample) -> bool:
    if len(text) > 3 * len(miss.text) + 300:
        return False
    # A miss often repeats the address, and may carry a request id.
    echoed = {*words(url), *words(miss.url)}

    def steady(passage: str) -> set[str]:
        return {word for word in words(passage) if word.isalpha()} - echoed

    page, probe = steady(text), steady(miss.text)
    if not probe:
        return not page and bool(miss.text.strip())
    shared = len(page & probe)
    same_title = steady(title(text)) == steady(title(miss.text)) != set()
    return shared >= 0.8 * len(page | probe) or (same_title and shared >= 0.4 * len(probe))
