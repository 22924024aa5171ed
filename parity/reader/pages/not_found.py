"""Recognises a site's "not found" page, in any wording, by requesting an address that cannot exist."""

import re
from dataclasses import dataclass

from parity.documents import formats
from parity.model.addresses import folder_of, origin, page_key, parts, top_folder
from parity.model.base import digest
from parity.model.unread import Reason, Unreadable
from parity.reader import deadline
from parity.reader.classify.placeholders import body_words, title, words
from parity.reader.http.fetch import Fetcher, FetchResult, RunOnce

_HOME = re.compile(r"(?:/[a-z]{2}(?:-[a-z]{2,4})?|/home|/docs?|/documentation){0,2}", re.I)
_LOGIN = re.compile(r"/(?:log-?in|sign-?in|sign_in|sso|saml|oauth2?|authorize|auth)\b", re.I)
_LOGIN_PAGE = re.compile(r"/(?:log|sign)[-_]?in$", re.I)
_WORDS_OF_A_LOGIN = 40
_RETURN = re.compile(r"(?:^|&)(?:next|return\w*|redirect\w*|continue|callback\w*|client_id|from|rd)=", re.I)


@dataclass(frozen=True)
class NotFoundSample:
    """The response to a made-up address: either a failure, or a page with its final address."""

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

    async def sample_for(self, url: str) -> NotFoundSample:
        """The response to a made-up address like this one. It can differ for each top folder and file extension."""
        top = top_folder(url)
        ending = re.search(r"(?:\.(?:mdx?|html?|txt|xml)|(?<=.)/)?$", parts(url)[2])
        name = f"no-such-page-{digest(top, length=10)}{ending[0] if ending else ''}"
        probe = "/".join(filter(None, (origin(url), top, name)))
        return await self._probes.get(probe, lambda: self._probe(probe))

    async def is_usual_failure(self, url: str, reason: Reason) -> bool:
        """Whether a made-up address fails in the same way, which means that nothing is at `url`."""
        return (await self.sample_for(url)).failure == reason

    async def uses_403(self, url: str) -> bool:
        """Whether this host answers 403 for missing pages. It must do so beside a source too, where access is open."""
        beside = [source for source in self._sources if origin(source) == origin(url)][:1]
        return bool(beside) and all([await self.is_usual_failure(other, Reason.BLOCKED) for other in (*beside, url)])

    async def _probe(self, url: str) -> NotFoundSample:
        try:
            fetched = await self._fetcher.get(url, set())
            with deadline.within(self._fetcher.limits.page_seconds):
                text = formats.convert(fetched.reply.text() or "").text
        except Unreadable as failure:
            return NotFoundSample(failure.reason)
        return NotFoundSample(None, fetched.url, page_key(fetched.url) != page_key(url), text)

    def is_home(self, url: str) -> bool:
        key = page_key(url)
        return key in self._homes or bool(_HOME.fullmatch(key[len(parts(url)[1]) :]))

    def check_redirects(self, fetched: FetchResult) -> None:
        """Raises if the redirects led to a login, a "not found" page or the home page."""
        asked, *later = fetched.hops
        if not later or page_key(asked) == page_key(fetched.url):
            return
        _, host, path, query = parts(fetched.url)
        became_login = _LOGIN.search(f"/{host}{path}") and not _LOGIN.search(asked)
        if became_login and (_RETURN.search(query) or host != parts(asked)[1]):
            raise Unreadable(Reason.NEEDS_LOGIN, "it redirects to a login")
        if page_key(fetched.url).endswith(("/404", "/not-found")):
            raise Unreadable(Reason.SOFT_NOT_FOUND, "it redirects to the site's page for a miss")
        if any(map(self.is_home, later)) and not self.is_home(asked):
            if _RETURN.search(query):
                raise Unreadable(Reason.NEEDS_LOGIN, "it redirects to the home page, to come back after a login")
            raise Unreadable(Reason.SENT_HOME, "it redirects to the home page")

    async def check_text(self, fetched: FetchResult, text: str) -> None:
        """Raises if the text is what the site serves for a page that it does not have, or does not show to all."""
        asked = fetched.hops[0]
        # A login by email or by another site's account has no password field.
        became_login = fetched.url != asked and _LOGIN_PAGE.search(page_key(fetched.url)) and not _LOGIN.search(asked)
        if became_login and body_words(text) < _WORDS_OF_A_LOGIN:
            raise Unreadable(Reason.NEEDS_LOGIN, "it redirects to a login")
        sample = await self.sample_for(asked)
        # Some sites answer a missing address with a real page. That page is still valid at its own address.
        if sample.failure or self.is_home(asked) or (sample.redirected and page_key(asked) == page_key(sample.url)):
            return
        if _resembles(text, asked, sample):
            raise Unreadable(Reason.SOFT_NOT_FOUND, "HTTP 200, but a made-up address gets the same page")


def _resembles(text: str, url: str, sample: NotFoundSample) -> bool:
    if len(text) > 3 * len(sample.text) + 300:
        return False
    # A "not found" page often repeats the address, and may have a request id.
    echoed = {*words(url), *words(sample.url)}

    def stable_words(passage: str) -> set[str]:
        return {word for word in words(passage) if word.isalpha()} - echoed

    page, probe = stable_words(text), stable_words(sample.text)
    if not probe:
        return not page and bool(sample.text.strip())
    shared = len(page & probe)
    same_title = stable_words(title(text)) == stable_words(title(sample.text)) != set()
    return shared >= 0.8 * len(page | probe) or (same_title and shared >= 0.4 * len(probe))
