"""The Markdown pages and the short table for a README, written so that GitHub and MkDocs read them alike."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from urllib.parse import quote

from parity.escaping import md, one_line
from parity.judge.timeline import Timeline
from parity.model.base import counted
from parity.model.matrix import Matrix, MatrixPeer, MatrixRow
from parity.site.pages import changes, labels
from parity.site.pages.blocks import (
    FRONT,
    MENU,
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
    Span,
    Styled,
    Table,
    Target,
    Text,
    file_stem,
    joined,
    peer_anchor,
)
from parity.site.pages.front import FrontPage, current_until, row_link
from parity.site.pages.row import RowPage

_README_ROWS = 12


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The cells must already be escaped."""
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (header, ["---"] * len(header), *rows))


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items) or "None."


def anchor(peer: str) -> str:
    """The id of a cell's evidence on its row's page."""
    return f"peer-{peer.lower()}" if peer else "witness"


class MarkdownWriter:
    """`base` is the path from the page to the site's folder."""

    def __init__(self, base: str = "") -> None:
        self._base = base

    def _address(self, to: SiteAnchor | RowAnchor | SiteFile | str) -> str:
        match to:
            case str():
                return to
            case RowAnchor():
                return f"{self._base}rows/{file_stem(to.row)}.md{to.peer and '#' + anchor(to.peer)}"
            case SiteAnchor():
                return f"{self._base}{to.page}.md{to.anchor and '#'}{to.anchor}"
            case SiteFile():
                return self._base + to.name

    def text(self, text: Text) -> str:
        match text:
            case str():
                return md(text)
            case Link():
                address = self._address(text.to)
                return f"[{md(text.text)}]({address})" if address else md(text.text)
            case Styled():
                return _styled(text)
            case Target():
                return f'<a id="{text.cell.id}"></a>'
            case Badge():
                return self.text(Link(text.label.with_sign, text.to))
            case list():
                return "".join(map(self._span, text)).strip()

    def _span(self, span: Span) -> str:
        """Keeps the span's outer spaces. Escapes a final `!`, which would turn a link after it into an image."""
        if not isinstance(span, str):
            return self.text(span)
        words = md(span)
        if not words:
            return span and " "
        before, after = (" " if end.isspace() else "" for end in (span[0], span[-1]))
        return before + (f"{words[:-1]}&#33;" if span.endswith("!") else words) + after

    def blocks(self, blocks: Iterable[Block]) -> str:
        return "\n\n".join(map(self._block, blocks))

    def _block(self, block: Block) -> str:
        match block:
            case Paragraph():
                return self.text(block.text)
            case Quote():
                return f"> {self.text(block.text)}"
            case Heading():
                name = block.anchor and f'<a id="{block.anchor}"></a>\n\n'
                return f"{name}{'#' * block.level} {self.text(block.text)}"
            case Bullets():
                return bullets(map(self.text, block.items))
            case Table():
                return table([*map(self.text, block.header)], ([*map(self.text, row)] for row in block.rows))
            case Folded() if commands := _only_code(block.blocks):
                code = "<br>".join(f"<code>{escape(command)}</code>" for command in commands)
                return f"<details><summary>{escape(block.summary)}</summary>{code}</details>"
            case Folded():
                # MkDocs would leave Markdown inside <details> as it is.
                return f"**{md(block.summary)}**\n\n{self.blocks(block.blocks)}"


def _only_code(blocks: Sequence[Block]) -> list[str]:
    """The lines of code, if the blocks are nothing else. They need no Markdown, so they can be folded."""
    texts = (block.text for block in blocks if isinstance(block, Paragraph))
    lines = [one_line(text.text) for text in texts if isinstance(text, Styled) and text.style == "code"]
    return lines if len(lines) == len(blocks) else []


def _styled(span: Styled) -> str:
    if span.style == "strong":
        return f"**{md(span.text)}**"
    # Nothing can be escaped between backticks, and Jekyll treats braces there as a template.
    if span.style == "code" and span.text.strip() and not set(span.text) & set("`|{}\\"):
        return f"`{one_line(span.text)}`"
    return f"<{span.style}>{md(span.text)}</{span.style}>"


