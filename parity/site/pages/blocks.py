"""The building blocks of a page. Every string is plain text, which each output format must escape."""

from collections.abc import Iterable, Sequence
from typing import Literal

from parity.model.base import Value
from parity.site.pages.labels import CellLabel


class SiteAnchor(Value, frozen=True):
    """A page of the site, or a place in it. `page` has no file extension, since each format adds its own."""

    page: str
    anchor: str = ""


class RowAnchor(Value, frozen=True):
    """The evidence for a row, or for one cell if `peer` is given."""

    row: str
    peer: str = ""


class SiteFile(Value, frozen=True):
    """A file of the site that is not a page, such as the feed."""

    name: str


class Link(Value, frozen=True):
    """A string in `to` is a URL that is already escaped. If it is empty, the text is shown with no link."""

    text: str
    to: SiteAnchor | RowAnchor | SiteFile | str


class Styled(Value, frozen=True):
    style: Literal["strong", "code", "del", "ins"]
    text: str


class Badge(Value, frozen=True):
    """A cell's label, styled as in the table."""

    label: CellLabel
    to: RowAnchor | Literal[""] = ""


Span = str | Link | Styled | Badge
Text = Span | list[Span]


class Heading(Value, frozen=True):
    level: int
    text: Text
    anchor: str = ""


class Paragraph(Value, frozen=True):
    """A `source` follows a quote, an `aside` is small print, and an `action` is left out when printing."""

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


def peer_anchor(peer: str) -> SiteAnchor:
    return SiteAnchor(f"peers/{peer}")


def comparison_anchor(position: int) -> SiteAnchor:
    return SiteAnchor(f"comparisons/{position + 1}")


def joined(spans: Iterable[Span], separator: str = ", ") -> list[Span]:
    return [part for span in spans for part in (separator, span)][1:]
