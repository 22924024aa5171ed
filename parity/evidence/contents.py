"""Finds a page's table of contents, whose entries say nothing that its headings do not."""

import re
from itertools import groupby

from parity.documents.page import Page, Passage
from parity.documents.sentences import essence

_NUMBER = re.compile(r"^\d+(?:\.\d+)*[.)]? ")


def entries(page: Page) -> dict[int, str]:
    """The position of each sentence of a table of contents, with the heading that it repeats.

    Links are not kept in a page, so a table of contents is known by its words: a run of passages that repeat headings.
    """
    headings = {_title(passage): at for at, passage in enumerate(page.passages) if passage.kind == "heading"}
    repeats = {
        at: headings[title]
        for at, passage in enumerate(page.passages)
        if passage.kind == "prose" and (title := _title(passage)) in headings
    }
    runs = (list(run) for repeated, run in groupby(range(len(page.passages)), repeats.__contains__) if repeated)
    found = {at for run in runs if _is_outline(page, run[0], [repeats[at] for at in run]) for at in run}
    numbers = (at for at, passage in enumerate(page.passages) for _ in passage.sentences) if found else ()
    return {position: page.passages[repeats[at]].text for position, at in enumerate(numbers) if at in found}


def _title(passage: Passage) -> str:
    return essence(_NUMBER.sub("", passage.text)).casefold()


def _parent(heading: Passage) -> str:
    return heading.heading.removesuffix(heading.text).removesuffix(" > ")


def _is_outline(page: Page, start: int, targets: list[int]) -> bool:
    """A list of features may repeat headings too, but it picks a few of them, from under any section."""
    listed = [page.passages[at] for at in targets]
    titles, parents = set(map(_title, listed)), set(map(_parent, listed))
    later = [passage for passage in page.passages[start:] if passage.kind == "heading"]
    siblings = {_title(heading) for heading in later if _parent(heading) in parents}
    unlisted = {heading.heading for heading in later if _title(heading) not in titles}
    # Two sections may have a subsection of the same name, so one parent that is listed or above the list will do.
    placed = {_title(heading) for heading in later if _parent(heading) not in unlisted}
    return len(titles & siblings) > max(1, len(siblings) / 2) and titles & siblings <= placed
