"""The page that lists gaps, withheld stars, unfinished checks, topics, and the subjects that no row covers."""

import re
from collections import defaultdict
from collections.abc import Iterator

from parity.model.addresses import folder_of, page_key
from parity.model.base import counted
from parity.model.matrix import Matrix, MatrixPeer, TopicStatus
from parity.site.pages import labels, links, reasons
from parity.site.pages.blocks import (
    Badge,
    Block,
    Bullets,
    Folded,
    Heading,
    Link,
    Paragraph,
    RowAnchor,
    SitePage,
    Table,
    Text,
    joined,
    peer_anchor,
)
from parity.site.pages.front import row_link
from parity.site.pages.peer import unread_table
from parity.site.pages.row import star_blockers

_MAX_UNFOLDED_ROWS = 25
# Pages that every manual has, and that describe no feature.
_GENERIC_SUBJECT = re.compile(
    r"overview|intro(duction)?|readme|reference|quick ?start|getting started|docs?|guides?|install(ation)?|setup"
    r"|faq|troubleshooting|examples?|glossary|contributing|[\W\d]*"
)


def coverage_page(matrix: Matrix) -> SitePage:
    sections = (_gaps, _withheld, _stale, _unread, _topics, _uncovered)
    return SitePage("Gaps and open questions", [block for section in sections for block in section(matrix)])


def _gaps(matrix: Matrix) -> Iterator[Block]:
    yield Heading(2, "Gaps", "gaps")
    yield Paragraph(f"Another product has these or is listed with them, and {matrix.name} has no passing test of them.")
    gaps: list[list[Text]] = [[row_link(row), reasons.who_has(row, matrix)] for row in matrix.rows if row.gap]
    yield Table(["Feature", "Who has it"], gaps) if gaps else Paragraph(reasons.why_no_gaps(matrix))
    unknown: list[list[Text]] = [
        [row_link(row), Badge(labels.our_label(row)), reasons.who_has(row, matrix) or "Not every product is checked."]
        for row in matrix.rows
        if row.possible_gap
    ]
    if unknown:
        yield Heading(3, "Not known either way")
        yield Paragraph(f"These may be gaps too: {matrix.name} has no passing test of them.")
        yield _folded_if_long(Table(["Feature", matrix.name, "The others"], unknown), "feature")


def _folded_if_long(table: Table, noun: str) -> Block:
    return table if len(table.rows) <= _MAX_UNFOLDED_ROWS else Folded(counted(len(table.rows), noun), [table])


def _stale(matrix: Matrix) -> Iterator[Block]:
    lines: list[list[Text]] = [
        [Link(labels.title(row), RowAnchor(row.id, peer.id)), peer.name, reasons.explain_cell(cell, peer)]
        for row in matrix.rows
        for peer in matrix.peers
        if (cell := row.cells[peer.id]).state == "stale"
    ]
    if lines:
        yield Heading(2, "Answers that are out of date", "out-of-date")
        yield _folded_if_long(Table(["Feature", "Product", "Why"], lines), "answer")


def _unread(matrix: Matrix) -> Iterator[Block]:
    if peers := [peer for peer in matrix.peers if peer.shortfall]:
        yield Heading(2, "Documentation that was not read", "unread")
        yield Paragraph("Until all of a product's pages are read or left out, no feature counts as missing from it.")
    for peer in peers:
        yield Paragraph([Link(peer.name, peer_anchor(peer.id)), f": {peer.shortfall}."])
        if peer.unread:
            yield unread_table(peer)


def _withheld(matrix: Matrix) -> Iterator[Block]:
    yield Heading(2, "Withheld stars", "withheld-stars")
    meaning = f"A star says that {matrix.name} has a feature that was not found in any of the others."
    yield Paragraph(f"{meaning} It is withheld while any check is unfinished.")
    # One unread site can withhold every star, so rows with the same causes share a heading.
    groups: dict[str, tuple[list[Link], list[Block]]] = {}
    for row in matrix.rows:
        if row.in_reach:
            causes = list(star_blockers(row, matrix))
            groups.setdefault(repr(causes), ([], causes))[0].append(row_link(row))
    for rows, causes in groups.values():
        heading = rows[0] if len(rows) == 1 else f"{counted(len(rows), 'feature')} with the same cause"
        yield from (Heading(3, heading), *([Paragraph(joined(rows))] if rows[1:] else []), *causes)
    if not matrix.summary.stars_withheld:
        yield Paragraph("None is withheld.")


def _topics(matrix: Matrix) -> Iterator[Block]:
    coverage, rows = matrix.coverage, {row.id: row for row in matrix.rows}

    def status(topic: TopicStatus) -> Text:
        if topic.row:
            return ["Compared as ", row_link(rows[topic.row])]
        return "Still to be compared" if topic.status == "owed" else f"Left out: {topic.reason}"

    if coverage.topics:
        yield Heading(2, "Subjects that were considered")
        counts = {"with a row": coverage.with_row, "waiting for a row": coverage.owed, "left out": coverage.left_out}
        yield Paragraph(f"Topics: {', '.join(f'{count} {words}' for words, count in counts.items() if count)}.")
        yield Table(
            ["Subject", "Decision", "Pages"],
            [[topic.id, status(topic), str(topic.pages or "matches nothing")] for topic in coverage.topics],
        )


def _subject(url: str) -> str:
    """A page's subject, taken from its URL. Its title is the peer's text, which we may not be allowed to publish."""
    name = page_key(url).rpartition("/")[2]
    return re.sub(r"[-_\s]+", " ", re.sub(r"\.(?:rst|txt|adoc)$", "", name)).strip().lower() or url


def _uncovered(matrix: Matrix) -> Iterator[Block]:
    if not any(peer.read for peer in matrix.peers):
        return
    yield Heading(2, "Subjects that the table does not cover")
    yield Paragraph("The others have pages on these, which no feature in the table was matched to.")
    peers = [peer for peer in matrix.peers if matrix.coverage.uncovered.get(peer.id)]
    if not peers:
        yield Paragraph("There are none among the pages that were read.")
    subjects: dict[str, dict[str, Link]] = defaultdict(dict)
    for peer in peers:
        for url in sorted(matrix.coverage.uncovered[peer.id]):
            subjects[_subject(url)].setdefault(peer.id, Link(peer.name, links.source(peer, url).to))
    shared = [name for name, found in subjects.items() if len(found) > 1 and not _GENERIC_SUBJECT.fullmatch(name)]
    if shared:
        shared.sort(key=lambda name: (-len(subjects[name]), name))
        yield Table(["Subject", "Documented by"], [[name, joined(subjects[name].values())] for name in shared])
    for peer in peers:
        pages = matrix.coverage.uncovered[peer.id]
        yield Folded(f"{peer.name}: {counted(len(pages), 'page')}", [_by_folder(peer, pages)])


def _by_folder(peer: MatrixPeer, pages: tuple[str, ...]) -> Bullets:
    folders = defaultdict(list)
    for url in sorted(pages):
        folders[folder_of(url)].append(Link(_subject(url), links.source(peer, url).to))
    return Bullets([[f"{folder}: ", *joined(found)] for folder, found in folders.items()])