def markdown_pages(
    matrix: Matrix,
    front: FrontPage,
    rows: Mapping[str, RowPage],
    pages: Mapping[SiteAnchor, SitePage],
    timeline: Timeline,
) -> dict[str, str]:
    all_pages = {FRONT: SitePage(front.title, list(_front(matrix, front, timeline))), **pages}
    all_pages |= {
        SiteAnchor(f"rows/{file_stem(name)}"): SitePage(row.title, list(_row(row))) for name, row in rows.items()
    }
    menu = Paragraph(joined(MENU, " · "))
    return {
        f"{target.page}.md": MarkdownWriter("../" * target.page.count("/")).blocks(
            [Heading(1, page.title), menu, *page.blocks]
        )
        + "\n\n"
        for target, page in all_pages.items()
    }


def _front(matrix: Matrix, front: FrontPage, timeline: Timeline) -> Iterator[Block]:
    yield from front.above
    if until := current_until(matrix):
        yield Paragraph(f"After {until}, some of this evidence is too old to count.")
    legend: list[Text] = [
        [Styled("strong", label.with_sign), f": {meaning}"] for label, meaning in labels.legend(matrix)
    ]
    if legend:
        yield Bullets(legend)
    for category, rows in labels.by_category(matrix.rows).items():
        if category:
            yield Heading(2, category)
        yield _table(matrix, timeline, rows, with_targets=True)
    yield from front.below


def _row(row: RowPage) -> Iterator[Block]:
    if row.subtitle:
        yield Paragraph(row.subtitle)
    if row.label:
        yield Paragraph(Styled("strong", row.label.with_sign))
    for panel in row.panels:
        yield Heading(2, f"{panel.product}: {panel.label.with_sign}", anchor(panel.peer))
        yield from panel.blocks


def _column(peer: MatrixPeer) -> list[Span]:
    details = ", ".join(filter(None, (labels.version(peer), f"read {peer.date}" if peer.date else "not read")))
    return [Link(peer.name, peer_anchor(peer.id)), f" ({details})"]


def _table(matrix: Matrix, timeline: Timeline, rows: Iterable[MatrixRow], *, with_targets: bool = False) -> Table:
    """MkDocs serves index.md as index.html, so with targets a link to a cell of the HTML page still finds it."""

    def cell(label: labels.CellLabel, to: RowAnchor) -> Text:
        return [Target(to) if with_targets else "", Badge(label, to), label.remark and f" {label.remark}"]

    lines: list[list[Text]] = []
    for row in rows:
        label = labels.row_label(row, matrix.name, changes.after_removal(timeline.row(row.id), timeline))
        mark = f" {labels.KINDS[label.kind][0]}{label.detail and f' ({label.detail})'}" if label else ""
        lines.append(
            [
                [row_link(row), mark],
                cell(labels.our_label(row), RowAnchor(row.id)),
                *(cell(labels.peer_label(item), RowAnchor(row.id, peer)) for peer, item in row.cells.items()),
            ]
        )
    return Table(["Feature", matrix.name, *map(_column, matrix.peers)], lines)


def readme_table(matrix: Matrix, timeline: Timeline, site: str) -> str:
    """A short table that prefers rows with stars, then gaps. `site` is the site's folder, relative to the README."""
    first = sorted(matrix.rows, key=lambda row: (not row.star, not row.gap))
    shown = {row.id for row in first[:_README_ROWS]}
    count = f"{len(shown)} of {counted(len(first), 'feature')}. " if len(shown) < len(first) else ""
    kinds = {label.kind for row in first[:_README_ROWS] if (label := labels.row_label(row, matrix.name))}
    meanings = {"star": "tested, and not found in the others", "withheld": "its star is withheld", "gap": "a gap"}
    signs = "".join(f"{labels.KINDS[kind][0]} {words}. " for kind, words in meanings.items() if kind in kinds)
    caption = Paragraph([f"{count}{signs}The ", Link("whole comparison", FRONT), " has the legend and the evidence."])
    return MarkdownWriter(quote(f"{site}/")).blocks(
        [_table(matrix, timeline, (row for row in matrix.rows if row.id in shown)), caption]
    )
