"""Finds notices: a new heading over a quote, or a new sentence beside it that may limit it."""

import re
from collections.abc import Iterator

from parity.documents.page import Page, Passage
from parity.documents.sentences import essence, fingerprint
from parity.documents.words import words
from parity.evidence import contents
from parity.model.base import digest
from parity.model.peers import Evidence
from parity.model.results import Notice

# These are about a whole feature, so they count anywhere in the section and in the page's opening.
_STRONG = (
    r"deprecated|discontinued|retir(?:ed|es?|ing)\b|sunset|end.of.life|obsolete|no longer|best.effort|unmaintained"
    r"|(?:been|was|were|will be|is being) removed|(?:in|is|public|private|research) (?:beta|preview|alpha)\b"
    r"|experimental|opt.in\b|(?:is|are)(?: not|n't) (?:\w+ )?(?:supported|available)|unsupported"
    r"|(?:off|disabled) by default|(?:paid|pro|team|business|enterprise|higher) (?:plan|tier|edition|subscription)"
    r"|available only|only available"
)
_WEAK = (
    r"not (?:\w+ )?(?:support|available|yet)|(?:does|do)(?: not|n't) (?:provide|work|support|include|capture|apply)"
    r"|unavailable|at most|limited to|capped|only (?:on|for|in|with|works?|supports?)\b|requires? an?\b|except\b"
)
_STRONG_LIMIT = re.compile(rf"\b(?:{_STRONG})", re.I)
_LIMIT = re.compile(rf"\b(?:{_STRONG}|{_WEAK})", re.I)
# Distances, counted in passages.
_NEAR, _OPENING, _SECTION = 3, 4, 15


def places(page: Page, prints: tuple[str, ...]) -> list[int]:
    """The numbers of the passages that have the first of the cited sentences."""
    first = essence(page.prints[prints[0]])
    return [at for at, passage in enumerate(page.citable) if first in map(essence, passage.sentences)]


def heading_key(page: Page, place: int) -> str:
    return fingerprint(page.citable[place].section)[:8]


def _limits(page: Page, place: int, reach: int = 0) -> Iterator[tuple[str, Passage, str]]:
    """The hash, passage and sentence of each limit near a passage. The hash has few words, to survive rewording."""
    if page.citable[place].kind == "boilerplate":
        return
    passages, heading = page.citable, page.citable[place].heading
    title = next((at for at, passage in enumerate(passages) if passage.heading.startswith(page.title)), 0)
    for at, passage in enumerate(passages):
        within = passage.heading == heading or passage.heading.startswith(f"{heading} > ")
        opening = at <= title + _OPENING + reach and " > " not in passage.heading
        if passage.kind in ("code", "boilerplate") or (passage.kind == "row" and at != place and not reach):
            continue
        if within and abs(at - place) <= _NEAR + reach:
            pattern = _LIMIT
        elif (within and abs(at - place) <= _SECTION + reach) or opening or abs(at - place) <= reach:
            pattern = _LIMIT if reach else _STRONG_LIMIT
        else:
            continue
        for sentence in passage.sentences:
            for match in pattern.finditer(sentence):
                yield digest(match[0].lower(), words(sentence[match.end() :])[:2], length=8), passage, sentence


def context(page: Page, place: int) -> tuple[str, ...]:
    """Hashes of the heading and the limits. It looks further than `notices`, so a limit that came nearer is not new."""
    return heading_key(page, place), *sorted({key for key, _, _ in _limits(page, place, reach=3)})


def notices(page: Page, url: str, item: Evidence) -> list[Notice]:
    """What is new beside a quote that the page still has."""
    if not item.context:
        return []
    copies = places(page, item.prints)
    place = next((at for at in copies if heading_key(page, at) == item.context[0]), copies[0])
    new = [(passage, sentence) for key, passage, sentence in _limits(page, place) if key not in item.context]
    entries = {page.lines[at] for at in contents.entries(page)} if new else set()
    limits = (sentence for passage, sentence in new if (passage, sentence) not in entries)
    found = [Notice(url, "limit", text) for text in dict.fromkeys(limits) if fingerprint(text) not in item.prints]
    if heading_key(page, place) != item.context[0]:
        found.append(Notice(url, "heading", page.citable[place].heading))
    return found[:3]
