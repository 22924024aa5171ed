"""The HTML pages. Styles and scripts are inline, and only a large front page loads other files: each row's evidence."""

import base64
import hashlib
import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from html import escape
from itertools import chain
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from parity.escaping import printable
from parity.judge.timeline import PeerLife, RowLife, Timeline
from parity.model.base import Value, digest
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
    Target,
    Text,
    file_stem,
)
from parity.site.pages.front import FrontPage, current_until
from parity.site.pages.method import has_evidence
from parity.site.pages.row import CellPanel, RowPage

_TEMPLATES = Path(__file__).with_name("templates")
# Beyond either limit, each row's evidence gets files of its own, so that the front page stays small.
_MAX_INLINE_CELLS = 1500
_MAX_INLINE_CHARS = 1_200_000
_MAX_STEM = 24
_MAX_WORD = 16


def anchor(row: str, peer: str) -> str:
    return RowAnchor(row, peer).id


def evidence_file(row: str) -> str:
    """Without its ending. Every cell links to it, so a long id is shortened."""
    return f"evidence/{file_stem(row if len(row) <= _MAX_STEM else f'{row[: _MAX_STEM - 8]}-{digest(row, length=8)}')}"


class HtmlWriter:
    """`base` is the path from the page to the site's folder. A link to a cell leads to the front page."""

    def __init__(self, base: str = "", *, is_front: bool = False) -> None:
        self._base = base
        self._front = "" if is_front else f"{base}index.html"

    def address(self, to: SiteAnchor | RowAnchor | SiteFile | str) -> str:
        match to:
            case str():
                return to
            case RowAnchor():
                return f"{self._front}#{to.id}"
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
            case Target():
                return f'<a id="{text.cell.id}"></a>'
            case Badge():
                return (
                    f'<span class="badge {text.label.classes}">{self.text(Link(text.label.with_sign, text.to))}</span>'
                )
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
                kind = "" if block.is_proof else ' class="other"'
                return f"<blockquote{kind}>{self.text(block.text)}</blockquote>"
            case Heading():
                name = block.anchor and f' id="{block.anchor}"'
                return f"<h{block.level}{name}><span>{self.text(block.text)}</span></h{block.level}>"
            case Bullets():
                return "\n".join(["<ul>", *(f"<li>{self.text(item)}</li>" for item in block.items), "</ul>"])
            case Table():
                return self._table(block)
            case Folded():
                return f"<details><summary>{escape(block.summary)}</summary>\n{self.blocks(block.blocks)}\n</details>"

    def _table(self, table: Table) -> str:
        header = "".join(f'<th scope="col">{self.text(name)}</th>' for name in table.header)
        # A phone stacks the cells of a row, and shows each under its column's name.
        cells = [f'<td data-label="{escape(name)}">' if isinstance(name, str) else "<td>" for name in table.header]
        lines = (zip(cells, map(self.text, row), strict=True) for row in table.rows)
        rows = "\n".join(f"<tr>{''.join(f'{start}{text}</td>' for start, text in line)}</tr>" for line in lines)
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
            "gaps",
            "gap",
            "Gaps",
            reasons.why_no_gaps(matrix),
            Link("See the list.", SiteAnchor("coverage", "gaps"))
            if any(row.possible_gap for row in matrix.rows)
            else None,
        ),
        TableFilter(
            "unread", "unread", "Not checked", "No answer for the products shown is waiting for its first check."
        ),
        TableFilter(
            "stale", "stale", "Out of date", f"No answer for the products shown was out of date on {matrix.as_of}."
        ),
        TableFilter("unsourced", "unsourced", "Unverified", "Every answer for the products shown has a source."),
    ]


def _useful_kinds(matrix: Matrix, rows: Collection[RowPage]) -> set[str]:
    """The views to offer: those that narrow the table. With evidence, it is worth asking for stars and gaps anyway."""
    in_rows = ({label.kind for label in (row.label, *(it.label for it in row.panels)) if label} for row in rows)
    narrowing = {kind for kind, count in Counter(chain.from_iterable(in_rows)).items() if count < len(rows)}
    return {"", *narrowing, *(("star", "gap") if has_evidence(matrix) else ())}


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"labels": labels, "blocks": blocks, "anchor": anchor, "evidence_file": evidence_file}
    return environment


@cache
def _assets(*names: str) -> Markup:
    return Markup("".join((_TEMPLATES / name).read_text(encoding="utf-8") for name in names))


