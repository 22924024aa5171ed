"""The model of the site: pages of blocks. Every string in it is plain text, which each format escapes."""

from collections.abc import Iterable, Sequence
from typing import Literal

from parity.model.base import Value
from parity.site.pages.labels import CellLabel


class SiteAnchor(Value, frozen=True):
    """Somewhere on this site. `page` has no ending: it is the same page in Markdown and in HTML."""

    page: str
    anchor: str = ""


class RowAnchor(Value, frozen=True):
    """A row's evidence, or with `peer` that of one cell."""

    row: str
    peer: str = ""


class SiteFile(Value, frozen=True):
    """One of the site's files that is not a page."""

    name: str


class Link(Value, frozen=True):
    """A string in `to` is an address that `links.py` made. If it is empty, only the text is shown."""

    text: str
    to: SiteAnchor | RowAnchor | SiteFile | str


class Styled(Value, frozen=True):
    style: Literal["strong", "code", "del", "ins"]
    text: str


class Badge(Value, frozen=True):
    """A mark as the table shows it."""

    mark: CellLabel
    to: RowAnchor | Literal[""] = ""


Span = str | Link | Styled | Badge
Text = Span | list[Span]


class Heading(Value, frozen=True):
    level: int
    text: Text
    anchor: str = ""


class Paragraph(Value, frozen=True):
    """A `source` follows a quote, an `aside` is small print, and an `action` is of no use on paper."""

    text: Text
    kind: Literal["", "source", "aside", "action", "warning"] = ""


class Quote(Value, frozen=True):
    text: Text


class Bullets(Value, frozen=True):
    items: Sequence[Text]


class Table(Value, frozen=True):
    header: Sequence[Text]
    rows: Sequence[Sequence[Text]]


class Folded(Value, frozen=True):
    """Detail that most readers skip."""

    summary: str
    blocks: "Sequence[Block]"


Block = Heading | Paragraph | Quote | Bullets | Table | Folded


class SitePage(Value, frozen=True):
    title: str
    blocks: Sequence[Block]


FRONT, COVERAGE, HISTORY = SiteAnchor("index"), SiteAnchor("coverage"), SiteAnchor("history")
FEED = SiteFile("feed.xml")
MENU = (Link("Comparison", FRONT), Link("Gaps and open questions", COVERAGE), Link("History", HISTORY))


def peer_place(peer: str) -> SiteAnchor:
    return SiteAnchor(f"peers/{peer}")


def comparison_place(position: int) -> SiteAnchor:
    return SiteAnchor(f"comparisons/{position + 1}")


def joined(spans: Iterable[Span], separator: str = ", ") -> list[Span]:
    return [part for span in spans for part in (separator, span)][1:]
