"""The HTML pages. Each holds its own styles and script, and so loads nothing."""

import base64
import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from parity.model.base import Value
from parity.model.matrix import Matrix
from parity.render import document, marks, reasons
from parity.render.document import Link, Page, Place
from parity.render.html import Html, anchor
from parity.render.pages.front import Front, current_until
from parity.render.pages.row import RowPage
from parity.render.safe import printable

_TEMPLATES = Path(__file__).with_name("templates")


class View(Value, frozen=True):
    """The rows that have a mark of one kind. `empty` says why there are none, and `more` where to go then."""

    name: str
    kind: str
    label: str
    empty: str
    more: Link | None = None


def _views(matrix: Matrix) -> list[View]:
    ours = matrix.name
    withheld = Link("See what they wait for.", Place("coverage", "withheld-stars"))
    unverified = View("unsourced", "unsourced", "Unverified", "Every answer for the products shown has a source.")
    return [
        View("all", "", "All", "This comparison has no features yet."),
        View(
            "stars",
            "star",
            f"Only {ours}",
            reasons.why_no_stars(matrix),
            withheld if matrix.summary.stars_withheld else None,
        ),
        View("gaps", "gap", "Gaps", f"There are no gaps: {ours} tests or claims every feature that the others list."),
        View("unread", "unread", "Not checked", "No answer for the products shown is waiting for its first check."),
        View("stale", "stale", "Out of date", f"No answer for the products shown was out of date on {matrix.as_of}."),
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
    environment.globals |= {"marks": marks, "document": document, "anchor": anchor}
    return environment


@cache
def _assets(*names: str) -> Markup:
    return Markup("".join((_TEMPLATES / name).read_text(encoding="utf-8") for name in names))


def _render(template: str, style: Markup, script: Markup, **values: object) -> str:
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = _environment().get_template(template).render(values, style=style, script=script, script_hash=script_hash)
    return printable(page) + "\n"


def html_pages(
    matrix: Matrix, front: Front, rows: Mapping[str, RowPage], pages: Mapping[Place, Page]
) -> dict[str, str]:
    shared = {"matrix": matrix, "front": front, "until": current_until(matrix)}
    files = {
        "index.html": _render(
            "index.html",
            _assets("site.css", "table.css", "panel.css", "print.css"),
            _assets("age.js", "table.js"),
            html=Html(is_front=True),
            place=document.FRONT,
            rows=rows,
            views=_views(matrix),
            **shared,
        )
    }
    for place, page in pages.items():
        html = Html("../" * place.page.count("/"))
        files[f"{place.page}.html"] = _render(
            "page.html", _assets("site.css"), _assets("age.js"), html=html, place=place, page=page, **shared
        )
    return files