def _render(template: str, style: Markup, script: Markup, **values: object) -> str:
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = _environment().get_template(template).render(values, style=style, script=script, script_hash=script_hash)
    return printable(page) + "\n"


def _section(row: RowPage, html: HtmlWriter, *, is_inline: bool) -> Markup:
    """A row's evidence. The panel, the print and the row's own page all show this."""
    subtitle = row.subtitle and f"<p>{escape(row.subtitle)}</p>"
    parts = [f"<hgroup><h3>{escape(row.title)}</h3>{subtitle}</hgroup>"]
    for panel in row.panels:
        heading = f'<h4 class="mark {panel.label.classes}">{escape(f"{panel.product}: {panel.label.text}")}</h4>'
        name = anchor(row.id, panel.peer) if is_inline else f"of:{panel.peer}"
        parts.append(f'<article id="{name}">{heading}\n{html.blocks(panel.blocks)}</article>')
    return Markup(printable("\n".join(parts)))


def _inline_sections(rows: Mapping[str, RowPage]) -> dict[str, Markup] | None:
    """None if the front page would be too large with them."""
    if sum(len(row.panels) for row in rows.values()) > _MAX_INLINE_CELLS:
        return None
    sections = {name: _section(row, HtmlWriter(is_front=True), is_inline=True) for name, row in rows.items()}
    return sections if sum(map(len, sections.values())) <= _MAX_INLINE_CHARS else None


def _evidence_files(row: RowPage, shared: Mapping[str, object]) -> dict[str, str]:
    """A page for visitors without scripts, and a script for the panel, since a page on disk cannot fetch a file."""
    html = HtmlWriter("../")
    section = _section(row, html, is_inline=False)
    style, script = _assets("site.css", "evidence.css"), _assets("age.js")
    page = _render("evidence.html", style, script, html=html, current=None, row=row, section=section, **shared)
    # Quotes are escaped in text, so this changes only markup.
    for_front = json.dumps(re.sub(r'(?<=href=")\.\./| id="[^"]*"', "", section))
    name = evidence_file(row.id)
    return {f"{name}.html": page, f"{name}.js": f"document.currentScript.evidence = {for_front};\n"}


def _longest_word(rows: Iterable[RowPage]) -> int:
    """The length for which a column must have room, so that a value such as "submodule" is not broken."""
    shown = {panel.label for row in rows for panel in row.panels}
    words = {text for label in shown for text in (label.word, label.remark)} - {labels.UNDECIDED}
    return min(max((len(word) for text in words for word in text.split()), default=0), _MAX_WORD)


def _columns(matrix: Matrix, rows: Mapping[str, RowPage]) -> list[list[CellPanel]]:
    return [[row.panels[at] for row in rows.values()] for at in range(len(matrix.peers) + 1)]


def _former_ids(lives: Mapping[str, RowLife] | Mapping[str, PeerLife]) -> dict[str, str]:
    """Maps each earlier id that is not in use again to the present one, so that old links still work."""
    return {old: name for name, life in lives.items() if life.last for old in life.last.formerly if old not in lives}


def html_pages(
    matrix: Matrix,
    front: FrontPage,
    rows: Mapping[str, RowPage],
    pages: Mapping[SiteAnchor, SitePage],
    timeline: Timeline,
) -> dict[str, str]:
    shared = {"matrix": matrix, "front": front, "until": current_until(matrix)}
    sections = _inline_sections(rows)
    files = {
        "index.html": _render(
            "index.html",
            _assets("site.css", "evidence.css", "table.css", "panel.css", "print.css"),
            _assets("age.js", "table.js"),
            html=HtmlWriter(is_front=True),
            current=blocks.FRONT,
            rows=rows,
            caveats=[labels.shared_caveat(panel.label for panel in column) for column in _columns(matrix, rows)],
            sections=sections,
            longest_word=_longest_word(rows.values()),
            filters=_filters(matrix),
            useful_kinds=_useful_kinds(matrix, rows.values()),
            former_rows=_former_ids(timeline.rows),
            former_peers=_former_ids(timeline.peers),
            **shared,
        )
    }
    for row in rows.values() if sections is None else ():
        files |= _evidence_files(row, shared)
    for target, page in pages.items():
        html = HtmlWriter("../" * target.page.count("/"))
        files[f"{target.page}.html"] = _render(
            "page.html", _assets("site.css"), _assets("age.js"), html=html, current=target, page=page, **shared
        )
    return files
