"""The HTML pages. Styles and scripts are inline, so a page loads no other file."""

import base64
import hashlib
from collections.abc import Iterable, Mapping
from functools import cache
from html import escape
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from parity.escaping import printable
from parity.model.base import Value
from parity.model.matrix import Matrix
from parity.site.pages import blocks, labels, reasons
from parity.site.pages.blocks import (
    Badge,
    Block,
    Bullets,
    Folded,
    Heading,
    Link,
    Paragraph,
    Quote,
    RowAnchor,
    SiteAnchor,
    SiteFile,
    SitePage,
    Styled,
    Table,
    Text,
)
from parity.site.pages.front import FrontPage, current_until
from parity.site.pages.row import RowPage

_TEMPLATES = Path(__file__).with_name("templates")


def anchor(row: str, peer: str) -> str:
    """The id of a cell's evidence in index.html."""
    return f"cell:{row}:{peer}" if peer else f"row:{row}"


class HtmlWriter:
    """`base` is the path from the page to the site's folder. All rows' evidence is on the front page."""

    def __init__(self, base: str = "", *, is_front: bool = False) -> None:
        self._base = base
        self._front = "" if is_front else f"{base}index.html"

    def address(self, to: SiteAnchor | RowAnchor | SiteFile | str) -> str:
        match to:
            case str():
                return to
            case RowAnchor():
                return f"{self._front}#{anchor(to.row, to.peer)}"
            case SiteAnchor():
                return f"{self._base}{to.page}.html{to.anchor and '#'}{to.anchor}"
            case SiteFile():
                return self._base + to.name

    def text(self, text: Text) -> str:
        match text:
            case str():
                return escape(text)
            case Link():
                address = self.address(text.to)
                return f'<a href="{escape(address)}">{escape(text.text)}</a>' if address else escape(text.text)
            case Styled():
                return f"<{text.style}>{escape(text.text)}</{text.style}>"
            case Badge():
                return f'<span class="badge {text.label.kind}">{self.text(Link(text.label.with_sign, text.to))}</span>'
            case list():
                return "".join(map(self.text, text))

    def blocks(self, blocks: Iterable[Block]) -> Markup:
        return Markup("\n".join(map(self._block, blocks)))

    def _block(self, block: Block) -> str:
        match block:
            case Paragraph():
                kind = block.kind and f' class="{block.kind}"'
                return f"<p{kind}>{self.text(block.text)}</p>"
            case Quote():
                return f"<blockquote>{self.text(block.text)}</blockquote>"
            case Heading():
                name = block.anchor and f' id="{block.anchor}"'
                return f"<h{block.level}{name}>{self.text(block.text)}</h{block.level}>"
            case Bullets():
                return "\n".join(["<ul>", *(f"<li>{self.text(item)}</li>" for item in block.items), "</ul>"])
            case Table():
                return self._table(block)
            case Folded():
                return f"<details><summary>{escape(block.summary)}</summary>\n{self.blocks(block.blocks)}\n</details>"

    def _table(self, table: Table) -> str:
        header = "".join(f'<th scope="col">{self.text(name)}</th>' for name in table.header)
        rows = "\n".join(f"<tr>{''.join(f'<td>{self.text(cell)}</td>' for cell in row)}</tr>" for row in table.rows)
        inner = f"<table><thead><tr>{header}</tr></thead><tbody>\n{rows}\n</tbody></table>"
        # `tabindex` lets a keyboard user scroll a wide table.
        return f'<div class="list" tabindex="0">{inner}</div>'


class TableFilter(Value, frozen=True):
    """Shows only the rows with a label of this `kind`. If there are none, the page shows `empty` and `more`."""

    name: str
    kind: str
    label: str
    empty: str
    more: Link | None = None


def _filters(matrix: Matrix) -> list[TableFilter]:
    ours = matrix.name
    withheld = Link("See what they wait for.", SiteAnchor("coverage", "withheld-stars"))
    unverified = TableFilter(
        "unsourced", "unsourced", "Unverified", "Every answer for the products shown has a source."
    )
    return [
        TableFilter("all", "", "All", "This comparison has no features yet."),
        TableFilter(
            "stars",
            "star",
            f"Only {ours}",
            reasons.why_no_stars(matrix),
            withheld if matrix.summary.stars_withheld else None,
        ),
        TableFilter(
            "gaps", "gap", "Gaps", f"There are no gaps: {ours} tests or claims every feature that the others list."
        ),
        TableFilter(
            "unread", "unread", "Not checked", "No answer for the products shown is waiting for its first check."
        ),
        TableFilter(
            "stale", "stale", "Out of date", f"No answer for the products shown was out of date on {matrix.as_of}."
        ),
        *([unverified] if matrix.summary.unsourced else []),
    ]


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"labels": labels, "blocks": blocks, "anchor": anchor}
    return environment


@cache
def _assets(*names: str) -> Markup:
    return Markup("".join((_TEMPLATES / name).read_text(encoding="utf-8") for name in names))


def _render(template: str, style: Markup, script: Markup, **values: object) -> str:
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = _environment().get_template(template).render(values, style=style, script=script, script_hash=script_hash)
    return printable(page) + "\n"


def html_pages(
    matrix: Matrix, front: FrontPage, rows: Mapping[str, RowPage], pages: Mapping[SiteAnchor, SitePage]
) -> dict[str, str]:
    shared = {"matrix": matrix, "front": front, "until": current_until(matrix)}
    files = {
        "index.html": _render(
            "index.html",
            _assets("site.css", "table.css", "panel.css", "print.css"),
            _assets("age.js", "table.js"),
            html=HtmlWriter(is_front=True),
            current=blocks.FRONT,
            rows=rows,
            filters=_filters(matrix),
            **shared,
        )
    }
    for target, page in pages.items():
        html = HtmlWriter("../" * target.page.count("/"))
        files[f"{target.page}.html"] = _render(
            "page.html", _assets("site.css"), _assets("age.js"), html=html, current=target, page=page, **shared
        )
    return files
