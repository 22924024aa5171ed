"""The building blocks of a page. Every string is plain text, which each output format must escape."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from parity.model.base import Value
from parity.site.pages.labels import CellLabel

_DEVICE = re.compile(r"^(aux|con|nul|prn|com\d|lpt\d)(\..*|)$", re.I)


class SiteAnchor(Value, frozen=True):
    """A page of the site, or a place in it. `page` has no file extension, since each format adds its own."""

    page: str
    anchor: str = ""


class RowAnchor(Value, frozen=True):
    """The evidence for a row, or for one cell if `peer` is given."""

    row: str
    peer: str = ""

    @property
    def id(self) -> str:
        """Its id on the front page."""
        return f"cell:{self.row}:{self.peer}" if self.peer else f"row:{self.row}"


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


class Target(Value, frozen=True):
    """The place to which a link to this cell leads. It shows nothing."""

    cell: RowAnchor


Span = str | Link | Styled | Badge | Target
Text = Span | list[Span]


class Heading(Value, frozen=True):
    level: int
    text: Text
    anchor: str = ""


class Paragraph(Value, frozen=True):
    """A `label` goes before quotes, and a `source` after one. An `aside` is small print.

    A `record` says who decided and when. An `action` is left out when printing.
    """

    text: Text
    kind: Literal["", "label", "source", "aside", "record", "action", "warning"] = ""


class Quote(Value, frozen=True):
    """A quote that does not show the feature, such as a dismissed passage, is drawn more faintly."""

    text: Text
    is_proof: bool = True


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


def file_stem(name: str) -> str:
    """An id as a file name that Windows allows. No id ends in an underscore, so the result is no other id's name."""
    return _DEVICE.sub(lambda found: f"{found[1]}_{found[2]}_" if found[2] else f"{found[1]}_", name)


def peer_anchor(peer: str) -> SiteAnchor:
    return SiteAnchor(f"peers/{file_stem(peer)}")


def for_maintainers(commands: Iterable[str]) -> list[Block]:
    """Folded, because a visitor cannot run them."""
    lines: list[Block] = [Paragraph(Styled("code", command)) for command in dict.fromkeys(commands) if command]
    return [Folded("For maintainers", lines)] if lines else []


def comparison_anchor(position: int) -> SiteAnchor:
    return SiteAnchor(f"comparisons/{position + 1}")


def joined(spans: Iterable[Span], separator: str = ", ") -> list[Span]:
    return [part for span in spans for part in (separator, span)][1:]
