"""Reads one page from whichever address has its text."""

import logging
from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from parity.model.addresses import origin, top_folder
from parity.model.failures import DEAD, Reason, Unreadable
from parity.reader.answers import AnswerReader, Got, Shell, Validators
from parity.reader.fetch import Fetcher
from parity.reader.scope import Sites
from parity.reader.twins import twins

_log = logging.getLogger(__name__)
# A twin is never tried on a page that was refused: that would be evasion.
_TWIN_MAY_HELP = DEAD | {Reason.SERVER_ERROR, Reason.EMPTY, Reason.APP_SHELL, Reason.HTTP_ERROR}
_NAMED = "named"


class PageReader:
    def __init__(self, fetcher: Fetcher, sites: Sites, homes: list[str]) -> None:
        self.fetcher = fetcher
        self.answers = AnswerReader(fetcher, sites, homes)

    async def read(self, url: str, repairs: set[str], validators: Validators, *, listed: bool) -> Got:
        """If no address has the text, the failure is that of the address as listed: our guesses do not count."""
        failure: Unreadable | None = None
        # What a twin may better: a page that has only its title, or that lacks a part.
        lesser: Got | None = None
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
                    if isinstance(error, Shell) and self.fetcher.options.repair:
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
        liked = next((name for name in spellings if name == profile.twins.get(top_folder(url))), "")
        if profile.moved_to:
            yield liked, profile.moved_to + spellings[liked].removeprefix(origin(url))
        yield liked, spellings.pop(liked)
        yield from spellings.items()
